//! A plan's cameras by camera index. It is a constant, so it takes no room in a rig.

use super::{Array, CameraSet, Size, Sizes};
use crate::rig::plan::{CameraPlan, Plan};
use core::fmt;

/// What is fixed about each camera index.
pub struct CameraTable<S: Size> {
    pub(crate) plan: &'static Plan,
    pub(crate) zones: CameraSet<S>,
    pub(crate) always_update: CameraSet<S>,
    /// The cameras that start switched on.
    pub(crate) active: CameraSet<S>,
    declared: S::PerCamera<u16>,
}

impl<
    const C: usize,
    const Z: usize,
    const L: usize,
    const E: usize,
    const T: usize,
    const W: usize,
    const H: usize,
> CameraTable<Sizes<C, Z, L, E, T, W, H>>
{
    /// The table of a plan.
    #[must_use]
    pub const fn new(plan: &'static Plan) -> Self {
        let mut table = Self {
            plan,
            zones: CameraSet::EMPTY,
            always_update: CameraSet::EMPTY,
            active: CameraSet::EMPTY,
            declared: [0; C],
        };
        let (mut index, mut declared) = (0, 0);
        while index < C {
            declared += (index == plan.cameras[declared].indices().end) as usize;
            let camera = &plan.cameras[declared];
            table.declared[index] = declared as u16;
            table.zones.mark(index, camera.is_zone());
            table.always_update.mark(index, camera.always_update);
            table.active.mark(index, camera.active);
            index += 1;
        }
        table
    }
}

impl<S: Size> CameraTable<S> {
    /// Where in the plan a camera is declared.
    #[inline]
    pub(crate) fn declared(&self, index: usize) -> usize {
        self.declared.all()[index].into()
    }

    #[inline]
    pub(crate) fn camera(&self, index: usize) -> &'static CameraPlan {
        &self.plan.cameras[self.declared(index)]
    }
}

impl<S: Size> fmt::Debug for CameraTable<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("CameraTable").field(self.plan).finish()
    }
}
