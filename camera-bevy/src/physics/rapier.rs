//! Sweeps through bevy_rapier3d's colliders.

use super::{Physics, update};
use crate::CameraRigPlugin;
use bevy_ecs::prelude::*;
use bevy_ecs::system::{SystemParam, SystemParamItem};
use bevy_math::{Isometry3d, Quat, Vec3};
use bevy_rapier3d::parry::shape::Ball;
use bevy_rapier3d::prelude::{Collider, CollisionGroups, Group, RigidBody, Sensor};
use bevy_rapier3d::prelude::{KinematicCharacterController, RapierColliderHandle};
use bevy_rapier3d::prelude::{QueryFilter, ReadRapierContext, ShapeCastOptions};
use camera_rig::{Rig, Sweep};

impl<R: Rig> CameraRigPlugin<R> {
    /// Answers the rigs' sweeps with rapier's default context. A stage's `layers` is a mask of
    /// collision groups.
    ///
    /// It leaves out sensors, and each rig's own targets with the colliders of their descendants.
    #[must_use]
    pub fn with_rapier(mut self) -> Self {
        self.update = || update::<R, Rapier>.into_configs();
        self
    }
}

#[derive(SystemParam)]
struct Rapier<'w, 's> {
    context: ReadRapierContext<'w, 's>,
    solids: Query<'w, 's, Option<&'static CollisionGroups>, Blocker>,
    bodies: Query<'w, 's, &'static RigidBody>,
    characters: Query<'w, 's, (), With<KinematicCharacterController>>,
    handles: Query<'w, 's, &'static RapierColliderHandle>,
}

type Blocker = (With<Collider>, Without<Sensor>);

impl Physics for Rapier<'static, 'static> {
    fn cast(
        world: &SystemParamItem<Self>,
        sweep: Sweep,
        counts: &dyn Fn(Entity) -> bool,
    ) -> Option<(Entity, f32)> {
        let context = world.context.single().ok()?;
        let (from, direction) = (sweep.from.into(), sweep.direction().into());
        // Rapier's own test of groups would also ask what the collider collides with.
        let is_in_layers = |groups: Option<&CollisionGroups>| {
            groups.map_or(Group::ALL, |it| it.memberships).bits() & sweep.layers != 0
        };
        let counts = |it| world.solids.get(it).is_ok_and(is_in_layers) && counts(it);
        let predicate = Predicate::like(QueryFilter::new().predicate, &counts);
        let filter = QueryFilter {
            predicate: Some(&*predicate),
            ..QueryFilter::new()
        };
        if sweep.radius > 0.0 {
            let ball = &Ball::new(sweep.radius);
            let options = ShapeCastOptions::with_max_time_of_impact(sweep.length());
            let hit = context.cast_shape(from, Quat::IDENTITY, direction, ball, options, filter);
            hit.map(|(collider, hit)| (collider, hit.time_of_impact))
        } else {
            context.cast_ray(from, direction, sweep.length(), true, filter)
        }
    }

    fn place(world: &SystemParamItem<Self>, collider: Entity) -> Option<Isometry3d> {
        let (context, handle) = (
            world.context.single().ok()?,
            world.handles.get(collider).ok()?,
        );
        let place = context.colliders.colliders.get(handle.0)?.position();
        Some(Isometry3d::new(
            Vec3::from(place.translation.to_array()),
            Quat::from_array(place.rotation.to_array()),
        ))
    }

    fn has_collider(world: &SystemParamItem<Self>, entity: Entity) -> bool {
        world.solids.contains(entity)
    }

    fn is_moving_body(world: &SystemParamItem<Self>, entity: Entity) -> bool {
        world.characters.contains(entity)
            || world
                .bodies
                .get(entity)
                .is_ok_and(|&body| body != RigidBody::Fixed)
    }
}

/// A filter's predicate takes an entity in bevy_rapier3d 0.36, and a collider too in 0.37.
trait Predicate<'a> {
    fn like(kind: Option<&Self>, counts: &'a dyn Fn(Entity) -> bool) -> Box<Self>;
}

impl<'a> Predicate<'a> for dyn Fn(Entity) -> bool + 'a {
    fn like(_: Option<&Self>, counts: &'a dyn Fn(Entity) -> bool) -> Box<Self> {
        Box::new(counts)
    }
}

impl<'a, C> Predicate<'a> for dyn Fn(Entity, &C) -> bool + 'a {
    fn like(_: Option<&Self>, counts: &'a dyn Fn(Entity) -> bool) -> Box<Self> {
        Box::new(move |entity, _| counts(entity))
    }
}
