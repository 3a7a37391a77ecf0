//! What a `volume` adds to a camera or a manager.

use super::visit::{AnyCamera, Constraints, EachConstraintMut, Stages};
use super::{ConstraintSlot, derefs};
use crate::Fade;
use crate::stage::{Constraint, Volume};
use core::any::Any;

/// A camera or a manager that claims the view while the subject is in its volume. It derefs to that.
#[derive(Clone, Debug)]
pub struct Zone<V, C> {
    /// Where the subject must be. A union is a tuple.
    pub volume: V,
    /// How it takes over the view. A manager always does so by a timed blend, and uses only the `margin`.
    pub fade: Fade,
    /// Orders zones of one priority, such as the slots of a pool. Higher wins; it starts at 0.
    pub rank: i32,
    pub(crate) inner: C,
}

impl<V, C> Zone<V, C> {
    #[doc(hidden)]
    pub const fn __new(volume: V, fade: Fade, inner: C) -> Self {
        Self {
            volume,
            fade,
            rank: 0,
            inner,
        }
    }
}

derefs!([V, C] Zone<V, C> => inner: C);

/// The part of [`AnyCamera`] that a wrapper leaves to its field `inner`.
macro_rules! has_stages_of {
    ($Inner:ident) => {
        type Body = $Inner::Body;
        type Constraints = $Inner::Constraints;
        type Aim = $Inner::Aim;
        type Modifiers = $Inner::Modifiers;

        #[inline(always)]
        fn stages(&self) -> &Stages<Self> {
            self.inner.stages()
        }

        #[inline(always)]
        fn stages_mut(&mut self) -> &mut Stages<Self> {
            self.inner.stages_mut()
        }
    };
}

pub(super) use has_stages_of;

impl<V: Volume, C: AnyCamera> AnyCamera for Zone<V, C> {
    type Volume = V;
    has_stages_of!(C);

    #[inline]
    fn area(&self) -> Option<(&V, &Fade, i32)> {
        Some((&self.volume, &self.fade, self.rank))
    }

    #[inline(always)]
    fn show_zone(&mut self) {
        let constraints = &mut self.inner.stages_mut().constraints;
        constraints.each_mut(&mut InZone(&self.volume));
    }
}

struct InZone<'a>(&'a dyn Any);

impl EachConstraintMut<'_> for InZone<'_> {
    #[inline(always)]
    fn next<S: Constraint>(&mut self, constraint: &mut ConstraintSlot<S>) {
        constraint.see_zone(self.0);
    }
}
