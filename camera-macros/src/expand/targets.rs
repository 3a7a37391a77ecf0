//! The struct of targets.

use super::items::Items;
use super::{docs, number};
use crate::tokens::plain_name;
use proc_macro2::TokenStream;
use quote::quote;

pub fn definition(items: &Items<'_>) -> TokenStream {
    let (runtime, name, rig) = (items.runtime(), &items.targets_struct, items.rig);
    let (visibility, summary) = (
        &rig.visibility,
        format!(" What `{}` follows, in one frame.", plain_name(&rig.name)),
    );
    let fields = rig.targets.iter().map(|target| {
        let (field, ty) = (&target.name, quote!(#runtime::Target));
        let docs = docs(
            &target.docs,
            &format!("The target `{}`.", plain_name(field)),
        );
        match target.optional {
            true => quote!(#docs pub #field: ::core::option::Option<#ty>),
            false => quote!(#docs pub #field: #ty),
        }
    });
    let (subject, others) = (&rig.targets[0].name, &rig.targets[1..]);
    let from_subject = others.iter().all(|target| target.optional).then(|| {
        let others = others.iter().map(|target| &target.name);
        quote! {
            impl ::core::convert::From<#runtime::Target> for #name {
                #[inline]
                fn from(target: #runtime::Target) -> Self {
                    Self { #subject: target, #(#others: ::core::option::Option::None,)* }
                }
            }
        }
    });
    quote! {
        #[doc = #summary]
        #[derive(::core::clone::Clone, ::core::marker::Copy, ::core::fmt::Debug, ::core::cmp::PartialEq)]
        #visibility struct #name {
            #(#fields,)*
        }

        #from_subject
    }
}

/// The methods of `Rig` that reach targets by their index.
pub fn methods(items: &Items<'_>) -> TokenStream {
    let (runtime, name, targets) = (items.runtime(), &items.targets_struct, &items.rig.targets);
    let option = quote!(::core::option::Option);
    let arms = targets.iter().enumerate().map(|(index, target)| {
        let (index, field) = (number(index), &target.name);
        match target.optional {
            true => quote!(#index => targets.#field.as_ref(),),
            false => quote!(#index => #option::Some(&targets.#field),),
        }
    });
    let fields = targets.iter().enumerate().map(|(index, target)| {
        let (index, field, required) = (
            number(index),
            &target.name,
            (!target.optional).then(|| quote!(?)),
        );
        quote!(#field: find(#index) #required)
    });
    quote! {
        #[inline]
        fn __target(targets: &#name, index: usize) -> #option<&#runtime::Target> {
            match index {
                #(#arms)*
                _ => #option::None,
            }
        }

        fn __targets(mut find: impl ::core::ops::FnMut(usize) -> #option<#runtime::Target>) -> #option<#name> {
            #option::Some(#name { #(#fields,)* })
        }
    }
}
