//! What stored data may name that a later release has taken away.
//!
//! Tuning files, saves and Bevy's scenes all go through this table. Rows are never removed and their
//! names are never used again, since what a user has stored must open in every later release.

use camera_runtime::tree::Param;
use camera_runtime::{Blend, Easing, Params};
use core::any::Any;

/// A parameter of a stage, or a key of its saved state, that is gone.
#[derive(Debug)]
pub struct Retired {
    /// The name of the stage's type.
    stage: &'static str,
    pub name: &'static str,
    /// The last version of tuning files and of saves that may have it. A scene counts as version 1.
    #[cfg_attr(not(any(feature = "serde", feature = "toml")), expect(dead_code))]
    pub last_version: u32,
    /// What does its job now.
    pub reason: &'static str,
    pub heir: Option<Heir>,
}

/// The parameter that holds what a retired one did. The old one overrode it, and so is read after it.
#[derive(Clone, Copy, Debug)]
pub struct Heir {
    pub name: &'static str,
    pub edit_old: EditOld,
}

/// Shows a struct's old parameter to an edit, and then stores the outcome in its heir.
type EditOld = fn(&mut dyn Param, &mut dyn FnMut(&mut dyn Param));

const EASES_IN: &str = "the eye now meets walls early by itself";
const PASSES: &str = "the eye now lets poles and pillars pass by itself";

static RETIRED: &[Retired] = &[
    gone(1, "Collide", "outer_radius", EASES_IN),
    gone(1, "Collide", "in_half_life", EASES_IN),
    gone(1, "Collide", "pole_width", PASSES),
    gone(1, "Collide", "eye", PASSES),
    Retired {
        heir: Some(Heir {
            name: "curve",
            edit_old: edit_bezier,
        }),
        ..gone(1, "Blend", "bezier", "write `curve.bezier` in its place")
    },
];

fn edit_bezier(blend: &mut dyn Param, edit: &mut dyn FnMut(&mut dyn Param)) {
    if let Some(blend) = (blend as &mut dyn Any).downcast_mut::<Blend>() {
        let (mut bezier, otherwise) = match blend.curve {
            Easing::Bezier(bezier) => (Some(bezier), Blend::DEFAULT.curve),
            plain => (None, plain),
        };
        edit(&mut bezier);
        blend.curve = bezier.map_or(otherwise, Easing::Bezier);
    }
}

const fn gone(
    last_version: u32,
    stage: &'static str,
    name: &'static str,
    reason: &'static str,
) -> Retired {
    Retired {
        stage,
        name,
        last_version,
        reason,
        heir: None,
    }
}

/// The row for a name that a stage once had. Letter case does not count.
pub fn retired(stage: &str, name: &str) -> Option<&'static Retired> {
    RETIRED
        .iter()
        .find(|row| row.stage == stage && row.name.eq_ignore_ascii_case(name.trim()))
}

/// The row of a parameter with an heir that these words of a key seem to name.
pub fn moved<'k>(words: impl Iterator<Item = &'k str> + Clone) -> Option<&'static Retired> {
    let has = |name: &str| words.clone().any(|it| it.trim().eq_ignore_ascii_case(name));
    let is_named = |row: &&Retired| has(row.name) && row.heir.is_some_and(|heir| !has(heir.name));
    RETIRED.iter().find(is_named)
}

/// The old name of a parameter of a stage, if it is an heir.
#[cfg(feature = "toml")]
pub fn old_name(node: camera_runtime::tree::Node, name: &str) -> Option<&'static str> {
    let camera_runtime::tree::Node::Struct(stage, _) = node else {
        return None;
    };
    let is_its = |row: &&Retired| row.stage == stage && row.heir.is_some_and(|it| it.name == name);
    RETIRED.iter().find(is_its).map(|row| row.name)
}
