//! Sweeps against colliders where they are drawn. Physics has a moving one at its last step, which
//! interpolation draws later, as it does the rig's targets.

use super::Physics;
use crate::places::{Places, rotation};
use bevy_ecs::entity::EntityHashMap;
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParamItem;
use bevy_math::{Isometry3d, Vec3};
use camera_rig::Sweep;
use core::cell::RefCell;

pub(super) struct Walls<'a, 'w, 's, 'p, 'q, P: Physics> {
    world: &'a SystemParamItem<'w, 's, P>,
    places: &'a Places<'p, 'q>,
    /// How far from its step a collider may be drawn. One that is further is not placed by its `Transform`.
    slack: f32,
    /// For each collider that has been near a sweep, the move from where it is drawn to its step, if any.
    moves: RefCell<EntityHashMap<Option<Isometry3d>>>,
}

impl<'a, 'w, 's, 'p, 'q, P: Physics> Walls<'a, 'w, 's, 'p, 'q, P> {
    pub fn new(
        world: &'a SystemParamItem<'w, 's, P>,
        places: &'a Places<'p, 'q>,
        slack: f32,
    ) -> Self {
        Self {
            world,
            places,
            slack,
            moves: RefCell::default(),
        }
    }

    pub fn cast(&self, sweep: Sweep, counts: &dyn Fn(Entity) -> bool) -> Option<(Entity, f32)> {
        // A wider cast that accepts nothing lists what is near, for the cost of the broad phase alone.
        let (moved, mut wider) = (RefCell::new(EntityHashMap::default()), sweep);
        wider.radius += self.slack;
        P::cast(self.world, wider, &|it| {
            moved
                .borrow_mut()
                .extend(self.move_of(it).map(|by| (it, by)));
            false
        });
        let moved = moved.into_inner();
        let still = P::cast(self.world, sweep, &|it| {
            !moved.contains_key(&it) && counts(it)
        });
        let hits = moved
            .iter()
            .filter(|(it, _)| counts(**it))
            .filter_map(|(&collider, by)| {
                let [from, to] = [sweep.from, sweep.to]
                    .map(|end| Vec3::from(by.transform_point(Vec3::from(end))));
                P::cast(
                    self.world,
                    Sweep::new(from, to, sweep.radius, sweep.layers),
                    &|it| it == collider,
                )
            });
        hits.chain(still).min_by(|a, b| a.1.total_cmp(&b.1))
    }

    fn move_of(&self, collider: Entity) -> Option<Isometry3d> {
        *self.moves.borrow_mut().entry(collider).or_insert_with(|| {
            let (stepped, drawn) = (
                P::place(self.world, collider)?,
                self.places.get(collider).ok()?,
            );
            // The rotation of a mirrored entity is a matter of convention, on which physics may differ.
            let turn = if drawn.affine().matrix3.determinant() > 0.0 {
                rotation(&drawn)
            } else {
                stepped.rotation
            };
            let gap = drawn.translation().distance(stepped.translation.into());
            let has_moved = gap > 1e-4 * self.slack || turn.angle_between(stepped.rotation) > 2e-3;
            (has_moved && gap < self.slack)
                .then(|| stepped * Isometry3d::new(drawn.translation(), turn).inverse())
        })
    }
}
