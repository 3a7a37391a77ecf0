//! The director's output: the shot, and what the last update did.

use super::blend::ViewStep;
use crate::base::Fresh;
use crate::base::isometry::Isometry;
use crate::rig::warp::Warp;
use crate::stage::Pose;
use crate::{Angle, Axes, Issues, RigEvent, Shot, Viewpoint};
use glam::{Quat, Vec3};

/// The last shot, and what its events are read from. Its cameras are camera indices.
#[derive(Clone, Fresh)]
pub(crate) struct Output {
    pub shot: Shot<usize>,
    /// The steady view of the shot before, and the game time between the two.
    before: Viewpoint,
    dt: f32,
    /// The steps by which walls have moved the shot and its steady pose.
    pub detours: [Vec3; 2],
    /// How the second of those changed in the last frame.
    detour_step: Vec3,
    /// Whether the shot is a cut only because the eye had no way.
    pub is_forced_cut: bool,
    /// The issues from choosing. The fast path does not choose, so it repeats them.
    pub selection_issues: Issues,
    /// The winner of the last update, and of the one before.
    pub winner: Option<usize>,
    pub last_winner: Option<usize>,
    /// Whether look input was let through when the shot was written.
    #[fresh(true)]
    pub look_enabled: bool,
    pub blend_finished: bool,
    /// Whether the shot's `warp` came after it was written, and so belongs to the next one.
    pub warp_is_new: bool,
    /// Whether the next shot is the first after a saved game was restored.
    pub is_restored: bool,
    /// Whether the picture has changed its shape at once, which makes the next shot a cut.
    pub is_reshaped: bool,
}

impl Output {
    /// Fills in the poses from after and before the effects, and the frame's own issues.
    #[inline(always)]
    pub fn write_poses(&mut self, pose: &Pose, steady: &Pose, dt: f32, issues: Issues) {
        (self.before, self.dt) = (self.shot.steady, dt);
        let shot = &mut self.shot;
        (shot.position, shot.rotation) = (pose.position.into(), pose.rotation.into());
        shot.steady.position = steady.position.into();
        shot.steady.rotation = steady.rotation.into();
        (shot.lens, shot.focus_distance) = (pose.lens, pose.focus());
        shot.issues = self.selection_issues.union(issues);
    }

    #[inline]
    pub fn write_detours(&mut self, detours: [Vec3; 2]) {
        self.detour_step = detours[1] - self.detours[1];
        self.detours = detours;
    }

    pub const fn force_cut(&mut self) {
        (self.is_forced_cut, self.shot.cut) = (!self.shot.cut, true);
    }

    /// In a headset the player's own head pitches and rolls.
    #[cold]
    pub fn keep_only_yaw(&mut self, horizon: &Isometry, axes: Axes) {
        for rotation in [&mut self.shot.rotation, &mut self.shot.steady.rotation] {
            let yaw = axes.heading(horizon.inverse().turned(Quat::from_array(*rotation)));
            *rotation = horizon
                .turned(axes.rotation(yaw, Angle::ZERO, Angle::ZERO))
                .into();
        }
    }

    /// Notes the rig's up, and turns the previous view with it, so that `view_step` omits the turn.
    pub fn write_up(&mut self, up: Vec3, motion: &Isometry, carried: f32) {
        self.shot.steady.set_rig_up(up);
        self.before
            .carry(&motion.partly(carried, self.before.position.into()));
    }

    /// Moves the last shot, and notes the warp for the next one.
    pub fn carry(&mut self, motion: &Isometry, warp: Warp) {
        self.shot.carry(motion);
        self.before.carry(motion);
        if !core::mem::replace(&mut self.warp_is_new, true) {
            self.shot.warp = Warp::FRESH;
        }
        self.shot.warp = self.shot.warp.and(warp);
    }

    /// Whether a warp came just before the last shot.
    pub const fn was_warped(&self) -> bool {
        self.shot.warp.is_some() && !self.warp_is_new
    }

    /// How the steady view moved in the last frame, within the view's frame. Across a cut, it did not.
    pub fn view_step(&self, subject_velocity: Vec3, horizon: Option<Quat>, axes: Axes) -> ViewStep {
        let dt = if self.shot.cut { 0.0 } else { self.dt };
        let mut views = [self.before, self.shot.steady];
        // The eye goes on with its own detour, so a pose that coasts must not repeat that.
        views[1].position = (Vec3::from(views[1].position) - self.detour_step).into();
        ViewStep::between(views, dt, subject_velocity.length(), horizon, axes)
    }

    /// The last shot's position, rotation and lens, before any pulling back.
    #[inline]
    pub fn last_pose(&self) -> Pose {
        let position =
            Vec3::from(self.shot.position) + Vec3::from(self.shot.forward()) * self.shot.pull_back;
        Pose {
            rotation: Quat::from_array(self.shot.rotation),
            lens: self.shot.lens,
            ..Pose::at(position)
        }
    }

    /// Without the feature, this is a constant, and costs a frame nothing.
    #[inline]
    pub const fn is_restored(&self) -> bool {
        cfg!(feature = "serde") && self.is_restored
    }

    /// The last update's change of camera and end of a blend, given the enum's values.
    pub fn events<C: Copy>(&self, cameras: &[C]) -> [Option<RigEvent<C>>; 2] {
        let from = self.last_winner.map(|index| cameras[index]);
        let to = cameras[self.shot.camera];
        [
            (self.winner != self.last_winner).then_some(RigEvent::CameraChanged { from, to }),
            self.blend_finished.then_some(RigEvent::BlendFinished(to)),
        ]
    }

    /// Whether all but the poses may stay as it is: there is no cut, warp or event to withdraw, and what
    /// the shot says about look input is still true.
    #[inline]
    pub fn is_settled(&self, look_enabled: bool) -> bool {
        !(self.shot.cut || self.blend_finished || self.is_reshaped)
            && self.winner == self.last_winner
            && self.look_enabled == look_enabled
            && !(self.warp_is_new || self.shot.warp.is_some())
    }
}
