//! The struct of targets.

use super::items::Items;
use super::{docs, number};
use crate::tokens::plain_name;
use proc_macro2::TokenStream;
use quote::quote;

pub fn definition(items: &Items<'_>) -> TokenStream {
    let (runtime, name, rig) = (items.runtime(), &items.targets_struct, items.rig);
    let visibility = &rig.visibility;
    let summary = format!(" What `{}` follows, in one frame.", plain_name(&rig.name));
    let fields = rig.targets.iter().map(|target| {
        let (field, ty) = (&target.name, quote!(#runtime::Target));
        let docs = docs(
            &target.docs,
            &format!("The target `{}`.", plain_name(field)),
        );
        match (target.members.map(number), target.optional) {
            (Some(len), _) => quote!(#docs pub #field: #runtime::Group<#len>),
            (None, true) => quote!(#docs pub #field: ::core::option::Option<#ty>),
            (None, false) => quote!(#docs pub #field: #ty),
        }
    });
    quote! {
        #[doc = #summary]
        #[derive(::core::clone::Clone, ::core::marker::Copy, ::core::fmt::Debug, ::core::cmp::PartialEq)]
        #visibility struct #name {
            #(#fields,)*
        }
    }
}
