use crate::common::{FRAME, assert_near, at, run};
use crate::linear;
use camera_rig::prelude::*;
use camera_rig::stage::{Quat, Vec3, Volume};

camera_rig! {
    /// Each camera stands at its own x, so the shot's x tells the mix.
    rig Nest {
        default: Open,
        camera Open { body: Tripod { position: (0, 9, 0) } }
        zone Outer {
            priority: 1,
            volume: BoxVolume { half_size: (10, 5, 50) },
            fade: Fade { shape: BlendShape::Linear },
            body: Tripod { position: (100, 9, 0) },
        }
        zone Inner {
            priority: 2,
            volume: BoxVolume { center: (5, 0, 0), half_size: (5.5, 5, 10) },
            fade: Fade::depth(3.5).shape(BlendShape::Linear),
            body: Tripod { position: (200, 9, 0) },
        }
        camera Under { priority: -1, body: Tripod { position: (-100, 9, 0) } }
        camera Over { priority: 9, body: Tripod { position: (1000, 9, 0) } }
        blends { _ -> _: linear(1.0) }
    }

    rig Rooms {
        camera Open { body: Tripod { position: (0, 9, 0) } }
        zone A {
            priority: 1,
            volume: BoxVolume { center: (5, 0, 0), half_size: (5, 5, 5) },
            fade: Fade::TIMED.margin(0.5),
            body: Tripod { position: (100, 9, 0) },
        }
        zone B {
            priority: 2,
            volume: BoxVolume { center: (14, 0, 0), half_size: (6, 5, 5) },
            fade: Fade::TIMED,
            body: Tripod { position: (200, 9, 0) },
        }
        blends { _ -> _: linear(1.0) }
    }
}

/// The shot's x after standing at (x, 0, z) for a time.
fn stand<R: Rig<Targets: From<Target>>>(rig: &mut R, [x, z]: [f32; 2], seconds: f32) -> f32 {
    run(rig, seconds, at(x, 0.0, z)).position[0]
}

#[test]
fn the_higher_of_two_overlapping_zones_wins() {
    use RoomsCamera::{A, B, Open};
    let mut rig = Rooms::new();
    let winners =
        [5.0, 9.0, 15.0, 9.0, 5.0, 25.0].map(|x| rig.update(FRAME, at(x, 0.0, 0.0)).camera);
    assert_eq!(winners, [A, B, B, B, A, Open]);
}

#[test]
fn alpha_settles_at_the_smoothstep_of_the_depth_and_reaches_both_ends() {
    let mut rig = Nest::new();
    stand(&mut rig, [-20.0, 0.0], FRAME);
    for (depth, alpha, tolerance) in [
        (1.25, 0.5, 1e-5),
        (0.625, 0.15625, 1e-5),
        (2.5, 1.0, 0.0),
        (0.0, 0.0, 0.0),
    ] {
        assert_near(
            stand(&mut rig, [depth - 10.0, 0.0], 2.0),
            100.0 * alpha,
            100.0 * tolerance,
        );
        assert_near(rig.shot().blend_alpha, alpha, tolerance);
        assert_eq!(rig.shot().blend_remaining, Seconds::ZERO);
    }
}

#[test]
fn alpha_follows_with_its_half_life() {
    let mut rig = Nest::new();
    rig.cameras.outer.fade = Fade::depth(2.5).half_life(Seconds::new(0.2));
    stand(&mut rig, [-5.0, 0.0], FRAME);
    stand(&mut rig, [-8.75, 0.0], 1e-6);
    assert_near(stand(&mut rig, [-8.75, 0.0], 0.2), 75.0, 1e-2);
}

#[test]
fn a_subject_that_starts_in_two_fade_bands_sees_them_as_layers_at_once() {
    // Half way into both: 1.25 of 2.5, and 1.75 of 3.5.
    let mut rig = Nest::new();
    assert_near(stand(&mut rig, [8.75, 0.0], FRAME), 125.0, 1e-3);
    let shares =
        [NestCamera::Open, NestCamera::Outer, NestCamera::Inner].map(|camera| rig.share(camera));
    assert_eq!(shares, [0.25, 0.25, 0.5]);
}

#[test]
fn a_timed_entry_runs_to_its_end_wherever_the_subject_walks() {
    let mut rig = Rooms::new();
    stand(&mut rig, [-5.0, 0.0], FRAME);
    assert_near(stand(&mut rig, [5.0, 0.0], 0.25), 25.0, 1e-3);
    assert_near(stand(&mut rig, [0.01, 0.0], 0.5), 75.0, 1e-3);
}

#[test]
fn a_zone_that_is_left_holds_its_alpha_under_a_blend_that_can_turn_round() {
    let mut rig = Nest::new();
    stand(&mut rig, [-8.75, 0.0], FRAME);
    assert_near(stand(&mut rig, [-20.0, 0.0], 0.5), 25.0, 1e-3);
    assert_near(stand(&mut rig, [-8.75, 0.0], 0.25), 37.5, 1e-3);
    assert_near(stand(&mut rig, [-20.0, 0.0], 0.75), 0.0, 1e-3);
}

#[test]
fn a_zone_that_is_left_below_its_threshold_fades_with_no_blend() {
    let mut rig = Nest::new();
    assert_near(stand(&mut rig, [-9.75, 0.0], FRAME), 2.8, 1e-3);
    let x = stand(&mut rig, [-20.0, 0.0], 0.05);
    assert!(x > 1.0 && x < 2.0, "{x}");
    assert_eq!(rig.shot().blend_remaining, Seconds::ZERO);
    assert_eq!(stand(&mut rig, [-20.0, 0.0], 0.5), 0.0);
}

