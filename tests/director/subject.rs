//! A blend or a fade with no settings keeps the subject on screen, and keeps clear of it.

use crate::common::{FRAME, assert_at, at, origin, run, seeds};
use crate::linear;
use camera_rig::prelude::*;
use camera_rig::stage::Vec3;

const HEAD: [f32; 3] = [0.0, 1.6, 0.0];

camera_rig! {
    rig Story {
        default: Explore,
        camera Explore { body: DynamicOrbit { offset: HEAD, half_life: 80ms } }
        camera Eyes { priority: never, body: FirstPerson }
        camera Near { priority: never, body: Tripod { position: (0, 2, 5) }, aim: LookAt { offset: HEAD } }
        camera Crane { priority: never, body: Tripod { position: (0, 15, 45) }, aim: LookAt { offset: HEAD } }
        zone Hall {
            priority: 10,
            volume: BoxVolume { center: (0, 0, -20), half_size: (8, 4, 8) },
            body: Tripod { position: (6, 5, -13) },
        }
    }
}

fn to_head(shot: &Shot<StoryCamera>, feet: Vec3) -> Vec3 {
    feet + Vec3::from(HEAD) - Vec3::from(shot.position)
}

fn degrees_off_axis(shot: &Shot<StoryCamera>, feet: Vec3) -> f32 {
    (to_head(shot, feet).angle_between(shot.forward().into())).to_degrees()
}

/// The shots of the default blend between two cameras, from the last before it to the first after.
fn blend(mut rig: Story, [from, to]: [StoryCamera; 2]) -> Vec<Shot<StoryCamera>> {
    rig.push(from);
    let first = rig.update(FRAME, origin());
    rig.push(to);
    let shots = (0..32).map(|_| rig.update(FRAME, origin()));
    [first].into_iter().chain(shots).collect()
}

/// A rig whose cameras stand anywhere from 2 to 60 m from the head, from below it to straight above.
fn scattered(random: &mut fastrand::Rng) -> Story {
    let mut between = |low: f32, high: f32| low + (high - low) * random.f32();
    let mut rig = Story::new();
    rig.set_look(
        Angle::degrees(between(-180.0, 180.0)),
        Angle::degrees(between(-70.0, 20.0)),
    );
    let mut tripod = || {
        let (yaw, pitch) = (between(-180.0, 180.0), between(-30.0, 90.0));
        let (yaw, pitch) = (yaw.to_radians(), pitch.to_radians());
        let way = Vec3::new(
            yaw.sin() * pitch.cos(),
            pitch.sin(),
            yaw.cos() * pitch.cos(),
        );
        let position = Vec3::from(HEAD) + way * 2.0 * 30_f32.powf(between(0.0, 1.0));
        let lens = Lens::perspective(Angle::degrees(between(20.0, 90.0)));
        (position.to_array(), lens)
    };
    let cameras = &mut rig.cameras;
    (cameras.near.body.position, cameras.near.lens) = tripod();
    (cameras.crane.body.position, cameras.crane.lens) = tripod();
    rig
}

#[test]
fn between_any_two_cameras_the_head_stays_on_screen_and_the_eye_clear_of_it() {
    use StoryCamera::{Crane, Explore, Near};
    for seed in seeds() {
        let mut random = fastrand::Rng::with_seed(seed);
        for case in 0..100 {
            let ends = [[Near, Crane], [Explore, Crane], [Near, Explore]][case % 3];
            let shots = blend(scattered(&mut random), ends);
            let distance = |shot| to_head(shot, Vec3::ZERO).length();
            let nearer_end = distance(&shots[0]).min(distance(shots.last().unwrap()));
            for shot in &shots {
                let off = degrees_off_axis(shot, Vec3::ZERO);
                let edge = 0.5 * shot.fov().unwrap().as_degrees();
                assert!(off < edge, "seed {seed}, case {case}: {off}° of {edge}°");
                let share = distance(shot) / nearer_end;
                assert!(share > 0.5, "seed {seed}, case {case}: {share} as far");
            }
        }
    }
}

#[test]
fn between_opposite_cameras_the_eye_goes_round_the_head() {
    let mut rig = Story::new();
    rig.cameras.near.body.position = [0.0, 1.6, 5.0];
    rig.cameras.crane.body.position = [0.0, 1.6, -5.0];
    for shot in blend(rig, [StoryCamera::Near, StoryCamera::Crane]) {
        assert_at(
            to_head(&shot, Vec3::ZERO),
            Vec3::from(shot.forward()) * 5.0,
            1e-3,
        );
    }
}

