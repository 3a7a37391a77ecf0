//! What the game calls between frames. `Rig` documents each call.

mod held;
mod look;
mod modifiers;
mod teleports;

pub(crate) use look::{control, is_steered, look, look_angles};
pub(crate) use modifiers::modifier;

use super::Director;
use super::choose::Switches;
use super::input::Input;
use super::storage::Size;
use super::turn::direction_in;
use crate::base::Fresh;
use crate::base::isometry::Isometry;
use crate::rig::managers::playback::Playback;
use crate::rig::managers::sequence_mut;
use crate::rig::tree::{PartMut, each_stage_mut};
use crate::rig::{DirectorOf, Generated};
use crate::stage::Vec3;
use crate::{Blend, Issue};

/// Makes a call, and then asks the director's parts whether they are still settled.
#[inline]
pub(crate) fn call<R: Generated, T>(rig: &mut R, call: impl FnOnce(&mut Call<'_, R>) -> T) -> T {
    let (cameras, modifiers, director) = rig.__parts_mut();
    let result = call(&mut Call {
        cameras,
        modifiers,
        director,
    });
    director.review(|director| director.solo);
    result
}

/// Changes a camera's switches. A slot past the end of its pool has no index, which is reported.
#[inline]
pub(crate) fn switch<R: Generated>(
    rig: &mut R,
    camera: R::__Camera,
    change: impl FnOnce(&mut Switches<R::__Size>, usize),
) {
    call(rig, |rig| match R::__PLAN.index(R::__variant(camera)) {
        Some(index) => rig.switch(|switches| change(switches, index)),
        None => rig.input().shared.issues.insert(Issue::NoSuchSlot),
    });
}

/// A rig's fields, borrowed separately for a call.
pub(crate) struct Call<'a, R: Generated> {
    cameras: &'a mut R::__Cameras,
    modifiers: &'a mut R::__Modifiers,
    director: &'a mut DirectorOf<R>,
}

impl<R: Generated> Call<'_, R> {
    pub fn cut(&mut self) {
        self.director.blender.request_cut();
        self.director.input.expect_jumps();
    }

    pub fn blend_next(&mut self, blend: Blend) {
        if self.input().accepts(blend.is_valid(), &"blend_next") {
            self.director.blender.pending.next_blend = Some(blend);
        }
    }

    pub fn reblend(&mut self, blend: Blend) {
        if self.input().accepts(blend.is_valid(), &"reblend") {
            self.director.blender.pending.reblend = Some(blend);
            self.director.input.expect_jumps();
        }
    }

    pub fn reset(&mut self) {
        self.each_stage(|part| part.reset_state());
        for index in R::__TABLE.sequences {
            if let Some(sequence) = sequence_mut::<R>(self.cameras, index) {
                *sequence.playback = Playback::FRESH;
            }
        }
        let director = &mut *self.director;
        let kept = (director.input.after_reset(), director.rows, director.origin);
        *director = const { Director::new(R::__TABLE) };
        (director.input, director.rows, director.origin) = kept;
        director.output.shot.aspect = director.input.shared.aspect;
        if R::__PLAN.targets.is_empty() {
            // What stands in for a target stays at the origin that the rig was declared with.
            director
                .input
                .carry(&Isometry::translation(director.origin));
        }
    }

    pub fn set_up_direction(&mut self, direction: Vec3) {
        let wanted = direction_in(direction, R::__PLAN.axes);
        if self.input().accepts(wanted.is_some(), &"set_up_direction")
            && let Some(frames) = self.director.input.frames_mut()
        {
            frames.carried.wanted = wanted;
        }
    }

    /// Changes the switches. A sequence that is switched off starts again, even if it is switched
    /// back on before the next update.
    pub fn switch<T>(&mut self, change: impl FnOnce(&mut Switches<R::__Size>) -> T) -> T {
        let switches = &mut self.director.chooser.switches;
        let on = |it: &Switches<R::__Size>| (*it.active() | it.pushed()) & R::__TABLE.sequences;
        let (before, result) = (on(switches), change(switches));
        if R::__Size::IS_MANAGED {
            let after = on(switches);
            for index in (before - after) | (after - before) {
                if let Some(mut sequence) = sequence_mut::<R>(self.cameras, index) {
                    match after.contains(index) {
                        true => sequence.playback.is_spent = false,
                        false => sequence.leave(),
                    }
                }
            }
        }
        result
    }

    /// Some calls only set a held input, such as zoom or lean.
    pub fn input(&mut self) -> &mut Input<R::__Size> {
        &mut self.director.input
    }

    fn each_stage(&mut self, mut each: impl FnMut(PartMut<'_>)) {
        each_stage_mut::<R>(self.cameras, self.modifiers, &mut |_, _, part| each(part));
    }
}
