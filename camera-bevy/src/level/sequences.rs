//! Plays a level's sequences by name.

use super::survey::Survey;
use crate::{ByEntity, CameraRig};
use bevy_ecs::prelude::*;
use camera_rig::managers::Take;
use camera_rig::tree::{Key, Owner, RigTree};
use camera_rig::tuning::{ParamValue, Path};
use camera_rig::{Blend, Rig, Seconds, host};
use core::any::Any;

/// The length of a take whose camera has neither a time nor an animation.
const STILL: Seconds = Seconds::new(3.0);

#[derive(Clone, Debug, Default)]
pub(crate) struct Playing {
    /// The name that is yet to start, and whether it has been logged that the level lacks it.
    waiting: Option<(String, bool)>,
    /// The camera index of the sequence that was last started.
    started: Option<usize>,
}

impl<R: Rig> CameraRig<R> {
    /// Pushes the [`LevelSequence`](crate::LevelSequence) with this `Name`, in place of any that this has started.
    /// One that has yet to load starts as soon as it has.
    pub fn play(&mut self, name: &str) {
        self.stop();
        self.playing.waiting = Some((name.into(), false));
    }

    /// Skips the sequence that [`play`](Self::play) has started, or is waiting for.
    pub fn stop(&mut self) {
        if let Some(index) = core::mem::take(&mut self.playing).started {
            self.rig.remove(R::CAMERAS[index]);
        }
    }

    pub(super) fn start_waiting(&mut self, holder: Entity, survey: &Survey) {
        let Some((name, is_logged)) = self.playing.waiting.clone() else {
            return;
        };
        let start = format!(
            "the rig `{}` on {holder} cannot play `{name}`",
            R::LAYOUT.name()
        );
        let Some((_, wanted)) = survey.sequences.iter().find(|it| it.0 == name) else {
            let nearest = super::nearest(&name, survey.sequences.iter().map(|it| it.0.as_str()));
            if let Some(nearest) = nearest.filter(|_| !is_logged) {
                log::warn!("{start} until a level has it; the nearest name is `{nearest}`");
                self.playing.waiting = Some((name, true));
            }
            return;
        };
        // A take that has no slot was logged as it failed to get one. It is left out, unless a slot is coming free.
        let placed = Vec::from_iter(
            survey
                .cameras
                .iter()
                .filter(|it| wanted.takes.contains(&it.0)),
        );
        if self.slots.has_leavers() && placed.iter().any(|it| self.camera_of(it.0).is_none()) {
            return;
        }
        let mut takes = Vec::new();
        for (entity, placed) in wanted
            .takes
            .iter()
            .filter_map(|&take| placed.iter().find(|it| it.0 == take))
        {
            let (Some(camera), Some(index)) =
                (self.camera_of(*entity), self.slots.index_of(*entity))
            else {
                continue;
            };
            let animated = placed
                .keys
                .last()
                .map(|it| Seconds::new(it.time))
                .filter(|&it| it > Seconds::ZERO);
            let take = Take::new(
                camera,
                placed
                    .camera
                    .time
                    .map(|it| *it)
                    .or(animated)
                    .unwrap_or(STILL),
            );
            let blend_in = Path::new(Owner::Camera(index), Key::BlendIn).get(&self.rig);
            let has_blend = blend_in.is_some_and(|it| it.node().parts() > 0);
            takes.push(if has_blend || takes.is_empty() {
                take
            } else {
                take.via(Blend::CUT)
            });
        }
        self.playing.waiting = None;
        let index = R::LAYOUT
            .cameras()
            .find(|it| it.id() == wanted.sequence)
            .map(|it| it.indices().start);
        match index.filter(|&index| host::sequence(&mut self.rig, index).is_some()) {
            None => log::error!("{start}: it has no sequence `{}`", wanted.sequence),
            Some(_) if takes.is_empty() => {
                log::error!("{start}: none of its takes is a camera of this rig")
            }
            Some(index) if write_takes(&mut self.rig, index, &takes).is_none() => {
                log::error!(
                    "{start}: give `{}` `max_takes: {}`",
                    wanted.sequence,
                    takes.len()
                );
            }
            Some(index) => {
                self.rig.push(R::CAMERAS[index]);
                self.playing.started = Some(index);
            }
        }
    }
}

fn write_takes<C: Copy + 'static>(
    rig: &mut dyn RigTree,
    index: usize,
    takes: &[Take<C>],
) -> Option<()> {
    let list = Path::new(Owner::Camera(index), Key::Settings)
        .part(0)
        .get_mut(rig)?;
    list.set_value(ParamValue::Int(takes.len() as i64))
        .then_some(())?;
    for (place, take) in takes.iter().enumerate() {
        *(list.part_mut(place)? as &mut dyn Any).downcast_mut()? = *take;
    }
    Some(())
}
