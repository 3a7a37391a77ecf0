//! Splits a block or a list into its clauses, also where a comma is missing.

use super::Parser;
use super::attributes::attribute_len;
use crate::ast::Attributes;
use crate::names;
use crate::report::{nearest, suggestion};
use crate::tokens::{Extent, group, is_punct, plain_name, sole_group, split_commas};
use crate::tokens::{stream, trees, ungrouped};
use crate::value::{self, Field, Value};
use proc_macro2::{Delimiter, Group, Ident, Span, TokenTree};
use std::collections::BTreeSet;

/// One part of a block or a list: a key with its value, a camera, a blend or a stage.
pub(super) struct Clause {
    pub attributes: Attributes,
    /// At least one.
    pub tokens: Vec<TokenTree>,
}

/// What starts at an index of a clause's tokens.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum ClauseStart {
    Nothing,
    /// The next clause, which needs a comma before it unless a block ends there.
    Clause,
    /// A block, which needs none.
    Block,
}

type FindStart = fn(&[TokenTree], usize) -> ClauseStart;

/// `key: value`
pub(super) struct Keyed<'a> {
    pub key: Ident,
    pub name: String,
    pub value: &'a [TokenTree],
    /// The warnings that are allowed on the key.
    pub allowed: &'a BTreeSet<&'static str>,
}

impl Keyed<'_> {
    /// The tokens of the value without invisible groups, and their extent.
    pub fn flat(&self) -> (Vec<TokenTree>, Extent) {
        let tokens = ungrouped(self.value);
        let extent = Extent::of(&tokens, self.key.span());
        (tokens, extent)
    }

    /// Whether the value is this one word.
    pub fn says(&self, word: &str) -> bool {
        matches!(&ungrouped(self.value)[..], [TokenTree::Ident(only)] if only == word)
    }
}

impl Clause {
    pub fn extent(&self) -> Extent {
        Extent::of(&self.tokens, Span::call_site())
    }
}

/// Finds `key:`.
pub(super) fn next_key(tokens: &[TokenTree], index: usize) -> ClauseStart {
    match value::starts_clause(tokens, index) {
        true => ClauseStart::Clause,
        false => ClauseStart::Nothing,
    }
}

/// Finds a name that follows a whole element of a list.
fn next_element(tokens: &[TokenTree], index: usize) -> ClauseStart {
    let last = tokens.get(index - 1);
    let ends_element = matches!(last, Some(TokenTree::Ident(_)))
        || is_punct(last, '?')
        || group(last, Delimiter::Brace).is_some();
    match tokens[index] {
        TokenTree::Ident(_) if ends_element => ClauseStart::Clause,
        _ => ClauseStart::Nothing,
    }
}

