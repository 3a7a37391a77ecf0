//! What a game can say about its targets.

use crate::Reflected;
use crate::places::{looking, to_bevy_axes};
use bevy_ecs::entity::MapEntities;
use bevy_ecs::prelude::*;
use bevy_math::{Quat, Vec3};
use bevy_reflect::prelude::*;
use camera_rig::{Axes, Blend};

/// What a target's `Transform` cannot say. Put it on the target's entity; it is optional.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq)]
#[reflect(Component, Default, Clone)]
#[type_path = "camera_bevy"]
#[non_exhaustive]
pub struct TargetDetails {
    /// Its velocity in world space. With `None` it is taken from how the target moves.
    pub velocity: Option<Vec3>,
    /// Whether it stands on the ground, as it does by default.
    pub grounded: bool,
    /// Its size in world units, for stages that keep it in view. 0 by default.
    pub radius: f32,
    /// The entity of its animated head socket.
    #[entities]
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

/// Which way a target or a head socket faces, in its own axes. Without it, that is the rig's forward.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq)]
#[reflect(Component, Default, Clone)]
#[type_path = "camera_bevy"]
pub struct ModelAxes {
    /// Where its face points.
    pub forward: Vec3,
    /// Where the top of its head points.
    pub up: Vec3,
}

/// Bevy's own axes, in which forward is −Z.
impl Default for ModelAxes {
    fn default() -> Self {
        Self {
            forward: Vec3::NEG_Z,
            up: Vec3::Y,
        }
    }
}

impl ModelAxes {
    /// A glTF model faces +Z.
    pub const GLTF: Self = Self {
        forward: Vec3::Z,
        up: Vec3::Y,
    };

    /// The rotation that turns a rig's forward and up to the model's.
    pub(super) fn turn(self, axes: Axes) -> Quat {
        looking(self.forward, self.up) * to_bevy_axes(axes)
    }
}

/// Makes this entity stand for several. Name it as a rig's target. One that is declared as a group, as in
/// `targets: [party[4]]`, gets the members, and any other gets one ball round them.
///
/// A member that is despawned or disabled is left out. With no member, the target is missing.
#[derive(Component, Reflect, Clone, Debug, Default, PartialEq)]
#[reflect(Component, Default, Clone)]
#[type_path = "camera_bevy"]
#[non_exhaustive]
pub struct TargetGroup {
    /// Each counts by its own `Transform` and [`TargetDetails`].
    #[entities]
    pub members: Vec<GroupMember>,
}

/// One member of a [`TargetGroup`].
#[derive(Reflect, MapEntities, Clone, Copy, Debug, PartialEq)]
#[reflect(Clone)]
#[type_path = "camera_bevy"]
pub struct GroupMember {
    /// Who it is.
    #[entities]
    pub entity: Entity,
    /// How much it counts. At 0 it is left out.
    pub weight: f32,
}

impl TargetGroup {
    /// A group of these entities, each with a weight of 1.
    #[must_use]
    pub fn of(entities: impl IntoIterator<Item = Entity>) -> Self {
        let member = |entity| GroupMember {
            entity,
            weight: 1.0,
        };
        Self {
            members: entities.into_iter().map(member).collect(),
        }
    }
}

/// Put it beside a [`CameraRig`](crate::CameraRig), and the rig takes this blend whenever a target
/// that a showing camera needs changes from one entity to another.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq)]
#[reflect(Component, Default, Clone)]
#[type_path = "camera_bevy"]
pub struct RetargetBlend(pub Reflected<Blend>);

impl Default for RetargetBlend {
    fn default() -> Self {
        Self::new(<Blend as camera_rig::Params>::DEFAULT)
    }
}

impl RetargetBlend {
    /// This blend, or the default one over this time.
    #[must_use]
    pub fn new(blend: impl Into<Blend>) -> Self {
        Self(Reflected(blend.into()))
    }
}
