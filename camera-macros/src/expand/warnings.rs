//! The checks that a rig can `#[allow]`. A warning uses a constant that is deprecated if its condition
//! holds, and a mistake panics in a const.

use super::items::{CameraItems, Items, ListItems, StageItems};
use super::{number, option};
use crate::ast::{Attributes, BlendValue, ManagerKind};
use crate::tokens::{Extent, generated_at};
use crate::value::ValueKind;
use proc_macro2::{Ident, Span, TokenStream};
use quote::{quote, quote_spanned};
use std::cmp::Reverse;

pub fn all(items: &Items<'_>) -> TokenStream {
    let mut warnings = Warnings {
        items,
        uses: Vec::new(),
        mistakes: TokenStream::new(),
    };
    let zones = warnings.shapes();
    for (index, camera) in items.cameras.iter().enumerate() {
        warnings.burial(camera);
        warnings.takes(camera);
        warnings.depth(camera);
        warnings.modifiers(&camera.modifiers, Some(index));
    }
    warnings.modifiers(&items.modifiers, None);
    warnings.blends();
    warnings.pixels();
    let (uses, mistakes) = (&warnings.uses, &warnings.mistakes);
    // No warning can fail, so all share one const, which compiles faster than many.
    let uses = (!uses.is_empty()).then(|| quote!(const _: &[()] = &[#(#uses),*];));
    quote!(#zones #uses #mistakes)
}

struct Warnings<'a> {
    items: &'a Items<'a>,
    uses: Vec<TokenStream>,
    mistakes: TokenStream,
}

impl Warnings<'_> {
    fn is_allowed(&self, name: &str, owners: &[&Attributes]) -> bool {
        let mut owners = owners.iter().copied().chain([&self.items.rig.attributes]);
        owners.any(|owner| owner.allowed.contains(name))
    }

    /// Warns at `at` if the condition holds, unless the rig or one of `owners` allows it.
    fn add(&mut self, name: &str, at: Span, owners: &[&Attributes], condition: &TokenStream) {
        if !self.is_allowed(name, owners) {
            let (runtime, name) = (self.items.runtime().at(at), Ident::new(name, at));
            let warning = quote_spanned!(generated_at(at)=> #runtime::__private::Warning::<{ #condition }>::#name);
            self.uses.push(warning);
        }
    }

    /// The same, with an error.
    fn refuse(&mut self, name: &str, at: Span, owners: &[&Attributes], condition: &TokenStream) {
        if !self.is_allowed(name, owners) {
            let name = Ident::new(name, generated_at(at));
            let mistake = quote_spanned!(generated_at(at)=> __private::Mistake::#name);
            let call = self.items.runtime().call(at.into(), &mistake, condition);
            self.mistakes.extend(quote!(const _: () = #call;));
        }
    }

    fn depth(&mut self, camera: &CameraItems<'_>) {
        let (rig, written) = (self.items.rig, &camera.model.written);

        // A level gives its slots their lenses.
        if let Some(body) = &camera.body
            && !written.is_orthographic()
            && rig.axes.get().is_some()
            && written.pool.is_none()
        {
            let (axes, facts) = (
                &self.items.scope.axes,
                facts(body, &self.items.borrow(&body.constant), self.items),
            );
            self.refuse(
                "missing_ortho",
                written.name.span(),
                &[&written.attributes],
                &quote!(#axes.is_2d() && #facts.is_flat),
            );
        }
    }

    /// Only an orthographic view has a grid of pixels.
    fn pixels(&mut self) {
        let items = self.items;
        let mut shown = Vec::new();
        for camera in items
            .cameras
            .iter()
            .filter(|it| it.model.written.is_orthographic())
        {
            let (list, owner) = (&camera.modifiers, &camera.model.written.attributes);
            self.rolled_pixels(list, owner, &[list]);
            shown.push(list);
        }
        if !shown.is_empty() {
            self.rolled_pixels(&items.modifiers, &items.rig.attributes, &shown);
        }
    }

    /// Warns at each modifier of `list` that snaps, if one of these cameras' lists or of the rig's rolls.
    fn rolled_pixels(
        &mut self,
        list: &ListItems<'_>,
        owner: &Attributes,
        cameras: &[&ListItems<'_>],
    ) {
        let items = self.items;
        let listed_facts = |stage: &StageItems<'_>| {
            let wrapper = items.borrow(&stage.constant);
            facts(stage, &quote!(&#wrapper.__stage), items)
        };
        let lists = cameras.iter().copied().chain([&items.modifiers]);
        let all = Vec::from_iter(
            lists
                .flat_map(|it| &it.stages)
                .map(|it| listed_facts(&it.1)),
        );
        for (listed, stage) in list.stages.iter().filter(|_| all.len() > 1) {
            let (at, own) = (
                listed.stage.type_name().unwrap_or(&listed.name).span(),
                listed_facts(stage),
            );
            self.add(
                "rolled_pixels",
                at,
                &[&listed.attributes, owner],
                &quote!(#own.snaps && (#(#all.rolls)||*)),
            );
        }
    }

    /// Adds the warnings about the zones' shapes, and gives the constant `ZONES` that they read.
    fn shapes(&mut self) -> Option<TokenStream> {
        let items = self.items;
        let rank = |zone: &CameraItems<'_>| {
            let priority = zone.model.written.priority.get();
            Reverse(priority.map(|priority| priority.value))
        };
        let is_single_zone = |(_, zone): &(usize, &CameraItems<'_>)| {
            zone.model.written.is_zone
                && zone.model.written.pool.is_none()
                && zone.model.claims(false)
        };
        let mut zones: Vec<_> = items
            .cameras
            .iter()
            .enumerate()
            .filter(is_single_zone)
            .collect();
        if zones.is_empty() {
            return None;
        }
        zones.sort_by_key(|(_, zone)| rank(zone));
        let runtime = items.runtime();
        let outlines = zones.iter().map(|&(index, _)| outline(index, items));
        for (index, (_, zone)) in zones.iter().enumerate() {
            let (written, index) = (&zone.model.written, number(index));
            let (at, owners) = (written.name.span(), [&written.attributes]);
            self.add(
                "shallow_zone",
                at,
                &owners,
                &quote!(ZONES[#index].is_shallow()),
            );
            let higher = zones.partition_point(|(_, other)| rank(other) < rank(zone));
            if higher > 0 {
                let higher = number(higher);
                self.add(
                    "hidden_zone",
                    at,
                    &owners,
                    &quote!(ZONES[#index].is_hidden(ZONES, #higher)),
                );
            }
        }
        Some(quote!(const ZONES: &[#runtime::__private::ZoneShapes<'static>] = &[#(#outlines),*];))
    }

    fn burial(&mut self, zone: &CameraItems<'_>) {
        let (rig, written) = (self.items.rig, &zone.model.written);
        if let Some(own) = written.priority.get().filter(|_| written.is_zone)
            && let Some(default) = rig.cameras[rig.default].written.priority.get()
            && own.value < default.value
        {
            let (plan, default) = (self.items.plan(), number(rig.default));
            let condition = quote!(#plan.cameras[#default].active);
            self.add(
                "buried_zone",
                written.name.span(),
                &[&written.attributes],
                &condition,
            );
        }
    }

    fn takes(&mut self, sequence: &CameraItems<'_>) {
        let rig = &self.items.rig.name;
        for (take, [time, via]) in sequence.takes() {
            if let (Some(written), Some(BlendValue::Value(_))) = (&take.time, &take.via) {
                let owners = [&take.attributes, &sequence.model.written.attributes];
                let condition = quote!(#rig::#time.as_secs() < #rig::#via.time.as_secs());
                self.refuse("short_take", written.extent.first, &owners, &condition);
            }
        }
    }

    fn modifiers(&mut self, list: &ListItems<'_>, camera: Option<usize>) {
        let (rig, plan) = (self.items.rig, self.items.plan());
        let owner = camera.map_or(&rig.attributes, |camera| {
            &rig.cameras[camera].written.attributes
        });
        let camera = option(camera.map(number));
        for (index, (listed, _)) in list.stages.iter().enumerate() {
            let (index, owners) = (number(index), [&listed.attributes, owner]);
            let at = listed.stage.type_name().unwrap_or(&listed.name).span();
            self.add(
                "muted_effect",
                at,
                &owners,
                &quote!(#plan.mutes(#camera, #index)),
            );
            self.refuse(
                "dead_modifier",
                at,
                &owners,
                &quote!(#plan.is_dead(#camera, #index)),
            );
        }
    }

    fn blends(&mut self) {
        let (plan, mut rows) = (self.items.plan(), 0);
        for line in &self.items.rig.blends {
            let (first, last) = (number(rows), number(rows + line.pairs.len() - 1));
            rows += line.pairs.len();
            if let Some(at) = inherit_at(&line.value) {
                let condition = quote!(#plan.inherits_in_vain(#first, #last));
                self.refuse("useless_inherit", at.first, &[&line.attributes], &condition);
            }
        }
    }
}

/// What the fields of a stage that have a `role` say. `value` is a reference to it.
fn facts(stage: &StageItems<'_>, value: &TokenStream, items: &Items<'_>) -> TokenStream {
    let params = stage.probe("PARAMS", items.runtime());
    quote!(#params.of(#value).__findings().facts)
}

/// The tokens of a blend that may set `inherit`, if any.
fn inherit_at(blend: &BlendValue) -> Option<Extent> {
    let BlendValue::Value(value) = blend else {
        return None;
    };
    match &value.kind {
        ValueKind::Number(..) => None,
        ValueKind::Struct(blend) => {
            let field = blend.fields.iter().find(|field| field.is("inherit"));
            field
                .map(|field| (&field.name).into())
                .or(blend.base.as_ref().map(|base| base.extent))
        }
        _ => Some(value.extent),
    }
}

fn outline(index: usize, items: &Items<'_>) -> TokenStream {
    let (runtime, rig, zone) = (items.runtime(), &items.rig.name, &items.cameras[index]);
    let shapes = zone.volumes.iter().map(|volume| {
        let (geometry, value) = (volume.geometry(), items.borrow(&volume.constant));
        quote!(#geometry.shape(#value, #rig::AXES))
    });
    let (model, fade) = (zone.model, &zone.fade);
    let fade = match model.written.fade {
        Some(_) => quote!(#rig::#fade),
        None => super::cameras::plain_fade(zone, items),
    };
    let mut targets = items.rig.targets.iter().enumerate();
    let may_lack = targets.any(|(index, it)| it.optional && model.targets() >> index & 1 == 1);
    // A sequence switches itself off at its end.
    let always_claims = if may_lack || model.written.is_a(ManagerKind::Sequence) {
        quote!(false)
    } else if model.written.says_active() {
        let (plan, index) = (items.plan(), number(index));
        quote!(#plan.cameras[#index].active)
    } else {
        quote!(true)
    };
    quote!(#runtime::__private::ZoneShapes::new(&[#(#shapes),*], #fade, #always_claims))
}
