//! From tokens to a [`Value`]. A mistake is reported and becomes `Invalid`.

use super::fields::parse_struct;
use super::rust::{pieces, with_precedence};
use super::{Number, Value, ValueKind};
use crate::limits;
use crate::report::Report;
use crate::tokens::{Extent, angle_len, group, is_punct, split_commas, starts_with};
use crate::tokens::{sole_group, stream, trees, ungrouped};
use proc_macro2::{Delimiter, Group, Span, TokenTree};

/// Reads one whole value. `after` is the token that a missing value is reported at.
pub fn parse(tokens: &[TokenTree], after: Span, report: &mut Report) -> Value {
    let flat = ungrouped(tokens);
    let extent = Extent::of(&flat, after);
    let kind = if flat.is_empty() {
        report.error(after, "expected a value after this");
        ValueKind::Invalid
    } else if flat.len() > limits::EXPRESSION {
        let limit = limits::EXPRESSION;
        report.error(
            extent.first,
            format!("this expression is too long: the limit is {limit} tokens; move it to a const"),
        );
        ValueKind::Invalid
    } else if let Some(number) = Number::read(&flat) {
        // Rust has no unary plus.
        let written = &flat[usize::from(is_punct(flat.first(), '+'))..];
        match number {
            Ok(number) => ValueKind::Number(number, stream(written)),
            Err(message) => {
                report.error(extent, message);
                ValueKind::Invalid
            }
        }
    } else if let Some(parens) = sole_group(&flat, Delimiter::Parenthesis) {
        let mut values = parse_all(parens, report);
        match values.len() {
            1 => return values.remove(0),
            _ => ValueKind::Vector(values),
        }
    } else if let Some(brackets) =
        sole_group(&flat, Delimiter::Bracket).filter(|group| !is_repeat(group))
    {
        ValueKind::List(parse_all(brackets, report))
    } else if is_struct_literal(&flat) {
        parse_struct(&flat, report).map_or(ValueKind::Invalid, ValueKind::Struct)
    } else if is_chain(&flat) {
        pieces(&flat, report).map_or(ValueKind::Invalid, ValueKind::Chain)
    } else {
        pieces(&with_precedence(tokens), report).map_or(ValueKind::Invalid, ValueKind::Rust)
    };
    Value { kind, extent }
}

/// The length of the path that the tokens start with, such as `stages::Track::<64>`.
pub(super) fn path_len(tokens: &[TokenTree]) -> Option<usize> {
    let mut len = if starts_with(tokens, "::") { 2 } else { 0 };
    loop {
        if !matches!(tokens.get(len), Some(TokenTree::Ident(_))) {
            return None;
        }
        len += 1;
        if starts_with(&tokens[len..], "::") && is_punct(tokens.get(len + 2), '<') {
            len += 2 + angle_len(&tokens[len + 2..])?;
        }
        if !starts_with(&tokens[len..], "::") {
            break;
        }
        len += 2;
    }
    let path = &tokens[..len];
    (limits::is_short(path) && syn::parse2::<syn::Path>(stream(path)).is_ok()).then_some(len)
}

pub(super) fn parse_all(group: &Group, report: &mut Report) -> Vec<Value> {
    let tokens = trees(group.stream());
    let parts = split_commas(&tokens).into_iter();
    parts
        .map(|part| parse(part, group.span(), report))
        .collect()
}

/// `[0.0; 3]`
fn is_repeat(brackets: &Group) -> bool {
    brackets
        .stream()
        .into_iter()
        .any(|token| is_punct(Some(&token), ';'))
}

fn is_struct_literal(tokens: &[TokenTree]) -> bool {
    group(tokens.last(), Delimiter::Brace).is_some() && path_len(tokens) == Some(tokens.len() - 1)
}

fn is_chain(tokens: &[TokenTree]) -> bool {
    let is_literal = matches!(tokens, [TokenTree::Literal(_)]);
    let is_bool = matches!(tokens, [TokenTree::Ident(word)] if word == "true" || word == "false");
    let Some(mut index) = path_len(tokens) else {
        return is_literal || is_bool;
    };
    while index < tokens.len() {
        let is_name =
            |token| syn::parse2::<syn::Ident>(stream(std::slice::from_ref(token))).is_ok();
        if group(tokens.get(index), Delimiter::Parenthesis).is_some() {
            index += 1;
        } else if is_punct(tokens.get(index), '.') && tokens.get(index + 1).is_some_and(is_name) {
            index += 2;
        } else {
            return false;
        }
    }
    true
}
