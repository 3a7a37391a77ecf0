//! The path on which a `DynamicOrbit` eases.

use crate::common::*;
use camera_rig::prelude::*;
use camera_rig::stage::Vec3;

camera_rig! {
    rig Eased {
        camera Main {
            body: DynamicOrbit { shape: OrbitShape::sphere(4), elevation: 0deg, half_life: 500ms },
        }
    }
}

#[test]
fn after_a_half_life_it_is_half_way_along_a_path_of_its_shape() {
    // From (0, 0, 4) to a yaw of 90° and an elevation of 60°, which is (−2, √12, 0).
    let (root_2, root_3) = (2.0_f32.sqrt(), 3.0_f32.sqrt());
    let on_arc = |radius: f32, height| Vec3::new(-radius / root_2, height, radius / root_2);
    let cases = [
        (BlendShape::Linear, Vec3::new(-1.0, root_3, 2.0)),
        (BlendShape::Cylindrical, on_arc(3.0, root_3)),
        (BlendShape::Spherical, on_arc(2.0 * root_3, 2.0)),
    ];
    for (shape, middle) in cases {
        let mut rig = Eased::new();
        rig.cameras.main.body.ease_shape = shape;
        rig.update(FRAME, origin());
        let body = &mut rig.cameras.main.body;
        body.set_orbit(Angle::degrees(90.0), Angle::degrees(60.0));
        assert_at(run(&mut rig, 0.5, origin()).position, middle, 1e-3);
        let end = [-2.0, 2.0 * root_3, 0.0];
        assert_at(run(&mut rig, 10.0, origin()).position, end, 1e-4);
    }
}

#[test]
fn a_steady_turn_is_steady_all_the_way_round() {
    for shape in [BlendShape::Linear, BlendShape::Cylindrical] {
        let mut rig = Eased::new();
        rig.cameras.main.body.ease_shape = shape;
        let mut turn = || {
            rig.look(Look::delta(Angle::degrees(1.0), Angle::ZERO));
            rig.update(FRAME, origin())
        };
        let shots: Vec<_> = (0..900).map(|_| turn()).skip(500).collect();
        // A point that trails a circle cuts inside it.
        let lag = 60.0_f32.to_radians() * 0.5 / 2.0_f32.ln();
        let radius = match shape {
            BlendShape::Linear => 4.0 / lag.hypot(1.0),
            _ => 4.0,
        };
        for pair in shots.windows(2) {
            assert_near(step(&pair[0], &pair[1]), radius.to_radians(), 1e-4);
        }
    }
}
