//! Prints Rust items, with one line for each field, constant and statement.

use proc_macro2::TokenStream;

pub fn print(code: TokenStream) -> String {
    let text = syn::parse2(code.clone())
        .map_or_else(|_| code.to_string(), |file| prettyplease::unparse(&file));
    spaced(&unwrapped(&text))
}

/// Joins the lines of each argument list, so that a longer name does not change the line count.
fn unwrapped(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    // The line on which each open list starts.
    let mut open = Vec::new();
    for line in text.lines() {
        lines.push(line.to_owned());
        let code = line.trim_start();
        if code.starts_with([')', '>'])
            && let Some(start) = open.pop()
            && !lines[start..].iter().any(|line| line.ends_with('{'))
        {
            let joined = joined(&lines.split_off(start));
            lines.push(joined);
        }
        if code.ends_with(['(', '<']) && !code.starts_with("//") {
            open.push(lines.len() - 1);
        }
    }
    lines
}

/// One line for a list's opening line, its arguments and its closing line.
fn joined(lines: &[String]) -> String {
    let [first, arguments @ .., last] = lines else {
        return lines.concat();
    };
    let arguments: Vec<_> = arguments.iter().map(|line| line.trim_start()).collect();
    let arguments = arguments.join(" ");
    let arguments = arguments.trim_end_matches(',');
    format!("{first}{arguments}{}", last.trim_start())
}

/// The text with an empty line between the items that take several lines.
fn spaced(lines: &[String]) -> String {
    let lines = lines.iter().map(|line| match line.as_str() {
        "}" => format!("{line}\n\n"),
        "const _: () = {" => format!("\n{line}\n"),
        _ => format!("{line}\n"),
    });
    lines.collect()
}
