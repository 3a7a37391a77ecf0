//! What a `volume` adds to a manager.

use super::derefs;
use super::visit::{AnyCamera, Stages};
use crate::Fade;
use crate::stage::Volume;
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

derefs!([V, M] ManagerZone<V, M> => inner: M);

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

        #[inline(always)]
        fn show_zone(&mut self) {
            self.inner.show_zone();
        }

        fn playback(&self) -> Option<&$crate::rig::managers::playback::Playback> {
            self.inner.playback()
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

pub(super) use has_stages_of;
