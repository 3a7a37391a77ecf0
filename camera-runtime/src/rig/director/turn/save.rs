//! What a saved game keeps of the frames.

use super::{Frames, Moving, direction_in};
use crate::Axes;
use crate::base::isometry::Isometry;
use crate::base::math::{in_reach, unit};
use crate::stage::{SaveReader, SaveValue, SaveWriter};
use glam::{Quat, Vec3};

impl Frames {
    pub fn write_save(&self, save: &mut SaveWriter<'_>) {
        let (carried, view) = (&self.carried, &self.view);
        save.put("direction", carried.wanted);
        save.put("frame", carried.goal.to_array());
        if carried.has_started {
            // Stages that the frame carries save their points in its coordinates.
            let Isometry { at, here, .. } = carried.frame.space;
            save.put("subject", [at.x, at.y, at.z, here.x, here.y, here.z]);
        }
        if view.level > 0.0 && view.level < 1.0 {
            let [x, y, z, w] = view.frame.space.rotation.to_array();
            save.put("horizon", [x, y, z, w, view.level]);
        }
    }

    pub fn read_save(&mut self, save: &mut SaveReader<'_>, axes: Axes) {
        let rotation_of = |numbers| unit(Quat::from_array(numbers)).filter(|&it| axes.allows(it));
        let (carried, view) = (&mut self.carried, &mut self.view);
        carried.wanted = checked(save, "direction", |direction| direction_in(direction, axes));
        let rotation = checked(save, "frame", rotation_of).unwrap_or_default();
        let subject = checked(save, "subject", |numbers: [f32; 6]| {
            let points = [&numbers[..3], &numbers[3..]].map(Vec3::from_slice);
            points.into_iter().all(in_reach).then_some(points)
        });
        let [at, here] = subject.unwrap_or_default();
        (carried.goal, carried.has_started) = (rotation, subject.is_some());
        carried.frame = Moving {
            space: Isometry { rotation, at, here },
            travel: rotation,
        };
        let horizon = checked(save, "horizon", |[x, y, z, w, level]: [f32; 5]| {
            Some((rotation_of([x, y, z, w])?, level)).filter(|_| (0.0..=1.0).contains(&level))
        });
        (view.frame.space.rotation, view.level) = horizon.unwrap_or_default();
    }
}

/// A saved value that passes a check. One that fails it is reported.
fn checked<T: SaveValue, U>(
    save: &mut SaveReader<'_>,
    key: &str,
    check: impl FnOnce(T) -> Option<U>,
) -> Option<U> {
    let value = check(save.get(key)?);
    if value.is_none() {
        save.report_misfit(key);
    }
    value
}
