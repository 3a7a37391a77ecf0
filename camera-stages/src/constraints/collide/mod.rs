mod guard;
mod poles;
mod slide;

use super::give::{Give, GiveTimes};
use camera_rig::stage::math::{lerp, ramp};
use camera_rig::stage::{
    Constraint, Context, Fresh, LineKind, Params, Pen, Pose, SaveReader, SaveWriter, ShotSources,
    Stage, Vec3,
};
use camera_rig::{Issue, Seconds, Sweep};
use guard::Push;
use poles::Passer;
use slide::SlidingBall;

/// The shoulder stops this much short of a wall, so that the arm's sweep does not start in touch
/// with it.
const SHOULDER_SLACK: f32 = 1.1;

/// Keeps the camera out of walls, and its pivot in sight.
///
/// It sweeps a sphere from the pivot, by way of any shoulder offset, to the camera. It moves in at
/// once, and eases back out. The rig must run through `update_in`, or it reports
/// [`Issue::NoSurroundings`]. The pivot must be clear of walls, the floor and the player's own
/// collider: lift it with the body's `offset` (`pivot`, for `Follow`), and leave the player out of
/// the sweeps.
///
/// It also keeps the final shot out of walls, whatever blends and modifiers do. On `Fly` it slides
/// the camera along them.
///
/// Look input swings it past walls, so it eases on real time where the game gives that.
///
/// A frame takes two sweeps, or four with a shoulder offset; one less without an outer radius.
/// While a blend or a modifier moves the eye it takes one more, and two more at a wall.
#[derive(Clone, Debug, Params)]
pub struct Collide {
    /// How close the camera may ever be to a wall. It should cover the near plane's corners.
    #[param(default = 0.15, range = 0..)]
    pub radius: f32,
    /// How close a wall may come before the camera starts to ease in. At or under `radius`, it
    /// does not ease in early.
    #[param(default = 0.45, range = 0..)]
    pub outer_radius: f32,
    /// What it collides with: a mask that is passed on in each [`Sweep`]. By default, everything.
    #[param(default = u32::MAX)]
    pub layers: u32,
    /// An upright pole up to this wide may pass between the camera and its pivot, though the camera
    /// never enters it. At 0 none may. Each sweep then takes up to seven more for each pole in its
    /// way, of three at most, and up to five more at a wall.
    #[param(range = 0..)]
    pub pole_width: f32,
    /// How quickly it eases in for the outer radius.
    #[param(default = 80ms)]
    pub in_half_life: Seconds,
    /// How long it waits before it eases back out, so that a fence does not make it pump.
    #[param(default = 0s)]
    pub hold: Seconds,
    /// How quickly it eases back out.
    #[param(default = 200ms)]
    pub half_life: Seconds,
    /// The shares that are given up of the shoulder offset, of the arm and of the line of sight.
    #[state]
    shoulder: Give,
    #[state]
    arm: Give,
    #[state]
    sight: Give,
    #[state]
    push: Push,
    /// Where it left the camera in the last frame, if poles may pass.
    #[state]
    last_eye: Option<Vec3>,
}

impl Collide {
    const fn ball(&self) -> SlidingBall {
        SlidingBall {
            radius: self.radius,
            layers: self.layers,
        }
    }

    const fn passer(&self, radius: f32) -> Passer {
        Passer {
            ball: SlidingBall {
                radius,
                layers: self.layers,
            },
            width: self.pole_width,
        }
    }

    #[inline(never)]
    fn slide(&self, from: Vec3, pose: &mut Pose, cx: &mut impl Context) {
        let step = self.ball().slide(from, pose.position, cx) - pose.position;
        pose.shift(step);
        cx.push_back(step);
    }

    #[inline(never)]
    fn guard(&mut self, eye: Vec3, sources: &ShotSources<'_>, cx: &mut impl Context) -> Vec3 {
        if cx.snap() {
            self.push = Push::FRESH;
        }
        self.push
            .ease([self.hold, self.half_life], self.radius, cx.real_dt());
        let passer = self.passer(self.radius);
        self.push.guard(eye, sources, passer, cx)
    }

    /// The share of `path` that a sphere cannot travel.
    #[inline]
    fn blocked(&self, from: Vec3, path: Vec3, radius: f32, cx: &mut impl Context) -> f32 {
        let sweep = Sweep::new(from, from + path, radius, self.layers);
        cx.sweep(sweep)
            .map_or(0.0, |distance| 1.0 - distance / sweep.length())
    }

    /// The share of the arm to give up so that the outer sphere is clear too.
    #[inline]
    fn crowded(&self, from: Vec3, arm: Vec3, blocked: f32, cx: &mut impl Context) -> f32 {
        if self.outer_radius <= self.radius {
            return blocked;
        }
        let crowded = self.blocked(from, arm, self.outer_radius, cx);
        self.eased_in(crowded, blocked, arm)
    }

    /// The share to make for, if these are the shares that the outer and the inner sphere lose.
    #[inline]
    fn eased_in(&self, crowded: f32, blocked: f32, arm: Vec3) -> f32 {
        if crowded <= blocked {
            return blocked;
        }
        // A wall that the subject brushes stops the outer sphere at once, and is no reason to move in.
        let travelled = (1.0 - crowded) * arm.length();
        lerp(
            blocked,
            crowded,
            ramp(0.0, 2.0 * self.outer_radius, travelled),
        )
    }

