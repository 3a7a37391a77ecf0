//! A camera's baked animation, and the few keys that stand for it in a slot.

use crate::places::{rotation, to_bevy_axes};
use bevy_ecs::prelude::*;
use bevy_math::{Quat, Vec3};
use bevy_reflect::prelude::*;
use bevy_transform::components::GlobalTransform;
use camera_rig::bodies::Keyframe;
use camera_rig::{Angle, Axes, Easing, Lens};

/// Keys are added until the picture is off by less than this share of its height.
const TOLERANCE: f32 = 0.002;
/// An error of place counts as it would for something this far away.
const NEARBY: f32 = 3.0;

/// The samples of a [`LevelCamera`](crate::LevelCamera)'s animation, from its entity.
#[derive(Component, Reflect, Clone, Debug, PartialEq)]
#[reflect(Component, Clone)]
#[type_path = "camera_bevy"]
pub(crate) struct LevelKeys(pub Vec<LevelKey>);

#[derive(Reflect, Clone, Copy, Debug, Default, PartialEq)]
#[type_path = "camera_bevy"]
pub(crate) struct LevelKey {
    pub time: f32,
    pub position: Vec3,
    pub rotation: Quat,
    /// In radians.
    pub fov: Option<f32>,
    pub focus: Option<f32>,
}

impl LevelKey {
    #[cfg(feature = "gltf")]
    pub fn is_like(&self, other: &Self) -> bool {
        let numbers =
            |it: &Self| bevy_math::Vec2::new(it.fov.unwrap_or(0.0), it.focus.unwrap_or(0.0));
        self.position.abs_diff_eq(other.position, 1e-5)
            && (self.rotation.abs_diff_eq(other.rotation, 1e-6)
                || self.rotation.abs_diff_eq(-other.rotation, 1e-6))
            && numbers(self).abs_diff_eq(numbers(other), 1e-6)
    }

    /// The key in the world, with its lens this much wider.
    pub(super) fn placed(&self, origin: &GlobalTransform, widening: f32, axes: Axes) -> Keyframe {
        let mut key = Keyframe::new(self.time, origin.transform_point(self.position));
        key.rotation = Some((rotation(origin) * self.rotation * to_bevy_axes(axes)).to_array());
        key.fov = self
            .fov
            .and_then(|it| widened(Lens::perspective(Angle::radians(it)), widening).fov());
        // A baked move has its own start and end, which need not be at rest.
        (key.focus, key.ease) = (self.focus, Some(Easing::Linear));
        key
    }
}

pub(super) fn widened(lens: Lens, factor: f32) -> Lens {
    if factor == 1.0 {
        lens
    } else {
        lens.showing(lens.height_at(1.0) * factor, 1.0)
    }
}

/// At most `room` of the samples, each taken where the curve through those before it was furthest off. It also
/// gives the error that is left, if a designer could see it.
pub(super) fn thinned(
    samples: &[Keyframe],
    room: usize,
    axes: Axes,
) -> (Vec<Keyframe>, Option<f32>) {
    let mut keys = Vec::from_iter(samples.first().copied());
    keys.extend(samples.last().filter(|_| samples.len() > 1));
    loop {
        let errors = samples
            .iter()
            .map(|sample| (error(&keys, sample, axes).unwrap_or(0.0), sample));
        match errors
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .filter(|it| it.0 > TOLERANCE)
        {
            Some((_, sample)) if keys.len() < room => {
                keys.insert(keys.partition_point(|it| it.time < sample.time), *sample)
            }
            worst => {
                return (
                    keys,
                    worst.map(|it| it.0).filter(|&it| it > 5.0 * TOLERANCE),
                );
            }
        }
    }
}

fn error(keys: &[Keyframe], sample: &Keyframe, axes: Axes) -> Option<f32> {
    let [found, wanted] =
        [keys, core::slice::from_ref(sample)].map(|it| Keyframe::view_at(it, sample.time, axes));
    let (found, wanted) = (found?, wanted?);
    let turn = 2.0
        * (found.rotation * wanted.rotation.conjugate())
            .xyz()
            .length();
    let (height, focus) = (
        wanted.lens.height_at(1.0),
        sample
            .focus
            .map_or(0.0, |it| (found.focus() / it.max(0.1) - 1.0).abs()),
    );
    let zoom = (found.lens.height_at(1.0) - height).abs();
    Some((turn + zoom + found.position.distance(wanted.position) / NEARBY) / height + 0.1 * focus)
}
