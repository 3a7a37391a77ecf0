//! Tells each rig the shape of its picture, and where its near plane is.

use super::Picture;
use super::projection::ShelvedProjection;
use crate::CameraRig;
use bevy_asset::Assets;
use bevy_camera::{Camera, NormalizedRenderTarget, Projection, RenderTarget};
use bevy_ecs::prelude::*;
use bevy_image::Image;
use bevy_math::UVec2;
use bevy_window::{PrimaryWindow, Window};
use camera_rig::{Rig, host};

/// The factor by which a tile's aspect may change in a frame. The rig takes 5% for a cut.
const RESHAPING: f32 = 1.03;

pub(crate) fn set_aspects<R: Rig>(
    mut rigs: Query<(&mut CameraRig<R>, &mut Picture, &Camera, &RenderTarget)>,
    windows: Query<&Window>,
    primary: Query<Entity, With<PrimaryWindow>>,
    images: Option<Res<Assets<Image>>>,
) {
    // Bevy measures a camera's target after the rig has run, which is late for a new camera.
    let measure = |target: &RenderTarget| match target.normalize(primary.iter().next())? {
        NormalizedRenderTarget::Window(window) => {
            Some(windows.get(window.entity()).ok()?.physical_size())
        }
        NormalizedRenderTarget::Image(image) => Some(images.as_ref()?.get(&image.handle)?.size()),
        NormalizedRenderTarget::None { width, height } => Some(UVec2::new(width, height)),
        NormalizedRenderTarget::TextureView(_) => None,
    };
    for (mut rig, mut picture, camera, target) in &mut rigs {
        let tile = picture.tile.take().map(|tile| match camera.is_active {
            true => {
                let width = host::aspect(&rig.rig) * tile.y as f32;
                tile.with_x(tile.x.clamp(
                    (width / RESHAPING) as u32,
                    (width * RESHAPING).ceil() as u32,
                ))
            }
            false => tile,
        });
        let size = (tile.or(camera.sub_camera_view.map(|view| view.full_size)))
            .or_else(|| Some(camera.viewport.as_ref()?.physical_size))
            .or_else(|| measure(target))
            .or_else(|| camera.physical_target_size());
        // A minimised window has no size.
        if let Some(size) = size.filter(|size| size.min_element() > 0) {
            picture.size = size;
            rig.set_viewport(size.into());
        }
    }
}

pub(crate) fn set_near_planes<R: Rig>(
    mut rigs: Query<(&mut CameraRig<R>, &Projection, &ShelvedProjection)>,
) {
    for (mut rig, projection, shelved) in &mut rigs {
        if let Some(near) = shelved.near_plane(projection) {
            rig.set_near_plane(near);
        }
    }
}
