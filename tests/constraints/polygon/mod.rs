//! `PolygonVolume`, as a zone's volume and as the bounds of `Confine`.

mod corners;
mod guard;
mod oracle;
mod random;
mod rooms;
mod zones;

use crate::common::FRAME;
use camera_rig::List;
use camera_rig::prelude::*;
use camera_rig::stage::{Vec2, Vec3};
use camera_rig::volumes::PolygonVolume;

/// A hall of 60 × 10, and a shaft of 18 × 60 at its right end.
const L: &[[f32; 2]] = &[
    [0.0, 0.0],
    [60.0, 0.0],
    [60.0, 60.0],
    [42.0, 60.0],
    [42.0, 10.0],
    [0.0, 10.0],
];
/// Two rooms of 30 × 40, with a wall 0.2 thick that hangs between them to a height of 12.
const TWINS: &[[f32; 2]] = &[
    [-30.0, 0.0],
    [30.0, 0.0],
    [30.0, 40.0],
    [0.1, 40.0],
    [0.1, 12.0],
    [-0.1, 12.0],
    [-0.1, 40.0],
    [-30.0, 40.0],
];
/// Half of a view that is 9 high, at 16:9.
const HALF: Vec2 = Vec2::new(8.0, 4.5);

camera_rig! {
    rig Cave {
        axes: Axes::XY_Y_UP,
        default: Main,
        camera Main {
            ortho: 9,
            body: Follow { half_life: 0s },
            constraints: [Confine::<PolygonVolume<64>> {
                volume: PolygonVolume::<64> { points: [(0, 0), (1, 0), (0, 1)] },
            }],
        }
        camera Away { priority: 1, ortho: 9, body: Tripod { position: (-70, 30) } }
        modifiers: [
            Damping { position_half_life: 300ms, enabled: false },
            Shake { max_offset: 2, max_roll: 0deg },
            Zoom,
        ],
    }
}

fn points(corners: &[[f32; 2]]) -> List<[f32; 3], 64> {
    List::from_slice(&Vec::from_iter(corners.iter().map(|&[x, y]| [x, y, 0.0]))).unwrap()
}

fn cave(corners: &[[f32; 2]]) -> Cave {
    let mut rig = Cave::new();
    rig.cameras.main.constraints.confine.volume.points = points(corners);
    rig
}

/// Runs a frame, and gives the middle of the view.
fn show(rig: &mut Cave, dt: f32, player: impl Into<Vec2>) -> Vec2 {
    let shot = rig.update(dt, Target::at_2d(player.into().to_array()));
    assert!(shot.issues.is_empty(), "{:?}", shot.issues);
    Vec3::from(shot.position).truncate()
}

fn first_view(corners: &[[f32; 2]], player: [f32; 2]) -> Vec2 {
    show(&mut cave(corners), FRAME, player)
}

/// Where a player is in each frame of a run at 8 a second along a path, and of a rest after it.
fn run_along(path: &[[f32; 2]], dt: f32) -> Vec<Vec2> {
    let mut places = Vec::new();
    for leg in path.windows(2) {
        let [from, to] = [leg[0], leg[1]].map(Vec2::from);
        let frames = (from.distance(to) / (8.0 * dt)).ceil();
        places.extend((0..frames as u32).map(|frame| from.lerp(to, frame as f32 / frames)));
    }
    places.extend(vec![Vec2::from(path[path.len() - 1]); (2.0 / dt) as usize]);
    places
}

fn top_speed(views: &[Vec2], dt: f32) -> f32 {
    let speeds = views.windows(2).map(|pair| pair[0].distance(pair[1]) / dt);
    speeds.fold(0.0, f32::max)
}

#[track_caller]
fn assert_view(found: Vec2, expected: [f32; 2]) {
    assert!(
        found.distance(expected.into()) < 2e-3,
        "{found} is not {expected:?}"
    );
}
