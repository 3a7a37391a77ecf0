//! What the rig may ask of the game's world.

/// A sphere moving in a straight line.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sweep {
    /// Where the sphere's centre starts.
    pub from: [f32; 3],
    /// Where it ends if nothing is in the way.
    pub to: [f32; 3],
    /// The sphere's radius. 0 is a ray.
    pub radius: f32,
    /// The stage's `layers`: a mask that means what the game's physics wants it to.
    pub layers: u32,
}

impl Sweep {
    /// A sweep against these layers.
    #[inline]
    pub fn new(
        from: impl Into<[f32; 3]>,
        to: impl Into<[f32; 3]>,
        radius: f32,
        layers: u32,
    ) -> Self {
        Self {
            from: from.into(),
            to: to.into(),
            radius,
            layers,
        }
    }

    /// The distance from start to end. A rig never asks for a sweep of length 0.
    #[inline]
    pub fn length(&self) -> f32 {
        self.path().length()
    }

    /// The unit vector from start to end.
    #[inline]
    pub fn direction(&self) -> [f32; 3] {
        self.path().normalize_or_zero().to_array()
    }

    #[inline]
    fn path(&self) -> glam::Vec3 {
        glam::Vec3::from_array(self.to) - glam::Vec3::from_array(self.from)
    }
}

/// The game's world, as [`Rig::update_in`](crate::Rig::update_in) queries it.
///
/// A closure `|sweep: Sweep| -> Option<f32>` will do where there are no shake volumes.
pub trait Surroundings {
    /// How far the sphere travels before it hits something, or `None` if the way is clear.
    ///
    /// If it starts inside a collider, give `Some(0.0)`. `Collide` also copes with an engine that
    /// ignores that collider, as Godot and Unity do.
    fn sweep(&mut self, sweep: Sweep) -> Option<f32>;

    /// The strength of the shake volumes at a point, from 0 to 1.
    fn shake_at(&mut self, point: [f32; 3]) -> f32 {
        let _ = point;
        0.0
    }

    /// Whether this is no world at all, as [`EmptySpace`] is. A wrapper should pass the question on.
    #[inline]
    fn is_empty_space(&self) -> bool {
        false
    }
}

impl<F: FnMut(Sweep) -> Option<f32>> Surroundings for F {
    #[inline]
    fn sweep(&mut self, sweep: Sweep) -> Option<f32> {
        self(sweep)
    }
}

/// No world at all: what [`Rig::update`](crate::Rig::update) runs in.
#[derive(Clone, Copy, Debug, Default)]
pub struct EmptySpace;

impl Surroundings for EmptySpace {
    #[inline]
    fn sweep(&mut self, _: Sweep) -> Option<f32> {
        None
    }

    #[inline]
    fn is_empty_space(&self) -> bool {
        true
    }
}
