//! `#[snapshot]`: a rig's own expansion, as text.

use crate::report::Report;
use crate::tokens::{Runtime, group, is_punct, is_word, starts_with, trees};
use crate::{expand, model};
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use quote::quote;

/// Paths that are written out in full only so that no name of the user's can hide them.
/// The first that matches is left out.
const SHORTENED: [&[&str]; 13] = [
    &["camera_rig", "__private"],
    &["core", "clone"],
    &["core", "cmp"],
    &["core", "convert"],
    &["core", "default"],
    &["core", "hash"],
    &["core", "marker"],
    &["core", "ops"],
    &["core", "option", "Option"],
    &["core", "option"],
    &["core", "result"],
    &["core", "str"],
    &["core"],
];

/// The constant `EXPANSION`, if the rig asks for it.
pub fn constant(rig: &model::Rig, report: &Report) -> Option<TokenStream> {
    rig.attributes.snapshot?;
    let code = readable(expand::rig(rig, &Runtime(quote!(camera_rig)), report));
    let code = quote!(use camera_rig::__private::*; #code);
    let text = syn::parse2(code.clone()).map_or_else(
        |_| code.to_string(),
        |file| spaced(&prettyplease::unparse(&file)),
    );
    let name = &rig.name;
    Some(quote! {
        impl #name {
            /// The code that the rig expands to, for a snapshot test.
            pub const EXPANSION: &'static str = #text;
        }
    })
}

/// The code without its hints to the compiler, and with short paths.
fn readable(code: TokenStream) -> TokenStream {
    let (tokens, mut kept, mut index) = (trees(code), Vec::new(), 0);
    while let Some(token) = tokens.get(index) {
        if let Some(len) = noise_len(&tokens[index..]) {
            index += len;
            continue;
        }
        kept.push(match token {
            TokenTree::Group(inner) => {
                Group::new(inner.delimiter(), readable(inner.stream())).into()
            }
            other => other.clone(),
        });
        index += 1;
    }
    kept.into_iter().collect()
}

/// The length of what the tokens start with, if a reader can do without it.
fn noise_len(tokens: &[TokenTree]) -> Option<usize> {
    if let Some(brackets) =
        group(tokens.get(1), Delimiter::Bracket).filter(|_| is_punct(tokens.first(), '#'))
    {
        let name = brackets.stream().into_iter().next();
        return ["inline", "must_use"]
            .iter()
            .any(|hint| is_word(name.as_ref(), hint))
            .then_some(2);
    }
    let root = if starts_with(tokens, "::") { 2 } else { 0 };
    let starts_with_path = |path: &[&str]| {
        path.iter().enumerate().all(|(index, name)| {
            let rest = tokens.get(root + 3 * index..).unwrap_or_default();
            is_word(rest.first(), name) && starts_with(&rest[1..], "::")
        })
    };
    let path = SHORTENED.into_iter().find(|path| starts_with_path(path))?;
    let is_debug = path == ["core"] && is_word(tokens.get(root + 6), "Debug");
    Some(root + 3 * (path.len() + usize::from(is_debug)))
}

/// The text with an empty line after each item that takes several lines.
fn spaced(text: &str) -> String {
    let lines = text.lines().map(|line| match line {
        "}" | "};" | "use camera_rig::__private::*;" => format!("{line}\n\n"),
        _ => format!("{line}\n"),
    });
    lines.collect::<String>().trim_end().to_owned() + "\n"
}
