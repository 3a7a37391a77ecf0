//! Advances each rig, and puts its entity where the shot says.

use crate::CameraRig;
use bevy_camera::Camera;
use bevy_ecs::prelude::*;
use bevy_ecs::system::{StaticSystemParam, SystemParam, SystemParamItem};
use bevy_math::Vec3;
use bevy_time::{Real, Time, Virtual};
use bevy_transform::components::Transform;
use bevy_transform::helper::TransformHelper;
use camera_rig::{Rig, Surroundings, Tick};

#[derive(SystemParam)]
pub(crate) struct Rigs<'w, 's, R: Rig> {
    rigs: Query<'w, 's, (Entity, &'static mut CameraRig<R>)>,
    cameras: Query<'w, 's, &'static Camera>,
    game_time: Res<'w, Time<Virtual>>,
    real_time: Res<'w, Time<Real>>,
}

impl<R: Rig> Rigs<'_, '_, R> {
    fn advance(&mut self, mut update: impl FnMut(&mut R, Tick, R::Targets)) {
        let tick = Tick::game(self.game_time.delta()).real(self.real_time.delta());
        for (entity, mut rig) in &mut self.rigs {
            let targets = rig.targets();
            rig.ran = targets.is_some();
            let Some(targets) = targets else { continue };
            if let Some(aspect) = self.cameras.get(entity).ok().and_then(aspect) {
                rig.set_aspect(aspect);
            }
            let known = rig.shot().issues;
            update(&mut rig, tick, targets);
            let issues = rig.shot().issues.iter();
            for issue in issues.filter(|&issue| !known.contains(issue)) {
                log::warn!("the rig `{}` on {entity}: {issue}", R::LAYOUT.name());
            }
        }
    }
}

pub(crate) fn in_empty_space<R: Rig>(mut rigs: Rigs<R>) {
    rigs.advance(|rig, tick, targets| {
        rig.update(tick, targets);
    });
}

pub(crate) fn in_surroundings<R: Rig, P: SystemParam + 'static>(
    mut rigs: Rigs<R>,
    mut surroundings: StaticSystemParam<P>,
) where
    for<'w, 's> SystemParamItem<'w, 's, P>: Surroundings,
{
    rigs.advance(|rig, tick, targets| {
        rig.update_in(&mut *surroundings, tick, targets);
    });
}

/// It is `None` until the window is open, and while it is minimised.
fn aspect(camera: &Camera) -> Option<f32> {
    let whole = camera.sub_camera_view.map(|view| view.full_size);
    let size = whole.or_else(|| camera.physical_viewport_size())?;
    (size.min_element() > 0).then(|| size.x as f32 / size.y as f32)
}

pub(crate) fn write_transforms<R: Rig>(
    rigs: Query<(Entity, &CameraRig<R>, Option<&ChildOf>)>,
    mut transforms: ParamSet<(TransformHelper, Query<&mut Transform>)>,
) {
    for (entity, rig, child_of) in rigs.iter().filter(|(_, rig, _)| rig.ran) {
        let shot = rig.shot();
        // The shot's own rotation is from the rig's forward, which need not be Bevy's.
        let mut place = Transform::from_translation(shot.position.into())
            .looking_to(Vec3::from(shot.forward()), Vec3::from(shot.up()));
        if let Some(child_of) = child_of
            && let Ok(parent) = transforms.p0().compute_global_transform(child_of.parent())
        {
            let local = parent.affine().inverse() * place.compute_affine();
            // A parent that is shrunk to nothing has no inverse.
            if !local.is_finite() {
                continue;
            }
            place = Transform::from_matrix(local.into());
        }
        if let Ok(mut transform) = transforms.p1().get_mut(entity) {
            transform.set_if_neq(place);
        }
    }
}
