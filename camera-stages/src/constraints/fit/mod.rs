mod framing;
mod give;
mod members;

use camera_rig::stage::math::clamp;
use camera_rig::stage::{Constraint, Context, Fresh, Params, Pen, Pose, Stage, Vec3};
use camera_rig::{Angle, Axes, Lens, Seconds, Target};
use framing::Framing;
use give::Give;
use members::{Ball, GroupMembers};

/// The camera starts to move back while the target still has this share of its depth to spare.
const LEAD_IN: f32 = 0.1;
/// The camera closes in by at most this share of the way to its subject. Past it, the view flips.
const MOST_ADVANCE: f32 = 0.9;

/// Keeps a group in view: for parties and fighting games. It fits each of the members given to
/// [`set_members`](Self::set_members) or, without any, all of the `look_at` target's radius.
///
/// It moves the camera back as far as `max_retreat` allows, and then widens the lens. An
/// orthographic lens only widens. It goes closer or narrower than the camera's own framing only as
/// far as `max_advance`, `min_fov` and `min_height` allow.
/// Write it before `Confine` and `Collide`, so that they have the last word.
#[derive(Clone, Debug, Params)]
#[params(contradiction = Self::contradiction_of_limits)]
#[doc(alias("GroupFraming", "GroupComposer", "FollowZoom"))]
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
    /// How far it may move forward, to close in on what does not fill the picture. It stops short
    /// of the pivot and of the `look_at` target.
    #[param(default = 0, range = 0..)]
    pub max_advance: f32,
    /// How narrow it may make a perspective lens, once it can move no further forward.
    #[param(range = 1deg..=170deg)]
    pub min_fov: Option<Angle>,
    /// How low it may make an orthographic lens.
    #[param(range = 0.001..)]
    pub min_height: Option<f32>,
    /// How quickly it makes room. Above 0, the target may leave the picture for a moment.
    #[param(default = 0s)]
    pub out_half_life: Seconds,
    /// How quickly it closes in again.
    #[param(default = 400ms)]
    pub half_life: Seconds,
    #[state]
    members: GroupMembers,
    /// How far back it is from the furthest forward that it may go.
    #[state]
    retreat: Give,
    /// By what share the picture's height has grown from the least that it may be.
    #[state]
    widening: Give,
}

impl Fit {
    /// Fits each of these as the camera sees it, in place of a ball round them all. They are the
    /// `(member, weight)` pairs of [`Target::group`], and fade in and out by weight in the same way.
    ///
    /// Call it just before each update, after any `shift_origin`. If a member is not
    /// valid, the last ones stay, and it reports [`InvalidTarget`](camera_rig::Issue::InvalidTarget).
    /// If more than 8 have a weight above 0, it fits a ball round them, and reports
    /// [`InvalidInput`](camera_rig::Issue::InvalidInput).
    pub fn set_members<M>(&mut self, members: M)
    where
        M: IntoIterator<Item = (Target, f32)>,
        M::IntoIter: Clone,
    {
        self.members.set(members.into_iter());
    }

