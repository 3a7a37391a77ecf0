//! What a level designer places.

use crate::Reflected;
use bevy_ecs::prelude::*;
use bevy_math::Vec3;
use bevy_reflect::prelude::*;
use bevy_transform::components::Transform;
use camera_rig::{Blend, Fade, Lens, Seconds};
use std::collections::BTreeMap;

/// Makes this entity a zone or a camera, in a slot of a pool of each rig that has that pool.
///
/// Its [`LevelShape`] and its descendants' [`LevelPart`]s give the rest. What is `None` here stays
/// as the pool declares it. The slot follows the entity, until that is despawned or disabled.
/// Tuning files and saves know it by the entity's `Name`.
#[derive(Component, Reflect, Clone, Debug, Default, PartialEq)]
#[reflect(Component, Default, Clone)]
#[type_path = "camera_bevy"]
#[require(Transform)]
#[non_exhaustive]
pub struct LevelCamera {
    /// The pool's id, such as `room` for `zone Room[64]`.
    pub pool: String,
    /// Where zones overlap, the higher rank wins.
    pub rank: Option<i32>,
    /// Its lens.
    pub lens: Option<Reflected<Lens>>,
    /// How a zone takes over the view.
    pub fade: Option<Reflected<Fade>>,
    /// The blend into it.
    pub blend_in: Option<Reflected<Blend>>,
    /// The blend out of it.
    pub blend_out: Option<Reflected<Blend>>,
    /// The width over the height of the picture that its lens was chosen for. A narrower one keeps that width.
    pub aspect: Option<f32>,
    /// How long it lasts as a take of a [`LevelSequence`]. By default that is as long as its animation, or 3 s.
    pub time: Option<Reflected<Seconds>>,
    /// Any other values, as in a tuning file, by their paths from the slot: `"body.half_life"` and `"80ms"`.
    pub params: BTreeMap<String, String>,
}

impl LevelCamera {
    /// A camera of the pool with this id.
    #[must_use]
    pub fn new(pool: impl Into<String>) -> Self {
        Self {
            pool: pool.into(),
            ..Self::default()
        }
    }

    /// The same zone with this rank.
    #[must_use]
    pub const fn with_rank(mut self, rank: i32) -> Self {
        self.rank = Some(rank);
        self
    }

    /// The same camera with this lens.
    #[must_use]
    pub const fn with_lens(mut self, lens: Lens) -> Self {
        self.lens = Some(Reflected(lens));
        self
    }

    /// The same zone with this fade.
    #[must_use]
    pub const fn with_fade(mut self, fade: Fade) -> Self {
        self.fade = Some(Reflected(fade));
        self
    }

    /// The same camera with this blend, both in and out.
    #[must_use]
    pub fn with_blend(mut self, blend: impl Into<Blend>) -> Self {
        self.blend_in = Some(Reflected(blend.into()));
        self.blend_out = self.blend_in;
        self
    }
}

/// The shape of a zone or of bounds, in this entity's axes. It must be of the kind that the rig
/// declares. Without one, a box or a sphere reaches 1 from the entity, times its scale.
///
/// For a pool whose volume is a union, put one on a descendant for each further member.
#[derive(Component, Reflect, Clone, Debug, PartialEq)]
#[reflect(Component, Default, Clone)]
#[type_path = "camera_bevy"]
#[require(Transform)]
#[non_exhaustive]
pub enum LevelShape {
    /// For a `BoxVolume`.
    Box {
        /// Half its size along each axis.
        half_size: Vec3,
    },
    /// For a `SphereVolume`.
    Sphere {
        /// The largest scale multiplies it.
        radius: f32,
    },
    /// For a `CapsuleVolume`, along Y.
    Capsule {
        /// The larger of the scales in X and Z multiplies it.
        radius: f32,
        /// Half the length of its line.
        half_length: f32,
    },
    /// For a `PolygonVolume`.
    Polygon {
        /// Its corners, in order round the edge.
        points: Vec<Vec3>,
    },
}

impl Default for LevelShape {
    fn default() -> Self {
        Self::default_box()
    }
}

// In Bevy 0.19, `bsn!` starts each variant from a function of such a name. The derive for them is gone in 0.20.
macro_rules! variant_defaults {
    ($Enum:ident: $($function:ident = $variant:expr;)+) => {
        #[doc(hidden)]
        impl $Enum {
            $(#[must_use] pub const fn $function() -> Self { $variant })+
        }
    };
}

variant_defaults! { LevelShape:
    default_box = Self::Box { half_size: Vec3::ONE };
    default_sphere = Self::Sphere { radius: 1.0 };
    default_capsule = Self::Capsule { radius: 1.0, half_length: 1.0 };
    default_polygon = Self::Polygon { points: Vec::new() };
}

variant_defaults! { LevelPart:
    default_eye = Self::Eye;
    default_lookat = Self::LookAt;
    default_railpoint = Self::RailPoint;
    default_bounds = Self::Bounds;
}

/// What a descendant of a [`LevelCamera`] marks.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[reflect(Component, Default, Clone)]
#[type_path = "camera_bevy"]
#[require(Transform)]
#[non_exhaustive]
pub enum LevelPart {
    /// The body's `position`. With the aim `Facing` or `ClampedLook`, the camera also looks along
    /// the entity's −Z. Without an eye, the `LevelCamera`'s own entity is one.
    #[default]
    Eye,
    /// The `point` that `LookAt` looks at, in place of the target.
    LookAt,
    /// One of a `Track`'s `points`, which are in the order of the children.
    RailPoint,
    /// The volume of the slot's `Confine`.
    Bounds,
}

/// Makes this entity's [`LevelShape`] the volume of a camera's `Confine`, in each rig that has
/// that camera. Of several for one camera, the newest counts. When the last one goes, the camera
/// has its own volume again.
#[derive(Component, Reflect, Clone, Debug, Default, PartialEq)]
#[reflect(Component, Default, Clone)]
#[type_path = "camera_bevy"]
#[require(Transform)]
#[non_exhaustive]
pub struct LevelBounds {
    /// The camera's id. For a slot of a pool, use [`LevelPart::Bounds`].
    pub camera: String,
}

impl LevelBounds {
    /// Bounds for the camera with this id.
    #[must_use]
    pub fn new(camera: impl Into<String>) -> Self {
        Self {
            camera: camera.into(),
        }
    }
}

/// Takes for a `sequence` of the rig, which [`CameraRig::play`](crate::CameraRig::play) starts by this entity's
/// `Name`. It cuts from each take to the next, unless that has a `blend_in`.
#[derive(Component, Reflect, Clone, Debug, Default, PartialEq)]
#[reflect(Component, Default, Clone)]
#[type_path = "camera_bevy"]
#[require(Transform)]
#[non_exhaustive]
pub struct LevelSequence {
    /// The sequence's id.
    pub sequence: String,
    /// Its [`LevelCamera`]s, in order.
    #[entities]
    pub takes: Vec<Entity>,
}

impl LevelSequence {
    /// These takes, for the sequence with this id.
    #[must_use]
    pub fn new(sequence: impl Into<String>, takes: impl IntoIterator<Item = Entity>) -> Self {
        Self {
            sequence: sequence.into(),
            takes: takes.into_iter().collect(),
        }
    }
}
