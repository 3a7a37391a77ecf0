//! The bot plays the same everywhere, and does all that a player would.

use crate::common::assert_at;
use crate::scenery::{Block, FLOOR, cast};
use camera_rig::playtest::{Level, Playtest};
use camera_rig::prelude::*;
use camera_rig::stage::Vec3;

macro_rules! feet_rig {
    ($name:ident, $axes:expr) => {
        camera_rig! {
            rig $name {
                axes: $axes,
                camera Feet { body: FirstPerson { offset: (0, 0, 0), height_half_life: 0s } }
            }
        }
    };
}
feet_rig!(YUp, Axes::Y_UP_RH);
feet_rig!(ZUp, Axes::Z_UP_LH);

/// The shot of each frame but the last.
fn shots<R: Rig>(playtest: Playtest<'_, R>, rate: u32, seconds: f32) -> Vec<Shot<R::Camera>> {
    let (sender, shots) = std::sync::mpsc::channel();
    let playtest = playtest
        .frame_rates(&[rate])
        .duration(Seconds::new(seconds));
    let _ = playtest
        .each_frame(move |rig, _| sender.send(rig.shot()).unwrap())
        .run();
    shots.into_iter().skip(1).collect()
}

#[test]
fn a_seed_is_the_same_play_at_any_frame_rate() {
    let [slow, fast] =
        [30, 144].map(|rate| shots(Playtest::new(YUp::new()).seeds(3..4), rate, 15.0));
    for (slow, fast) in slow.chunks_exact(5).zip(fast.chunks_exact(24)) {
        assert_at(slow[4].position, fast[23].position, 1e-3);
    }
    let other = shots(Playtest::new(YUp::new()).seeds(4..5), 30, 15.0);
    assert_ne!(slow[400].position, other[400].position);
}

#[test]
fn a_seed_is_the_same_play_in_other_axes_and_units() {
    let mut large = ZUp::new();
    large.set_subject_height(1.8 * 128.0);
    let plain = shots(Playtest::new(YUp::new()).seeds(0..1), 30, 15.0);
    let other = shots(Playtest::new(large).seeds(0..1), 30, 15.0);
    for (plain, other) in plain.iter().zip(other) {
        let [forward, right, up] = other.position.map(|length| length / 128.0);
        assert_at([right, up, -forward], plain.position, 1e-2);
    }
}

#[test]
fn it_runs_stops_falls_looks_steeply_and_gets_into_each_room_and_a_corner() {
    let shots = shots(Playtest::new(YUp::new()).seeds(0..1), 30, 300.0);
    let step = |pair: &[Shot<_>]| Vec3::from(pair[1].position) - Vec3::from(pair[0].position);
    let velocities: Vec<_> = shots.windows(2).map(|pair| step(pair) * 30.0).collect();
    assert!(
        velocities
            .iter()
            .any(|velocity| velocity.with_y(0.0).length() > 6.9)
    );
    assert!(velocities.iter().any(|velocity| velocity.y < -12.0));
    assert!(
        velocities[30..]
            .iter()
            .any(|velocity| velocity.length() < 1e-3)
    );
    for sign in [-1.0, 1.0] {
        assert!(shots.iter().any(|shot| sign * shot.forward()[1] > 0.95));
    }

    let visits = |is_there: fn(f32, f32, f32) -> bool| {
        shots.iter().any(
            |Shot {
                 position: [x, y, z],
                 ..
             }| is_there(*x, *y, *z),
        )
    };
    assert!(visits(|x, _, z| x > 9.0 && z > -8.0), "the low room");
    assert!(visits(|_, _, z| z < -9.0), "the yard");
    assert!(
        visits(|x, _, z| (x.abs() - 7.69).abs().max((z.abs() - 7.69).abs()) < 0.02),
        "a corner"
    );
    // The shot before a warp has been moved by it, and shows a place that the bot never was in.
    for two in shots.windows(2).filter(|two| step(two).length() < 2.0) {
        let [x, y, z] = &two[1].position;
        assert!(
            (-7.7..=19.7).contains(x) && *y > -1e-3 && *z <= 7.7,
            "{x}, {y}, {z}"
        );
    }
}

