//! Modifiers change the blended pose: first its framing, then its feel.

mod bearing;
mod composition;
mod damping;
mod flatness;
mod focus;
mod fov_kick;
mod glance;
mod handheld;
mod head_bob;
mod jolt;
mod landing;
mod lean;
mod pixel_snap;
mod recoil;
mod shake;
mod shake_volume;
mod turns;
mod zoom;

pub use composition::Composition;
pub use damping::Damping;
pub use focus::{Focus, FocusOn};
pub use fov_kick::FovKick;
pub use glance::Glance;
pub use handheld::Handheld;
pub use head_bob::HeadBob;
pub use jolt::Jolt;
pub use landing::Landing;
pub use lean::Lean;
pub use pixel_snap::PixelSnap;
pub(crate) use recoil::Kick;
pub use recoil::Recoil;
pub use shake::Shake;
pub use shake_volume::ShakeVolume;
pub use zoom::Zoom;

use camera_rig::stage::{Context, math};
use camera_rig::{ViewKind, Views};

/// The views that go with the player.
const PLAYER_VIEWS: Views = Views::of(&[ViewKind::FirstPerson, ViewKind::ThirdPerson]);

/// Whether the view starts anew in a pause, as for a photo mode. An effect that time drives must
/// then show nothing, or it would stay frozen half way through a swing.
#[inline]
fn starts_paused(cx: &impl Context) -> bool {
    cx.snap() && cx.dt() == 0.0
}

/// The square of the target's speed in the plane of play.
#[inline]
fn speed_squared(cx: &impl Context) -> f32 {
    let velocity = cx.axes().in_plane(cx.target().velocity());
    velocity.length_squared()
}

/// The target's speed in the plane of play. It is finite even after a jump in a tiny step.
#[inline]
fn speed(cx: &impl Context) -> f32 {
    math::sqrt(speed_squared(cx).min(1e30))
}
