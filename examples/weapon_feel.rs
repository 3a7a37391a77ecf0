//! A first-person rig with the feel of a shooter. A script walks, aims, fires a burst and is
//! caught by an explosion, and the program prints what the effects add to the view.
//!
//! Run it with `cargo run --example weapon_feel`.

use camera_rig::prelude::*;

camera_rig! {
    rig Shooter {
        camera Eyes {
            fov: 75deg,
            body: FirstPerson { offset: (0, 1.7, 0) },
        }

        // They run in this order. `Damping` is first, so that it does not mute the kicks.
        modifiers: [
            Damping { position_half_life: 30ms, rotation_half_life: 15ms },
            Recoil { random_yaw: 0.6deg },
            Shake,
            Zoom { fov_scale: 0.5 },
            HeadBob,
        ],
    }
}

const DT: f32 = 1.0 / 60.0;

fn main() {
    let mut rig = Shooter::new();
    let mut player = [0.0; 3];

    println!(" time  action     yaw   pitch    roll    fov  height  trauma");
    for frame in 0..270 {
        let action = match frame {
            0..60 => "walk",
            60..90 => "aim",
            90..150 => "fire",
            150..180 => "lower",
            _ => "blast",
        };
        if action == "walk" {
            player[2] -= 5.0 * DT;
        }
        rig.set_zoomed(matches!(action, "aim" | "fire"));
        if matches!(frame, 90 | 96 | 102) {
            rig.send(Impulse::recoil(Angle::degrees(2.0), Angle::ZERO));
        }
        if frame == 180 {
            rig.send(Impulse::shake(1.2).at([4.0, 0.0, -8.0], 20.0));
        }

        let shot = rig.update(DT, Target::at(player));

        // A game gives `shot.position`, `shot.rotation` and `shot.lens` to its renderer here, and
        // steers the player by `shot.steady`, which no effect touches.
        if frame % 9 == 5 {
            let [x, y, z] = shot.forward();
            println!(
                "{:4.2}s  {action:6} {:6.2}° {:6.2}° {:6.2}° {:5.1}°  {:6.3}  {:6.2}",
                frame as f32 * DT,
                x.atan2(-z).to_degrees(),
                y.asin().to_degrees(),
                -shot.right()[1].asin().to_degrees(),
                shot.fov().unwrap_or_default().as_degrees(),
                shot.position[1],
                rig.modifiers.shake.trauma(),
            );
        }
    }
}
