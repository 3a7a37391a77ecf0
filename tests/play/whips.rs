//! A direction from two points that nearly meet does not whip the view round.

use crate::common::{FRAME, angles, assert_at, assert_near, at, origin, pop_in_frame, run};
use crate::scenery::walls;
use camera_rig::prelude::*;
use camera_rig::stage::{Quat, Vec3};

const HEAD: [f32; 3] = [0.0, 1.6, 0.0];
/// In degrees a second.
const WHIP: f32 = 720.0;

/// The shots of `seconds` at 60 Hz. `frame` is given the time.
fn film<C>(seconds: f32, mut frame: impl FnMut(f32) -> Shot<C>) -> Vec<Shot<C>> {
    let frames = 0..=(seconds / FRAME).round() as u32;
    frames.map(|index| frame(index as f32 * FRAME)).collect()
}

/// In degrees a second.
fn fastest_turn<C>(shots: &[Shot<C>]) -> f32 {
    let speed = |pair: &[Shot<C>]| {
        let [from, to] = [0, 1].map(|index| Quat::from_array(pair[index].rotation));
        let step = from.conjugate() * to;
        2.0 * step.xyz().length().atan2(step.w.abs()).to_degrees() / FRAME
    };
    shots.windows(2).map(speed).fold(0.0, f32::max)
}

#[track_caller]
fn assert_no_whip<C>(shots: &[Shot<C>]) {
    let speed = fastest_turn(shots);
    assert!(speed < WHIP, "the view turns at {speed}° a second");
}

#[track_caller]
fn assert_faces<C: Copy>(shot: &Shot<C>, point: [f32; 3]) {
    let sight = Vec3::from(point) - Vec3::from(shot.position);
    assert_at(shot.forward(), sight.normalize(), 1e-3);
}

/// A wall that fills all beyond `z`.
fn wall_at(z: f32) -> impl FnMut(Sweep) -> Option<f32> {
    move |sweep| {
        let (limit, from, to) = (z - sweep.radius, sweep.from[2], sweep.to[2]);
        (to > limit).then(|| (sweep.length() * (limit - from) / (to - from)).max(0.0))
    }
}

camera_rig! {
    rig Duel {
        targets: [player, enemy],
        camera LockOn {
            look_at: enemy,
            body: Follow { offset: (1, 2.5, 5), pivot: HEAD, frame: OffsetFrame::TowardLookAt },
            aim: LookAt { offset: (0, 1, 0), half_life: 50ms },
        }
    }

    rig Post { camera Main { body: Tripod { position: (0, 3, 0) } } }
}

fn duel(enemy: impl Fn(f32) -> Target) -> Vec<Shot<DuelCamera>> {
    let (mut rig, player) = (Duel::new(), origin());
    film(4.0, |time| {
        let enemy = enemy(time);
        rig.update(FRAME, DuelTargets { player, enemy })
    })
}

#[test]
fn a_lock_on_swings_round_the_player_when_the_enemy_dashes_through_or_leaps_over() {
    for (side, leap) in [(0.0, 0.0), (0.1, 0.0), (0.3, 0.0), (0.0, 3.0)] {
        let shots = duel(|time| {
            let share = time.min(1.0);
            let height = 4.0 * leap * share * (1.0 - share);
            at(side * (1.0 - share), height, 8.0 * share - 4.0)
        });
        assert_no_whip(&shots);
        for shot in &shots {
            assert!(shot.position[0].hypot(shot.position[2]) > 4.0);
        }
        assert_at(shots.last().unwrap().position, [-1.0, 2.5, -5.0], 1e-3);
    }
}

#[test]
fn walls_add_no_turn_to_a_view_that_swings_as_fast_as_a_player_can_follow() {
    camera_rig! {
        rig Cornered { camera Main { body: DynamicOrbit { offset: HEAD, half_life: 0s }, constraints: [Collide] } }
    }
    // The arm starts out free. As it swings into the corner, the eye rises and the view wants to tilt.
    let (mut rig, mut corner) = (Cornered::new(), walls([(Vec3::X, 0.3), (Vec3::Z, 0.3)]));
    rig.set_look(Angle::degrees(135.0), Angle::degrees(-10.0));
    let speed = WHIP - 1.0;
    assert_no_whip(&film(2.0, |_| {
        rig.look(Look::delta(Angle::degrees(speed * FRAME), Angle::ZERO));
        rig.update_in(&mut corner, FRAME, origin())
    }));
}

