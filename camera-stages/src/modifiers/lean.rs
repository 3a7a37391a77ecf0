use super::turns::rolled;
use crate::easing::ease;
use camera_rig::stage::math::rotate;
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
    /// The share of a step that is clear of walls. A ball that starts in touch with one, as with a
    /// lintel in a jump, gets nowhere in any direction, so it is tried again without its margin.
    fn room(&self, from: Vec3, step: Vec3, radius: f32, cx: &mut impl Context) -> f32 {
        let mut room = |radius| {
            let sweep = Sweep::new(from, from + step, radius, self.layers);
            cx.sweep(sweep).map_or(1.0, |room| room / sweep.length())
        };
        match room(radius) {
            0.0 => room(radius / NEAR_MARGIN),
            room => room,
        }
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
        let radius = self.radius.max(NEAR_MARGIN * cx.near_radius(pose.lens));
        let mut goal = cx.lean();
        if weight > 0.0 && goal != 0.0 {
            let stride = axes.in_plane(cx.target().velocity()) * FORESIGHT;
            // Standing by a wall, it leans right up to that. The limit below sees to it.
            if pose.position + stride != pose.position || weight < 1.0 {
                // The player will stop at a wall, and from inside that no lean would have room.
                let soon = pose.position + stride * self.room(pose.position, stride, radius, cx);
                goal *= self.room(soon, side * goal, radius, cx);
            }
        }
        self.amount = ease(self.amount, goal, self.half_life, cx);
        if weight <= 0.0 {
            return;
        }
        // A blend may be passing through a wall, so there it only eases away from one.
        if weight >= 1.0 {
            self.amount *= self.room(pose.position, side * self.amount, radius, cx);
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