impl Parser<'_> {
    /// The clauses of a group, with those that a `cfg` switches off.
    pub(super) fn clauses(&mut self, group: &Group, starts: FindStart) -> Vec<Clause> {
        let (tokens, mut clauses) = (trees(group.stream()), Vec::new());
        for mut rest in split_commas(&tokens) {
            while let Some(first) = rest.first() {
                let attributes = self.attributes(&mut rest);
                let (own, next) = rest.split_at(self.clause_len(rest, starts));
                rest = next;
                if is_punct(rest.first(), ';') {
                    self.report
                        .error(rest[0].span(), "expected a comma in place of this `;`");
                    rest = &rest[1..];
                } else if own.is_empty() {
                    self.report.error(
                        first.span(),
                        "this doc comment or attribute has nothing after it",
                    );
                }
                if !own.is_empty() {
                    let tokens = own.to_vec();
                    clauses.push(Clause { attributes, tokens });
                }
            }
        }
        clauses
    }

    /// The clauses of a group, without those that a `cfg` switches off.
    pub(super) fn enabled_clauses(&mut self, group: &Group, starts: FindStart) -> Vec<Clause> {
        let mut clauses = self.clauses(group, starts);
        clauses.retain(|clause| !clause.attributes.switched_off);
        clauses
    }

    fn clause_len(&mut self, tokens: &[TokenTree], starts: FindStart) -> usize {
        for (index, token) in tokens.iter().enumerate() {
            if is_punct(Some(token), ';') {
                return index;
            }
            let start = match attribute_len(&tokens[index..]) {
                _ if index == 0 => continue,
                Some(_) => ClauseStart::Block,
                None => starts(tokens, index),
            };
            let last = tokens.get(index - 1);
            // After a colon a value is missing, which is the one mistake to report.
            let separated = group(last, Delimiter::Brace).is_some() || is_punct(last, ':');
            if start == ClauseStart::Clause && !separated {
                self.report
                    .error(token.span(), format!("expected a comma before `{token}`"));
            }
            if start != ClauseStart::Nothing {
                return index;
            }
        }
        tokens.len()
    }

    /// Reads `key: value`, where the key is one of `keys` and not in `seen` yet.
    pub(super) fn keyed<'e>(
        &mut self,
        clause: &'e Clause,
        keys: &[&str],
        seen: &mut Vec<Ident>,
    ) -> Option<Keyed<'e>> {
        let [TokenTree::Ident(key), rest @ ..] = &clause.tokens[..] else {
            self.report.error(clause.extent(), "expected `key: value`");
            return None;
        };
        let (mut name, allowed) = (plain_name(key), &clause.attributes.allowed);
        if name == "own_blends" {
            self.report.error(
                key,
                "every slot now has its own `blend_in` and `blend_out`; remove `own_blends`",
            );
            return None;
        } else if !keys.contains(&name.as_str()) {
            let hint = suggestion(&name, "keys here", keys);
            self.report
                .error(key, format!("unknown key `{name}`; {hint}"));
            // Read on as if it were the key that was meant, so that nothing seems to be missing.
            let is_free = |meant: &&str| seen.iter().all(|first| plain_name(first) != *meant);
            name = nearest(&name, keys.iter().copied())
                .filter(is_free)?
                .to_owned();
            let has_value = is_punct(rest.first(), ':') && rest.len() > 1;
            let (key, value) = has_value.then(|| (Ident::new(&name, key.span()), &rest[1..]))?;
            return Some(Keyed {
                key,
                name,
                value,
                allowed,
            });
        }
        if let Some(first) = seen.iter().find(|first| plain_name(first) == name) {
            self.report
                .error(key, format!("`{name}` is given twice; remove one"));
            self.report
                .error(first, format!("`{name}` is first given here"));
            return None;
        }
        seen.push(key.clone());
        self.refuse_others(&clause.attributes, "a key");
        let has_colon = is_punct(rest.first(), ':');
        if !has_colon {
            self.report
                .error(key, format!("write `{name}: value`, with a colon"));
        } else if rest.len() == 1 {
            self.report
                .error(key, format!("expected a value after `{name}:`"));
        }
        let value = &rest[usize::from(has_colon || is_punct(rest.first(), '='))..];
        (!value.is_empty()).then_some(Keyed {
            key: key.clone(),
            name,
            value,
            allowed,
        })
    }

    /// A value, unless it has a mistake.
    pub(super) fn value(&mut self, keyed: &Keyed<'_>) -> Option<Value> {
        Some(value::parse(keyed.value, keyed.key.span(), self.report)).filter(Value::is_valid)
    }

    /// Adds a key and its value to `fields`. After a misspelt key, one can come twice, and the last wins.
    pub(super) fn set_field(&mut self, keyed: &Keyed<'_>, fields: &mut Vec<Field>) {
        fields.retain(|field| !field.is(&keyed.name));
        let name = keyed.key.clone();
        fields.extend(self.value(keyed).map(|value| Field { name, value }));
    }

    /// A value that is one name.
    pub(super) fn name(&mut self, keyed: &Keyed<'_>, of_what: &str) -> Option<Ident> {
        let (tokens, extent) = keyed.flat();
        if let [TokenTree::Ident(name)] = &tokens[..] {
            return Some(name.clone());
        }
        let message = format!("`{}` takes the bare name of {of_what}", keyed.name);
        self.report.error(extent, message);
        None
    }

    /// A name that the user declares, unless it is a keyword.
    pub(super) fn new_name(&mut self, name: &Ident) -> Option<Ident> {
        if !names::is_usable(name) {
            self.report.error(
                name,
                format!("`{name}` is a keyword, so it cannot be a name; choose another"),
            );
            return None;
        }
        Some(name.clone())
    }

    /// The clauses of a value that is a list, but for those that are switched off. Brackets that
    /// were forgotten are reported, and taken as read.
    pub(super) fn list(&mut self, keyed: &Keyed<'_>) -> Vec<Clause> {
        self.list_of(keyed, next_element)
    }

    pub(super) fn list_of(&mut self, keyed: &Keyed<'_>, starts: FindStart) -> Vec<Clause> {
        let (tokens, extent) = keyed.flat();
        let brackets = sole_group(&tokens, Delimiter::Bracket);
        let list = brackets.cloned().unwrap_or_else(|| {
            let message = format!(
                "`{0}` takes a list in brackets, as in `{0}: [a, b]`",
                keyed.name
            );
            self.report.error(extent, message);
            match &tokens[..] {
                [TokenTree::Group(other)] => other.clone(),
                _ => Group::new(Delimiter::Bracket, stream(&tokens)),
            }
        });
        let mut clauses = self.enabled_clauses(&list, starts);
        for clause in &mut clauses {
            clause.attributes.allowed.extend(keyed.allowed);
        }
        clauses
    }
}
