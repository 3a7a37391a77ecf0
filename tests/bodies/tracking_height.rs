//! A `Tracking` that follows height.

use crate::common::*;
use camera_rig::prelude::*;

camera_rig! {
    rig Lift {
        axes: Axes::Z_UP_RH,
        camera Main { body: Tracking { position: (0, -8, 3), anchor: Some((0, 0, 0)) } }
    }
}

#[test]
fn it_follows_height_as_far_as_its_extent() {
    for (extent, height, slide) in [(0.0, 5.0, 0.0), (2.0, 1.5, 1.5), (2.0, -5.0, -2.0)] {
        let mut rig = Lift::new();
        rig.cameras.main.body.height_extent = extent;
        rig.update(FRAME, origin());
        let shot = run(&mut rig, 5.0, at(0.5, 0.0, height));
        assert_at(shot.position, [0.5, -8.0, 3.0 + slide], 1e-4);
    }
}
