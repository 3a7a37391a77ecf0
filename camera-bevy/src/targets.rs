//! Turns entities into a rig's targets.

use crate::CameraRig;
use bevy_ecs::prelude::*;
use bevy_math::{Quat, Vec3};
use bevy_transform::components::{GlobalTransform, Transform};
use bevy_transform::helper::TransformHelper;
use camera_rig::{Rig, Target};

/// What a target's `Transform` cannot say. Put it on the target's entity; it is optional.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TargetDetails {
    /// Its velocity in world space. With `None` the rig takes it from how the target moves.
    pub velocity: Option<Vec3>,
    /// Whether it stands on the ground, as it does by default.
    pub grounded: bool,
    /// Its size in world units, for stages that keep it in view. 0 by default.
    pub radius: f32,
    /// The entity of its animated head socket.
    pub head: Option<Entity>,
}

impl TargetDetails {
    /// The same details with this radius.
    #[must_use]
    pub const fn with_radius(self, radius: f32) -> Self {
        Self { radius, ..self }
    }

    /// The same details with this head socket.
    #[must_use]
    pub const fn with_head(self, head: Entity) -> Self {
        Self {
            head: Some(head),
            ..self
        }
    }

    fn add_to(&self, target: Target, transforms: &TransformHelper) -> Target {
        let mut target = target.grounded(self.grounded).radius(self.radius);
        if let Some(velocity) = self.velocity {
            target = target.moving(velocity);
        }
        let head = |head| transforms.compute_global_transform(head).ok();
        match self.head.and_then(head) {
            Some(head) => target.head(head.translation(), rotation(&head)),
            None => target,
        }
    }
}

impl Default for TargetDetails {
    fn default() -> Self {
        Self {
            velocity: None,
            grounded: true,
            radius: 0.0,
            head: None,
        }
    }
}

/// One of a rig's targets, and the entity that plays it.
#[derive(Clone, Debug)]
pub(crate) struct Binding {
    pub name: &'static str,
    pub entity: Option<Entity>,
    /// What the rig gets in this frame.
    pub sample: Option<Target>,
    required: bool,
    missed: bool,
}

impl Binding {
    pub fn new<R: Rig>(name: &'static str) -> Self {
        let all_others = |other| (other != name).then(|| Target::at(Vec3::ZERO));
        Self {
            name,
            entity: None,
            sample: None,
            required: R::targets_from(all_others).is_none(),
            missed: false,
        }
    }
}

pub(crate) fn sample_targets<R: Rig>(
    mut rigs: Query<(Entity, &mut CameraRig<R>)>,
    details: Query<&TargetDetails>,
    // `GlobalTransform` is still last frame's.
    transforms: TransformHelper,
) {
    let sample = |entity| {
        let place = transforms.compute_global_transform(entity).ok()?;
        let target = Target::at(place.translation()).facing(rotation(&place));
        let detailed = |details: &TargetDetails| details.add_to(target, &transforms);
        Some(details.get(entity).map_or(target, detailed))
    };
    for (camera, mut rig) in &mut rigs {
        for binding in &mut rig.bindings {
            let found = binding.entity.and_then(sample);
            let missed = binding.required && found.is_none();
            if missed && !binding.missed {
                let (rig, name) = (R::LAYOUT.name(), binding.name);
                log::warn!(
                    "the rig `{rig}` on {camera} has no entity with a `Transform` for `{name}`"
                );
            }
            binding.missed = missed;
            binding.sample = match missed {
                true => binding.sample.map(|last| last.moving(Vec3::ZERO)),
                false => found,
            };
        }
    }
}

/// The rotation, also of an entity that is mirrored, sheared or shrunk to nothing.
fn rotation(place: &GlobalTransform) -> Quat {
    let axes = place.affine().matrix3;
    // `looking_to` takes the world's axis in place of one that has no length.
    Transform::IDENTITY
        .looking_to(-Vec3::from(axes.z_axis), Vec3::from(axes.y_axis))
        .rotation
}
