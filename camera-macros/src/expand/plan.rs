//! The rig's structure as const data, for the director and for `LAYOUT`.

use super::items::{CameraItems, Items, ListItems, setting_constant};
use super::{generated, managers, number, option};
use crate::tokens::plain_name;
use crate::value::Field;
use proc_macro2::{Literal, TokenStream};
use quote::quote;

/// The fields of the rig's `Plan` that `impl_rig!` cannot work out from the rest of the table.
pub fn rig_fields(items: &Items<'_>) -> TokenStream {
    let (runtime, rig) = (items.runtime(), items.rig);
    let declared = |index: usize| {
        let variant = generated(&rig.cameras[index].written.name);
        quote!(__Declared::#variant as usize)
    };
    let lines = rig.blends.iter().zip(&items.blends);
    let blends = lines.flat_map(|(line, constant)| {
        line.pairs.iter().map(move |pair| {
            let [from, to] = pair.map(|end| option(end.map(declared)));
            quote!(#runtime::__private::BlendRule { from: #from, to: #to, blend: Self::#constant })
        })
    });
    let (default, modifiers) = (declared(rig.default), modifiers(&items.modifiers, items));
    let settings = rig.settings.iter().map(|Field { name, .. }| {
        let constant = setting_constant(name);
        quote!(#name: Self::#constant,)
    });
    quote!(#(#settings)* default: #default, blends: &[#(#blends),*], modifiers: #modifiers)
}

/// The fields of a `CameraPlan` that differ from those of a plain camera with the same body.
pub fn camera_fields(camera: &CameraItems<'_>, is_default: bool, items: &Items<'_>) -> TokenStream {
    let (runtime, model, written) = (items.runtime(), camera.model, &camera.model.written);
    let id = &model.id;
    let mut fields = vec![quote!(id: #id)];
    let targets = [
        (quote!(follow), model.follow),
        (quote!(look_at), model.look_at),
    ];
    for (field, index) in targets.into_iter().filter(|(_, index)| *index > 0) {
        let target = generated(&items.rig.targets[index].name);
        fields.push(quote!(#field: __Target::#target as u8));
    }
    if let Some(priority) = written.priority.get() {
        let priority = option(Some(Literal::i32_unsuffixed(priority.value)));
        fields.push(quote!(priority: #priority));
    }
    if !model.claims(is_default) {
        fields.push(quote!(claims: false));
    }

    if let Some(manager) = &written.manager {
        let manager = option(Some(managers::plan(manager, camera, items)));
        fields.push(quote!(manager: #manager));
    }
    if !written.says_active() && (is_default || (written.is_zone && written.pool.is_none())) {
        fields.push(quote!(active: true));
    }
    for Field { name, value } in &written.flags {
        let value = items.scope.value(value);
        fields.push(quote!(#name: #value));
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
    if let Some(horizon) = &written.horizon {
        fields.push(quote!(horizon: #runtime::stage::Horizon::#horizon));
    }
    if let Some(view) = &written.view {
        let view = items.scope.value_or_variant(view);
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
    let plain = match &camera.body {
        Some(body) => body.probe("CAMERA", runtime),
        None => quote!(#runtime::__private::CameraPlan::PLAIN),
    };
    quote!(#(#fields,)* ..#plain)
}

fn modifiers(list: &ListItems<'_>, items: &Items<'_>) -> TokenStream {
    let runtime = items.runtime();
    let modifiers = list.stages.iter().map(|(listed, stage)| {
        let (name, plain) = (plain_name(&listed.name), stage.probe("MODIFIER", runtime));
        let says_views = listed.switches.iter().any(|switch| switch.is("views"));
        let wrapper = items.borrow(&stage.constant);
        let views = says_views.then(|| quote!(views: #wrapper.views,));
        quote!(#runtime::__private::ModifierPlan { name: #name, #views ..#plain })
    });
    quote!(&[#(#modifiers),*])
}
