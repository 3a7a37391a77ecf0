//! The eye travels round walls, and never jumps.

use crate::common::*;
use crate::scenery::*;
use camera_rig::Aiming;
use camera_rig::prelude::*;
use camera_rig::stage::Vec3;

camera_rig! {
    rig Action {
        default: Explore,
        camera Explore {
            body: DynamicOrbit { offset: HEAD, shape: OrbitShape::sphere(5), follow_half_life: 60ms },
            constraints: [Collide { hold: 200ms }],
        }
        camera Aim { priority: 20, fov: 45deg, body: Shoulder, constraints: [Collide] }
        camera Ghost { priority: 30, body: Fly, constraints: [Collide] }
        blends { _ -> Ghost: Blend { inherit: true } }
    }

    rig Rooms {
        camera Chase { body: DynamicOrbit { offset: HEAD }, constraints: [Collide] }
        zone Room {
            priority: 10,
            volume: BoxVolume { center: (0, 1.5, -4), half_size: (4, 2, 4) },
            fade: Fade::TIMED,
            body: Tripod { position: (3.5, 2.8, -1) },
            aim: LookAt { offset: (0, 1.2, 0), half_life: 120ms },
        }
    }
}

/// The shot and the head in each frame of a walk.
pub fn walk<R: Rig<Targets: From<Target>>>(
    rig: &mut R,
    blocks: &[Block],
    start: Vec3,
    velocity: Vec3,
    seconds: f32,
) -> Vec<(Shot<R::Camera>, Vec3)> {
    let frame = |frame| {
        let feet = start + velocity * (frame as f32 * FRAME);
        let shot = rig.update_in(&mut |sweep| cast(blocks, sweep), FRAME, Target::at(feet));
        (shot, feet + Vec3::from(HEAD))
    };
    (0..(seconds / FRAME).round() as u32).map(frame).collect()
}

fn arm<C>((shot, head): &(Shot<C>, Vec3)) -> f32 {
    head.distance(shot.position.into())
}

fn cuts<C>(frames: &[(Shot<C>, Vec3)]) -> usize {
    frames[1..].iter().filter(|(shot, _)| shot.cut).count()
}

/// Asserts that no step but a cut takes the near plane into a block.
#[track_caller]
fn assert_clear<C>(frames: &[(Shot<C>, Vec3)], blocks: &[Block]) {
    for two in frames.windows(2).filter(|two| !two[1].0.cut) {
        let step = Sweep::new(two[0].0.position, two[1].0.position, 0.15, 1);
        assert!(cast(blocks, step).is_none(), "{step:?}");
    }
}

#[test]
fn a_lintel_that_only_just_cuts_the_arm_never_holds_the_eye_back() {
    camera_rig! { rig Newcomer { camera Main { body: DynamicOrbit { offset: HEAD }, constraints: [Collide] } } }
    let blocks = [FLOOR, [[-9.0, 3.0, -0.5], [9.0, 9.0, 0.0]]];
    for elevation in 14..=30_u8 {
        let mut rig = Newcomer::new();
        rig.cameras.main.body.elevation = Angle::degrees(elevation.into());
        let frames = walk(&mut rig, &blocks, Vec3::Z * 4.0, Vec3::NEG_Z * 5.0, 3.0);
        assert_clear(&frames, &blocks);
        for two in frames.windows(2) {
            let speed = (two[0].0.position[2] - two[1].0.position[2]) / FRAME;
            assert!(speed > 0.0 && !two[1].0.cut, "{speed} at {elevation}°");
        }
    }
}

#[test]
fn stepping_aside_behind_a_doorway_does_not_pop() {
    let blocks = [FLOOR, [[1.0, 0.0, 0.5], [9.0, 4.0, 0.8]]];
    let frames = walk(&mut Action::new(), &blocks, Vec3::ZERO, Vec3::X * 3.0, 1.5);
    for two in frames.windows(2) {
        let step = Vec3::from(two[0].0.position).distance(two[1].0.position.into());
        assert!(step - 3.0 * FRAME <= 0.3, "{step}");
    }
    assert_clear(&frames, &blocks);
    assert!(cuts(&frames) == 0 && frames.last().unwrap().0.position[2] < 0.5);
}

#[test]
fn poles_and_pillars_pass_and_leave_the_arm_whole() {
    for (width, speed) in [(0.15, 1.5), (0.15, 3.0), (0.5, 3.0), (0.5, 5.5)] {
        let pillars = (1..8_u8)
            .map(|n| 4.0 * f32::from(n))
            .map(|x| [[x, 0.0, 1.5], [x + width, 4.0, 1.5 + width]]);
        let blocks = Vec::from_iter(pillars.chain([FLOOR]));
        let frames = walk(
            &mut Action::new(),
            &blocks,
            Vec3::ZERO,
            Vec3::X * speed,
            5.0,
        );
        let shortest = frames.iter().map(arm).fold(f32::MAX, f32::min);
        assert!(shortest > 4.99, "{shortest}, with {width} at {speed}");
    }
}

