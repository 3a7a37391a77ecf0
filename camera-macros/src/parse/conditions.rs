//! `#[cfg]`. A macro cannot evaluate a predicate, so it calls itself again under each outcome.

use crate::limits;
use crate::report::Report;
use crate::tokens::{Runtime, is_word, trees};
use proc_macro2::{Group, TokenStream, TokenTree};
use quote::quote;

pub struct Conditions {
    /// Pairs of `(predicate)` and `true` or `false`.
    decided: Vec<TokenTree>,
    undecided: Option<Group>,
}

impl Conditions {
    pub fn read(decided: TokenStream) -> Self {
        Self {
            decided: trees(decided),
            undecided: None,
        }
    }

    /// Whether a predicate holds. One that is not decided yet counts as true for now.
    pub(super) fn holds(&mut self, predicate: &Group, report: &mut Report) -> bool {
        let text = predicate.to_string();
        let mut decisions = self.decided.chunks_exact(2);
        if let Some(decision) = decisions.find(|decision| decision[0].to_string() == text) {
            return is_word(decision.last(), "true");
        }
        if self.decided.len() / 2 < limits::CONDITIONS {
            self.undecided.get_or_insert_with(|| predicate.clone());
        } else {
            let limit = limits::CONDITIONS;
            let message = format!("too many different `cfg` conditions: the limit is {limit}");
            report.error(predicate.span(), message);
        }
        true
    }

    /// The two calls that decide the next predicate, if one is left.
    pub fn ask_the_compiler(&self, runtime: &Runtime, input: &[TokenTree]) -> Option<TokenStream> {
        let (predicate, decided) = (self.undecided.as_ref()?, &self.decided);
        Some(quote! {
            #[cfg #predicate]
            #runtime::__private::rig! { [#runtime] [#(#decided)* #predicate true] #(#input)* }
            #[cfg(not #predicate)]
            #runtime::__private::rig! { [#runtime] [#(#decided)* #predicate false] #(#input)* }
        })
    }
}
