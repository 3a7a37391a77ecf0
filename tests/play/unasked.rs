//! What a player expects, with no option set.

use crate::common::*;
use crate::scenery::*;
use camera_rig::prelude::*;
use camera_rig::stage::Vec3;
use camera_rig::{Adjusting, Aiming, PlayerSettings};

camera_rig! {
    rig Shooter {
        default: Hip,
        camera Hip { body: DynamicOrbit { offset: HEAD } }
        camera Sights { priority: 1, body: Shoulder }
        modifiers: [Zoom],
    }
}

#[test]
fn aiming_keeps_the_direction_of_view_unless_the_blend_says_not_to() {
    for (keep_look, yaw) in [(true, 120.0), (false, 0.0)] {
        let mut rig = Shooter::new();
        rig.update(FRAME, origin());
        rig.look(Look::delta(Angle::degrees(120.0), Angle::ZERO));
        run(&mut rig, 1.0, origin());
        rig.set_active(ShooterCamera::Sights, true);
        rig.blend_next(Blend::over(Seconds::new(0.5)).keep_look(keep_look));
        assert_near(angles(&run(&mut rig, 1.0, origin())).0, yaw, 0.01);
    }
}

#[test]
fn the_crosshair_stays_on_its_point_as_the_sights_come_up_and_zoom() {
    let (mut rig, mut wall) = (Shooter::new(), walls([(Vec3::NEG_Z, 10.0)]));
    rig.set_look(Angle::ZERO, Angle::ZERO);
    rig.update_in(&mut wall, FRAME, origin());
    rig.set_active(ShooterCamera::Sights, true);
    rig.update_in(&mut wall, 2.0, origin());
    rig.set_zoomed(true);
    for _ in 0..120 {
        rig.update_in(&mut wall, FRAME, origin());
        assert_at(
            rig.crosshair(&mut wall, 100.0).unwrap(),
            [0.0, 1.6, -10.0],
            0.02,
        );
    }
}

#[test]
fn a_camera_with_look_at_looks_there() {
    camera_rig! { rig Duel { targets: [hero, foe], camera Main { look_at: foe, body: Follow } } }
    let foe = [30.0, 0.0, 5.0];
    let shot = Duel::new().update(
        FRAME,
        DuelTargets {
            hero: origin(),
            foe: Target::at(foe),
        },
    );
    assert_at_most([toward_edge(&shot, foe)], 1e-3);
}

#[test]
fn a_lock_on_keeps_the_player_in_the_picture_under_an_enemy_overhead() {
    camera_rig! {
        rig Duel {
            targets: [hero, foe],
            camera Main { look_at: foe, body: Follow { frame: OffsetFrame::TowardLookAt, pivot: HEAD }, aim: LookAt }
        }
    }
    let targets = DuelTargets {
        hero: origin(),
        foe: at(0.0, 12.0, -3.0),
    };
    let [_, y] = on_screen(&run(&mut Duel::new(), 1.0, targets), HEAD, 16.0 / 9.0);
    assert!((-1.0..-0.6).contains(&y), "the head is at {y}");
}

#[test]
fn the_subject_is_far_from_a_camera_that_rides_a_dolly() {
    camera_rig! {
        rig Film {
            targets: [hero, dolly],
            camera Main { follow: dolly, look_at: hero, body: Follow { offset: (0, 0, 0), half_life: 0s }, aim: LookAt }
        }
    }
    let targets = FilmTargets {
        hero: origin(),
        dolly: at(0.0, 0.0, 9.0),
    };
    assert_near(
        Film::new().update(FRAME, targets).subject_distance(),
        9.0,
        1e-4,
    );
}

#[test]
fn first_person_focuses_in_the_distance() {
    camera_rig! { rig Game { camera Eyes { body: FirstPerson } } }
    assert_near(
        Game::new().update(FRAME, origin()).focus_distance,
        10.0 * 1.8,
        1e-4,
    );
}

#[test]
fn a_timed_zone_does_not_flicker_for_a_centimetre() {
    camera_rig! {
        rig Door {
            camera Chase { body: Follow }
            zone Room {
                priority: 1,
                volume: BoxVolume { center: (5, 0, 0), half_size: (5, 5, 5) },
                fade: Fade::TIMED,
                body: Tripod { position: (5, 4, 5) },
            }
            blends { _ -> _: cut }
        }
    }
    let mut rig = Door::new();
    rig.update(FRAME, at(-1.0, 0.0, 0.0));
    let path = (0..600).map(|frame| at(0.01 * (0.5 * frame as f32).sin(), 0.0, 0.0));
    assert_eq!(
        path.filter(|&player| rig.update(FRAME, player).cut).count(),
        1
    );
}

