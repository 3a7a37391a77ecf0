//! A camera that is steered against a limit answers at once on the way back.

use crate::common::*;
use crate::scenery::*;
use camera_rig::prelude::*;
use camera_rig::stage::Vec3;

const BOUNDS: BoxVolume = params!(BoxVolume {
    half_size: (12, 20, 1)
});

camera_rig! {
    rig Map {
        axes: Axes::XY_Y_UP,
        default: Free,
        camera Free { ortho: 9, body: Fly, constraints: [Confine { volume: BOUNDS }] }
        camera Panned { priority: 1, ortho: 9, body: TopDown { pan_limit: 50 }, constraints: [Confine { volume: BOUNDS }] }
    }

    rig Spectator { camera Free { body: Fly { offset: (0, 0, 0), half_life: 0s }, constraints: [Collide] } }
}

#[test]
fn flying_back_from_a_bound_takes_no_longer_than_turning_round() {
    for soft_edge in [0.0, 1.0] {
        let mut rig = Map::new();
        rig.cameras.free.constraints.confine.soft_edge = soft_edge;
        rig.cameras.free.body.half_life = Seconds::ZERO;
        rig.cameras.free.body.set_movement([1.0, 0.0, 0.0]);
        assert_near(run(&mut rig, 5.0, origin()).position[0], 4.0, 1e-3);
        rig.cameras.free.body.set_movement([-1.0, 0.0, 0.0]);
        assert_near(run(&mut rig, 0.5, origin()).position[0], soft_edge, 1e-3);
    }
}

#[test]
fn panning_back_from_a_bound_moves_the_view_by_the_whole_step() {
    let mut rig = Map::new();
    rig.push(MapCamera::Panned);
    rig.cameras.panned.body.pan([30.0, 2.0]);
    assert_near(run(&mut rig, 2.0, origin()).position[0], 4.0, 1e-3);
    rig.cameras.panned.body.pan([-3.0, 0.0]);
    let [x, y, _] = run(&mut rig, 2.0, origin()).position;
    assert_at([x, y, 0.0], [1.0, 2.0, 0.0], 1e-3);
}

#[test]
fn a_target_past_the_bound_makes_no_pan() {
    let mut rig = Map::new();
    rig.push(MapCamera::Panned);
    run(&mut rig, 1.0, at(30.0, 0.0, 0.0));
    assert_near(run(&mut rig, 3.0, origin()).position[0], 0.0, 1e-3);
}

/// How far from a wall a free camera stays: the near plane's corners, and a cushion.
const HOVER: f32 = 0.1545 + 0.09;

/// Flies forward at 8 units a second.
fn fly(seconds: f32, rate: f32, mut world: impl FnMut(Sweep) -> Option<f32>) -> Vec<Vec3> {
    let mut rig = Spectator::new();
    rig.update_in(&mut world, 0.0, origin());
    rig.cameras.free.body.set_movement([0.0, 0.0, 1.0]);
    let frame = |_| {
        rig.update_in(&mut world, 1.0 / rate, origin())
            .position
            .into()
    };
    (0..(seconds * rate) as u32).map(frame).collect()
}

#[test]
fn a_free_camera_slides_along_a_wall_at_any_angle_and_rate() {
    for degrees in [0.0_f32, 10.0, 45.0, 80.0] {
        let toward = Vec3::new(degrees.to_radians().sin(), 0.0, -degrees.to_radians().cos());
        for rate in [30.0, 144.0] {
            let path = fly(3.0, rate, walls([(toward, 2.0)]));
            assert!(path.iter().all(|point| point.dot(toward) < 2.0 - 0.149));
            let along = (Vec3::NEG_Z * 24.0).reject_from(toward);
            assert_at(*path.last().unwrap(), along + toward * (2.0 - HOVER), 0.05);
        }
    }
}

#[test]
fn a_free_camera_stops_in_a_corner_and_goes_round_a_pillar() {
    let [left, right] = [-0.6, 0.8].map(|x: f32| Vec3::new(x, 0.0, -(1.0 - x * x).sqrt()));
    let path = fly(
        2.0,
        60.0,
        walls([(left, 2.0 + HOVER), (right, 2.0 + HOVER)]),
    );
    // It comes to rest within its cushion, which is 0.09 deep, or as far short of that.
    for &point in &path[60..] {
        assert_at(point, path[60], 0.01);
        for wall in [left, right] {
            assert_near(point.dot(wall), 2.0, 0.09);
        }
    }

    let path = fly(2.0, 60.0, pillar([0.3, -4.0], 1.0));
    assert!(
        path.iter()
            .all(|point| point.distance(Vec3::new(0.3, 0.0, -4.0)) > 1.13)
    );
    assert!(path.last().unwrap().z < -10.0);
}

#[test]
fn a_free_camera_that_starts_in_a_wall_can_leave_it() {
    let path = fly(1.0, 60.0, walls([(Vec3::Z, -1.0)]));
    assert_at(*path.last().unwrap(), [0.0, 0.0, -8.0], 0.05);
}
