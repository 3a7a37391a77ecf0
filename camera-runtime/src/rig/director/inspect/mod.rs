//! What a game and the tools may read of a director.

mod replay;

pub use replay::{Contribution, NoEffect, replay};

use super::blend::Sources;
use super::storage::{CameraSet, CameraTable, Size};
use super::{Decision, Director, Space};
use crate::base::Fresh;
use crate::base::isometry::Isometry;
use crate::base::issue::Culprit;
use crate::base::text::display;
use crate::stage::{Pose, Vec3};
use crate::{Axes, Issue, Shot};
use core::fmt::Display;

impl<S: Size> Director<S> {
    /// The last shot, given the values of the rig's camera enum.
    #[inline(always)]
    pub fn shot<C: Copy>(&self, cameras: &[C]) -> Shot<C> {
        self.output
            .shot
            .with_camera(cameras[self.output.shot.camera])
    }

    /// An issue of the last update, with the camera and the stage or the call that it came from.
    pub(crate) fn describe(&self, issue: Issue, cameras: &[impl Display]) -> impl Display {
        let culprits = &self.input.shared.culprits;
        let culprit = issue
            .blamed()
            .map_or(Culprit::FRESH, |place| culprits[place]);
        let camera = culprit.camera.map(|index| &cameras[usize::from(index)]);
        let rest = match issue {
            Issue::StageFailed => {
                "gave no usable result; check its parameters, and that a slot is filled"
            }
            _ => "was given a value that is not finite or out of range, and ignored it",
        };
        display(move |f| match (*culprit.name, camera) {
            ("", None) => write!(f, "{issue}"),
            ("", Some(camera)) => write!(f, "the camera `{camera}` {rest}"),
            (name, Some(camera)) => write!(f, "`{name}` of the camera `{camera}` {rest}"),
            (name, None) => write!(f, "`{name}` {rest}"),
        })
    }

    pub const fn aspect(&self) -> f32 {
        self.input.shared.aspect
    }

    /// The transform from a space into the world.
    pub fn space(&self, space: Space) -> Isometry {
        self.input.space(space)
    }

    /// The rotation of the frame that the rig carries round with its subject.
    pub fn carried_rotation(&self) -> glam::Quat {
        self.space(Space::Carried).rotation
    }

    /// The up direction that the game has set, if any.
    pub fn wanted_up(&self) -> Option<Vec3> {
        self.input.frames()?.carried.wanted
    }

    pub const fn is_stereo(&self) -> bool {
        self.input.shared.stereo
    }

    pub fn has_updated(&self) -> bool {
        self.output.winner.is_some()
    }

    pub fn is_active(&self, index: usize) -> bool {
        self.chooser.switches.active().contains(index)
    }

    pub fn is_inside(&self, index: usize) -> bool {
        self.chooser.zones.inside.contains(index)
    }

    pub fn is_showing(&self, index: usize) -> bool {
        self.blender.weights().members().contains(index)
    }

    pub(crate) fn is_pushed(&self, index: usize) -> bool {
        self.chooser.switches.pushed().contains(index)
    }

    pub(crate) fn is_in_use(&self, index: usize) -> bool {
        self.runner.live.contains(index)
            || self.is_inside(index)
            || self.output.winner == Some(index)
    }

    pub(crate) fn will_cut(&self) -> bool {
        self.blender.pending.cut || !self.has_updated()
    }

    pub fn share(&self, index: usize) -> f32 {
        self.blender.weights().share(index).min(1.0)
    }

    /// The winner of the last update. It may be a manager, or a slot that could not show.
    pub fn winner(&self) -> Option<usize> {
        self.delegator.or(self.output.winner)
    }

    /// The sequence or the choice that picked a member in the last update.
    pub fn picker(&self) -> Option<usize> {
        self.picker
    }

    /// The alpha of a depth zone that the subject is in, or that has not faded out yet.
    pub fn alpha(&self, index: usize) -> Option<f32> {
        let zones = &self.chooser.zones;
        let fading = (zones.inside & zones.by_depth) | zones.faded_in;
        fading.contains(index).then(|| zones.alpha(index))
    }

    /// The pose of a camera that ran in the last update, or held still in it.
    pub fn running_pose(&self, index: usize) -> Option<Pose> {
        self.runner.pose(index).filter(|_| self.has_updated())
    }

    /// The steps by which walls moved the last shot and its steady pose.
    pub const fn detours(&self) -> [Vec3; 2] {
        self.output.detours
    }

    /// Where the member of a group is that the eye hangs on.
    pub fn lead(&self) -> Option<Vec3> {
        self.input.members()[self.party.place()?]?.place
    }

    pub const fn is_forced_cut(&self) -> bool {
        self.output.is_forced_cut
    }

    /// The cameras whose poses the mix needs.
    pub(super) fn needed(&self) -> CameraSet<S> {
        self.blender.stack.live(&self.chooser.zones)
    }

    pub(super) fn sources(&self, axes: Axes) -> Sources<'_, S> {
        self.runner.sources(&self.chooser, &self.input, axes)
    }

    /// The pose that the last update gave to the modifiers.
    pub fn blended_pose(&self, axes: Axes) -> Option<Pose> {
        let mix = || self.blender.stack.clone().pose(&self.sources(axes), 0.0);
        self.has_updated().then(mix)
    }

    /// The last shot as a pose, with the pivot and the subject of the mix.
    pub(crate) fn shown_pose(&self, axes: Axes) -> Pose {
        let shown = self.output.last_pose();
        let mut pose = self.blended_pose(axes).unwrap_or(shown);
        (pose.position, pose.rotation, pose.lens) = (shown.position, shown.rotation, shown.lens);
        pose
    }

    /// Who would win the view now, and why.
    pub fn decision<'a>(&self, table: &'a CameraTable<S>) -> Decision<'a, S> {
        Decision::of(&self.chooser, table, self.input.absent(table.plan))
    }
}
