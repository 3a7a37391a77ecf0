use super::turns::rolled;
use crate::easing::ease;
use camera_rig::stage::math::rotate;
use camera_rig::stage::{Context, Modifier, Motion, Params, Pose, Stage};
use camera_rig::{Angle, Seconds, Sweep, Views};

/// The factor on the near plane's reach, for effects that move the eye or widen the lens later.
const NEAR_MARGIN: f32 = 1.15;

/// Leans to the side that the game holds with `set_lean`, as far as the walls allow.
#[derive(Clone, Debug, Params)]
pub struct Lean {
    /// How far a full lean moves the eye.
    #[param(default = 0.35, range = 0..)]
    pub side_offset: f32,
    /// How far a full lean rolls the view.
    #[param(default = 12deg, range = -90deg..=90deg)]
    pub max_roll: Angle,
    /// How quickly it leans and straightens.
    #[param(default = 104ms)]
    pub half_life: Seconds,
    /// How far from walls the eye stays, if that is more than the corners of the near plane need.
    #[param(default = 0.15, range = 0..)]
    pub radius: f32,
    /// What counts as a wall: a mask that is passed to the game's sweep. All bits by default.
    #[param(default = u32::MAX)]
    pub layers: u32,
    /// A constant roll, to the right. The player's `sway` scales it.
    #[param(default = 0deg, range = -180deg..=180deg)]
    pub dutch: Angle,
    #[state]
    amount: f32,
}

impl Stage for Lean {}

impl Modifier for Lean {
    const VIEWS: Views = Views::FIRST_PERSON;
    const MOTION: Motion = Motion::Essential;

    #[inline]
    fn apply(&mut self, pose: &mut Pose, weight: f32, cx: &mut impl Context) {
        self.amount = ease(self.amount, cx.lean(), self.half_life, cx);
        if weight <= 0.0 {
            return;
        }
        let axes = cx.axes();
        let side = rotate(pose.rotation, axes.right()) * self.side_offset;
        // A blend may be passing through a wall, so there it goes by the room beside the head.
        let head = if weight < 1.0 {
            pose.pivot
        } else {
            pose.position
        };
        let sweep = Sweep::new(
            head,
            head + side * self.amount,
            self.radius.max(NEAR_MARGIN * cx.near_radius(pose.lens)),
            self.layers,
        );
        if let Some(room) = cx.sweep(sweep) {
            // Kept in the state, so that the lean eases on when the wall ends.
            self.amount *= room / sweep.length();
        }
        pose.position += side * (self.amount * weight);
        let dutch = self.dutch * cx.player_settings().sway;
        let roll = (self.max_roll * self.amount + dutch) * weight;
        pose.rotation *= rolled(roll, axes);
    }

    #[inline]
    fn is_at_rest(&self, _: &Pose, cx: &mut impl Context) -> bool {
        self.amount == 0.0 && cx.lean() == 0.0 && self.dutch == Angle::ZERO
    }
}
