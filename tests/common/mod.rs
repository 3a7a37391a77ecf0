//! What the test binaries share.

// Each binary uses its own part of this.
#![allow(dead_code)]

use camera_rig::prelude::*;
use camera_rig::stage::{Quat, Vec3};

pub const FRAME: f32 = 1.0 / 60.0;

/// How many plays each property sees. `CAMERA_RIG_SEEDS` asks for more.
pub fn seeds() -> core::ops::Range<u64> {
    0..std::env::var("CAMERA_RIG_SEEDS").map_or(16, |count| count.parse().unwrap())
}

/// A target at a point.
pub fn at(x: f32, y: f32, z: f32) -> Target {
    Target::at([x, y, z])
}

pub fn origin() -> Target {
    at(0.0, 0.0, 0.0)
}

/// Runs a rig for a time in steps of about a [`FRAME`], with targets that stand still.
pub fn run<R: Rig>(rig: &mut R, seconds: f32, targets: impl Into<R::Targets>) -> Shot<R::Camera> {
    let (steps, targets) = ((seconds / FRAME).round().max(1.0), targets.into());
    for _ in 0..steps as usize {
        rig.update(seconds / steps, targets);
    }
    rig.shot()
}

#[track_caller]
pub fn assert_near(found: f32, expected: f32, tolerance: f32) {
    let is_near = (found - expected).abs() <= tolerance;
    assert!(is_near, "{found} is not within {tolerance} of {expected}");
}

#[track_caller]
pub fn assert_at(found: impl Into<Vec3>, expected: impl Into<Vec3>, tolerance: f32) {
    let (found, expected) = (found.into(), expected.into());
    let is_near = found.distance(expected) <= tolerance;
    assert!(is_near, "{found} is not within {tolerance} of {expected}");
}

/// The yaw and pitch of a shot in the default axes, in degrees.
pub fn angles<C: Copy>(shot: &Shot<C>) -> (f32, f32) {
    let [x, y, z] = shot.forward();
    (x.atan2(-z).to_degrees(), y.atan2(x.hypot(z)).to_degrees())
}

#[track_caller]
pub fn assert_sound<C: Copy + core::fmt::Debug>(shot: &Shot<C>) {
    let lens = shot.fov().map(Angle::as_degrees).or(shot.ortho_height());
    let sound = Vec3::from(shot.position).is_finite()
        && Vec3::from(shot.steady.position).is_finite()
        && (Quat::from_array(shot.rotation).length() - 1.0).abs() < 1e-4
        && (Quat::from_array(shot.steady.rotation).length() - 1.0).abs() < 1e-4
        && lens.is_some_and(|size| size > 0.0 && size.is_finite())
        && shot.focus_distance.is_finite()
        && (0.0..=1.0).contains(&shot.blend_alpha)
        && shot.blend_remaining.as_secs().is_finite();
    assert!(sound, "{shot:?}");
}

/// How far apart two shots are: the most of metres moved, radians turned and change of lens.
pub fn step<C: Copy>(a: &Shot<C>, b: &Shot<C>) -> f32 {
    let apart = |a: [f32; 3], b: [f32; 3]| Vec3::from(a).distance(b.into());
    let lens = match (a.fov(), b.fov(), a.ortho_height(), b.ortho_height()) {
        (Some(a), Some(b), ..) => (a - b).as_radians().abs(),
        (.., Some(a), Some(b)) => (a - b).abs(),
        _ => 0.0,
    };
    let turned = apart(a.forward(), b.forward()).max(apart(a.up(), b.up()));
    apart(a.position, b.position).max(turned).max(lens)
}

/// Takes the rig through one frame, and gives the size of the pop in it, if there is one.
///
/// A pop is a step that does not shrink when dt does. So this halves the frame again and again on
/// copies of the rig, into the half with the larger step. `advance(rig, time, dt)` must update the
/// rig by `dt`, with its targets where they are at `time`, moving continuously.
pub fn pop_in_frame<R: Rig>(
    rig: &mut R,
    start: f64,
    dt: f32,
    advance: impl Fn(&mut R, f64, f32) -> Shot<R::Camera>,
) -> Option<f32> {
    const UNSEEN: f32 = 0.004;
    let take = |rig: &mut R, start: f64, dt: f32| {
        let (before, after) = (rig.shot(), advance(rig, start + f64::from(dt), dt));
        if after.cut {
            0.0
        } else {
            step(&before, &after)
        }
    };
    let mut from = rig.clone();
    let (mut size, mut start, mut dt) = (take(rig, start, dt), start, dt);
    while size > UNSEEN {
        if dt < 1e-7 {
            return Some(size);
        }
        dt /= 2.0;
        let mut middle = from.clone();
        let first = take(&mut middle, start, dt);
        let second = take(&mut middle.clone(), start + f64::from(dt), dt);
        if second > first {
            (from, start) = (middle, start + f64::from(dt));
        }
        size = first.max(second);
    }
    None
}
