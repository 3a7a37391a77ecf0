//! The type of a written struct. What decides it is the derive's to say, so the runtime's
//! `params::shape` is asked about each written field that might.

use super::{Scope, StructValue, ValueKind};
use crate::tokens::{generated_at, is_punct, is_word, plain_name, stream};
use proc_macro2::{Literal, TokenStream};
use quote::{quote, quote_spanned};
use std::cmp::Reverse;

impl Scope {
    /// Whether a const argument can name the struct's path. One that may hold a generic parameter cannot.
    fn can_ask_about(&self, value: &StructValue) -> bool {
        let is_generic = value
            .path
            .iter()
            .any(|token| is_punct(Some(token), '<') || is_word(Some(token), "Self"));
        self.is_in_rig && !self.numbers_as_written && !is_generic
    }

    /// The struct's path, with the generic argument that follows from its fields.
    pub fn type_of(&self, value: &StructValue) -> TokenStream {
        self.type_in_zone(value, None)
    }

    /// The same in a zone with this type of volume, which a switch such as `to_zone: true` may take.
    pub fn type_in_zone(&self, value: &StructValue, zone: Option<&TokenStream>) -> TokenStream {
        let (path, runtime) = (stream(&value.path), &self.runtime);
        // A preset has its type already.
        if !self.can_ask_about(value) || value.base.is_some() {
            return path;
        }
        let mut offers = Vec::from_iter(value.fields.iter().filter_map(|field| {
            let name = plain_name(&field.name);
            match &field.value.kind {
                ValueKind::Struct(inner) => {
                    Some((0, quote!(takes_type(#name)), self.type_of(inner)))
                }
                ValueKind::List(values) => {
                    let len = Literal::usize_unsuffixed(values.len());
                    let argument = quote!(#runtime::__private::Holding<#len>);
                    Some((values.len(), quote!(takes_length(#name, #len)), argument))
                }
                _ => {
                    let zone = zone.filter(|_| self.value(&field.value).to_string() == "true")?;
                    Some((0, quote!(takes_type(#name)), zone.clone()))
                }
            }
        }));
        if offers.is_empty() {
            return path;
        }
        // Lists may share a capacity, which the longest then sets.
        offers.sort_by_key(|offer| Reverse(offer.0));
        let offers = offers.iter().rfold(quote!(()), |next, (_, question, argument)| {
            quote!(#runtime::__private::When<{ use #runtime::__private::fallbacks::*; <#path>::__SHAPERS.#question }, #argument, #next>)
        });
        quote!(#runtime::__private::Shaped<#path, #offers>)
    }

    /// `ty`, unless a field is written that it has no parameter of. That is then the one error.
    pub(super) fn gated(&self, value: &StructValue, ty: &TokenStream) -> Option<TokenStream> {
        if !self.can_ask_about(value) || value.fields.is_empty() {
            return None;
        }
        let runtime = &self.runtime;
        // The checks of a struct within it name its field again, and rustc would then report that too.
        let plain = value
            .fields
            .iter()
            .filter(|field| !matches!(field.value.kind, ValueKind::Struct(_)));
        let checks = plain.map(|field| {
            let (name, span) = (plain_name(&field.name), generated_at(field.name.span()));
            quote_spanned!(span=> _names.require(#name);)
        });
        Some(
            quote!(#runtime::__private::Gated<#ty, { let _names = <#ty>::__NAMES; #(#checks)* false }>),
        )
    }
}
