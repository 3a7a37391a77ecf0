//! Moves the shadow cascades out while a blend has pulled a camera back, since they count from the eye.

use super::Picture;
use bevy_camera::{Camera, Camera3d};
use bevy_ecs::prelude::*;
use bevy_light::CascadeShadowConfig;

/// The lights whose cascades are moved for this frame, each with those that the game gave it.
#[derive(Resource, Default)]
pub(crate) struct OwnCascades(Vec<(Entity, CascadeShadowConfig)>);

pub(crate) fn move_cascades(
    cameras: Query<(&Camera, Option<&Picture>), With<Camera3d>>,
    mut lights: Query<(Entity, &mut CascadeShadowConfig)>,
    mut own: ResMut<OwnCascades>,
) {
    // All cameras share a light's cascades, so these must cover the nearest and the furthest.
    let active = cameras.iter().filter(|(camera, _)| camera.is_active);
    let ways = active.map(|(_, it)| {
        it.and_then(|it| it.view.as_ref())
            .map_or(0.0, |it| it.shot.pull_back)
    });
    let (least, most) = ways.fold((f32::MAX, 0.0_f32), |(least, most), way| {
        (least.min(way), most.max(way))
    });
    for (light, mut cascades) in lights.iter_mut().filter(|_| most > 0.0) {
        own.0.push((light, cascades.clone()));
        cascades.minimum_distance += least;
        cascades.bounds.iter_mut().for_each(|bound| *bound += most);
    }
}

/// It runs first in a frame, once the renderer has read the last one and before the game does.
pub(crate) fn put_back(mut lights: Query<&mut CascadeShadowConfig>, mut own: ResMut<OwnCascades>) {
    for (light, own) in own.0.drain(..) {
        if let Ok(mut cascades) = lights.get_mut(light) {
            *cascades = own;
        }
    }
}
