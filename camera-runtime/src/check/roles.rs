//! The check that a stage is in the right slot.

use super::message::{Message, Verdict};

/// Each kind of stage: its trait, what it is, and where it goes.
const KINDS: [[&str; 3]; 5] = [
    ["Body", "a body, which places a camera", "`body`"],
    [
        "Constraint",
        "a constraint, which limits where a camera may be",
        "`constraints: [..]`",
    ],
    ["Aim", "an aim, which turns a camera", "`aim`"],
    [
        "Modifier",
        "a modifier, which changes the blended picture",
        "`modifiers: [..]`",
    ],
    [
        "Volume",
        "a volume, which gives a zone its shape",
        "a zone's `volume`",
    ],
];

/// The verdict on the type `name` in a slot for the kind at index `wanted`. `is` says which kinds
/// it is: body, constraint, aim, modifier, volume.
#[must_use]
pub const fn in_slot(name: &str, wanted: usize, is: [bool; 5]) -> Verdict {
    if is[wanted] {
        return None;
    }
    let [wanted_trait, wanted_kind, slot] = KINDS[wanted];
    let mut index = 0;
    while index < KINDS.len() {
        if is[index] {
            let [_, kind, place] = KINDS[index];
            let message = Message::of(&["`", name, "` is ", kind, "; move it to ", place]);
            return Some(message.and(&[". ", "Here ", slot, " takes ", wanted_kind]));
        }
        index += 1;
    }
    let message = Message::of(&[
        slot,
        " takes ",
        wanted_kind,
        ", but `",
        name,
        "` is not one",
    ]);
    Some(message.and(&["; add `impl ", wanted_trait, " for ", name, "`"]))
}

/// [`in_slot`] for a type.
#[doc(hidden)]
#[macro_export]
macro_rules! __in_slot {
    ($stage:ty, $wanted:literal) => {{
        type Probe = $crate::__private::Probe<$stage>;
        let is = [
            Probe::IS_BODY,
            Probe::IS_CONSTRAINT,
            Probe::IS_AIM,
            Probe::IS_MODIFIER,
            Probe::IS_VOLUME,
        ];
        $crate::__private::in_slot(Probe::NAME, $wanted, is)
    }};
}
