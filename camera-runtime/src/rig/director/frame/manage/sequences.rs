//! Plays the sequence that shows.

use super::ManagedFrame;
use crate::parts::visit::{Cameras, visit};
use crate::rig::Generated;
use crate::rig::director::choose::Layers;
use crate::rig::director::frame::select::{Change, TakeChange};
use crate::rig::director::storage::CameraSet;
use crate::rig::managers::playback::Reached;
use crate::rig::managers::{SequenceEnd, Take, sequence_mut};
use crate::stage::Body;
use crate::{Issue, Seconds, Surroundings, Tick};

/// The camera index of a take's camera, unless the take is bad.
fn member<R: Generated>(take: &Take<R::__Camera>) -> Option<usize> {
    let time = take.time.as_secs();
    let is_valid = time > 0.0 && time.is_finite() && take.via.is_none_or(|via| via.is_valid());
    let index = R::__PLAN.index(R::__variant(take.camera));
    index.filter(|&index| is_valid && !R::__TABLE.managers.contains(index))
}

impl<R: Generated, W: Surroundings + ?Sized> ManagedFrame<'_, R, W> {
    /// Takes each sequence that has been left back to its start.
    pub(super) fn rewind_idle(&mut self, base: usize) {
        for index in R::__TABLE.sequences - self.director.chooser.wanting() {
            if let Some(mut sequence) = sequence_mut::<R>(self.cameras, index)
                && index != base
            {
                sequence.leave();
            }
        }
    }

    /// Ends a sequence that was holding, if the game has since told it to finish.
    pub(super) fn release_held(&mut self) {
        if let Some(index) = self.director.picker
            && let Some(sequence) = sequence_mut::<R>(self.cameras, index)
            && sequence.is_over()
            && sequence.playback.seek.is_none()
            && sequence.end == SequenceEnd::Finish
            && index != R::__PLAN.default_index()
        {
            self.finish(index, 0.0);
        }
    }

    /// The camera of the take that is to show, and how to come to it, unless a take is bad.
    pub(super) fn current_take(
        &mut self,
        index: usize,
        is_new: bool,
    ) -> Option<(usize, TakeChange)> {
        let takes = sequence_mut::<R>(self.cameras, index)?.takes;
        let is_valid = !takes.is_empty() && takes.iter().all(|take| member::<R>(take).is_some());
        if !self.director.input.require(is_valid, Issue::InvalidTake) {
            return None;
        }
        self.start_seek(index);

        let sequence = sequence_mut::<R>(self.cameras, index)?;
        let camera = member::<R>(&sequence.takes[sequence.position()])?;
        let (begins, next_take) = (!sequence.has_begun(), core::mem::take(&mut self.next_take));
        let is_restored = core::mem::take(&mut sequence.playback.is_restored);
        if (begins || is_restored) && self.after_seek.is_none() {
            let played = &mut self.director.played;
            played.start(index, sequence.position(), sequence.takes.len());
        }
        // A camera that goes by its take's time jumps if that starts again, or has stood still.
        let mut jumping = CameraSet::EMPTY;
        if is_new && !begins {
            jumping = self.director.runner.live;
        }
        jumping.set(camera, is_new || begins || next_take);
        let jumping = self.send_take_times(index, jumping, 0.0);
        let restarts = !(jumping & self.director.runner.live).is_empty();
        if !restarts && jumping.contains(camera) {
            self.director.runner.running.remove(camera);
        }
        let coasts = restarts && self.after_seek.is_none();
        let change = TakeChange {
            next_take,
            restarts,
            coasts,
        };
        Some((camera, change))
    }

    /// If the game has asked for a seek, goes back to how the sequence began, to play from there.
    fn start_seek(&mut self, index: usize) -> Option<()> {
        let mut sequence = sequence_mut::<R>(self.cameras, index)?;
        let to = sequence.playback.seek.take()?;
        let is_valid = self
            .director
            .input
            .accepts_for(to.is_finite(), index, &"seek");
        let (had_begun, first) = (sequence.has_begun(), member::<R>(&sequence.takes[0])?);
        (is_valid && (had_begun || to > 0.0)).then_some(())?;
        let replay = Tick::game(sequence.wind_back(to));
        self.after_seek = Some(core::mem::replace(&mut self.left, replay));
        if had_begun {
            match sequence.playback.opening {
                Some((from, _)) => {
                    self.director.blender.stack.cut_to(Layers::of(from));
                    self.run_early(&mut Change::default(), CameraSet::EMPTY);
                }
                None => {
                    self.director.blender.stack.cut_to(Layers::of(first));
                    self.director.blender.request_cut();
                }
            }
        }
        Some(())
    }

    /// Plays up to the end of the take at most. It returns the time used, the boundary that was
    /// reached, and whether the sequence is paused.
    pub(super) fn play(&mut self, index: usize) -> Option<(Tick, Option<Reached>, bool)> {
        let mut sequence = sequence_mut::<R>(self.cameras, index)?;
        let is_seeking = self.after_seek.is_some();
        let (part, reached) = sequence.play(&mut self.left, is_seeking);
        Some((part, reached, sequence.playback.is_paused && !is_seeking))
    }

    /// Tells the cameras that are live how long their takes have run, plus `more`.
    pub(super) fn set_take_times(&mut self, index: usize, more: f32) -> CameraSet<R::__Size> {
        let live = self.director.needed();
        self.send_take_times(index, live, more)
    }

    /// Sends these cameras their takes' times, and returns those whose bodies use that time.
    fn send_take_times(
        &mut self,
        index: usize,
        cameras: CameraSet<R::__Size>,
        more: f32,
    ) -> CameraSet<R::__Size> {
        cameras.filter(|camera| {
            let since = sequence_mut::<R>(self.cameras, index)
                .and_then(|sequence| sequence.since(R::__CAMERAS[camera]));
            since.is_some_and(|(since, length)| {
                let time = Seconds::new(since + more);
visit!(self.cameras, camera, [time: Seconds, length: Seconds], |mut camera| -> bool {
                    camera.stages_mut().body.set_take_length(length);
                    camera.stages_mut().body.set_take_time(time)
                })
            })
        })
    }

    /// Goes on from the end of a take, or else from that of a seek.
    pub(super) fn go_on(&mut self, index: usize, reached: Option<Reached>) {
        let Some(mut sequence) = sequence_mut::<R>(self.cameras, index) else {
            return;
        };
        let (played, takes) = (&mut self.director.played, sequence.takes.len());
        match reached {
            Some(Reached::NextTake) => {
                sequence.start_next();
                self.next_take = true;
                if self.after_seek.is_none() {
                    played.start(index, sequence.position(), takes);
                }
            }
            Some(Reached::End) => {
                played.finish(index);
                sequence.playback.is_over = true;
                if sequence.end == SequenceEnd::Finish && index != R::__PLAN.default_index() {
                    let left = sequence.clock(self.left);
                    self.finish(index, left);
                }
            }
            None => {
                played.start(index, sequence.position(), takes);
                self.left = self.after_seek.take().unwrap_or(Tick::STILL);
            }
        }
    }

    fn finish(&mut self, index: usize, time_left: f32) {
        // From here on, its cameras keep their own time.
        self.set_take_times(index, time_left);
        let switches = &mut self.director.chooser.switches;
        switches.remove(index);
        switches.set_active(index, false);
    }
}
