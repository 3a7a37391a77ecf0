//! Tells anti-aliasing and motion blur of cuts, and depth of field of the focus.

use super::Picture;
use crate::by_name::replace;
use bevy_ecs::prelude::*;

const SHUTTER: [&str; 2] = ["MotionBlur", "shutter_angle"];

/// The cameras whose shutters are closed for this frame, each with the angle that the game gave it.
#[derive(Resource, Default)]
pub(crate) struct ClosedShutters(Vec<(Entity, f32)>);

pub(crate) fn write(world: &mut World, pictures: &mut QueryState<(Entity, &Picture)>) {
    let shots = pictures
        .iter(world)
        .filter_map(|(camera, it)| Some((camera, it.view.as_ref()?.shot)));
    for (camera, shot) in Vec::from_iter(shots) {
        replace(
            world,
            camera,
            ["DepthOfField", "focal_distance"],
            shot.focus_distance,
        );
        if shot.cut {
            replace(world, camera, ["TemporalAntiAliasing", "reset"], true);
            // Motion blur has no history to drop. It would smear the picture along the jump.
            let angle = replace(world, camera, SHUTTER, 0.0_f32);
            world
                .resource_mut::<ClosedShutters>()
                .0
                .extend(angle.map(|angle| (camera, angle)));
        }
    }
}

/// It runs first in a frame, once the renderer has read the last one and before the game does.
pub(crate) fn reopen_shutters(world: &mut World) {
    for (camera, angle) in core::mem::take(&mut world.resource_mut::<ClosedShutters>().0) {
        replace(world, camera, SHUTTER, angle);
    }
}