#[test]
fn between_cameras_on_one_side_the_path_is_straight() {
    let (from, to) = (Vec3::new(0.0, 2.0, 5.0), Vec3::new(4.0, 3.0, 6.0));
    let mut rig = Story::new();
    rig.cameras.crane.body.position = to.into();
    for shot in blend(rig, [StoryCamera::Near, StoryCamera::Crane]) {
        let share = if shot.camera == StoryCamera::Crane {
            shot.blend_alpha
        } else {
            0.0
        };
        assert_at(shot.position, from.lerp(to, share), 1e-4);
    }
}

#[test]
fn a_cylindrical_blend_from_afar_keeps_the_subject_on_screen() {
    let mut rig = Story::new();
    rig.set_look(Angle::degrees(180.0), Angle::degrees(-45.0));
    rig.push(StoryCamera::Crane);
    rig.update(FRAME, origin());
    rig.blend_next(Blend::over(Seconds::new(1.5)).shape(BlendShape::Cylindrical));
    rig.pop();
    for _ in 0..100 {
        let off = degrees_off_axis(&rig.update(FRAME, origin()), Vec3::ZERO);
        assert!(off < 30.0, "the head is {off}° from the middle");
    }
}

#[test]
fn walking_backward_into_a_depth_zone_keeps_the_subject_on_screen() {
    let mut rig = Story::new();
    rig.set_look(Angle::degrees(180.0), Angle::degrees(-15.0));
    for frame in 0..120_u8 {
        let feet = Vec3::new(6.0, 0.0, -32.0 + 6.0 * FRAME * f32::from(frame));
        let off = degrees_off_axis(&rig.update(FRAME, Target::at(feet)), feet);
        assert!(off < 30.0, "the head is {off}° from the middle");
    }
}

#[test]
fn a_blend_from_a_tripod_that_the_player_walked_under_turns_toward_them() {
    let mut rig = Story::new();
    rig.cameras.near.body.position = [0.1, 2.8, -3.5];
    rig.cameras.near.aim.half_life = Seconds::millis(120.0);
    rig.cameras.explore.body.yaw = Angle::degrees(60.0);
    rig.push(StoryCamera::Near);
    for frame in 0..150_u8 {
        if frame == 80 {
            rig.pop();
        }
        let feet = Vec3::NEG_Z * 3.0 * FRAME * f32::from(frame);
        let off = degrees_off_axis(&rig.update(FRAME, Target::at(feet)), feet);
        assert!(off <= 60.0, "the head is {off}° from the middle");
    }
}

#[test]
fn a_fade_goes_round_the_subject_unless_it_asks_for_a_line() {
    // Half way into the band, between level cameras that are 5 m before and behind the head.
    let (feet, head) = (at(0.0, 0.0, -13.25), Vec3::new(0.0, 1.6, -13.25));
    for (shape, distance) in [(Fade::DEFAULT.shape, 5.0), (BlendShape::Linear, 0.0)] {
        let mut rig = Story::new();
        rig.cameras.explore.body.shape = OrbitShape::sphere(5.0);
        rig.set_look(Angle::ZERO, Angle::ZERO);
        rig.cameras.hall.body.position = (head - 5.0 * Vec3::Z).into();
        rig.cameras.hall.fade.shape = shape;
        let found = head.distance(run(&mut rig, 1.0, feet).position.into());
        assert!((found - distance).abs() < 0.3, "{shape:?}: {found} m");
    }
}

#[test]
fn a_blend_out_of_first_person_backs_away_from_the_head() {
    let mut rig = Story::new();
    rig.push(StoryCamera::Eyes);
    rig.update(FRAME, origin());
    rig.cameras.near.body.position = [0.0, 1.6, -5.0];
    rig.blend_next(linear(1.0).shape(BlendShape::Auto));
    rig.push(StoryCamera::Near);
    rig.update(0.25, origin());
    for _ in 0..45 {
        let off = degrees_off_axis(&rig.update(FRAME, origin()), Vec3::ZERO);
        assert!(off < 30.0, "the head is {off}° from the middle");
    }
}
