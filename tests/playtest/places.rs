//! Walls, bounds and a lost subject: each fault, and its innocent twin.

use crate::puppet::{PuppetCamera, assert_finds};
use camera_rig::playtest::Fault::{Hidden, InAvatar, InWall, OffScreen, OutOfBounds};
use camera_rig::prelude::*;

#[test]
fn an_eye_in_a_wall_is_found_unless_it_is_excused() {
    assert_finds(InWall, true, |scene| scene.wall = Some([4.0, 6.0]));
    assert_finds(InWall, false, |scene| scene.wall = Some([5.02, 6.0]));
    assert_finds(InWall, false, |scene| {
        scene.wall = Some([4.0, 6.0]);
        scene.monitor.excuse(InWall, &[PuppetCamera::Main]);
    });
}

#[test]
fn a_near_plane_reaches_as_far_as_its_corners() {
    // Seen side on, a corner is 0.1 × tan 30° × 16/9 = 0.103 from the eye.
    for (gap, expected) in [(0.1, true), (0.105, false)] {
        assert_finds(InWall, expected, |scene| {
            scene.face(90.0);
            scene.wall = Some([5.0 + gap, 6.0]);
        });
    }
}

#[test]
fn a_jump_through_a_thin_wall_is_found_unless_it_is_a_cut() {
    for cuts in [false, true] {
        assert_finds(InWall, !cuts, |scene| {
            scene.wall = Some([5.5, 5.51]);
            scene.eye.z = if scene.late() > 0.0 { 6.0 } else { 5.0 };
            if cuts && scene.is_cue() {
                scene.rig.cut();
            }
        });
    }
}

#[test]
fn an_eye_past_a_box_or_a_sphere_is_found() {
    // The eye is 5 along Z, and 5.22 from the origin.
    let cases = [
        (false, 4.9, true),
        (false, 5.0, false),
        (true, 5.1, true),
        (true, 5.25, false),
    ];
    for (is_round, reach, expected) in cases {
        assert_finds(OutOfBounds, expected, |scene| {
            let fence = &mut scene.rig.cameras.main.constraints.fence;
            (fence.enabled, fence.is_round, fence.reach) = (true, is_round, reach * scene.metre);
        });
    }
}

#[test]
fn all_of_an_orthographic_view_must_be_within_bounds() {
    // At 2:1, a view that is 6 high reaches 6 to each side.
    for (x, expected) in [(4.1, true), (4.0, false)] {
        assert_finds(OutOfBounds, expected, |scene| {
            scene.eye.x = x;
            scene.rig.set_aspect(2.0);
            let main = &mut scene.rig.cameras.main;
            main.lens = Lens::orthographic(6.0 * scene.metre);
            main.constraints.fence.enabled = true;
            main.constraints.fence.reach = 10.0 * scene.metre;
        });
    }
}

#[test]
fn a_subject_may_be_off_screen_only_for_a_moment() {
    // The picture reaches atan(tan 30° × 16/9) = 45.7° to each side.
    for (yaw, seconds, expected) in [(47.0, 0.5, true), (47.0, 0.3, false), (45.0, 2.0, false)] {
        assert_finds(OffScreen, expected, |scene| {
            scene.face(if scene.time < seconds { yaw } else { 0.0 });
        });
    }
}

#[test]
fn first_person_need_not_show_the_subject() {
    assert_finds(OffScreen, false, |scene| {
        scene.rig.cameras.eyes.body.offset = [0.0, 1.7 * scene.metre, -2.0 * scene.metre];
        scene.rig.push(PuppetCamera::Eyes);
    });
}

#[test]
fn a_wall_may_hide_the_subject_only_in_passing() {
    for (seconds, expected) in [(1.1, true), (0.9, false)] {
        assert_finds(Hidden, expected, |scene| {
            scene.wall = (scene.time < seconds).then_some([2.0, 3.0]);
        });
    }
}

#[test]
fn an_eye_at_the_head_fails_by_its_share_of_the_time() {
    // A short play is allowed 2% of two minutes, which is 2.4 s.
    for (gap, seconds, expected) in [(0.45, 2.5, true), (0.45, 2.3, false), (0.55, 3.0, false)] {
        assert_finds(InAvatar, expected, |scene| {
            scene.eye = [0.0, 1.62, if scene.time < seconds { gap } else { 5.0 }].into();
        });
    }
}
