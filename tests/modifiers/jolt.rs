//! Impulses with a direction and a shape.

use crate::common::*;
use camera_rig::modifiers::Jolt;
use camera_rig::prelude::*;
use camera_rig::stage::Vec3;

camera_rig! {
    rig Hit { camera Main { body: FirstPerson }, modifiers: [Jolt { bump_time: 100ms, frequency: 5 }] }
    rig Flat { axes: Axes::XY_Y_UP, camera Main { ortho: 9, body: Follow }, modifiers: [Jolt] }
}

/// How far the camera is from where it was, a time after an impulse.
fn moved<R: Rig>(impulse: Impulse, time: f32) -> Vec3
where
    Target: Into<R::Targets>,
{
    let mut rig = R::default();
    let before = rig.update(FRAME, origin());
    rig.send(impulse);
    let after = run(&mut rig, time, origin());
    assert_eq!(
        (after.steady, after.rotation),
        (before.steady, before.rotation)
    );
    Vec3::from(after.position) - Vec3::from(before.position)
}

#[test]
fn a_bump_goes_out_by_its_offset_and_comes_back_without_a_swing() {
    let offset = Vec3::new(0.3, -0.1, 0.2);
    for time in [0.05, 0.1, 0.3, 1.0] {
        let t: f32 = time / 0.1;
        let expected = offset * t * (1.0 - t).exp();
        assert_at(moved::<Hit>(Impulse::bump(offset), time), expected, 1e-3);
    }
}

#[test]
fn a_rumble_swings_along_its_line_and_halves_each_half_life() {
    let at = |time| moved::<Hit>(Impulse::rumble([0.0, 0.2, 0.0]), time);
    assert_at(at(0.1), Vec3::ZERO, 1e-3);
    assert_at(at(0.05), [0.0, 0.2, 0.0], 5e-3);
    assert_at(at(0.35), at(0.05) / -4.0, 1e-3);
}

#[test]
fn a_blow_weakens_with_distance() {
    let blow = Impulse::bump(Vec3::X).at([5.0, 1.6, 0.0], 10.0);
    assert_at(moved::<Hit>(blow, 0.1), [0.5, 0.0, 0.0], 1e-2);
}

#[test]
fn a_blow_in_2d_stays_in_the_plane() {
    assert_at(
        moved::<Flat>(Impulse::bump(Vec3::ONE), 0.05),
        [1.0, 1.0, 0.0],
        1e-3,
    );
}

#[test]
fn a_blow_that_is_no_number_is_an_issue() {
    let mut rig = Hit::new();
    rig.send(Impulse::rumble([0.0, f32::INFINITY, 0.0]));
    let shot = rig.update(FRAME, origin());
    assert!(shot.issues.contains(Issue::InvalidImpulse));
    assert_sound(&shot);
}
