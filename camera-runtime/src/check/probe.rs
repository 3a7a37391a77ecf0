//! What a type's stage traits say about it, if it has them.

use crate::base::Fresh;
use crate::contract::check::Probe;
use crate::parts::stand_in::StandIn;
use crate::rig::plan::{CameraPlan, ModifierPlan};
use crate::stage::{Aim, Body, Constraint, Modifier, Params, Volume};

macro_rules! probes {
    ($($Kind:ident { $($NAME:ident: $Type:ty = $value:expr, else $otherwise:expr;)+ })*) => {
        $(impl<T: $Kind> Probe<T> {
            $(#[doc(hidden)] pub const $NAME: $Type = $value;)+
        })*

        /// The fallbacks of [`Probe`]'s constants.
        pub trait Unprobed {
            $($(#[doc(hidden)] const $NAME: $Type = $otherwise;)+)*
            #[doc(hidden)]
            const PARAMS: Declared<false> = Declared;
        }
    };
}

probes! {
    Params {
        NAME: &'static str = T::NAME, else "";
    }
    Body {
        IS_BODY: bool = true, else false;
        CAMERA: CameraPlan = CameraPlan {
            body: T::NAME,
            view: T::VIEW,
            adopts: T::ADOPTS,
            follows: T::FOLLOWS,
            horizon: T::HORIZON,
            ..CameraPlan::PLAIN
        }, else CameraPlan::PLAIN;
    }
    Constraint {
        IS_CONSTRAINT: bool = true, else false;
    }
    Aim {
        IS_AIM: bool = true, else false;
    }
    Modifier {
        IS_MODIFIER: bool = true, else false;
        MODIFIER: ModifierPlan = ModifierPlan {
            name: "",
            stage: T::NAME,
            kind: T::KIND,
            views: T::VIEWS,
            sharp: T::SHARP,
            smooths: T::SMOOTHS,
        }, else ModifierPlan::FRESH;
    }
    Volume {
        IS_VOLUME: bool = true, else false;
    }
}

impl<T: Params> Probe<T> {
    /// The way to a value's parameters.
    pub const PARAMS: Declared<true> = Declared;
}

impl<T> Unprobed for Probe<T> {}

/// Hands a value to the checks of parameters, if its type declares any.
#[derive(Debug)]
pub struct Declared<const IS: bool>;

impl Declared<true> {
    pub const fn of<T>(self, value: &T) -> &T {
        value
    }
}

impl Declared<false> {
    /// A value with nothing to find fault with.
    pub const fn of<T>(self, _: &T) -> &StandIn {
        &StandIn
    }
}
