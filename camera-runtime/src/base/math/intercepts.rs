//! Finds a wall from distances alone, since a sweep gives no normal.

use super::sqrt;
use glam::Vec3;

/// The direction to the nearest wall and the distance to it, from how far `cast` gets along each of
/// the six directions of the axes.
///
/// Those distances are a plane's intercepts, which give it exactly. Two walls give one that rounds
/// off their corner, and two that face each other give a shorter direction, or none.
pub fn nearest_wall(mut cast: impl FnMut(Vec3) -> Option<f32>) -> Option<(Vec3, f32)> {
    let (mut toward, mut squares) = (Vec3::ZERO, 0.0);
    for way in Vec3::AXES.into_iter().flat_map(|axis| [axis, -axis]) {
        if let Some(distance) = cast(way) {
            let nearness = 1.0 / distance.max(1e-9);
            (toward, squares) = (toward + way * nearness, squares + nearness * nearness);
        }
    }
    (squares > 0.0).then(|| (toward / sqrt(squares), 1.0 / sqrt(squares)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slanted_plane_is_found_exactly() {
        let normal = Vec3::new(2.0, -3.0, 6.0) / 7.0;
        let cast = |way: Vec3| (way.dot(normal) > 0.0).then(|| 0.4 / way.dot(normal));
        let (toward, gap) = nearest_wall(cast).unwrap();
        assert!(toward.abs_diff_eq(normal, 1e-6) && (gap - 0.4).abs() < 1e-6);
    }
}
