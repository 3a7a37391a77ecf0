//! The structs behind lists of constraints and modifiers.

use super::items::{Items, Kind, ListItems, StageItems, word};
use super::{docs, generated, unknown_type};
use crate::tokens::{Runtime, plain_name, source_text};
use proc_macro2::TokenStream;
use quote::quote;

pub fn type_of(list: &ListItems<'_>, items: &Items<'_>) -> TokenStream {
    let name = &list.name;
    if list.has_gaps {
        unknown_type(&items.unknown)
    } else if list.stages.is_empty() {
        quote!(())
    } else {
        quote!(#name)
    }
}

pub fn value_of(list: &ListItems<'_>, items: &Items<'_>) -> TokenStream {
    let name = &list.name;
    let fields = list.stages.iter().map(|(listed, stage)| {
        let (field, constant) = (&listed.name, &stage.constant);
        quote!(#field: Self::#constant.__declared())
    });
    if list.has_gaps {
        items.unknown.clone()
    } else if list.stages.is_empty() {
        quote!(())
    } else {
        quote!(#name { #(#fields,)* })
    }
}

/// The wrapper around a stage in a list.
pub fn wrapper(stage: &StageItems<'_>, runtime: &Runtime) -> TokenStream {
    match stage.kind {
        Kind::Modifier => quote!(#runtime::parts::ModifierSlot),
        _ => quote!(#runtime::parts::ConstraintSlot),
    }
}

pub fn definitions(items: &Items<'_>) -> TokenStream {
    let visibility = &items.rig.visibility;
    let definition = |list: &ListItems<'_>| {
        let kind = list.kind.plural().to_lowercase();
        let name = &list.name;
        let summary = format!(" The {kind} of `{}`.", plain_name(list.owner));
        let fields = list.stages.iter().map(|(listed, stage)| {
            let docs = docs(
                &listed.attributes.docs,
                &format!("Its `{}`.", source_text(&listed.stage.path)),
            );
            let (field, wrapper, alias) =
                (&listed.name, wrapper(stage, items.runtime()), &stage.alias);
            quote!(#docs pub #field: #wrapper<#alias>)
        });
        quote! {
            #[doc = #summary]
            #[derive(::core::clone::Clone, ::core::fmt::Debug)]
            #visibility struct #name {
                #(#fields,)*
            }
        }
    };
    items.lists().map(definition).collect()
}

pub fn implementations(items: &Items<'_>) -> TokenStream {
    let runtime = items.runtime();
    let implementation = |list: &ListItems<'_>| {
        let kind = word(&list.kind.plural());
        let (name, stages) = (&list.name, list.stages.iter());
        let fields = stages.map(|(listed, _)| generated(&listed.name));
        quote!(#runtime::__private::impl_list! { #kind for #name { #(#fields),* } })
    };
    items.lists().map(implementation).collect()
}
