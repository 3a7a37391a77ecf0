//! A plan's cameras by camera index. It is a constant, so it takes no room in a rig.

use super::{Array, CameraSet, Size};
use crate::base::Fresh;
use crate::rig::plan::{BlendRule, CameraPlan, End, ManagerKind, Plan};
use crate::stage::Horizon;
use core::fmt;

/// What is fixed about each camera index.
#[derive(Fresh)]
pub struct CameraTable<S: Size> {
    #[fresh(&Plan::PLAIN)]
    pub(crate) plan: &'static Plan,
    pub(crate) zones: CameraSet<S>,
    pub(crate) always_update: CameraSet<S>,
    /// The zones and slots, which `always_update` runs only while they are switched on.
    pub(crate) dormant: CameraSet<S>,
    /// The cameras that never claim the view.
    pub(crate) unclaiming: CameraSet<S>,
    /// The cameras that have a `delay`.
    pub(crate) delayed: CameraSet<S>,
    pub(crate) managers: CameraSet<S>,
    pub(crate) sequences: CameraSet<S>,
    pub(crate) mixes: CameraSet<S>,
    /// The cameras that run in the frame of the rig's up, and those of them that it carries along.
    pub(crate) level: CameraSet<S>,
    pub(crate) carried: CameraSet<S>,
    /// The cameras that go along when their targets warp.
    pub(crate) following: CameraSet<S>,
    /// The cameras that start switched on.
    pub(crate) active: CameraSet<S>,
    /// Whether any camera has a list of that kind.
    pub(crate) has_modifiers: bool,
    pub(crate) has_constraints: bool,
    pub(crate) has_pools: bool,
    declared: S::PerCamera<u16>,
}

impl<S, const WORDS: usize, const CAMERAS: usize> CameraTable<S>
where
    S: Size<Bits = [u32; WORDS], PerCamera<u16> = [u16; CAMERAS]>,
{
    /// The table of a plan.
    pub const fn new(plan: &'static Plan) -> Self {
        let mut table = Self {
            plan,
            ..Self::FRESH
        };
        let (mut index, mut declared) = (0, 0);
        while index < CAMERAS {
            declared += (index == plan.cameras[declared].indices().end) as usize;
            let camera = &plan.cameras[declared];
            table.declared[index] = declared as u16;
            table.zones.mark(index, camera.is_zone());
            table.always_update.mark(index, camera.always_update);
            table.delayed.mark(index, camera.delay.as_secs() > 0.0);
            table.active.mark(index, camera.active);
            table.has_pools |= camera.pool.is_some();
            table.has_modifiers |= !camera.modifiers.is_empty();
            table.has_constraints |= !camera.constraints.is_empty();
            table
                .dormant
                .mark(index, camera.is_zone() || camera.pool.is_some());
            table.unclaiming.mark(index, !camera.claims);
            let is_level = matches!(camera.horizon, Horizon::Subject);
            table.following.mark(index, camera.follows);
            table.level.mark(index, is_level);
            table.carried.mark(index, is_level && camera.follows);
            if let Some(manager) = &camera.manager {
                table.managers.mark(index, true);
                match manager.kind {
                    ManagerKind::Sequence => table.sequences.mark(index, true),
                    ManagerKind::Mix => table.mixes.mark(index, true),
                    ManagerKind::Choice => {}
                }
            }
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
    pub fn camera(&self, index: usize) -> &'static CameraPlan {
        &self.plan.cameras[self.declared(index)]
    }

    /// The row of the blend table that applies between two cameras.
    #[inline]
    pub(crate) fn rule(&self, [from, to]: [End; 2]) -> Option<&'static BlendRule> {
        let declared = |index| self.declared(index);
        self.plan.rule(from.map(declared), to.map(declared))
    }

    /// These cameras, and the declared members of those that are among `managers`.
    #[inline]
    pub(crate) fn with_members(
        &self,
        cameras: CameraSet<S>,
        managers: CameraSet<S>,
    ) -> CameraSet<S> {
        let mut all = cameras;
        if S::IS_MANAGED {
            for manager in cameras & managers {
                let members = self.camera(manager).members();
                members.iter().for_each(|&member| all.insert(member));
            }
        }
        all
    }

    /// These cameras, and the members of the mixes among them, which all run.
    #[inline]
    pub(crate) fn with_mixed(&self, cameras: CameraSet<S>) -> CameraSet<S> {
        self.with_members(cameras, self.mixes)
    }
}

impl<S: Size> fmt::Debug for CameraTable<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("CameraTable").field(self.plan).finish()
    }
}
