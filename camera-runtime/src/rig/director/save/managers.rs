//! What a saved game holds of sequences and mixes. A choice picks afresh, as at any cut.

use super::{id, place_of};
use crate::rig::Generated;
use crate::rig::director::blend::Mixture;
use crate::rig::director::storage::{CameraTable, Size};
use crate::rig::managers::ManagerMut;
use crate::stage::{SaveReader, SaveWriter};

pub(super) fn write<R: Generated>(rig: &R, save: &mut SaveWriter<'_>) {
    let table = R::__TABLE;
    if (table.sequences | table.mixes).is_empty() {
        return;
    }
    // Managers are only reachable through `&mut`, so this reads a copy.
    let mut copy = rig.clone();
    let (cameras, _, director) = copy.__parts_mut();
    for index in table.sequences | table.mixes {
        save.place = place_of(Some(id(index, table)));
        let blends = director.management.picker() == Some(index) && director.blender.is_blending();
        let mixture = director.blender.mixture(index, table);
        match (R::__manager(cameras, index), mixture) {
            (Some(ManagerMut::Sequence(sequence)), _) => sequence.write_save(blends, save),
            (Some(ManagerMut::Mix(weights)), Some(mixture)) => save.within("weights", |save| {
                write_weights(index, weights, mixture, table, save);
            }),
            _ => {}
        }
    }
}

pub(super) fn read<R: Generated>(rig: &mut R, save: &mut SaveReader<'_>) {
    let ((cameras, _, director), table) = (rig.__parts_mut(), R::__TABLE);
    for index in table.sequences | table.mixes {
        save.place = place_of(Some(id(index, table)));
        let mixture = director.blender.mixture(index, table);
        match (R::__manager(cameras, index), mixture) {
            (Some(ManagerMut::Sequence(mut sequence)), _) => sequence.read_save(save),
            (Some(ManagerMut::Mix(weights)), Some(mixture)) => {
                let members = table.camera(index).members();
                save.within("weights", |save| {
                    read_weights(members, weights, table, save)
                });
                // It is the last mix too, in case the game sets all weights to 0.
                mixture.weigh(index, members, weights);
            }
            _ => {}
        }
    }
}

/// Weights that are bad or all 0 leave the last mix showing, so that is saved in their place.
fn write_weights<S: Size>(
    index: usize,
    weights: &[f32],
    mixture: &mut Mixture<impl Size>,
    table: &CameraTable<S>,
    save: &mut SaveWriter<'_>,
) {
    let is_valid = mixture
        .weigh(index, table.camera(index).members(), weights)
        .is_some();
    let count = is_valid && weights.iter().any(|&weight| weight > 0.0);
    for ((member, share), &weight) in mixture.shares().zip(weights) {
        save.put(id(member, table), if count { weight } else { share });
    }
}

/// A member that is new gets no weight, unless no other has any.
fn read_weights<S: Size>(
    members: &[usize],
    weights: &mut [f32],
    table: &CameraTable<S>,
    save: &mut SaveReader<'_>,
) {
    let mut has_any = false;
    for (place, &member) in members.iter().enumerate() {
        match save.get::<f32>(id(member, table)) {
            Some(weight) if weight > 0.0 => {
                if !core::mem::replace(&mut has_any, true) {
                    weights.fill(0.0);
                }
                weights[place] = weight;
            }
            Some(weight) if weight < 0.0 => save.report_misfit(id(member, table)),
            _ => {}
        }
    }
}