    const fn contradiction_of_limits(&self) -> Option<&'static str> {
        if matches!(self.min_fov, Some(min) if min.as_radians() > self.max_fov.as_radians()) {
            Some("`min_fov` is above `max_fov`")
        } else if matches!((self.min_height, self.max_height), (Some(min), Some(max)) if min > max)
        {
            Some("`min_height` is above `max_height`")
        } else {
            None
        }
    }

    /// The direction that the camera will look in.
    #[inline]
    fn forward(&self, pose: &Pose, axes: Axes) -> Vec3 {
        // With a `look_at` target of its own, the camera's aim is about to turn it there.
        let turns = !self.needs_aim(pose) && pose.subject != pose.pivot && !axes.is_2d();
        let turned = turns.then(|| (pose.subject - pose.position).try_normalize());
        turned.flatten().unwrap_or_else(|| pose.forward(axes))
    }

    /// The largest `need` of any member or, if there are none, that of the `look_at` target.
    #[inline]
    fn most(
        &self,
        pose: &Pose,
        forward: Vec3,
        cx: &impl Context,
        need: impl Fn(Framing) -> f32,
    ) -> f32 {
        let (aspect, axes) = (cx.aspect(), cx.axes());
        let on_screen = |ball| {
            let [across, up] = Framing::on_screen(ball, pose, aspect, axes);
            need(across).max(need(up))
        };
        let members = self.members.balls.iter().copied();
        members.map(on_screen).reduce(f32::max).unwrap_or_else(|| {
            let ball = Ball {
                center: cx.look_target().position(),
                radius: cx.look_target().radius(),
            };
            if axes.is_2d() && pose.lens.ortho_height().is_some() {
                on_screen(ball)
            } else {
                need(Framing::in_cone(ball, pose.position, forward, aspect))
            }
        })
    }

    /// How far forward it may move in this frame.
    #[inline]
    fn advance(&self, pose: &Pose, forward: Vec3) -> f32 {
        if self.max_advance == 0.0 || pose.lens.ortho_height().is_some() {
            return 0.0;
        }
        let depth = |point: Vec3| (point - pose.position).dot(forward);
        let nearest = depth(pose.pivot).min(depth(pose.subject));
        clamp(self.max_advance, 0.0, MOST_ADVANCE * nearest)
    }

    /// The least height that the lens may show at a depth of 1, given its `own`.
    #[inline]
    fn least_height(&self, lens: Lens, own: f32) -> f32 {
        let narrowest = match lens.ortho_height() {
            Some(_) => self.min_height.map(Lens::orthographic),
            None => self.min_fov.map(Lens::perspective),
        };
        narrowest.map_or(own, |lens| clamp(lens.height_at(1.0), 1e-6 * own, own))
    }

    /// How far to move back after the `advance`, and the height that the lens must then show at a
    /// depth of 1.
    #[inline]
    fn room(&self, pose: &Pose, forward: Vec3, advance: f32, cx: &impl Context) -> (f32, f32) {
        let usable = 0.5 * (1.0 - self.margin);
        if pose.lens.ortho_height().is_some() {
            let height = self.most(pose, forward, cx, |seen| seen.height_to_fit(usable));
            return (0.0, clamp(height, 0.0, self.max_height.unwrap_or(height)));
        }
        let own = pose.lens.height_at(1.0);
        let wanted =
            advance + self.most(pose, forward, cx, |seen| seen.retreat_to_fit(own, usable));
        let depth = (cx.look_target().position() - pose.position).dot(forward) - advance;
        let eased = rounded(wanted, LEAD_IN * depth.abs());
        let furthest = self.max_retreat.map_or(eased, |most| advance + most);
        let retreat = clamp(eased, 0.0, furthest);
        if wanted <= retreat && self.min_fov.is_none() {
            return (retreat, 0.0);
        }
        let moved = retreat - advance;
        let height = self.most(pose, forward, cx, |seen| seen.slope_to_fit(moved, usable));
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

impl Stage for Fit {
    const IN_WORLD: bool = true;

    fn warp(&mut self, delta: Vec3) {
        self.members.warp(delta);
    }

    fn shift_origin(&mut self, delta: Vec3) {
        for ball in self.members.balls.iter_mut() {
            ball.center += delta;
        }
    }

    fn draw(&self, pen: &mut Pen<'_>) {
        for ball in self.members.balls.iter() {
            pen.sphere(ball.center, ball.radius);
        }
    }
}

impl Constraint for Fit {
    #[inline]
    fn constrain(&mut self, pose: &mut Pose, cx: &mut impl Context) {
        if self.members.begin_frame(cx) {
            // The camera has warped and the members have not, so easing would sweep the view.
            (self.retreat, self.widening) = (Give::FRESH, Give::FRESH);
        }
        let forward = self.forward(pose, cx.axes());
        let advance = self.advance(pose, forward);
        let (retreat, needed) = self.room(pose, forward, advance, cx);
        let half_lives = [self.out_half_life, self.half_life];
        pose.position -= forward * (self.retreat.step(retreat, half_lives, cx) - advance);

        let own = pose.lens.height_at(1.0);
        let least = self.least_height(pose.lens, own);
        let widening = clamp(needed / least - 1.0, 0.0, f32::INFINITY);
        let height = least * (1.0 + self.widening.step(widening, half_lives, cx));
        if height != own {
            pose.lens = pose.lens.showing(height, 1.0);
        }
    }

    #[inline]
    fn needs_aim(&self, _: &Pose) -> bool {
        !self.members.balls.is_empty()
    }
}
