//! Small tools for reading and writing tokens.

use crate::limits;
use proc_macro2::{Delimiter, Group, Ident, Spacing, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote_spanned};
use syn::ext::IdentExt;

/// A run of the user's tokens. Stable Rust cannot join spans, so both ends are kept.
#[derive(Clone, Copy)]
pub struct Extent {
    pub first: Span,
    pub last: Span,
}

impl Extent {
    pub fn of(tokens: &[TokenTree], if_empty: Span) -> Self {
        Self {
            first: tokens.first().map_or(if_empty, TokenTree::span),
            last: tokens.last().map_or(if_empty, TokenTree::span),
        }
    }
}

impl From<Span> for Extent {
    fn from(span: Span) -> Self {
        Self {
            first: span,
            last: span,
        }
    }
}

impl From<&Ident> for Extent {
    fn from(ident: &Ident) -> Self {
        ident.span().into()
    }
}

impl From<&[TokenTree]> for Extent {
    fn from(tokens: &[TokenTree]) -> Self {
        Self::of(tokens, Span::call_site())
    }
}

/// A span for generated tokens: errors point at the user's token, but lints know whose code it is.
pub fn generated_at(user: Span) -> Span {
    Span::call_site().located_at(user)
}

/// The path to the runtime, as the calling crate can name it.
#[derive(Clone)]
pub struct Runtime(pub TokenStream);

impl Runtime {
    /// The path, for code whose errors should point at `user`. rustc joins the spans of two tokens
    /// only if they come from one macro, so it is made to come from this one.
    pub fn at(&self, user: Span) -> TokenStream {
        let located = |mut token: TokenTree| {
            token.set_span(generated_at(user));
            token
        };
        self.0.clone().into_iter().map(located).collect()
    }

    /// A call of an item of the runtime, whose errors underline all of `at`.
    pub fn call(&self, at: Extent, item: &TokenStream, arguments: &TokenStream) -> TokenStream {
        let runtime = self.at(at.first);
        call(
            at,
            quote_spanned!(generated_at(at.first)=> #runtime::#item),
            arguments,
        )
    }
}

/// A call whose errors underline all of `at`, if the callee has the span of its start.
pub fn call(at: Extent, mut callee: TokenStream, arguments: &TokenStream) -> TokenStream {
    callee.extend(quote_spanned!(generated_at(at.last)=> (#arguments)));
    callee
}

impl ToTokens for Runtime {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        self.0.to_tokens(tokens);
    }
}

pub fn trees(stream: TokenStream) -> Vec<TokenTree> {
    stream.into_iter().collect()
}

pub fn stream(tokens: &[TokenTree]) -> TokenStream {
    tokens.iter().cloned().collect()
}

pub fn is_punct(token: Option<&TokenTree>, symbol: char) -> bool {
    matches!(token, Some(TokenTree::Punct(punct)) if punct.as_char() == symbol)
}

pub fn is_word(token: Option<&TokenTree>, word: &str) -> bool {
    matches!(token, Some(TokenTree::Ident(ident)) if ident == word)
}

pub fn group(token: Option<&TokenTree>, delimiter: Delimiter) -> Option<&Group> {
    match token {
        Some(TokenTree::Group(group)) if group.delimiter() == delimiter => Some(group),
        _ => None,
    }
}

/// The group, if the tokens are one such group and nothing else.
pub fn sole_group(tokens: &[TokenTree], delimiter: Delimiter) -> Option<&Group> {
    group(tokens.first(), delimiter).filter(|_| tokens.len() == 1)
}

/// Whether the tokens start with an operator such as `::` or `->`, written without spaces.
pub fn starts_with(tokens: &[TokenTree], operator: &str) -> bool {
    operator.chars().enumerate().all(|(index, symbol)| {
        matches!(tokens.get(index), Some(TokenTree::Punct(punct))
            if punct.as_char() == symbol
                && (index + 1 == operator.len() || punct.spacing() == Spacing::Joint))
    })
}

/// The tokens without the invisible groups that `macro_rules!` puts around its fragments.
pub fn ungrouped(tokens: &[TokenTree]) -> Vec<TokenTree> {
    let open = |token: &TokenTree| match group(Some(token), Delimiter::None) {
        Some(group) => ungrouped(&trees(group.stream())),
        None => vec![token.clone()],
    };
    tokens.iter().flat_map(open).collect()
}

/// The length of the `<..>` that the tokens start with, if it is closed.
pub fn angle_len(tokens: &[TokenTree]) -> Option<usize> {
    let mut depth = 0_usize;
    for index in 0..tokens.len().min(limits::PATH) {
        let arrow = index > 0 && starts_with(&tokens[index - 1..], "->");
        if is_punct(tokens.get(index), '<') {
            depth += 1;
        } else if is_punct(tokens.get(index), '>') && !arrow {
            depth = depth.checked_sub(1)?;
        }
        if depth == 0 {
            return (index > 0).then_some(index + 1);
        }
    }
    None
}

/// The parts between commas, but for the commas in a `::<..>`. A last comma is optional.
pub fn split_commas(tokens: &[TokenTree]) -> Vec<&[TokenTree]> {
    let (mut parts, mut start, mut index) = (Vec::new(), 0, 0);
    while index < tokens.len() {
        if is_punct(tokens.get(index), ',') {
            parts.push(&tokens[start..index]);
            start = index + 1;
        } else if starts_with(&tokens[index..], "::") {
            index += 1 + angle_len(&tokens[index + 2..]).unwrap_or(0);
        }
        index += 1;
    }
    parts.push(&tokens[start..]);
    parts.retain(|part| !part.is_empty());
    parts
}

/// An identifier as people read it, without `r#`.
pub fn plain_name(ident: &Ident) -> String {
    ident.unraw().to_string()
}

/// Tokens as people type them, for docs and messages.
pub fn source_text(tokens: &[TokenTree]) -> String {
    let tokens = ungrouped(tokens);
    let mut text = String::new();
    for (index, token) in tokens.iter().enumerate() {
        let after_word = text.ends_with(|last: char| last.is_alphanumeric() || last == '_');
        match token {
            TokenTree::Group(group) => {
                let inner = source_text(&trees(group.stream()));
                let inner = inner.trim_end_matches([',', ' ']);
                text += &match group.delimiter() {
                    Delimiter::Brace if after_word => format!(" {{ {inner} }}"),
                    Delimiter::Brace => format!("{{ {inner} }}"),
                    Delimiter::Bracket => format!("[{inner}]"),
                    _ => format!("({inner})"),
                };
            }
            TokenTree::Punct(punct) => {
                let symbol = punct.as_char();
                let in_path = text.ends_with(':') || starts_with(&tokens[index..], "::");
                text.push(symbol);
                if matches!(symbol, ',' | ';') || (symbol == ':' && !in_path) {
                    text.push(' ');
                }
            }
            word if after_word || text.ends_with(']') => text += &format!(" {word}"),
            word => text += &word.to_string(),
        }
    }
    text
}

/// A name as a const parameter can hold it: its 64-bit FNV-1a hash.
pub fn hash(name: &str) -> u64 {
    name.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}
