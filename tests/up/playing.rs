//! Whole rigs on a planet.

use crate::common::{assert_near, seeds};
use crate::*;
use ExplorerCamera::{Aim, Chase, Eyes, Ghost, Stand};
use camera_rig::playtest::{Fault, Playtest};

const HEAD: [f32; 3] = [0.0, 1.6, 0.0];

camera_rig! {
    pub rig Explorer {
        up: Up { half_life: 0s },
        default: Explore,
        camera Explore { body: DynamicOrbit { offset: HEAD }, constraints: [Collide], modifiers: [FovKick] }
        camera Aim { priority: 1, body: Shoulder, constraints: [Collide], modifiers: [Zoom] }
        camera Eyes { priority: 2, body: FirstPerson, modifiers: [HeadBob, Lean] }
        camera Chase { priority: 3, body: Follow { pivot: HEAD, frame: OffsetFrame::Heading }, constraints: [Collide], modifiers: [Composition] }
        camera Ghost { priority: 4, body: Fly, constraints: [Collide] }
        zone Stand {
            priority: 5,
            horizon: Subject,
            volume: SphereVolume { center: (0, -10, 0), radius: 7 },
            fade: Fade::TIMED,
            body: Tripod { position: (25, -25, 0) },
        }
        blends {
            _ -> _: Blend { time: 600ms, shape: BlendShape::Cylindrical, inherit: true },
            _ <-> Stand: 1s,
        }
        modifiers: [Landing, Shake],
    }
}

#[test]
fn three_laps_are_above_ground_and_turn_as_fast_at_any_frame_rate() {
    let fastest_turn = |rate: f32| {
        let (mut rig, mut runner, mut fastest) = (Explorer::new(), Runner::new(5.0, rate), 0.0_f32);
        let (mut last, mut stood) = (runner.run(&mut rig, 1.0 / 30.0), false);
        for tenth in 0..377 {
            rig.set_active(Aim, (20..50).contains(&(tenth % 126)));
            rig.set_active(Eyes, (100..115).contains(&(tenth % 126)));
            if tenth % 30 == 0 {
                rig.send(Impulse::shake(0.6));
            }
            // Over the same spans at each rate, since a shorter one shows more of a peak.
            for _ in 0..3 {
                let shot = runner.run(&mut rig, 1.0 / 30.0);
                assert!(shot.issues.is_empty() && Vec3::from(shot.position).length() > RADIUS);
                let [from, to] = [last, shot].map(|shot| Quat::from_array(shot.steady.rotation));
                fastest = fastest.max(2.0 * (from.conjugate() * to).xyz().length());
                last = shot;
            }
            stood |= rig.share(Stand) == 1.0;
        }
        assert!(stood);
        fastest
    };
    assert_near(fastest_turn(30.0) / fastest_turn(240.0), 1.0, 0.03);
}

fn playtest(radius: f32, half_life: f32) -> Playtest<'static, Explorer> {
    let mut rig = Explorer::new();
    rig.up.half_life = Seconds::new(half_life);
    rig.set_active(Stand, false);
    Playtest::new(rig).planet(radius).seeds(0..seeds().end / 8)
}

#[test]
fn the_bot_finds_nothing_on_a_planet() {
    for (radius, half_life) in [(10.0, 0.0), (25.0, 0.15)] {
        playtest(radius, half_life)
            .switches(&[Aim, Eyes, Chase])
            .run()
            .assert_clean();
    }
}

#[test]
fn nor_with_a_spectator() {
    let playtest = playtest(25.0, 0.0).switches(&[Ghost]);
    // A spectator looks where they like.
    playtest
        .excuse(Fault::OffScreen, &[Ghost])
        .excuse(Fault::Hidden, &[Ghost])
        .run()
        .assert_clean();
}

#[test]
fn the_bot_finds_a_rig_that_is_not_told_its_up() {
    let report = playtest(10.0, 0.0)
        .each_frame(|rig, _| rig.set_up_direction(Vec3::Y))
        .run();
    assert!(report.count(Fault::OffScreen) > 0, "{report}");
}
