//! Keeps a stage under the wrong key down to one error.
//!
//! Generated code asks nothing of a user's type by a trait bound. It uses the inherent methods here,
//! which exist only for a stage of the right kind. For any other type, Rust falls back to the
//! trait's methods of the same names, and the code compiles on. A const check then says what is
//! wrong, so a rig with a stand-in never runs.

use super::visit::{AnyCamera, Constraints, Modifiers, OptionalAim};
use super::{Camera, ConstraintSlot, ModifierSlot, Slot, Zone};
use crate::stage::{Aim, Body, Constraint, Context, Modifier, Params, Pose, Stage, Vec3, Volume};
use crate::{Axes, Lens};

/// Takes the place of a stage after a mistake.
#[derive(Clone, Debug, Params)]
pub struct StandIn;

/// What a manager has in place of a camera's stages.
pub(crate) type NoStages = Camera<StandIn>;

impl NoStages {
    pub(crate) const NEW: Self = Self::__new(StandIn, (), (), (), Lens::DEFAULT);
}

impl Stage for StandIn {}

impl Body for StandIn {
    const FACES_PIVOT: bool = true;

    fn place(&mut self, _: &mut Pose, _: &mut impl Context) {}
}

impl Constraint for StandIn {
    fn constrain(&mut self, _: &mut Pose, _: &mut impl Context) {}
}

impl Aim for StandIn {
    fn aim(&mut self, _: &mut Pose, _: &mut impl Context) {}
}

impl Modifier for StandIn {
    fn apply(&mut self, _: &mut Pose, _: f32, _: &mut impl Context) {}
}

impl Volume for StandIn {
    fn depth(&self, _: Vec3, _: Axes) -> f32 {
        f32::MIN
    }
}

/// The fallback of `__checked` and `__checked_mut`.
pub trait Unchecked {
    /// The same part, with a `StandIn` for its stages.
    type StandIn;

    /// Never runs.
    fn __checked(&self) -> &Self::StandIn {
        unreachable!("a rig with a stage under the wrong key does not compile")
    }

    /// Never runs.
    fn __checked_mut(&mut self) -> &mut Self::StandIn {
        unreachable!("a rig with a stage under the wrong key does not compile")
    }
}

macro_rules! checked {
    ($($Part:ident<$($Stage:ident: $Kind:path),+> else $StandIn:ty;)*) => {$(
        #[doc(hidden)]
        impl<$($Stage: $Kind),+> $Part<$($Stage),+> {
            #[inline]
            pub fn __checked(&self) -> &Self {
                self
            }

            #[inline(always)]
            pub fn __checked_mut(&mut self) -> &mut Self {
                self
            }
        }

        impl<$($Stage),+> Unchecked for $Part<$($Stage),+> {
            type StandIn = $StandIn;
        }
    )*};
}

checked! {
    Camera<B: Body, C: Constraints, A: OptionalAim, M: Modifiers> else Camera<StandIn>;
    Zone<V: Volume, C: AnyCamera> else Camera<StandIn>;
    Slot<C: AnyCamera> else Camera<StandIn>;
    ConstraintSlot<C: Constraint> else ConstraintSlot<StandIn>;
    ModifierSlot<M: Modifier> else ModifierSlot<StandIn>;
}

/// A pool, for `__checked`.
#[derive(Debug)]
pub struct Pool<'a, Z>(pub &'a [Z]);

impl<Z: AnyCamera> Pool<'_, Z> {
    /// The zones.
    #[inline]
    pub fn __checked(&self) -> &[Z] {
        self.0
    }
}

impl<Z> Unchecked for Pool<'_, Z> {
    type StandIn = [Camera<StandIn>; 0];
}
