//! The director's input: the time step, the targets, and held values such as zoom and lean.

mod groups;
#[cfg(feature = "serde")]
mod save;

use groups::Seat;

use super::choose::Absent;
use super::storage::{Array, Size};
use super::turn::{Frames, Horizons, Space};
use crate::base::Fresh;
use crate::base::isometry::Isometry;
use crate::base::issue::Culprit;
use crate::base::math::{Random, in_reach};
use crate::rig::Generated;
use crate::rig::plan::Plan;
use crate::stage::{Member, Shared, TargetState};
use crate::{Issue, Issues, Look, Tick};

#[derive(Clone, Fresh)]
pub(crate) struct Input<S: Size> {
    pub frames: S::IfTurning<Frames>,
    seed: u64,
    pub shared: Shared,
    pub targets: S::PerTarget<TargetState>,
    seats: S::PerMember<Seat>,
    pub members: S::PerMember<Option<Member>>,
}

impl<S: Size> Input<S> {
    /// Takes a frame's input if it is the usual: time passes, and no target has appeared, vanished
    /// or become invalid. Otherwise it takes nothing, and returns false.
    #[inline(always)]
    pub fn read_usual<R: Generated>(&mut self, tick: Tick, targets: &R::__Targets) -> bool {
        if !tick.is_usual() {
            return false;
        }
        let (mut index, mut usual) = (0, true);
        while index < S::PerTarget::<TargetState>::LEN {
            usual &= self.targets.all()[index].expects(R::__target(targets, index));
            index += 1;
        }
        if usual {
            self.shared.tick = tick;
            while index > 0 {
                index -= 1;
                if let Some(sample) = R::__target(targets, index) {
                    self.targets.all_mut()[index].advance(sample, tick.game);
                }
            }
        }
        usual
    }

    /// Takes any frame's input. Across a `cut`, a target's movement is no speed.
    #[inline]
    pub fn read<R: Generated>(&mut self, tick: Tick, targets: &R::__Targets, cut: bool) {
        let (tick, valid) = tick.checked();
        self.shared.tick = tick;
        self.require(valid, Issue::InvalidTime);
        for (index, state) in self.targets.all_mut().iter_mut().enumerate() {
            let (mut sample, mut is_valid) = (R::__target(targets, index).copied(), true);
            if let given @ [_, ..] = R::__members(targets, index) {
                let places = R::__PLAN.seats(index);
                let seats = &mut self.seats.all_mut()[places.clone()];
                let members = &mut self.members.all_mut()[places];
                (sample, is_valid) = groups::gather(given, seats, members, tick.game, cut);
            }
            if !(state.observe(sample.as_ref(), tick.game, cut) && is_valid) {
                self.shared.issues.insert(Issue::InvalidTarget);
            }
        }
    }

    /// Gives `valid` back, and reports `issue` if it is false.
    #[inline(always)]
    pub const fn require(&mut self, valid: bool, issue: Issue) -> bool {
        if !valid {
            self.shared.issues.insert(issue);
        }
        valid
    }

    /// As [`require`](Self::require), for an issue that names its cause.
    #[inline(always)]
    pub const fn require_of(&mut self, valid: bool, issue: Issue, culprit: Culprit) -> bool {
        if !valid {
            self.shared.blame(issue, culprit);
        }
        valid
    }

    /// Gives `valid` back, and reports the call if it is false.
    #[inline(always)]
    pub const fn accepts(&mut self, valid: bool, call: &'static &'static str) -> bool {
        self.require_of(valid, Issue::InvalidInput, Culprit::call(call))
    }

    /// The same for a value that the game has given a camera or a manager.
    #[inline]
    pub const fn accepts_for(
        &mut self,
        valid: bool,
        index: usize,
        key: &'static &'static str,
    ) -> bool {
        self.require_of(valid, Issue::InvalidInput, Culprit::of(index, key))
    }

    /// Ends a frame, and gives the issues since the one before.
    #[inline(always)]
    pub const fn end_frame(&mut self) -> Issues {
        self.shared.looked = false;
        core::mem::replace(&mut self.shared.issues, Issues::NONE)
    }

