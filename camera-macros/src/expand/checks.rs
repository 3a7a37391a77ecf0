//! The checks that need values or types. They are in free consts, so `cargo check` runs them, and one
//! that fails does not hide those of another stage or parameter.

use super::items::{CameraItems, Items, Kind, StageItems, word};
use crate::ast::{BlendValue, Manager, ManagerKind};
use crate::tokens::{Extent, call, generated_at, plain_name, stream};
use crate::value::{Field, StructValue, Value, ValueKind};
use proc_macro2::{Ident, Span, TokenStream};
use quote::{quote, quote_spanned};

pub fn all(items: &Items<'_>) -> TokenStream {
    let mut checks = Checks {
        items,
        output: TokenStream::new(),
        whole: Vec::new(),
    };
    let (runtime, rig) = (items.runtime(), &items.rig.name);
    let plan = quote!(<#rig as #runtime::__private::Generated>::__PLAN);
    checks.numbers(&plan, items.rig.settings.iter());
    for (index, camera) in items.cameras.iter().enumerate() {
        let flags = camera.model.written.flags.iter();
        checks.numbers(
            &quote!(#plan.cameras[#index]),
            flags.filter(|it| it.is("delay") || it.is("look_fov")),
        );
        checks.camera(camera);
    }
    checks.list(&items.modifiers.stages, false);
    if let Some(up) = items.rig.up.get() {
        let value = items.borrow(&word("__UP"));
        checks.parameters(&quote!(#runtime::up::Up), &value, up, false);
        checks.end_whole();
    }
    for (line, constant) in items.rig.blends.iter().zip(&items.blends) {
        if let BlendValue::Value(value) = &line.value {
            checks.setting(constant, value);
        }
    }
    checks.output
}

struct Checks<'a> {
    items: &'a Items<'a>,
    output: TokenStream,
    /// The checks of a stage as a whole. They share a const, which compiles faster.
    whole: Vec<TokenStream>,
}

impl Checks<'_> {
    fn add(&mut self, at: Extent, verdict: &TokenStream) {
        let check = check(at, verdict);
        self.output.extend(quote!(const _: () = #check;));
    }

    fn add_to_whole(&mut self, at: Extent, verdict: &TokenStream) {
        self.whole.push(check(at, verdict));
    }

    fn end_whole(&mut self) {
        let checks = std::mem::take(&mut self.whole);
        self.output.extend(quote!(const _: () = { #(#checks;)* };));
    }

    /// Keys that are fields of a plan. The runtime has a check of the same name for each.
    fn numbers<'f>(&mut self, plan: &TokenStream, keys: impl Iterator<Item = &'f Field>) {
        let runtime = self.items.runtime();
        for Field { name, value } in keys {
            self.add(
                value.extent,
                &quote!(#runtime::__private::#name(#plan.#name)),
            );
        }
    }

    fn camera(&mut self, camera: &CameraItems<'_>) {
        let runtime = self.items.runtime();
        let written = &camera.model.written;
        let rig = &self.items.rig.name;
        let incomplete = written.pool.is_some();
        for stage in camera.single_stages() {
            self.stage(stage, &self.items.borrow(&stage.constant), incomplete);
        }
        self.list(&camera.constraints.stages, incomplete);
        self.list(&camera.modifiers.stages, incomplete);
        if let Some(lens) = &written.lens {
            let constant = &camera.lens;
            self.add(
                lens.size.extent,
                &quote!(#runtime::__private::lens(#rig::#constant)),
            );
        }
        if let Some(fade) = &written.fade {
            self.setting(&camera.fade, fade);
        }
        if let Some(manager) = &written.manager {
            self.manager(manager, camera);
        }
    }

    fn manager(&mut self, manager: &Manager, camera: &CameraItems<'_>) {
        let (runtime, rig) = (self.items.runtime(), &self.items.rig.name);
        if let Some(written) = &camera.model.written.fade {
            let fade = &camera.fade;
            self.add(
                written.extent,
                &quote!(#runtime::__private::manager_fade(#rig::#fade)),
            );
        }
        for (take, [time, via]) in camera.takes() {
            if let Some(written) = &take.time {
                self.add(
                    written.extent,
                    &quote!(#runtime::__private::take_time(#rig::#time)),
                );
            }
            if let Some(BlendValue::Value(written)) = &take.via {
                self.setting(via, written);
            }
        }
        // A sequence's settings have no values that are out of range.
        if manager.kind != ManagerKind::Sequence {
            let value = self.items.borrow(&camera.manager);
            for setting in &manager.settings {
                let key = plain_name(&setting.name);
                self.add(
                    setting.value.extent,
                    &quote!(#value.__findings().written(#key)),
                );
            }
        }
    }

    fn list(&mut self, list: &[(&crate::ast::Listed, StageItems<'_>)], incomplete: bool) {
        let runtime = self.items.runtime();
        for (listed, stage) in list {
            let wrapper = self.items.borrow(&stage.constant);
            self.stage(stage, &quote!(&#wrapper.__stage), incomplete);
            for weight in listed.switches.iter().filter(|it| it.is("weight")) {
                self.add(
                    weight.value.extent,
                    &quote!(#runtime::__private::weight(#wrapper.weight)),
                );
            }
        }
    }

    fn stage(&mut self, stage: &StageItems<'_>, value: &TokenStream, incomplete: bool) {
        let Some(written) = stage.written else {
            return;
        };
        let runtime = self.items.runtime();
        let alias = &stage.alias;
        let kind = word(&format!("{:?}", stage.kind));
        self.add_to_whole(
            written.path_extent(),
            &quote!(#runtime::__private::of_kind!(#alias, #kind)),
        );
        self.parameters(&quote!(#alias), value, written, incomplete);
        let has_literal = written
            .fields
            .iter()
            .any(|field| matches!(field.value.kind, ValueKind::Struct(_)));
        if stage.kind == Kind::Volume || (stage.kind == Kind::Constraint && !has_literal) {
            let (geometry, axes) = (stage.geometry(), &self.items.scope.axes);
            self.add_to_whole(
                written.path_extent(),
                &quote!(#geometry.verdict(#value, #axes)),
            );
        }
        self.end_whole();
    }

    /// A blend or a fade, which may be any expression.
    fn setting(&mut self, constant: &Ident, written: &Value) {
        let value = self.items.borrow(constant);
        match &written.kind {
            ValueKind::Struct(written) => {
                self.parameters(&stream(&written.path), &value, written, false);
                self.end_whole();
            }
            _ => self.add(
                written.extent,
                &quote!(#value.__findings().rest(&[], true, false)),
            ),
        }
    }

    /// Checks each written parameter at its own value, and the rest at the type or the preset.
    /// `value` is a reference to a `ty`.
    fn parameters(
        &mut self,
        ty: &TokenStream,
        value: &TokenStream,
        written: &StructValue,
        incomplete: bool,
    ) {
        let runtime = self.items.runtime();
        let findings = quote!(#runtime::__private::Probe::<#ty>::PARAMS.of(#value).__findings());
        for field in written.fields.iter().filter(|field| field.value.is_valid()) {
            let (name, text) = (&field.name, plain_name(&field.name));
            if let ValueKind::Struct(inner) = &field.value.kind {
                let (inner_ty, axes) = (self.items.scope.type_of(inner), &self.items.scope.axes);
                // A misspelt name must give the very error that its assignment gives.
                let local = Ident::new("value", Span::mixed_site().located_at(name.span()));
                let part = quote_spanned!(generated_at(field.value.extent.first)=> (*#local).#name);
                let part = quote!({ let #local = #value; __put(&#part, <#inner_ty>::defaults(#axes)).held() });
                self.parameters(&inner_ty, &part, inner, incomplete);
            } else {
                self.add(field.value.extent, &quote!(#findings.written(#text)));
            }
        }
        if written.has_gaps() {
            return;
        }
        let names = written.fields.iter().map(|field| plain_name(&field.name));
        let has_preset = written.base.is_some();
        let at = written
            .base
            .as_ref()
            .map_or(written.path_extent(), |base| base.extent);
        self.add_to_whole(
            at,
            &quote!(#findings.rest(&[#(#names),*], #has_preset, #incomplete)),
        );
    }
}

/// A check that fails at `at` if the verdict has a message.
fn check(at: Extent, verdict: &TokenStream) -> TokenStream {
    call(
        at,
        quote_spanned!(generated_at(at.first)=> __check),
        &quote!(&#verdict),
    )
}
