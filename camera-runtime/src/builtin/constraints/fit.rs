use super::give::{Give, Pace};
use crate::stage::math::{clamp, sqrt};
use crate::stage::{Constraint, Context, Params, Pose, Stage, Vec2, Vec3};
use crate::{Angle, Axes, Lens, Seconds};

/// It starts to move back while the target still has this share of its depth to spare.
const LEAD_IN: f32 = 0.1;

/// Keeps all of the `look_at` target's radius in view: for groups and fighting games.
///
/// It moves the camera back as far as `max_retreat` allows, and then widens the lens. An
/// orthographic lens only widens. It never goes closer or narrower than the camera's own framing.
/// Write it before `Confine` and `Collide`, so that they have the last word.
#[derive(Clone, Debug, Params)]
pub struct Fit {
    /// The share of the picture, from its middle to its edge, that is kept clear around the target.
    #[param(default = 0.1, range = 0..=0.9)]
    pub margin: f32,
    /// How far it may move back. With `Some(0)` it only widens the lens.
    #[param(range = 0..)]
    pub max_retreat: Option<f32>,
    /// How wide it may make a perspective lens.
    #[param(default = 100deg, range = 1deg..=170deg)]
    pub max_fov: Angle,
    /// How high it may make an orthographic lens.
    #[param(range = 0..)]
    pub max_height: Option<f32>,
    /// How quickly it makes room. Above 0, the target may leave the picture for a moment.
    #[param(default = 0s)]
    pub out_half_life: Seconds,
    /// How quickly it closes in again.
    #[param(default = 400ms)]
    pub half_life: Seconds,
    #[state]
    retreat: Give,
    /// By what share the picture's height has grown.
    #[state]
    widening: Give,
}

/// The target, as the camera will see it.
struct Sighting {
    forward: Vec3,
    depth: f32,
    /// How far it is from the line of view.
    aside: f32,
    /// The most that this can be across the screen and up it.
    on_screen: Vec2,
    radius: f32,
}

impl Sighting {
    #[inline]
    fn of(target: Vec3, radius: f32, pose: &Pose, axes: Axes) -> Self {
        // With a `look_at` target of its own, the camera's aim is about to turn it there.
        let turns = pose.subject != pose.pivot && !axes.is_2d();
        let turned = turns.then(|| (pose.subject - pose.position).try_normalize());
        let forward = turned.flatten().unwrap_or_else(|| pose.forward(axes));
        let step = target - pose.position;
        let depth = step.dot(forward);
        let aside = step.distance(forward * depth);
        let on_screen = if axes.is_2d() {
            let (right, up, _) = axes.split(pose.rotation.conjugate() * step);
            Vec2::new(right, up).abs()
        } else {
            Vec2::splat(aside)
        };
        Self {
            forward,
            depth,
            aside,
            on_screen,
            radius,
        }
    }

    /// The depth at which it fits a cone of view with this slope.
    fn depth_to_fit(&self, slope: f32) -> f32 {
        (self.radius * sqrt(1.0 + slope * slope) + self.aside) / slope
    }

    /// The slope of the narrowest cone of view that it fits at this depth.
    fn slope_to_fit(&self, depth: f32) -> f32 {
        let tangent = depth * depth + self.aside * self.aside - self.radius * self.radius;
        let half_size = Angle::atan2(self.radius, sqrt(tangent.max(0.0)));
        let reach = Angle::atan2(self.aside, depth) + half_size;
        let (sin, cos) = reach.clamp(Angle::ZERO, Angle::degrees(89.0)).sin_cos();
        sin / cos
    }
}

impl Fit {
    /// How far to move back, and the height that the lens must then show at a depth of 1.
    #[inline]
    fn room_for(&self, target: &Sighting, lens: Lens, aspect: f32) -> (f32, f32) {
        let usable = 0.5 * (1.0 - self.margin);
        if lens.ortho_height().is_some() {
            let reach = target.on_screen + target.radius;
            let height = reach.y.max(reach.x / aspect) / usable;
            return (0.0, clamp(height, 0.0, self.max_height.unwrap_or(height)));
        }
        let narrow_side = usable * aspect.min(1.0);
        let wanted = target.depth_to_fit(lens.height_at(1.0) * narrow_side) - target.depth;
        let eased = rounded(wanted, LEAD_IN * target.depth.abs());
        let retreat = clamp(eased, 0.0, self.max_retreat.unwrap_or(eased));
        if wanted <= retreat {
            return (retreat, 0.0);
        }
        let height = target.slope_to_fit(target.depth + retreat) / narrow_side;
        let highest = Lens::perspective(self.max_fov).height_at(1.0);
        (retreat, clamp(height, 0.0, highest))
    }
}

/// The greater of `value` and 0, with the corner rounded for `width` each way. At a corner the
/// camera's velocity would jump.
#[inline]
fn rounded(value: f32, width: f32) -> f32 {
    if value.abs() < width {
        (value + width) * (value + width) / (4.0 * width)
    } else {
        value.max(0.0)
    }
}

impl Stage for Fit {}

impl Constraint for Fit {
    #[inline]
    fn constrain(&mut self, pose: &mut Pose, cx: &mut impl Context) {
        let target = cx.look_target();
        let target = Sighting::of(target.position(), target.radius(), pose, cx.axes());
        let (retreat, needed) = self.room_for(&target, pose.lens, cx.aspect());
        let pace = Pace {
            rise: self.out_half_life,
            hold: Seconds::ZERO,
            fall: self.half_life,
            dt: cx.dt(),
        };
        pose.position -= target.forward * self.retreat.step(retreat, 0.0, pace, cx);

        let height = pose.lens.height_at(1.0);
        let widening = clamp(needed / height - 1.0, 0.0, f32::INFINITY);
        let widening = self.widening.step(widening, 0.0, pace, cx);
        if widening != 0.0 {
            pose.lens = pose.lens.showing(height * (1.0 + widening), 1.0);
        }
    }
}
