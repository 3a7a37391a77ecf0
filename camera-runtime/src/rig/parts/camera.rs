//! The stages of one camera or zone.

use super::stand_in::StandIn;
use super::visit::{AnyCamera, Constraints, EachConstraintMut, Modifiers, OptionalAim};
use super::{ConstraintSlot, derefs};
use crate::stage::{Body, Constraint, Fresh, Gaze, Volume};
use crate::{Fade, Lens};
use core::any::Any;

/// A camera's stages and lens. A part that the rig leaves out is `()`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Camera<B, C = (), A = (), M = ()> {
    /// Decides where it is.
    pub body: B,
    /// Limit where it may be, each in a field of its name.
    pub constraints: C,
    /// Decides where it looks.
    pub aim: A,
    /// Its own modifiers, each in a field of its name.
    pub modifiers: M,
    /// The lens that its stages start from.
    pub lens: Lens,
    /// Faces the pivot for a body that sets no rotation.
    pub(crate) gaze: Gaze,
}

impl<B, C, A, M> Camera<B, C, A, M> {
    #[doc(hidden)]
    pub const fn __new(body: B, constraints: C, aim: A, modifiers: M, lens: Lens) -> Self {
        Self {
            body,
            constraints,
            aim,
            modifiers,
            lens,
            gaze: Gaze::FRESH,
        }
    }
}

/// A camera that claims the view while the subject is in its volume. It derefs to the [`Camera`].
#[derive(Clone, Debug)]
pub struct Zone<V, B, C = (), A = (), M = ()> {
    /// Where the subject must be. A union is a tuple.
    pub volume: V,
    /// How it takes over the view.
    pub fade: Fade,
    /// Orders zones of one priority, such as the slots of a pool. Higher wins; it starts at 0.
    pub rank: i32,
    pub(crate) camera: Camera<B, C, A, M>,
}

impl<V, B, C, A, M> Zone<V, B, C, A, M> {
    #[doc(hidden)]
    pub const fn __new(volume: V, fade: Fade, camera: Camera<B, C, A, M>) -> Self {
        Self {
            volume,
            fade,
            rank: 0,
            camera,
        }
    }
}

derefs!([V, B, C, A, M] Zone<V, B, C, A, M> => camera: Camera<B, C, A, M>);

macro_rules! has_stages {
    () => {
        type Body = B;
        type Constraints = C;
        type Aim = A;
        type Modifiers = M;

        #[inline(always)]
        fn stages(&self) -> &Camera<B, C, A, M> {
            self
        }

        #[inline(always)]
        fn stages_mut(&mut self) -> &mut Camera<B, C, A, M> {
            self
        }
    };
}

impl<B: Body, C: Constraints, A: OptionalAim, M: Modifiers> AnyCamera for Camera<B, C, A, M> {
    /// It has none, so any will do.
    type Volume = StandIn;

    has_stages!();
}

impl<V: Volume, B: Body, C: Constraints, A: OptionalAim, M: Modifiers> AnyCamera
    for Zone<V, B, C, A, M>
{
    type Volume = V;

    has_stages!();

    #[inline]
    fn area(&self) -> Option<(&V, &Fade, i32)> {
        Some((&self.volume, &self.fade, self.rank))
    }

    #[inline(always)]
    fn show_zone(&mut self) {
        self.camera.constraints.each_mut(&mut InZone(&self.volume));
    }
}

struct InZone<'a>(&'a dyn Any);

impl EachConstraintMut<'_> for InZone<'_> {
    #[inline(always)]
    fn next<S: Constraint>(&mut self, constraint: &mut ConstraintSlot<S>) {
        constraint.see_zone(self.0);
    }
}
