use super::turns::nod;
use super::{speed, speed_squared, starts_paused};
use crate::easing::ease;
use camera_rig::stage::math::{ramp, rotate};
use camera_rig::stage::{Context, Modifier, Params, Pose, Stage};
use camera_rig::{Angle, Seconds, Views};
use core::f32::consts::TAU;

/// Dips and nods at each footfall, and sways once in two steps. It fades in the air.
#[derive(Clone, Debug, Params)]
pub struct HeadBob {
    /// How far the head dips at a footfall.
    #[param(default = |axes| axes.metres(0.04), range = 0..)]
    pub vertical: f32,
    /// How far it sways to each side.
    #[param(default = |axes| axes.metres(0.03), range = 0..)]
    pub lateral: f32,
    /// How far it nods down at a footfall.
    #[param(default = 0.4deg, range = -10deg..=10deg)]
    pub nod: Angle,
    /// The steps that it takes to cover a unit of distance.
    #[param(default = |axes| { 0.6 / axes.metres(1.0) }, range = 0..)]
    pub steps_per_meter: f32,
    /// The horizontal speed at which it has its full size.
    #[param(default = |axes| axes.metres(5), range = 0..)]
    pub full_speed: f32,
    /// How quickly its size follows the speed, and fades in the air.
    #[param(default = 80ms)]
    pub half_life: Seconds,
    /// The phase within a pair of steps, from 0 to 1.
    #[state]
    stride: f32,
    #[state]
    size: f32,
}

impl Stage for HeadBob {}

impl Modifier for HeadBob {
    const VIEWS: Views = Views::FIRST_PERSON;

    #[inline]
    fn apply(&mut self, pose: &mut Pose, weight: f32, cx: &mut impl Context) {
        let mut goal = 0.0;
        if is_walking(cx) && !starts_paused(cx) {
            let speed = speed(cx);
            goal = ramp(0.0, self.full_speed, speed);
            self.stride += 0.5 * self.steps_per_meter * speed * cx.dt();
            if !(0.0..1.0).contains(&self.stride) {
                self.stride -= libm::floorf(self.stride);
            }
        }
        self.size = ease(self.size, goal, self.half_life, cx);
        if weight <= 0.0 || self.size == 0.0 {
            return;
        }
        // The head is lowest when it is furthest over the foot that carries it.
        let (side, _) = Angle::radians(TAU * self.stride).sin_cos();
        let sway = side * self.size * weight;
        let (dip, axes) = (side * sway, cx.axes());
        pose.position += rotate(pose.rotation, axes.right()) * (self.lateral * sway);
        pose.position -= axes.up() * (self.vertical * dip);
        nod(pose, self.nod * dip, axes);
    }

    #[inline]
    fn is_at_rest(&self, _: &Pose, cx: &mut impl Context) -> bool {
        self.size == 0.0 && !is_walking(cx)
    }
}

#[inline]
fn is_walking(cx: &impl Context) -> bool {
    speed_squared(cx) > 0.0 && cx.target().is_grounded()
}
