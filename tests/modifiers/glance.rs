//! `Glance`, and the `Focus` that follows it.

use crate::support::*;
use camera_rig::prelude::*;
use camera_rig::stage::Vec3;

camera_rig! {
    rig Eyes {
        camera Main { body: FirstPerson { offset: (0, 0, 0) } }
        modifiers: [Glance],
    }
}

/// A rig that has just been told to glance 90° to the right and 45° up.
fn glancing() -> Eyes {
    let mut rig = Eyes::new();
    rig.update(0.0, origin());
    rig.modifiers.glance.start([10.0, 10.0, 0.0]);
    rig
}

#[test]
fn it_blends_in_holds_and_blends_out() {
    for rate in [10.0, 30.0, 240.0] {
        let mut rig = glancing();
        for (seconds, share) in [(0.3, 0.5), (0.3, 1.0), (2.9, 1.0), (0.4, 0.5), (0.4, 0.0)] {
            let shot = after(seconds, rate, |dt| rig.update(dt, origin()));
            assert_near(yaw(&shot), 90.0 * share, 0.02);
            assert_near(pitch(&shot), 45.0 * share, 0.02);
            assert_near(roll(&shot), 0.0, 1e-3);
            assert_eq!(rig.modifiers.glance.is_active(), share > 0.0);
        }
    }
}

#[test]
fn without_a_hold_it_stays_until_released() {
    let mut rig = glancing();
    rig.modifiers.glance.hold = None;
    assert_near(yaw(&rig.update(100.0, origin())), 90.0, 1e-3);
    rig.modifiers.glance.release();
    assert_near(yaw(&rig.update(0.3, origin())), 45.0, 1e-3);
}

#[test]
fn look_input_breaks_it() {
    let mut rig = glancing();
    rig.update(1.0, origin());
    rig.look(Look::delta(Angle::degrees(-10.0), Angle::ZERO));
    assert_near(yaw(&rig.update(0.3, origin())), 40.0, 1e-3);
    assert_near(yaw(&rig.update(0.4, origin())), -10.0, 1e-3);
}

#[test]
fn a_new_point_is_eased_to_and_a_bad_one_is_reported() {
    let mut rig = glancing();
    rig.update(1.0, origin());
    rig.modifiers.glance.start([f32::NAN; 3]);
    let shot = rig.update(FRAME, origin());
    assert!(shot.issues.contains(Issue::InvalidInput));
    rig.modifiers.glance.start([0.0, 0.0, -10.0]);
    assert_near(yaw(&rig.update(0.0, origin())), 90.0, 1e-3);
    assert_near(yaw(&rig.update(2.5, origin())), 0.0, 1e-3);
}

camera_rig! {
    rig Lensed {
        camera Main { body: Follow { offset: (0, 0, 4), half_life: 0s } }
        modifiers: [Glance { blend_in: 0s }, Focus],
    }
}

#[test]
fn an_orthographic_camera_moves_over_to_the_point() {
    let (mut rig, point) = (Lensed::new(), Vec3::new(7.0, 3.0, -5.0));
    rig.cameras.main.lens = Lens::orthographic(10.0);
    let before = rig.update(FRAME, origin());
    rig.modifiers.glance.start(point);
    let shot = rig.update(FRAME, origin());
    assert_eq!(shot.rotation, before.rotation);
    assert_lands(on_screen(&shot, point, 1.0), [0.0, 0.0]);
}

#[test]
fn the_focus_eases_from_the_subject_to_a_glance() {
    let mut rig = Lensed::new();
    assert_near(rig.update(0.0, origin()).focus_distance, 4.0, 1e-5);
    rig.modifiers.glance.start([20.0, 0.0, 4.0]);
    rig.update(0.0, origin());
    assert_near(rig.update(0.277, origin()).focus_distance, 12.0, 1e-3);
}

#[test]
fn the_focus_finds_the_surface_under_the_crosshair() {
    for (surface, distance) in [(Some(31.0), 31.0), (None, 200.0)] {
        let mut rig = Lensed::new();
        rig.modifiers.focus.on = FocusOn::Crosshair;
        let mut level = |ray: Sweep| surface.filter(|_| ray.direction() == [0.0, 0.0, -1.0]);
        let shot = rig.update_in(&mut level, FRAME, origin());
        assert_near(shot.focus_distance, distance, 1e-4);
        assert!(shot.issues.is_empty());
        assert!(
            rig.update(FRAME, origin())
                .issues
                .contains(Issue::NoSurroundings)
        );
    }
}
