//! Five camera modes that compete for the view, switched by the ids that a script would use.
//!
//! Run it with `cargo run --example mode_stack`.

use camera_rig::prelude::*;
use std::error::Error;

camera_rig! {
    /// The modes of an adventure game.
    rig Modes {
        default: ThirdPerson,

        camera ThirdPerson {
            id: "camera.third_person.orbit",
            priority: shared(10),
            body: DynamicOrbit { offset: (0, 1.6, 0) },
        }

        camera FirstPerson {
            id: "camera.first_person",
            priority: shared(10),
            body: FirstPerson,
        }

        camera Dialogue {
            id: "camera.dialogue",
            priority: 50,
            cinematic: true,
            accepts_input: false,
            fov: 40deg,
            body: Orbit { offset: (0, 1.6, 0), yaw: 150deg, elevation: 5deg, radius: 2 },
        }

        camera Cinematic {
            id: "camera.cinematic",
            priority: 100,
            cinematic: true,
            accepts_input: false,
            blocks_lower: true,
            body: Tripod { position: (12, 8, -6) },
        }

        camera Spectator {
            id: "camera.spectator",
            priority: 1,
            body: Fly,
        }

        blends {
            ThirdPerson <-> FirstPerson: Blend { time: 200ms, inherit: true },
            _ -> Spectator: Blend { time: 0s, inherit: true },
            _ -> Cinematic: cut,
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut rig = Modes::new();
    play(&mut rig, "The game starts");

    rig.set_active("camera.first_person".parse()?, true);
    play(&mut rig, "First person ties, and is the newer claim");

    rig.request("camera.third_person.orbit".parse()?);
    play(&mut rig, "A request breaks the tie");

    rig.set_active(ModesCamera::Dialogue, true);
    play(&mut rig, "A conversation outranks the request");

    rig.set_active(ModesCamera::Cinematic, true);
    play(&mut rig, "A cutscene blocks the request");

    rig.clear_request();
    for camera in ModesCamera::ALL {
        rig.set_active(camera, camera == ModesCamera::Spectator);
    }
    rig.cameras.spectator.body.set_movement([0.0, 0.0, 1.0]);
    play(&mut rig, "Only the spectator is left, and flies on");

    rig.set_active(ModesCamera::Spectator, false);
    play(&mut rig, "Nothing is active, so the default shows");
    Ok(())
}

/// Runs the game for a second, and prints where that leaves the camera.
fn play(rig: &mut Modes, what_happened: &str) {
    for _ in 0..60 {
        rig.update(1.0 / 60.0, Target::at([0.0, 0.0, 0.0]));
    }
    let shot = rig.shot();
    let note = if shot.cinematic { ", cinematic" } else { "" };
    println!("{what_happened}:");
    println!("    {} at {:.1?}{note}", shot.camera.id(), shot.position);
    for issue in shot.issues.iter() {
        println!("    {issue:?}: {issue}");
    }
}
