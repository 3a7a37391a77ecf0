//! What the game says wins.

use crate::common::*;
use camera_rig::prelude::*;

camera_rig! {
    rig Game {
        default: Main,
        camera Main { body: DynamicOrbit { shape: OrbitShape::sphere(5), reset_on_show: true } }
        camera Death { priority: 1, body: Orbit { yaw: -140deg, elevation: 60deg } }
        camera Photo { priority: 2, body: Fly }
        blends { _ -> Main: Blend { inherit: true } }
        modifiers: [
            Shake,
            Handheld,
            Recoil { views: Views::ALL },
            Landing { views: Views::ALL },
            HeadBob { views: Views::ALL },
        ],
    }
}

#[test]
fn set_look_wins_over_inherit_and_reset_on_show() {
    for (inherit, cut) in [(true, true), (true, false), (false, true), (false, false)] {
        let mut rig = Game::new();
        rig.push(GameCamera::Death);
        run(&mut rig, 0.1, origin());
        rig.blend_next(Blend::DEFAULT.inherit(inherit));
        rig.pop();
        rig.set_look(Angle::degrees(90.0), Angle::degrees(-15.0));
        if cut {
            rig.cut();
        }
        let shot = run(&mut rig, if cut { FRAME } else { 1.0 }, origin());
        assert_at(
            shot.steady.forward(),
            [15_f32.to_radians().cos(), -15_f32.to_radians().sin(), 0.0],
            1e-4,
        );
    }
}

#[test]
fn an_earlier_set_look_does_not_stop_a_later_inherit() {
    let mut rig = Game::new();
    rig.push(GameCamera::Death);
    run(&mut rig, 0.1, origin());
    rig.set_look(Angle::degrees(90.0), Angle::ZERO);
    rig.update(FRAME, origin());
    rig.pop();
    rig.update(FRAME, origin());
    assert_near(rig.look_angles().0.as_degrees(), -140.0, 1e-3);
}

const PAUSED: f32 = 0.0;

/// A rig in which every effect is in full swing, and its target.
fn shaken() -> (Game, Target) {
    let (mut rig, runner) = (Game::new(), origin().moving([5.0, 0.0, 0.0]));
    rig.send(Impulse::shake(1.0));
    rig.send(Impulse::recoil(Angle::degrees(3.0), Angle::ZERO));
    rig.send(Impulse::landing(10.0));
    run(&mut rig, 0.1, runner);
    (rig, runner)
}

fn effects(shot: &Shot<GameCamera>) -> f32 {
    let mut steady = *shot;
    (steady.position, steady.rotation) = (shot.steady.position, shot.steady.rotation);
    step(shot, &steady)
}

#[test]
fn a_cut_in_a_pause_gives_a_level_view_until_time_runs() {
    let (mut rig, runner) = shaken();
    let trauma = rig.modifiers.shake.trauma();
    rig.push(GameCamera::Photo);
    rig.cut();
    for _ in 0..10 {
        assert_eq!(
            effects(&rig.update(Tick::game(PAUSED).real(FRAME), runner)),
            0.0
        );
    }
    assert_eq!(rig.modifiers.shake.trauma(), trauma);
    let mut unshaken = rig.clone();
    unshaken.modifiers.shake.enabled = false;
    let shakes = (0..20).map(|_| step(&rig.update(FRAME, runner), &unshaken.update(FRAME, runner)));
    assert!(shakes.fold(0.0, f32::max) > 1_f32.to_radians());
}

#[test]
fn a_pause_with_no_cut_freezes_the_effects() {
    let (mut rig, runner) = shaken();
    let before = rig.shot();
    assert!(effects(&before) > 0.01);
    assert!(step(&rig.update(Tick::game(PAUSED).real(FRAME), runner), &before) < 1e-6);
}
