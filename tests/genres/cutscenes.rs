//! Keyframes, animated cameras, rides as long as their takes, and blends through black.

use crate::common::*;
use camera_rig::prelude::*;
use camera_rig::stage::{Quat, Vec3};

camera_rig! {
    rig Film {
        targets: [hero, crane?],
        default: Play,
        camera Play { body: Tripod { position: (50, 0, 0) } }
        camera Sweep {
            body: Keyframes {
                keys: [
                    Keyframe { time: 0s, position: (0, 2, 10), look_at: (0, 2, 0), fov: 60deg },
                    Keyframe { time: 1s, position: (1, 2, 10), look_at: (0, 2, 0), fov: 30deg, roll: 20deg, focus: 4 },
                    Keyframe { time: 1.25s, position: (9, 2, 10), look_at: (0, 2, 0), fov: 30deg, ease: Linear },
                    Keyframe { time: 4s, position: (9, 2, 10), look_at: (0, 2, 0), fov: 30deg },
                ],
            },
        }
        camera Finisher {
            priority: never,
            body: Keyframes { relative: true, keys: [Keyframe { position: (0, 1.26, 4) }, Keyframe { time: 1s, position: (4, 1.26, 0) }] },
            constraints: [Collide],
        }
        camera Loaded { priority: never, body: Keyframes { keys: [Keyframe { position: (0, 0, 5) }] } }
        camera Crane { priority: never, follow: crane, body: Animated }
        camera Dolly { body: Track { points: [(0, 0, 9), (12, 0, 9)], rides_take: true, ride_curve: Linear } }
        sequence Scene { priority: never, takes: [Sweep: 4s, Dolly: 3s via cut, Dolly: 1s via cut] }
        blends { _ -> _: cut }
    }
}

fn showing(camera: FilmCamera) -> Film {
    let mut rig = Film::new();
    rig.update(FRAME, origin());
    rig.push(camera);
    rig
}

fn loaded(keys: &[Keyframe]) -> Film {
    let mut rig = showing(FilmCamera::Loaded);
    rig.cameras.loaded.body.keys = List::from_slice(keys).unwrap();
    rig
}

#[test]
fn a_key_is_met_exactly_at_any_frame_rate_and_by_a_seek() {
    for frames in [0_u8, 1, 30, 144] {
        let mut rig = showing(FilmCamera::Scene);
        if frames == 0 {
            rig.cameras.scene.seek(1.0);
            rig.cameras.scene.set_paused(true);
            run(&mut rig, 0.5, origin());
        }
        for _ in 0..frames {
            rig.update(1.0 / f32::from(frames), origin());
        }
        let shot = rig.shot();
        assert_at(shot.position, [1.0, 2.0, 10.0], 1e-4);
        assert_at(
            shot.forward(),
            Vec3::new(-1.0, 0.0, -10.0).normalize(),
            1e-4,
        );
        assert_near(shot.fov().unwrap().as_degrees(), 30.0, 1e-3);
        assert_near(shot.focus_distance, 4.0, 1e-3);
        assert_near(shot.right()[1], -20_f32.to_radians().sin(), 1e-4);
    }
}

#[test]
fn uneven_keys_are_never_overshot_and_equal_ones_hold_still() {
    let (mut rig, mut last) = (showing(FilmCamera::Scene), (0.0, 60.001));
    for frame in 1..240 {
        let shot = rig.update(FRAME, origin());
        let now = (shot.position[0], shot.fov().unwrap().as_degrees());
        assert!(
            now.0 >= last.0 && now.0 <= 9.0 && now.1 <= last.1 + 1e-4 && now.1 > 29.999,
            "{now:?}"
        );
        assert!(frame <= 75 || now.0 == 9.0);
        last = now;
    }
}

#[test]
fn it_starts_at_rest_and_rounds_a_corner_without_a_stop_or_a_jolt() {
    let corners = [[1.0, 0.0, 1.0], [-1.0, 0.0, 1.0], [-1.0, 0.0, -1.0]];
    let keys = [0_u8, 1, 2].map(|it| Keyframe::new(f32::from(it), corners[usize::from(it)]));
    let place = |time| {
        Keyframe::view_at(&keys, Seconds::new(time), Axes::Y_UP_RH)
            .unwrap()
            .position
    };
    let velocity = |time: f32| (place(time + 1e-3) - place(time)) * 1e3;
    assert_at(velocity(0.0), Vec3::ZERO, 0.01);
    // The mean of 2 to the left and 2 forward.
    assert_at(velocity(0.999), [-1.0, 0.0, -1.0], 0.02);
    assert_at(velocity(1.0), [-1.0, 0.0, -1.0], 0.02);
}

#[test]
fn an_easing_sets_the_pace_and_a_rotation_takes_the_short_way() {
    for (ease, share) in [(Easing::Linear, 0.25), (Easing::In, 0.0625)] {
        let mut keys = [
            Keyframe::new(0.0, [0.0; 3]),
            Keyframe::new(2.0, [8.0, 0.0, 0.0]),
        ];
        keys[0].ease = Some(ease);
        keys[0].rotation = Some([0.0, 0.0, 0.0, 1.0]);
        keys[1].rotation = Some((-Quat::from_rotation_y(-0.2)).into());
        let shot = loaded(&keys).update(0.5, origin());
        assert_near(shot.position[0], 8.0 * share, 1e-5);
        assert_near(shot.forward()[0].asin(), 0.2 * share, 1e-3);
    }
}

