//! Whips and hitches: each fault, and its innocent twin.

use crate::puppet::{PuppetCamera, Scene, assert_finds};
use camera_rig::playtest::Fault::{Hitch, Pop, Whip};
use camera_rig::prelude::*;
use camera_rig::stage::math::smoothstep;

/// At the cue, blends to a camera that is 8 m to the right and faces the other way.
fn blend_away(scene: &mut Scene<'_>, blend: Blend) {
    let other = &mut scene.rig.cameras.other;
    other.body.position = [8.0, 1.5, 5.0].map(|metres| metres * scene.metre);
    other.aim.yaw = Angle::degrees(170.0);
    if scene.is_cue() {
        scene.rig.blend_next(blend);
        scene.rig.push(PuppetCamera::Other);
    }
}

#[test]
fn a_fast_turn_is_a_whip_unless_the_player_asks_for_it() {
    for (speed, is_input, expected) in [
        (900.0, false, true),
        (600.0, false, false),
        (900.0, true, false),
    ] {
        assert_finds(Whip, expected, |scene| {
            scene.face(speed * scene.late());
            if is_input && scene.late() > 0.0 {
                scene
                    .monitor
                    .look(Look::delta(Angle::degrees(speed * scene.dt), Angle::ZERO));
            }
        });
    }
}

#[test]
fn a_small_turn_at_one_instant_is_a_whip_unless_it_is_a_cut() {
    for cuts in [false, true] {
        assert_finds(Whip, !cuts, |scene| {
            scene.face(if scene.late() > 0.0 { 20.0 } else { 0.0 });
            if cuts && scene.is_cue() {
                scene.rig.cut();
            }
        });
    }
}

#[test]
fn a_quick_blend_is_neither_a_whip_nor_a_hitch_whatever_its_curve() {
    for curve in [Easing::SmoothStep, Easing::Linear, Easing::In, Easing::Out] {
        for (fault, millis) in [(Whip, 150.0), (Hitch, 150.0), (Hitch, 420.0)] {
            let blend = Blend::over(Seconds::millis(millis)).curve(curve);
            assert_finds(fault, false, |scene| blend_away(scene, blend));
        }
    }
}

#[test]
fn a_blend_excuses_neither_a_flip_nor_a_jolt_in_its_middle() {
    for curve in [Easing::SmoothStep, Easing::Linear] {
        for fault in [Whip, Hitch] {
            assert_finds(fault, true, |scene| {
                blend_away(scene, Blend::over(Seconds::new(1.0)).curve(curve));
                let since = (scene.late() - 0.4).max(0.0);
                scene.face(if since > 0.0 { 160.0 } else { 0.0 });
                scene.eye.y += 12.0 * since;
            });
        }
    }
}

#[test]
fn a_shake_is_explained_only_by_an_impulse() {
    for is_told in [false, true] {
        assert_finds(Whip, !is_told, |scene| {
            if scene.is_cue() {
                scene.rig.send(Impulse::shake(1.0));
                is_told.then(|| scene.monitor.expect_impulse());
            }
        });
    }
}

#[test]
fn a_jump_in_velocity_is_a_hitch_from_two_heights_a_second() {
    for (speed, expected) in [(4.0, true), (3.2, false)] {
        assert_finds(Hitch, expected, |scene| scene.eye.x = speed * scene.late());
    }
}

#[test]
fn a_hard_but_smooth_start_is_no_hitch() {
    // It starts at 6 × 10 / 0.3² = 667 m/s², which at 30 Hz is 22 m/s in a frame.
    assert_finds(Hitch, false, |scene| {
        scene.eye.x = 10.0 * smoothstep((scene.late() / 0.3).min(1.0));
    });
}

#[test]
fn a_camera_may_start_as_suddenly_as_its_subject() {
    assert_finds(Hitch, false, |scene| {
        (scene.eye.x, scene.subject.x) = (7.0 * scene.late(), 7.0 * scene.late());
    });
}

#[test]
fn a_jump_toward_the_subject_is_a_hitch_or_at_a_wall_a_pop() {
    for (is_forced, fault) in [(false, Hitch), (true, Pop)] {
        assert_finds(fault, true, |scene| {
            if scene.late() > 0.0 {
                scene.eye.z = 2.0;
                scene.wall = is_forced.then_some([2.15, 3.0]);
            }
        });
    }
}

#[test]
fn a_sudden_stop_is_a_hitch_unless_it_is_at_the_edge_of_bounds() {
    for (reach, expected) in [(9.0, true), (7.0, false)] {
        assert_finds(Hitch, expected, |scene| {
            scene.eye.x = (7.0 * scene.time).min(7.0);
            let fence = &mut scene.rig.cameras.main.constraints.fence;
            (fence.enabled, fence.reach) = (true, reach * scene.metre);
        });
    }
}

#[test]
fn a_teleport_is_a_hitch_unless_the_game_tells_of_it() {
    let tellings: [fn(&mut Scene<'_>); 3] = [
        |_| {},
        |scene| scene.monitor.warp(),
        |scene| scene.monitor.expect_jump(),
    ];
    for (index, tell) in tellings.into_iter().enumerate() {
        assert_finds(Hitch, index == 0, |scene| {
            scene.eye.x = if scene.late() > 0.0 { 3.0 } else { 0.0 };
            if scene.is_cue() {
                tell(scene);
            }
        });
    }
}
