//! Reaches components of Bevy's renderer and UI by reflection. A dependency on those crates would be
//! most of this one's build, and a feature for each would leave the default wrong.

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;

/// The component of Bevy's with this name, if the entity has it and its type is registered.
pub(crate) fn find(world: &World, entity: Entity, name: &str) -> Option<ReflectComponent> {
    let (registry, entity) = (
        world.get_resource::<AppTypeRegistry>()?.read(),
        world.get_entity(entity).ok()?,
    );
    let ids = entity.archetype().iter_components();
    let mut types = ids.filter_map(|id| registry.get(world.components().get_info(id)?.type_id()?));
    let found = types.find(|it| {
        let path = it.type_info().type_path_table();
        path.ident() == Some(name) && path.crate_name().is_some_and(|it| it.starts_with("bevy_"))
    });
    found?.data().cloned()
}

/// A field of such a component.
pub(crate) fn get<T: Reflect + Copy>(
    world: &World,
    entity: Entity,
    [name, field]: [&str; 2],
) -> Option<T> {
    let component = find(world, entity, name)?.reflect(world.entity(entity))?;
    component.path(field).ok().copied()
}

/// Writes a field of such a component, and gives what it held.
pub(crate) fn replace<T: Reflect>(
    world: &mut World,
    entity: Entity,
    [name, field]: [&str; 2],
    value: T,
) -> Option<T> {
    let kind = find(world, entity, name)?;
    let mut entity = world.entity_mut(entity);
    let mut component = kind.reflect_mut(&mut entity)?;
    Some(core::mem::replace(component.path_mut(field).ok()?, value))
}
