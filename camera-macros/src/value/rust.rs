//! Plain Rust in a value. It is left to rustc, but for its arguments and the likely slips.

use super::number::spaced_unit;
use super::parse::{parse_all, path_len};
use super::{Number, Piece};
use crate::report::Report;
use crate::tokens::{Extent, angle_len, generated_at, group, is_punct, starts_with, stream};
use crate::tokens::{trees, ungrouped};
use proc_macro2::{Delimiter, Group, TokenTree};

/// Words after which `(..)` is no argument list.
const KEYWORDS: [&str; 8] = [
    "if", "else", "match", "while", "in", "return", "as", "const",
];

/// Puts a `macro_rules!` fragment that is an operand in parentheses, which rustc would drop.
pub(super) fn with_precedence(tokens: &[TokenTree]) -> Vec<TokenTree> {
    let visible = |token: &TokenTree| {
        let inner = ungrouped(std::slice::from_ref(token));
        if inner.len() <= 1 || path_len(&inner) == Some(inner.len()) {
            return inner;
        }
        let mut parens = Group::new(Delimiter::Parenthesis, stream(&inner));
        parens.set_span(generated_at(token.span()));
        vec![parens.into()]
    };
    match tokens {
        [TokenTree::Group(whole)] if whole.delimiter() == Delimiter::None => {
            with_precedence(&trees(whole.stream()))
        }
        _ => tokens.iter().flat_map(visible).collect(),
    }
}

/// Finds the argument lists in plain Rust, where the conveniences apply again.
pub(super) fn pieces(tokens: &[TokenTree], report: &mut Report) -> Option<Vec<Piece>> {
    let mut pieces = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let parens = group(Some(token), Delimiter::Parenthesis);
        pieces.push(match parens.filter(|_| ends_in_callee(&tokens[..index])) {
            Some(arguments) => Piece::Arguments(arguments.span(), parse_all(arguments, report)),
            None if lacks_join(&tokens[index..], report)
                || has_unit_operand(tokens, index, report) =>
            {
                return None;
            }
            None => Piece::Token(token.clone()),
        });
    }
    Some(pieces)
}

fn ends_in_callee(tokens: &[TokenTree]) -> bool {
    match tokens.last() {
        Some(TokenTree::Ident(name)) => !KEYWORDS.iter().any(|keyword| name == keyword),
        Some(TokenTree::Group(call)) => call.delimiter() == Delimiter::Parenthesis,
        closing if is_punct(closing, '>') => (2..tokens.len()).rev().any(|start| {
            starts_with(&tokens[start - 2..], "::")
                && angle_len(&tokens[start..]) == Some(tokens.len() - start)
        }),
        _ => false,
    }
}

/// Reports a number that the tokens start with, if a unit or another value follows it.
fn lacks_join(tokens: &[TokenTree], report: &mut Report) -> bool {
    let [number, next, ..] = tokens else {
        return false;
    };
    let is_operand = match next {
        TokenTree::Ident(word) => !KEYWORDS.iter().any(|keyword| word == keyword),
        other => matches!(other, TokenTree::Literal(_)),
    };
    if !is_operand || Number::read(&tokens[..1]).is_none() {
        return false;
    }
    let message = spaced_unit(&number.to_string(), &next.to_string())
        .unwrap_or_else(|| format!("expected a comma between `{number}` and `{next}`"));
    report.error(Extent::of(&tokens[..2], number.span()), message);
    true
}

/// Reports a number with a unit in the midst of plain Rust, where rustc would only call it invalid.
fn has_unit_operand(tokens: &[TokenTree], index: usize, report: &mut Report) -> bool {
    let token = &tokens[index];
    if let TokenTree::Group(group) = token {
        // A macro, such as `params!`, may well know units.
        let is_input = matches!(&tokens[..index], [.., TokenTree::Ident(_), bang] if is_punct(Some(bang), '!'));
        let inner = trees(group.stream());
        return !is_input && (0..inner.len()).any(|index| has_unit_operand(&inner, index, report));
    }
    let message = match Number::read(std::slice::from_ref(token)) {
        Some(Ok(Number::Measured(..))) => format!(
            "`{token}` must be a whole value or argument; to compute with it, write \
             `Seconds::new(2.0 * 0.25)` or `Angle::degrees(2.0 * 30.0)`"
        ),
        Some(Err(message)) => message,
        _ => return false,
    };
    report.error(token.span(), message);
    true
}
