//! Reads one entity, or a group of them, as a target.

use super::fixed_steps::{Notice, Placement, StepRecord, TargetMotion};
use super::{ModelAxes, TargetDetails, TargetGroup};
use crate::places::Places;
use bevy_camera::{Projection, ScalingMode};
use bevy_ecs::entity::EntityHashMap;
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use bevy_math::Quat;
use bevy_time::{Time, Virtual};
use camera_rig::{Angle, Axes, Lens, Target};

#[derive(SystemParam)]
pub(crate) struct TargetSource<'w, 's> {
    pub places: Places<'w, 's>,
    pub groups: Query<'w, 's, &'static TargetGroup>,
    details: Query<'w, 's, &'static TargetDetails>,
    models: Query<'w, 's, &'static ModelAxes>,
    projections: Query<'w, 's, &'static Projection>,
    time: Res<'w, Time<Virtual>>,
}

/// A member of a group.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sampled {
    pub entity: Entity,
    pub target: Target,
    pub weight: f32,
}

/// Reads the targets of one rig in one frame.
pub(super) struct Sampler<'a, 'w, 's> {
    pub scene: &'a TargetSource<'w, 's>,
    pub axes: Axes,
    pub notice: Notice,
    pub records: &'a mut EntityHashMap<StepRecord>,
    /// Each entity that has been read. One may play several targets.
    pub motions: EntityHashMap<TargetMotion>,
}

impl Sampler<'_, '_, '_> {
    /// The target that an entity plays, and its members. One that is no group is its own only member.
    pub fn sample(&mut self, entity: Entity) -> Option<(Target, Vec<Sampled>)> {
        let Ok(group) = self.scene.groups.get(entity) else {
            let target = self.single(entity)?;
            return Some((
                target,
                vec![Sampled {
                    entity,
                    target,
                    weight: 1.0,
                }],
            ));
        };
        let mut members: Vec<_> = (group.members.iter())
            .filter_map(|it| Some((it.entity, self.single(it.entity)?, it.weight)))
            .collect();
        // A group has a velocity only if each of its members has.
        if members
            .iter()
            .any(|(entity, ..)| self.motions[entity].is_stepped)
        {
            for (entity, target, _) in &mut members {
                let given = self
                    .scene
                    .details
                    .get(*entity)
                    .ok()
                    .and_then(|it| it.velocity);
                *target = target.moving(given.unwrap_or(self.motions[&*entity].velocity));
            }
        }
        let whole = Target::group(members.iter().map(|&(_, target, weight)| (target, weight)))?;
        let members = members.into_iter().filter(|it| it.2 > 0.0);
        Some((
            whole,
            members
                .map(|(entity, target, weight)| Sampled {
                    entity,
                    target,
                    weight,
                })
                .collect(),
        ))
    }

    fn single(&mut self, entity: Entity) -> Option<Target> {
        let (scene, axes) = (self.scene, self.axes);
        let turn = |entity| {
            scene
                .models
                .get(entity)
                .map_or(Quat::IDENTITY, |it| it.turn(axes))
        };
        let drawn = Placement::of(entity, &scene.places)?;
        let motion = self.motions.entry(entity).or_insert_with(|| {
            let record = self
                .records
                .entry(entity)
                .or_insert(StepRecord::new(drawn.position));
            record.end_frame(drawn, self.notice, scene.time.delta_secs())
        });
        let Placement { position, rotation } = motion.placement;
        let details = scene.details.get(entity).copied().unwrap_or_default();
        let mut target = Target::at(position).facing(rotation * turn(entity));
        target = target.grounded(details.grounded).radius(details.radius);
        if let Some(velocity) = details
            .velocity
            .or(motion.is_stepped.then_some(motion.velocity))
        {
            target = target.moving(velocity);
        }
        if let Some(lens) = scene.projections.get(entity).ok().and_then(lens_of) {
            target = target.lens(lens);
        }
        if let Some(socket) = details.head
            && let Some(mut head) = Placement::of(socket, &scene.places)
        {
            if motion.placement != drawn {
                let along = rotation * drawn.rotation.inverse();
                head.position = position + along * (head.position - drawn.position);
                head.rotation = along * head.rotation;
            }
            target = target.head(head.position, head.rotation * turn(socket));
        }
        Some(target)
    }
}

fn lens_of(projection: &Projection) -> Option<Lens> {
    match projection {
        Projection::Perspective(it) => Some(Lens::perspective(Angle::radians(it.fov))),
        // Bevy works out the area only for a camera.
        Projection::Orthographic(it) => Some(Lens::orthographic(match it.scaling_mode {
            ScalingMode::FixedVertical { viewport_height } => viewport_height * it.scale,
            _ => it.area.height(),
        })),
        Projection::Custom(_) => None,
    }
}
