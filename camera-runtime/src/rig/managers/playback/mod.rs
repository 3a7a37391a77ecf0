//! The playback of a sequence: its clock, and which take shows.

#[cfg(feature = "serde")]
mod save;

use super::{SequenceEnd, Take};
use crate::base::Fresh;
use crate::{Blend, Tick};

/// A frame plays this many laps of a sequence that repeats. It skips any more.
const MOST_LAPS: f64 = 16.0;

/// Where a sequence is.
#[derive(Clone, Copy, Debug, Fresh)]
pub struct Playback {
    /// The take that shows, once it has begun.
    pub(crate) take: Option<usize>,
    /// How long that has run. In an `f32`, the sum of a long take's frames would drift.
    into: f64,
    has_lapped: bool,
    /// Whether it has reached its end, and holds.
    pub(crate) is_over: bool,
    pub(crate) is_paused: bool,
    /// Whether it has played and been left, and has not been switched on since.
    pub(crate) is_spent: bool,
    /// Whether a saved game has put it in its take, which is yet to be reported.
    pub(crate) is_restored: bool,
    pub(crate) seek: Option<f32>,
    /// The camera that the first take blended in from, and how, so that a seek can do the same.
    pub(crate) opening: Option<(usize, Blend)>,
}

impl Playback {
    pub(crate) fn time<C>(&self, takes: &[Take<C>], end: SequenceEnd) -> f64 {
        let (whole, before) = (duration(takes), self.take.unwrap_or(0).min(takes.len()));
        let time = match self.seek.map(f64::from).filter(|time| time.is_finite()) {
            Some(time) if end == SequenceEnd::Repeat => time % whole,
            Some(time) => time,
            None => duration(&takes[..before]) + self.into,
        };
        // These drop the NaN of a sequence with no time.
        time.min(whole).max(0.0)
    }
}

pub(crate) fn duration<C>(takes: &[Take<C>]) -> f64 {
    takes.iter().fold(0.0, |sum, take| sum + length(take))
}

fn length<C>(take: &Take<C>) -> f64 {
    take.time.as_secs().into()
}

/// A [`Sequence`](super::Sequence) of any size.
#[derive(Debug)]
pub struct SequenceMut<'a, C> {
    pub(crate) takes: &'a [Take<C>],
    pub(crate) end: SequenceEnd,
    pub(crate) real_time: bool,
    pub(crate) playback: &'a mut Playback,
}

impl<'a, C> SequenceMut<'a, C> {
    /// Its takes.
    pub const fn takes(&self) -> &'a [Take<C>] {
        self.takes
    }

    /// The index of the take that shows, if it has any. The game may have shortened the list.
    pub fn take(&self) -> Option<usize> {
        let last = self.takes.len().checked_sub(1)?;
        Some(self.playback.take.unwrap_or(0).min(last))
    }

    /// Whether it has reached its end, and holds.
    pub const fn is_over(&self) -> bool {
        self.playback.is_over
    }

    /// How far it has played and how long it is, in seconds.
    pub fn progress(&self) -> (f32, f32) {
        let time = self.playback.time(self.takes, self.end);
        (time as f32, duration(self.takes) as f32)
    }

    /// Makes the next update that shows it cut to this time.
    pub const fn seek(&mut self, time: f32) {
        self.playback.seek = Some(time);
    }

    /// Whether its time stands still, to read or change.
    pub const fn paused_mut(&mut self) -> &mut bool {
        &mut self.playback.is_paused
    }
}

/// What a sequence comes to within a frame.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Reached {
    NextTake,
    End,
}

