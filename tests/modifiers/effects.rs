//! What each effect does beyond its headline figure.

use crate::support::*;
use camera_rig::prelude::*;
use camera_rig::stage::Vec3;

camera_rig! {
    rig Eyes {
        camera Main { body: FirstPerson { offset: (0, 0, 0) } }
        modifiers: [Shake, Zoom, FovKick, HeadBob, Lean],
    }
}

fn eyes() -> Eyes {
    let mut rig = Eyes::new();
    rig.update(0.0, origin());
    rig
}

struct Waterfall([ShakeVolume; 1]);

impl Surroundings for Waterfall {
    fn sweep(&mut self, _: Sweep) -> Option<f32> {
        None
    }

    fn shake_at(&mut self, point: [f32; 3]) -> f32 {
        ShakeVolume::strongest(&self.0, point)
    }
}

#[test]
fn the_larger_of_trauma_and_a_volume_counts() {
    let shaken = |trauma: f32, strength: f32, use_volumes: bool| {
        let mut level = Waterfall([ShakeVolume::new([5.0, 0.0, 0.0], 10.0, strength)]);
        let mut rig = eyes();
        rig.modifiers.shake.decay = 0.0;
        rig.modifiers.shake.use_volumes = use_volumes;
        rig.send(Impulse::shake(trauma));
        yaw(&rig.update_in(&mut level, 0.1, origin()))
    };
    let full = shaken(1.0, 0.0, true);
    assert!(full.abs() > 0.1);
    assert_near(shaken(0.0, 1.0, true) / full, 0.25, 1e-3);
    assert_near(shaken(0.2, 1.0, true) / full, 0.25, 1e-3);
    assert_near(shaken(0.8, 1.0, true) / full, 0.64, 1e-3);
    assert_eq!(shaken(0.0, 1.0, false), 0.0);
}

#[test]
fn the_kick_comes_and_goes_by_its_own_half_lives() {
    let mut rig = eyes();
    assert_near(fov(&rig.update(0.173, running(9.0))), 65.0, 1e-3);
    let falling = origin().moving([0.0, -50.0, 0.0]);
    assert_near(fov(&rig.update(0.277, falling)), 62.5, 1e-3);
}

#[test]
fn zoom_slows_look_input_from_the_next_frame_on() {
    let mut rig = eyes();
    let turn = Look::delta(Angle::degrees(10.0), Angle::ZERO);
    rig.set_zoomed(true);
    rig.look(turn);
    let shot = rig.update(0.104, origin());
    assert_near(fov(&shot), 48.0, 1e-3);
    assert_near(yaw(&shot), 10.0, 1e-3);
    assert_eq!(shot.position, [0.0; 3]);
    rig.look(turn);
    rig.set_zoomed(false);
    assert_near(yaw(&rig.update(FRAME, origin())), 15.0, 1e-3);
    rig.look(turn);
    assert_near(yaw(&rig.update(FRAME, origin())), 25.0, 1e-3);
}

#[test]
fn zoom_pulls_in_only_a_third_person_camera() {
    camera_rig! {
        rig Pulled {
            default: Chase,
            camera Chase { body: Follow { offset: (0, 0, 10) } }
            camera Wall { priority: 1, body: Tripod { position: (0, 0, 10) } }
            blends { _ -> _: Blend { time: 1s, curve: Easing::Linear } }
            modifiers: [Zoom],
        }
    }
    let mut rig = Pulled::new();
    rig.set_zoomed(true);
    assert_near(rig.update(0.0, origin()).position[2], 6.0, 1e-4);
    rig.set_active(PulledCamera::Wall, true);
    assert_near(rig.update(0.5, origin()).position[2], 8.0, 1e-4);
    assert_near(rig.update(0.5, origin()).position[2], 10.0, 1e-4);
}

#[test]
fn the_bob_fades_in_the_air() {
    let mut rig = eyes();
    assert!(rig.update(1.5, running(5.0)).position[1] < -0.039);
    let shot = rig.update(2.0, running(5.0).grounded(false));
    assert_eq!(shot.position, [0.0; 3]);
}

