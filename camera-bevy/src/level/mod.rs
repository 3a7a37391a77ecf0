//! Zones, cameras and bounds that are entities.
//!
//! `survey` reads them once for all rigs. For each rig, `slots` and `bounds` decide which camera
//! each one gets, `fill` which parameters it sets, and `edit` writes those.

mod bounds;
mod components;
mod edit;
mod fill;
mod slots;
mod survey;

pub(crate) use bounds::AllBounds;
pub use components::{LevelBounds, LevelCamera, LevelPart, LevelShape};
pub(crate) use slots::Slots;
pub(crate) use survey::{Survey, survey};

use crate::CameraRig;
use bevy_ecs::prelude::*;
use camera_rig::Rig;

/// Reaches a rig's [`LevelCamera`]s by their entities. Only [`CameraRig`] implements it.
pub trait ByEntity<R: Rig>: sealed::Sealed {
    /// As [`Rig::push`]. An entity that has no slot yet, such as one spawned in this frame, is
    /// pushed as soon as it has. One that is no camera of this rig is logged as an error.
    fn push_entity(&mut self, entity: Entity);

    /// As [`Rig::remove`]. Despawning the entity does this too.
    fn remove_entity(&mut self, entity: Entity);

    /// The slot that an entity holds.
    fn camera_of(&self, entity: Entity) -> Option<R::Camera>;

    /// The entity that holds a slot. While the slot blends out, that may be despawned already.
    fn entity_of(&self, camera: R::Camera) -> Option<Entity>;
}

mod sealed {
    pub trait Sealed {}
}

impl<R: Rig> sealed::Sealed for CameraRig<R> {}

impl<R: Rig> ByEntity<R> for CameraRig<R> {
    fn push_entity(&mut self, entity: Entity) {
        match self.camera_of(entity) {
            Some(camera) if self.slots.pushes.is_empty() => self.push(camera),
            _ => self.slots.pushes.push(entity),
        }
    }

    fn remove_entity(&mut self, entity: Entity) {
        self.slots.pushes.retain(|&waiting| waiting != entity);
        if let Some(camera) = self.camera_of(entity) {
            self.remove(camera);
        }
    }

    fn camera_of(&self, entity: Entity) -> Option<R::Camera> {
        Some(R::CAMERAS[self.slots.index_of(entity)?])
    }

    fn entity_of(&self, camera: R::Camera) -> Option<Entity> {
        self.slots
            .entity_at(R::CAMERAS.iter().position(|&it| it == camera)?)
    }
}

pub(crate) fn fill_rigs<R: Rig>(mut rigs: Query<(Entity, &mut CameraRig<R>)>, survey: Res<Survey>) {
    for (holder, mut component) in &mut rigs {
        let CameraRig {
            rig, slots, bounds, ..
        } = &mut *component;
        slots.update(rig, holder, &survey.cameras);
        bounds.update(rig, holder, &survey.bounds);
        #[cfg(feature = "toml")]
        if core::mem::take(&mut component.slots.has_changed) {
            let CameraRig { rig, tuning, .. } = &mut *component;
            if let Err(error) = tuning.refresh(rig) {
                log::error!(
                    "the tuning of the rig `{}` on {holder} does not fit the level:\n{error}",
                    R::LAYOUT.name()
                );
            }
        }
    }
}
