//! Hands out a rig's slots to the level's cameras, and takes them back.

use super::edit::{Mismatch, Undo};
use super::survey::{Complaints, PlacedCamera};
use bevy_ecs::entity::EntityHashMap;
use bevy_ecs::prelude::*;
use camera_rig::tree::{Key, RigTree};
use camera_rig::{CameraLayout, Rig, host};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, Default)]
pub(crate) struct Slots {
    /// By camera index.
    tenants: BTreeMap<usize, Tenant>,
    /// The camera indices of each pool that a level has used.
    owned: BTreeSet<usize>,
    /// The entities that were pushed before they had a slot.
    pub(super) pushes: Vec<Entity>,
    complaints: Complaints,
    /// Whether a slot has been filled or emptied since this was last cleared.
    pub(super) has_changed: bool,
}

#[derive(Clone, Debug)]
struct Tenant {
    entity: Entity,
    /// What the slot was filled from.
    placed: PlacedCamera,
    widening: f32,
    /// What of that could not be set.
    remarks: Vec<String>,
    undo: Undo,
    /// Once the entity is gone: the choices that have been told to pass over its slot.
    leaving: Option<Vec<(usize, Undo)>>,
}

impl Slots {
    /// The slot of an entity that is still in the level.
    pub fn index_of(&self, entity: Entity) -> Option<usize> {
        let is_its = |(_, it): &(_, &Tenant)| it.entity == entity && it.leaving.is_none();
        self.tenants.iter().find(is_its).map(|(&index, _)| index)
    }

    /// Whether a slot is about to come free.
    pub(super) fn has_leavers(&self) -> bool {
        self.tenants.values().any(|it| it.leaving.is_some())
    }

    pub fn entity_at(&self, index: usize) -> Option<Entity> {
        Some(self.tenants.get(&index)?.entity)
    }

    pub(super) fn update<R: Rig>(
        &mut self,
        rig: &mut R,
        holder: Entity,
        cameras: &[(Entity, PlacedCamera)],
    ) {
        let placeable = cameras.iter().filter_map(|(entity, placed)| {
            let is_its = |it: &CameraLayout| it.is_pool() && it.id() == placed.camera.pool;
            Some((*entity, placed, R::LAYOUT.cameras().find(is_its)?))
        });
        let placeable: Vec<_> = placeable.collect();
        let pools: EntityHashMap<_> = placeable
            .iter()
            .map(|&(it, _, pool)| (it, pool.indices()))
            .collect();
        let mut held = EntityHashMap::default();
        for (index, mut tenant) in core::mem::take(&mut self.tenants) {
            let stays = pools
                .get(&tenant.entity)
                .is_some_and(|pool| pool.contains(&index));
            if stays {
                held.insert(tenant.entity, index);
                tenant.stay(rig);
            } else if host::is_in_use(rig, index) {
                tenant.leave(rig, index);
            } else {
                tenant.stay(rig);
                tenant.undo.revert(rig, index, true);
                self.has_changed |= rig.set_slot_name(index, "").is_ok();
                continue;
            }
            self.tenants.insert(index, tenant);
        }

        for (entity, placed, pool) in placeable {
            let (verb, why) =
                match self.place(rig, entity, held.get(&entity).copied(), placed, pool) {
                    Ok(remarks) if remarks.is_empty() => continue,
                    Ok(remarks) => ("is only partly in", remarks.join("\nand ")),
                    Err(why) => ("does not fit", why.to_string()),
                };
            let (rig, pool, camera) = (
                R::LAYOUT.name(),
                pool.id(),
                super::label(entity, placed.name.as_ref()),
            );
            let place = format!("the pool `{pool}` of the rig `{rig}` on {holder}");
            self.complaints
                .add(entity, format!("the camera {camera} {verb} {place}: {why}"));
        }
        self.switch(rig);
        self.push_waiting(rig, holder, &pools);
        self.complaints.end_frame();
    }

