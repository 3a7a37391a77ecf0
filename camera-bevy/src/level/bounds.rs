//! Gives a rig's cameras the level's bounds.

use super::edit::{Mismatch, Undo};
use super::survey::{Complaints, PlacedShape};
use bevy_ecs::prelude::*;
use camera_rig::{Blend, Params, Rig, host};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default)]
pub(crate) struct AllBounds {
    /// By camera index.
    cameras: BTreeMap<usize, CameraBounds>,
    complaints: Complaints,
}

#[derive(Clone, Debug, Default)]
struct CameraBounds {
    /// The entities that name the camera, from the oldest.
    candidates: Vec<Entity>,
    /// The one that counts, and what the volume was last made from.
    holder: Option<Entity>,
    solid: Option<PlacedShape>,
    undo: Undo,
}

impl AllBounds {
    /// Gives the cameras their own volumes, until the next update.
    pub fn lift<R: Rig>(&mut self, rig: &mut R) {
        self.cameras
            .iter_mut()
            .for_each(|(&index, bounded)| bounded.lift(rig, index));
    }

    pub(super) fn update<R: Rig>(
        &mut self,
        rig: &mut R,
        holder: Entity,
        bounds: &[(Entity, String, PlacedShape)],
    ) {
        for camera in R::LAYOUT.cameras().filter(|it| !it.is_pool()) {
            let named = bounds.iter().filter(|(_, id, _)| id == camera.id());
            if named.clone().next().is_none() && !self.cameras.contains_key(&camera.indices().start)
            {
                continue;
            }
            let bounded = self.cameras.entry(camera.indices().start).or_default();
            let named = named.map(|(entity, _, solid)| (*entity, solid)).collect();
            if let Err((entity, why)) = bounded.update(rig, camera.indices().start, &named) {
                let (rig, id) = (R::LAYOUT.name(), camera.id());
                let place = format!("the camera `{id}` of the rig `{rig}` on {holder}");
                self.complaints.add(
                    entity,
                    format!("the bounds {entity} do not fit {place}: {why}"),
                );
            }
        }
        self.complaints.end_frame();
    }
}

impl CameraBounds {
    fn lift<R: Rig>(&mut self, rig: &mut R, index: usize) {
        if self.solid.take().is_some() {
            core::mem::take(&mut self.undo).revert(rig, index, false);
        }
    }

    fn update<R: Rig>(
        &mut self,
        rig: &mut R,
        index: usize,
        named: &BTreeMap<Entity, &PlacedShape>,
    ) -> Result<(), (Entity, Mismatch)> {
        self.candidates.retain(|entity| named.contains_key(entity));
        for entity in named.keys() {
            if !self.candidates.contains(entity) {
                self.candidates.push(*entity);
            }
        }
        let newest = self.candidates.last().copied();
        match newest.map(|entity| (entity, named[&entity])) {
            Some((_, solid)) if self.solid.as_ref() == Some(solid) && !host::will_cut(rig) => {}
            Some((entity, solid)) => {
                let written = self.undo.replace(rig, index, |filler| filler.bounds(solid));
                written.map_err(|why| (entity, why))?;
                self.solid = Some(solid.clone());
            }
            None => self.lift(rig, index),
        }
        if core::mem::replace(&mut self.holder, newest) != newest
            && rig.share(R::CAMERAS[index]) > 0.0
        {
            rig.reblend(Blend::DEFAULT);
        }
        Ok(())
    }
}
