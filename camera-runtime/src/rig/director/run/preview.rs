//! Runs a copy of a camera, to see what it would show.

use super::camera::Start;
use super::contexts::{Binding, Contexts};
use crate::base::Fresh;
use crate::parts::visit::{AnyCamera, Cameras, Visit};
use crate::rig::Generated;
use crate::rig::director::turn::Space;
use crate::stage::{Pose, RigConsts};
use crate::{Issue, Issues, Surroundings, Tick};

impl<R: Generated, W: Surroundings + ?Sized> Contexts<'_, R, W> {
    /// The pose that a camera would start with, unless a stage fails, as in a slot that is not filled.
    pub fn preview(&mut self, cameras: &R::__Cameras, index: usize) -> Option<Pose> {
        let shared = *self.shared;
        (self.shared.tick, self.shared.issues) = (Tick::STILL, Issues::NONE);
        self.enter_camera(index);
        let pose = cameras.visit(index, Preview(self, Binding::of(R::__TABLE.camera(index))));
        self.enter(Space::World);
        let has_failed = self.shared.issues.contains(Issue::StageFailed);
        let culprit = self.shared.culprits[0];
        *self.shared = shared;
        // The caller may report the failure, and then it is known whose that was.
        if has_failed && !shared.issues.contains(Issue::StageFailed) {
            self.shared.culprits[0] = culprit;
        }
        (!has_failed).then_some(pose)
    }
}

struct Preview<'a, 'c, R: RigConsts, W: ?Sized>(&'a mut Contexts<'c, R, W>, Binding);

impl<R: RigConsts, W: Surroundings + ?Sized> Visit<'_> for Preview<'_, '_, R, W> {
    type Output = Pose;

    #[inline(never)]
    fn camera<C: AnyCamera>(self, camera: &C) -> Pose {
        let start = Start::Entering {
            can_hold: false,
            from: None,
            keeps_look: false,
        };
        self.0
            .run_in_its_space(&mut camera.clone(), self.1, &Pose::FRESH, start)
    }
}
