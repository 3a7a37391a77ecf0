//! Zones, cameras and bounds that are entities.
//!
//! `survey` reads them once for all rigs. For each rig, `slots` and `bounds` decide which camera
//! each one gets, `fill` which parameters it sets, and `edit` writes those.

mod bounds;
mod components;
mod edit;
mod fill;
mod keys;
mod params;
mod sequences;
mod slots;
mod survey;

pub(crate) use bounds::AllBounds;
pub use components::{LevelBounds, LevelCamera, LevelPart, LevelSequence, LevelShape};
#[cfg(feature = "gltf")]
pub(crate) use keys::LevelKey;
pub(crate) use keys::LevelKeys;
pub(crate) use sequences::Playing;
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

/// The name that a designer most likely meant.
pub(crate) fn nearest<'a>(
    typed: &str,
    names: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    names
        .into_iter()
        .min_by_key(|name| strsim::osa_distance(&typed.to_lowercase(), &name.to_lowercase()))
}

/// An entity in a message, with the name by which its designer knows it.
fn label(entity: Entity, name: Option<&Name>) -> String {
    name.map_or_else(|| entity.to_string(), |name| format!("`{name}` ({entity})"))
}

pub(crate) fn fill_rigs<R: Rig>(mut rigs: Query<(Entity, &mut CameraRig<R>)>, survey: Res<Survey>) {
    for (holder, mut component) in &mut rigs {
        let CameraRig {
            rig, slots, bounds, ..
        } = &mut *component;
        slots.update(rig, holder, &survey.cameras);
        bounds.update(rig, holder, &survey.bounds);
        component.start_waiting(holder, &survey);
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
