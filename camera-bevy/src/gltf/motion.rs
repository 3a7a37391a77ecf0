//! Samples the animation of a camera, of its parents, and of the children that carry its lens and its focus.

use super::convert::Converter;
use super::object::Object;
use crate::level::{LevelKey, LevelKeys};
use crate::places::rotation;
use bevy_animation::prelude::*;
use bevy_animation::{AnimationTargetId, animated_field};
use bevy_ecs::prelude::*;
use bevy_transform::components::{GlobalTransform, Transform};

/// The samples in a second, and the most that a take gets however long it is.
const RATE: f32 = 48.0;
const MOST_SAMPLES: f32 = 8192.0;

/// A camera's keys from the scene's root, unless it stands still and has no focus of its own.
pub(super) fn keys(scene: &Converter<'_>, camera: &Object) -> Option<LevelKeys> {
    let children = scene.children(camera);
    let gauge = |mark: &str| children.iter().find(|it| it.properties.contains_key(mark));
    let (lens, focus) = (gauge("rig_lens"), gauge("rig_focus"));
    let key_at = |time: f32| {
        let lineage = crate::lineage::lineage(scene.world, camera.entity);
        // The last is the scene's root.
        let lineage = lineage.filter(|&it| scene.world.get::<ChildOf>(it).is_some());
        let place = lineage.fold(GlobalTransform::IDENTITY, |inner, it| {
            GlobalTransform::from(local(scene, it, time)) * inner
        });
        let reading = |it: &Object| local(scene, it.entity, time).translation.x;
        LevelKey {
            time,
            position: place.translation(),
            rotation: rotation(&place),
            fov: lens
                .and_then(|it| Some(2.0 * (0.5 * it.number("rig_lens")? / reading(it)).atan())),
            focus: focus.map(|it| reading(it)),
        }
    };
    let span = camera
        .properties
        .get("rig_span")
        .and_then(|it| serde_json::from_value::<[f32; 2]>(it.clone()).ok());
    let [start, end] = span.unwrap_or([
        0.0,
        scene
            .clips
            .iter()
            .map(AnimationClip::duration)
            .fold(0.0, f32::max),
    ]);
    let steps = ((end - start) * RATE).round().clamp(0.0, MOST_SAMPLES);
    let mut keys = Vec::from_iter(
        (0..=steps as u16)
            .map(|step| key_at(start + (end - start) * f32::from(step) / steps.max(1.0))),
    );
    // The exporter bakes the whole timeline, so without the script a take is the part in which it moves.
    if span.is_none() {
        let moves = |pair: &[LevelKey]| !pair[0].is_like(&pair[1]);
        keys.truncate(keys.windows(2).rposition(moves).map_or(1, |last| last + 2));
        keys.drain(..keys.windows(2).position(moves).unwrap_or(0));
    }
    let start = keys[0].time;
    keys.iter_mut().for_each(|key| key.time -= start);
    (keys.len() > 1 || focus.is_some()).then_some(LevelKeys(keys))
}

fn local(scene: &Converter<'_>, entity: Entity, time: f32) -> Transform {
    let mut place = scene
        .world
        .get::<Transform>(entity)
        .copied()
        .unwrap_or_default();
    if let Some(&id) = scene.world.get::<AnimationTargetId>(entity) {
        for clip in scene.clips {
            place.translation = clip
                .sample_clamped(animated_field!(Transform::translation), id, time)
                .unwrap_or(place.translation);
            place.rotation = clip
                .sample_clamped(animated_field!(Transform::rotation), id, time)
                .unwrap_or(place.rotation);
            place.scale = clip
                .sample_clamped(animated_field!(Transform::scale), id, time)
                .unwrap_or(place.scale);
        }
    }
    place
}
