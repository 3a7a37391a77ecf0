//! `#[derive(Fresh)]`: a const default, written beside the fields.

use super::model::TypeOptions;
use crate::report::Report;
use crate::tokens::generated_at;
use proc_macro2::TokenStream;
use quote::{ToTokens, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Data, DataStruct, DeriveInput, Field};

pub fn expand(input: &DeriveInput) -> syn::Result<TokenStream> {
    let Data::Struct(DataStruct { fields, .. }) = &input.data else {
        let message = "`Fresh` can be derived only for a struct; write `impl Fresh` for this";
        return Err(syn::Error::new(input.ident.span(), message));
    };
    let mut report = Report::default();
    let runtime = TypeOptions::read(&input.attrs, &mut report).runtime;
    let start = |Field { attrs, ty, .. }: &Field| {
        let Some(given) = attrs.iter().find(|it| it.path().is_ident("fresh")) else {
            let runtime = runtime.at(ty.span());
            return Ok(
                quote_spanned!(generated_at(ty.span())=> <#ty as #runtime::stage::Fresh>::FRESH),
            );
        };
        let value = given.meta.require_list()?;
        Ok(value.tokens.to_token_stream())
    };
    let starts = fields.iter().map(start).collect::<syn::Result<Vec<_>>>()?;
    let (name, members, errors) = (&input.ident, fields.members(), report.into_tokens());
    let (generics, arguments, bounds) = input.generics.split_for_impl();
    Ok(quote! {
        #errors

        #[automatically_derived]
        impl #generics #runtime::stage::Fresh for #name #arguments #bounds {
            const FRESH: Self = Self { #(#members: #starts,)* };
        }
    })
}
