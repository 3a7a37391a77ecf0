use camera_rig::conformance;
use camera_rig::prelude::*;

#[test]
fn look_at() {
    conformance::aim(LookAt::defaults);
    conformance::aim(|axes| {
        let mut aim = LookAt::defaults(axes);
        aim.offset = (axes.up() * 1.6).into();
        aim.half_life = Seconds::millis(200.0);
        aim
    });
    conformance::aim(|axes| {
        let mut aim = LookAt::defaults(axes);
        aim.point = Some(axes.offset(3.0, 1.0, 40.0));
        aim.half_life = Seconds::millis(200.0);
        aim
    });
}

#[test]
fn facing() {
    conformance::aim(Facing::defaults);
    conformance::aim(|axes| {
        let mut aim = Facing::defaults(axes);
        [aim.yaw, aim.pitch, aim.roll] = [40.0, -20.0, 5.0].map(Angle::degrees);
        aim.rotation = axes.rotation(aim.pitch, aim.roll, aim.yaw).into();
        aim
    });
}

#[test]
fn clamped_look() {
    conformance::aim(ClampedLook::defaults);
    conformance::aim(|axes| {
        let mut aim = ClampedLook::defaults(axes);
        aim.half_life = Seconds::millis(200.0);
        [aim.yaw, aim.pitch, aim.max_pitch] = [150.0, -20.0, 10.0].map(Angle::degrees);
        aim
    });
}

#[test]
fn match_target() {
    conformance::aim(MatchTarget::defaults);
}
