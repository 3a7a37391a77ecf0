//! The cameras of the 2D level.

use camera_rig::prelude::*;

/// A hall with a low tunnel at one end, a shaft at the other, and a gallery behind a thin wall.
pub const CAVE: PolygonVolume = params!(PolygonVolume {
    points: [
        (-24, -1, 0),
        (60, -1, 0),
        (60, 44, 0),
        (14, 44, 0),
        (14, 20, 0),
        (41.5, 20, 0),
        (41.5, 32, 0),
        (42, 32, 0),
        (42, 10, 0),
        (0, 10, 0),
        (0, 4, 0),
        (-24, 4, 0),
    ],
});

camera_rig! {
    pub rig Cavern {
        axes: Axes::XY_Y_UP,

        camera Side {
            ortho: 9,
            body: SideScroller { offset: (0, 1.5), pivot: (0, 0.6), lead: 3 },
            constraints: [Confine::<PolygonVolume> { volume: CAVE }],
        }

        zone Gallery {
            priority: 10,
            volume: PolygonVolume { points: [(13, 16), (36, 16), (30, 45), (13, 45)] },
            fade: Fade::depth(4),
            ortho: 14,
            body: SideScroller { offset: (0, 3), pivot: (0, 0.6) },
            constraints: [Confine::<PolygonVolume> { volume: CAVE }],
        }

        modifiers: [Shake { max_roll: 0deg }, Zoom],
    }
}
