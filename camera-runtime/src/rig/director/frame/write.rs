//! The step *output*: fills in the shot.

use super::select::ViewMotion;
use crate::Axes;
use crate::base::Fresh;
use crate::base::math::rotate;
use crate::rig::director::Director;
use crate::rig::director::choose::Selection;
use crate::rig::director::storage::{Array, CameraTable, Size};
use crate::rig::director::turn::{Frames, Space};
use crate::rig::plan::End;
use crate::rig::warp::Warp;
use crate::stage::{Pose, Vec3};
use core::mem::take;

impl<S: Size> Director<S> {
    /// Fills in what the shot and the events say about the winner.
    #[inline]
    pub(super) fn write_outcome(
        &mut self,
        selection: &Selection<S>,
        motion: ViewMotion,
        table: &CameraTable<S>,
    ) {
        let (stack, zones) = (&self.blender.stack, &self.chooser.zones);
        let shown = match self.delegator {
            // The camera that stands for the lowest layer that can be seen.
            Some(_) => stack.end(stack.incoming(), stack.incoming().opaque(zones).0),
            None => End::of(selection.winner),
        };
        let (output, plan) = (&mut self.output, table.camera(shown.camera));
        let manager = shown.manager.map(|index| table.camera(index));
        output.last_winner = output.winner.replace(shown.camera);
        output.look_enabled = self.input.shared.look_enabled;
        output.blend_finished = motion.blending && !stack.is_blending();
        output.selection_issues = selection.issues;
        (output.is_restored, output.is_forced_cut) = (false, false);

        let shot = &mut output.shot;
        (shot.camera, shot.view) = (shown.camera, plan.view);
        (shot.blend_alpha, shot.blend_remaining) = self.blender.progress(selection.winner, zones);
        shot.accepts_input =
            output.look_enabled && plan.accepts_input && manager.is_none_or(|it| it.accepts_input);
        shot.cinematic = plan.cinematic || manager.is_some_and(|it| it.cinematic);
        shot.cut = motion.cut | take(&mut output.is_reshaped);
        if !take(&mut output.warp_is_new) {
            shot.warp = Warp::FRESH;
        }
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
        self.output.shot.from_feet = from_feet / self.input.shared.subject_height;
        self.output.shot.subject_distance_squared = from_subject.length_squared();
        self.output
            .write_poses(pose, steady, self.input.dt(), self.input.end_frame());
        if self.input.shared.stereo {
            let view = self.input.space(Space::View);
            self.output.keep_only_yaw(&view, axes);
        }
        if let Some(Frames { carried, view, .. }) = self.input.frames() {
            let up = rotate(carried.frame.space.rotation, axes.up());
            self.output.write_up(up, &view.motion, view.carried);
        }
    }
}