    fn place<R: Rig>(
        &mut self,
        rig: &mut R,
        entity: Entity,
        held: Option<usize>,
        placed: &PlacedCamera,
        pool: CameraLayout,
    ) -> Result<Vec<String>, Mismatch> {
        let Some(index) = held.or_else(|| pool.indices().find(|it| !self.tenants.contains_key(it)))
        else {
            let is_leaving = |(_, it): (_, &Tenant)| it.leaving.is_some();
            return match self.tenants.range(pool.indices()).any(is_leaving) {
                true => Ok(Vec::new()),
                false => Err(format!("all its {} slots are taken", pool.indices().len()).into()),
            };
        };
        let mut new = Tenant {
            entity,
            placed: placed.clone(),
            widening: 1.0,
            remarks: Vec::new(),
            undo: Undo::default(),
            leaving: None,
        };
        let tenant = self.tenants.get_mut(&index).unwrap_or(&mut new);
        let widening = placed
            .camera
            .aspect
            .map_or(1.0, |it| (it / host::aspect(rig)).max(1.0));
        // A rig that is about to cut may be a new one, which the game has put in the old one's place.
        if held.is_none()
            || tenant.placed != *placed
            || tenant.widening != widening
            || host::will_cut(rig)
        {
            tenant.fill(rig, index, placed, widening)?;
            self.has_changed = true;
            name(rig, entity, index, placed);
        }
        let remarks = tenant.remarks.clone();
        if held.is_none() {
            self.tenants.insert(index, new);
            self.owned.extend(pool.indices());
        }
        Ok(remarks)
    }

    /// Sets the switches in every frame, since a reset or a saved game may have changed them.
    fn switch<R: Rig>(&self, rig: &mut R) {
        for &index in &self.owned {
            let is_placed = self
                .tenants
                .get(&index)
                .is_some_and(|it| it.leaving.is_none());
            let (camera, is_zone) = (R::CAMERAS[index], R::LAYOUT.camera(index).is_zone());
            if (is_zone || !is_placed) && rig.is_active(camera) != is_placed {
                rig.set_active(camera, is_placed);
            }
            if !is_placed && host::is_pushed(rig, index) {
                rig.remove(camera);
            }
        }
    }

    fn push_waiting<R: Rig, T>(
        &mut self,
        rig: &mut R,
        holder: Entity,
        placeable: &EntityHashMap<T>,
    ) {
        for entity in core::mem::take(&mut self.pushes) {
            match self.index_of(entity) {
                Some(index) => rig.push(R::CAMERAS[index]),
                None if placeable.contains_key(&entity) => self.pushes.push(entity),
                None => log::error!(
                    "the rig `{}` on {holder} cannot push {entity}, which is no `LevelCamera` of one of its pools",
                    R::LAYOUT.name(),
                ),
            }
        }
    }
}

/// Gives a slot its entity's `Name`. One that cannot serve is logged, and the slot goes by its number.
fn name(rig: &mut dyn RigTree, entity: Entity, index: usize, placed: &PlacedCamera) {
    let name = placed.name.as_ref().map_or("", Name::as_str);
    if rig.slot_name(index).unwrap_or_default() != name.trim() {
        match rig.set_slot_name(index, name) {
            Err(why) => {
                log::debug!("the camera {entity} is tuned and saved by its slot's number: {why}")
            }
            Ok(()) if !name.is_empty() && rig.named_id(index).is_none() => {
                log::warn!(
                    "another camera of its pool is named `{name}`, so {entity} is tuned and saved by its slot's number"
                );
            }
            Ok(()) => {}
        }
    }
}

impl Tenant {
    fn fill<R: Rig>(
        &mut self,
        rig: &mut R,
        index: usize,
        placed: &PlacedCamera,
        widening: f32,
    ) -> Result<(), Mismatch> {
        self.remarks = self.undo.replace(rig, index, |filler| {
            filler.camera(placed, widening, R::LAYOUT.axes())
        })?;
        self.remarks.extend(super::params::set(
            rig,
            index,
            &placed.camera.params,
            &mut self.undo,
        ));
        (self.placed, self.widening) = (placed.clone(), widening);
        Ok(())
    }

    /// A choice would go on showing a slot whose entity is gone, unless its score is below 0.
    fn leave<R: Rig>(&mut self, rig: &mut R, index: usize) {
        let pass_over = |manager: CameraLayout| {
            let member = manager.members().iter().position(|&it| it == index)?;
            let (manager, mut undo) = (manager.indices().start, Undo::default());
            let lowered = undo.replace(rig, manager, |filler| {
                let scores = filler.field(&filler.draft.path(Key::Settings), "scores");
                filler
                    .set(scores.map(|it| it.part(member)), &-1.0_f32)
                    .map(drop)
            });
            lowered.ok().map(|_| (manager, undo))
        };
        if self.leaving.is_none() {
            self.leaving = Some(R::LAYOUT.cameras().filter_map(pass_over).collect());
        }
    }

    fn stay<R: Rig>(&mut self, rig: &mut R) {
        for (choice, undo) in self.leaving.take().into_iter().flatten() {
            undo.revert(rig, choice, false);
        }
    }
}
