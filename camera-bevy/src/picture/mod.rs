//! What a shot does to Bevy's camera. Each rig leaves a [`Picture`], a split screen may change it, and
//! systems that know no type of rig then write it.

pub(crate) mod aspect;
pub(crate) mod effects;
pub(crate) mod fade;
pub(crate) mod projection;
pub(crate) mod shadows;
pub(crate) mod transform;

use crate::CameraRig;
use crate::input::Steering;
use crate::places::looking;
use bevy_ecs::prelude::*;
use bevy_math::{UVec2, Vec3};
use bevy_transform::components::Transform;
use camera_rig::{Angle, Rig, Shot};

#[derive(Component, Clone, Debug, Default)]
pub(crate) struct Picture {
    /// It is `None` in a frame in which the rig did not run.
    pub view: Option<View>,
    /// The entity of the rig's first target.
    pub subject: Option<Entity>,
    /// The size in pixels that the rig was last told of.
    pub size: UVec2,
    /// For a player of a split screen, the size of their tile.
    pub tile: Option<UVec2>,
    /// For such a player, the shared camera's yaw while that shows.
    pub shared_yaw: Option<Angle>,
}

#[derive(Clone, Debug)]
pub(crate) struct View {
    /// Where the camera goes. This counts, and not the shot's own pose.
    pub place: Transform,
    pub shot: Shot<()>,
    pub yaw: Angle,
    pub steering: Steering,
    /// Where the subject is, and how tall.
    pub subject: (Vec3, f32),
    /// The colliders that hide the subject.
    pub hiders: Vec<Entity>,
}

pub(crate) fn publish<R: Rig>(mut rigs: Query<(&CameraRig<R>, &mut Picture)>) {
    for (rig, mut picture) in &mut rigs {
        let shot = rig.shot().with_camera(());
        // The shot's own rotation is from the rig's forward, which need not be Bevy's.
        let rotation = looking(shot.forward().into(), shot.up().into());
        let subject = rig.bindings.first().and_then(|it| it.sample);
        picture.view = rig.ran.then(|| View {
            place: Transform::from_translation(shot.position.into()).with_rotation(rotation),
            shot,
            yaw: rig.look_angles().0,
            steering: Steering::of(&rig.rig),
            subject: (
                subject.map_or(Vec3::ZERO, |it| it.position().into()),
                rig.subject_height(),
            ),
            hiders: rig.hiders.clone(),
        });
    }
}

/// A picture outlasts a rig that is taken off its entity, and must not be written again.
pub(crate) fn clear(mut pictures: Query<&mut Picture>) {
    pictures
        .iter_mut()
        .for_each(|mut picture| picture.view = None);
}