// These need at least one take, and no bad one.
impl<C: Copy + PartialEq> SequenceMut<'_, C> {
    /// The index of the take that shows.
    pub(crate) fn position(&self) -> usize {
        self.take().unwrap_or(0)
    }

    pub(crate) const fn has_begun(&self) -> bool {
        self.playback.take.is_some()
    }

    /// The blend into the take that shows, if it has its own. After a seek, the first has the one
    /// that it had before.
    pub(crate) fn via(&self) -> Option<Blend> {
        let opening = self.playback.opening.filter(|_| !self.has_begun());
        let via = self.takes[self.position()].via;
        opening.map(|(_, blend)| blend).or(via)
    }

    /// Begins the first take, which has blended in from this camera, if from any.
    pub(crate) const fn open(&mut self, opening: Option<(usize, Blend)>) {
        (self.playback.take, self.playback.opening) = (Some(0), opening);
        self.playback.is_spent = false;
    }

    /// Goes back to its start, if it has begun. What the game has set up for one that has not, stays.
    pub(crate) const fn leave(&mut self) {
        if self.has_begun() {
            *self.playback = Playback {
                is_spent: true,
                ..Playback::FRESH
            };
        }
    }

    /// A tick's length on the sequence's clock.
    pub(crate) const fn clock(&self, tick: Tick) -> f32 {
        if self.real_time { tick.real } else { tick.game }
    }

    /// Goes back to before the first take, and gives the time that playing takes from there to `to`.
    pub(crate) fn wind_back(&mut self, to: f32) -> f32 {
        *self.playback = Playback {
            is_paused: self.playback.is_paused,
            opening: self.playback.opening,
            ..Playback::FRESH
        };
        let (to, whole) = (f64::from(to.max(0.0)), duration(self.takes));
        match self.end {
            // From the second lap on, the first take blends in from the last.
            SequenceEnd::Repeat if to >= whole => (whole + to % whole) as f32,
            _ => to.min(whole) as f32,
        }
    }

    /// Plays for the time that is `left`, or up to the end of the take. It takes that time off
    /// `left`, and gives it.
    pub(crate) fn play(&mut self, left: &mut Tick, is_seeking: bool) -> (Tick, Option<Reached>) {
        let (position, whole) = (self.position(), core::mem::replace(left, Tick::STILL));
        if self.playback.is_paused && !is_seeking {
            return (whole, None);
        }
        let given = f64::from(self.clock(whole));
        let (lap, length) = (duration(self.takes), length(&self.takes[position]));
        let repeats = self.end == SequenceEnd::Repeat;
        let time = match repeats && given > MOST_LAPS * lap {
            true => (MOST_LAPS - 1.0) * lap + given % lap,
            false => given,
        };
        let needed = length - self.playback.into;
        let is_last = position + 1 == self.takes.len();
        let ends = is_last && !repeats;
        let stays = ends && (self.playback.is_over || is_seeking);
        // Steps that add up to the take's time end it, however they were rounded.
        if stays || time < needed - 1e-6 * length {
            self.playback.into += time;
            return (whole, None);
        }
        let used = needed.clamp(0.0, time);
        let part = |time: f64| {
            let share = if given > 0.0 { time / given } else { 0.0 };
            let [game, real] = [whole.game, whole.real].map(|dt| (f64::from(dt) * share) as f32);
            Tick { game, real }
        };
        *left = if given > 0.0 {
            part(time - used)
        } else {
            whole
        };
        self.playback.into = length;
        match ends {
            true => (part(used), Some(Reached::End)),
            false => (part(used), Some(Reached::NextTake)),
        }
    }

    pub(crate) fn start_next(&mut self) {
        let next = (self.position() + 1) % self.takes.len();
        let playback = &mut *self.playback;
        (playback.take, playback.into, playback.is_over) = (Some(next), 0.0, false);
        playback.has_lapped |= next == 0;
    }

    /// How long ago the latest take with this camera started, if one has, and how long it is.
    pub(crate) fn since(&self, camera: C) -> Option<(f32, crate::Seconds)> {
        let (played, to_come) = self.takes.split_at(self.position() + 1);
        let last_lap = to_come.iter().filter(|_| self.playback.has_lapped);
        let mut since = self.playback.into - length(played.last()?);
        last_lap.chain(played).rev().find_map(|take| {
            since += length(take);
            (take.camera == camera).then_some((since as f32, take.time))
        })
    }
}
