//! `choice`, and the rules by which its members take turns.

use super::ManagerMut;
use crate::base::units::has_passed;
use crate::parts::stand_in::NoStages;
use crate::stage::Fresh;
use crate::{Params, Seconds};
use core::cmp::Reverse;

/// Shows the member with the best view of the subject, or of its `look_at` target.
///
/// One that has it on screen and in sight beats one that has not. Then `distance` counts, times the
/// member's score, and ties go to the first written. Through `update` no wall hides anything.
///
/// In a frame it rates up to 8 members, with one sweep each, and all of them as it comes to show or
/// at a cut. A member that does not show runs on a copy for that, with its own constraints' sweeps.
#[derive(Clone, Debug, Params)]
pub struct Choice<const N: usize> {
    /// How long a rival must have the better view before it takes over.
    #[param(default = 250ms)]
    pub switch_after: Seconds,
    /// How long a member shows at the least.
    #[param(default = 1s)]
    pub min_time: Seconds,
    /// The best distance from the subject. A member at twice or half of it is half as good.
    #[param(range = 0.001..)]
    pub distance: Option<f32>,
    /// The point to see, from the target, in world axes.
    pub offset: [f32; 3],
    /// The layers that hide it.
    #[param(default = u32::MAX)]
    pub layers: u32,
    /// What the game thinks of each member, in the order of `of`. One below 0 is left out.
    #[param(default = [1.0; N])]
    pub scores: [f32; N],
    /// Whether a view of the subject comes before the scores. If not, it takes no sweeps of its own.
    #[param(default = true)]
    pub by_sight: bool,
    #[state]
    ratings: [Rating; N],
    #[state]
    tenure: Tenure,
    #[state(default = NoStages::NEW)]
    no_stages: NoStages,
}

/// What a member sees of the subject.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sight {
    /// It lacks a target, or is a slot that is not filled.
    Unable,
    /// The subject is outside its picture.
    OffScreen,
    /// A wall hides the subject, or presses the camera into it.
    Hidden,
    /// The subject is in sight.
    Clear,
}

/// A member's view, as it was last looked at.
#[derive(Clone, Copy, Debug, Fresh)]
pub struct Rating {
    #[fresh(Sight::Unable)]
    pub sight: Sight,
    pub distance: f32,
    /// How long it has been better than the holder's.
    led_for: f32,
}

/// Which member shows, and for how long it has.
#[derive(Clone, Copy, Debug, Fresh)]
pub struct Tenure {
    /// The position in `of` of the member that shows.
    pub holder: Option<usize>,
    held_for: f32,
    /// The position of the member that was rated last.
    pub rated: usize,
}

/// A [`Choice`] of any size.
#[derive(Debug)]
pub struct ChoiceMut<'a> {
    switch_after: Seconds,
    min_time: Seconds,
    distance: Option<f32>,
    pub(crate) offset: [f32; 3],
    pub(crate) layers: u32,
    pub(crate) by_sight: bool,
    pub(crate) scores: &'a mut [f32],
    /// Each member's view.
    pub ratings: &'a mut [Rating],
    /// Which member shows.
    pub tenure: &'a mut Tenure,
}

impl<const N: usize> Choice<N> {
    #[doc(hidden)]
    pub const fn __manager<C>(&mut self) -> ManagerMut<'_, C> {
        ManagerMut::Choice(ChoiceMut {
            switch_after: self.switch_after,
            min_time: self.min_time,
            distance: self.distance,
            offset: self.offset,
            layers: self.layers,
            by_sight: self.by_sight,
            scores: &mut self.scores,
            ratings: &mut self.ratings,
            tenure: &mut self.tenure,
        })
    }
}

super::stands_as_camera!([const N: usize] Choice<N>);

impl ChoiceMut<'_> {
    pub(crate) fn is_valid(&self) -> bool {
        let times = [self.switch_after, self.min_time].map(Seconds::as_secs);
        let mut finite = self.scores.iter().chain(&self.offset);
        finite.all(|number| number.is_finite())
            && times.iter().all(|&time| time >= 0.0)
            && self.distance.is_none_or(|it| it > 0.0 && it.is_finite())
    }

    pub(crate) fn leaves_out(&self, member: usize) -> bool {
        self.scores[member] < 0.0
    }

    /// What ranks a member among those that see as much, unless it is left out.
    pub fn score(&self, member: usize) -> Option<f32> {
        let (rating, score) = (self.ratings[member], self.scores[member]);
        let ratio = self.distance.map_or(1.0, |best| rating.distance / best);
        (rating.sight != Sight::Unable && score >= 0.0).then(|| score * ratio.min(1.0 / ratio))
    }

    /// What members are ranked by: sight, then score, then which was written first.
    fn standing(&self, member: usize) -> Option<(bool, f32, Reverse<usize>)> {
        let is_clear = self.ratings[member].sight == Sight::Clear;
        Some((is_clear, self.score(member)?, Reverse(member)))
    }

    /// Lets `dt` pass, and gives the member that shows, if any can.
    pub(crate) fn decide(&mut self, dt: f32) -> Option<usize> {
        let holder = self.tenure.holder.and_then(|holder| self.standing(holder));
        let may_change = has_passed(self.tenure.held_for + dt, self.min_time);
        let mut best = holder;
        for member in 0..self.ratings.len() {
            let standing = self.standing(member);
            let led_for = &mut self.ratings[member].led_for;
            *led_for = if standing > holder {
                *led_for + dt
            } else {
                0.0
            };
            let is_due =
                holder.is_none() || (may_change && has_passed(*led_for, self.switch_after));
            if is_due && standing > best {
                best = standing;
            }
        }
        let winner = best.map(|(.., Reverse(member))| member);
        self.tenure.held_for += dt;
        if winner != self.tenure.holder {
            (self.tenure.holder, self.tenure.held_for) = (winner, 0.0);
            self.ratings.iter_mut().for_each(|it| it.led_for = 0.0);
        }
        winner
    }
}
