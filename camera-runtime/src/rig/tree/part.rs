//! What is under one key of a camera or a rig.

use super::{AnyBody, AnyModifierStage, AnyStage, AnyVolume, Param};
use crate::base::Fresh;
use crate::parts::{ConstraintSlot, ModifierSlot};
use crate::stage::Gaze;

/// A value that a list keeps beside a stage. A modifier has all of them, and a constraint the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Switch {
    /// [`ModifierSlot::enabled`]
    Enabled,
    /// [`ModifierSlot::weight`]
    Weight,
    /// [`ModifierSlot::allow_in_xr`]
    AllowInXr,
    /// [`ModifierSlot::views`]
    Views,
}

impl Switch {
    /// All of them, in order.
    pub const ALL: [Self; 4] = [Self::Enabled, Self::Weight, Self::AllowInXr, Self::Views];
}

macro_rules! part {
    ($(#[$attribute:meta])* $Part:ident $($mut:ident)?) => {
        $(#[$attribute])*
        #[non_exhaustive]
        pub enum $Part<'a> {
            /// A plain value: a lens, a fade, a rank, a blend, a manager's keys or `up`.
            Value(&'a $($mut)? dyn Param),
            /// A zone's volume.
            Volume(&'a $($mut)? dyn AnyVolume),
            /// A body, and the gaze by which its camera faces the pivot.
            Body(&'a $($mut)? dyn AnyBody, &'a $($mut)? Gaze),
            /// A constraint, with its switch.
            Constraint(&'a $($mut)? ConstraintSlot<dyn AnyStage>),
            /// An aim.
            Aim(&'a $($mut)? dyn AnyStage),
            /// A modifier, with its switches.
            Modifier(&'a $($mut)? ModifierSlot<dyn AnyModifierStage>),
        }

        impl<'a> $Part<'a> {
            /// The stage, if it is one.
            pub fn stage(self) -> Option<&'a $($mut)? dyn AnyStage> {
                Some(match self {
                    Self::Value(_) => return None,
                    Self::Volume(volume) => volume,
                    Self::Body(body, _) => body,
                    Self::Constraint(slot) => &$($mut)? slot.__stage,
                    Self::Aim(aim) => aim,
                    Self::Modifier(slot) => &$($mut)? slot.__stage,
                })
            }

            /// Its parameters for `None`, or the given switch if it has one.
            pub fn param(self, switch: Option<Switch>) -> Option<&'a $($mut)? dyn Param> {
                Some(match (self, switch) {
                    (Self::Value(value), None) => value,
                    (part, None) => part.stage()?,
                    (Self::Constraint(slot), Some(Switch::Enabled)) => &$($mut)? slot.enabled,
                    (Self::Modifier(slot), Some(Switch::Enabled)) => &$($mut)? slot.enabled,
                    (Self::Modifier(slot), Some(Switch::Weight)) => &$($mut)? slot.weight,
                    (Self::Modifier(slot), Some(Switch::AllowInXr)) => &$($mut)? slot.allow_in_xr,
                    (Self::Modifier(slot), Some(Switch::Views)) => &$($mut)? slot.views,
                    _ => return None,
                })
            }
        }
    };
}

part! {
    /// What is under one key of a camera or a rig.
    #[derive(Clone, Copy, Debug)]
    Part
}

part! {
    /// A [`Part`], to change.
    #[derive(Debug)]
    PartMut mut
}

impl Part<'_> {
    /// False for a constraint or a modifier that is switched off.
    pub const fn is_enabled(self) -> bool {
        match self {
            Self::Constraint(slot) => slot.enabled,
            Self::Modifier(slot) => slot.enabled,
            _ => true,
        }
    }

    /// Whether it runs in world space, also where its camera runs in the frame of a rig's `up`.
    #[doc(hidden)]
    pub fn is_in_world(self) -> bool {
        matches!(self, Self::Body(body, _) if !body.follows())
            || self.stage().is_some_and(|stage| stage.is_in_world())
    }
}

impl PartMut<'_> {
    /// The same part, to read.
    pub fn as_ref(&self) -> Part<'_> {
        match self {
            Self::Value(value) => Part::Value(*value),
            Self::Volume(volume) => Part::Volume(*volume),
            Self::Body(body, gaze) => Part::Body(*body, gaze),
            Self::Constraint(slot) => Part::Constraint(slot),
            Self::Aim(aim) => Part::Aim(*aim),
            Self::Modifier(slot) => Part::Modifier(slot),
        }
    }

    /// Counts a constraint's or a modifier's `enabled` as declared, so that no save holds it.
    #[doc(hidden)]
    pub const fn declare_enabled(self) {
        match self {
            Self::Constraint(slot) => slot.usually_enabled.0 = slot.enabled,
            Self::Modifier(slot) => slot.usually_enabled.0 = slot.enabled,
            _ => {}
        }
    }

    /// Makes a stage's state fresh, and keeps its parameters.
    pub fn reset_state(mut self) {
        if let Self::Body(_, gaze) = &mut self {
            **gaze = Gaze::FRESH;
        }
        if let Some(stage) = self.stage() {
            stage.reset_state();
        }
    }
}
