//! The takes that started in a frame, and the sequences that ended. Takes are counted, so any number fits.

use crate::RigEvent;
use crate::base::Fresh;
use crate::rig::director::storage::{Array, Size};

/// An entry for each sequence that has something to tell, in the order that they played.
#[derive(Clone, Fresh)]
pub(crate) struct Playlist<S: Size>(S::PerSequence<Option<Played>>);

#[derive(Clone, Copy, Fresh)]
struct Played {
    sequence: usize,
    /// The first take that started, how many did, and how many make a lap.
    first: usize,
    count: usize,
    takes: usize,
    finished: bool,
}

impl<S: Size> Playlist<S> {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.all().first().is_none_or(Option::is_none)
    }

    fn entry(&mut self, sequence: usize) -> Option<&mut Played> {
        let mut entries = self.0.all_mut().iter_mut();
        let entry = entries.find(|entry| entry.is_none_or(|played| played.sequence == sequence))?;
        Some(entry.get_or_insert(Played {
            sequence,
            ..Played::FRESH
        }))
    }

    /// Notes the start of a take, which follows any that is noted already.
    pub fn start(&mut self, sequence: usize, take: usize, takes: usize) {
        if let Some(played) = self.entry(sequence) {
            if played.count == 0 {
                (played.first, played.takes) = (take, takes);
            }
            played.count += 1;
        }
    }

    pub fn finish(&mut self, sequence: usize) {
        if let Some(played) = self.entry(sequence) {
            played.finished = true;
        }
    }

    /// Takes the earliest event off the list, given the enum's values.
    pub fn next_event<C: Copy>(&mut self, cameras: &[C]) -> Option<RigEvent<C>> {
        self.0.all_mut().iter_mut().flatten().find_map(|played| {
            let sequence = cameras[played.sequence];
            if played.count == 0 {
                return core::mem::take(&mut played.finished)
                    .then_some(RigEvent::SequenceFinished(sequence));
            }
            let take = played.first;
            (played.first, played.count) = ((played.first + 1) % played.takes, played.count - 1);
            Some(RigEvent::TakeStarted { sequence, take })
        })
    }
}
