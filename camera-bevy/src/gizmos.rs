//! Draws what a rig is doing.

use crate::CameraRig;
use bevy_camera::Camera;
use bevy_color::Srgba;
use bevy_color::palettes::css;
use bevy_ecs::prelude::*;
use bevy_gizmos::gizmos::Gizmos;
use bevy_math::Vec3;
use camera_rig::draw::{Line, LineKind};
use camera_rig::{Rig, RigTools};

/// A ring or a rail is left out within this share of the distance from the eye to the subject.
const NEAR_EYE: f32 = 0.5;

/// Put `RigGizmos::default()` beside a [`CameraRig`] to draw its zones, fade bands, frustums,
/// tracks, orbit rings and sweeps, in Bevy's default gizmo group.
///
/// While the entity is an active camera, what surrounds its own eye is left out, since that would
/// only cross the picture. For other colours, call [`RigTools::draw`] yourself.
#[derive(Component, Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct RigGizmos {
    /// A bit for each kind that is not drawn.
    hidden: u64,
}

impl RigGizmos {
    /// Draws these kinds of line, and no others.
    #[must_use]
    pub fn only(kinds: impl IntoIterator<Item = LineKind>) -> Self {
        Self {
            hidden: !Self::default().without(kinds).hidden,
        }
    }

    /// The same choice without these kinds of line.
    #[must_use]
    pub fn without(self, kinds: impl IntoIterator<Item = LineKind>) -> Self {
        Self {
            hidden: kinds
                .into_iter()
                .fold(self.hidden, |bits, kind| bits | 1 << kind as u8),
        }
    }

    /// Whether it draws this kind of line.
    #[must_use]
    pub const fn shows(self, kind: LineKind) -> bool {
        self.hidden & 1 << kind as u8 == 0
    }
}

pub(crate) fn draw<R: Rig>(
    rigs: Query<(&CameraRig<R>, &RigGizmos, Option<&Camera>)>,
    // A headless app has none.
    gizmos: Option<Gizmos>,
) {
    let Some(mut gizmos) = gizmos else { return };
    for (rig, chosen, camera) in &rigs {
        let is_looked_through = camera.is_some_and(|camera| camera.is_active);
        rig.draw(|line| {
            if chosen.shows(line.kind) && !(is_looked_through && surrounds_eye(&rig.rig, &line)) {
                gizmos.line(line.from.into(), line.to.into(), color(line.kind));
            }
        });
    }
}

fn surrounds_eye<R: Rig>(rig: &R, line: &Line<R::Camera>) -> bool {
    let shot = rig.shot();
    match line.kind {
        LineKind::Shot => true,
        LineKind::Zone | LineKind::FadeBand | LineKind::Bounds => false,
        LineKind::Frustum | LineKind::Sweep | LineKind::Stand if rig.share(line.camera) > 0.0 => {
            true
        }
        _ => {
            let [from, to, eye] = [line.from, line.to, shot.position].map(Vec3::from);
            let along = ((eye - from).dot(to - from) / from.distance_squared(to)).clamp(0.0, 1.0);
            from.lerp(to, along).distance(eye) < NEAR_EYE * shot.subject_distance()
        }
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
