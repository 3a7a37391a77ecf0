//! Finding cameras by name.

use crate::ast;
use crate::model::Camera;
use crate::report::{Report, suggestion};
use crate::tokens::plain_name;
use proc_macro2::Ident;
use std::collections::BTreeMap;

pub struct NameIndex(BTreeMap<String, usize>);

impl NameIndex {
    pub fn of(cameras: &[Camera]) -> Self {
        let names = cameras
            .iter()
            .map(|camera| plain_name(&camera.written.name));
        Self(names.zip(0..).collect())
    }

    /// The index of the camera of this name. An unknown name is reported, unless a part of
    /// the rig could not be read.
    pub fn find(&self, name: &Ident, rig: &ast::Rig, report: &mut Report) -> Option<usize> {
        let word = plain_name(name);
        let index = self.0.get(&word).copied();
        if index.is_none() && !rig.has_gaps && !report.is_full() {
            let known: Vec<_> = self.0.keys().map(String::as_str).collect();
            let hint = suggestion(&word, "cameras and zones", &known);
            report.error(name, format!("unknown camera `{word}`; {hint}"));
        }
        index
    }

    /// Whether the only cameras of this name are ones that a `cfg` has switched off.
    pub fn is_switched_off(&self, name: &Ident, rig: &ast::Rig) -> bool {
        let name = plain_name(name);
        rig.switched_off.contains(&name) && !self.0.contains_key(&name)
    }
}
