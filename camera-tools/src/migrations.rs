//! What stored data may name that a later release has taken away.
//!
//! Tuning files, saves and Bevy's scenes all go through this table. Rows are never removed and their
//! names are never used again, since what a user has stored must open in every later release.

/// A parameter of a stage, or a key of its saved state, that is gone.
#[derive(Debug)]
pub struct Retired {
    /// The name of the stage's type.
    stage: &'static str,
    name: &'static str,
    /// The last version of tuning files and of saves that may have it. A scene counts as version 1.
    pub last_version: u32,
    /// What does its job now.
    pub reason: &'static str,
}

const EASES_IN: &str = "the eye now meets walls early by itself";
const PASSES: &str = "the eye now lets poles and pillars pass by itself";

static RETIRED: &[Retired] = &[
    gone(1, "Collide", "outer_radius", EASES_IN),
    gone(1, "Collide", "in_half_life", EASES_IN),
    gone(1, "Collide", "pole_width", PASSES),
    gone(1, "Collide", "eye", PASSES),
];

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
    }
}

/// The row for a name that a stage once had. Letter case does not count.
pub fn retired(stage: &str, name: &str) -> Option<&'static Retired> {
    RETIRED
        .iter()
        .find(|row| row.stage == stage && row.name.eq_ignore_ascii_case(name.trim()))
}
