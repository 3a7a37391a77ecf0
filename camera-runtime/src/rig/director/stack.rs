//! The timed blends that are running: scenes, each blending in over all those below it.

use super::mix::{Way, mix};
use super::ramp::Ramp;
use super::scene::Scene;
use super::seat::Seat;
use super::set::Set;
use super::size::Size;
use crate::stage::Pose;
use crate::{Axes, Blend, Seconds};
use glam::Vec3;

const DEPTH: usize = 6;

#[derive(Clone, Copy)]
struct Entry<S: Size> {
    scene: Scene<S>,
    ramp: Ramp,
    way: Way,
}

#[derive(Clone)]
pub(crate) struct Stack<S: Size> {
    entries: [Entry<S>; DEPTH],
    len: u8,
    /// Whether the bottom entry is `frozen_pose`, and not its scene.
    frozen: bool,
    pub frozen_pose: Pose,
    /// The cameras that have a share in the frozen pose.
    frozen_slots: Set<S>,
}

impl<S: Size> Stack<S> {
    pub const fn of(scene: Scene<S>) -> Self {
        let entry = Entry {
            scene,
            ramp: Ramp::FULL,
            way: Way::FRESH,
        };
        Self {
            entries: [entry; DEPTH],
            len: 1,
            frozen: false,
            frozen_pose: Pose::at(Vec3::ZERO),
            frozen_slots: Set::EMPTY,
        }
    }

    #[inline]
    fn entries(&self) -> &[Entry<S>] {
        &self.entries[..usize::from(self.len)]
    }

    #[inline]
    pub fn is_blending(&self) -> bool {
        self.len > 1
    }

    /// The scenes that are not frozen.
    #[inline]
    pub fn scenes(&self) -> impl Iterator<Item = &Scene<S>> {
        let live = self.entries().iter().skip(self.frozen.into());
        live.map(|entry| &entry.scene)
    }

    /// The cameras that the frozen pose is made of.
    #[inline]
    pub fn frozen_slots(&self) -> Set<S> {
        if self.frozen {
            self.frozen_slots
        } else {
            Set::EMPTY
        }
    }

    /// The highest entry under `end` that is not fading out. The bottom one never is.
    #[inline]
    fn rising_below(&self, end: usize) -> usize {
        let mut entries = self.entries[..end].iter();
        entries.rposition(|entry| entry.ramp.rising).unwrap_or(0)
    }

    /// The scene that the blends are heading for.
    #[inline]
    pub fn current(&self) -> &Scene<S> {
        &self.entries[self.rising_below(self.len.into())].scene
    }

    /// Puts a scene with the same picture in the place of the current one.
    #[inline]
    pub fn keep(&mut self, scene: Scene<S>) {
        self.entries[self.rising_below(self.len.into())]
            .scene
            .replace(scene);
    }

    /// If the scene's picture is one that was just left, turns that blend round and returns true.
    pub fn turn_back(&mut self, scene: Scene<S>, blend: &Blend, seats: &[Seat]) -> bool {
        let current = self.rising_below(self.len.into());
        let below = Some(self.rising_below(current));
        let below = below.filter(|&index| index < current && !(index == 0 && self.frozen));
        let mut left = (current + 1..self.len.into()).chain(below);
        let Some(index) = left.find(|&index| {
            let known = &self.entries[index].scene;
            known.difference(&scene, seats).is_none()
        }) else {
            return false;
        };
        self.entries[index.max(current)].ramp.turn_round(blend);
        self.entries[index].scene.replace(scene);
        true
    }

    /// Starts a blend to a scene, over all that is running.
    pub fn push(&mut self, scene: Scene<S>, blend: &Blend, seats: &mut [Seat], axes: Axes) {
        if usize::from(self.len) == DEPTH {
            self.freeze_oldest(2, seats, axes);
        }
        self.entries[usize::from(self.len)] = Entry {
            scene,
            ramp: Ramp::new(blend),
            way: Way::FRESH,
        };
        self.len += 1;
    }

