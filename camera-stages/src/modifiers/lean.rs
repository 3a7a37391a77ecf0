use super::turns::rolled;
use crate::easing::ease;
use camera_rig::stage::math::{ramp, rotate};
use camera_rig::stage::{Context, Modifier, Motion, Params, Pose, Stage, Vec3};
use camera_rig::{Angle, Seconds, Sweep, Views};

/// The factor on the near plane's reach, for effects that move the eye or widen the lens later.
const NEAR_MARGIN: f32 = 1.15;
/// It starts to straighten these seconds before it would meet a wall.
const FORESIGHT: f32 = 0.2;

/// Leans to the side that the game holds with `set_lean`, as far as the walls allow.
#[derive(Clone, Debug, Params)]
pub struct Lean {
    /// How far a full lean moves the eye.
    #[param(default = |axes| axes.metres(0.35), range = 0..)]
    pub side_offset: f32,
    /// How far a full lean rolls the view.
    #[param(default = 12deg, range = -90deg..=90deg)]
    pub max_roll: Angle,
    /// How quickly it leans and straightens.
    #[param(default = 104ms)]
    pub half_life: Seconds,
    /// How far from walls the eye stays, if that is more than the corners of the near plane need.
    #[param(default = |axes| axes.metres(0.15), range = 0..)]
    pub radius: f32,
    /// What counts as a wall: a mask that is passed to the game's sweep. All bits by default.
    #[param(default = u32::MAX)]
    pub layers: u32,
    /// A constant roll to the right: a Dutch angle.
    #[param(default = 0deg, range = -180deg..=180deg)]
    pub dutch: Angle,
    #[state]
    amount: f32,
}

impl Lean {
    /// The share of a step that is clear of walls. The margin counts along the step, and not round the
    /// ball, or a lintel that the eye brushes in a jump would end the lean.
    fn room(&self, from: Vec3, step: Vec3, near: f32, cx: &mut impl Context) -> f32 {
        let (radius, (way, length)) = (self.radius.max(near), step.normalize_and_length());
        let margin = (NEAR_MARGIN * near - radius).max(0.0);
        let to = from + way * if length > 0.0 { length + margin } else { 0.0 };
        let room = cx.sweep(Sweep::new(from, to, radius, self.layers));
        room.map_or(1.0, |room| ramp(margin, margin + length, room))
    }
}

impl Stage for Lean {}

impl Modifier for Lean {
    const VIEWS: Views = Views::FIRST_PERSON;
    const MOTION: Motion = Motion::Essential;

    #[inline]
    fn apply(&mut self, pose: &mut Pose, weight: f32, cx: &mut impl Context) {
        let axes = cx.axes();
        let side = rotate(pose.rotation, axes.right()) * self.side_offset;
        let near = cx.near_radius(pose.lens);
        let mut goal = cx.lean();
        if weight > 0.0 && goal != 0.0 {
            let stride = axes.in_plane(cx.target().velocity()) * FORESIGHT;
            // Standing by a wall, it leans right up to that. The limit below sees to it.
            if pose.position + stride != pose.position || weight < 1.0 {
                // The player will stop at a wall, and from inside that no lean would have room.
                let soon = pose.position + stride * self.room(pose.position, stride, near, cx);
                goal *= self.room(soon, side * goal, near, cx);
            }
        }
        self.amount = ease(self.amount, goal, self.half_life, cx);
        if weight <= 0.0 {
            return;
        }
        // A blend may be passing through a wall, so there it only eases away from one.
        if weight >= 1.0 {
            self.amount *= self.room(pose.position, side * self.amount, near, cx);
        }
        pose.position += side * (self.amount * weight);
        let roll = (self.max_roll * self.amount + self.dutch) * weight;
        pose.rotation *= rolled(roll, axes);
    }

    #[inline]
    fn is_at_rest(&self, _: &Pose, cx: &mut impl Context) -> bool {
        self.amount == 0.0 && cx.lean() == 0.0 && self.dutch == Angle::ZERO
    }
}
