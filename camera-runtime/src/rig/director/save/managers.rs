//! What a saved game holds of sequences, choices and mixes. A choice picks afresh, as at any cut.

use crate::Seconds;
use crate::rig::Generated;
use crate::rig::managers::{ManagerMut, Take};
use crate::stage::{SaveReader, SaveWriter};

pub(super) fn write<R: Generated>(rig: &R, index: usize, ids: &[&str], save: &mut SaveWriter<'_>) {
    let ((cameras, _, director), camera) = (rig.__parts(), R::__TABLE.camera(index));
    let members = camera.members().iter().map(|&member| ids[member]);
    R::__read_manager(cameras, index, |manager| match manager {
        ManagerMut::Sequence(sequence) => {
            sequence.write_save(scene::<R>(sequence.takes, index, ids), save);
        }
        ManagerMut::Choice(choice) => {
            for (member, &score) in members.zip(&*choice.scores) {
                save.within("scores", |save| save.put(member, score));
            }
        }
        ManagerMut::Mix(weights, _) => {
            let mixtures = director.blender.stack.mixtures.as_ref();
            let mixture = &mixtures[camera.manager.as_ref().map_or(0, |it| it.ordinal)];
            // Weights that are bad or all 0 leave the last mix showing, so that is saved in their place.
            let are_valid = weights.iter().all(|it| (0.0..=f32::MAX).contains(it));
            let count = are_valid && weights.iter().any(|&it| it > 0.0);
            let saved = if count { &*weights } else { &mixture.shares };
            for ((member, &weight), band) in members.zip(saved).zip(&mixture.bands) {
                save.within("weights", |save| save.put(member, weight));
                save.within("turns", |save| band.write_save(member, save));
            }
        }
    });
}

/// Whether the sequence that shows is paused.
pub(super) fn is_paused<R: Generated>(rig: &R) -> bool {
    let (cameras, _, director) = rig.__parts();
    let is_paused =
        |it: ManagerMut<'_, _>| matches!(it, ManagerMut::Sequence(it) if it.playback.is_paused);
    director
        .picker()
        .and_then(|index| R::__read_manager(cameras, index, is_paused))
        == Some(true)
}

pub(super) fn read<R: Generated>(
    rig: &mut R,
    index: usize,
    ids: &[&str],
    save: &mut SaveReader<'_>,
) {
    let ((cameras, _, director), members) = (rig.__parts_mut(), R::__TABLE.camera(index).members());
    match R::__manager(cameras, index) {
        Some(ManagerMut::Sequence(mut sequence)) => {
            sequence.read_save(scene::<R>(sequence.takes, index, ids), save);
        }
        Some(ManagerMut::Choice(choice)) => save.within("scores", |save| {
            for (score, &member) in choice.scores.iter_mut().zip(members) {
                *score = save.get(ids[member]).unwrap_or(*score);
            }
        }),
        Some(ManagerMut::Mix(weights, _)) => {
            let Some(mixture) = director.blender.mixture(index, R::__TABLE) else {
                return;
            };
            save.within("weights", |save| read_weights(members, weights, ids, save));
            // It is the last mix too, in case the game sets all weights to 0.
            mixture.weigh(index, members, weights, (Seconds::ZERO, 0.0));
            for (band, &member) in mixture.bands.iter_mut().zip(members) {
                save.within("turns", |save| _ = band.read_save(ids[member], save));
            }
        }
        None => {}
    }
}

/// A member that is new gets no weight, unless no other has any.
fn read_weights(members: &[usize], weights: &mut [f32], ids: &[&str], save: &mut SaveReader<'_>) {
    let mut has_any = false;
    for (place, &member) in members.iter().enumerate() {
        match save.get::<f32>(ids[member]) {
            Some(weight) if weight > 0.0 => {
                if !core::mem::replace(&mut has_any, true) {
                    weights.fill(0.0);
                }
                weights[place] = weight;
            }
            Some(weight) if weight < 0.0 => save.report_misfit(ids[member]),
            _ => {}
        }
    }
}

/// Tells one scene from another, by the FNV-1a hash of the cameras of its takes. A level's scenes
/// take turns in the same slots, so for a slot the time counts too.
fn scene<R: Generated>(takes: &[Take<R::__Camera>], index: usize, ids: &[&str]) -> u32 {
    let bytes = takes.iter().flat_map(|take| {
        let camera = R::__PLAN.index(R::__variant(take.camera)).unwrap_or(index);
        let is_slot = R::__TABLE.camera(camera).pool.is_some();
        let time = if is_slot { take.time.as_secs() } else { 0.0 };
        ids[camera].bytes().chain(time.to_le_bytes())
    });
    bytes.fold(0x811c_9dc5, |hash, byte| {
        (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    })
}
