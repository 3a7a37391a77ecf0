//! From a macro's input to its output.

use crate::parse::{self, Conditions};
use crate::report::Report;
use crate::tokens::{Runtime, group, is_word, split_commas, trees};
use crate::value::{self, Scope};
use crate::{check, expand, limits};
use proc_macro2::{Delimiter, Span, TokenStream, TokenTree};
use quote::quote;

/// Takes `[$crate] [cfg decisions so far] rigs..`.
pub fn rigs(input: TokenStream) -> TokenStream {
    let tokens = trees(input);
    let (runtime, tokens) = bracketed(&tokens);
    let (decided, tokens) = bracketed(tokens);
    let (runtime, mut report) = (Runtime(runtime), Report::default());
    if !limits::accepts(tokens, &mut report) {
        let types = expand::unknown_types(&parse::names(tokens), &report);
        return report.into_tokens().into_iter().chain(types).collect();
    }
    let mut conditions = Conditions::read(decided);
    let rigs = parse::rigs(tokens, &mut conditions, &mut report);
    if let Some(again) = conditions.ask_the_compiler(&runtime, tokens) {
        return again;
    }
    let rigs: Vec<_> = rigs
        .into_iter()
        .map(|rig| check::rig(rig, &mut report))
        .collect();
    let mut output = TokenStream::new();
    for rig in &rigs {
        output.extend(expand::rig(rig, &runtime, &report));
        #[cfg(feature = "snapshot")]
        output.extend(crate::snapshot::constant(rig, &report));
    }
    let errors = report.into_tokens();
    // After an error that stands directly in a module, rustc reports no unknown name in it. That is
    // right if a rig's types are missing, but otherwise it would hide a misspelt stage.
    if errors.is_empty() || rigs.is_empty() {
        quote!(#errors #output)
    } else {
        quote!(const _: () = { #errors }; #output)
    }
}

/// Takes `[$crate] value`, or `[$crate] axes: axes, value`.
pub fn value(input: TokenStream) -> TokenStream {
    let tokens = trees(input);
    let (runtime, tokens) = bracketed(&tokens);
    let mut report = Report::default();
    let mut scope = Scope {
        axes: quote!(#runtime::Axes::Y_UP_RH),
        runtime: Runtime(runtime),
        is_in_rig: true,
        numbers_as_written: false,
    };
    let mut output = quote!(::core::unreachable!());
    if limits::accepts(tokens, &mut report) {
        let mut parts = split_commas(tokens);
        if parts
            .first()
            .is_some_and(|part| is_word(part.first(), "axes") && value::starts_clause(part, 0))
        {
            let clause = parts.remove(0);
            let axes = value::parse(&clause[2..], clause[1].span(), &mut report);
            if axes.is_valid() {
                scope.axes = scope.value(&axes);
            }
        }
        match parts[..] {
            [tokens] => output = scope.value(&value::parse(tokens, Span::call_site(), &mut report)),
            _ => report.error(
                Span::call_site(),
                "expected one value, as in `params!(Shake { frequency: 12 })`",
            ),
        }
    }
    if report.is_empty() {
        let runtime = &scope.runtime;
        quote!({ use #runtime::__private::fallbacks::*; (#output) })
    } else {
        let errors = report.into_tokens();
        quote!({ #errors })
    }
}

/// The contents of the `[..]` that the tokens start with, and the tokens after it.
fn bracketed(tokens: &[TokenTree]) -> (TokenStream, &[TokenTree]) {
    match group(tokens.first(), Delimiter::Bracket) {
        Some(brackets) => (brackets.stream(), &tokens[1..]),
        None => (TokenStream::new(), tokens),
    }
}
