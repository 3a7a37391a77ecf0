use camera_rig::bodies::SideScroller;
use camera_rig::prelude::*;
use camera_rig::volumes::PolygonVolume;

camera_rig! {
    #[allow(missing_ortho)]
    rig BowTie {
        axes: Axes::XY_Y_UP,
        camera Main {
            body: SideScroller { window_left: -1, screen_limit: Some(2) },
            constraints: [Confine::<PolygonVolume> {
                volume: PolygonVolume { points: [(0, 0), (9, 9), (9, 0), (0, 9)] },
            }],
        }
    }
}

const PAIR: PolygonVolume = {
    let mut volume = PolygonVolume::DEFAULT;
    volume.points = camera_rig::List::from_slice(&[[0.0; 3], [1.0; 3]]).unwrap();
    volume
};

camera_rig! {
    rig Named {
        camera Main { body: Follow, constraints: [Confine::<PolygonVolume> { volume: PAIR }] }
    }
}

camera_rig! {
    rig Line {
        camera Main { body: Follow }
        zone Hall {
            priority: 1,
            body: Follow,
            volume: PolygonVolume { points: [(0, 0, 0), (1, 0, 1), (2, 0, 2)] },
        }
    }
}

camera_rig! {
    #[allow(missing_ortho)]
    rig EdgeOn {
        axes: Axes::XY_Y_UP,
        camera Main { body: Follow }
        zone Hall {
            priority: 1,
            body: Follow,
            volume: PolygonVolume { points: [(0, 0, 0), (9, 0, 0), (0, 0, 9)] },
        }
    }
}

fn main() {}
