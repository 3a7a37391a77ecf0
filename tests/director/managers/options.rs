//! What blends and cameras can say for the sake of cutscenes and fixed cameras.

use super::{post, started, wall_at, x_after};
use crate::common::{FRAME, angles, assert_near, at, run};
use crate::{anyone, linear};
use camera_rig::Bezier;
use camera_rig::prelude::*;
use camera_rig::stage::Vec3;

camera_rig! {
    rig Pair {
        default: Here,
        camera Here { body: Tripod { ..post(0.0) } }
        camera There { priority: never, body: Tripod { ..post(10.0) } }
        modifiers: [Shake]
    }
}

fn leaving(blend: Blend) -> Pair {
    let mut rig = started::<Pair>();
    rig.blend_next(blend);
    rig.push(PairCamera::There);
    rig
}

#[test]
fn a_camera_that_never_claims_ignores_its_switch() {
    let mut rig = started::<Pair>();
    rig.set_active(PairCamera::There, true);
    rig.set_active(PairCamera::Here, false);
    assert_eq!(x_after(&mut rig, 9.0), 0.0);
}

#[test]
fn a_blend_on_real_time_goes_on_in_a_pause_while_shake_stands_still() {
    for (real_time, expected) in [(true, 5.0), (false, 0.0)] {
        let mut rig = started::<Pair>();
        rig.send(Impulse::shake(1.0));
        let shaken = |shot: Shot<_>| Vec3::from(shot.up()).distance(shot.steady.up().into());
        let before = shaken(rig.update(0.1, anyone()));
        rig.blend_next(linear(1.0).real_time(real_time));
        rig.push(PairCamera::There);
        for _ in 0..30 {
            rig.update(Tick::game(0.0).real(FRAME), anyone());
        }
        assert_near(rig.shot().steady.position[0], expected, 1e-4);
        assert!(before > 1e-3);
        assert_near(shaken(rig.shot()), before, 1e-5);
    }
}

#[test]
fn a_blend_is_a_cut_where_a_wall_is_between_its_cameras() {
    for (cuts_at_wall, wall, expected) in [(true, 5.0, 10.0), (true, 11.0, 2.5), (false, 5.0, 2.5)]
    {
        let mut rig = leaving(linear(1.0).cut_at_wall(cuts_at_wall));
        let shot = rig.update_in(&mut wall_at(wall), 0.25, anyone());
        assert_eq!((shot.position[0], shot.cut), (expected, expected == 10.0));
        assert_eq!(rig.events().count(), 1);
    }
    let shot = leaving(linear(1.0).cut_at_wall(true)).update(0.25, anyone());
    assert!(shot.issues.contains(Issue::NoSurroundings) && !shot.cut);
}

#[test]
fn a_blend_knows_its_alpha_at_any_time() {
    let second = Blend::over(Seconds::new(2.0));
    assert_eq!(
        [-1.0, 0.5, 1.0, 9.0].map(|time| second.alpha_at(time)),
        [0.0, 0.156_25, 0.5, 1.0]
    );
    assert_eq!(Blend::CUT.alpha_at(0.0), 1.0);
    for blend in [
        second.curve(Easing::In),
        second.curve(Easing::Bezier(Bezier::OVERSHOOT)),
    ] {
        for time in [0.3, 1.1, 1.7] {
            let shown = leaving(blend).update(time, anyone()).blend_alpha;
            assert_near(blend.alpha_at(time), shown, 1e-6);
        }
    }
}

#[test]
fn inherit_takes_nothing_from_a_camera_or_a_manager_that_says_so() {
    camera_rig! {
        rig Town {
            default: Explore,
            camera Explore { body: DynamicOrbit }
            camera Side { priority: never, body: Tripod { ..post(9.0) } }
            camera Talk { priority: never, inheritable: false, body: Tripod { ..post(9.0) } }
            sequence Scene { priority: never, inheritable: false, takes: [Side: 9s] }
            blends { _ -> Explore: Blend { time: 300ms, inherit: true } }
        }
    }
    use TownCamera::{Scene, Side, Talk};
    for (camera, yaw) in [(Side, -90.0), (Talk, 20.0), (Scene, 20.0)] {
        let (mut rig, player) = (Town::new(), at(0.0, 0.0, 0.0));
        rig.set_look(Angle::degrees(20.0), Angle::ZERO);
        run(&mut rig, 1.0, player);
        rig.push(camera);
        run(&mut rig, 1.0, player);
        rig.pop();
        assert_near(angles(&run(&mut rig, 2.0, player)).0, yaw, 0.01);
    }
}

#[test]
fn a_manager_that_takes_no_input_keeps_it_from_its_member() {
    camera_rig! {
        rig Muted {
            camera Explore { body: DynamicOrbit }
            sequence Scene { priority: never, accepts_input: false, takes: [Explore: 1s] }
        }
    }
    let mut rig = Muted::new();
    rig.push(MutedCamera::Scene);
    for yaw in [0.0, 0.0, 30.0] {
        rig.update(0.4, anyone());
        rig.look(Look::delta(Angle::degrees(30.0), Angle::ZERO));
        assert_near(rig.look_angles().0.as_degrees(), yaw, 1e-3);
    }
}

#[test]
fn a_track_rides_by_itself_with_a_zoom_each_time_that_it_comes_to_show() {
    camera_rig! {
        rig Dolly {
            camera Home { body: Follow }
            camera Rail {
                priority: never,
                body: Track {
                    points: [(0, 0, 0), (16, 0, 0)],
                    ride: Some(2s),
                    start: TrackEnd { fov: Some(60deg) },
                    end: TrackEnd { fov: Some(20deg) },
                },
            }
            blends { _ -> _: cut }
        }
    }
    let mut rig = started::<Dolly>();
    for _ in 0..2 {
        rig.push(DollyCamera::Rail);
        assert_near(x_after(&mut rig, 0.5), 2.5, 1e-3);
        assert_near(x_after(&mut rig, 9.0), 16.0, 1e-3);
        assert_near(rig.shot().fov().unwrap().as_degrees(), 20.0, 1e-3);
        rig.pop();
        x_after(&mut rig, 0.1);
    }
}

#[test]
fn a_camera_that_is_only_for_a_cinematic_manager_keeps_its_lens() {
    use camera_rig::{Adjusting, PlayerSettings};
    camera_rig! {
        rig Staged {
            default: Explore,
            camera Explore { body: Follow }
            camera Close { body: Follow }
            sequence Scene { priority: 1, active: true, cinematic: true, takes: [Close: 1s, Explore: 1s via cut] }
        }
    }
    let (mut rig, mut settings) = (Staged::new(), PlayerSettings::default());
    settings.set_fov(Angle::degrees(60.0), Angle::degrees(90.0));
    rig.set_player_settings(settings);
    for fov in [60.0, 90.0] {
        assert_near(
            rig.update(0.75, anyone()).fov().unwrap().as_degrees(),
            fov,
            0.01,
        );
    }
}
