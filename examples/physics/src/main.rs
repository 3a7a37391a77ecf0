//! Walks through a cluttered level with each camera, with `Collide` and without.
//!
//! Run it with `cargo run -p physics-example`.

use camera_rig::prelude::*;
use physics_example::{Explorer, ExplorerCamera, Level, Player};

const DT: f32 = 1.0 / 60.0;
const FRAMES: u32 = 3600;

fn main() {
    let mut level = Level::cluttered(1);
    println!("{FRAMES} frames  collide  in a solid  player hidden  nearest solid");
    for camera in [ExplorerCamera::Roam, ExplorerCamera::Aim] {
        for collide in [false, true] {
            let (mut rig, mut player) = (Explorer::new(), Player::new(1));
            rig.set_active(camera, true);
            rig.cameras.roam.constraints.collide.enabled = collide;
            rig.cameras.aim.constraints.collide.enabled = collide;

            let (mut inside, mut hidden, mut nearest) = (0, 0, f32::MAX);
            for _ in 0..FRAMES {
                rig.look(player.step(&level, DT));
                let shot = rig.update_in(&mut level, DT, player.target());

                let clearance = level.clearance(shot.position);
                inside += u32::from(clearance == 0.0);
                hidden += u32::from(!level.in_sight(player.pivot(), shot.position));
                nearest = nearest.min(clearance);
            }
            let camera = camera.id();
            println!("{camera:11}  {collide:7}  {inside:10}  {hidden:13}  {nearest:13.3}");
        }
    }
}
