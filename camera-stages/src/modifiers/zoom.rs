use crate::easing::ease;
use camera_rig::stage::math::{lerp, ramp};
use camera_rig::stage::{Context, Modifier, Motion, Params, Pose, Stage};
use camera_rig::{Seconds, Views};

/// Narrows the view while the game holds `set_zoomed(true)`, as for aiming.
///
/// Ahead of [`FovKick`](super::FovKick) it leaves the kick whole; after it, it scales the kick too.
#[derive(Clone, Debug, Params)]
pub struct Zoom {
    /// The factor on the field of view, or on an orthographic height.
    #[param(default = 0.6, range = 0.05..=2)]
    pub fov_scale: f32,
    /// The share of the way to its subject that a third-person camera moves. For a subject
    /// far beyond the pivot, as in a lock-on, it is a share of the distance to the pivot.
    #[param(default = 0.4, range = 0..=0.95)]
    pub arm_pull: f32,
    /// The factor on look input.
    #[param(default = 0.5, range = 0..=2)]
    pub look_scale: f32,
    /// How quickly it zooms in and out.
    #[param(default = 104ms)]
    pub half_life: Seconds,
    #[state]
    amount: f32,
}

impl Stage for Zoom {}

impl Modifier for Zoom {
    const XR_SAFE: bool = true;
    const MOTION: Motion = Motion::Essential;

    #[inline]
    fn apply(&mut self, pose: &mut Pose, weight: f32, cx: &mut impl Context) {
        self.amount = ease(self.amount, f32::from(cx.is_zoomed()), self.half_life, cx);
        if weight <= 0.0 {
            return;
        }
        if cx.is_zoomed() {
            cx.scale_look(lerp(1.0, self.look_scale, weight));
        }
        let amount = self.amount * weight;
        pose.lens = pose.lens.scaled(lerp(1.0, self.fov_scale, amount));
        let pull = self.arm_pull * amount * cx.view_share(Views::THIRD_PERSON);
        if pull > 0.0 {
            // It moves past the shoulder and not to the head, so that a crosshair stays on its point.
            let [sight, arm] =
                [pose.subject, pose.pivot].map(|point| point + pose.shoulder - pose.position);
            let arms = sight.length() / arm.length();
            let reach = if arms > 1.25 {
                lerp(1.0, 1.0 / arms, ramp(1.25, 2.0, arms))
            } else {
                1.0
            };
            pose.position += sight * (pull * reach);
        }
    }

    #[inline]
    fn is_at_rest(&self, _: &Pose, cx: &mut impl Context) -> bool {
        self.amount == 0.0 && !cx.is_zoomed()
    }
}