#[test]
fn a_subject_passes_under_or_through_a_tripod_a_rail_or_a_confined_camera() {
    macro_rules! pass {
        ($($camera:tt)*) => {{
            camera_rig! { rig Passed { camera Main { $($camera)* } } }
            for (side, height) in [(0.0, 0.0), (0.1, 0.0), (0.0, 3.0), (0.05, 2.9)] {
                let mut rig = Passed::new();
                let place = |time: f32| [side, height, 6.0 * time.min(2.0) - 6.0];
                let shots = film(4.0, |time| rig.update(FRAME, Target::at(place(time))));
                assert_no_whip(&shots);
                assert_faces(&rig.shot(), place(4.0));
            }
        }};
    }
    pass!(body: Tripod { position: (0, 3, 0) });
    pass!(body: Tripod { position: (0, 3, 0) }, aim: LookAt);
    pass!(body: Tripod { position: (0, 3, 0) }, aim: LookAt { half_life: 100ms });
    pass!(body: Track { points: [(-9, 3, 0), (9, 3, 0)] });
    pass!(
        body: Follow { offset: (0, 3, 5) },
        constraints: [Confine { volume: BoxVolume { center: (0, 0, -10), half_size: (9, 3, 10) } }]
    );
}

#[test]
fn a_clamped_look_and_a_composition_take_their_time_over_a_subject_that_passes() {
    camera_rig! {
        rig Clamped { camera Main { body: Tripod { position: (0, 1, 0) }, aim: ClampedLook } }
        rig Composed {
            camera Main { body: Tripod { position: (0, 1, 0) }, aim: Facing }
            modifiers: [Composition],
        }
    }
    let (mut clamped, mut composed) = (Clamped::new(), Composed::new());
    let across = |time: f32| at(6.0 * time - 6.0, 0.0, 1.0);
    assert_no_whip(&film(2.0, |time| clamped.update(FRAME, across(time))));
    let under = |time: f32| at(0.1, 0.0, 6.0 * time - 6.0);
    assert_no_whip(&film(2.0, |time| composed.update(FRAME, under(time))));
}

#[test]
fn a_pass_under_a_tripod_has_no_pop_and_is_alike_at_any_frame_rate() {
    let subject = |time: f64| at(0.2, 0.0, 6.0 * time as f32 - 3.0);
    let [slow, fast] = [60_u16, 480].map(|rate| {
        let (mut rig, dt) = (Post::new(), 1.0 / f32::from(rate));
        rig.update(dt, subject(0.0));
        for frame in 0..rate * 2 / 3 {
            let start = f64::from(frame) / f64::from(rate);
            let advance = |rig: &mut Post, time, dt| rig.update(dt, subject(time));
            assert_eq!(pop_in_frame(&mut rig, start, dt, advance), None);
        }
        angles(&rig.shot()).0
    });
    // The subject is at a yaw of 169° by now, so the view is in mid-swing.
    assert!(fast < 150.0);
    assert_near(slow, fast, 540.0 * FRAME);
}

#[test]
fn a_subject_that_passes_at_a_distance_is_faced_exactly() {
    let mut rig = Post::new();
    // At 6 / 1 radians, or 344°, a second.
    let place = |time: f32| [1.0, 0.0, 6.0 * time - 6.0];
    film(2.0, |time| {
        let shot = rig.update(FRAME, Target::at(place(time)));
        assert_faces(&shot, place(time));
        shot
    });
}

#[test]
fn a_flick_of_the_mouse_is_not_held_back_even_at_a_wall() {
    camera_rig! {
        rig Flicked {
            camera Main {
                body: DynamicOrbit { shape: OrbitShape::sphere(5), half_life: 0s },
                constraints: [Collide],
                aim: LookAt,
            }
        }
    }
    for room in [9.0, 0.3, 0.0] {
        let (mut rig, mut walls) = (Flicked::new(), |_: Sweep| Some(room));
        rig.update_in(&mut walls, FRAME, origin());
        for yaw in [50.0, 100.0, 150.0] {
            rig.look(Look::delta(Angle::degrees(50.0), Angle::ZERO));
            let shot = rig.update_in(&mut walls, FRAME, origin());
            assert_near(angles(&shot).0, yaw, 1e-2);
        }
    }
}

