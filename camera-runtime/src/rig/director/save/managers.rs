//! What a saved game holds of sequences, choices and mixes. A choice picks afresh, as at any cut.

use crate::contract::params::ParamValue;
use crate::parts::visit::{AnyCamera, Cameras, Visit};
use crate::rig::Generated;
use crate::rig::managers::playback::Playback;
use crate::rig::managers::{ManagerMut, Take};
use crate::rig::plan::ManagerKind;
use crate::rig::tree::{Key, Owner, Param, RigTree};
use crate::stage::{SaveReader, SaveWriter};
use core::any::Any;

pub(super) fn write<R: Generated>(rig: &R, index: usize, ids: &[&str], save: &mut SaveWriter<'_>) {
    let ((cameras, _, director), camera) = (rig.__parts(), R::__TABLE.camera(index));
    let members = || camera.members().iter().map(|&member| ids[member]);
    if let Some(playback) = cameras.visit(index, PlaybackOf) {
        let times = elements(rig, index, "takes")
            .filter_map(|it| it.part(0))
            .map(number);
        playback.write_save(times, scene(rig, index, ids), save);
    } else if camera.is_a(ManagerKind::Choice) {
        for (member, score) in members().zip(elements(rig, index, "scores").map(number)) {
            save.within("scores", |save| save.put(member, score));
        }
    } else if camera.is_a(ManagerKind::Mix) {
        let weights = || elements(rig, index, "weights").map(number);
        // Weights that are bad or all 0 leave the last mix showing, so that is saved in their place.
        let count =
            weights().all(|it| (0.0..=f32::MAX).contains(&it)) && weights().any(|it| it > 0.0);
        let Some(mixture) = director.blender.last_mixture(index, R::__TABLE) else {
            return;
        };
        for (place, (member, weight)) in members().zip(weights()).enumerate() {
            save.within("weights", |save| {
                save.put(member, if count { weight } else { mixture.shares[place] })
            });
            save.within("turns", |save| {
                mixture.bands[place].write_save(member, save)
            });
        }
    }
}

/// Whether the sequence that shows is paused.
pub(super) fn is_paused<R: Generated>(rig: &R) -> bool {
    let (cameras, _, director) = rig.__parts();
    director
        .management
        .picker()
        .and_then(|index| cameras.visit(index, PlaybackOf))
        .is_some_and(|it| it.is_paused)
}

pub(super) fn read<R: Generated>(
    rig: &mut R,
    index: usize,
    ids: &[&str],
    save: &mut SaveReader<'_>,
) {
    if !R::__TABLE.managers.contains(index) {
        return;
    }
    let (scene, members) = (scene(rig, index, ids), R::__TABLE.camera(index).members());
    let (cameras, _, director) = rig.__parts_mut();
    match R::__manager(cameras, index) {
        Some(ManagerMut::Sequence(mut sequence)) => sequence.read_save(scene, save),
        Some(ManagerMut::Mix(weights, _)) => {
            let Some(mixture) = director.blender.mixture(index, R::__TABLE) else {
                return;
            };
            save.within("weights", |save| read_weights(members, weights, ids, save));
            // It is the last mix too, in case the game sets all weights to 0.
            mixture.weigh(index, members, weights, (crate::Seconds::ZERO, 0.0));
            for (band, &member) in mixture.bands.iter_mut().zip(members) {
                save.within("turns", |save| _ = band.read_save(ids[member], save));
            }
        }
        _ => save.within("scores", |save| {
            read_scores(rig, index, ids, save).unwrap_or_default()
        }),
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

fn read_scores(
    rig: &mut dyn RigTree,
    index: usize,
    ids: &[&str],
    save: &mut SaveReader<'_>,
) -> Option<()> {
    let members = rig.__plan().declaration(index).members();
    let settings = rig
        .part_mut(Owner::Camera(index), Key::Settings)?
        .param(None)?;
    let scores = settings.part_mut(field(settings, "scores")?)?;
    for (place, &member) in members.iter().enumerate() {
        if let Some(score) = save.get::<f32>(ids[member]) {
            scores.part_mut(place)?.set_value(score.into());
        }
    }
    Some(())
}

/// Tells one scene from another, by the FNV-1a hash of the cameras of its takes. A level's scenes
/// take turns in the same slots, so for a slot the time counts too.
fn scene<R: Generated>(rig: &R, index: usize, ids: &[&str]) -> u32 {
    let takes = elements(rig, index, "takes");
    let takes = takes.filter_map(|it| (it as &dyn Any).downcast_ref::<Take<R::__Camera>>());
    let bytes = takes.flat_map(|take| {
        let camera = R::__PLAN.index(R::__variant(take.camera)).unwrap_or(index);
        let time = R::__TABLE
            .camera(camera)
            .pool
            .as_ref()
            .map_or(0.0, |_| take.time.as_secs());
        ids[camera].bytes().chain(time.to_le_bytes())
    });
    bytes.fold(0x811c_9dc5, |hash, byte| {
        (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    })
}

fn field(settings: &dyn Param, name: &str) -> Option<usize> {
    settings
        .node()
        .fields()
        .iter()
        .position(|field| field.name == name)
}

/// The elements of one of a manager's keys, whose length is part of its type.
fn elements<'r>(
    rig: &'r dyn RigTree,
    index: usize,
    name: &str,
) -> impl Iterator<Item = &'r dyn Param> + use<'r> {
    let settings = rig
        .part(Owner::Camera(index), Key::Settings)
        .and_then(|it| it.param(None));
    let list = settings.and_then(|it| it.part(field(it, name)?));
    (0..).map_while(move |place| list?.part(place))
}

fn number(param: &dyn Param) -> f32 {
    param
        .node()
        .value()
        .and_then(ParamValue::number)
        .unwrap_or(f32::NAN)
}

struct PlaybackOf;

impl<'a> Visit<'a> for PlaybackOf {
    type Output = Option<&'a Playback>;

    fn camera(self, camera: &'a impl AnyCamera) -> Self::Output {
        camera.playback()
    }
}
