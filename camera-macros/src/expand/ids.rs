//! The enum of cameras and zones.

use super::docs;
use super::items::Items;
use crate::tokens::plain_name;
use proc_macro2::TokenStream;
use quote::quote;

pub fn definition(items: &Items<'_>) -> TokenStream {
    let (name, rig) = (&items.camera_enum, items.rig);
    let visibility = &rig.visibility;
    let summary = format!(" A camera or a zone of `{}`.", plain_name(&rig.name));
    let variants = rig.cameras.iter().map(|camera| {
        let (written, variant) = (&camera.written, &camera.written.name);
        let slot = written.pool.map(|_| quote!((usize)));
        let what = if slot.is_some() {
            "A slot of the pool".to_owned()
        } else {
            format!("The {}", written.keyword())
        };
        let docs = docs(
            &written.attributes.docs,
            &format!("{what} with the id `{}`.", camera.id),
        );
        quote!(#docs #variant #slot)
    });
    quote! {
        #[doc = #summary]
        #[derive(
            ::core::clone::Clone, ::core::marker::Copy, ::core::fmt::Debug, ::core::hash::Hash,
            ::core::cmp::PartialEq, ::core::cmp::Eq, ::core::cmp::PartialOrd, ::core::cmp::Ord,
        )]
        #visibility enum #name {
            #(#variants,)*
        }
    }
}
