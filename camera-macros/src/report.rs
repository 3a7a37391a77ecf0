//! One sink for every mistake, so that independent ones are reported together.

use crate::limits;
use crate::tokens::Extent;
use proc_macro2::TokenStream;
use quote::quote_spanned;

#[derive(Default)]
pub struct Report {
    errors: Vec<(Extent, String)>,
}

impl Report {
    pub fn error(&mut self, at: impl Into<Extent>, message: impl Into<String>) {
        if self.errors.len() == limits::ERRORS {
            let message = "there are more mistakes from here on; fix the ones above first";
            self.errors.push((at.into(), message.to_owned()));
        } else if !self.is_full() {
            self.errors.push((at.into(), message.into()));
        }
    }

    pub fn is_empty(&self) -> bool {
        self.errors.is_empty()
    }

    /// Whether further errors are dropped, so that a caller can skip wording them.
    pub fn is_full(&self) -> bool {
        self.errors.len() > limits::ERRORS
    }

    /// An expression for what a mistake has left unknown: the first error again. rustc prints
    /// equal errors once, and says no more about code that holds one.
    pub fn unknown(&self) -> TokenStream {
        self.errors.iter().take(1).map(compile_error).collect()
    }

    pub fn into_tokens(self) -> TokenStream {
        self.errors.iter().map(compile_error).collect()
    }
}

fn compile_error((at, message): &(Extent, String)) -> TokenStream {
    // rustc underlines from the first token of the call to its last.
    let mut call = quote_spanned!(at.first=> ::core::compile_error!);
    call.extend(quote_spanned!(at.last=> { #message }));
    call
}

/// The candidate that `word` is most likely a slip for.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.to_lowercase();
    let distance = |candidate: &str| strsim::osa_distance(&word, &candidate.to_lowercase());
    let best = candidates
        .into_iter()
        .min_by_key(|candidate| distance(candidate))?;
    (distance(best) <= (word.chars().count() / 3).max(1)).then_some(best)
}

/// The end of a message about an unknown word: the nearest candidate, or else a list of them.
pub fn suggestion(word: &str, what: &str, candidates: &[&str]) -> String {
    const MOST_LISTED: usize = 20;
    if let Some(nearest) = nearest(word, candidates.iter().copied()) {
        return format!("did you mean `{nearest}`?");
    }
    let listed: Vec<_> = candidates
        .iter()
        .take(MOST_LISTED)
        .map(|name| format!("`{name}`"))
        .collect();
    let more = if candidates.len() > MOST_LISTED {
        ", and more"
    } else {
        ""
    };
    format!("the {what} are {}{more}", listed.join(", "))
}