/// The places of the bot's feet in a play among blocks, and the cuts after its first frame.
fn among(blocks: &[Block], start: [f32; 3], seconds: f32) -> (Vec<Vec3>, usize) {
    let mut world = |sweep| cast(blocks, sweep);
    let playtest = Playtest::new(YUp::new()).seeds(0..1);
    let shots = shots(playtest.surroundings(&mut world, start), 30, seconds);
    let cuts = shots[1..].iter().filter(|shot| shot.cut).count();
    (
        shots.iter().map(|shot| shot.position.into()).collect(),
        cuts,
    )
}

#[test]
fn it_finds_its_way_round_the_bend_of_a_corridor() {
    // It is 3 m wide, and runs 20 m ahead and then 20 m to the right.
    let blocks = [
        FLOOR,
        [[-2.5, 0.0, -22.0], [-1.5, 9.0, 3.0]],
        [[-2.5, 0.0, 2.0], [2.5, 9.0, 3.0]],
        [[1.5, 0.0, -17.0], [21.0, 9.0, 3.0]],
        [[-2.5, 0.0, -21.0], [21.0, 9.0, -20.0]],
        [[20.0, 0.0, -21.0], [21.0, 9.0, -17.0]],
    ];
    let (path, _) = among(&blocks, [0.0; 3], 120.0);
    let is_walk = |two: &&[Vec3]| two[0].distance(two[1]) < 1.0;
    let passes = |x: f32| {
        path.windows(2)
            .filter(is_walk)
            .any(|two| (two[0].x < x) != (two[1].x < x))
    };
    assert!(passes(1.5) && passes(10.0));
}

#[test]
fn it_respawns_as_soon_as_it_falls_off_the_level() {
    let (path, cuts) = among(
        &[[[-2.0, 49.0, -2.0], [2.0, 50.0, 2.0]]],
        [0.0, 51.0, 0.0],
        60.0,
    );
    assert!(cuts > 2, "{cuts}");
    // It is gone a metre below the floor, and falls less than one more in a frame.
    assert!(path.iter().all(|feet| feet.y > 48.0));
}

#[test]
#[should_panic = "there is no floor to stand on at the start, [0, 70, 0]"]
fn a_start_with_no_floor_is_refused() {
    among(&[FLOOR], [0.0, 70.0, 0.0], 1.0);
}

#[test]
fn it_takes_the_stairs_warps_and_reaches_most_of_each_bundled_level() {
    for level in [Level::Rooms, Level::Castle, Level::House] {
        let (mut last, mut climbs, mut warps) = (Vec3::ZERO, false, 0);
        let playtest = Playtest::new(YUp::new())
            .level(level)
            .seeds(0..1)
            .frame_rates(&[20]);
        let playtest = playtest.duration(Seconds::new(600.0)).each_frame(|rig, _| {
            let feet = Vec3::from(rig.shot().position);
            warps += u32::from(feet.distance(last) > 2.0 && !rig.shot().cut);
            // The top of the castle's stairs, on foot.
            climbs |=
                last.x > -8.0 && feet.x <= -8.0 && feet.z > 6.2 && (feet.y - 3.6).abs() < 0.01;
            last = feet;
        });
        let reached = playtest.run().floor_reached().unwrap();
        assert!(reached > 0.7 && warps > 0, "{level:?}: {reached}, {warps}");
        assert_eq!(climbs, level == Level::Castle);
    }
}

#[test]
fn it_switches_the_cameras_that_it_may_and_optional_targets_come_and_go() {
    camera_rig! {
        rig Game {
            targets: [player, enemy?],
            default: Main,
            camera Main { body: Follow }
            camera Duel { priority: 1, active: true, look_at: enemy, body: Follow, aim: LookAt }
            camera Eyes { priority: 2, body: FirstPerson }
            zone Spare[2] { priority: 3, volume: SphereVolume { radius: 99 }, body: Tripod }
        }
    }
    let winners = |playtest: Playtest<'_, Game>| {
        let winners = shots(playtest.seeds(0..1), 30, 40.0)
            .into_iter()
            .map(|shot| shot.camera);
        Vec::from_iter(std::collections::BTreeSet::from_iter(winners))
    };
    use GameCamera::{Duel, Eyes, Main};
    assert_eq!(winners(Playtest::new(Game::new())), [Main, Duel, Eyes]);
    assert_eq!(
        winners(Playtest::new(Game::new()).switches(&[])),
        [Main, Duel]
    );
}
