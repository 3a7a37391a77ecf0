//! The enum of cameras and zones.

use super::items::Items;
use super::{docs, number};
use crate::tokens::plain_name;
use proc_macro2::TokenStream;
use quote::quote;

pub fn definition(items: &Items<'_>) -> TokenStream {
    let (runtime, name, rig, plan) = (items.runtime(), &items.camera_enum, items.rig, items.plan());
    let (visibility, summary) = (
        &rig.visibility,
        format!(" A camera or a zone of `{}`.", plain_name(&rig.name)),
    );
    let variants = rig.cameras.iter().map(|camera| {
        let (written, variant) = (&camera.written, &camera.written.name);
        let index = written.pool.map(|_| quote!((usize)));
        let what = if index.is_some() {
            "A slot of the pool".to_owned()
        } else {
            format!("The {}", written.keyword())
        };
        let docs = docs(
            &written.attributes.docs,
            &format!("{what} with the id `{}`.", camera.id),
        );
        quote!(#docs #variant #index)
    });
    let places = rig.cameras.iter().enumerate().map(|(declared, camera)| {
        let (declared, variant) = (number(declared), &camera.written.name);
        match camera.written.pool {
            Some(_) => quote!(Self::#variant(index) => (#declared, index),),
            None => quote!(Self::#variant => (#declared, 0),),
        }
    });
    let (len, all) = (number(rig.slots()), all(items));
    quote! {
        #[doc = #summary]
        #[derive(
            ::core::clone::Clone, ::core::marker::Copy, ::core::fmt::Debug, ::core::hash::Hash,
            ::core::cmp::PartialEq, ::core::cmp::Eq, ::core::cmp::PartialOrd, ::core::cmp::Ord,
        )]
        #visibility enum #name {
            #(#variants,)*
        }

        impl #name {
            /// Every camera, zone and slot of a pool, in the order declared.
            pub const ALL: [Self; #len] = #all;

            /// The string that names it in saves and scripts. `parse` takes it back.
            #[must_use]
            pub const fn id(self) -> &'static str {
                #plan.id(self.__variant())
            }

            /// Its priority. That of a default camera without one is `i32::MIN`.
            #[must_use]
            pub const fn priority(self) -> i32 {
                #plan.priority(self.__variant())
            }

            const fn __variant(self) -> #runtime::__private::Variant {
                match self { #(#places)* }
            }
        }

        impl ::core::fmt::Display for #name {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                #plan.write_id(self.__variant(), f)
            }
        }

        impl ::core::str::FromStr for #name {
            type Err = #runtime::UnknownCamera;

            fn from_str(id: &str) -> ::core::result::Result<Self, #runtime::UnknownCamera> {
                #plan.parse_id(id).map(|slot| Self::ALL[slot])
            }
        }
    }
}

/// The method of `Rig` that finds a value's declaration.
pub fn place_method() -> TokenStream {
    quote! {
        #[inline]
        fn __variant(camera: Self::__Camera) -> (usize, usize) {
            camera.__variant()
        }
    }
}

fn all(items: &Items<'_>) -> TokenStream {
    let (cameras, len) = (&items.rig.cameras, number(items.rig.slots()));
    if cameras.iter().all(|camera| camera.written.pool.is_none()) {
        let variants = cameras.iter().map(|camera| &camera.written.name);
        return quote!([#(Self::#variants),*]);
    }
    let values: Vec<_> = cameras
        .iter()
        .map(|camera| {
            let (variant, first) = (&camera.written.name, number(camera.slot));
            let slots = (
                number(camera.slot + camera.written.slots() - 1),
                camera.written.pool,
            );
            match slots {
                (last, Some(_)) => quote!(#first..=#last => Self::#variant(slot - #first),),
                (_, None) => quote!(#first => Self::#variant,),
            }
        })
        .collect();
    let any = &cameras[0].written;
    let (variant, index) = (&any.name, any.pool.map(|_| quote!((0))));
    quote!({
        let (mut all, mut slot) = ([Self::#variant #index; #len], 0);
        while slot < #len {
            all[slot] = match slot {
                #(#values)*
                _ => break,
            };
            slot += 1;
        }
        all
    })
}
