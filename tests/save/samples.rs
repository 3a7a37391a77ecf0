//! Players have saves like the samples, so those never change. They hold every key of their release.

use crate::common::*;
use GameCamera::*;
use camera_rig::bodies::SideScroller;
use camera_rig::managers::SequenceEnd;
use camera_rig::prelude::*;
use camera_rig::save::SavedState;
use camera_rig::stage::Vec3;

pub const JSON: &str = include_str!("samples/version-1.json");
pub const POSTCARD: &[u8] = include_bytes!("samples/version-1.postcard");

camera_rig! {
    pub rig Game {
        default: Explore,
        camera Explore { body: DynamicOrbit { slope_share: 1 }, constraints: [Collide] }
        camera Aim { priority: 2, body: Shoulder }
        camera Map { priority: 3, body: TopDown }
        camera Ghost { priority: 4, body: Fly }
        camera Chase {
            priority: 5,
            body: Follow { offset: (0, 0, 5), dead_zone: (2, 2, 2), frame: OffsetFrame::Velocity },
            modifiers: [Composition],
        }
        camera Led { priority: 6, body: LeadingFollow }
        camera Rail {
            priority: 7,
            body: Track { points: [(-9, 3, -1), (9, 3, -1), (9, 3, 3), (-9, 3, 3)], smooth: false },
        }
        camera Side {
            priority: 8,
            ortho: 10,
            body: SideScroller { forward_only: true },
            modifiers: [PixelSnap],
        }
        camera Crane {
            body: Track { points: [(0, 9, 9), (8, 9, 9)], ride: Some(4s), ride_curve: Easing::Linear },
        }
        mix Drive { priority: 9, of: [Ghost, Crane] }
        sequence Intro { priority: never, takes: [Led: 2s, Crane: 3s via 2s] }
        sequence Outro { priority: never, takes: [Ghost: 2s], end: SequenceEnd::Hold }
        sequence Recap { priority: never, takes: [Crane: 3s] }
        zone Room[2] { priority: 1, volume: Trigger, body: Orbit }
        modifiers: [Glance { weight: 0 }],
    }
}

fn opened() -> Game {
    let (state, mut rig) = (
        serde_json::from_str::<SavedState>(JSON).unwrap(),
        Game::new(),
    );
    assert_eq!(postcard::from_bytes(POSTCARD).as_ref(), Ok(&state));
    assert_eq!(state.restore(&mut rig), Ok(vec![]));
    rig
}

#[test]
fn version_1_gives_its_switches_and_controls() {
    let mut rig = opened();
    let orbit = &rig.cameras.explore.body;
    let steered = [orbit.goal_yaw(), orbit.goal_elevation()].map(Angle::as_radians);
    assert_eq!((steered, orbit.goal_zoom()), ([-1.0, 0.5], 2.0));
    assert!(rig.cameras.aim.body.is_swapped() && rig.modifiers.glance.is_active());
    assert_eq!(rig.cameras.map.body.zoom_level(), 2);
    assert_eq!(rig.cameras.drive.weights, [3.0, 1.0]);
    assert_eq!(
        [rig.pop(), rig.pop(), rig.pop()],
        [Some(Aim), Some(Map), None]
    );
    assert_eq!(rig.update(FRAME, origin()).camera, Room(1));
}

#[test]
fn version_1_gives_each_cameras_place() {
    let back = |yaw: f32, pitch: f32| {
        Vec3::new(
            -yaw.sin() * pitch.cos(),
            -pitch.sin(),
            yaw.cos() * pitch.cos(),
        )
    };
    let right = |yaw: f32| Vec3::new(yaw.cos(), 0.0, yaw.sin());
    let (map_yaw, map_pitch) = (45.0_f32.to_radians() + 1.5, -55.0_f32.to_radians());
    for (camera, position) in [
        (
            Aim,
            Vec3::Y * 1.6 - right(0.5) * 0.6 + back(0.5, -0.25) * 2.5,
        ),
        (Map, Vec3::X * 4.0 + back(map_yaw, map_pitch) * 22.0),
        (Ghost, Vec3::new(1.0, 2.0, 3.0)),
        (Chase, Vec3::X + back(0.5, 0.0) * 5.0),
        (Led, Vec3::new(3.0, 2.0, 0.0)),
        (Rail, Vec3::new(0.0, 3.0, 3.0)),
        (Crane, Vec3::new(2.0 * (1.0 + FRAME), 9.0, 9.0)),
        (Intro, Vec3::new(2.0 * 0.5, 9.0, 9.0)),
        (Outro, Vec3::new(1.0, 2.0, 3.0)),
        (Recap, Vec3::new(2.0 * (0.5 + FRAME), 9.0, 9.0)),
        (Side, Vec3::new(3.0, 2.0, 12.0)),
    ] {
        let mut rig = opened();
        rig.push(camera);
        assert_at(rig.update(FRAME, origin()).position, position, 1e-3);
    }
}

camera_rig! {
    rig Second {
        default: Free,
        camera Free { body: FirstPerson }
        camera Ahead { body: FirstPerson }
        camera Spot[2] { priority: never, body: Tripod }
        mix Both { priority: 1, of: [Ahead, Free] }
        choice Watch { priority: 2, of: [Spot] }
        sequence Scene { priority: never, takes: [Ahead: 1s, Free: 2s via 1s] }
        modifiers: [Shake],
    }
}

#[test]
fn version_2_gives_its_names_switches_turns_and_still() {
    let state: SavedState = serde_json::from_str(include_str!("samples/version-2.json")).unwrap();
    assert_eq!(
        postcard::from_bytes(include_bytes!("samples/version-2.postcard")).as_ref(),
        Ok(&state)
    );
    let mut rig = Second::new();
    rig.cameras.spot[0].set_name("gate").unwrap();
    assert_eq!(state.restore(&mut rig), Ok(vec![]));
    assert!(rig.is_active(SecondCamera::Spot(0)) && !rig.modifiers.shake.enabled);
    assert_eq!(rig.cameras.watch.scores, [-1.0, 2.0]);
    let shot = rig.clone().update(FRAME, origin());
    assert_eq!(
        (shot.position, shot.ortho_height()),
        ([1.0, 2.0, 3.0], Some(8.0))
    );

    // The mix is half way along a turn of 2π − 2 to the right.
    let mut mixed = rig;
    mixed.pop();
    mixed.push(SecondCamera::Both);
    mixed.cut();
    assert_near(
        angles(&mixed.update(FRAME, origin())).0.to_radians(),
        core::f32::consts::PI - 1.0,
        1e-3,
    );
}
