//! `Type { name: value, ..PRESET }`

use super::parse::{parse, path_len};
use super::{Field, StructValue, Value, ValueKind};
use crate::names;
use crate::report::Report;
use crate::tokens::{Extent, group, is_punct, is_word, plain_name, split_commas, starts_with};
use crate::tokens::{sole_group, trees, ungrouped};
use proc_macro2::{Delimiter, TokenTree};
use std::collections::BTreeMap;

/// Reads `Type` or `Type { .. }`. If the tokens are neither, it reports nothing and gives `None`.
pub fn parse_struct(tokens: &[TokenTree], report: &mut Report) -> Option<StructValue> {
    let tokens = ungrouped(tokens);
    let (path, rest) = tokens.split_at(path_len(&tokens)?);
    let mut value = StructValue {
        path: path.to_vec(),
        fields: Vec::new(),
        base: None,
        lost_field: false,
    };
    if !rest.is_empty() {
        let braces = sole_group(rest, Delimiter::Brace)?;
        let mut seen = BTreeMap::new();
        for clause in clauses(&trees(braces.stream()), report) {
            if is_punct(clause.first(), '#') {
                attribute(clause, report);
            } else if starts_with(clause, "..") {
                preset(clause, &mut value, report);
            } else if let Some(field) = field(clause, report) {
                let name = &field.name;
                if let Some(first) = seen.insert(plain_name(name), name.span()) {
                    report.error(name, format!("`{name}` is given twice; remove one"));
                    report.error(first, format!("`{name}` is first given here"));
                } else {
                    value.fields.push(field);
                }
            } else {
                value.lost_field = true;
            }
        }
    }
    Some(value)
}

/// Whether `name:` stands at this index, which no expression has outside its brackets.
pub fn starts_clause(tokens: &[TokenTree], index: usize) -> bool {
    matches!(tokens.get(index), Some(TokenTree::Ident(_)))
        && is_punct(tokens.get(index + 1), ':')
        && !starts_with(&tokens[index + 1..], "::")
}

/// The parts between commas, also where a comma is missing. An attribute is a part of its own.
fn clauses<'a>(tokens: &'a [TokenTree], report: &mut Report) -> Vec<&'a [TokenTree]> {
    let mut clauses = Vec::new();
    for part in split_commas(tokens) {
        let mut start = 0;
        for (index, token) in part.iter().enumerate() {
            if index < start {
                continue;
            }
            if is_punct(Some(token), ';') {
                report.error(token.span(), "expected a comma in place of this `;`");
                clauses.push(&part[start..index]);
                start = index + 1;
            } else if start == index && is_punct(Some(token), '#') {
                clauses.push(&part[index..part.len().min(index + 2)]);
                start = part.len().min(index + 2);
            } else if index > start && starts_clause(part, index) {
                // After a colon a value is missing, which is the one mistake to report.
                if !is_punct(part.get(index - 1), ':') {
                    report.error(token.span(), format!("expected a comma before `{token}`"));
                }
                clauses.push(&part[start..index]);
                start = index;
            }
        }
        clauses.push(&part[start..]);
    }
    clauses.retain(|clause| !clause.is_empty());
    clauses
}

/// Reports any attribute but a doc comment, which is just a comment here.
fn attribute(clause: &[TokenTree], report: &mut Report) {
    let name = group(clause.get(1), Delimiter::Bracket)
        .and_then(|brackets| brackets.stream().into_iter().next());
    if !is_word(name.as_ref(), "doc") {
        let message = "a parameter takes no attribute; put it on the camera or the modifier, or on a const that holds the value";
        report.error(clause, message);
    }
}

fn preset(clause: &[TokenTree], value: &mut StructValue, report: &mut Report) {
    let extent = Extent::from(clause);
    let tokens = ungrouped(&clause[2..]);
    if value.base.is_some() {
        report.error(extent, "only one `..PRESET` can be given");
    } else if matches!(&tokens[..], [.., TokenTree::Ident(name), TokenTree::Group(_)] if name == "default")
    {
        report.error(
            extent,
            "the parameters that are left out keep their defaults; remove this",
        );
    } else if !tokens.is_empty() {
        let base = parse(&clause[2..], extent.last, report);
        value.base = Some(Box::new(base));
    }
}

fn field(clause: &[TokenTree], report: &mut Report) -> Option<Field> {
    let extent = Extent::from(clause);
    let [TokenTree::Ident(name), rest @ ..] = clause else {
        report.error(extent, "expected a parameter, as in `name: value`");
        return None;
    };
    if !names::is_usable(name) {
        report.error(
            name,
            format!("`{name}` is a keyword, so it cannot be a parameter"),
        );
        return None;
    }
    let has_colon = starts_clause(clause, 0);
    if !has_colon {
        report.error(name, format!("write `{name}: value`, with a colon"));
    }
    let value = if has_colon || is_punct(rest.first(), '=') {
        parse(&rest[1..], name.span(), report)
    } else {
        Value {
            kind: ValueKind::Invalid,
            extent,
        }
    };
    Some(Field {
        name: name.clone(),
        value,
    })
}
