use camera_rig::conformance;
use camera_rig::prelude::*;

#[test]
fn follow() {
    conformance::body(Follow::defaults);
}

#[test]
fn tripod() {
    conformance::body(|axes| {
        let mut body = Tripod::defaults(axes);
        body.position = axes.compose(6.0, 5.0, -13.0).into();
        body
    });
}

#[test]
fn tracking() {
    conformance::body(|axes| {
        let mut body = Tracking::defaults(axes);
        body.position = axes.compose(6.0, 5.0, -13.0).into();
        body.anchor = Some(axes.compose(1.0, 0.0, -2.0).into());
        body
    });
}

#[test]
fn orbit() {
    conformance::body(Orbit::defaults);
}