#[test]
fn a_pillar_that_goes_on_hiding_the_subject_brings_the_eye_in_front_of_it() {
    let (mut rig, blocks) = (Action::new(), [FLOOR, [[-0.3, 0.0, 2.0], [0.3, 4.0, 2.6]]]);
    let mut frames = walk(&mut rig, &blocks, Vec3::X * -3.0, Vec3::X * 3.0, 1.0);
    frames.extend(walk(&mut rig, &blocks, Vec3::ZERO, Vec3::ZERO, 1.0));
    assert_clear(&frames, &blocks);
    assert!(cuts(&frames) == 0 && rig.shot().position[2] < 2.0);
}

#[test]
fn with_the_back_to_a_wall_the_eye_is_over_the_head_and_the_avatar_fades() {
    let blocks = [FLOOR, [[-9.0, 0.0, 0.3], [9.0, 4.0, 1.0]]];
    for (tilt, pitch) in [(30.0, -45.0), (0.0, -15.0)] {
        let mut rig = Action::new();
        rig.cameras.explore.constraints.collide.tilt = Angle::degrees(tilt);
        let last = *walk(&mut rig, &blocks, Vec3::ZERO, Vec3::ZERO, 2.0)
            .last()
            .unwrap();
        assert!(arm(&last) >= 0.5 && last.0.subject_fade() > 0.2, "{last:?}");
        assert_at(
            [angles(&last.0).0, angles(&last.0).1, 0.0],
            [0.0, pitch, 0.0],
            0.01,
        );
    }
}

#[test]
fn the_avatar_fades_by_the_distance_from_its_body_in_its_own_heights() {
    camera_rig! { rig Fixed { camera Main { body: Tripod { position: (0, 0, 0) } } } }
    for (eye, fade) in [
        ([0.9, 1.0, 0.0], 0.0),
        ([0.0, 0.3, 0.65], 0.5),
        ([0.0, 2.27, 0.0], 0.5),
        ([0.4, 1.6, 0.0], 1.0),
    ] {
        for size in [1.0, 100.0] {
            let mut rig = Fixed::new();
            rig.set_subject_height(1.8 * size);
            rig.cameras.main.body.position = eye.map(|length| length * size);
            assert_near(rig.update(FRAME, origin()).subject_fade(), fade, 1e-4);
        }
    }
}

const DOORWAY: [Block; 3] = [
    FLOOR,
    [[-9.0, 0.0, 0.0], [-0.8, 4.0, 0.3]],
    [[0.8, 0.0, 0.0], [9.0, 4.0, 0.3]],
];

#[test]
fn a_blend_goes_through_the_door_though_only_one_end_collides() {
    for way in [-1.0, 1.0] {
        let mut rig = Rooms::new();
        let frames = walk(
            &mut rig,
            &DOORWAY,
            Vec3::Z * (-3.0 * way),
            Vec3::Z * (3.0 * way),
            3.0,
        );
        assert_clear(&frames, &DOORWAY);
        assert_eq!(cuts(&frames), 0, "{way}");
        assert_eq!(rig.shot().position == [3.5, 2.8, -1.0], way < 0.0);
    }
}

#[test]
fn a_blend_with_no_way_cuts_once() {
    let (mut rig, blocks) = (
        Rooms::new(),
        [FLOOR, [[2.0, 0.0, -30.0], [2.2, 30.0, 30.0]]],
    );
    let frames = walk(&mut rig, &blocks, Vec3::Z, Vec3::NEG_Z * 2.0, 2.5);
    assert_clear(&frames, &blocks);
    assert_eq!((cuts(&frames), rig.shot().position), (1, [3.5, 2.8, -1.0]));
}

#[test]
fn a_door_that_moves_onto_the_eye_never_has_it_inside() {
    let doors: [fn(f32) -> Block; 2] = [
        |time| [[-9.0, 0.0, 6.0 - 2.0 * time], [9.0, 4.0, 9.0]],
        |time| [[-9.0, 0.0, 4.5], [2.0 * time - 2.0, 4.0, 4.9]],
    ];
    for door in doors {
        let mut rig = Action::new();
        for frame in 0..120_u8 {
            let blocks = [FLOOR, door(f32::from(frame) * FRAME)];
            let shot = rig.update_in(&mut |sweep| cast(&blocks, sweep), FRAME, origin());
            assert!(
                gap(&blocks, shot.position) > 0.15,
                "in frame {frame}: {shot:?}"
            );
        }
        assert!(rig.shot().position[2] < 4.5);
    }
}

