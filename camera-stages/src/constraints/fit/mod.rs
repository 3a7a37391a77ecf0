mod framing;
mod give;

use camera_rig::stage::math::{Spring, clamp, rotate};
use camera_rig::stage::{Constraint, Context, Member, Params, Pose, Stage, Vec2, Vec3};
use camera_rig::{Angle, Lens, Seconds};
use framing::{Framing, off_centre};
use give::Give;

/// The camera starts to move back while the target still has this share of its depth to spare.
const LEAD_IN: f32 = 0.1;
/// The camera closes in by at most this share of the way to its subject. Past it, the view flips.
const MOST_ADVANCE: f32 = 0.9;

/// Keeps the `look_at` target in view: each member of a group, whose outline it also centres, or all of
/// a single target's radius. It is for parties, fighting games, and a long lens beside a track.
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
    /// How quickly it centres a group's outline. With `None` the group's weighted centre stays where the
    /// body has put it.
    #[param(default = Some(150ms))]
    pub center_half_life: Option<Seconds>,
    /// How quickly it makes room. Above 0, the target may leave the picture for a moment.
    #[param(default = 0s)]
    pub out_half_life: Seconds,
    /// How quickly it closes in again.
    #[param(default = 400ms)]
    pub half_life: Seconds,
    /// The step that centres a group's outline, to the right and up.
    #[state]
    slide: Spring<Vec3>,
    /// How far back it is from the furthest forward that it may go.
    #[state]
    retreat: Give,
    /// By what share the picture's height has grown from the least that it may be.
    #[state]
    widening: Give,
}

impl Fit {
    /// Slides the camera until a group's outline is in the middle. One that stands in a level turns.
    #[inline]
    fn center(&mut self, pose: &mut Pose, half_life: Seconds, cx: &mut impl Context) {
        let (axes, usable) = (cx.axes(), 0.5 * (1.0 - self.margin));
        let turns = !cx.body_follows() && !axes.is_2d() && cx.fixed_rotation().is_none();
        let (eye, height) = (pose.position, pose.lens.height_at(1.0));
        let spread = pose.lens.fov().map_or(0.0, |_| usable * height);
        let distance = eye.distance(pose.subject);
        let goal = if turns && spread > 0.0 {
            // A turn moves all members alike, so it goes by where they seem to be at the subject's distance.
            let seeming = |it: Member| {
                let scale = distance / it.center.distance(eye).max(f32::EPSILON * distance);
                Member::new(eye.lerp(it.center, scale), it.radius * scale)
            };
            off_centre(cx.members().map(seeming), pose, Vec2::ZERO, axes)
        } else {
            let slopes = Vec2::new(cx.aspect(), 1.0) * spread;
            off_centre(cx.members(), pose, slopes, axes)
        };
        if cx.snap() {
            self.slide.snap();
        }
        let slide = self.slide.follow(goal.extend(0.0), half_life, cx.dt());
        let step = rotate(pose.rotation, axes.compose(slide.x, slide.y, 0.0));
        pose.shift(step);
        cx.reframe(step);
        if turns {
            let ahead = pose.position + pose.forward(axes) * distance;
            pose.position = eye;
            pose.turn_to(ahead, axes);
        }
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
        if let Some(most) = cx.members().map(on_screen).reduce(f32::max) {
            return most;
        }
        let ball = Member::new(cx.look_target().position(), cx.look_target().radius());
        if axes.is_2d() && pose.lens.ortho_height().is_some() {
            on_screen(ball)
        } else {
            need(Framing::in_cone(ball, pose.position, forward, aspect))
        }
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
        let depth = (cx.look_target().position() - pose.position).dot(forward) - advance;
        // A member that has no radius would fit with the eye in its head.
        let nearest = cx.subject_height().min((1.0 - LEAD_IN) * depth);
        let nearest = cx.members().next().map_or(0.0, |_| nearest);
        let need = |seen: Framing| seen.retreat_to_fit(own, usable, nearest);
        let wanted = advance + self.most(pose, forward, cx, need);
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
}

impl Constraint for Fit {
    const FRAMES_GROUPS: bool = true;

    #[inline]
    fn constrain(&mut self, pose: &mut Pose, cx: &mut impl Context) {
        let (axes, rotation) = (cx.axes(), pose.rotation);
        let is_group = cx.members().next().is_some();
        match self.center_half_life.filter(|_| is_group) {
            Some(half_life) => self.center(pose, half_life, cx),
            None => self.slide.snap(),
        }
        // With a `look_at` target of its own, the camera's aim is about to turn it there.
        let turns = !is_group && pose.subject != pose.pivot && !axes.is_2d();
        let turned = turns.then(|| (pose.subject - pose.position).try_normalize());
        let forward = turned.flatten().unwrap_or_else(|| pose.forward(axes));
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
        // Any turn was only to measure by. The aim makes it, or the rig as it faces the pivot.
        pose.rotation = rotation;
    }

    #[inline]
    fn widest_fov(&self) -> Option<Angle> {
        Some(self.max_fov).filter(|fov| fov.as_radians() > 0.0 && *fov < Angle::degrees(179.0))
    }
}