#[test]
fn bad_keys_from_a_level_are_an_issue() {
    for times in [&[2.0, 1.0][..], &[1.0, 1.0], &[0.0, f32::NAN], &[]] {
        let keys = Vec::from_iter(times.iter().map(|&time| Keyframe::new(time, [3.0; 3])));
        let shot = loaded(&keys).update(FRAME, origin());
        assert_sound(&shot);
        assert!(shot.issues.contains(Issue::StageFailed), "{times:?}");
    }
}

#[test]
fn relative_keys_play_anywhere_and_do_not_spin_with_the_target() {
    let mut rig = showing(FilmCamera::Finisher);
    let hero = |yaw: f32| at(100.0, 5.0, 0.0).facing(Quat::from_rotation_y(yaw.to_radians()));
    let open = &mut |_: Sweep| None;
    assert_at(
        rig.update_in(open, 0.0, hero(90.0)).position,
        [104.0, 6.26, 0.0],
        1e-3,
    );
    for frame in 0..90_u8 {
        rig.update_in(open, FRAME, hero(f32::from(frame) * 9.0));
    }
    assert_at(rig.shot().position, [100.0, 6.26, -4.0], 1e-3);
    assert_at(rig.shot().forward(), Vec3::Z, 1e-3);
}

#[test]
fn collide_keeps_a_finishing_move_out_of_a_wall() {
    let mut rig = showing(FilmCamera::Finisher);
    let wall = &mut |it: Sweep| {
        let (room, toward) = (2.0 - it.radius - it.from[0], it.direction()[0]);
        if room <= 0.0 {
            Some(0.0)
        } else {
            (toward > 0.0).then(|| room / toward)
        }
    };
    for _ in 0..120 {
        assert!(rig.update_in(wall, FRAME, origin()).position[0] < 1.9);
    }
    assert!(rig.shot().position[0] > 1.0);
}

#[test]
fn an_animated_camera_is_its_target() {
    let (mut rig, turn) = (
        showing(FilmCamera::Crane),
        Quat::from_rotation_z(0.3) * Quat::from_rotation_x(0.5),
    );
    for (x, lens) in [
        (1.0, Lens::perspective(Angle::degrees(21.0))),
        (7.0, Lens::orthographic(9.0)),
    ] {
        let crane = Some(at(x, 2.0, 3.0).facing(turn).lens(lens));
        let shot = rig.update(
            FRAME,
            FilmTargets {
                hero: origin(),
                crane,
            },
        );
        assert_eq!((shot.position, shot.lens), ([x, 2.0, 3.0], lens));
        assert!(Quat::from_array(shot.rotation).abs_diff_eq(turn, 1e-6));
    }
    let crane = Some(origin().lens(Lens::orthographic(f32::NAN)));
    assert!(
        rig.update(
            FRAME,
            FilmTargets {
                hero: origin(),
                crane
            }
        )
        .issues
        .contains(Issue::InvalidTarget)
    );
}

#[test]
fn a_ride_lasts_as_long_as_each_of_its_takes() {
    let mut rig = showing(FilmCamera::Scene);
    for (dt, x) in [(5.0, 4.0), (1.5, 10.0), (0.75, 3.0)] {
        assert_near(rig.update(dt, origin()).position[0], x, 1e-3);
    }
}

#[test]
fn a_blend_through_black_cuts_while_nothing_shows() {
    for rate in [7.0, 60.0_f32] {
        let mut rig = showing(FilmCamera::Loaded);
        rig.blend_next(Blend::over(Seconds::new(1.0)).through_black(true));
        let shots = Vec::from_iter((0..rate as u8 + 2).map(|_| rig.update(1.0 / rate, origin())));
        let cut = shots.iter().position(|it| it.cut).unwrap();
        assert_near((cut + 1) as f32 / rate, 0.5, 1.01 / rate);
        assert_eq!((shots[cut].darkness, rig.shot().darkness), (1.0, 0.0));
        let (out, back) = shots.split_at(cut);
        assert!(
            out.iter().all(|it| it.position == [50.0, 0.0, 0.0])
                && out.is_sorted_by_key(|it| it.darkness)
        );
        assert!(
            back.iter().all(|it| it.position == [0.0, 0.0, 5.0])
                && back.is_sorted_by_key(|it| -it.darkness)
        );
        assert!(out[0].darkness < 0.05 && !back[1..].iter().any(|it| it.cut));
    }
}

#[test]
fn one_that_is_called_off_brightens_again_with_no_cut() {
    let mut rig = showing(FilmCamera::Loaded);
    rig.blend_next(Blend::over(Seconds::new(1.0)).through_black(true));
    let mut last = run(&mut rig, 0.25, origin()).darkness;
    rig.blend_next(Seconds::new(1.0));
    rig.pop();
    for _ in 0..90 {
        let shot = rig.update(FRAME, origin());
        assert!(!shot.cut && shot.position[0] == 50.0 && (shot.darkness - last).abs() < 0.1);
        last = shot.darkness;
    }
    assert_eq!(last, 0.0);
}

#[test]
fn a_reblend_in_the_dark_lets_the_light_back_gradually() {
    let mut rig = Film::new();
    rig.update(FRAME, origin());
    rig.blend_next(Blend::over(Seconds::new(1.0)).through_black(true));
    rig.push(FilmCamera::Sweep);
    let mut last = run(&mut rig, 0.45, origin()).darkness;
    assert!(last > 0.8);
    rig.reblend(Seconds::new(0.5));
    for _ in 0..40 {
        // A smoothstep over half a second changes by at most 3 a second.
        let darkness = rig.update(FRAME, origin()).darkness;
        assert!(
            (0.0..=3.01 * FRAME).contains(&(last - darkness)),
            "{last} to {darkness}"
        );
        last = darkness;
    }
    assert_eq!(last, 0.0);
}
