//! `sequence`, as a game reads and writes it.

use super::playback::{Playback, SequenceMut};
use super::{ManagerMut, Member, Take};
use crate::parts::stand_in::NoStages;
use crate::{List, Params, Seconds};

/// Shows its takes one after another. `C` is the rig's camera enum, and it holds up to `N` takes.
///
/// It starts when it comes to show, and waits while another camera covers it. Once it is neither
/// pushed nor claims the view, it is back at its start, and no longer paused.
#[derive(Clone, Debug, Params)]
pub struct Sequence<C: Member, const N: usize> {
    /// Its shots, in order.
    pub takes: List<Take<C>, N>,
    /// What it does after the last one.
    #[param(default = SequenceEnd::Finish)]
    pub end: SequenceEnd,
    /// Whether it and its blends run on real time, [`Tick::real`](crate::Tick::real).
    pub real_time: bool,
    #[state]
    playback: Playback,
    #[state(default = NoStages::NEW)]
    no_stages: NoStages,
}

/// What a [`Sequence`] does after its last take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Params)]
#[non_exhaustive]
pub enum SequenceEnd {
    /// It takes itself off the push stack, and switches itself off. A rig's default one holds.
    Finish,
    /// The last take goes on showing.
    Hold,
    /// The first take follows.
    Repeat,
}

impl<C: Member, const N: usize> Sequence<C, N> {
    /// How long all its takes are.
    pub fn duration(&self) -> Seconds {
        Seconds::new(super::playback::duration(&self.takes) as f32)
    }

    /// How far it has played, from 0 to its duration.
    pub fn time(&self) -> Seconds {
        Seconds::new(self.playback.time(&self.takes, self.end) as f32)
    }

    /// Makes the next update that shows it cut to this time, and play on from there. Of the takes
    /// on the way, it reports only the one that it lands in. A skip to the end does nothing once it
    /// has ended.
    pub fn seek(&mut self, time: impl Into<Seconds>) {
        let time = time.into();
        let is_too_late = self.playback.is_spent && time >= self.duration();
        self.playback.seek = (!is_too_late).then_some(time.as_secs());
    }

    /// Stops its time, with its rides and the blends between its takes, or lets it go on.
    pub const fn set_paused(&mut self, paused: bool) {
        self.playback.is_paused = paused;
    }

    /// Whether it is paused.
    pub const fn is_paused(&self) -> bool {
        self.playback.is_paused
    }

    #[doc(hidden)]
    pub const fn __manager(&mut self) -> ManagerMut<'_, C> {
        ManagerMut::Sequence(SequenceMut {
            takes: self.takes.as_slice(),
            end: self.end,
            real_time: self.real_time,
            playback: &mut self.playback,
        })
    }

    #[doc(hidden)]
    #[must_use]
    pub const fn __with(mut self, takes: &[Take<C>]) -> Self {
        self.takes = List::written(takes);
        self
    }
}

super::stands_as_camera!([C: Member, const N: usize] Sequence<C, N>);
