//! What lets a rig write a struct as one would guess: with no generic argument, or as a bare number.

use super::findings::can_grow;
use super::model::Field;
use crate::tokens::{Runtime, plain_name};
use proc_macro2::{Ident, TokenStream};
use quote::quote;
use syn::{DeriveInput, GenericParam};

/// The impls by which a struct's one generic argument follows from its written fields, and its
/// `Param::is_type_implied`. The parameter needs a default, which is what a rig's bare name means.
pub fn reshaping(
    input: &DeriveInput,
    params: &[&Field<'_>],
    runtime: &Runtime,
) -> Option<(TokenStream, TokenStream)> {
    let parameter = input
        .generics
        .params
        .first()
        .filter(|_| input.generics.params.len() == 1)?;
    let deciding = Vec::from_iter(params.iter().filter(|it| it.generic || can_grow(it)));
    // A switch that stands in for a generic field decides its type too.
    let switches = deciding
        .iter()
        .filter(|it| it.generic)
        .filter_map(|it| it.overridden_by.as_ref());
    let names = deciding
        .iter()
        .map(|field| field.name)
        .chain(switches)
        .map(plain_name);
    let (shapers, argument, is_implied) = match parameter {
        _ if deciding.is_empty() => return None,
        GenericParam::Type(ty) if ty.default.is_some() => {
            let (ty, is_written) = (&ty.ident, deciding.iter().any(|field| field.required));
            (
                quote!(Typed(&[#(#names),*])),
                quote!(#ty),
                quote!(#is_written),
            )
        }
        GenericParam::Const(size) => {
            let (size, usual) = (&size.ident, &size.default.as_ref()?.1);
            let fields = deciding.iter().map(|field| field.name);
            let is_full = quote!(#(#runtime::__private::Param::node(&self.#fields) == #runtime::__private::Node::List(#size))||*);
            (
                quote!(Lists(&[#(#names),*], #usual)),
                quote!(#runtime::__private::Holding<#size>),
                quote!(#size > #usual && (#is_full)),
            )
        }
        _ => return None,
    };
    let (ident, (generics, arguments, bounds)) = (&input.ident, input.generics.split_for_impl());
    let impls = quote! {
        impl #ident {
            #[doc(hidden)]
            pub const __SHAPERS: #runtime::__private::Shapers = #runtime::__private::Shapers::#shapers;
        }

        #[automatically_derived]
        impl #generics #runtime::__private::Reshape<#argument> for #ident #bounds {
            type With = #ident #arguments;
        }
    };
    Some((
        impls,
        quote!(fn is_type_implied(&self) -> bool { #is_implied }),
    ))
}

/// The constant by which a rig is told what to write in place of a name that is no parameter.
pub fn names(owner: &str, params: &[&Field<'_>], runtime: &Runtime) -> TokenStream {
    let known = params.iter().filter(|field| !field.known_as.is_empty());
    let rows = Vec::from_iter(known.map(|field| {
        let (names, name) = (&field.known_as, plain_name(field.name));
        let docs = field.docs.replace('\n', " ");
        let meaning = docs
            .split(". ")
            .next()
            .unwrap_or_default()
            .trim_end_matches('.');
        let advice = format!("write `{name}`. {meaning}");
        let advice = advice.trim_end_matches(['.', ' ']);
        quote!((&[#(#names),*], #advice))
    }));
    let names = params.iter().map(|field| plain_name(field.name));
    quote! {
        #[doc(hidden)]
        pub const __NAMES: #runtime::__private::ParamNames = #runtime::__private::ParamNames(#owner, &[#(#names),*], &[#(#rows),*]);
    }
}

pub fn from_number(ident: &Ident, make: &TokenStream, runtime: &Runtime) -> TokenStream {
    quote! {
        #[automatically_derived]
        #[diagnostic::do_not_recommend]
        impl<const VALUE: i128> #runtime::__private::FromInt<VALUE> for #ident {
            const NUMBER: Self = #make(VALUE as f32);
        }

        #[automatically_derived]
        #[diagnostic::do_not_recommend]
        impl<const BITS: u64> #runtime::__private::FromFloat<BITS> for #ident {
            const NUMBER: Self = #make(f64::from_bits(BITS) as f32);
        }
    }
}
