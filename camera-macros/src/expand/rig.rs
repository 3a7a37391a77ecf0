//! The rig's own struct.

use super::items::Items;
use super::{cameras, docs, ids, lists, number, plan, targets};
use crate::tokens::{group, is_word, split_commas, stream, trees};
use proc_macro2::{Delimiter, TokenStream};
use quote::quote;

pub fn definition(items: &Items<'_>) -> TokenStream {
    let (runtime, rig, cameras_struct) = (items.runtime(), items.rig, &items.cameras_struct);
    let (name, visibility) = (&rig.name, &rig.visibility);
    let docs = docs(&rig.attributes.docs, "A camera rig.");
    let attributes = rig.attributes.others.iter().filter_map(without_own_derives);
    let (modifiers, new_modifiers) = (
        lists::type_of(&items.modifiers, items),
        lists::value_of(&items.modifiers, items),
    );
    let (new_cameras, size, camera) = (cameras::value(items), size(items), &items.camera_enum);
    quote! {
        #docs
        #[derive(::core::clone::Clone, ::core::fmt::Debug)]
        #(#[#attributes])*
        #visibility struct #name {
            /// The parameters of each camera and zone.
            pub cameras: #cameras_struct,
            /// The modifiers that run for every camera.
            pub modifiers: #modifiers,
            director: #runtime::__private::Director<#size, #camera>,
        }

        impl #name {
            /// The rig as it is declared.
            #[must_use]
            pub const fn new() -> Self {
                Self {
                    cameras: #new_cameras,
                    modifiers: #new_modifiers,
                    director: <Self as #runtime::__private::Generated>::__DIRECTOR,
                }
            }
        }

        impl ::core::default::Default for #name {
            fn default() -> Self {
                Self::new()
            }
        }
    }
}

pub fn implementation(items: &Items<'_>) -> TokenStream {
    let (runtime, name) = (items.runtime(), &items.rig.name);
    let Items {
        camera_enum,
        cameras_struct,
        targets_struct,
        ..
    } = items;
    let (modifiers, size, plan) = (
        lists::type_of(&items.modifiers, items),
        size(items),
        plan::value(items),
    );
    let (place, targets) = (ids::place_method(), targets::methods(items));
    let director = quote!(#runtime::__private::DirectorOf<Self>);
    quote! {
        impl #runtime::Rig for #name {
            type Camera = #camera_enum;
            type Targets = #targets_struct;
        }

        impl #runtime::__private::Generated for #name {
            type __Camera = #camera_enum;
            type __Targets = #targets_struct;
            type __Cameras = #cameras_struct;
            type __Modifiers = #modifiers;
            type __Size = #size;

            const __CAMERAS: &'static [#camera_enum] = &#camera_enum::ALL;
            const __PLAN: &'static #runtime::__private::Plan = &#plan;
            const __TABLE: &'static #runtime::__private::CameraTable<#size> = &#runtime::__private::CameraTable::new(Self::__PLAN);
            const __DIRECTOR: #director = #runtime::__private::Director::new(Self::__PLAN, &#camera_enum::ALL);

            #[inline]
            fn __parts(&self) -> (&#cameras_struct, &#modifiers, &#director) {
                (&self.cameras, &self.modifiers, &self.director)
            }

            #[inline]
            fn __parts_mut(&mut self) -> (&mut #cameras_struct, &mut #modifiers, &mut #director) {
                (&mut self.cameras, &mut self.modifiers, &mut self.director)
            }

            #place
            #targets
        }
    }
}

fn size(items: &Items<'_>) -> TokenStream {
    let (runtime, rig) = (items.runtime(), items.rig);
    let zones = rig.cameras.iter().filter(|camera| camera.written.is_zone);
    let zones = zones.map(|zone| zone.written.slots()).sum();
    let [cameras, zones, targets] = [rig.slots(), zones, rig.targets.len()].map(number);
    quote!(#runtime::__private::sizes!(cameras: #cameras, zones: #zones, targets: #targets))
}

/// Takes out of a `derive` what every rig has anyway.
fn without_own_derives(attribute: &TokenStream) -> Option<TokenStream> {
    let tokens = trees(attribute.clone());
    let Some(list) =
        group(tokens.get(1), Delimiter::Parenthesis).filter(|_| is_word(tokens.first(), "derive"))
    else {
        return Some(attribute.clone());
    };
    let list = trees(list.stream());
    let is_own = |path: &[_]| {
        ["Clone", "Debug", "Default"]
            .iter()
            .any(|own| is_word(path.last(), own))
    };
    let paths: Vec<_> = split_commas(&list)
        .into_iter()
        .filter(|path| !is_own(path))
        .map(stream)
        .collect();
    (!paths.is_empty()).then(|| quote!(derive(#(#paths),*)))
}

#[cfg(test)]
mod tests {
    use quote::quote;

    #[test]
    fn the_struct_gets_the_attributes_that_are_not_ours() {
        let output = crate::compile::rigs(quote! {
            [camera_rig] []
            #[derive(Default, bevy::Component, Debug)]
            #[allow(hidden_zone, dead_code)]
            #[snapshot]
            rig Game { camera Main { body: Follow } }
        });
        let expected = quote! {
            #[derive(::core::clone::Clone, ::core::fmt::Debug)]
            #[derive(bevy::Component)]
            #[allow(dead_code)]
            struct Game
        };
        let text = |tokens: proc_macro2::TokenStream| tokens.to_string().replace(' ', "");
        assert!(text(output).contains(&text(expected)));
    }
}
