//! The expansion for an enum that a parameter chooses from.

use super::model::TypeOptions;
use crate::tokens::{hash, plain_name};
use proc_macro2::TokenStream;
use quote::quote;
use syn::{DataEnum, DeriveInput, Fields};

pub fn is_choice(input: &DeriveInput, data: &DataEnum) -> bool {
    let is_simple = |fields: &Fields| match fields {
        Fields::Unnamed(held) => held.unnamed.len() == 1,
        other => matches!(other, Fields::Unit),
    };
    !data.variants.is_empty()
        && data.variants.iter().all(|it| is_simple(&it.fields))
        && input.generics.params.is_empty()
}

pub fn expand(input: &DeriveInput, options: &TypeOptions, data: &DataEnum) -> TokenStream {
    let (runtime, ident) = (&options.runtime, &input.ident);
    let private = quote!(#runtime::__private);
    let variants = Vec::from_iter(data.variants.iter().map(|it| &it.ident));
    let holds = Vec::from_iter(data.variants.iter().map(|it| !it.fields.is_empty()));
    let names = Vec::from_iter(variants.iter().map(|it| plain_name(it)));
    let fresh = Vec::from_iter(
        variants
            .iter()
            .zip(&holds)
            .map(|(variant, holds)| match holds {
                true => quote!(Self::#variant(#runtime::stage::Fresh::FRESH)),
                false => quote!(Self::#variant),
            }),
    );
    let [plain, holding] = [false, true].map(|wanted| {
        Vec::from_iter(
            variants
                .iter()
                .zip(&holds)
                .filter(|it| *it.1 == wanted)
                .map(|it| it.0),
        )
    });
    let plain_names = Vec::from_iter(plain.iter().map(|it| plain_name(it)));
    let hashes = plain_names.iter().map(|name| hash(name));
    let (name, first, indices) = (plain_name(ident), &fresh[0], 0..variants.len());
    let part = quote! {
        match (self, index) {
            #((Self::#holding(held), 0) => ::core::option::Option::Some(held),)*
            _ => ::core::option::Option::None,
        }
    };
    quote! {
        impl #ident {
            #[doc(hidden)]
            #[must_use]
            pub const fn __findings(&self) -> #private::Findings<1> {
                #[allow(unused_mut)]
                let mut findings = #private::Findings::new(#name, const { &[#runtime::stage::ParamInfo::__new([#name, "", #name, ""], ::core::option::Option::None, false)] });
                match self {
                    #(Self::#holding(held) => findings.nested(&held.__findings()),)*
                    #(Self::#plain => {})*
                }
                findings
            }
        }

        #[automatically_derived]
        impl #private::Param for #ident {
            fn node(&self) -> #private::Node {
                let (index, holds) = match self {
                    #(Self::#variants { .. } => (#indices, #holds),)*
                };
                #private::Node::Enum(#name, &[#(#names),*], index, holds)
            }

            fn set_value(&mut self, value: #private::ParamValue) -> bool {
                *self = match value {
                    _ if self.node().value() == ::core::option::Option::Some(value) => return true,
                    #(#private::ParamValue::Choice(#names) => #fresh,)*
                    _ => return false,
                };
                true
            }

            fn part(&self, index: usize) -> ::core::option::Option<&dyn #private::Param> {
                #part
            }

            fn part_mut(&mut self, index: usize) -> ::core::option::Option<&mut dyn #private::Param> {
                #part
            }
        }

        #[automatically_derived]
        impl<const NAME: u64> #private::FromName<NAME> for #ident {
            const NAMES: (&'static str, &'static [&'static str]) = (#name, &[#(#plain_names),*]);
            const VARIANT: Self = match NAME {
                #(#hashes => Self::#plain,)*
                _ => #first,
            };
        }

        #[automatically_derived]
        impl #runtime::stage::Fresh for #ident {
            const FRESH: Self = #first;
        }
    }
}
