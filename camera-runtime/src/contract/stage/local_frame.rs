//! Where a stage runs, in a rig whose up turns.

use super::{Pose, RigConsts, StageContext, TargetState};
use crate::base::Fresh;
use crate::base::doorway::Doorway;
use crate::base::isometry::Isometry;
use crate::base::math::rotate;
use crate::{Surroundings, Sweep};
use glam::Quat;

/// The frame of reference that a stage runs in.
#[derive(Clone, Copy, Debug, Fresh)]
pub struct LocalFrame {
    /// The transform from this frame into the world.
    pub space: Isometry,
    /// The rotation for velocities. It does not lag as `space` may, or the ground would slope.
    pub travel: Quat,
    /// The rotation of the frame that the rig carries.
    pub carried: Quat,
    pub doorway: Option<Doorway>,
}

impl LocalFrame {
    /// A target of the world, as a stage here sees it.
    pub fn localize(&self, target: &TargetState) -> TargetState {
        target.moved(&self.space.inverse(), self.travel.conjugate())
    }

    pub fn sweep(&self, sweep: Sweep, world: &mut (impl Surroundings + ?Sized)) -> Option<f32> {
        let [from, to] = [sweep.from, sweep.to].map(|end| self.space.point(end.into()));
        // Rounding may have left it no length.
        let sweep =
            Some(Sweep::new(from, to, sweep.radius, sweep.layers)).filter(|_| from != to)?;
        match &self.doorway {
            Some(doorway) => doorway.sweep(sweep, |part| world.sweep(part)),
            None => world.sweep(sweep),
        }
    }
}

impl<R: RigConsts, S: Surroundings + ?Sized> StageContext<'_, R, S> {
    /// The transform from the stage's space into the world.
    #[inline]
    pub fn space(&self) -> Isometry {
        let frame = self.local_frame.as_ref().first();
        frame.map_or(Isometry::WORLD, |frame| frame.space)
    }

    /// Runs a stage with its pose and its context in world space.
    pub fn in_world<T>(
        &mut self,
        pose: &mut Pose,
        run: impl FnOnce(&mut Pose, &mut StageContext<'_, R, S>) -> T,
    ) -> T {
        let mut local_frame = self.local_frame;
        let Some(world) = local_frame.as_mut().first_mut() else {
            return run(pose, self);
        };
        let space = core::mem::replace(&mut world.space, Isometry::WORLD);
        let travel = core::mem::take(&mut world.travel);
        let [target, look_target] =
            [self.target, self.look_target].map(|it| it.moved(&space, travel));
        self.move_notes(&space);
        let mut cx = StageContext {
            shared: self.shared,
            surroundings: self.surroundings,
            target: &target,
            look_target: &look_target,
            local_frame,
            ..*self
        };
        let before = pose.moved(&space);
        let mut after = before;
        let result = run(&mut after, &mut cx);
        self.notes = cx.notes;
        self.move_notes(&space.inverse());
        *pose = after.moved_back(&space.inverse(), &before, pose);
        result
    }

    /// Moves what stages tell each other.
    fn move_notes(&mut self, by: &Isometry) {
        let (notes, interest) = (&mut self.notes, &mut self.shared.interest);
        interest.point = by.point(interest.point);
        notes.came_from = notes.came_from.map(|point| by.point(point));
        notes.pushed_back = notes.pushed_back.map(|step| rotate(by.rotation, step));
        notes.reframed = notes.reframed.map(|step| rotate(by.rotation, step));
        self.zone_center = self.zone_center.map(|point| by.point(point));
        notes.arm.turn(by.rotation);
    }
}

/// Runs a stage on a pose: in world space if it asks for that, and else as the context is. A rig
/// whose up does not turn gets the bare call.
macro_rules! in_its_space {
    ($in_world:expr, $outer_pose:expr, $outer_cx:expr, |$pose:pat_param, $cx:pat_param| $call:expr) => {
        if const { R::TURNS && $in_world } {
            $outer_cx.in_world($outer_pose, |$pose, $cx| $call)
        } else {
            let ($pose, $cx) = (&mut *$outer_pose, &mut *$outer_cx);
            $call
        }
    };
}
pub(crate) use in_its_space;
