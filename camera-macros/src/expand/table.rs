//! The table that the runtime's `impl_rig!` implements a rig from. That macro states its syntax.

use super::items::Items;
use super::{cameras, generated, lists, managers, number, plan};
use crate::ast::ManagerKind;
use proc_macro2::TokenStream;
use quote::quote;

pub fn call(items: &Items<'_>) -> TokenStream {
    let Items {
        rig,
        camera_enum,
        cameras_struct,
        targets_struct,
        ..
    } = items;
    let (runtime, name, plan) = (items.runtime(), &rig.name, plan::rig_fields(items));
    let modifiers_type = lists::type_of(&items.modifiers, items);
    let modifiers = lists::value_of(&items.modifiers, items);
    let targets = rig.targets.iter().map(|target| {
        let name = generated(&target.name);
        let len = target.members.map(number).map(|len| quote!([#len]));
        match target.optional {
            true => quote!(#name: optional #len),
            false => quote!(#name: required #len),
        }
    });
    let rows = (0..items.cameras.len()).map(|declared| row(declared, items));
    let extras = extras(items);
    quote! {
        #runtime::__private::impl_rig! {
            rig: #name,
            types: {
                cameras: #cameras_struct,
                modifiers: #modifiers_type,
                camera: #camera_enum,
                targets: #targets_struct
            },
            targets: { #(#targets),* },
            modifiers: #modifiers,
            #extras
            plan: { #plan },
            #(#rows,)*
        }
    }
}

/// The entries for `up`, for the size of the director, and for managers.
fn extras(items: &Items<'_>) -> TokenStream {
    let cameras = items.rig.cameras.iter();
    let is_managed = cameras
        .clone()
        .map(|camera| &camera.written)
        .any(|written| written.manager.is_some() || written.pool.is_some());
    let up = (!items.rig.up.is_missing()).then(|| quote!(up: Self::__UP,));
    let [sequences, mixes] =
        [ManagerKind::Sequence, ManagerKind::Mix].map(|kind| managers::count(kind, items));
    let rows = items.rig.blends.iter().map(|line| line.pairs.len()).sum();
    let members = items.rig.targets.iter().filter_map(|it| it.members).sum();
    let lengths = [
        is_managed.into(),
        sequences,
        mixes,
        rows,
        up.is_some().into(),
        members,
    ];
    let (count, targets) = (cameras.len(), items.rig.targets.len().max(1));
    let size = if lengths == [0; 6] && count <= 32 && cameras.clone().all(|it| !it.written.is_zone)
    {
        let [count, targets] = [count, targets].map(number);
        quote!(plain: [#count, #targets],)
    } else {
        let [managed, sequences, mixes, rows, turns, members] = lengths.map(number);
        quote!(size: __Size { managed: #managed, sequences: #sequences, mixes: #mixes, rows: #rows, up: #turns, members: #members },)
    };
    let managers: Vec<_> = cameras
        .filter(|camera| camera.written.manager.is_some())
        .map(|camera| [&camera.written.name, &camera.field].map(generated))
        .map(|[name, field]| quote!(#name in #field))
        .collect();
    let managers = (!managers.is_empty()).then(|| quote!(managers: { #(#managers),* },));
    quote!(#up #size #managers)
}

fn row(declared: usize, items: &Items<'_>) -> TokenStream {
    let camera = &items.cameras[declared];
    let last = (declared + 1 == items.cameras.len()).then(|| quote!(last));
    let (written, field) = (&camera.model.written, &camera.model.field);
    let kind = if written.is_zone {
        quote!(zone)
    } else {
        quote!(camera)
    };
    let variant = generated(&written.name);
    let len = written.pool.map(|(len, _)| number(len));
    let pool = len.map(|len| quote!([#len]));
    let value = cameras::field_value(camera, items);
    let plan = plan::camera_fields(camera, declared == items.rig.default, items);
    quote!(#kind #variant #pool #last { #field: #value; #plan })
}
