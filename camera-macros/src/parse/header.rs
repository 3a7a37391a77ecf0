//! `pub rig Name`, and the rigs of one call.

use super::Parser;
use crate::ast::{Attributes, Given, List, Rig};
use crate::tokens::{Extent, group, is_punct, is_word, plain_name, stream, ungrouped};
use crate::{limits, names};
use proc_macro2::{Delimiter, Ident, Span, TokenStream, TokenTree};
use quote::quote;
use std::collections::BTreeSet;

const EXPECTED_RIG: &str = "expected `rig Name { camera Main { body: Follow } }`";

/// The name after each `rig`. It looks into no brackets, so any input will do.
pub fn names(tokens: &[TokenTree]) -> Vec<&Ident> {
    let names = tokens.windows(2).filter_map(|pair| match pair {
        [keyword, TokenTree::Ident(name)] if is_word(Some(keyword), "rig") => Some(name),
        _ => None,
    });
    names
        .filter(|name| names::is_usable(name))
        .take(limits::RIGS)
        .collect()
}

/// The word in a malformed header that is most likely the name: the second, or the only one.
fn likeliest_name(header: &[TokenTree]) -> Option<&Ident> {
    names(header).pop().or_else(|| {
        header.iter().take(2).rev().find_map(|token| match token {
            TokenTree::Ident(name) if name != "rig" && names::is_usable(name) => Some(name),
            _ => None,
        })
    })
}

impl Parser<'_> {
    pub(super) fn rigs(&mut self, tokens: &[TokenTree]) -> Vec<Rig> {
        let (tokens, mut rigs) = (ungrouped(tokens), Vec::<Rig>::new());
        if tokens.is_empty() {
            self.report.error(Span::call_site(), EXPECTED_RIG);
        }
        for mut item in
            tokens.split_inclusive(|token| group(Some(token), Delimiter::Brace).is_some())
        {
            item = &item[usize::from(is_punct(item.first(), ',') || is_punct(item.first(), ';'))..];
            let (whole, is_empty) = (Extent::from(item), item.is_empty());
            let attributes = self.attributes(&mut item);
            if is_empty || attributes.switched_off {
                continue;
            }
            if rigs.len() == limits::RIGS {
                let message = format!(
                    "too many rigs: one `camera_rig!` holds at most {}; start another",
                    limits::RIGS
                );
                self.report.error(whole.first, message);
                break;
            }
            let rig = self.rig(attributes, item, whole);
            let rig = rig.filter(|rig| !self.is_twin(&rig.name, &rigs));
            rigs.extend(rig);
        }
        rigs
    }

    fn is_twin(&mut self, name: &Ident, earlier: &[Rig]) -> bool {
        let first = earlier
            .iter()
            .find(|first| plain_name(&first.name) == plain_name(name));
        if let Some(first) = first {
            self.report
                .error(name, format!("two rigs are named `{name}`; rename one"));
            self.report
                .error(&first.name, format!("the first `{name}` is here"));
        }
        first.is_some()
    }

    fn rig(
        &mut self,
        attributes: Attributes,
        mut tokens: &[TokenTree],
        whole: Extent,
    ) -> Option<Rig> {
        let visibility = self.visibility(&mut tokens);
        let block = group(tokens.last(), Delimiter::Brace);
        let header = &tokens[..tokens.len() - usize::from(block.is_some())];
        let name = match header {
            [keyword, TokenTree::Ident(name)]
                if is_word(Some(keyword), "rig") && block.is_some() =>
            {
                name
            }
            _ => {
                self.report
                    .error(Extent::of(header, whole.first), EXPECTED_RIG);
                likeliest_name(header)?
            }
        };
        let mut rig = Rig {
            attributes,
            visibility,
            name: self.new_name(name)?,
            targets: None,
            settings: Vec::new(),
            default: Given::Not,
            axes: Given::Not,
            up: Given::Not,
            cameras: Vec::new(),
            switched_off: BTreeSet::new(),
            blends: Vec::new(),
            modifiers: List::default(),
            has_gaps: block.is_none(),
        };
        if let Some(block) = block {
            self.items(block, &mut rig);
        }
        Some(rig)
    }

    /// Takes the visibility off the front of the tokens.
    fn visibility(&mut self, tokens: &mut &[TokenTree]) -> TokenStream {
        let restricted = group(tokens.get(1), Delimiter::Parenthesis).is_some();
        let public = usize::from(is_word(tokens.first(), "pub"));
        let (written, rest) = tokens.split_at(public * (1 + usize::from(restricted)));
        *tokens = rest;
        if syn::parse2::<syn::Visibility>(stream(written)).is_ok() {
            return stream(written);
        }
        let message = "expected `pub`, `pub(crate)`, `pub(super)` or `pub(in path)`";
        self.report.error(written, message);
        quote!(pub)
    }
}