#[test]
fn a_change_under_a_whole_zone_starts_no_blend_but_one_under_half_a_zone_does() {
    for (x, blends) in [(-5.0, false), (-8.75, true)] {
        let mut rig = Nest::new();
        stand(&mut rig, [x, 0.0], FRAME);
        rig.set_active(NestCamera::Under, true);
        assert_near(
            stand(&mut rig, [x, 0.0], 0.5),
            if blends { 25.0 } else { 100.0 },
            1e-3,
        );
        assert_eq!(rig.shot().blend_remaining > Seconds::ZERO, blends);
    }
}

#[test]
fn a_hidden_zone_follows_the_subject_and_is_uncovered_by_a_blend() {
    for pushed in [false, true] {
        let mut rig = Nest::new();
        if pushed {
            rig.push(NestCamera::Over)
        } else {
            rig.set_active(NestCamera::Over, true)
        }
        stand(&mut rig, [-20.0, 0.0], FRAME);
        assert_eq!(stand(&mut rig, [-8.75, 0.0], 2.0), 1000.0);
        assert_eq!(rig.shot().blend_remaining, Seconds::ZERO);
        rig.pop();
        rig.set_active(NestCamera::Over, false);
        assert_near(stand(&mut rig, [-8.75, 0.0], 0.5), 525.0, 1e-2);
    }
}

#[test]
fn a_pushed_zone_shows_whole_wherever_the_subject_is() {
    for x in [-20.0, -8.75] {
        let mut rig = Nest::new();
        rig.push(NestCamera::Outer);
        assert_eq!(stand(&mut rig, [x, 0.0], 0.1), 100.0);
        assert_eq!(rig.shot().blend_alpha, 1.0);
    }
}

#[test]
fn a_margin_delays_leaving_but_not_entering() {
    use RoomsCamera::{A, Open};
    let mut rig = Rooms::new();
    let winners = [-0.2, 0.1, -0.4, -0.6, -0.4].map(|x| rig.update(FRAME, at(x, 0.0, 0.0)).camera);
    assert_eq!(winners, [Open, A, A, Open, Open]);
}

#[test]
fn passing_through_a_zone_within_a_frame_does_not_enter_it() {
    let mut rig = Rooms::new();
    stand(&mut rig, [-5.0, 0.0], FRAME);
    assert_eq!(stand(&mut rig, [25.0, 0.0], FRAME), 0.0);
    assert_eq!(rig.events().count(), 0);
}

#[test]
fn a_volume_can_be_moved_resized_and_turned_while_the_rig_is_at_rest() {
    let mut rig = Rooms::new();
    let winner = |rig: &mut Rooms| run(rig, 2.0, at(0.0, 0.0, 30.0)).camera;
    assert_eq!(winner(&mut rig), RoomsCamera::Open);
    rig.cameras.b.volume.center = [0.0, 0.0, 24.5];
    assert_eq!(winner(&mut rig), RoomsCamera::Open);
    rig.cameras.b.volume.rotation = Quat::from_rotation_y(90_f32.to_radians()).into();
    assert_eq!(winner(&mut rig), RoomsCamera::B);
    rig.cameras.b.volume.half_size[0] = 5.0;
    assert_eq!(winner(&mut rig), RoomsCamera::Open);
}

/// All that is above a height.
#[derive(Clone, Debug, Params)]
struct Sky {
    floor: f32,
}

impl camera_rig::stage::Stage for Sky {}

impl Volume for Sky {
    fn depth(&self, point: Vec3, axes: Axes) -> f32 {
        point.dot(axes.up()) - self.floor
    }
}

#[test]
fn a_union_is_as_deep_as_its_deepest_member_of_any_kind() {
    camera_rig! {
        rig Shapes {
            camera Open { body: Follow }
            zone All {
                priority: 1,
                volume: [
                    SphereVolume { radius: 3 },
                    CapsuleVolume { start: (2, 0, 0), end: (20, 0, 0), radius: 2 },
                    BoxVolume { center: (0, 0, 40), half_size: (9, 2, 9), vertical_depth: true },
                    Sky { floor: 100 },
                    Trigger,
                ],
                body: Follow,
            }
        }
    }
    let alpha_at = |rig: &mut Shapes, point: [f32; 3]| {
        rig.cut();
        rig.update(FRAME, Target::at(point));
        rig.share(ShapesCamera::All)
    };
    let mut rig = Shapes::new();
    for point in [
        [-1.75, 0.0, 0.0],
        [10.0, 0.75, 0.0],
        [0.0, 0.75, 40.0],
        [0.0, 101.25, 0.0],
    ] {
        assert_near(alpha_at(&mut rig, point), 0.5, 1e-5);
    }
    assert_eq!(alpha_at(&mut rig, [50.0, 0.0, 0.0]), 0.0);
    rig.cameras.all.volume.4.set_depth(0.625);
    assert_eq!(alpha_at(&mut rig, [50.0, 0.0, 0.0]), 0.15625);
    rig.cameras.all.volume.4.set_inside(true);
    assert_eq!(alpha_at(&mut rig, [50.0, 0.0, 0.0]), 1.0);
}
