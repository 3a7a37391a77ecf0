use camera_rig::List;
use camera_rig::bodies::SideScroller;
use camera_rig::conformance;
use camera_rig::prelude::*;
use camera_rig::stage::Body;

/// Checks a body in its default form, and then with `options` applied.
fn with_and_without<B: Body>(make: impl Fn(Axes) -> B, options: impl Fn(&mut B, Axes)) {
    conformance::body(&make);
    conformance::body(|axes| {
        let mut body = make(axes);
        options(&mut body, axes);
        body
    });
}

/// The world vector that goes this far right, up and forward.
fn vector(axes: Axes, right: f32, up: f32, forward: f32) -> [f32; 3] {
    axes.compose(right, up, forward).into()
}

#[test]
fn follow() {
    with_and_without(Follow::defaults, |body, axes| {
        let half_lives = axes.compose(0.1, 0.3, 0.05).abs().to_array();
        body.axis_half_lives = Some(half_lives.map(Seconds::new));
        body.dead_zone = axes.compose(1.0, 0.5, 0.25).abs().into();
        body.look_ahead = Seconds::millis(400.0);
    });
}

#[test]
fn follow_in_each_frame() {
    use OffsetFrame::{Heading, Target, TowardLookAt, Velocity};
    for frame in [Target, Heading, Velocity, TowardLookAt] {
        conformance::body(|axes| {
            let mut body = Follow::defaults(axes);
            (body.frame, body.offset) = (frame, vector(axes, 1.0, 2.0, -5.0));
            body
        });
    }
}

#[test]
fn tripod() {
    conformance::body(|axes| {
        let mut body = Tripod::defaults(axes);
        body.position = vector(axes, 6.0, 5.0, -13.0);
        body
    });
}

#[test]
fn tracking() {
    let placed = |axes| {
        let mut body = Tracking::defaults(axes);
        body.position = vector(axes, 6.0, 5.0, -13.0);
        body
    };
    with_and_without(placed, |body, axes| {
        body.anchor = Some(vector(axes, 1.0, 0.0, -2.0));
        body.extent = [3.0, 8.0];
    });
}

#[test]
fn orbit() {
    with_and_without(Orbit::defaults, |body, axes| {
        (body.offset, body.yaw) = (vector(axes, 0.0, 1.6, 0.0), Angle::degrees(200.0));
    });
}

#[test]
fn dynamic_orbit() {
    with_and_without(DynamicOrbit::defaults, |body, _| {
        body.shape = OrbitShape::sphere(6.0);
        body.yaw_limits = Some([-100.0, 120.0].map(Angle::degrees));
        body.follow_half_life = Seconds::millis(100.0);
    });
}

#[test]
fn dynamic_orbit_that_recenters() {
    conformance::body(|axes| {
        let mut body = DynamicOrbit::defaults(axes);
        body.recenter_after = Some(Seconds::millis(250.0));
        body
    });
}

#[test]
fn leading_follow() {
    with_and_without(LeadingFollow::defaults, |body, axes| {
        (body.offset, body.inner, body.outer) = (vector(axes, 0.0, 1.6, 0.0), 1.0, 2.0);
        body.recenter_after = Some(Seconds::millis(250.0));
        body.recenter_angle = Angle::degrees(20.0);
    });
}

#[test]
fn track() {
    let laid = |axes| {
        let points = [
            (-12.0, 6.0, -9.0),
            (0.0, 5.0, -6.0),
            (14.0, 7.0, -8.0),
            (30.0, 9.0, 25.0),
        ];
        let mut body = <Track>::defaults(axes);
        body.points = List::from_slice(&points.map(|(x, y, z)| vector(axes, x, y, z))).unwrap();
        body
    };
    with_and_without(laid, |body, axes| {
        (body.closed, body.smooth) = (true, false);
        (body.start.offset, body.start.relative) = (vector(axes, 1.0, 1.0, -2.0), true);
        body.end.half_life = Seconds::millis(300.0);
        body.end.fov = Some(Angle::degrees(35.0));
    });
    conformance::body(|axes| {
        let mut body = laid(axes);
        body.ride = Some(Seconds::new(3.0));
        body
    });
}

