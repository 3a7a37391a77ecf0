//! The options with which a third-person camera looks after itself.

use camera_rig::conformance;
use camera_rig::prelude::*;

const OPTIONS: [fn(&mut DynamicOrbit); 5] = [
    |body| body.drag = 0.8,
    |body| body.avoid_angle = Angle::degrees(50.0),
    |body| body.slope_share = 0.7,
    |body| body.jump_height = 1.0,
    |body| body.ease_shape = BlendShape::Cylindrical,
];

fn orbit_with(options: &[fn(&mut DynamicOrbit)]) {
    conformance::body(|axes| {
        let mut body = DynamicOrbit::defaults(axes);
        options.iter().for_each(|option| option(&mut body));
        body
    });
}

#[test]
fn dynamic_orbit_with_each_option() {
    OPTIONS.chunks(1).for_each(orbit_with);
    orbit_with(&[|body| body.ease_shape = BlendShape::Linear]);
}

#[test]
fn dynamic_orbit_with_all_options() {
    orbit_with(&OPTIONS);
}

#[test]
fn leading_follow_in_each_frame() {
    use OffsetFrame::{Heading, TowardLookAt, Velocity};
    for frame in [Heading, Velocity, TowardLookAt] {
        conformance::body(|axes| {
            let mut body = LeadingFollow::defaults(axes);
            (body.yaw_frame, body.inner) = (frame, 1.0);
            body
        });
    }
}

#[test]
fn tracking_that_follows_height() {
    conformance::body(|axes| {
        let mut body = Tracking::defaults(axes);
        body.position = axes.compose(6.0, 5.0, -13.0).into();
        (body.anchor, body.height_extent) = (Some([0.0; 3]), 1.2);
        body
    });
}
