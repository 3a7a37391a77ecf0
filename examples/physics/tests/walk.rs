//! Over seeded walks, a camera with `Collide` is never inside a solid and never loses its pivot for long.
//!
//! The judge is parry's point and ray queries, not the shape casts that the rig uses.

use camera_rig::prelude::*;
use physics_example::{Explorer, ExplorerCamera, Level, Player};

/// The reach of the near plane's corners, less what parry's iterative casts may be off by.
const CLEARANCE: f32 = 0.15 - 0.01;
const FRAMES: u32 = 1500;

/// The frames in which the camera is too near a solid, and those in which its pivot is hidden:
/// with `Collide`, for longer than something takes to pass.
fn faults(camera: ExplorerCamera, seed: u64, collide: bool) -> [Vec<u32>; 2] {
    let (mut level, mut player) = (Level::cluttered(seed), Player::new(seed));
    let (mut rig, mut random) = (Explorer::new(), fastrand::Rng::with_seed(seed));
    rig.set_active(camera, true);
    rig.cameras.roam.constraints.collide.enabled = collide;
    rig.cameras.aim.constraints.collide.enabled = collide;
    let [mut too_near, mut hidden] = [Vec::new(), Vec::new()];
    let mut unseen = 0.0;
    for frame in 0..FRAMES {
        let dt = [1.0 / 240.0, 1.0 / 60.0, 1.0 / 30.0, 0.1][random.usize(..4)];
        rig.look(player.step(&level, dt));
        let shot = rig.update_in(&mut level, dt, player.target());
        assert!(shot.issues.is_empty(), "{:?}", shot.issues);
        if level.clearance(shot.position) < CLEARANCE {
            too_near.push(frame);
        }
        unseen = if level.in_sight(player.pivot(), shot.position) {
            0.0
        } else {
            unseen + dt
        };
        if unseen > if collide { 0.6 } else { 0.0 } {
            hidden.push(frame);
        }
    }
    [too_near, hidden]
}

fn check(camera: ExplorerCamera) {
    for seed in 0..4 {
        let [too_near, hidden] = faults(camera, seed, true);
        assert_eq!(
            too_near, [0; 0],
            "frames too near a solid, with seed {seed}"
        );
        assert_eq!(
            hidden, [0; 0],
            "frames with the pivot hidden, with seed {seed}"
        );

        let unaided = faults(camera, seed, false).map(|frames| frames.len());
        assert!(
            unaided.iter().all(|&frames| frames > 100),
            "seed {seed} is too easy: only {unaided:?} faults without `Collide`"
        );
    }
}

#[test]
fn an_orbit_stays_out_of_solids_and_in_sight_of_its_pivot() {
    check(ExplorerCamera::Roam);
}

#[test]
fn so_does_a_camera_over_the_shoulder() {
    check(ExplorerCamera::Aim);
}
