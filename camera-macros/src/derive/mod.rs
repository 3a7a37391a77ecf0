//! `#[derive(Params)]`, the one declaration of a stage's parameters, and `#[derive(Fresh)]` for its state.

mod attributes;
mod choice;
mod findings;
mod fresh;
mod model;
mod short_forms;
mod structure;

use crate::report::Report;
use proc_macro2::TokenStream;
use syn::{Data, DeriveInput, Fields};

pub fn params(input: TokenStream) -> TokenStream {
    let input: DeriveInput = match syn::parse2(input) {
        Ok(input) => input,
        Err(error) => return error.into_compile_error(),
    };
    let mut report = Report::default();
    let options = model::TypeOptions::read(&input.attrs, &mut report);
    let mut output = match &input.data {
        Data::Struct(data) if !matches!(data.fields, Fields::Unnamed(_)) => {
            let fields = data.fields.iter();
            let fields: Vec<_> = fields
                .filter_map(|field| model::Field::read(field, &input, &mut report))
                .collect();
            structure::expand(&input, &options, &fields)
        }
        Data::Enum(data) if choice::is_choice(&input, data) => {
            choice::expand(&input, &options, data)
        }
        _ => {
            let message = "`Params` is for a struct with named fields, or an enum whose variants hold nothing or one such struct";
            report.error(&input.ident, message);
            TokenStream::new()
        }
    };
    output.extend(report.into_tokens());
    output
}

pub fn fresh(input: TokenStream) -> TokenStream {
    syn::parse2(input)
        .and_then(|input| fresh::expand(&input))
        .unwrap_or_else(syn::Error::into_compile_error)
}
