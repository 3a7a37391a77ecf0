//! Doc comments, `#[cfg]`, `#[allow]` and other attributes.

use super::Parser;
use crate::ast::{Attributes, WARNINGS};
use crate::limits;
use crate::report::{nearest, suggestion};
use crate::tokens::{Extent, group, is_punct, is_word, source_text, split_commas, stream};
use crate::tokens::{trees, ungrouped};
use proc_macro2::{Delimiter, Group, TokenTree};
use quote::quote;

/// The number of tokens in the attribute that starts here, if one does. Inner doc comments count.
pub(super) fn attribute_len(tokens: &[TokenTree]) -> Option<usize> {
    let len = 2 + usize::from(is_punct(tokens.get(1), '!'));
    let brackets = group(tokens.get(len - 1), Delimiter::Bracket);
    (is_punct(tokens.first(), '#') && brackets.is_some()).then_some(len)
}

/// What stands in the parentheses of `name(..)`.
fn arguments(attribute: &[TokenTree], name: &str) -> Option<Vec<TokenTree>> {
    let parens = group(attribute.get(1), Delimiter::Parenthesis)?;
    let is_it = is_word(attribute.first(), name) && attribute.len() == 2;
    is_it.then(|| ungrouped(&trees(parens.stream())))
}

/// Whether rustc can parse an attribute. After a bad one, none of the rig's types would exist.
fn is_well_formed(attribute: &[TokenTree]) -> bool {
    let mut outline = attribute.to_vec();
    // The arguments of an attribute or a macro may be any tokens, and so of any length.
    let has_value = attribute.iter().any(|token| is_punct(Some(token), '='));
    let is_macro =
        matches!(attribute, [.., TokenTree::Ident(_), bang, _] if is_punct(Some(bang), '!'));
    if let [.., TokenTree::Group(last)] = &mut outline[..]
        && (!has_value || is_macro)
    {
        *last = Group::new(last.delimiter(), quote!());
    }
    limits::is_short(&outline) && syn::parse2::<syn::Meta>(stream(&outline)).is_ok()
}

impl Parser<'_> {
    /// Takes the attributes off the front of the tokens.
    pub(super) fn attributes(&mut self, tokens: &mut &[TokenTree]) -> Attributes {
        let mut attributes = Attributes::default();
        while let Some(len) = attribute_len(tokens) {
            let (whole, rest) = tokens.split_at(len);
            *tokens = rest;
            let extent = Extent::from(whole);
            if let [_, TokenTree::Group(brackets)] = whole {
                let inner = ungrouped(&trees(brackets.stream()));
                self.attribute(&inner, extent, &mut attributes);
            } else {
                let message = "an inner attribute or `//!` comment cannot stand here; write `#[..]` or `///` before the item";
                self.report.error(extent, message);
            }
        }
        attributes
    }

    fn attribute(&mut self, tokens: &[TokenTree], extent: Extent, attributes: &mut Attributes) {
        if !is_well_formed(tokens) {
            self.report.error(
                extent,
                "expected an attribute such as `#[cfg(test)]` or `#[allow(hidden_zone)]`",
            );
        } else if is_word(tokens.first(), "doc") {
            attributes.docs.extend(quote!(#[#(#tokens)*]));
        } else if is_word(tokens.first(), "snapshot") && tokens.len() == 1 {
            attributes.snapshot = Some(tokens[0].span());
        } else if let Some(predicate) = arguments(tokens, "cfg") {
            attributes.switched_off |= !self.conditions.holds(&predicate, extent, self.report);
        } else if let Some(arguments) = arguments(tokens, "cfg_attr") {
            if let [predicate, conditional @ ..] = &split_commas(&arguments)[..]
                && self.conditions.holds(predicate, extent, self.report)
            {
                for tokens in conditional {
                    self.attribute(tokens, extent, attributes);
                }
            }
        } else if let Some(lints) = arguments(tokens, "allow") {
            self.allow(&lints, attributes);
        } else {
            attributes.others.push(stream(tokens));
        }
    }

    /// Keeps our own warnings apart from rustc's lints.
    fn allow(&mut self, lints: &[TokenTree], attributes: &mut Attributes) {
        let lints = split_commas(lints);
        let is_reason = |lint: &&[TokenTree]| is_word(lint.first(), "reason");
        let (reasons, lints): (Vec<_>, Vec<_>) = lints.into_iter().partition(is_reason);
        let reason = reasons.first().map(|reason| quote!(, #(#reason)*));
        for lint in lints {
            let name = source_text(lint);
            match nearest(&name, WARNINGS) {
                Some(warning) => {
                    if warning != name {
                        self.unknown_warning(lint);
                    }
                    attributes.allowed.insert(warning);
                }
                None => attributes.others.push(quote!(allow(#(#lint)* #reason))),
            }
        }
    }

    fn unknown_warning(&mut self, lint: &[TokenTree]) {
        let name = source_text(lint);
        let hint = suggestion(&name, "warnings of a rig", &WARNINGS);
        self.report
            .error(lint, format!("unknown warning `{name}`; {hint}"));
    }

    /// Reports the attributes that mean nothing on anything but the rig itself.
    pub(super) fn refuse_others(&mut self, attributes: &Attributes, place: &str) {
        if let Some(span) = attributes.snapshot {
            self.report.error(
                span,
                "`#[snapshot]` is for the whole rig; move it before `rig`",
            );
        }
        for other in &attributes.others {
            let tokens = trees(other.clone());
            if let Some(lints) = arguments(&tokens, "allow") {
                self.unknown_warning(split_commas(&lints).first().unwrap_or(&&tokens[..]));
            } else {
                let message = format!("{place} takes only doc comments, `#[cfg]` and `#[allow]`");
                self.report.error(&tokens[..], message);
            }
        }
    }
}
