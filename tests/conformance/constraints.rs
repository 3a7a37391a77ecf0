use crate::{box_in, polygon_in};
use camera_rig::conformance;
use camera_rig::prelude::*;
use camera_rig::volumes::PolygonVolume;

#[test]
fn collide() {
    conformance::constraint(Collide::defaults);
    conformance::constraint(|axes| {
        let mut collide = Collide::defaults(axes);
        collide.radius = 0.3;
        collide.hold = Seconds::millis(230.0);
        collide
    });
}

#[test]
fn confine() {
    for soft_edge in [0.0, 1.5] {
        conformance::constraint(|axes| {
            let mut confine = <Confine>::defaults(axes);
            confine.volume = box_in(axes, [3.0, 2.0, -1.0], [10.0, 7.0, 3.0]);
            confine.soft_edge = soft_edge;
            confine
        });
    }
    conformance::constraint(|axes| {
        let mut confine = Confine::<SphereVolume>::defaults(axes);
        confine.volume.center = axes.compose(6.0, 1.0, -7.0).into();
        confine.volume.radius = 12.0;
        confine.soft_edge = 1.0;
        confine
    });
}

#[test]
fn fit() {
    conformance::constraint(Fit::defaults);
    conformance::constraint(|axes| {
        let mut fit = Fit::defaults(axes);
        fit.max_retreat = Some(2.0);
        fit.max_height = Some(16.0);
        fit.out_half_life = Seconds::millis(120.0);
        fit
    });
}

#[test]
fn confine_in_a_polygon() {
    // The subject passes the inner corner of each. The second is too narrow for the view.
    let wide = [
        [-24.0, -9.0],
        [19.0, -9.0],
        [21.0, 25.0],
        [-3.0, 25.0],
        [-3.0, 4.0],
        [-24.0, 4.0],
    ];
    let narrow = [
        [-9.0, -4.0],
        [6.0, -5.0],
        [7.0, 12.0],
        [0.5, 12.0],
        [0.5, 3.0],
        [-9.0, 3.0],
    ];
    for (corners, soft_edge) in [(wide, 0.0), (wide, 1.5), (narrow, 0.0)] {
        conformance::constraint(|axes| {
            let mut confine = Confine::<PolygonVolume>::defaults(axes);
            confine.volume = polygon_in(axes, &corners);
            confine.volume.half_thickness = Some(7.0);
            confine.soft_edge = soft_edge;
            confine
        });
    }
}
