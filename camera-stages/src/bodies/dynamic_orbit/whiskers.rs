//! Casts rays beside the arm, to find obstacles that a moving target is about to go behind.

use crate::bodies::geometry::view_direction;
use camera_rig::stage::{Context, Vec3};
use camera_rig::{Angle, Sweep};

/// How hard each whisker but the first pushes, from the arm outward, if the one before it touches
/// too. At 1 the arm turns about the obstacle, and so comes no nearer to it.
const PUSHES: [f32; 4] = [2.0, 1.5, 1.0, 0.5];
/// Whiskers end this share of the way to what the arm itself meets, so as to miss a wall behind.
const REACH: f32 = 0.95;
/// The fastest that the view swings aside, per second.
const FASTEST: Angle = Angle::degrees(180.0);
/// Below this many arms a second, a target does not move sideways.
const STILL_SPEED: f32 = 0.01;

/// A fan of rays from the pivot, beside the arm of a view with these angles.
#[derive(Clone, Copy)]
pub(super) struct Whiskers {
    pub pivot: Vec3,
    pub yaw: Angle,
    pub pitch: Angle,
    pub length: f32,
    pub spread: Angle,
    pub layers: u32,
}

impl Whiskers {
    /// How many radians a second the view should turn to the right.
    ///
    /// It feels on the side that the target moves to, and turns toward where that came from, which
    /// is known to be open. What touches only one whisker is too thin to hide anything.
    #[inline]
    pub fn swing_speed(self, velocity: Vec3, cx: &mut impl Context) -> f32 {
        let axes = cx.axes();
        let right = view_direction(self.yaw + Angle::degrees(90.0), Angle::ZERO, axes);
        let sideways = velocity.dot(right);
        if sideways.abs() <= STILL_SPEED * self.length {
            return 0.0;
        }
        let gap = self.spread * (sideways.signum() / (PUSHES.len() + 1) as f32);
        let arm = self.feel(Angle::ZERO, self.length, cx);
        let length = REACH * arm.unwrap_or(self.length);
        let mut inner = self.feel(gap, length, cx);
        for (whisker, push) in (2_u8..).zip(PUSHES) {
            let outer = self.feel(gap * f32::from(whisker), length, cx);
            if let (Some(inner), Some(outer)) = (inner, outer) {
                let level = inner.max(outer) * self.pitch.sin_cos().1;
                let speed = (push * sideways.abs() / level).min(FASTEST.as_radians());
                return speed.copysign(sideways);
            }
            inner = outer;
        }
        0.0
    }

    /// How far a ray gets that is this far beside the arm. If it were not inlined, every frame of
    /// every orbit would have to put its context in memory.
    #[inline]
    fn feel(self, aside: Angle, length: f32, cx: &mut impl Context) -> Option<f32> {
        let way = view_direction(self.yaw - aside, self.pitch, cx.axes());
        let end = self.pivot - way * length;
        cx.sweep(Sweep::new(self.pivot, end, 0.0, self.layers))
    }
}
