use crate::box_in;
use camera_rig::conformance;
use camera_rig::prelude::*;

#[test]
fn collide() {
    conformance::constraint(Collide::defaults);
    conformance::constraint(|axes| {
        let mut collide = Collide::defaults(axes);
        collide.outer_radius = 0.0;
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
