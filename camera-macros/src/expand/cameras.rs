//! The struct behind `rig.cameras`, and the first value of each field.

use super::items::{CameraItems, Items};
use super::{docs, lists, managers, number};
use crate::tokens::plain_name;
use crate::value::Value;
use proc_macro2::TokenStream;
use quote::quote;

pub fn definition(items: &Items<'_>) -> TokenStream {
    let (visibility, name) = (&items.rig.visibility, &items.cameras_struct);
    let summary = format!(
        " The cameras and zones of `{}`.",
        plain_name(&items.rig.name)
    );
    let fields = items.cameras.iter().map(|camera| {
        let written = &camera.model.written;
        let field = &camera.model.field;
        let ty = type_of(camera, items);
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

/// The type of one camera, zone, slot or manager.
pub fn type_of(camera: &CameraItems<'_>, items: &Items<'_>) -> TokenStream {
    let (runtime, written) = (items.runtime(), &camera.model.written);
    let stages = stage_types(camera, items);
    let mut ty = match &written.manager {
        Some(manager) => managers::type_of(manager, camera, items),
        None => quote!(#runtime::parts::Camera<#stages>),
    };
    if let Some(volume) = volume_type(camera) {
        ty = quote!(#runtime::parts::Zone<#volume, #ty>);
    }
    match written.pool.is_some() {
        true => quote!(#runtime::parts::Slot<#ty>),
        false => ty,
    }
}

/// The type of a zone's volume.
pub fn volume_type(camera: &CameraItems<'_>) -> Option<TokenStream> {
    let aliases = camera.volumes.iter().map(|volume| &volume.alias);
    union(aliases.map(|alias| quote!(#alias)))
}

fn stage_types(camera: &CameraItems<'_>, items: &Items<'_>) -> TokenStream {
    let [body, aim] = [&camera.body, &camera.aim].map(|stage| {
        let alias = stage.as_ref().map(|stage| &stage.alias);
        alias.map_or(quote!(()), |alias| quote!(#alias))
    });
    let [constraints, modifiers] =
        [&camera.constraints, &camera.modifiers].map(|list| lists::type_of(list, items));
    let mut stages = vec![body, constraints, aim, modifiers];
    // A part that is left out is `()` by default.
    while stages.pop_if(|last| last.to_string() == "()").is_some() {}
    quote!(#(#stages),*)
}

/// The value of one camera, zone, slot or manager.
pub fn value_of(camera: &CameraItems<'_>, items: &Items<'_>) -> TokenStream {
    let (runtime, written) = (items.runtime(), &camera.model.written);
    let own = |constant| quote!(Self::#constant);
    let mut value = match written.manager {
        Some(_) => own(&camera.manager),
        None => stage_values(camera, items),
    };
    if let Some(volume) = union(camera.volumes.iter().map(|volume| own(&volume.constant))) {
        let fade = written.fade.as_ref();
        let fade = fade.map_or_else(|| plain_fade(camera, items), |_| own(&camera.fade));
        value = quote!(#runtime::parts::Zone::__new(#volume, #fade, #value));
    }
    match written.pool.is_some() {
        true => quote!(#runtime::parts::Slot::__new(#value)),
        false => value,
    }
}

/// The fade of a zone that has no `fade`.
pub fn plain_fade(camera: &CameraItems<'_>, items: &Items<'_>) -> TokenStream {
    let (runtime, axes) = (items.runtime(), &items.scope.axes);
    match camera.model.written.manager {
        Some(_) => with_default_margin(quote!(#runtime::Fade::TIMED), items),
        None => quote!(#runtime::Fade::defaults(#axes)),
    }
}

/// The fade that a zone's `fade` stands for.
pub fn written_fade(fade: &Value, items: &Items<'_>) -> TokenStream {
    let (names, value) = (fade.chain_names(), items.scope.value(fade));
    let starts_plain = |pair: &[String]| pair == ["Fade", "TIMED"] || pair == ["Fade", "depth"];
    match names.windows(2).any(starts_plain) && !names.iter().any(|name| name == "margin") {
        true => with_default_margin(value, items),
        false => value,
    }
}

/// `Fade::TIMED` and `Fade::depth` know no rig, so their margin is in metres until this scales it.
fn with_default_margin(fade: TokenStream, items: &Items<'_>) -> TokenStream {
    let (runtime, axes) = (items.runtime(), &items.scope.axes);
    match items.rig.settings.iter().any(|it| it.is("subject_height")) {
        true => quote!(#fade.margin(#runtime::Fade::defaults(#axes).margin)),
        false => fade,
    }
}

fn stage_values(camera: &CameraItems<'_>, items: &Items<'_>) -> TokenStream {
    let (runtime, own) = (items.runtime(), |constant| quote!(Self::#constant));
    let [body, aim] = [&camera.body, &camera.aim].map(|stage| {
        stage
            .as_ref()
            .map_or(quote!(()), |stage| own(&stage.constant))
    });
    let [constraints, modifiers] =
        [&camera.constraints, &camera.modifiers].map(|list| lists::value_of(list, items));
    let lens = camera.model.written.lens.as_ref();
    let lens = lens.map_or(quote!(#runtime::Lens::DEFAULT), |_| own(&camera.lens));
    quote!(#runtime::parts::Camera::__new(#body, #constraints, #aim, #modifiers, #lens))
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
