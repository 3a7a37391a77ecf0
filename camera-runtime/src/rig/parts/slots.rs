//! The switches around a constraint or a modifier.

use super::derefs;
use crate::Views;
use crate::rig::tree::AnyModifierStage;

/// A constraint in a camera's list. It derefs to the stage.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ConstraintSlot<C: ?Sized> {
    /// Whether it runs.
    pub enabled: bool,
    pub(crate) usually_enabled: Usual,
    #[doc(hidden)]
    pub __stage: C,
}

impl<C> ConstraintSlot<C> {
    #[doc(hidden)]
    pub const fn __new(stage: C) -> Self {
        Self {
            enabled: true,
            usually_enabled: Usual(true),
            __stage: stage,
        }
    }

    #[doc(hidden)]
    #[must_use]
    pub const fn __declared(mut self) -> Self {
        self.usually_enabled.0 = self.enabled;
        self
    }
}

/// A modifier in a list. It derefs to the stage.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ModifierSlot<M: ?Sized> {
    /// Whether it has any effect. A disabled modifier gets no impulses, and settles.
    pub enabled: bool,
    /// How much effect it has, from 0 to 1.
    pub weight: f32,
    /// The views in which it applies.
    pub views: Views,
    /// Whether it applies in stereo, even if its type is not marked safe for that.
    pub allow_in_xr: bool,
    pub(crate) usually_enabled: Usual,
    #[doc(hidden)]
    pub __stage: M,
}

/// A modifier of any type, as [`Rig::modifier`](crate::Rig::modifier) finds it by name.
pub type AnyModifier = ModifierSlot<dyn AnyModifierStage>;

impl<M> ModifierSlot<M> {
    #[doc(hidden)]
    pub const fn __new(stage: M, views: Views) -> Self {
        Self {
            enabled: true,
            usually_enabled: Usual(true),
            weight: 1.0,
            views,
            allow_in_xr: false,
            __stage: stage,
        }
    }

    #[doc(hidden)]
    #[must_use]
    pub const fn __declared(mut self) -> Self {
        self.usually_enabled.0 = self.enabled;
        self
    }
}

derefs!([S: ?Sized] ConstraintSlot<S> => __stage: S);
derefs!([S: ?Sized] ModifierSlot<S> => __stage: S);

/// What the declaration or the tuning gave `enabled`. A save holds only a change from that.
#[derive(Clone)]
pub(crate) struct Usual(pub bool);

/// Two rigs that play alike print alike.
impl core::fmt::Debug for Usual {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.write_str("..")
    }
}