    /// The places of all groups.
    pub fn members(&self) -> &[Option<Member>] {
        self.members.all()
    }

    #[inline(always)]
    pub fn frames(&self) -> Option<&Frames> {
        self.frames.all().first()
    }

    #[inline]
    pub fn frames_mut(&mut self) -> Option<&mut Frames> {
        self.frames.all_mut().first_mut()
    }

    /// The transform from a space into the world.
    #[inline]
    pub fn space(&self, space: Space) -> Isometry {
        self.frames()
            .map_or(Isometry::WORLD, |frames| frames.local_frame(space).space)
    }

    /// The rotations that blends stay level with, in a rig with `up`.
    #[inline]
    pub fn horizon(&self) -> Option<Horizons> {
        self.frames().map(Frames::horizons)
    }

    /// The rotation of the frame that modifiers work in, in a rig with `up`.
    #[inline]
    pub fn view_rotation(&self) -> Option<glam::Quat> {
        Some(self.frames()?.view.frame.space.rotation)
    }

    /// Stops the clocks, for stages that run between frames.
    pub const fn stop_time(&mut self) {
        self.shared.tick = Tick::STILL;
    }

    #[inline]
    pub const fn dt(&self) -> f32 {
        self.shared.tick.game
    }

    #[inline]
    pub fn target(&self, index: usize) -> &TargetState {
        &self.targets.all()[index]
    }

    #[inline]
    pub fn absent(&self, plan: &Plan) -> Absent {
        let targets = plan.targets.iter().zip(self.targets.all()).enumerate();
        Absent(targets.fold(0, |bits, (index, (plan, target))| {
            bits | u64::from(plan.optional && !target.is_present()) << index
        }))
    }

    /// Whether each target that is not optional has been good at least once.
    #[inline]
    pub fn has_seen_all(&self, plan: &Plan) -> bool {
        let mut targets = plan.targets.iter().zip(self.targets.all());
        targets.all(|(plan, target)| plan.optional || target.was_seen())
    }

    /// A target may be another thing at the next update, so the step there is no speed.
    pub fn expect_jumps(&mut self) {
        for target in self.targets.all_mut() {
            target.expect_jump();
        }
        self.seats.all_mut().iter_mut().for_each(Seat::expect_jump);
    }

    /// Whether the targets stay in reach after this motion.
    pub fn can_carry(&self, motion: &Isometry) -> bool {
        let mut targets = self.targets.all().iter();
        targets.all(|target| in_reach(motion.point(target.position())))
    }

    pub fn carry(&mut self, motion: &Isometry) {
        for target in self.targets.all_mut() {
            *target = target.moved(motion, motion.rotation);
        }
        for seat in self.seats.all_mut() {
            seat.carry(motion);
        }
        for member in self.members.all_mut().iter_mut().flatten() {
            member.center = motion.point(member.center);
        }
    }

    /// The look that bodies get, unless it is bad or does nothing.
    #[inline(always)]
    pub fn scale_look(&mut self, look: Look) -> Option<Look> {
        if !self.accepts(look.is_valid(), &"look") || look.is_zero() {
            return None;
        }
        let (settings, scale) = (&self.shared.settings, self.shared.look_scale);
        let [yaw, pitch] = settings.gain;
        let look = settings.past_dead_zone(look)?;
        Some(look.scaled([yaw * scale, pitch * scale]))
    }

    pub const fn set_seed(&mut self, seed: u64) {
        (self.seed, self.shared.random) = (seed, Random::new(seed));
    }

    /// The input of a new rig, with the settings that outlast a reset.
    pub const fn after_reset(&self) -> Self {
        let mut input = Self::FRESH;
        input.shared = Shared {
            aspect: self.shared.aspect,
            viewport: self.shared.viewport,
            subject_height: self.shared.subject_height,
            near_plane: self.shared.near_plane,
            stereo: self.shared.stereo,
            settings: self.shared.settings,
            ..input.shared
        };
        input.set_seed(self.seed);
        input
    }
}
