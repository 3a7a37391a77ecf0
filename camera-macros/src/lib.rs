//! The procedural macros behind `camera-rig`. Depend on that crate instead.
//!
//! A rig goes through `parse`, `check` and `expand`. All three work on `proc_macro2`, so tests
//! can run them without a compiler.

#![forbid(unsafe_code)]

mod derive;
mod report;
mod tokens;
mod value;

use proc_macro::TokenStream;

/// Declares the parameters of a stage.
#[proc_macro_derive(Params, attributes(params, param, state))]
pub fn derive_params(input: TokenStream) -> TokenStream {
    derive::params(input.into()).into()
}
