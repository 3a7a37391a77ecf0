//! Volumes give zones their shape.

mod box_volume;
mod capsule;
pub(crate) mod polygon;
mod sphere;
mod trigger;

pub use box_volume::BoxVolume;
pub use capsule::CapsuleVolume;
pub use polygon::PolygonVolume;
pub use sphere::SphereVolume;
pub use trigger::Trigger;

use camera_rig::Axes;
use camera_rig::stage::Vec3;

/// The step from a volume's point to another. In 2D, volumes ignore Z.
#[inline]
fn from_point(origin: [f32; 3], point: Vec3, axes: Axes) -> Vec3 {
    let step = point - Vec3::from(origin);
    if axes.is_2d() {
        axes.in_plane(step)
    } else {
        step
    }
}