#[test]
fn a_smoothed_look_at_does_not_turn_round_at_a_wall() {
    camera_rig! {
        rig Backed {
            camera Main {
                body: Follow { pivot: HEAD },
                constraints: [Collide],
                aim: LookAt { offset: HEAD, half_life: 100ms },
            }
        }
    }
    let mut rig = Backed::new();
    let away = |time: f32| at(0.0, 0.0, -5.0 * (time - 0.5).max(0.0));
    for shot in film(1.5, |time| {
        rig.update_in(&mut wall_at(0.4), FRAME, away(time))
    }) {
        assert_near(angles(&shot).0, 0.0, 1e-3);
    }
}

#[test]
fn from_straight_above_it_keeps_its_heading_and_its_lag() {
    camera_rig! {
        rig Plain { camera Main { body: Follow { offset: (0, 10, 0) } } }
        rig Aimed { camera Main { body: Follow { offset: (0, 10, 0) }, aim: LookAt } }
    }
    fn check<C: Copy>(mut update: impl FnMut(Target) -> Shot<C>) {
        let place = |time: f32| [10.0 * (2.0 - (time - 2.0).abs()), 0.0, 0.0];
        let shots = film(4.0, |time| update(Target::at(place(time))));
        for shot in &shots {
            assert_at(shot.up(), Vec3::NEG_Z, 1e-3);
        }
        assert_at(shots[240].position, [1.1916, 10.0, 0.0], 1e-3);
        assert_faces(&shots[240], place(4.0));
    }
    let (mut plain, mut aimed) = (Plain::new(), Aimed::new());
    check(|target| plain.update(FRAME, target));
    check(|target| aimed.update(FRAME, target));
}

#[test]
fn a_lagging_orbit_that_looks_steeply_down_keeps_its_heading() {
    camera_rig! {
        rig Steep {
            camera Main {
                body: DynamicOrbit { shape: OrbitShape::sphere(5), elevation: 85deg, follow_half_life: 100ms },
            }
        }
    }
    let mut rig = Steep::new();
    let circle = |time: f32| at(2.0 * (3.0 * time).sin(), 0.0, 2.0 * (3.0 * time).cos());
    for shot in film(3.0, |time| rig.update(FRAME, circle(time))) {
        assert!(shot.right()[0] > 0.97, "{:?}", shot.right());
    }
}

#[test]
fn a_follow_goes_round_a_target_that_turns_about_at_once() {
    camera_rig! { rig Behind { camera Main { body: Follow { frame: OffsetFrame::Heading } } } }
    let mut rig = Behind::new();
    let facing = |time: f32| {
        if time < 0.1 {
            Quat::IDENTITY
        } else {
            Quat::from_xyzw(0.0, 1.0, 0.0, 0.0)
        }
    };
    assert_no_whip(&film(3.0, |time| {
        rig.update(FRAME, origin().facing(facing(time)))
    }));
    assert_at(rig.shot().position, [0.0, 2.0, -5.0], 1e-3);
}

#[test]
fn a_glance_swings_to_a_new_point_behind_the_camera() {
    camera_rig! { rig Eyes { camera Main { body: FirstPerson } modifiers: [Glance { hold: None }] } }
    let mut rig = Eyes::new();
    let point = |time: f32| [0.1, 1.7, if time < 1.0 { -10.0 } else { 10.0 }];
    assert_no_whip(&film(3.0, |time| {
        rig.modifiers.glance.start(point(time));
        rig.update(FRAME, origin())
    }));
    assert_faces(&rig.shot(), point(3.0));
}

#[test]
fn a_second_subject_that_runs_through_the_first_does_not_fling_the_camera() {
    camera_rig! {
        rig Pair {
            camera Main { body: Follow }
            modifiers: [Glance { hold: None, second_subject: true }, Composition],
        }
    }
    let mut rig = Pair::new();
    assert_no_whip(&film(4.0, |time| {
        let point = [0.1, 0.0, 10.0 * time.clamp(1.0, 2.6) - 18.0];
        rig.modifiers.glance.start(point);
        rig.update(FRAME, origin())
    }));
}

