//! `Composition` with one subject, checked by projecting the subject through the shot.

use crate::support::*;
use camera_rig::prelude::*;
use camera_rig::stage::Vec3;

pub const ASPECTS: [f32; 4] = [9.0 / 16.0, 1.0, 16.0 / 9.0, 32.0 / 9.0];
const WIDE: f32 = 16.0 / 9.0;

/// Runs a check on a rig in each of the axes given.
macro_rules! lands_where_asked {
    ($($test:ident: $axes:expr;)*) => {$(
        #[test]
        fn $test() {
            camera_rig! {
                #[allow(missing_ortho)]
                rig Framed {
                    axes: $axes,
                    camera Main { body: Follow { half_life: 0s } }
                    modifiers: [Composition { dead_zone: (0, 0) }],
                }
            }
            let axes: Axes = $axes;
            let lenses = [Lens::perspective(Angle::degrees(50.0)), Lens::orthographic(12.0)];
            for (aspect, lens) in ASPECTS.into_iter().flat_map(|a| lenses.map(|lens| (a, lens))) {
                let mut rig = Framed::new();
                rig.set_aspect(aspect);
                rig.cameras.main.lens = lens;
                rig.cameras.main.body.offset = axes.compose(3.0, 2.0, -6.0).into();
                let subject = axes.compose(40.0, 3.0, 0.0);
                // The first is snapped to, and the others are eased to.
                for point in [[0.4, -0.3], Composition::LEFT_THIRD, [0.0, 0.6]] {
                    rig.modifiers.composition.point = point;
                    let shot = after(4.0, 10.0, |dt| rig.update(dt, Target::at(subject)));
                    assert_lands(on_screen(&shot, subject, aspect), point);
                    assert_near(axes.up().dot(shot.right().into()), 0.0, 1e-5);
                    if lens.fov().is_some() && !axes.is_2d() {
                        let body = subject + axes.compose(3.0, 2.0, -6.0);
                        assert_eq!(shot.position, body.to_array());
                    }
                }
            }
        }
    )*};
}

lands_where_asked! {
    lands_where_asked_y_up_rh: Axes::Y_UP_RH;
    lands_where_asked_z_up_rh: Axes::Z_UP_RH;
    lands_where_asked_y_up_lh: Axes::Y_UP_LH;
    lands_where_asked_z_up_lh: Axes::Z_UP_LH;
    lands_where_asked_xy_y_up: Axes::XY_Y_UP;
    lands_where_asked_xy_y_down: Axes::XY_Y_DOWN;
}

camera_rig! {
    rig Watcher {
        camera Main { fov: 90deg, body: Tripod { position: (0, 0, 10) }, aim: Facing }
        modifiers: [Composition],
    }
}

/// A square picture, in which a subject in the plane Z = 0 starts at a tenth of its X and Y.
fn watcher() -> Watcher {
    let mut rig = Watcher::new();
    rig.set_aspect(1.0);
    rig.update(0.0, origin());
    rig
}

fn screen_x(rig: &mut Watcher, dt: f32, subject: Vec3) -> f32 {
    on_screen(&rig.update(dt, Target::at(subject)), subject, 1.0).x
}

#[test]
fn the_dead_zone_needs_no_correction() {
    let mut rig = watcher();
    for subject in [[1.19, 0.99, 0.0], [-1.19, -0.99, 0.0]] {
        assert!(is_unturned(&rig.update(1.0, Target::at(subject))));
    }
}

#[test]
fn the_soft_zone_is_eased_by_the_half_life() {
    for frames in [1, 8, 60] {
        let (mut rig, subject) = (watcher(), Vec3::X * 5.2);
        assert_near(screen_x(&mut rig, 0.0, subject), 0.52, 1e-5);
        let eased = (0..frames).map(|_| screen_x(&mut rig, 0.243 / frames as f32, subject));
        assert_near(eased.fold(0.0, |_, x| x), 0.32, 1e-4);
        assert_near(screen_x(&mut rig, 10.0, subject), 0.12, 1e-4);
    }
}

#[test]
fn the_subject_never_leaves_the_soft_zone_even_from_behind() {
    let (mut rig, mut random) = (watcher(), fastrand::Rng::with_seed(3));
    for _ in 0..200 {
        let (sin, cos) = (random.f32() * 6.3).sin_cos();
        let subject = Vec3::new(8.0 * sin, 8.0 * random.f32() - 4.0, 10.0 + 8.0 * cos);
        let shot = rig.update(FRAME, Target::at(subject));
        assert!(on_screen(&shot, subject, 1.0).abs().max_element() < 0.551);
    }
}

#[test]
fn a_warp_keeps_the_subject_where_it_was_on_screen() {
    let mut rig = watcher();
    assert_near(screen_x(&mut rig, FRAME, Vec3::X), 0.1, 1e-5);
    rig.warp([-30.0, 0.0, 0.0]);
    assert_near(screen_x(&mut rig, FRAME, Vec3::X * -29.0), 0.1, 1e-4);
}

#[test]
fn leading_room_shows_what_the_subject_runs_toward() {
    camera_rig! {
        rig Runner {
            camera Main { body: Follow }
            modifiers: [Composition { leading_room: 0.3, dead_zone: (0, 0) }],
        }
    }
    let mut rig = Runner::new();
    for (speed, x) in [(0.0, 0.0), (9.0, -0.3), (-2.5, 0.15)] {
        let target = origin().moving([speed, 0.0, 0.0]);
        let shot = after(5.0, 30.0, |dt| rig.update(dt, target));
        assert_lands(on_screen(&shot, Vec3::ZERO, WIDE), [x, 0.0]);
    }
}
