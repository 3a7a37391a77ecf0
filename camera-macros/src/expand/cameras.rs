//! The struct behind `rig.cameras`, and the first value of each field.

use super::items::{CameraItems, Items};
use super::{docs, lists, number};
use crate::tokens::plain_name;
use proc_macro2::TokenStream;
use quote::quote;

pub fn definition(items: &Items<'_>) -> TokenStream {
    let (visibility, name) = (&items.rig.visibility, &items.cameras_struct);
    let summary = format!(
        " The cameras and zones of `{}`.",
        plain_name(&items.rig.name)
    );
    let fields = items.cameras.iter().map(|camera| {
        let (written, field, ty) = (
            &camera.model.written,
            &camera.model.field,
            type_of(camera, items),
        );
        let docs = docs(
            &written.attributes.docs,
            &format!("The {} `{}`.", written.keyword(), plain_name(&written.name)),
        );
        match written.pool.map(|(len, _)| number(len)) {
            Some(len) => quote!(#docs pub #field: [#ty; #len]),
            None => quote!(#docs pub #field: #ty),
        }
    });
    quote! {
        #[doc = #summary]
        #[derive(::core::clone::Clone, ::core::fmt::Debug)]
        #visibility struct #name {
            #(#fields,)*
        }
    }
}

/// The type of one camera, zone or slot.
pub fn type_of(camera: &CameraItems<'_>, items: &Items<'_>) -> TokenStream {
    let (runtime, body) = (items.runtime(), &camera.body.alias);
    let aim = camera
        .aim
        .as_ref()
        .map(|aim| &aim.alias)
        .map_or(quote!(()), |aim| quote!(#aim));
    let (constraints, modifiers) = (
        lists::type_of(&camera.constraints, items),
        lists::type_of(&camera.modifiers, items),
    );
    let mut stages = vec![quote!(#body), constraints, aim, modifiers];
    // A part that is left out is `()` by default.
    while stages.pop_if(|last| last.to_string() == "()").is_some() {}
    let stages = quote!(#(#stages),*);
    match union(
        camera
            .volumes
            .iter()
            .map(|volume| &volume.alias)
            .map(|alias| quote!(#alias)),
    ) {
        Some(volume) => quote!(#runtime::parts::Zone<#volume, #stages>),
        None => quote!(#runtime::parts::Camera<#stages>),
    }
}

/// The value of one camera, zone or slot.
pub fn value_of(camera: &CameraItems<'_>, items: &Items<'_>) -> TokenStream {
    let (runtime, written) = (items.runtime(), &camera.model.written);
    let own = |constant| quote!(Self::#constant);
    let aim = camera
        .aim
        .as_ref()
        .map_or(quote!(()), |aim| own(&aim.constant));
    let (constraints, modifiers) = (
        lists::value_of(&camera.constraints, items),
        lists::value_of(&camera.modifiers, items),
    );
    let lens = written
        .lens
        .as_ref()
        .map_or(quote!(#runtime::Lens::DEFAULT), |_| own(&camera.lens));
    let body = own(&camera.body.constant);
    let stages =
        quote!(#runtime::parts::Camera::__new(#body, #constraints, #aim, #modifiers, #lens));
    let Some(volume) = union(camera.volumes.iter().map(|volume| own(&volume.constant))) else {
        return stages;
    };
    let fade = written
        .fade
        .as_ref()
        .map_or(quote!(#runtime::Fade::defaults(Self::AXES)), |_| {
            own(&camera.fade)
        });
    quote!(#runtime::parts::Zone::__new(#volume, #fade, #stages))
}

/// One volume as it is, and several as a tuple.
fn union(mut volumes: impl ExactSizeIterator<Item = TokenStream>) -> Option<TokenStream> {
    match volumes.len() {
        0 | 1 => volumes.next(),
        _ => Some(quote!((#(#volumes),*))),
    }
}

/// The first value of a field: one camera or zone, or a whole pool.
pub fn field_value(camera: &CameraItems<'_>, items: &Items<'_>) -> TokenStream {
    let slot = &camera.slot;
    match camera.model.written.pool.map(|(len, _)| number(len)) {
        Some(len) => quote!([Self::#slot; #len]),
        None => value_of(camera, items),
    }
}
