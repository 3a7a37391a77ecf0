//! A side view in a concave level, and the monitor's eye for concave bounds.

use camera_rig::bodies::SideScroller;
use camera_rig::playtest::{Fault, Level, Limits, Monitor, Playtest};
use camera_rig::prelude::*;
use camera_rig::stage::{Bounds, Constraint, Context, EmptySpace, Pose, Stage};
use camera_rig::volumes::PolygonVolume;

/// The hall and the shaft of `Level::Shaft`, with a strip of the floor.
const CAVE: PolygonVolume = params!(PolygonVolume {
    points: [
        (0, -1, 0),
        (60, -1, 0),
        (60, 60, 0),
        (42, 60, 0),
        (42, 10, 0),
        (0, 10, 0)
    ],
});

camera_rig! {
    rig Side {
        axes: Axes::XY_Y_UP,
        default: Main,
        camera Main {
            ortho: 9,
            body: SideScroller { offset: (0, 1.5), pivot: (0, 0.9), lead: 2 },
            constraints: [Confine::<PolygonVolume> { volume: CAVE }],
        }
        camera Close {
            priority: 1,
            ortho: 6,
            body: SideScroller { offset: (0, 1), pivot: (0, 0.9) },
            constraints: [Confine::<PolygonVolume> { volume: CAVE }],
        }
        modifiers: [Damping { enabled: false }, Shake { max_offset: 0.3, max_roll: 0deg }, PixelSnap { pixels_per_unit: 16 }],
    }
}

#[test]
fn each_technique_plays_well_in_a_concave_level() {
    let setups: [fn(&mut Side); 6] = [
        |_| {},
        |rig| rig.cameras.main.body.level_on_landing = false,
        |rig| rig.cameras.main.body.recenter_half_life = Some(Seconds::new(0.5)),
        |rig| rig.cameras.main.constraints.confine.soft_edge = 1.0,
        |rig| rig.cameras.main.lens = Lens::orthographic(14.0),
        |rig| rig.modifiers.damping.enabled = true,
    ];
    let mut highest = 0.0_f32;
    for (seed, setup) in (0..).step_by(2).zip(setups) {
        let mut rig = Side::new();
        setup(&mut rig);
        let playtest = Playtest::new(rig).level(Level::Shaft).seeds(seed..seed + 2);
        let playtest = playtest.frame_rates(&[30, 144]);
        let playtest = playtest.each_frame(|rig, _| highest = highest.max(rig.shot().position[1]));
        playtest.run().assert_clean();
    }
    assert!(highest > 12.0, "the camera never gets into the shaft");
}

#[test]
fn scrolling_plays_well_though_it_leaves_the_bot_behind() {
    for (forward_only, speed) in [(true, 0.0), (true, 1.0), (false, 1.0)] {
        let mut rig = Side::new();
        let body = &mut rig.cameras.main.body;
        (body.forward_only, body.scroll_speed) = (forward_only, [speed, 0.0]);
        let playtest = Playtest::new(rig).level(Level::Shaft).seeds(0..1);
        // A level that scrolls, or has no way back, is meant to leave the player behind.
        playtest
            .excuse(Fault::OffScreen, Side::CAMERAS)
            .run()
            .assert_clean();
    }
}

/// Claims the cave as its bounds, and keeps no camera in it.
#[derive(Clone, Debug, Params)]
struct Chalk {}

impl Stage for Chalk {
    fn bounds(&self, _: Axes) -> Option<Bounds<'_>> {
        static OUTLINE: PolygonVolume = CAVE;
        Some(Bounds::Polygon {
            points: &OUTLINE.points,
            axis: 2,
            ends: None,
        })
    }
}

impl Constraint for Chalk {
    fn constrain(&mut self, _: &mut Pose, _: &mut impl Context) {}
}

#[test]
fn the_monitor_finds_rock_in_a_concave_view_unless_there_is_no_room() {
    camera_rig! {
        #[allow(missing_ortho)]
        rig Loose {
            axes: Axes::XY_Y_UP,
            camera Main { body: Follow, constraints: [Chalk] }
        }
    }
    // All are inside the box round the cave.
    let cases = [
        ([50.0, 5.5], 9.0, false),
        ([49.8, 5.7], 9.0, true),
        ([49.8, 30.0], 9.0, true),
        ([20.0, 5.7], 9.0, true),
        ([20.0, 4.5], 14.0, false),
    ];
    for (middle, height, expected) in cases {
        let (mut rig, mut monitor) = (Loose::new(), Monitor::new(Limits::default()));
        rig.cameras.main.lens = Lens::orthographic(height);
        let (subject, mut is_found) = (Target::at_2d(middle), false);
        for _ in 0..20 {
            rig.update(0.1, subject);
            let findings = monitor.check(&rig, &mut EmptySpace, 0.1, subject.position());
            is_found |= findings
                .iter()
                .any(|found| found.fault == Fault::OutOfBounds);
        }
        assert_eq!(is_found, expected, "at {middle:?}");
    }
}