#[test]
fn look_input_turns_an_orbit_as_it_does_with_no_walls() {
    let (mut rig, mut free) = (Action::new(), Action::new());
    for _ in 0..360 {
        for rig in [&mut rig, &mut free] {
            rig.look(Look::delta(Angle::degrees(3.0), Angle::ZERO));
        }
        let shot = rig.update_in(
            &mut |sweep| cast(&DOORWAY, sweep),
            FRAME,
            at(0.5, 0.0, -0.6),
        );
        let expected = free.update(FRAME, at(0.5, 0.0, -0.6));
        assert_at(shot.right(), expected.right(), 1e-4);
    }
}

#[test]
fn a_wall_that_closes_in_leaves_the_crosshair_on_its_point() {
    let mut rig = Action::new();
    rig.push(ActionCamera::Aim);
    for frame in 0..240_u8 {
        let behind = (3.0 - f32::from(frame) * FRAME).max(0.5);
        let mut world = walls([(Vec3::Z, behind), (Vec3::NEG_Z, 10.0)]);
        rig.update_in(&mut world, FRAME, origin());
        let quarter_degree = 10.0 * 0.25_f32.to_radians();
        assert_at(
            rig.crosshair(&mut world, 99.0).unwrap(),
            [0.6, 1.6, -10.0],
            quarter_degree,
        );
    }
    assert!(rig.shot().position[2] < 0.5);
}

#[test]
fn a_free_camera_takes_over_from_where_the_wall_held_the_eye() {
    let (mut rig, blocks) = (Action::new(), [FLOOR, [[-9.0, 0.0, 2.0], [9.0, 9.0, 2.2]]]);
    walk(&mut rig, &blocks, Vec3::ZERO, Vec3::ZERO, 0.5);
    let held = rig.shot().position;
    rig.push(ActionCamera::Ghost);
    let frames = walk(&mut rig, &blocks, Vec3::ZERO, Vec3::ZERO, 2.0);
    assert_eq!(cuts(&frames), 0);
    assert_at(rig.shot().position, held, 1e-3);
}

#[test]
fn a_target_at_its_feet_is_not_pulled_down_by_the_floor() {
    camera_rig! {
        rig Plain {
            default: Chase,
            camera Chase { body: Follow, constraints: [Collide] }
            camera Fixed { priority: 1, body: Tripod { position: (4, 0.5, 3) }, constraints: [Collide] }
        }
    }
    for (camera, place) in [
        (PlainCamera::Chase, [0.0, 2.0, 5.0]),
        (PlainCamera::Fixed, [4.0, 0.5, 3.0]),
    ] {
        let mut rig = Plain::new();
        rig.push(camera);
        for (shot, _) in walk(&mut rig, &[FLOOR], Vec3::ZERO, Vec3::ZERO, 0.5) {
            assert_eq!(shot.position, place);
        }
    }
}

#[test]
fn an_eye_that_is_wedged_beside_the_head_gets_out() {
    // The subject stands at the end of a passage that is only just wide enough.
    let blocks = [
        FLOOR,
        [[-9.0, 0.0, -9.0], [-0.3, 4.0, 9.0]],
        [[0.3, 0.0, -9.0], [9.0, 4.0, 9.0]],
        [[-9.0, 0.0, 0.3], [9.0, 4.0, 9.0]],
    ];
    for yaw in (-80..=80_i8).step_by(10) {
        // Looking up puts the eye under the head, and looking down sends it past that to the perch.
        let mut rig = Action::new();
        rig.set_look(Angle::degrees(yaw.into()), Angle::degrees(60.0));
        let mut frames = walk(&mut rig, &blocks, Vec3::ZERO, Vec3::ZERO, 0.5);
        rig.look(Look::delta(Angle::ZERO, Angle::degrees(-100.0)));
        frames.extend(walk(&mut rig, &blocks, Vec3::ZERO, Vec3::ZERO, 1.0));
        assert_clear(&frames, &blocks);
        let arm = arm(frames.last().unwrap());
        assert!(arm > 0.5 && cuts(&frames) == 0, "{arm} at {yaw}°");
    }
}

#[test]
fn an_eye_that_a_low_ceiling_puts_beside_the_head_keeps_to_its_side() {
    for (ceiling, pitch) in (195..=230_u8)
        .step_by(5)
        .flat_map(|it| [(it, -10.0), (it, -30.0)])
    {
        // The subject has its back to a wall, and the ceiling leaves no room over its head.
        let blocks = [
            FLOOR,
            [[-9.0, 0.0, 0.3], [9.0, 4.0, 9.0]],
            [[-9.0, f32::from(ceiling) / 100.0, -9.0], [9.0, 4.0, 9.0]],
        ];
        let mut rig = Action::new();
        rig.set_look(Angle::ZERO, Angle::degrees(pitch));
        let frames = walk(&mut rig, &blocks, Vec3::ZERO, Vec3::ZERO, 2.0);
        assert_clear(&frames, &blocks);
        let first = Vec3::from(frames[0].0.position);
        for frame in &frames {
            let moved = first.distance(frame.0.position.into());
            assert!(moved < 0.05 && arm(frame) > 0.6, "{ceiling} cm, {pitch}°");
        }
    }
}
