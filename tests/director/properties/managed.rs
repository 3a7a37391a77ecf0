//! The same promises, in a rig whose managers are switched, paused and weighed at random.

use super::scenario::Play;
use crate::common::{assert_near, assert_sound, pop_in_frame, seeds};
use StudioCamera::{Drive, Intro, Loop, Room, Security};
use camera_rig::managers::SequenceEnd;
use camera_rig::prelude::*;

camera_rig! {
    rig Studio {
        targets: [player, boss?],
        default: Drive,
        camera Explore { priority: 1, body: DynamicOrbit, modifiers: [Zoom] }
        camera Near { body: Follow, modifiers: [Zoom] }
        camera Far { fov: 80deg, body: Follow { offset: (4, 6, 14) } }
        camera Duel { look_at: boss, body: Follow { offset: (1, 3, 20) }, aim: LookAt }
        camera Crane { body: Track { points: [(0, 9, 19), (19, 6, 12), (22, 5, -9)], ride: Some(1s) }, aim: LookAt { half_life: 80ms } }
        camera Door { fov: 30deg, body: Tripod { position: (2, 5, -18) }, aim: Facing { yaw: 180deg, pitch: -15deg } }
        camera Spot[3] { priority: shared(2), body: Tripod, aim: LookAt }
        zone Hall { priority: 4, volume: SphereVolume { center: (3, 0, 2), radius: 5 }, body: Orbit { yaw: 60deg } }
        sequence Intro { priority: never, takes: [Crane: 700ms, Door: 300ms via 250ms, Crane: 400ms, Crane: 500ms, Duel: 300ms, Spot(2): 300ms] }
        sequence Loop { priority: shared(2), end: SequenceEnd::Repeat, takes: [Near: 150ms, Crane: 250ms, Explore: 600ms via Blend { inherit: true }] }
        choice Security { priority: 3, of: [Door, Duel, Spot], distance: Some(12), switch_after: 50ms, min_time: 200ms }
        mix Drive { of: [Near, Far, Explore] }
        mix Room { priority: 5, volume: SphereVolume { center: (-6, 0, -4), radius: 4 }, of: [Duel, Crane], weights: [1, 2] }
        blends { _ -> _: 400ms, Intro -> _: Blend { time: 1s, source: BlendSource::Frozen } }
    }
}

/// The last slot is left empty.
fn furnished() -> Studio {
    let mut rig = Studio::new();
    rig.cameras.spot[0].body.position = [-16.0, 6.0, 3.0];
    rig.cameras.spot[1].body.position = [17.0, 4.0, 8.0];
    rig.cameras.spot[1].blend_in =
        Some(Blend::over(Seconds::new(1.5)).shape(BlendShape::Spherical));
    rig
}

fn switch(play: &mut Play, rig: &mut Studio) {
    match play.random.u8(..12) {
        0 => rig.cameras.intro.set_paused(play.random.u8(..3) == 0),
        1 => rig.push([Intro, Loop, Security][play.random.usize(..3)]),
        _ => play.switch(rig),
    }
}

#[test]
fn nothing_pops_or_cuts_unasked_and_the_shares_add_up() {
    let (managers, mut shown) = ([Intro, Loop, Security, Drive, Room], [0; 5]);
    for seed in seeds() {
        let (mut play, mut rig, mut time) = (Play::new(seed), furnished(), 0.0);
        for frame in 0..500 {
            while play.random.u8(..16) <= seed as u8 % 4 {
                switch(&mut play, &mut rig);
            }
            let (dt, when) = (play.dt(), format!("seed {seed}, frame {frame}"));
            let advance = |rig: &mut Studio, time: f64, dt| {
                rig.cameras.drive.weights =
                    [0.7, 1.9, 1.3].map(|rate| (0.3 + (rate * time).sin() as f32).max(0.0));
                rig.cameras.drive.weights[0] += 0.1;
                rig.update(dt, play.targets::<Studio>(time))
            };
            assert_eq!(
                pop_in_frame(&mut rig, time, dt, advance),
                None,
                "{when}: {}",
                rig.explain()
            );
            assert_eq!(
                rig.shot().cut,
                core::mem::take(&mut play.has_cut) || frame == 0,
                "{when}"
            );

            let share = |of_managers| {
                let cameras = Studio::CAMERAS
                    .iter()
                    .filter(|it| managers.contains(it) == of_managers);
                cameras.map(|&camera| rig.share(camera)).sum::<f32>()
            };
            assert_near(share(false), 1.0, 1e-4);
            assert!(
                share(true) < 1.0001 && !managers.contains(&rig.shot().camera),
                "{when}"
            );
            for (count, manager) in shown.iter_mut().zip(managers) {
                *count += u32::from(rig.share(manager) > 0.5);
            }
            time += f64::from(dt);
        }
    }
    assert!(shown.iter().all(|&frames| frames > 20), "{shown:?}");
}

#[test]
fn no_input_gives_a_nan_and_a_clone_goes_on_alike() {
    for seed in seeds() {
        let (mut play, mut rig) = (Play::new(seed), furnished());
        for frame in 0..400_u16 {
            switch(&mut play, &mut rig);
            play.disturb(&mut rig, Play::hostile_number);
            let (number, cameras) = (play.hostile_number(), &mut rig.cameras);
            let mut dt = play.dt();
            match play.random.u8(..24) {
                0 => cameras.intro.seek(number),
                1 => cameras.r#loop.seek(number),
                2 => cameras.r#loop.takes[play.random.usize(..3)].time = Seconds::new(number),
                3 => cameras.drive.weights[play.random.usize(..3)] = number,
                4 => cameras.security.scores[play.random.usize(..5)] = number,
                5 => cameras.security.distance = Some(number),
                6 => cameras.crane.body.ride = Some(Seconds::new(number)),
                7 => rig.cameras = furnished().cameras,
                8 => dt = number,
                _ => {}
            }
            let (mut copy, targets) =
                (rig.clone(), play.targets::<Studio>(f64::from(frame) / 60.0));
            assert_sound(&rig.update(dt, targets));
            assert_eq!(copy.update(dt, targets), rig.shot());
            assert!(rig.cameras.r#loop.time().as_secs().is_finite());
            assert!(!rig.explain().to_string().is_empty());
        }
    }
}
