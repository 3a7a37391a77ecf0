//! Draws what a rig is doing.

use crate::CameraRig;
use bevy_camera::Camera;
use bevy_color::Srgba;
use bevy_color::palettes::css;
use bevy_ecs::prelude::*;
use bevy_gizmos::gizmos::Gizmos;
use camera_rig::Rig;
use camera_rig::draw::LineKind;

/// Put `RigGizmos::default()` beside a [`CameraRig`] to draw its zones, fade bands, frustums,
/// tracks, orbit rings and sweeps, in Bevy's default gizmo group.
///
/// The shot's own frustum is drawn only while the entity is not an active camera, since it would
/// just frame the picture. For other colours or a part of the lines, call [`Rig::draw`] yourself.
#[derive(Component, Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct RigGizmos {}

pub(crate) fn draw<R: Rig>(
    rigs: Query<(&CameraRig<R>, Option<&Camera>), With<RigGizmos>>,
    // A headless app has none.
    gizmos: Option<Gizmos>,
) {
    let Some(mut gizmos) = gizmos else { return };
    for (rig, camera) in &rigs {
        let is_looked_through = camera.is_some_and(|camera| camera.is_active);
        rig.draw(|line| {
            if !(is_looked_through && line.kind == LineKind::Shot) {
                gizmos.line(line.from.into(), line.to.into(), color(line.kind));
            }
        });
    }
}

fn color(kind: LineKind) -> Srgba {
    match kind {
        LineKind::Zone => css::DEEP_SKY_BLUE,
        LineKind::FadeBand => css::LIGHT_BLUE,
        LineKind::Track | LineKind::Orbit | LineKind::Stand => css::GOLD,
        LineKind::Sweep | LineKind::Bounds => css::TOMATO,
        _ => css::WHITE,
    }
}