#[test]
fn a_straight_blend_past_the_head_turns_steadily() {
    camera_rig! {
        rig Across {
            default: Back,
            camera Back { body: Orbit { elevation: 0deg } }
            camera Front { priority: 1, body: Orbit { elevation: 0deg } }
            blends { _ -> _: 1s }
        }
    }
    for yaw in [160.0, 165.0, 170.0, 175.0, 180.0] {
        let mut rig = Across::new();
        rig.cameras.front.body.yaw = Angle::degrees(yaw);
        rig.update(FRAME, origin());
        rig.push(AcrossCamera::Front);
        assert_no_whip(&film(1.2, |_| rig.update(FRAME, origin())));
    }
}

#[test]
fn orbiting_in_a_fade_band_keeps_the_player_in_view() {
    camera_rig! {
        rig Porch {
            camera Explore { body: DynamicOrbit { shape: OrbitShape::sphere(5) } }
            zone Hall {
                priority: 1,
                volume: BoxVolume { center: (0, 0, -10), half_size: (10, 10, 10) },
                fade: Fade::depth(4),
                body: Tripod { position: (0, 4, 6) },
            }
        }
    }
    for depth in [1.0, 2.0, 3.0] {
        let (mut rig, player) = (Porch::new(), Vec3::new(0.0, 0.0, -depth));
        run(&mut rig, 1.0, Target::at(player));
        let shots = film(8.0, |_| {
            rig.look(Look::delta(Angle::degrees(120.0 * FRAME), Angle::ZERO));
            rig.update(FRAME, Target::at(player))
        });
        assert_no_whip(&shots);
        for shot in shots {
            let sight = (player - Vec3::from(shot.position)).normalize();
            let aside = sight
                .dot(shot.forward().into())
                .min(1.0)
                .acos()
                .to_degrees();
            assert!(aside < 30.0, "{aside}° off at a depth of {depth}");
        }
    }
}

#[test]
fn raising_the_sights_while_looking_straight_up_does_not_spin_the_picture() {
    camera_rig! {
        rig Gunner {
            default: Hip,
            camera Hip { body: DynamicOrbit { offset: HEAD, shape: 5, follow_half_life: 60ms } }
            camera Sights { priority: 1, body: Shoulder { offset: HEAD } }
            blends { _ -> _: Blend { time: 150ms, keep_aim: true } }
        }
    }
    // The lag of a run takes the line of sight round the vertical, and past it.
    for degrees in (0..360_u16).step_by(15) {
        let (sin, cos) = f32::from(degrees).to_radians().sin_cos();
        let mut rig = Gunner::new();
        rig.set_look(Angle::ZERO, Angle::degrees(85.0));
        let shots = film(1.5, |time| {
            rig.set_active(GunnerCamera::Sights, time > 1.0);
            let player = at(7.0 * time * sin, 0.0, 7.0 * time * cos);
            rig.update_in(&mut |_: Sweep| None, FRAME, player)
        });
        assert_no_whip(&shots[50..]);
    }
}

#[test]
fn a_quick_blend_that_undoes_a_wide_turn_takes_longer_also_over_another_blend() {
    camera_rig! {
        rig Stacked {
            default: Back,
            camera Back { body: Orbit }
            camera Side { priority: 1, body: Tripod { position: (5, 0, 0) } }
            camera Beside { priority: 2, body: Tripod { position: (5, 0, 0.1) } }
            camera Quick { priority: 3, body: DynamicOrbit }
            blends { _ -> _: 1s, _ -> Quick: Blend { time: 150ms, inherit: true } }
        }
    }
    let mut rig = Stacked::new();
    rig.update(FRAME, origin());
    rig.push(StackedCamera::Side);
    run(&mut rig, 0.9, origin());
    rig.push(StackedCamera::Beside);
    rig.update(FRAME, origin());
    rig.push(StackedCamera::Quick);
    let shot = rig.update(FRAME, origin());
    assert_near(shot.blend_remaining.as_secs(), 2.0 * 0.15 - FRAME, 1e-4);
}
