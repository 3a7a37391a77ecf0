use crate::common::{FRAME, at, run};
use crate::stages::Lift;
use camera_rig::prelude::*;

camera_rig! {
    rig Game {
        targets: [player, boss?],
        default: Explore,
        camera Explore { body: Tripod { position: (0, 0, 10) }, modifiers: [Lift] }
        camera Left { priority: shared(5), body: Tripod { position: (-8, 0, 10) }, modifiers: [Lift] }
        camera Right { priority: shared(5), body: Tripod { position: (8, 0, 10) } }
        camera Duel { priority: 9, active: true, look_at: boss, body: Follow }
        zone Hall { priority: 2, volume: BoxVolume { center: (50, 0, 0), half_size: (5, 5, 5) }, body: Tripod { position: (4, 0, 10) } }
        zone Room[6] { priority: 3, volume: SphereVolume { center: (-50, 0, 0), radius: 4 }, fade: Fade::TIMED, body: Follow }
        blends { _ -> _: Blend { time: 1s, curve: Easing::Linear } }
        modifiers: [Shake, Zoom, Lean { views: Views::THIRD_PERSON }, off: Lift { enabled: false }, light: Lift { weight: 0 }],
    }
}

#[track_caller]
fn assert_says(rig: &impl Rig, expected: &str) {
    let text = rig.explain().to_string();
    let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(words.contains(expected), "`{expected}` is not in:\n{text}");
}

fn started() -> Game {
    let mut rig = Game::new();
    rig.update(FRAME, at(0.0, 0.0, 0.0));
    rig
}

#[test]
fn it_tells_all_of_a_half_faded_zone() {
    let mut rig = Game::new();
    assert_eq!(
        rig.explain().to_string(),
        "Game has not been updated yet.\n"
    );
    rig.set_active(GameCamera::Room(4), true);
    rig.set_zoomed(true);
    run(&mut rig, 3.0, at(46.25, 0.0, 0.0));
    let expected = "\
Game shows `hall`: its priority, 2, is above that of `explore`.
The shot is at (2.00, 1.00, 10.00), with a field of view of 36.0deg.

  camera   priority  share  alpha  state
  explore    lowest    50%      -  claims: switched on
  left            5      -      -  switched off
  right           5      -      -  switched off
  duel            9      -      -  its target `boss` is absent
> hall            2    50%   0.50  claims: the subject is inside
  room            3      -      -  1 slot: the subject is outside
  room            3      -      -  5 slots: switched off

  modifier      weight  contribution
  explore.lift    0.50  moves 1.000
  shake           1.00  none: it is at rest
  zoom            1.00  narrows 24.000deg
  lean            0.00  none: it applies only to the views {ThirdPerson}
  off             0.00  none: it is disabled
  light           0.00  none: its own weight is 0
  left.lift       0.00  none: its camera does not show
";
    assert_eq!(rig.explain().to_string(), expected);
}

#[test]
fn it_gives_each_reason_for_winning() {
    let mut rig = started();
    let mut after = |x: f32, change: &dyn Fn(&mut Game), expected: &str| {
        change(&mut rig);
        rig.update(FRAME, at(x, 0.0, 0.0));
        assert_says(&rig, expected);
    };
    let [left, right] = [GameCamera::Left, GameCamera::Right];
    let rooms =
        |rig: &mut Game| (0..2).for_each(|slot| rig.set_active(GameCamera::Room(slot), true));
    after(0.0, &|_| (), "`explore`: nothing else claims the view.");
    after(
        0.0,
        &|rig| rig.set_active(GameCamera::Explore, false),
        "`explore`: it is the default,",
    );
    after(0.0, &|_| (), "Issue: no camera is active");
    after(
        -50.0,
        &rooms,
        "`room.0`: it ties with `room.1`, and is declared first.",
    );
    after(
        -50.0,
        &|rig| rig.cameras.room[1].rank = 1,
        "`room.1`: it ties with `room.0`, and has the higher rank.",
    );
    after(
        0.0,
        &|rig| rig.set_active(left, true),
        "`left`: nothing else claims the view.",
    );
    after(
        0.0,
        &|rig| rig.set_active(right, true),
        "`right`: it ties with `left`, and claimed the view later.",
    );
    after(
        0.0,
        &|rig| rig.request(left),
        "`left`: it ties with `right`, and is requested.",
    );
    after(
        0.0,
        &|rig| rig.push(GameCamera::Hall),
        "`hall`: it is on top of the push stack.",
    );
}

#[test]
fn it_follows_a_switch_through_its_blend() {
    let mut rig = started();
    assert_says(&rig, "It is a cut.");
    rig.set_active(GameCamera::Explore, false);
    rig.set_active(GameCamera::Left, true);
    assert_says(
        &rig,
        "shows `explore`. Since that update, `left` has come to win: nothing else",
    );
    rig.update(0.0, at(0.0, 0.0, 0.0));
    assert_says(&rig, "left.lift 0.00 none: its camera has no share yet");
    rig.update(0.25, at(0.0, 0.0, 0.0));
    assert_says(&rig, "A blend has 0.75s to go.");
    assert_says(
        &rig,
        "explore lowest 75% - switched off; still in the picture > left 5 25%",
    );
    assert_says(
        &rig,
        "explore.lift 0.75 moves 1.500 left.lift 0.25 moves 0.500",
    );
}

#[test]
fn it_says_why_a_modifier_does_nothing() {
    let mut rig = started();
    rig.set_stereo(true);
    for (height, expected) in [
        (0.0, "it leaves this pose as it is"),
        (f32::NAN, "it gives a value that is not finite"),
    ] {
        rig.cameras.explore.modifiers.lift.height = height;
        rig.update(FRAME, at(0.0, 0.0, 0.0));
        assert_says(&rig, &format!("explore.lift 1.00 none: {expected}"));
    }
    assert_says(&rig, "shake 0.00 none: it sits out in stereo");
}

#[test]
fn contributions_add_up_to_the_shot_and_it_says_when_they_do_not() {
    camera_rig! {
        rig Busy {
            default: Outside,
            camera Outside { body: DynamicOrbit, modifiers: [FovKick, Composition] }
            camera Eyes { priority: 1, body: FirstPerson, modifiers: [HeadBob, Lean] }
            modifiers: [Damping, Recoil, Shake, Zoom, Landing, Handheld, Focus, Lift],
        }
    }
    let (mut rig, mut random) = (Busy::new(), fastrand::Rng::with_seed(3));
    for frame in 0..400_u16 {
        match random.u8(..40) {
            0 => rig.set_active(BusyCamera::Eyes, random.bool()),
            1 => rig.send(Impulse::shake(0.7)),
            2 => rig.send(Impulse::recoil(Angle::degrees(3.0), Angle::ZERO)),
            3 => rig.send(Impulse::landing(9.0)),
            4 => rig.set_zoomed(random.bool()),
            5 => rig.set_lean(random.f32()),
            _ => {}
        }
        rig.update(FRAME, at(0.1 * f32::from(frame), 0.0, 0.0));
        let text = rig.explain().to_string();
        assert!(!text.contains("do not add up"), "{text}");
    }
    rig.modifiers.lift.height = 5.0;
    assert_says(&rig, "These do not add up to the shot");
}
