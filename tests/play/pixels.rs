//! What `PixelSnap` does to a sprite and to the level behind it.

use crate::common::*;
use camera_rig::prelude::*;

camera_rig! {
    rig Side { axes: Axes::XY_Y_UP, camera Main { ortho: 12, body: Follow } modifiers: [PixelSnap] }
}

/// The pixels of the camera and of the player, in each frame of a run along X.
fn pixels(rig: &mut Side, x_at: impl Fn(f32) -> f32) -> Vec<[i32; 2]> {
    let frame = |frame: u16| {
        let x = x_at(FRAME * f32::from(frame));
        let camera = 16.0 * rig.update(FRAME, Target::at_2d([x, 0.0])).position[0];
        assert_near(camera, camera.round(), 1e-2);
        assert!(rig.modifiers.pixel_snap.remainder()[0].abs() < 1.0);
        [camera, 16.0 * x].map(|pixel| (pixel + 0.5).floor() as i32)
    };
    (0..300).map(frame).collect()
}

#[test]
fn a_sprite_holds_its_column_in_a_steady_run_and_the_level_never_steps_back() {
    for speed in [1.3, 5.0, -7.7_f32] {
        let run = pixels(&mut Side::new(), |time| 0.013 + speed * time);
        // The spring trails by 2·v·h / 1.678.
        let lag = (16.0 * speed * 0.119_165).round() as i32;
        assert!(
            run[180..]
                .iter()
                .all(|[camera, sprite]| sprite - camera == lag),
            "{speed}"
        );
        assert!(
            run.windows(2)
                .all(|two| (two[1][0] - two[0][0]) as f32 * speed >= 0.0)
        );
    }
}

#[test]
fn a_camera_that_stands_still_stays_on_its_pixel() {
    let mut rig = Side::new();
    rig.cameras.main.body.dead_zone = [2.0, 0.0, 0.0];
    let run = pixels(&mut rig, |time| 0.02 + (3.0 * time).sin());
    assert!(run.iter().all(|[camera, _]| *camera == 0));
}
