//! What a saved game holds of mixes and fades: the way round that they have turned, and a blend
//! that is paused.

use super::mix::Band;
use super::{Blender, Sources};
use crate::base::Fresh;
use crate::base::math::in_reach;
use crate::rig::director::storage::Size;
use crate::stage::{Pose, Quat, SaveReader, SaveWriter};
use crate::{Angle, Lens};

impl<S: Size> Blender<S> {
    pub fn write_fade(&self, zone: usize, save: &mut SaveWriter<'_>) {
        if let Some(band) = self.stack.incoming_mix().band(zone) {
            band.write_save("turn", save);
        }
    }

    pub fn read_fade(&mut self, zone: usize, save: &mut SaveReader<'_>) {
        let mut band = Band::FRESH;
        if band.read_save("turn", save) {
            self.stack.bottom.add(zone, band);
        }
    }

    /// A blend that is paused half way is saved as its picture. Playing up to it again would not do:
    /// it may have begun from a frozen view, or from a camera outside the sequence.
    pub fn write_still(
        &self,
        is_paused: bool,
        sources: &Sources<'_, S>,
        save: &mut SaveWriter<'_>,
    ) {
        let (pose, left) = match self.pending.still {
            0.0 if is_paused && self.stack.is_blending() && !self.pending.cut => (
                self.stack.clone().pose(sources, 0.0),
                self.stack.progress().1.as_secs(),
            ),
            0.0 => return,
            left => (self.stack.frozen_pose, left),
        };
        save.within("still", |save| {
            save.put("position", pose.position);
            save.put("rotation", pose.rotation.to_array());
            save.put("pivot", pose.pivot);
            save.put("subject", pose.subject);
            match pose.lens.fov() {
                Some(fov) => save.put("fov", fov.as_radians()),
                None => save.put("ortho", pose.lens.height_at(0.0)),
            }
            save.put("left", left);
        });
    }

    pub fn read_still(&mut self, save: &mut SaveReader<'_>) {
        save.within("still", |save| {
            let Some(left) = save.get::<f32>("left") else {
                return;
            };
            match still_pose(save).filter(|_| left > 0.0) {
                Some(pose) => (self.stack.frozen_pose, self.pending.still) = (pose, left),
                None => save.report_misfit("left"),
            }
        });
    }
}

fn still_pose(save: &mut SaveReader<'_>) -> Option<Pose> {
    let [position, pivot, subject] =
        ["position", "pivot", "subject"].map(|key| save.get(key).filter(|&it| in_reach(it)));
    let fov = save.get("fov").map(Angle::radians).map(Lens::perspective);
    let mut pose = Pose::at(position?);
    let ortho = save.get("ortho").map(Lens::orthographic);
    pose.lens = fov.or(ortho)?.made_usable()?;
    pose.rotation = Quat::from_array(save.get("rotation")?);
    (pose.pivot, pose.subject) = (pivot?, subject?);
    pose.rotation.is_normalized().then_some(pose)
}
