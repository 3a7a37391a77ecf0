//! The rig's one eye, which keeps the final shot out of walls.
//!
//! The eye is a ball that travels. A wall that cuts the camera's arm moves only the eye's *goal*, and
//! the eye never takes a step that loses its way to that goal. If it has no way, the rig cuts.
//!
//! | Step | Module | Finds |
//! |---|---|---|
//! | Lead | `party` | The member of a group that stands for it |
//! | Hub | `hub` | A free point at the subject, where the arm starts |
//! | Length | `reach` | How much of the arm to use, from the room along it now and soon |
//! | Goal | `boom` | The point at that length, or over the head if the arm is short |
//! | Travel | `travel`, `drift`, `thread` | The eye's step toward the goal, round whatever is in between |
//! | View | `view`, `crowd` | The turn, and for a group the lens, that make up for where the eye is |
//!
//! It works in the world's axes, but in metres: lengths are scaled until the subject is a person.

mod boom;
mod crowd;
mod drift;
mod hub;
mod party;
mod probe;
mod reach;
mod thread;
mod travel;
mod view;

pub(crate) use crowd::Crowd;
pub(crate) use party::{Outlook, Party};

use crate::base::Fresh;
use crate::base::isometry::Isometry;
use crate::base::math::ramp;
use crate::stage::{Clearance, PERSON, Pose};
use crate::{Angle, Axes, Look, Sweep};
use boom::Boom;
use glam::{Quat, Vec3};
use hub::Footing;
use probe::Probe;
use reach::Reach;
use thread::Thread;
use travel::Travel;
use view::{Seen, View};

/// The largest that the ball may be in metres. A larger one scales the eye's other lengths with it,
/// since its room would otherwise swallow them.
const LARGEST_BALL: f32 = 0.25;
/// A camera with this weight has the picture to itself.
const WHOLE: f32 = 0.99;
/// A jump of fewer metres than this is no cut.
const NUDGE: f32 = 0.1;

/// What the cameras that show ask of the eye.
#[derive(Clone, Copy, Default)]
pub(crate) struct Roles {
    /// That of the heaviest camera that has one.
    pub clearance: Option<Clearance>,
    /// How wide a lens may get to keep a group in view.
    pub widest: Option<Angle>,
    /// The weight of the cameras that keep their own place, and do not hang on an arm.
    pub placed: f32,
    /// The weight of those that aim themselves, and of those with a crosshair that the player aims.
    pub aims: f32,
    pub crosshair: f32,
}

/// What a shot was made from, in world space.
pub(crate) struct Origins<'a> {
    pub roles: Roles,
    pub crowd: Option<Crowd<'a>>,
    /// Where the cameras are before modifiers, the point that they turn about, and their target.
    pub own: Vec3,
    pub pivot: Vec3,
    pub target: Vec3,
    /// Where the last shot was, unless this one is a cut.
    pub last: Option<Vec3>,
    pub is_mix: bool,
}

/// What the eye needs to know of a frame. It is in world space, and derefs to its origins.
pub(crate) struct Scene<'a> {
    pub origins: Origins<'a>,
    /// The subject's up, and the right of the view.
    pub up: Vec3,
    pub right: Vec3,
    pub axes: Axes,
    pub subject_height: f32,
    pub near_radius: f32,
    pub aspect: f32,
    pub dt: f32,
}

