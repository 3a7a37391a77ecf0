//! Where entities are in this frame.

use bevy_ecs::entity_disabling::Disabled;
use bevy_ecs::prelude::*;
use bevy_ecs::query::Allow;
use bevy_ecs::system::SystemParam;
use bevy_math::{Quat, Vec3};
use bevy_transform::components::{GlobalTransform, Transform};
use bevy_transform::helper::TransformHelper;
use camera_rig::Axes;

/// Works out places from `Transform`s, since `GlobalTransform` is still last frame's.
#[derive(SystemParam)]
pub(crate) struct Places<'w, 's> {
    transforms: TransformHelper<'w, 's>,
    entities: Query<'w, 's, Ancestry, Allow<Disabled>>,
}

type Ancestry = (Has<Disabled>, Has<Transform>, Option<&'static ChildOf>);

/// Why an entity has no place. It is about the entity named, which may be an ancestor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Missing {
    Despawned(Entity),
    Disabled(Entity),
    NoTransform(Entity),
}

impl Places<'_, '_> {
    pub fn get(&self, entity: Entity) -> Result<GlobalTransform, Missing> {
        let place = self.transforms.compute_global_transform(entity);
        place.map_err(|_| self.why_missing(entity))
    }

    fn why_missing(&self, entity: Entity) -> Missing {
        match self.entities.get(entity) {
            Err(_) => Missing::Despawned(entity),
            Ok((true, ..)) => Missing::Disabled(entity),
            Ok((_, true, Some(child_of))) => self.why_missing(child_of.parent()),
            Ok(_) => Missing::NoTransform(entity),
        }
    }
}

impl core::fmt::Display for Missing {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        match self {
            Self::Despawned(entity) => write!(f, "{entity} is despawned"),
            Self::Disabled(entity) => write!(f, "{entity} is disabled"),
            Self::NoTransform(entity) => write!(f, "{entity} has no `Transform`"),
        }
    }
}

/// The rotation, also of an entity that is mirrored, sheared or shrunk to nothing.
pub(crate) fn rotation(place: &GlobalTransform) -> Quat {
    let axes = place.affine().matrix3;
    looking(-Vec3::from(axes.z_axis), axes.y_axis.into())
}

/// The rotation that turns −Z to `forward`. A direction with no length counts as the world's.
pub(crate) fn looking(forward: Vec3, up: Vec3) -> Quat {
    Transform::IDENTITY.looking_to(forward, up).rotation
}

/// The rotation that turns a rig's forward and up to Bevy's.
pub(crate) fn to_bevy_axes(axes: Axes) -> Quat {
    let [forward, up] = [axes.forward(), axes.up()].map(|axis| Vec3::from(axis.to_array()));
    looking(forward, up).inverse()
}

/// The lengths of an entity's axes in the world.
pub(crate) fn scale(place: &GlobalTransform) -> Vec3 {
    let axes = place.affine().matrix3;
    [axes.x_axis, axes.y_axis, axes.z_axis]
        .map(|axis| axis.length())
        .into()
}
