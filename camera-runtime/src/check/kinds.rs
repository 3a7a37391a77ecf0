//! The check that a stage is of the kind that its key takes.

#![expect(missing_docs, reason = "this is no public API")]

use crate::contract::check::{Message, Verdict};

/// The kind of stage that a key takes.
#[derive(Clone, Copy, Debug)]
pub enum StageKind {
    Body,
    Constraint,
    Aim,
    Modifier,
    Volume,
}

/// For each kind: its trait, what it is, where it goes, and an example.
const KINDS: [[&str; 4]; 5] = [
    [
        "Body",
        "a body, which places a camera",
        "`body`",
        "a body such as `Follow`",
    ],
    [
        "Constraint",
        "a constraint, which limits where a camera may be",
        "`constraints: [..]`",
        "constraints such as `Collide`",
    ],
    [
        "Aim",
        "an aim, which turns a camera",
        "`aim`",
        "an aim such as `LookAt`",
    ],
    [
        "Modifier",
        "a modifier, which changes the blended picture",
        "`modifiers: [..]`",
        "modifiers such as `Shake`",
    ],
    [
        "Volume",
        "a volume, which gives a zone its shape",
        "a zone's `volume`",
        "a volume such as `BoxVolume`",
    ],
];

/// The verdict on the type `name` under a key. `is` says which kinds it is of, in their order,
/// and `if_unfit` why it may be of none.
///
/// A type without `Params` has no name, and has been reported where its defaults were asked for.
pub const fn of_kind(
    name: &str,
    wanted: StageKind,
    is: [bool; 5],
    if_unfit: Option<&str>,
) -> Verdict {
    if is[wanted as usize] || name.is_empty() {
        return None;
    }
    let [wanted_trait, _, key, example] = KINDS[wanted as usize];
    let start = Message::fill("{} takes {}, but `{}` is ", &[key, example, name]);
    let mut index = 0;
    while index < KINDS.len() {
        if is[index] {
            let [_, kind, place, _] = KINDS[index];
            return Some(start.and(&[kind, "; move it to ", place]));
        }
        index += 1;
    }
    if let Some(reason) = if_unfit {
        return Some(Message::of(&[reason]));
    }
    let start = start.and(&["no stage; if it is your own type, add `impl "]);
    Some(start.and(&[wanted_trait, " for ", name, "`"]))
}

/// [`of_kind`] for a type.
#[doc(hidden)]
#[macro_export]
macro_rules! __of_kind {
    ($stage:ty, $wanted:ident) => {{
        type Probe = $crate::__private::Probe<$stage>;
        let is = [
            Probe::IS_BODY,
            Probe::IS_CONSTRAINT,
            Probe::IS_AIM,
            Probe::IS_MODIFIER,
            Probe::IS_VOLUME,
        ];
        $crate::__private::of_kind(
            Probe::NAME,
            $crate::__private::StageKind::$wanted,
            is,
            <$stage>::__IF_UNFIT,
        )
    }};
}
