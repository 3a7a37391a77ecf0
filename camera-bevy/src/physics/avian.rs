//! Sweeps through avian's colliders.

use super::{Physics, update};
use crate::CameraRigPlugin;
use avian3d::prelude::{Collider, Position, RigidBody, Rotation, Sensor};
use avian3d::prelude::{ShapeCastConfig, SpatialQuery, SpatialQueryFilter};
use bevy_ecs::prelude::*;
use bevy_ecs::system::{SystemParam, SystemParamItem};
use bevy_math::{Dir3, Isometry3d, Quat};
use camera_rig::{Rig, Sweep};

impl<R: Rig> CameraRigPlugin<R> {
    /// Answers the rigs' sweeps with avian. A stage's `layers` is a mask of collision layers.
    ///
    /// It leaves out sensors, and each rig's own targets with the colliders of their descendants.
    #[must_use]
    pub fn with_avian(mut self) -> Self {
        self.update = || update::<R, Avian>.into_configs();
        self
    }
}

#[derive(SystemParam)]
struct Avian<'w, 's> {
    space: SpatialQuery<'w, 's>,
    solids: Query<'w, 's, (), (With<Collider>, Without<Sensor>)>,
    places: Query<'w, 's, (&'static Position, &'static Rotation)>,
    bodies: Query<'w, 's, &'static RigidBody>,
}

impl Physics for Avian<'static, 'static> {
    fn cast(
        world: &SystemParamItem<Self>,
        sweep: Sweep,
        counts: &dyn Fn(Entity) -> bool,
    ) -> Option<(Entity, f32)> {
        let (from, direction) = (sweep.from.into(), Dir3::new(sweep.direction().into()).ok()?);
        let (space, filter) = (&world.space, &SpatialQueryFilter::from_mask(sweep.layers));
        let counts = &|collider| world.solids.contains(collider) && counts(collider);
        if sweep.radius > 0.0 {
            let ball = &Collider::sphere(sweep.radius);
            let config = &ShapeCastConfig::from_max_distance(sweep.length());
            let hit = space.cast_shape_predicate(
                ball,
                from,
                Quat::IDENTITY,
                direction,
                config,
                filter,
                counts,
            );
            hit.map(|it| (it.entity, it.distance))
        } else {
            let hit =
                space.cast_ray_predicate(from, direction, sweep.length(), true, filter, counts);
            hit.map(|it| (it.entity, it.distance))
        }
    }

    fn place(world: &SystemParamItem<Self>, collider: Entity) -> Option<Isometry3d> {
        let (position, rotation) = world.places.get(collider).ok()?;
        Some(Isometry3d::new(position.0, rotation.0))
    }

    fn has_collider(world: &SystemParamItem<Self>, entity: Entity) -> bool {
        world.solids.contains(entity)
    }

    fn is_moving_body(world: &SystemParamItem<Self>, entity: Entity) -> bool {
        world.bodies.get(entity).is_ok_and(|body| !body.is_static())
    }
}
