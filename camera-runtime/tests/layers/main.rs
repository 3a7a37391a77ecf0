//! The runtime's layers only look down.

mod source;

use source::Mention;
use std::collections::BTreeMap;

/// From the bottom up.
const LAYERS: [&str; 5] = ["base", "contract", "rig", "check", "front"];

/// The modules of the director, from the bottom up. Its state comes first, and then what drives it.
const DIRECTOR: [&str; 17] = [
    "storage", "waves", "rows", "playlist", "turn", "choose", "input", "blend", "eye", "output",
    "run", "events", "inspect", "carry", "calls", "save", "frame",
];

/// The parts of the director that work from the plan alone.
const PLAN_ONLY: [[&str; 3]; 2] = [["rig", "director", "choose"], ["rig", "director", "blend"]];

/// The words for a rig and its stages.
const RIG_WORDS: [&str; 9] = [
    "Generated",
    "DirectorOf",
    "Rig",
    "Stage",
    "Body",
    "Constraint",
    "Aim",
    "Modifier",
    "Volume",
];

fn height(layer: &str) -> Option<usize> {
    LAYERS.iter().position(|known| *known == layer)
}

/// The names that `lib.rs` re-exports, each with the path that it stands for.
struct Root(BTreeMap<String, Vec<String>>);

impl Root {
    fn of(runtime: &[Mention]) -> Self {
        let exports = runtime.iter().filter(|mention| {
            mention.module.is_empty()
                && mention.words.len() > 1
                && height(&mention.words[0]).is_some()
        });
        let named = exports.map(|Mention { words, alias, .. }| {
            let name = alias.as_ref().or(words.last()).unwrap();
            (name.clone(), words.clone())
        });
        Self(named.collect())
    }

    /// The path that a mention leads to, starting with its layer.
    fn resolve<'a>(&'a self, mention: &'a Mention) -> Option<Vec<&'a str>> {
        let mut path = mention.absolute()?;
        if let Some(export) = path.first().and_then(|name| self.0.get(*name)) {
            path.splice(..1, export.iter().map(String::as_str));
        }
        Some(path)
    }

    /// The rule that a mention breaks, if any.
    fn broken_rule(&self, mention: &Mention) -> Option<&'static str> {
        let Mention {
            module,
            words,
            in_test,
            ..
        } = mention;
        let layer = module.first()?.as_str();
        let Some(own_height) = height(layer) else {
            return Some("is in no layer");
        };
        // A macro that expands in a user's crate has no other way in.
        let is_macro = *in_test && words.last().is_some_and(|word| word == "__impl_size");
        if is_macro || words.starts_with(&["$crate".into(), "__private".into()]) {
            return None;
        }
        if let Some(path) = self.resolve(mention) {
            // What the root has besides is the macros, which belong to the top layer.
            let target = path.first().and_then(|first| height(first));
            if target.unwrap_or(LAYERS.len() - 1) > own_height {
                return Some("looks up");
            }
            let place = |name: &str| DIRECTOR.iter().position(|known| *known == name);
            if let ["rig", "director", target, ..] = path[..]
                && is_in(mention, &["rig", "director"])
                && !in_test
                && let Some(own) = module.get(2)
                && place(target) > place(own)
            {
                return Some("goes back in the director");
            }
        }
        let is_plan_only = PLAN_ONLY.iter().any(|folder| is_in(mention, folder));
        (is_plan_only && names_the_rig(words)).then_some("needs more than the plan")
    }
}

fn is_in(mention: &Mention, folder: &[&str]) -> bool {
    mention
        .module
        .get(..folder.len())
        .is_some_and(|start| start == folder)
}

/// What follows a type's name is a variant or a method, so `Key::Body` does not count.
fn names_the_rig(words: &[String]) -> bool {
    let first_type = words
        .iter()
        .find(|word| word.starts_with(char::is_uppercase));
    let mut modules = words.iter().take_while(|word| Some(*word) != first_type);
    first_type.is_some_and(|word| RIG_WORDS.contains(&word.as_str()))
        || (words.len() > 1 && modules.any(|word| word == "parts"))
}

#[test]
fn the_runtime_keeps_the_rules() {
    let runtime = source::of_runtime();
    let root = Root::of(&runtime);
    let describe = |mention: &Mention| {
        let (module, path) = (mention.module.join("/"), mention.words.join("::"));
        Some(format!("{module}: `{path}` {}", root.broken_rule(mention)?))
    };
    let broken: Vec<_> = runtime.iter().filter_map(describe).collect();
    assert!(broken.is_empty(), "\n{}", broken.join("\n"));
}

#[test]
fn every_folder_that_has_a_rule_exists() {
    let runtime = source::of_runtime();
    let layers = LAYERS.map(|layer| vec![layer]).into_iter();
    let parts = DIRECTOR.map(|part| vec!["rig", "director", part]);
    for folder in layers.chain(parts).chain(PLAN_ONLY.map(Vec::from)) {
        let exists = runtime.iter().any(|mention| is_in(mention, &folder));
        assert!(exists, "there is no code in {}", folder.join("/"));
    }
}

#[test]
fn each_rule_catches_code_that_breaks_it_and_no_other() {
    let up = Some("looks up");
    let back = Some("goes back in the director");
    let plan = Some("needs more than the plan");
    #[rustfmt::skip]
    let cases = [
        ("base/lens", "use crate::rig::plan::Plan;", up),
        ("base/lens", "use crate::{Angle, stage::{Pose}};", up),
        ("base/lens", "fn f() { g(crate::Shot::new()) }", up),
        ("base/lens", "use super::super::check::kinds;", up),
        ("base/lens", "mod inner { use super::super::super::Rig; }", up),
        ("base/lens", "mod inner { use super::super::axes::Axes; }", None),
        ("base/lens", "use crate::*;", up),
        ("base/lens", "use camera_rig::Rig;", up),
        ("base/lens", "/// [`crate::Rig`]\n// crate::Rig\npub(crate) const A: &str = \"crate::Rig\";", None),
        ("rig/plan", "use crate::__private::Plan;", up),
        ("rig/plan", "crate::camera_rig! {}", up),
        ("rig/plan", "use crate::{Angle, rig::shot, stage::ImpulseKind::Shake};", None),
        ("rig/director/blend", "#[cfg(test)] mod tests { use super::super::run::Runner; }", None),
        ("rig/director/blend", "#[cfg(test)] mod tests {} use super::run::Runner;", back),
        ("rig/director/blend", "#[cfg(test)] use a::{b}; use super::run::Runner;", back),
        ("rig/director/choose", "fn f<R: Generated>() {}", plan),
        ("rig/director/blend/mix", "use crate::stage::{Body, Pose};", plan),
        ("rig/director/blend/mix", "use crate::parts::visit;", plan),
        ("rig/director/blend/mix", "use crate::stage::Pose; fn f(parts: u8) { Key::Body; }", None),
        ("rig/director/run", "fn f<R: Generated>() {}", None),
        ("rig/director/run", "use super::blend::Blender;", None),
        ("extras", "fn f() {}", Some("is in no layer")),
    ];
    let root = Root::of(&source::of_runtime());
    for (module, code, expected) in cases {
        let mentions = source::of_snippet(module, code);
        let found = mentions
            .iter()
            .find_map(|mention| root.broken_rule(mention));
        assert_eq!(found, expected, "in {module}: {code}");
    }
}
