//! Doc comments, `#[cfg]` and other attributes.

use super::Parser;
use crate::ast::Attributes;
use crate::tokens::{Extent, group, is_punct, is_word, stream, trees, ungrouped};
use proc_macro2::{Delimiter, Span, TokenTree};

/// The number of tokens in the attribute that starts here, if one does. Inner doc comments count.
pub(super) fn attribute_len(tokens: &[TokenTree]) -> Option<usize> {
    let len = 2 + usize::from(is_punct(tokens.get(1), '!'));
    let brackets = group(tokens.get(len - 1), Delimiter::Bracket);
    (is_punct(tokens.first(), '#') && brackets.is_some()).then_some(len)
}

impl Parser<'_> {
    /// Takes the attributes off the front of the tokens.
    pub(super) fn attributes(&mut self, tokens: &mut &[TokenTree]) -> Attributes {
        let mut attributes = Attributes::default();
        while let Some(len) = attribute_len(tokens) {
            let (whole, rest) = tokens.split_at(len);
            *tokens = rest;
            let brackets = group(whole.last(), Delimiter::Bracket);
            let inner =
                ungrouped(&brackets.map_or(Vec::new(), |brackets| trees(brackets.stream())));
            let predicate = group(inner.get(1), Delimiter::Parenthesis);
            if len == 3 {
                let message = "an inner attribute or `//!` comment cannot stand here; write `#[..]` or `///` before the item";
                self.report
                    .error(Extent::of(whole, Span::call_site()), message);
            } else if is_word(inner.first(), "doc") {
                attributes.docs.extend(whole.iter().cloned());
            } else if let Some(predicate) = predicate.filter(|_| is_word(inner.first(), "cfg")) {
                attributes.switched_off |= !self.conditions.holds(predicate, self.report);
            } else {
                attributes.others.push(stream(&inner));
            }
        }
        attributes
    }

    /// Reports the attributes that mean nothing on anything but the rig itself.
    pub(super) fn refuse_others(&mut self, attributes: &Attributes, place: &str) {
        for other in &attributes.others {
            let tokens = trees(other.clone());
            if !is_word(tokens.first(), "allow") {
                let message = format!("{place} takes only doc comments, `#[cfg]` and `#[allow]`");
                self.report
                    .error(Extent::of(&tokens, Span::call_site()), message);
            }
        }
    }
}
