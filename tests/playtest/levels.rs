//! `Collide` with no parameters, in the bundled levels and with no excuses.

use camera_rig::bodies::SideScroller;
use camera_rig::playtest::Limits;
use camera_rig::playtest::{Fault, Level, Playtest};
use camera_rig::prelude::*;

macro_rules! passes_the_default_playtest {
    ($($test:ident: $body:ident),* $(,)?) => {$(
        #[test]
        fn $test() {
            camera_rig! { rig Game { camera Main { body: $body, constraints: [Collide] } } }
            Playtest::new(Game::new()).run().assert_clean();
        }
    )*};
}

passes_the_default_playtest! {
    follow: Follow,
    orbit: Orbit,
    dynamic_orbit: DynamicOrbit,
    leading_follow: LeadingFollow,
    shoulder: Shoulder,
    first_person: FirstPerson,
    true_first_person: TrueFirstPerson,
    top_down: TopDown,
    side_scroller: SideScroller,
}

camera_rig! {
    rig Newcomer { camera Main { body: DynamicOrbit, constraints: [Collide] } }

    rig Photo {
        default: Explore,
        camera Explore {
            body: DynamicOrbit { offset: (0, 1.6, 0), shape: OrbitShape::sphere(5) },
            constraints: [Collide],
        }
        camera Free { priority: 1, body: Fly { offset: (0, 2, 2) }, constraints: [Collide] }
    }
}

#[test]
fn the_shortest_rig_plays_well_in_a_castle_and_in_a_cramped_house() {
    // The house's corridors leave no room for a view from outside, which the usual rates assume.
    let mut cramped = Limits::default();
    (cramped.pumps, cramped.in_avatar) = (2.0, 0.05);
    for (level, limits) in [(Level::Castle, Limits::default()), (Level::House, cramped)] {
        let report = Playtest::new(Newcomer::new())
            .level(level)
            .limits(limits)
            .run();
        report.assert_clean();
        let (figures, (mean, most)) = (report.figures(), report.figures().sweeps());
        assert!(figures.longest(Fault::Hidden).as_secs() < 0.6);
        assert!(mean > 2.0 && most <= 16, "{mean}, {most}");
    }
}

#[test]
fn a_subject_of_another_size_plays_the_same() {
    let figures = [1.0, 128.0].map(|size| {
        let mut rig = Newcomer::new();
        rig.set_subject_height(1.8 * size);
        rig.cameras.main.body.shape = OrbitShape::sphere(5.0 * size);
        let playtest = Playtest::new(rig).level(Level::Castle).seeds(0..1);
        *playtest.frame_rates(&[60]).run().figures()
    });
    assert_eq!(figures[0], figures[1]);
}

#[test]
fn a_blend_with_a_free_camera_stays_out_of_walls() {
    let mut rig = Photo::new();
    rig.cameras.free.body.set_movement([0.0, 0.0, 0.7]);
    let report = Playtest::new(rig)
        .seeds(7000..7004)
        .frame_rates(&[60])
        .run();
    assert_eq!(report.count(Fault::InWall), 0, "{report}");
}

#[test]
fn a_jump_at_a_wall_keeps_the_subject_on_screen() {
    let mut rig = Photo::new();
    rig.cameras.explore.body.jump_height = 1.1;
    let playtest = Playtest::new(rig).switches(&[]).seeds(1000..1020);
    let report = playtest.frame_rates(&[30]).run();
    assert_eq!(report.count(Fault::OffScreen), 0, "{report}");
}

/// An engine whose sweeps err by a centimetre in radius and three in distance, and ignore the
/// collider that they start in.
#[test]
fn the_eye_survives_an_engine_that_errs_and_ignores_what_a_sweep_starts_in() {
    use crate::scenery::{FLOOR, cast};
    let mut blocks = vec![FLOOR];
    for step in (-2..=2_i8).map(|step| 5.0 * f32::from(step)) {
        blocks.push([[step - 3.0, 0.0, step + 1.0], [step + 1.0, 3.0, step + 1.1]]);
        blocks.push([[step, 0.0, -6.0], [step + 0.5, 4.0, -2.0]]);
    }
    for seed in crate::common::seeds() {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut sloppy = |mut sweep: Sweep| {
            let error = if sweep.radius > 0.0 {
                2.0 * random.f32() - 1.0
            } else {
                0.0
            };
            sweep.radius += 0.01 * error;
            let hits = blocks.iter().filter_map(|&block| cast(&[block], sweep));
            hits.filter(|&hit| hit > 0.0)
                .reduce(f32::min)
                .map(|hit| (hit + 0.03 * error).max(1e-4))
        };
        let (mut rig, mut last) = (Newcomer::new(), None);
        for frame in 0..600_u16 {
            // A lane between the walls, with the view swinging through them.
            let feet = [
                8.0 * (0.01 * f32::from(frame) + seed as f32).sin(),
                0.0,
                -1.0,
            ];
            rig.look(Look::delta(
                Angle::degrees(2.0 + 0.2 * seed as f32 % 3.0),
                Angle::ZERO,
            ));
            let shot = rig.update_in(&mut sloppy, 1.0 / 60.0, Target::at(feet));
            let from = last
                .replace(shot.position)
                .filter(|_| !shot.cut)
                .unwrap_or([0.0, 9.0, 0.0]);
            let sweep = Sweep::new(from, shot.position, 0.05, 1);
            assert!(
                shot.cut || from == shot.position || cast(&blocks, sweep).is_none(),
                "seed {seed}, frame {frame}"
            );
        }
    }
}
