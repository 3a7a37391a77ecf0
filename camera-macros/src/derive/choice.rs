//! The expansion for an enum that a parameter chooses from.

use super::model::TypeOptions;
use crate::tokens::plain_name;
use proc_macro2::TokenStream;
use quote::quote;
use syn::{DataEnum, DeriveInput, Fields};

pub fn is_choice(input: &DeriveInput, data: &DataEnum) -> bool {
    let plain = data
        .variants
        .iter()
        .all(|variant| matches!(variant.fields, Fields::Unit));
    plain && !data.variants.is_empty() && input.generics.params.is_empty()
}

pub fn expand(input: &DeriveInput, options: &TypeOptions, data: &DataEnum) -> TokenStream {
    let (runtime, ident) = (&options.runtime, &input.ident);
    let variants: Vec<_> = data.variants.iter().map(|variant| &variant.ident).collect();
    let names: Vec<_> = variants.iter().map(|variant| plain_name(variant)).collect();
    let (name, first, indices) = (plain_name(ident), variants[0], 0..variants.len());
    quote! {
        #[automatically_derived]
        impl #runtime::__private::Param for #ident {
            fn node(&self) -> #runtime::__private::Node {
                let index = match self {
                    #(Self::#variants => #indices,)*
                };
                #runtime::__private::Node::Enum(#name, &[#(#names),*], index)
            }

            fn set_value(&mut self, value: #runtime::__private::ParamValue) -> bool {
                *self = match value {
                    #(#runtime::__private::ParamValue::Choice(#names) => Self::#variants,)*
                    _ => return false,
                };
                true
            }
        }

        #[automatically_derived]
        impl #runtime::stage::Fresh for #ident {
            const FRESH: Self = Self::#first;
        }
    }
}
