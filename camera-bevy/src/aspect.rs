//! Tells each rig the shape of its picture.

use crate::CameraRig;
use bevy_asset::Assets;
use bevy_camera::{Camera, NormalizedRenderTarget, RenderTarget};
use bevy_ecs::prelude::*;
use bevy_image::Image;
use bevy_math::UVec2;
use bevy_window::{PrimaryWindow, Window};
use camera_rig::Rig;

pub(crate) fn set_aspects<R: Rig>(
    mut rigs: Query<(&mut CameraRig<R>, &Camera, Option<&RenderTarget>)>,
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
    for (mut rig, camera, target) in &mut rigs {
        let size = (camera.sub_camera_view.map(|view| view.full_size))
            .or_else(|| Some(camera.viewport.as_ref()?.physical_size))
            .or_else(|| measure(target?))
            .or_else(|| camera.physical_target_size());
        // A minimised window has no size.
        if let Some(size) = size.filter(|size| size.min_element() > 0) {
            rig.set_viewport(size.into());
        }
    }
}
