//! The step *output*: fills in the shot.

use super::select::ViewMotion;
use crate::Axes;
use crate::base::math::rotate;
use crate::rig::director::Director;
use crate::rig::director::choose::Selection;
use crate::rig::director::output::Outcome;
use crate::rig::director::storage::{Array, CameraTable, Size};
use crate::rig::director::turn::{Frames, Space};
use crate::rig::plan::End;
use crate::stage::{Pose, Vec3};

impl<S: Size, C: Copy> Director<S, C> {
    #[inline]
    pub(super) fn write_outcome(
        &mut self,
        selection: &Selection<S>,
        cameras: &[C],
        motion: ViewMotion,
        table: &CameraTable<S>,
    ) {
        let shown = match self.management.is_delegated() {
            true => self.blender.incoming_end(&self.chooser.zones),
            false => End::of(selection.winner),
        };
        self.output.write_outcome(&Outcome {
            winner: shown.camera,
            camera: cameras[shown.camera],
            plan: table.camera(shown.camera),
            manager: shown.manager.map(|manager| table.camera(manager)),
            issues: selection.issues,
            progress: self.blender.progress(selection.winner, &self.chooser.zones),
            look_enabled: self.input.is_look_enabled(),
            cut: motion.cut,
            blend_finished: motion.blending && !self.blender.is_blending(),
        });
    }

    /// Ends the frame with these poses, from after and before the effects.
    #[inline(always)]
    pub(super) fn write_poses(
        &mut self,
        pose: &Pose,
        steady: &Pose,
        from_subject: Vec3,
        axes: Axes,
    ) {
        // Of a group, it is the member that the eye hangs on who may need fading.
        let lead = (S::PerMember::<u8>::LEN > 0).then(|| self.lead()).flatten();
        let from_feet = pose.position - lead.unwrap_or(self.input.target(0).position());
        self.output
            .write_subject(from_subject, from_feet / self.input.subject_height());
        self.output
            .write_poses(pose, steady, self.input.dt(), self.input.end_frame());
        if self.input.is_stereo() {
            self.keep_only_yaw(axes);
        }
        if let Some(Frames { carried, view, .. }) = self.input.frames() {
            let up = rotate(carried.frame.space.rotation, axes.up());
            self.output.write_up(up, &view.motion, view.carried);
        }
    }

    #[cold]
    fn keep_only_yaw(&mut self, axes: Axes) {
        self.output
            .keep_only_yaw(&self.input.space(Space::View), axes);
    }
}