#[test]
fn a_lean_stops_short_of_a_wall_and_eases_on_past_it() {
    let mut wall = |sweep: Sweep| (sweep.to[0] > 0.0).then_some(0.29 - sweep.radius);
    let mut rig = eyes();
    rig.set_lean(-1.0);
    let shot = rig.update_in(&mut wall, 5.0, origin());
    assert_near(shot.position[0], -0.35, 1e-5);
    assert_near(roll(&shot), -12.0, 1e-3);
    rig.set_lean(1.0);
    let shot = rig.update_in(&mut wall, 5.0, origin());
    // At 60° and 16:9 the near plane's corners are 0.1545 from the eye, and 15% are added.
    let room = 0.29 - 1.15 * 0.1545;
    assert_near(shot.position[0], room, 1e-4);
    assert_near(
        rig.update(0.104, origin()).position[0],
        room.midpoint(0.35),
        1e-4,
    );
}

#[test]
fn a_dutch_angle_is_scaled_by_weight() {
    let mut rig = eyes();
    rig.modifiers.lean.dutch = Angle::degrees(10.0);
    rig.modifiers.lean.weight = 0.3;
    assert_near(roll(&rig.update(FRAME, origin())), 3.0, 1e-3);
}

camera_rig! {
    rig Damped {
        default: Eyes,
        camera Eyes { body: FirstPerson { offset: (0, 0, 0) } }
        camera Wall { priority: 1, body: Tripod { position: (0, 0, 10) }, aim: LookAt }
        modifiers: [Damping],
    }
}

#[test]
fn damping_eases_a_short_jump_and_follows_a_long_one() {
    for (jump, after_a_half_life) in [(24.0, 12.0), (26.0, 26.0)] {
        let (mut rig, there) = (Damped::new(), Target::at([jump, 0.0, 0.0]));
        rig.update(0.0, origin());
        rig.update(0.0, there);
        assert_near(rig.update(0.08, there).position[0], after_a_half_life, 1e-3);
    }
}

#[test]
fn damping_never_rolls_a_level_camera_and_lets_it_turn_in_a_pause() {
    let mut rig = Damped::new();
    rig.update(0.0, origin());
    rig.look(Look::delta(Angle::degrees(120.0), Angle::degrees(60.0)));
    rig.update(0.0, origin());
    let shot = rig.update(Tick::game(0.0).real(0.05), origin());
    assert_near(yaw(&shot), 60.0, 1e-2);
    assert_near(pitch(&shot), 30.0, 1e-2);
    assert_near(roll(&shot), 0.0, 1e-3);
}

#[test]
fn damping_does_not_sweep_a_fixed_camera_after_a_warp() {
    let mut rig = Damped::new();
    rig.set_active(DampedCamera::Wall, true);
    rig.update(0.0, origin());
    rig.warp([10.0, 0.0, 0.0]);
    let shot = rig.update(FRAME, Target::at([10.0, 0.0, 0.0]));
    assert_eq!(shot.position, [0.0, 0.0, 10.0]);
    assert_near(yaw(&shot), 45.0, 1e-3);
}

#[test]
fn an_orthographic_camera_is_moved_by_shake_and_scaled_by_zoom() {
    camera_rig! {
        rig Isometric {
            camera Main { ortho: 10, body: Follow { offset: (5, 5, 5) } }
            modifiers: [Shake { max_roll: 0deg }, Zoom { arm_pull: 0 }],
        }
    }
    let mut rig = Isometric::new();
    rig.set_zoomed(true);
    let calm = rig.update(0.0, origin());
    assert_near(calm.ortho_height().unwrap(), 6.0, 1e-5);
    rig.send(Impulse::shake(1.0));
    let shot = rig.update(0.1, origin());
    assert_eq!(shot.rotation, calm.rotation);
    let moved = Vec3::from(shot.position) - Vec3::from(calm.position);
    assert!(moved.length() > 0.01);
    assert_near(moved.dot(calm.forward().into()), 0.0, 1e-5);
}

#[test]
fn pixel_snap_rounds_to_the_grid_and_reports_the_rest() {
    camera_rig! {
        rig Platformer {
            axes: Axes::XY_Y_DOWN,
            camera Main { ortho: 10, body: Follow }
            modifiers: [PixelSnap { pixels_per_unit: 8 }],
        }
    }
    let mut rig = Platformer::new();
    let shot = rig.update(FRAME, Target::at_2d([1.03125, -2.078125]));
    assert_eq!(shot.position[..2], [1.0, -2.125]);
    // Up the screen is −Y here.
    assert_eq!(rig.modifiers.pixel_snap.remainder(), [0.25, -0.375]);
}
