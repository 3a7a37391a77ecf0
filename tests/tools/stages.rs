//! A game's own stages, with every kind of parameter.

pub use camera_rig::List;
use camera_rig::prelude::*;
use camera_rig::stage::{Body, Context, LineKind, Modifier, Pen, Pose, Stage, Vec3, Volume};

#[derive(Clone, Copy, Debug, PartialEq, Params)]
pub enum Gear {
    Low,
    High,
}

#[derive(Clone, Copy, Debug, PartialEq, Params)]
pub struct Key<const N: usize> {
    #[param(default = 1s)]
    pub after: Seconds,
    pub weights: [f32; N],
}

/// A body that stands at the end of a boom.
#[derive(Clone, Debug, Params)]
pub struct Crane {
    /// How far it reaches.
    #[param(default = 4, range = 1..=20)]
    pub boom: f32,
    pub r#type: Gear,
    #[param(range = 0..=100)]
    pub crew: u8,
    pub spare: Option<Gear>,
    pub pauses: Option<List<Seconds, 3>>,
    #[param(nested)]
    pub keys: List<Key<2>, 3>,
    #[param(opaque, default = "crane")]
    pub label: &'static str,
}

impl Stage for Crane {
    fn draw(&self, pen: &mut Pen<'_>) {
        pen.line(Vec3::ZERO, Vec3::Y * self.boom);
        pen.set_kind(LineKind::Track);
        pen.path([Vec3::X, Vec3::Y, Vec3::NAN, Vec3::Z, Vec3::Z]);
    }
}

impl Body for Crane {
    const FACES_PIVOT: bool = true;

    fn place(&mut self, pose: &mut Pose, _: &mut impl Context) {
        pose.position = Vec3::Z * self.boom;
    }
}

/// A modifier that lifts the camera.
#[derive(Clone, Debug, Params)]
pub struct Lift {
    #[param(default = 2)]
    pub height: f32,
}

impl Stage for Lift {}

impl Modifier for Lift {
    const XR_SAFE: bool = true;

    fn apply(&mut self, pose: &mut Pose, weight: f32, _: &mut impl Context) {
        pose.position.y += self.height * weight;
    }
}

/// An upright cylinder about the origin.
#[derive(Clone, Debug, Params)]
pub struct Arena {
    #[param(default = 10)]
    pub radius: f32,
}

impl Stage for Arena {}

impl Volume for Arena {
    fn depth(&self, point: Vec3, axes: Axes) -> f32 {
        self.radius - axes.in_plane(point).length()
    }

    fn outline(&self, depth: f32, pen: &mut Pen<'_>) {
        pen.ring(Vec3::ZERO, self.radius - depth);
    }
}