crate::parts::derefs!(['a] Scene<'a> => origins: Origins<'a>);

/// What the rig would show with no walls, in metres.
#[derive(Clone, Copy)]
struct Wish {
    position: Vec3,
    pivot: Vec3,
}

impl Wish {
    /// 1 for a view from outside, and 0 for an arm that is short with no walls, as in first person.
    fn openness(self) -> f32 {
        ramp(0.5, 1.0, self.position.distance(self.pivot))
    }
}

/// What walls make of a shot.
#[derive(Clone, Copy, Fresh)]
pub(crate) struct Detour {
    pub position: Vec3,
    /// The turn of the view, in world space.
    pub turn: Quat,
    /// The share by which the picture's height grows.
    pub widening: f32,
    /// What the look angles must turn by, for a crosshair to stay on its point.
    pub steer: Option<Look>,
    /// Whether the eye had no way, and jumped.
    pub cut: bool,
}

#[derive(Clone, Copy, Fresh)]
pub(crate) struct Eye {
    awake: Option<Awake>,
    /// This outlasts a cut, which may come in the middle of a jump.
    is_at_feet: bool,
}

/// The state of an eye that is guarding the shot, or is still on its way to a camera's own place.
#[derive(Clone, Copy)]
struct Awake {
    clearance: Clearance,
    /// Whether a camera that shows has that clearance.
    is_asked_for: bool,
    /// The world's units in a metre.
    metre: f32,
    last: Wish,
    footing: Footing,
    reach: Reach,
    travel: Travel,
    view: View,
}

impl Eye {
    #[inline(always)]
    pub const fn is_awake(&self) -> bool {
        self.awake.is_some()
    }

    /// Whether it needs no frame in which a camera with no clearance shows.
    #[inline]
    pub fn is_settled(&self) -> bool {
        self.awake.as_ref().is_none_or(|eye| eye.is_asked_for)
    }

    /// Whether the last shot was where the rig wanted it.
    pub fn is_free(&self) -> bool {
        let eye = self.awake.as_ref();
        eye.is_none_or(|eye| eye.travel.position == eye.last.position)
    }

    /// Follows a warp, a portal or a shift of the origin.
    pub fn carry(&mut self, motion: &Isometry) {
        if let Some(eye) = &mut self.awake {
            let metre = eye.metre;
            eye.move_points(&|point| motion.point(point * metre) / metre);
            eye.reach.turn(motion.rotation);
            eye.travel.drift.turn(motion.rotation);
            // The walls may be other ones now.
            eye.travel.thread = Thread::FRESH;
        }
    }

    /// The arm now starts a step away, at another member of a group. The eye stays where it is, and
    /// has a straight way to that member's chest.
    pub fn rehang(&mut self, step: Vec3, chest: Vec3) {
        if let Some(eye) = self.awake.as_mut().filter(|_| step != Vec3::ZERO) {
            let (position, before) = (eye.travel.position, eye.last.pivot);
            eye.last.pivot += step / eye.metre;
            let (pivot, thread) = (eye.last.pivot, &mut eye.travel.thread);
            let growth = position.distance(pivot) - position.distance(before);
            eye.reach.lengthen(growth);
            thread.replace(&[position, pivot + chest / eye.metre]);
            eye.travel.was_covered = false;
        }
    }

    /// Takes the eye through a frame in which the rig wants to show `shot`.
    pub fn guard(
        &mut self,
        shot: &Pose,
        scene: &Scene<'_>,
        sweep: &mut dyn FnMut(Sweep) -> Option<f32>,
    ) -> Option<Detour> {
        let asked = scene.roles.clearance;
        let before = self.awake.take().filter(|_| scene.last.is_some());
        let clearance = asked.or(before.map(|eye| eye.clearance))?;
        let metre = (scene.subject_height / PERSON).max(clearance.radius / LARGEST_BALL);
        let radius = clearance.radius.max(scene.near_radius) / metre;
        let probe = &mut Probe::new(sweep, clearance.layers, metre, radius);
        // A camera in its own place turns about nothing, so its part of a mix hangs on the target.
        let offset = scene.pivot - scene.target;
        let aside = offset - scene.up * offset.dot(scene.up);
        let wish = Wish {
            position: shot.position / metre,
            pivot: (scene.pivot - aside * scene.roles.placed) / metre,
        };
        let in_world = |position: Vec3| shot.position + (position - wish.position) * metre;

        let has_arrived = before.is_none_or(|eye| eye.is_free());
        if scene.roles.placed >= WHOLE && !scene.is_mix && has_arrived {
            // A camera in its own place is clear of walls, and only effects can take it into one.
            let stop = asked.map(|_| probe.go(scene.own / metre, wish.position, radius))?;
            let position = in_world(stop);
            return Some(Detour {
                position,
                ..Detour::FRESH
            });
        }

        let position = scene.last.map_or(wish.position, |last| last / metre);
        // An eye that wakes takes over from the last shot, if there is one.
        let eye = self.awake.insert(before.unwrap_or(Awake {
            clearance,
            is_asked_for: true,
            metre,
            last: Wish { position, ..wish },
            footing: Footing::new(self.is_at_feet),
            reach: Reach::FRESH,
            travel: Travel::at(position),
            view: View::FRESH,
        }));
        if eye.metre != metre {
            let ratio = eye.metre / metre;
            eye.move_points(&|point| point * ratio);
        }
        (eye.clearance, eye.is_asked_for, eye.metre) = (clearance, asked.is_some(), metre);
        let mut detour = eye.step(wish, shot, scene, probe);
        self.is_at_feet = eye.footing.is_at_feet;
        detour.position = in_world(detour.position);
        Some(detour)
    }
}

impl Awake {
    /// Whether the last shot was just as the rig wanted it.
    fn is_free(&self) -> bool {
        self.travel.position == self.last.position && self.view.is_straight()
    }

    fn move_points(&mut self, to: &dyn Fn(Vec3) -> Vec3) {
        (self.last.position, self.last.pivot) = (to(self.last.position), to(self.last.pivot));
        self.travel.position = to(self.travel.position);
        for knot in self.travel.thread.knots_mut() {
            *knot = to(*knot);
        }
    }

    fn step(
        &mut self,
        wish: Wish,
        shot: &Pose,
        scene: &Scene<'_>,
        probe: &mut Probe<'_>,
    ) -> Detour {
        let last = core::mem::replace(&mut self.last, wish);
        let target = scene.target / self.metre;
        let hub = self.footing.hub(wish, target, scene, probe);
        let boom = Boom::sweep(hub, wish, last, scene, probe);

        let mut arrived = None;
        if scene.last.is_some() {
            let (reach, travel) = (&mut self.reach, &mut self.travel);
            let length = reach.advance(&boom, travel, &self.clearance, probe);
            arrived = travel.advance(&boom, length, reach, probe);
        }
        let mut jumped = arrived.is_none() || self.view.has_lost_subject();
        if jumped {
            probe.renew();
            let was = self.travel.position + boom.stride();
            self.reach = Reach::starting(&boom, self.clearance.hold);
            self.travel = Travel::on(&boom, probe);
            // An eye that is wedged in a corner has no way either, but it is at its goal already.
            jumped = scene.last.is_none()
                || self.view.has_lost_subject()
                || self.travel.position.distance(was) > NUDGE;
        }

        let position = self.travel.position;
        if jumped {
            self.view = View::FRESH;
        }
        let view = Seen {
            shot,
            subject: shot.subject / self.metre,
            metre: self.metre,
            eye: position,
            snaps: jumped,
        };
        let (turn, steer) = self.view.advance(&boom, &view, self.clearance.tilt, probe);
        Detour {
            position,
            turn,
            widening: self.view.widening,
            steer,
            cut: jumped,
        }
    }
}
