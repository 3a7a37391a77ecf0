//! Turns the view to make up for where the eye is.
//!
//! A camera that aims itself aims again. Any view tilts to keep the subject in the picture, and one
//! with a crosshair turns to keep that on its point. The yaw of a steered orbit is never touched.

use super::boom::Boom;
use super::hub::HIPS;
use super::probe::Probe;
use crate::base::Fresh;
use crate::base::math::{about, clamp, ramp, rotate, share_left, smoothstep};
use crate::stage::Pose;
use crate::{Angle, Look, Seconds};
use glam::{Quat, Vec2, Vec3};

/// How quickly the view turns, and the most in a second. With no lag it would whip in blends.
const HALF_LIFE: Seconds = Seconds::millis(55.0);
const FASTEST: Angle = Angle::degrees(300.0);
const FASTEST_IN_ALL: Angle = Angle::degrees(540.0);
/// The tilt keeps the head within this share of the way to the top or the bottom of the picture.
const EDGE: f32 = 0.7;
/// The tilt is whole once walls have moved the eye this many metres.
const MOVED: f32 = 0.5;
/// A subject that is within the first distance of the hub, along the ground, is the player. From the
/// second it is another, as in a lock-on, which counts by this share against the player.
const OTHER: (f32, f32, f32) = (0.5, 2.0, 0.25);
/// A subject that is nearer than this is aimed at as if it were here, or the view would spin.
const NEAREST_SUBJECT: f32 = 1.5;
/// From within the first of these distances it has no direction, and from the second it has a clear one.
const AT_THE_SUBJECT: (f32, f32) = (0.2, 0.5);
/// The nearest and the furthest that the crosshair's point is taken to be, beyond the hub.
const DEPTHS: (f32, f32) = (1.0, 100.0);
/// The crosshair is let go as the eye gets this far from its line of sight, since the eye is then on
/// its way round something. Nor is it turned by more than this in a second.
const OFF_THE_LINE: (f32, f32) = (1.0, 1.5);
const FASTEST_STEER: Angle = Angle::degrees(40.0);
/// The steepest that a turn leaves the view.
const STEEPEST: Angle = Angle::degrees(89.0);
/// The rig cuts once walls have kept the subject out of the picture for these seconds, unless the
/// eye is within this many metres of its head, which is a first-person view in effect.
const OUT_OF_PICTURE: (f32, f32) = (0.35, 0.85);
/// How quickly the lens widens for a group, and how quickly it narrows again.
const WIDENING: (Seconds, Seconds) = (Seconds::millis(80.0), Seconds::millis(400.0));
/// A turn of fewer radians than this has ended.
const ENDED: f32 = 1e-4;

#[derive(Clone, Copy, Fresh)]
pub struct View {
    /// The radians by which it turns to the right about up, then upward, and then to its own right.
    /// The last is for a steep view, which a turn about up would only spin.
    turn: Vec3,
    /// How far right of the wanted line of sight the eye was, and how far above it.
    aside: Vec2,
    pub widening: f32,
    out_of_picture: f32,
    /// Where the cameras looked in the last frame that walls turned the view.
    forward: Vec3,
}

/// The shot that the rig wants, and its subject and the eye in metres.
pub struct Seen<'a> {
    pub shot: &'a Pose,
    pub subject: Vec3,
    pub eye: Vec3,
    pub metre: f32,
    pub snaps: bool,
}

/// The directions of the wanted view, and the subject's up.
struct Basis {
    right: Vec3,
    top: Vec3,
    forward: Vec3,
    up: Vec3,
    /// 1 in right-handed axes, and −1 in left-handed ones.
    hand: f32,
}

impl Basis {
    fn of(boom: &Boom<'_>, shot: &Pose) -> Self {
        let (axes, right) = (boom.scene.axes, boom.scene.right);
        let (top, forward) = (rotate(shot.rotation, axes.up()), shot.forward(axes));
        let (up, hand) = (boom.scene.up, top.cross(right).dot(forward).signum());
        Self {
            right,
            top,
            forward,
            up,
            hand,
        }
    }

    fn rotation(&self, turn: Vec3) -> Quat {
        let by = |axis, radians: f32| about(axis, Angle::radians(radians * self.hand));
        by(self.up, -turn.x) * by(self.right, turn.y) * by(self.top, -turn.z)
    }

    /// The radians by which a direction is right of the middle of the view, and above it.
    fn angles(&self, direction: Vec3) -> Vec2 {
        Vec2::from([self.right, self.top].map(|axis| elevation(direction, axis)))
    }

    /// The same for a view that has made a turn.
    fn angles_after(&self, turn: Vec3, direction: Vec3) -> Vec2 {
        self.angles(rotate(self.rotation(turn).conjugate(), direction))
    }
}