    /// Advances what is given up of `path`, with poles let past, and returns that share.
    #[inline(never)]
    fn give_past_poles(
        &self,
        give: &mut Give,
        [from, path]: [Vec3; 2],
        outer_radius: f32,
        pace: GiveTimes,
        cx: &mut impl Context,
    ) -> f32 {
        let (to, length) = (from + path, path.length());
        let inner = self.passer(self.radius).sweep(from, to, cx);
        let outer = match outer_radius > self.radius {
            true => self.passer(outer_radius).sweep(from, to, cx),
            false => inner,
        };
        let step = |give: &mut Give, hits: [Option<f32>; 2], cx: &_| {
            let [blocked, crowded] =
                hits.map(|hit| hit.map_or(0.0, |distance| (1.0 - distance / length).max(0.0)));
            let demand = self.eased_in(crowded, blocked, path);
            give.step_along(length, demand, blocked, pace, cx)
        };
        let before = *give;
        let share = step(give, [inner.wall, outer.wall], &*cx);
        let (eye, last) = (
            to - path * share,
            self.last_eye.filter(|_| !cx.snap() || cx.is_restored()),
        );
        let is_behind = (1.0 - share) * length >= inner.past_poles;
        if inner.past_poles <= 0.0 || (is_behind && !self.passer(0.0).skips(last, eye, cx)) {
            return share;
        }
        // The camera is not behind the pole, and must not get there through it.
        *give = before;
        step(give, [inner.first, outer.first], &*cx)
    }
}

impl Stage for Collide {
    fn warp(&mut self, delta: Vec3) {
        self.last_eye = self.last_eye.map(|eye| eye + delta);
    }

    fn draw(&self, pen: &mut Pen<'_>) {
        if let Some(pose) = pen.pose() {
            pen.set_kind(LineKind::Sweep);
            pen.path([pose.pivot, pose.pivot + pose.shoulder, pose.position]);
            pen.sphere(pose.position, self.radius);
        }
    }

    fn write_save(&self, save: &mut SaveWriter<'_>) {
        if let Some(eye) = self.last_eye {
            save.put("eye", eye);
        }
    }

    fn read_save(&mut self, save: &mut SaveReader<'_>) {
        self.last_eye = save.get("eye");
    }
}

impl Constraint for Collide {
    #[inline]
    fn constrain(&mut self, pose: &mut Pose, cx: &mut impl Context) {
        if !cx.has_surroundings() {
            cx.report(Issue::NoSurroundings);
        }
        if self.radius < 0.0 || self.radius.is_nan() {
            cx.report(Issue::StageFailed);
        }
        if let Some(from) = cx.came_from() {
            return self.slide(from, pose, cx);
        }
        let pace = GiveTimes {
            rise: self.in_half_life,
            hold: self.hold,
            fall: self.half_life,
            dt: cx.real_dt(),
        };
        let (pivot, has_shoulder) = (pose.pivot, pose.shoulder != Vec3::ZERO);
        let arm = pose.position - pivot - pose.shoulder;

        let mut blocked = 0.0;
        if has_shoulder {
            blocked = self.blocked(pivot, pose.shoulder, self.radius * SHOULDER_SLACK, cx);
        }
        let given = pose.shoulder
            * self
                .shoulder
                .step_along(pose.shoulder.length(), blocked, blocked, pace, cx);
        pose.shoulder -= given;
        pose.position -= given;

        let (start, passes_poles) = (pivot + pose.shoulder, self.pole_width > 0.0);
        let share = if passes_poles {
            let mut give = self.arm;
            let share = self.give_past_poles(&mut give, [start, arm], self.outer_radius, pace, cx);
            self.arm = give;
            share
        } else {
            let blocked = self.blocked(start, arm, self.radius, cx);
            let crowded = self.crowded(start, arm, blocked, cx);
            self.arm
                .step_along(arm.length(), crowded, blocked, pace, cx)
        };
        pose.position = shortened(pose.position, start, share);

        // A pillar can stand within the bend of a clear arm, and hide the pivot.
        let sight = pose.position - pivot;
        let share = if has_shoulder && passes_poles {
            let mut give = self.sight;
            let share = self.give_past_poles(&mut give, [pivot, sight], 0.0, pace, cx);
            self.sight = give;
            share
        } else {
            let mut blocked = 0.0;
            if has_shoulder {
                blocked = self.blocked(pivot, sight, self.radius, cx);
            }
            self.sight
                .step_along(sight.length(), blocked, blocked, pace, cx)
        };
        pose.shoulder -= pose.shoulder * share;
        pose.position = shortened(pose.position, pivot, share);
        self.last_eye = passes_poles.then_some(pose.position);
    }

    #[inline]
    fn guard_shot(
        &mut self,
        shot: &Pose,
        sources: &ShotSources<'_>,
        cx: &mut impl Context,
    ) -> Vec3 {
        if shot.position == sources.own.position && self.push.is_none() {
            return shot.position;
        }
        self.guard(shot.position, sources, cx)
    }
}

/// `end`, a share of the way back to `start`. It is exact at 0 and at 1, where what rounding left
/// of the arm would turn the view any way.
#[inline]
fn shortened(end: Vec3, start: Vec3, share: f32) -> Vec3 {
    if share >= 1.0 {
        start
    } else {
        end - (end - start) * share
    }
}
