//! The checks that need values or types. Each is a free const, so `cargo check` runs it, and one
//! that fails does not hide the others.

use super::items::{CameraItems, Items, StageItems};
use super::number;
use crate::ast::BlendValue;
use crate::tokens::{Extent, generated_at, plain_name};
use crate::value::{StructValue, Value, ValueKind};
use proc_macro2::{Ident, TokenStream};
use quote::{quote, quote_spanned};

pub fn all(items: &Items<'_>) -> TokenStream {
    let mut checks = Checks {
        items,
        output: TokenStream::new(),
    };
    for camera in &items.cameras {
        checks.camera(camera);
    }
    checks.list(&items.modifiers.stages, false);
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
}

impl Checks<'_> {
    /// Fails at `at`, if the verdict has a message.
    fn add(&mut self, at: Extent, verdict: &TokenStream) {
        let check = quote_spanned!(generated_at(at.first)=> __private::check);
        let call = self.items.runtime().call(at, &check, &quote!(&#verdict));
        self.output.extend(quote!(const _: () = #call;));
    }

    /// A reference to one of the rig's constants, which is never dropped.
    fn constant(&self, constant: &Ident) -> TokenStream {
        let rig = &self.items.rig.name;
        quote!(const { &#rig::#constant })
    }

    fn camera(&mut self, camera: &CameraItems<'_>) {
        let (runtime, written, rig) = (
            self.items.runtime(),
            &camera.model.written,
            &self.items.rig.name,
        );
        let incomplete = written.pool.is_some();
        for stage in camera.single_stages() {
            self.stage(stage, &self.constant(&stage.constant), incomplete);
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
    }

    fn list(&mut self, list: &[(&crate::ast::Listed, StageItems<'_>)], incomplete: bool) {
        let runtime = self.items.runtime();
        for (listed, stage) in list {
            let slot = self.constant(&stage.constant);
            self.stage(stage, &quote!(#slot.__stage), incomplete);
            for (_, weight) in listed
                .switches
                .iter()
                .filter(|(name, _)| plain_name(name) == "weight")
            {
                self.add(
                    weight.extent,
                    &quote!(#runtime::__private::weight(#slot.weight)),
                );
            }
        }
    }

    fn stage(&mut self, stage: &StageItems<'_>, value: &TokenStream, incomplete: bool) {
        let Some(written) = stage.written else {
            return;
        };
        let (runtime, alias, kind) = (
            self.items.runtime(),
            &stage.alias,
            number(stage.kind as usize),
        );
        self.add(
            written.path_extent(),
            &quote!(#runtime::__private::in_slot!(#alias, #kind)),
        );
        self.parameters(value, written, incomplete);
    }

    /// A blend or a fade, which may be any expression.
    fn setting(&mut self, constant: &Ident, written: &Value) {
        let value = self.constant(constant);
        match &written.kind {
            ValueKind::Struct(written) => self.parameters(&value, written, false),
            _ => self.add(
                written.extent,
                &quote!(#value.__findings().rest(&[], true, false)),
            ),
        }
    }

    /// Checks each written parameter at its own value, and the rest at the type or the preset.
    fn parameters(&mut self, value: &TokenStream, written: &StructValue, incomplete: bool) {
        for field in written.fields.iter().filter(|field| field.value.is_valid()) {
            let name = plain_name(&field.name);
            self.add(
                field.value.extent,
                &quote!(#value.__findings().written(#name)),
            );
        }
        let names = written.fields.iter().map(|field| plain_name(&field.name));
        let (has_preset, at) = (
            written.base.is_some(),
            written
                .base
                .as_ref()
                .map_or(written.path_extent(), |base| base.extent),
        );
        self.add(
            at,
            &quote!(#value.__findings().rest(&[#(#names),*], #has_preset, #incomplete)),
        );
    }
}