impl View {
    pub fn is_straight(&self) -> bool {
        self.turn == Vec3::ZERO && self.aside == Vec2::ZERO && self.widening == 0.0
    }

    pub fn has_lost_subject(&self) -> bool {
        self.out_of_picture > OUT_OF_PICTURE.0
    }

    /// The turn of the view, and that of the look angles.
    pub fn advance(
        &mut self,
        boom: &Boom<'_>,
        seen: &Seen<'_>,
        most_tilt: Angle,
        probe: &mut Probe<'_>,
    ) -> (Quat, Option<Look>) {
        let (scene, is_free) = (boom.scene, seen.eye == boom.end);
        if scene.axes.is_2d() || (is_free && self.is_straight()) {
            return (Quat::IDENTITY, None);
        }
        let basis = &Basis::of(boom, seen.shot);
        let mut wanted = aim_again(boom, seen, basis) * scene.roles.aims;
        wanted.y += tilt(boom, seen, basis, wanted, most_tilt);

        // The cameras may be turning as fast as a player can follow already.
        let swung = core::mem::replace(&mut self.forward, basis.forward).distance(basis.forward);
        let [fastest, in_all] =
            [FASTEST, FASTEST_IN_ALL].map(|speed| speed.as_radians() * scene.dt);
        let most = clamp(in_all - swung, 0.0, fastest);
        let gap = (wanted - self.turn).with_x(wrapped(wanted.x - self.turn.x));
        let closed = (gap * (1.0 - share_left(HALF_LIFE, scene.dt))).clamp_length_max(most);
        self.turn += if seen.snaps { gap } else { closed };
        self.turn.x = wrapped(self.turn.x);
        if is_free && self.turn.length() < ENDED {
            self.turn = Vec3::ZERO;
        }

        let (held, steer) = self.hold_crosshair(boom, seen, basis, probe).unzip();
        let turn = basis.rotation(self.turn + held.unwrap_or_default().extend(0.0));
        self.widen(boom, seen, turn);
        let is_lost = !seen.snaps && loses_subject(boom, seen, turn, self.widening);
        self.out_of_picture = if is_lost {
            self.out_of_picture + scene.dt
        } else {
            0.0
        };
        (turn, steer)
    }

    fn widen(&mut self, boom: &Boom<'_>, seen: &Seen<'_>, turn: Quat) {
        let (scene, moved) = (boom.scene, smoothstep(seen.eye.distance(boom.end) / MOVED));
        let view = Pose {
            position: seen.eye,
            rotation: turn * seen.shot.rotation,
            ..*seen.shot
        };
        let crowd = scene.crowd.filter(|_| view.lens.fov().is_some());
        let wanted = crowd.map_or(0.0, |it| {
            it.widening(&view, boom.hub, seen.metre, (scene.aspect, scene.axes)) * moved
        });
        let (wider, narrower) = WIDENING;
        let half_life = if wanted > self.widening {
            wider
        } else {
            narrower
        };
        let gap = self.widening - wanted;
        self.widening = match seen.snaps || gap.abs() < ENDED {
            true => wanted,
            false => wanted + gap * share_left(half_life, scene.dt),
        };
    }

    /// The turn that undoes what this frame's step did to the crosshair: for this shot, and for the
    /// look angles. Since it goes into those, a change of depth alone never turns the view.
    fn hold_crosshair(
        &mut self,
        boom: &Boom<'_>,
        seen: &Seen<'_>,
        basis: &Basis,
        probe: &mut Probe<'_>,
    ) -> Option<(Vec2, Look)> {
        let (roles, moved) = (boom.scene.roles, seen.eye - boom.end);
        let aside = Vec2::new(moved.dot(basis.right), moved.dot(basis.top));
        let share =
            smoothstep(1.0 - 2.0 * (roles.placed + roles.aims)) * smoothstep(2.0 * roles.crosshair);
        let holds = share > 0.0 && !seen.snaps;
        if holds && probe.is_spent() {
            // The next frame makes up for this one.
            return None;
        }
        let shift = aside - core::mem::replace(&mut self.aside, aside);
        if !holds || shift.length() < ENDED {
            return None;
        }
        let behind = (boom.hub - seen.eye).dot(basis.forward).max(0.0);
        let start = seen.eye + basis.forward * behind;
        let depth = probe
            .ray(start, start + basis.forward * DEPTHS.1)
            .map_or(DEPTHS.1, |depth| depth.max(DEPTHS.0));
        // In a steep view, a yaw moves the crosshair less.
        let back = -shift * share / Vec2::new(basis.top.dot(basis.up).max(0.5), 1.0)
            * ramp(OFF_THE_LINE.1, OFF_THE_LINE.0, aside.length());
        let look = (back / depth).clamp_length_max(FASTEST_STEER.as_radians() * boom.scene.dt);
        let steer = Look::delta(Angle::radians(look.x), Angle::radians(look.y));
        Some((look * (depth / (depth + behind)), steer))
    }
}

