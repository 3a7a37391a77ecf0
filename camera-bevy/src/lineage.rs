//! The way up a hierarchy, where there is a `World` and no query.

use bevy_ecs::prelude::{ChildOf, Entity, World};

/// An entity, its parent, and so on to the root.
pub(crate) fn lineage(world: &World, entity: Entity) -> impl Iterator<Item = Entity> {
    core::iter::successors(Some(entity), |&it| Some(world.get::<ChildOf>(it)?.parent()))
}