fn calmed<R: Rig>(mut rig: R) -> R {
    let mut settings = PlayerSettings::default();
    (settings.shake, settings.sway, settings.automatic_movement) = (0.0, 0.0, false);
    rig.set_player_settings(settings);
    rig
}

#[test]
fn comfort_settings_still_the_bob_of_a_head_socket() {
    camera_rig! { rig Eyes { camera Main { body: TrueFirstPerson } } }
    let mut rig = calmed(Eyes::new());
    let heads = (0..300).map(|frame| [0.0, 1.6 + 0.05 * (0.2 * frame as f32).sin(), 0.0]);
    let shots = heads.map(|head| rig.update(FRAME, origin().head(head, [0.0, 0.0, 0.0, 1.0])));
    assert_at_most(shots.map(|shot| (shot.position[1] - 1.6).abs()), 0.025);
}

#[test]
fn comfort_settings_still_leading_room() {
    camera_rig! { rig Game { camera Main { body: Follow, modifiers: [Composition { leading_room: 0.3 }] } } }
    let mut plain = Game::new();
    plain.cameras.main.modifiers.composition.leading_room = 0.0;
    let [led, calm, plain] = [Game::new(), calmed(Game::new()), plain].map(|mut rig| {
        (0..90).for_each(|frame| _ = rig.update(FRAME, at(0.1 * frame as f32, 0.0, 0.0)));
        rig.shot().forward()
    });
    assert!(degrees_between(led, plain) > 1.0);
    assert_at(calm, plain, 1e-5);
}

#[test]
fn comfort_settings_leave_an_authored_roll() {
    camera_rig! { rig Game { camera Eyes { body: FirstPerson, modifiers: [Lean { dutch: 10deg }] } } }
    let shot = calmed(Game::new()).update(FRAME, origin());
    assert_near(degrees_between(shot.up(), Vec3::Y), 10.0, 1e-3);
}

camera_rig! { rig Shaken { camera Eyes { body: FirstPerson, modifiers: [Shake { max_offset: 0.5 }] } } }

fn shaken_by(impulse: Impulse) -> Vec<Shot<ShakenCamera>> {
    let mut rig = Shaken::new();
    rig.update(FRAME, origin());
    rig.send(impulse);
    (0..20).map(|_| rig.update(FRAME, origin())).collect()
}

#[test]
fn an_impulse_with_no_radius_reaches_everywhere() {
    assert_eq!(
        shaken_by(Impulse::shake(1.0).at([500.0; 3], 0.0)),
        shaken_by(Impulse::shake(1.0))
    );
}

#[test]
fn a_shake_moves_sideways_and_up_but_not_forward() {
    let steps = shaken_by(Impulse::shake(1.0))
        .into_iter()
        .map(|shot| (Vec3::from(shot.position) - Vec3::from(shot.steady.position)).abs());
    let most = steps.fold(Vec3::ZERO, Vec3::max);
    assert!(most.x > 0.05 && most.y > 0.05 && most.z < 1e-6, "{most}");
}

#[test]
fn a_burst_that_lasts_is_constant_until_it_ends() {
    let mut train = ShakeVolume::new([0.0; 3], 10.0, 0.8).lasting(2.0);
    for strength in [0.8, 0.8, 0.8, 0.0] {
        assert_eq!(
            ShakeVolume::strongest(std::slice::from_ref(&train), [0.0; 3]),
            strength
        );
        train.advance(0.9);
    }
}

#[test]
fn going_back_from_a_wide_turn_takes_up_to_twice_the_tables_time() {
    camera_rig! {
        rig Game {
            default: Front,
            camera Front { body: Orbit }
            camera Back { priority: 1, body: Orbit { yaw: 160deg } }
            blends { Front -> Back: 2s, Back -> Front: Blend { time: 200ms, curve: Easing::Linear } }
        }
    }
    let mut rig = Game::new();
    rig.update(FRAME, origin());
    rig.set_active(GameCamera::Back, true);
    run(&mut rig, 1.0, origin());
    rig.set_active(GameCamera::Back, false);
    // Half of the way is left, at twice 200 ms for all of it.
    assert_near(
        rig.update(0.05, origin()).blend_remaining.as_secs(),
        0.15,
        1e-3,
    );
}
