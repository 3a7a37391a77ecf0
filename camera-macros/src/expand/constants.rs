//! The user's types and values, each under a private name.

use super::items::{CameraItems, Items, Kind, StageItems, setting_constant};
use super::{cameras, lists, managers, unknown_type};
use crate::ast::{BlendValue, Given, Listed};
use crate::tokens::{generated_at, stream};
use crate::value::{Scope, ValueKind};
use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};

pub fn aliases(items: &Items<'_>) -> TokenStream {
    let alias = |stage: &StageItems<'_>, zone: Option<&TokenStream>| {
        let ty = stage.written.map_or_else(
            || unknown_type(&items.unknown),
            |written| items.scope.type_in_zone(written, zone),
        );
        let alias = &stage.alias;
        quote!(type #alias = #ty;)
    };
    let singles = items.cameras.iter().flat_map(CameraItems::single_stages);
    let listed = items.lists().flat_map(|list| {
        let owner = items
            .cameras
            .iter()
            .find(|it| std::ptr::eq(&it.constraints, list));
        let zone = owner.and_then(cameras::volume_type);
        list.stages
            .iter()
            .map(move |(_, stage)| alias(stage, zone.as_ref()))
    });
    singles
        .map(|stage| alias(stage, None))
        .chain(listed)
        .collect()
}

pub fn values(items: &Items<'_>) -> TokenStream {
    let (runtime, name, scope) = (items.runtime(), &items.rig.name, &items.scope);
    let listed = items.lists().flat_map(|list| &list.stages);
    let axes = match &items.rig.axes {
        Given::Not => quote!(#runtime::Axes::Y_UP_RH),
        Given::Badly => items.unknown.clone(),
        Given::As(axes) => scope.value(axes),
    };
    let up = match &items.rig.up {
        Given::Not => None,
        Given::Badly => Some(items.unknown.clone()),
        Given::As(up) => Some(scope.build(up, &stream(&up.path))),
    };
    let up = up.map(|up| quote!(const __UP: #runtime::up::Up = #up;));
    let settings = items.rig.settings.iter().map(|setting| {
        let (constant, value) = (setting_constant(&setting.name), scope.value(&setting.value));
        quote!(const #constant: f32 = #value;)
    });
    let cameras = items.cameras.iter().map(|own| camera(own, items));
    let listed = listed.map(|(listed, stage)| wrapped(listed, stage, items));
    let blends = items
        .rig
        .blends
        .iter()
        .zip(&items.blends)
        .map(|(line, constant)| {
            let value = blend(&line.value, scope);
            quote!(const #constant: #runtime::Blend = #value;)
        });
    quote! {
        impl #name {
            /// The coordinate system that the rig works in.
            pub const AXES: #runtime::Axes = #axes;
            #up
            #(#settings)*
            #(#cameras)*
            #(#listed)*
            #(#blends)*
        }
    }
}

fn stage_value(stage: &StageItems<'_>, items: &Items<'_>) -> TokenStream {
    let Some(written) = stage.written else {
        return items.unknown.clone();
    };
    // An error about the type belongs at the user's name for it.
    let mut alias = stage.alias.clone();
    alias.set_span(generated_at(written.path_extent().last));
    items.scope.build(written, &quote!(#alias))
}

fn camera(camera: &CameraItems<'_>, items: &Items<'_>) -> TokenStream {
    let (runtime, scope, written) = (items.runtime(), &items.scope, &camera.model.written);
    let stages = camera.single_stages().map(|stage| {
        let (constant, alias, value) = (&stage.constant, &stage.alias, stage_value(stage, items));
        quote!(const #constant: #alias = #value;)
    });
    let lens = written.lens.as_ref().map(|lens| {
        let kind = if lens.orthographic {
            quote!(orthographic)
        } else {
            quote!(perspective)
        };
        let (constant, size) = (&camera.lens, scope.value(&lens.size));
        quote!(const #constant: #runtime::Lens = #runtime::Lens::#kind(#size);)
    });
    let fade = written.fade.as_ref().map(|fade| {
        let (constant, fade) = (&camera.fade, cameras::written_fade(fade, items));
        quote!(const #constant: #runtime::Fade = #fade;)
    });
    let slot = written.pool.map(|_| {
        let constant = &camera.slot;
        let ty = cameras::type_of(camera, items);
        let value = cameras::value_of(camera, items);
        quote!(const #constant: #ty = #value;)
    });
    let manager = written
        .manager
        .as_ref()
        .map(|it| managers::constants(it, camera, items));
    quote!(#(#stages)* #lens #fade #slot #manager)
}

fn wrapped(listed: &Listed, stage: &StageItems<'_>, items: &Items<'_>) -> TokenStream {
    let (runtime, constant, alias) = (items.runtime(), &stage.constant, &stage.alias);
    let (wrapper, value) = (lists::wrapper(stage, runtime), stage_value(stage, items));
    let start = match stage.kind {
        Kind::Modifier => {
            let modifier = stage.probe("MODIFIER", runtime);
            quote!(#wrapper::__new(#value, #modifier.views))
        }
        _ => quote!(#wrapper::__new(#value)),
    };
    let value = items
        .scope
        .assign(start, None, &listed.switches, listed.name.span());
    quote!(const #constant: #wrapper<#alias> = #value;)
}

pub fn blend(value: &BlendValue, scope: &Scope) -> TokenStream {
    let runtime = &scope.runtime;
    let BlendValue::Value(value) = value else {
        return quote!(#runtime::Blend::CUT);
    };
    let (expanded, at) = (scope.value(value), value.extent.first);
    match value.kind {
        ValueKind::Struct(_) => expanded,
        ValueKind::Number(..) => quote!(#runtime::Blend::over(#expanded)),
        _ => {
            let wrap = quote_spanned!(generated_at(at)=> __private::BlendValue);
            let wrapped = runtime.call(value.extent, &wrap, &expanded);
            quote_spanned!(generated_at(at)=> #wrapped.blend())
        }
    }
}