    /// Turns the whole picture into one still pose. A [`push`](Self::push) must follow.
    pub fn freeze(&mut self, seats: &mut [Seat], axes: Axes) {
        self.freeze_oldest(self.len.into(), seats, axes);
    }

    fn freeze_oldest(&mut self, count: usize, seats: &mut [Seat], axes: Axes) {
        self.frozen_pose = self.mix_oldest(count, seats, axes, 0.0);
        self.frozen_slots = self.share_oldest(count, seats);
        for slot in self.frozen_slots {
            seats[slot].frozen_share = seats[slot].share;
        }
        self.frozen = true;
        self.remove(1, count);
    }

    fn remove(&mut self, start: usize, end: usize) {
        self.entries.copy_within(end.., start);
        self.len -= (end - start) as u8;
    }

    /// Lets time pass, and drops the entries that no longer show.
    #[inline]
    pub fn advance(&mut self, dt: f32) {
        for index in (1..usize::from(self.len)).rev() {
            let ramp = &mut self.entries[index].ramp;
            ramp.advance(dt);
            if ramp.has_ended() && ramp.rising {
                *ramp = Ramp::FULL;
                self.frozen = false;
                return self.remove(0, index);
            } else if ramp.has_ended() {
                self.remove(index, index + 1);
            }
        }
    }

    /// The mix of all entries, from the poses in the seats. At a `dt` of 0 it can be repeated.
    #[inline]
    pub fn pose(&mut self, seats: &[Seat], axes: Axes, dt: f32) -> Pose {
        self.mix_oldest(self.len.into(), seats, axes, dt)
    }

    fn mix_oldest(&mut self, count: usize, seats: &[Seat], axes: Axes, dt: f32) -> Pose {
        let mut pose = match self.frozen {
            true => self.frozen_pose,
            false => self.entries[0].scene.pose(seats, axes, dt),
        };
        for entry in &mut self.entries[1..count] {
            let over = entry.scene.pose(seats, axes, dt);
            pose = mix(
                &pose,
                &over,
                entry.ramp.weight(),
                (entry.ramp.shape, &mut entry.way),
                axes,
                dt,
            );
        }
        pose
    }

    /// Writes each camera's share of the picture into its seat, and gives those that show.
    #[inline]
    pub fn share(&self, seats: &mut [Seat]) -> Set<S> {
        self.share_oldest(self.len.into(), seats)
    }

    fn share_oldest(&self, count: usize, seats: &mut [Seat]) -> Set<S> {
        let mut showing = Set::EMPTY;
        let mut add = |seats: &mut [Seat], slot: usize, share: f32| {
            let known = if showing.contains(slot) {
                seats[slot].share
            } else {
                0.0
            };
            seats[slot].share = known + share;
            showing.insert(slot);
        };
        let mut uncovered = 1.0;
        for entry in self.entries[self.frozen.into()..count].iter().rev() {
            let mut left = uncovered * entry.ramp.weight();
            uncovered -= left;
            for (slot, alpha) in entry.scene.picture(seats) {
                add(seats, slot, left * alpha);
                left -= left * alpha;
            }
        }
        for slot in self.frozen_slots() {
            add(seats, slot, uncovered * seats[slot].frozen_share);
        }
        showing
    }

    /// How much of the picture the current scene holds, and how long until it holds all.
    #[inline]
    pub fn progress(&self) -> (f32, Seconds) {
        let current = self.rising_below(self.len.into());
        let (mut weight, mut remaining) = (1.0, 0.0_f32);
        for Entry { ramp, .. } in &self.entries()[current..] {
            weight *= if ramp.rising {
                ramp.weight()
            } else {
                1.0 - ramp.weight()
            };
            remaining = remaining.max(ramp.remaining());
        }
        (weight, Seconds::new(remaining))
    }
}
