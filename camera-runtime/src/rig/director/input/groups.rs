//! Makes one target of a group, and eases its members in and out.

use crate::base::Fresh;
use crate::base::isometry::Isometry;
use crate::base::math::{FAR, Spring, clamp, rotate, share_left};
use crate::stage::{Member, TargetState};
use crate::{Seconds, Target};
use glam::Vec3;

/// A member's presence changes steadily over these seconds, and a spring rounds the ends of that.
const JOINING: f32 = 0.8;
const ROUNDING: Seconds = Seconds::millis(120.0);
/// A member with less presence than this has gone.
const GONE: f32 = 1e-5;
/// A member who has left coasts to a stop with this half-life. A dead stop would jolt the centre.
const COASTING: Seconds = Seconds::millis(200.0);
/// If its place fills before it has faded, it goes over to the new member with this half-life.
const RETURNING: Seconds = Seconds::millis(400.0);

/// One place of a group, and the member who has it or last had it.
#[derive(Clone, Copy, Fresh)]
pub struct Seat {
    state: TargetState,
    /// The last good sample, and its weight.
    last: Option<(Target, f32)>,
    ramp: f32,
    presence: Spring<f32>,
    /// The step from the sample to where the member counts as being. It grows while one who has left
    /// coasts, and decays when the place fills again.
    stray: Spring<Vec3>,
    velocity: Vec3,
}

impl Seat {
    /// Where the member is, if the game still gives it.
    fn present(&self) -> Option<Vec3> {
        self.state.is_present().then(|| self.state.position())
    }

    pub fn carry(&mut self, motion: &Isometry) {
        self.state = self.state.moved(motion, motion.rotation);
        self.velocity = rotate(motion.rotation, self.velocity);
    }

    pub fn expect_jump(&mut self) {
        self.state.expect_jump();
    }

    /// Takes this frame's member, and gives false if that is a bad one. The last good one then stays.
    fn take(&mut self, given: Option<(Target, f32)>, dt: f32, snaps: bool) -> bool {
        let is_valid = given.is_none_or(|(member, weight)| member.is_valid() && weight < FAR);
        let (was_at, was_present) = (self.position(), self.state.is_present());
        if is_valid {
            let member = given.as_ref().map(|it| &it.0);
            self.state.observe(member, dt, snaps);
            self.last = given.or(self.last);
        } else {
            self.state.expect_jump();
        }
        let goal = f32::from(self.state.is_present());
        if snaps || (self.last.is_some() && self.eased().is_none()) {
            self.stray.snap();
        } else if self.state.is_present() && !was_present {
            self.stray.set(was_at - self.state.position(), Vec3::ZERO);
        }
        if self.state.is_present() {
            self.velocity = self.state.velocity();
            self.stray.follow(Vec3::ZERO, RETURNING, dt);
        } else {
            let slower = self.velocity * share_left(COASTING, dt);
            let step = (self.velocity - slower) * (COASTING.as_secs() * core::f32::consts::LOG2_E);
            let stray = self.stray.value().unwrap_or_default() + step;
            self.stray.set(stray, stray);
            self.velocity = slower;
        }
        self.ramp = clamp(goal, self.ramp - dt / JOINING, self.ramp + dt / JOINING);
        if snaps {
            self.ramp = goal;
            self.presence.snap();
        }
        self.presence.follow(self.ramp, ROUNDING, dt);
        is_valid
    }

    fn position(&self) -> Vec3 {
        self.state.position() + self.stray.value().unwrap_or_default()
    }

    /// The member and its weight, as far as it counts by now.
    fn eased(&self) -> Option<(Target, f32)> {
        let presence = self.presence.value().filter(|&it| it > GONE)?;
        let (mut member, weight) = self.last?;
        (member.position, member.velocity) = (self.position(), self.velocity);
        Some((member, weight * presence))
    }
}

/// Takes a group's members, and writes them as stages see them. It gives the target that stands for
/// them all unless there are none, and whether each was valid.
pub fn gather(
    given: &[Option<(Target, f32)>],
    seats: &mut [Seat],
    members: &mut [Option<Member>],
    dt: f32,
    cut: bool,
) -> (Option<Target>, bool) {
    let counts = |&(_, weight): &(Target, f32)| weight > 0.0 || weight.is_nan();
    let given = given.iter().map(|it| it.filter(counts));
    // A group that empties stays as it last was, and so do its cameras.
    if given.clone().all(|it| it.is_none()) {
        for seat in seats {
            seat.state.observe(None, dt, true);
        }
        return (None, true);
    }
    let snaps = cut || seats.iter().all(|seat| seat.present().is_none());
    let mut is_valid = true;
    for (seat, member) in seats.iter_mut().zip(given) {
        is_valid &= seat.take(member, dt, snaps);
    }
    let eased = seats.iter().filter_map(Seat::eased);
    let Some(whole) = Target::group(eased.clone()) else {
        return (None, is_valid);
    };
    let heaviest = eased.fold(0.0, |most, (_, weight)| weight.max(most));
    for (member, seat) in members.iter_mut().zip(seats) {
        *member = seat.eased().map(|(own, weight)| {
            let share = (weight / heaviest.min(1.0)).min(1.0);
            Member {
                center: whole.position.lerp(own.position, share),
                radius: own.radius * share,
                place: seat.present(),
                velocity: seat.velocity,
                share,
            }
        });
    }
    (Some(whole), is_valid)
}
