//! `#[cfg]`. A macro cannot evaluate a predicate, so it calls itself again under each outcome.

use crate::limits;
use crate::report::Report;
use crate::tokens::{Extent, Runtime, group, is_punct, is_word, source_text, split_commas};
use crate::tokens::{stream, trees, ungrouped};
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use quote::quote;
use std::collections::BTreeMap;

pub struct Conditions {
    /// Pairs of `(predicate)` and `true` or `false`.
    decided: TokenStream,
    /// The same, by the text of each predicate.
    outcomes: BTreeMap<String, bool>,
    undecided: Option<TokenStream>,
}

impl Conditions {
    pub fn read(decided: TokenStream) -> Self {
        let outcome = |pair: &[TokenTree]| (source_text(&pair[..1]), is_word(pair.last(), "true"));
        Self {
            outcomes: trees(decided.clone())
                .chunks_exact(2)
                .map(outcome)
                .collect(),
            decided,
            undecided: None,
        }
    }

    /// Whether a predicate holds. One that is not decided yet counts as true for now.
    pub(super) fn holds(&mut self, tokens: &[TokenTree], at: Extent, report: &mut Report) -> bool {
        let predicate = match split_commas(tokens)[..] {
            [predicate] if is_predicate(predicate) => quote!((#(#predicate)*)),
            _ => {
                report.error(
                    at,
                    "expected one condition, such as `test`, `feature = \"vr\"` or `not(unix)`",
                );
                return true;
            }
        };
        if let Some(&outcome) = self.outcomes.get(&source_text(&trees(predicate.clone()))) {
            return outcome;
        }
        if self.outcomes.len() < limits::CONDITIONS {
            self.undecided.get_or_insert(predicate);
        } else {
            let limit = limits::CONDITIONS;
            let message = format!(
                "too many different `cfg` conditions: the limit is {limit}; use fewer, or split the rig"
            );
            report.error(at, message);
        }
        true
    }

    /// The two calls that decide the next predicate, if one is left.
    pub fn ask_the_compiler(&self, runtime: &Runtime, input: &[TokenTree]) -> Option<TokenStream> {
        let (predicate, decided) = (self.undecided.as_ref()?, &self.decided);
        Some(quote! {
            #[cfg #predicate]
            #runtime::__private::rig! { [#runtime] [#decided #predicate true] #(#input)* }
            #[cfg(not #predicate)]
            #runtime::__private::rig! { [#runtime] [#decided #predicate false] #(#input)* }
        })
    }
}

/// Whether rustc can evaluate a predicate. For a bad one it keeps both calls, which doubles the work.
fn is_predicate(tokens: &[TokenTree]) -> bool {
    let is_name = || syn::parse2::<syn::Ident>(stream(&tokens[..1])).is_ok();
    match tokens {
        [word] => is_name() || is_word(Some(word), "true") || is_word(Some(word), "false"),
        [_, equals, text] => {
            let text = syn::parse2::<syn::LitStr>(quote!(#text));
            is_name()
                && is_punct(Some(equals), '=')
                && text.is_ok_and(|text| text.suffix().is_empty())
        }
        [TokenTree::Ident(name), list] => {
            group(Some(list), Delimiter::Parenthesis).is_some_and(|list| {
                let list = ungrouped(&trees(list.stream()));
                let parts = split_commas(&list);
                let commas = list
                    .iter()
                    .filter(|token| is_punct(Some(token), ','))
                    .count();
                let is_known =
                    name == "all" || name == "any" || (name == "not" && parts.len() == 1);
                let separators = parts
                    .len()
                    .saturating_sub(usize::from(!is_punct(list.last(), ',')));
                is_known && commas == separators && parts.into_iter().all(is_predicate)
            })
        }
        _ => false,
    }
}
