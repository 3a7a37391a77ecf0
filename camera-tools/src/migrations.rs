//! What stored data may name that a later release has taken away.
//!
//! Tuning files and saves both go through this table. Rows are never removed, since what a user has
//! stored must open in every later release.

/// A parameter of a stage, or a key of its saved state, that is gone.
struct Retired {
    /// The name of the stage's type.
    stage: &'static str,
    name: &'static str,
    /// What does its job now.
    reason: &'static str,
}

const EASES_IN: &str = "the eye now meets walls early by itself";
const PASSES: &str = "the eye now lets poles and pillars pass by itself";

const RETIRED: &[Retired] = &[
    // With 0.2. Version 1 of tuning files and of saves may have these.
    collide("outer_radius", EASES_IN),
    collide("in_half_life", EASES_IN),
    collide("pole_width", PASSES),
    collide("eye", PASSES),
];

const fn collide(name: &'static str, reason: &'static str) -> Retired {
    Retired {
        stage: "Collide",
        name,
        reason,
    }
}

/// Why a stage no longer has something of this name, if it once had. Letter case does not count.
pub fn retired(stage: &str, name: &str) -> Option<&'static str> {
    let is_it = |row: &&Retired| row.stage == stage && row.name.eq_ignore_ascii_case(name.trim());
    Some(RETIRED.iter().find(is_it)?.reason)
}
