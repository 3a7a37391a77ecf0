//! Shortens the paths in code, as a person would write them.

use crate::tokens::{is_word, starts_with, trees};
use proc_macro2::{Group, TokenStream, TokenTree};

/// The import that makes the library's short paths resolve.
pub const IMPORT: &str = "use camera_rig::{__private::*, parts::*, *};";

/// Paths that are written out in full only so that no name of the user's can hide them.
/// The first that matches is left out.
const PREFIXES: [&[&str]; 10] = [
    &["camera_rig", "__private"],
    &["camera_rig", "parts"],
    &["camera_rig"],
    &["core", "clone"],
    &["core", "cmp"],
    &["core", "fmt"],
    &["core", "hash"],
    &["core", "marker"],
    &["core", "option", "Option"],
    &["core", "option"],
];

pub fn shortened(code: TokenStream) -> TokenStream {
    let (tokens, mut kept, mut index) = (trees(code), Vec::new(), 0);
    while let Some(token) = tokens.get(index) {
        if let Some(len) = prefix_len(&tokens[index..]) {
            index += len;
            continue;
        }
        kept.push(match token {
            TokenTree::Group(inner) => {
                Group::new(inner.delimiter(), shortened(inner.stream())).into()
            }
            other => other.clone(),
        });
        index += 1;
    }
    kept.into_iter().collect()
}

/// The number of tokens in the prefix that the tokens start with, if they start with one.
fn prefix_len(tokens: &[TokenTree]) -> Option<usize> {
    let root = if starts_with(tokens, "::") { 2 } else { 0 };
    let starts_with_path = |path: &[&str]| {
        path.iter().enumerate().all(|(index, name)| {
            let rest = tokens.get(root + 3 * index..).unwrap_or_default();
            is_word(rest.first(), name) && starts_with(&rest[1..], "::")
        })
    };
    let path = PREFIXES.into_iter().find(|path| starts_with_path(path))?;
    Some(root + 3 * path.len())
}
