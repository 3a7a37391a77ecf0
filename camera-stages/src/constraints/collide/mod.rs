mod slide;

use camera_rig::stage::{Clearance, Constraint, Context, LineKind, Params, Pen, Pose, Stage};
use camera_rig::{Angle, Issue, Seconds};
use slide::SlidingBall;

/// Keeps the camera out of walls, and its subject in sight.
///
/// The eye travels smoothly where it has a path: it comes in along the arm, goes round corners and through
/// doors, lets a pillar pass in front of the subject, and rises over the head where there is no
/// room behind. It guards the final shot, after blends and modifiers, and a blend if either end
/// has it. Where there is no way, the rig cuts. On `Fly` it slides the camera along walls.
///
/// The rig must run through `update_in`, or it reports [`Issue::NoSurroundings`]. Leave the
/// player's own collider out of the sweeps. For a subject that is not 1.8 tall, give the rig a
/// `subject_height`.
#[derive(Clone, Debug, Params)]
#[doc(alias("Collider", "Collision", "Deoccluder", "Decollider"))]
pub struct Collide {
    /// How far the camera stays from walls, if that is more than the corners of the near plane need.
    #[param(range = 0.., known_as = [camera_radius, probe_size])]
    pub radius: f32,
    /// What it collides with: a mask that is passed on in each [`Sweep`](camera_rig::Sweep). By
    /// default, everything.
    #[param(default = u32::MAX, known_as = [collide_against, mask, probe_channel])]
    pub layers: u32,
    /// How long it waits before it eases back out, so that a row of walls does not make it pump.
    #[param(default = 1s, known_as = [smoothing_time])]
    pub hold: Seconds,
    /// How quickly it eases back out.
    #[param(default = 200ms, known_as = [damping])]
    pub half_life: Seconds,
    /// How far a steered view tilts down when a wall puts the camera over the subject's head.
    #[param(default = 30deg, range = 0deg..=90deg)]
    pub tilt: Angle,
    /// Whether its body roams, as `Fly` does.
    #[state]
    roams: bool,
}

impl Collide {
    fn is_valid(&self) -> bool {
        let numbers = [
            self.hold.as_secs(),
            self.half_life.as_secs(),
            self.tilt.as_radians(),
        ];
        (0.0..1e6).contains(&self.radius) && numbers.iter().all(|number| number.is_finite())
    }
}

impl Stage for Collide {
    fn draw(&self, pen: &mut Pen<'_>) {
        if let Some(pose) = pen.pose() {
            pen.set_kind(LineKind::Sweep);
            pen.path([pose.pivot, pose.position]);
        }
    }
}

impl Constraint for Collide {
    #[inline]
    fn constrain(&mut self, pose: &mut Pose, cx: &mut impl Context) {
        if !cx.has_surroundings() {
            cx.report(Issue::NoSurroundings);
        }
        self.roams = cx.came_from().is_some();
        if !self.is_valid() {
            cx.report(Issue::StageFailed);
        } else if let Some(from) = cx.came_from() {
            let ball = SlidingBall {
                radius: self.radius.max(cx.near_radius(pose.lens)),
                layers: self.layers,
            };
            let step = ball.slide(from, pose.position, cx) - pose.position;
            pose.shift(step);
            cx.push_back(step);
        }
    }

    #[inline]
    fn clearance(&self) -> Option<Clearance> {
        self.is_valid().then_some(Clearance {
            radius: self.radius,
            layers: self.layers,
            hold: self.hold,
            half_life: self.half_life,
            tilt: self.tilt,
            roams: self.roams,
        })
    }
}
