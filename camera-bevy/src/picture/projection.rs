//! Writes the shot's lens into the camera's `Projection`, and leaves the rest of that to the game.

use super::Picture;
use bevy_camera::{OrthographicProjection, PerspectiveProjection, Projection, ScalingMode};
use bevy_ecs::prelude::*;
use bevy_math::Vec4;
use camera_rig::{Lens, Shot};

/// What the rig has set aside, so that it comes back as the game left it.
#[derive(Component, Clone, Debug, Default)]
pub(crate) struct ShelvedProjection {
    other_kind: Option<Projection>,
    /// The game's own clipping planes, while a blend has pulled the camera back from them.
    planes: Option<(f32, f32, Vec4)>,
}

impl ShelvedProjection {
    /// The game's own near plane for a perspective lens, also while another kind shows.
    pub fn near_plane(&self, projection: &Projection) -> Option<f32> {
        [Some(projection), self.other_kind.as_ref()]
            .into_iter()
            .find_map(|it| match it? {
                Projection::Perspective(it) => Some(self.planes.map_or(it.near, |own| own.0)),
                _ => None,
            })
    }

    fn move_planes(&mut self, projection: &mut Projection, pull_back: f32) {
        let Projection::Perspective(it) = projection else {
            return;
        };
        let own = (self.planes.take()).unwrap_or((it.near, it.far, it.near_clip_plane));
        (it.near, it.far) = (own.0 + pull_back, own.1 + pull_back);
        it.near_clip_plane = own.2 + Vec4::W * own.2.z * pull_back;
        self.planes = (pull_back > 0.0).then_some(own);
    }
}

pub(crate) fn write_projections(
    mut cameras: Query<(&Picture, &mut Projection, &mut ShelvedProjection)>,
) {
    for (picture, mut projection, mut shelved) in &mut cameras {
        let Some(Shot {
            lens, pull_back, ..
        }) = picture.view.as_ref().map(|it| it.shot)
        else {
            continue;
        };
        // Bevy recomputes a camera's matrices whenever its projection is touched.
        if !is_stale(&projection, lens) && shelved.planes.is_none() {
            continue;
        }
        if !takes(&projection, lens) {
            shelved.move_planes(&mut projection, 0.0);
            let other = shelved.other_kind.take().filter(|other| takes(other, lens));
            let other = other.unwrap_or_else(|| of_other_kind(&projection));
            shelved.other_kind = Some(core::mem::replace(&mut *projection, other));
        }
        shelved.move_planes(&mut projection, pull_back);
        match (&mut *projection, lens.fov(), lens.ortho_height()) {
            (Projection::Perspective(perspective), Some(fov), _) => {
                perspective.fov = fov.as_radians();
            }
            (Projection::Orthographic(flat), _, Some(viewport_height)) => {
                flat.scaling_mode = ScalingMode::FixedVertical { viewport_height };
                flat.scale = 1.0;
            }
            _ => {}
        }
    }
}

fn is_stale(projection: &Projection, lens: Lens) -> bool {
    match projection {
        Projection::Perspective(perspective) => {
            lens.fov().map(|fov| fov.as_radians()) != Some(perspective.fov)
        }
        Projection::Orthographic(flat) => match flat.scaling_mode {
            ScalingMode::FixedVertical { viewport_height } => {
                lens.ortho_height() != Some(viewport_height) || flat.scale != 1.0
            }
            _ => true,
        },
        Projection::Custom(_) => false,
    }
}

/// Whether it is of the same kind as the lens.
fn takes(projection: &Projection, lens: Lens) -> bool {
    projection.is_perspective() == lens.fov().is_some()
}

fn of_other_kind(projection: &Projection) -> Projection {
    match *projection {
        Projection::Perspective(PerspectiveProjection { near, far, .. }) => {
            Projection::Orthographic(OrthographicProjection {
                near,
                far,
                ..OrthographicProjection::default_3d()
            })
        }
        Projection::Orthographic(OrthographicProjection { near, far, .. }) => {
            let usual = PerspectiveProjection::default();
            // Only an orthographic view can start at the camera, or behind it.
            let near = if near > 0.0 { near } else { usual.near };
            Projection::Perspective(PerspectiveProjection {
                near,
                far,
                near_clip_plane: Vec4::new(0.0, 0.0, -1.0, -near),
                ..usual
            })
        }
        Projection::Custom(_) => projection.clone(),
    }
}