fn wrapped(radians: f32) -> f32 {
    Angle::radians(radians).wrapped().as_radians()
}

/// The radians by which a direction leans toward a unit vector.
fn elevation(direction: Vec3, toward: Vec3) -> f32 {
    Angle::atan2(direction.dot(toward), direction.cross(toward).length()).as_radians()
}

/// Whether the picture has neither the subject's head nor its hips, though the wanted one has.
fn loses_subject(boom: &Boom<'_>, seen: &Seen<'_>, turn: Quat, widening: f32) -> bool {
    let scene = boom.scene;
    let shows = |position: Vec3, rotation: Quat, edge: f32| {
        let pose = Pose {
            position,
            rotation,
            ..*seen.shot
        };
        let is_within = |it: Vec2| it.abs().max_element() <= edge;
        let shows = |point| {
            pose.project(point, scene.aspect, scene.axes)
                .is_some_and(is_within)
        };
        shows(boom.hub) || shows(boom.hub - scene.up * HIPS)
    };
    seen.shot.lens.fov().is_some()
        && seen.eye.distance(boom.hub) > OUT_OF_PICTURE.1
        && !shows(seen.eye, turn * seen.shot.rotation, 1.0 + widening)
        && shows(boom.end, seen.shot.rotation, 1.0)
}

/// The radians upward that keep the head in the picture, or no further out than with no walls.
fn tilt(boom: &Boom<'_>, seen: &Seen<'_>, basis: &Basis, aimed: Vec3, most: Angle) -> f32 {
    let Some(fov) = seen.shot.lens.fov() else {
        return 0.0;
    };
    let wanted = basis.angles(boom.hub - boom.end).y;
    let real = basis.angles_after(aimed, boom.hub - seen.eye).y;
    let edge = EDGE * 0.5 * fov.as_radians();
    let beyond = real - clamp(real, wanted.min(-edge), wanted.max(edge));
    let share = (1.0 - boom.scene.roles.crosshair)
        * boom.openness
        * smoothstep(seen.eye.distance(boom.end) / MOVED);
    let most = most.as_radians() * share;
    let pitch = elevation(basis.forward, basis.up) + aimed.y;
    let [down, up] = [1.0, -1.0].map(|sign| clamp(STEEPEST.as_radians() + sign * pitch, 0.0, most));
    clamp(beyond, -down, up)
}

/// The turn that undoes what the eye's detour has done to where the camera aims.
fn aim_again(boom: &Boom<'_>, seen: &Seen<'_>, basis: &Basis) -> Vec3 {
    let moved = |[wanted, real]: [Vec3; 2]| {
        let real = real * ramp(AT_THE_SUBJECT.0, AT_THE_SUBJECT.1, real.length());
        let lacking = (NEAREST_SUBJECT.min(wanted.length()) - real.length()).max(0.0);
        let real = real + wanted.normalize_or_zero() * lacking;
        let [from, to] = [wanted, real].map(|sight| sight.normalize_or_zero().cross(basis.up));
        // A steep sight has no bearing to speak of.
        let [had_bearing, has_bearing] =
            [from, to].map(|it| smoothstep(ramp(0.2, 0.6, it.length())));
        let turn = Angle::atan2(to.cross(from).dot(basis.up) * basis.hand, from.dot(to));
        let yaw = turn.as_radians() * had_bearing * has_bearing;
        let left = basis.angles_after(Vec3::X * yaw, real) - basis.angles(wanted);
        Vec3::new(yaw, left.y, left.x * (1.0 - had_bearing))
    };
    if seen.eye == boom.end || boom.scene.roles.aims <= 0.0 {
        return Vec3::ZERO;
    }
    // The arm shortens toward the hub, so that is the part of the player to keep in place.
    let eyes = [boom.end, seen.eye];
    let player = moved(eyes.map(|eye| boom.hub - eye));
    let crowd = boom.scene.crowd;
    let other = moved(eyes.map(|eye| match crowd {
        Some(crowd) => crowd.sight(eye, boom.hub, seen.metre),
        None => seen.subject - eye,
    }));
    let apart = (seen.subject - boom.hub).cross(basis.up).length();
    let share = crowd.map_or(OTHER.2 * ramp(OTHER.0, OTHER.1, apart), |it| it.share);
    player + (other - player).with_x(wrapped(other.x - player.x)) * share
}
