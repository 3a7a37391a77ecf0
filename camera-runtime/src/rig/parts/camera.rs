//! The stages of one camera.

use super::stand_in::StandIn;
use super::visit::{AnyCamera, Constraints, Modifiers, OptionalAim};
use crate::Lens;
use crate::stage::{Body, Fresh, Gaze};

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

impl<B: Body, C: Constraints, A: OptionalAim, M: Modifiers> AnyCamera for Camera<B, C, A, M> {
    /// It has none, so any will do.
    type Volume = StandIn;

    type Body = B;
    type Constraints = C;
    type Aim = A;
    type Modifiers = M;

    #[inline(always)]
    fn stages(&self) -> &Self {
        self
    }

    #[inline(always)]
    fn stages_mut(&mut self) -> &mut Self {
        self
    }
}
