//! `Confine` has the last word on the shot.

use crate::common::*;
use crate::scenery::worst_hitch;
use camera_rig::prelude::*;

camera_rig! {
    #[allow(rolled_pixels)]
    rig Level {
        axes: Axes::XY_Y_UP,
        default: Side,
        camera Side { ortho: 9, body: Follow, constraints: [Confine { volume: BOUNDS }] }
        camera Rolled {
            priority: 1,
            ortho: 9,
            body: Follow,
            constraints: [Confine { volume: BOUNDS }],
            aim: Facing { roll: 90deg },
        }
        camera Outside { priority: 2, ortho: 9, body: Tripod { position: (-32, 4.5) } }
        blends { _ -> _: Blend { time: 1s, curve: Easing::Linear } }
        modifiers: [PixelSnap, Damping { enabled: false }, Shake, Zoom { fov_scale: 1.5 }],
    }
}

const BOUNDS: BoxVolume = params!(BoxVolume {
    center: (50, 50, 0),
    half_size: (50, 50, 1)
});

fn corner() -> Target {
    Target::at_2d([1.0, 1.0])
}

/// How far the view reaches to the left of x = 0 or under y = 0.
fn overshoot<C: Copy>(shot: &Shot<C>) -> f32 {
    let half = 0.5 * shot.ortho_height().unwrap();
    let reach =
        |axis: usize| (shot.right()[axis].abs() * 16.0 / 9.0 + shot.up()[axis].abs()) * half;
    (reach(0) - shot.position[0]).max(reach(1) - shot.position[1])
}

fn unsnapped() -> Level {
    let mut rig = Level::new();
    rig.modifiers.pixel_snap.enabled = false;
    rig
}

#[test]
fn a_rolled_view_fits_as_the_aim_turns_it() {
    let mut rig = Level::new();
    rig.push(LevelCamera::Rolled);
    // On its side the view is 9 wide and 16 high.
    assert_at(rig.update(FRAME, corner()).position, [4.5, 8.0, 0.0], 1e-4);
}

#[test]
fn no_effect_and_no_blend_within_the_bounds_shows_past_them() {
    let calls: [fn(&mut Level); 3] = [
        |rig| rig.send(Impulse::shake(1.0)),
        |rig| rig.set_zoomed(true),
        |rig| rig.push(LevelCamera::Rolled),
    ];
    for call in calls {
        let mut rig = unsnapped();
        let calm = rig.update(FRAME, corner());
        call(&mut rig);
        let shots: Vec<_> = (0..90).map(|_| rig.update(FRAME, corner())).collect();
        assert!(shots.iter().all(|shot| overshoot(shot) < 1e-3));
        assert!(shots.iter().any(|shot| step(shot, &calm) > 0.1));
    }
}

#[test]
fn a_guarded_shot_is_still_on_the_pixel_grid() {
    let mut rig = Level::new();
    rig.modifiers.shake.max_roll = Angle::ZERO;
    rig.send(Impulse::shake(1.0));
    for _ in 0..90 {
        let shot = rig.update(FRAME, corner());
        let pixels = shot.position.map(|units| 16.0 * units);
        assert_at(pixels, pixels.map(f32::round), 1e-3);
        assert!(overshoot(&shot) < 1e-3);
    }
}

#[test]
fn a_blend_to_a_camera_outside_keeps_its_straight_path() {
    let mut rig = unsnapped();
    rig.update(FRAME, corner());
    rig.push(LevelCamera::Outside);
    for x in [-2.0, -12.0, -22.0, -32.0] {
        assert_at(rig.update(0.25, corner()).position, [x, 4.5, 0.0], 1e-3);
    }
}

#[test]
fn new_bounds_draw_the_shot_in_without_a_pop() {
    let mut rig = unsnapped();
    rig.update(FRAME, corner());
    rig.cameras.side.constraints.confine.volume.center[0] += 20.0;
    let mut damped = rig.clone();
    rig.reblend(Seconds::new(1.0));
    let shots: Vec<_> = (0..60).map(|_| rig.update(FRAME, corner())).collect();
    assert_at(shots[29].position, [18.0, 4.5, 0.0], 1e-3);
    // A smoothstep over 20 units in a second accelerates by at most 120.
    assert!(worst_hitch(&shots, FRAME) < 121.0 * FRAME);

    damped.modifiers.damping.enabled = true;
    assert!(damped.update(FRAME, corner()).position[0] < 10.0);
    assert_at(
        run(&mut damped, 3.0, corner()).position,
        [28.0, 4.5, 0.0],
        1e-3,
    );
}
