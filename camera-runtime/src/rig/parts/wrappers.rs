//! What a key adds to a manager or to a slot.

use super::derefs;
use super::visit::{AnyCamera, Stages};
use crate::stage::Volume;
use crate::{Blend, Fade};
use core::fmt::Debug;

/// A manager that claims the view while the subject is in its volume. It derefs to the manager.
#[derive(Clone, Debug)]
pub struct ManagerZone<V, M> {
    /// Where the subject must be. A union is a tuple.
    pub volume: V,
    /// Only its `margin` counts: a manager always takes over by a timed blend.
    pub fade: Fade,
    /// Orders zones of one priority. Higher wins; it starts at 0.
    pub rank: i32,
    pub(crate) inner: M,
}

/// A slot of a pool that says `own_blends: true`. It derefs to the camera or the zone.
#[derive(Clone, Debug)]
pub struct WithBlends<C> {
    /// The blend into it, in place of the table's.
    pub blend_in: Option<Blend>,
    /// The blend out of it, unless the next camera has a `blend_in`.
    pub blend_out: Option<Blend>,
    pub(crate) inner: C,
}

impl<V, M> ManagerZone<V, M> {
    #[doc(hidden)]
    pub const fn __new(volume: V, fade: Fade, inner: M) -> Self {
        Self {
            volume,
            fade,
            rank: 0,
            inner,
        }
    }
}

impl<C> WithBlends<C> {
    #[doc(hidden)]
    pub const fn __new(inner: C) -> Self {
        Self {
            blend_in: None,
            blend_out: None,
            inner,
        }
    }
}

derefs!([V, M] ManagerZone<V, M> => inner: M);
derefs!([C] WithBlends<C> => inner: C);

macro_rules! has_stages_of {
    ($Inner:ident) => {
        type Body = $Inner::Body;
        type Constraints = $Inner::Constraints;
        type Aim = $Inner::Aim;
        type Modifiers = $Inner::Modifiers;

        const IS_MANAGER: bool = $Inner::IS_MANAGER;

        #[inline]
        fn stages(&self) -> &Stages<Self> {
            self.inner.stages()
        }

        #[inline]
        fn stages_mut(&mut self) -> &mut Stages<Self> {
            self.inner.stages_mut()
        }
    };
}

impl<V: Volume, M: AnyCamera> AnyCamera for ManagerZone<V, M> {
    type Volume = V;

    has_stages_of!(M);

    #[inline]
    fn area(&self) -> Option<(&V, &Fade, i32)> {
        Some((&self.volume, &self.fade, self.rank))
    }
}

impl<C: AnyCamera> AnyCamera for WithBlends<C> {
    type Volume = C::Volume;

    has_stages_of!(C);

    #[inline]
    fn area(&self) -> Option<(&C::Volume, &Fade, i32)> {
        self.inner.area()
    }

    fn own_blends(&self) -> [Option<Blend>; 2] {
        [self.blend_in, self.blend_out]
    }
}