#[test]
fn shoulder() {
    with_and_without(Shoulder::defaults, |body, _| {
        body.follow_half_life = Seconds::millis(60.0);
        (body.keep_aim, body.vertical_arm) = (true, 0.4);
        body.swap_sides();
    });
}

#[test]
fn first_person() {
    conformance::body(FirstPerson::defaults);
}

#[test]
fn true_first_person() {
    with_and_without(TrueFirstPerson::defaults, |body, axes| {
        (body.socket_offset, body.socket_weight) = (vector(axes, 0.0, 0.05, 0.1), 0.5);
        body.recoil_pitch = Angle::degrees(3.0);
        body.recoil = Some(Recoil::defaults(axes));
    });
}

#[test]
fn top_down() {
    with_and_without(TopDown::defaults, |body, _| {
        body.elevation = Angle::degrees(90.0);
        body.turn(1);
        body.zoom_out();
        body.pan([3.0, -2.0]);
    });
}

/// The suite asks that a cut forgets where the camera has been, so this one does not fly.
#[test]
fn fly() {
    conformance::body(Fly::defaults);
}

#[test]
fn side_scroller() {
    with_and_without(SideScroller::defaults, |body, _| {
        (body.lead, body.window_left, body.window_up) = (2.0, 1.5, 0.7);
        (body.level_on_landing, body.window_down) = (false, 0.2);
        body.recenter_half_life = Some(Seconds::millis(600.0));
    });
}

#[test]
fn side_scroller_that_scrolls() {
    for (forward_only, speed) in [(true, [0.0; 2]), (true, [1.5, 0.0]), (false, [-2.0, 0.5])] {
        conformance::body(|axes| {
            let mut body = SideScroller::defaults(axes);
            (body.forward_only, body.scroll_speed) = (forward_only, speed);
            body
        });
    }
}

#[test]
fn chase() {
    with_and_without(Chase::defaults, |body, axes| {
        (body.offset, body.drift, body.max_stretch) = (vector(axes, 1.0, 2.0, -5.0), 1.0, 0.2);
    });
}

#[test]
fn bodies_that_ride_in_their_target() {
    let limits = Some([-100.0, 120.0].map(Angle::degrees));
    conformance::body(|axes| {
        let mut body = DynamicOrbit::defaults(axes);
        (body.relative, body.yaw_limits, body.recenter_after) =
            (true, limits, Some(Seconds::millis(250.0)));
        body
    });
    conformance::body(|axes| {
        let mut body = FirstPerson::defaults(axes);
        (body.relative, body.yaw_limits, body.recenter_after) =
            (true, limits, Some(Seconds::millis(250.0)));
        body
    });
}

#[test]
fn overview() {
    with_and_without(Overview::defaults, |body, axes| {
        body.bounds = Some([vector(axes, -9.0, -9.0, -9.0), vector(axes, 2.0, 3.0, 4.0)]);
        body.go_to(vector(axes, 5.0, 1.0, 2.0));
        body.zoom_to(12.0);
    });
}

#[test]
fn animated() {
    conformance::body(Animated::defaults);
}

#[test]
fn keyframes() {
    let keyed = |axes| {
        let mut keys = [(0.0, -12.0), (2.0, 0.0), (3.0, 14.0)]
            .map(|(time, x)| Keyframe::new(time, vector(axes, x, 6.0, -9.0)));
        (keys[1].fov, keys[1].roll) = (Some(Angle::degrees(35.0)), Angle::degrees(10.0));
        keys[2].look_at = Some(vector(axes, 0.0, 1.0, 4.0));
        let mut body = <Keyframes>::defaults(axes);
        body.keys = List::from_slice(&keys).unwrap();
        body
    };
    with_and_without(keyed, |body, _| {
        (body.relative, body.keys[0].rotation) = (true, Some([0.0, 0.0, 0.0, 1.0]));
        body.keys[0].ease = Some(Easing::Out);
    });
}
