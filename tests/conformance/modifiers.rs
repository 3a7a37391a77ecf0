//! The built-in modifiers.

use camera_rig::conformance;
use camera_rig::modifiers::Jolt;
use camera_rig::prelude::*;
use camera_rig::stage::Modifier;

/// Checks a modifier as it comes, and again after `alter`.
fn check<M: Modifier>(defaults: fn(Axes) -> M, alter: fn(&mut M, Axes)) {
    conformance::modifier(defaults);
    conformance::modifier(|axes| {
        let mut modifier = defaults(axes);
        alter(&mut modifier, axes);
        modifier
    });
}

#[test]
fn composition() {
    check(Composition::defaults, |composition, _| {
        composition.point = Composition::LEFT_THIRD;
        composition.leading_room = 0.2;
        composition.dead_zone = [0.0, 0.02];
    });
}

#[test]
fn glance() {
    check(Glance::defaults, |glance, axes| {
        glance.break_on_look = false;
        glance.start(axes.compose(30.0, 4.0, 50.0));
    });
}

#[test]
fn focus() {
    check(Focus::defaults, |focus, _| focus.on = FocusOn::Crosshair);
}

#[test]
fn shake() {
    check(Shake::defaults, |shake, _| shake.max_offset = 0.2);
    check(Shake::defaults, |shake, _| shake.keep_aim = true);
}

#[test]
fn jolt() {
    check(Jolt::defaults, |jolt, _| jolt.frequency = 2.0);
}

#[test]
fn fov_kick() {
    check(FovKick::defaults, |kick, _| kick.threshold = 0.0);
}

#[test]
fn zoom() {
    check(Zoom::defaults, |zoom, _| zoom.fov_scale = 1.5);
}

#[test]
fn recoil() {
    check(Recoil::defaults, |recoil, _| recoil.damping = 40.0);
}

#[test]
fn head_bob() {
    check(HeadBob::defaults, |bob, _| bob.full_speed = 12.0);
}

#[test]
fn lean() {
    check(Lean::defaults, |lean, _| lean.dutch = Angle::degrees(8.0));
}

#[test]
fn landing() {
    check(Landing::defaults, |landing, _| landing.min_speed = 0.5);
}

#[test]
fn damping() {
    check(Damping::defaults, |damping, _| {
        damping.rotation_half_life = Seconds::millis(300.0);
    });
}

#[test]
fn handheld() {
    check(Handheld::defaults, |handheld, _| handheld.max_offset = 0.05);
}

#[test]
fn pixel_snap() {
    check(PixelSnap::defaults, |snap, _| snap.pixels_per_unit = 2000.0);
}
