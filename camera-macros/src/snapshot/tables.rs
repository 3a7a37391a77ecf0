//! Prints the calls of the runtime's macros, which `prettyplease` would run together.

use crate::tokens::{group, is_punct, is_word, source_text, split_commas, trees};
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use quote::quote;

const MACROS: [&str; 2] = ["impl_list", "impl_rig"];
/// The statement that stands in for a call while the rest is printed.
const PLACEHOLDER: &str = "__table!();";
const WIDTH: usize = 120;
const INDENT: &str = "    ";

/// The tokens of `name! { .. }`.
pub type TableCall = Vec<TokenTree>;

/// The code with a placeholder for each call, and the calls.
pub fn take_out(code: TokenStream) -> (TokenStream, Vec<TableCall>) {
    let (tokens, mut kept, mut calls) = (trees(code), TokenStream::new(), Vec::new());
    let mut rest = &tokens[..];
    while let [token, others @ ..] = rest {
        let is_ours = MACROS.iter().any(|name| is_word(Some(token), name));
        if is_ours && is_punct(others.first(), '!') && others.len() > 1 {
            calls.push(rest[..3].to_vec());
            kept.extend(quote!(__table!();));
            rest = &rest[3..];
            continue;
        }
        if let Some(block) = group(Some(token), Delimiter::Brace) {
            let (code, inner) = take_out(block.stream());
            kept.extend(quote!({ #code }));
            calls.extend(inner);
        } else {
            kept.extend([token.clone()]);
        }
        rest = others;
    }
    (kept, calls)
}

/// The text with each placeholder replaced by its call.
pub fn put_back(text: &str, calls: &[TableCall]) -> String {
    let mut calls = calls.iter();
    let lines = text.lines().map(|line| {
        let indent = line.strip_suffix(PLACEHOLDER);
        match indent.and_then(|indent| Some((indent, calls.next()?))) {
            Some((indent, call)) => format!("{indent}{}\n", laid_out(call, indent, Packing::Rows)),
            None => format!("{line}\n"),
        }
    });
    lines.collect()
}

/// How the parts of a group go on lines, if one line is too short for them.
#[derive(Clone, Copy, PartialEq)]
enum Packing {
    /// One on each line.
    Rows,
    /// As many on each line as fit.
    Filled,
}

/// The tokens on one line if they fit, and otherwise with their last group opened up.
fn laid_out(tokens: &[TokenTree], indent: &str, layout: Packing) -> String {
    let line = one_line(tokens);
    let [head @ .., TokenTree::Group(last)] = tokens else {
        return line;
    };
    let inner = trees(last.stream());
    // A camera's row is always opened up, with its first value on a line of its own.
    let semicolon = inner.iter().position(|token| is_punct(Some(token), ';'));
    let semicolon = semicolon.filter(|_| last.delimiter() == Delimiter::Brace);
    if semicolon.is_none() && width(indent) + width(&line) < WIDTH {
        return line;
    }
    let (open, close, layout) = match last.delimiter() {
        Delimiter::Brace => ('{', '}', layout),
        Delimiter::Bracket => ('[', ']', Packing::Rows),
        Delimiter::Parenthesis => ('(', ')', Packing::Filled),
        Delimiter::None => return line,
    };
    let deeper = format!("{indent}{INDENT}");
    let mut text = format!("{}{open}\n", before(head, last));
    if let Some(end) = semicolon {
        text += &format!(
            "{deeper}{};\n",
            laid_out(&inner[..end], &deeper, Packing::Filled)
        );
    }
    let parts = &inner[semicolon.map_or(0, |end| end + 1)..];
    for line in lines(parts, &deeper, layout) {
        text += &format!("{deeper}{line}\n");
    }
    format!("{text}{indent}{close}")
}

/// The parts between commas, as lines without their first indent.
fn lines(tokens: &[TokenTree], indent: &str, layout: Packing) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for part in split_commas(tokens) {
        // Rust allows no comma after `..base`.
        let comma = if is_punct(part.first(), '.') { "" } else { "," };
        let part = laid_out(part, indent, Packing::Filled) + comma;
        let fits =
            |last: &str| !last.contains('\n') && width(indent) + width(last) + width(&part) < WIDTH;
        match lines.last_mut() {
            Some(last) if layout == Packing::Filled && fits(last) => *last += &format!(" {part}"),
            _ => lines.push(part),
        }
    }
    lines
}

fn one_line(tokens: &[TokenTree]) -> String {
    match tokens {
        [head @ .., TokenTree::Group(last)] => {
            before(head, last) + &source_text(&tokens[head.len()..])
        }
        _ => source_text(tokens),
    }
}

/// The text that stands before a group, with a space if the group is in braces.
fn before(head: &[TokenTree], group: &Group) -> String {
    let text = source_text(head);
    match group.delimiter() {
        Delimiter::Brace if !head.is_empty() => format!("{} ", text.trim_end()),
        _ => text,
    }
}

fn width(text: &str) -> usize {
    text.chars().count()
}
