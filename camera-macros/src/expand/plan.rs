//! The rig's structure as const data, for the director and for `LAYOUT`.

use super::items::{CameraItems, Items, ListItems};
use super::{number, option};
use crate::tokens::plain_name;
use proc_macro2::{Literal, TokenStream};
use quote::quote;

pub fn value(items: &Items<'_>) -> TokenStream {
    let (runtime, rig) = (items.runtime(), items.rig);
    let (name, default) = (plain_name(&rig.name), number(rig.default));
    let targets = rig.targets.iter().map(|target| {
        let (name, optional) = (plain_name(&target.name), target.optional);
        quote!(#runtime::__private::TargetPlan { name: #name, optional: #optional })
    });
    let cameras = items
        .cameras
        .iter()
        .enumerate()
        .map(|(index, own)| camera(own, index == rig.default, items));
    let blends = rig
        .blends
        .iter()
        .zip(&items.blends)
        .flat_map(|(line, constant)| {
            line.pairs.iter().map(move |pair| {
            let [from, to] = pair.map(|end| option(end.map(number)));
            quote!(#runtime::__private::BlendRule { from: #from, to: #to, blend: Self::#constant })
        })
        });
    let modifiers = modifiers(&items.modifiers, items);
    quote! {
        #runtime::__private::Plan {
            name: #name,
            axes: Self::AXES,
            targets: &[#(#targets),*],
            cameras: &[#(#cameras),*],
            default: #default,
            blends: &[#(#blends),*],
            modifiers: #modifiers,
        }
    }
}

/// Only what differs from a plain camera with its body is written.
fn camera(camera: &CameraItems<'_>, is_default: bool, items: &Items<'_>) -> TokenStream {
    let (runtime, model, written) = (items.runtime(), camera.model, &camera.model.written);
    let (name, id) = (plain_name(&written.name), &model.id);
    let mut fields = vec![quote!(name: #name), quote!(id: #id)];
    let numbers = [
        (quote!(first), model.slot),
        (quote!(follow), model.follow),
        (quote!(look_at), model.look_at),
    ];
    for (field, value) in numbers.into_iter().filter(|(_, value)| *value > 0) {
        let value = number(value);
        fields.push(quote!(#field: #value));
    }
    if let Some(priority) = written.priority.get() {
        let priority = option(Some(Literal::i32_unsuffixed(priority.value)));
        fields.push(quote!(priority: #priority));
    }
    if !written.says_active() && (is_default || (written.is_zone && written.pool.is_none())) {
        fields.push(quote!(active: true));
    }
    for (flag, value) in &written.flags {
        let value = items.scope.value(value);
        fields.push(quote!(#flag: #value));
    }
    if written.is_zone {
        let volumes = camera
            .volumes
            .iter()
            .map(|volume| volume.probe("NAME", runtime));
        fields.push(quote!(volumes: &[#(#volumes),*]));
    }
    if let Some((len, _)) = written.pool {
        let (bytes, len) = (number(format!("{id}.{}", len - 1).len() * len), number(len));
        let ids = quote!(&#runtime::__private::slot_ids::<#bytes>(#id, #len));
        let pool = option(Some(
            quote!(#runtime::__private::PoolPlan { len: #len, ids: #ids }),
        ));
        fields.push(quote!(pool: #pool));
    }
    if let Some(view) = &written.view {
        let view = items.scope.value(view);
        fields.push(quote!(view: #view));
    }
    if !written.constraints.stages.is_empty() {
        let constraints = camera.constraints.stages.iter().map(|(listed, stage)| {
            let (name, stage) = (plain_name(&listed.name), stage.probe("NAME", runtime));
            quote!((#name, #stage))
        });
        fields.push(quote!(constraints: &[#(#constraints),*]));
    }
    if let Some(aim) = &camera.aim {
        let aim = option(Some(aim.probe("NAME", runtime)));
        fields.push(quote!(aim: #aim));
    }
    if !written.modifiers.stages.is_empty() {
        let modifiers = modifiers(&camera.modifiers, items);
        fields.push(quote!(modifiers: #modifiers));
    }
    let plain = camera.body.probe("CAMERA", runtime);
    quote!(#runtime::__private::CameraPlan { #(#fields,)* ..#plain })
}

fn modifiers(list: &ListItems<'_>, items: &Items<'_>) -> TokenStream {
    let runtime = items.runtime();
    let modifiers = list.stages.iter().map(|(listed, stage)| {
        let (name, plain) = (plain_name(&listed.name), stage.probe("MODIFIER", runtime));
        let says_views = listed
            .switches
            .iter()
            .any(|(switch, _)| plain_name(switch) == "views");
        let slot = items.borrow(&stage.constant);
        let views = says_views.then(|| quote!(views: #slot.views,));
        quote!(#runtime::__private::ModifierPlan { name: #name, #views ..#plain })
    });
    quote!(&[#(#modifiers),*])
}
