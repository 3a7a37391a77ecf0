//! A first-person camera on the head of an animated character, with no frame of lag.
//!
//! Run it with `cargo run --example true_first_person`.

use camera_rig::prelude::*;
// A game would use its engine's own maths types here.
use camera_rig::stage::{Quat, Vec3};

const AXES: Axes = Axes::Y_UP_RH;
const DT: f32 = 1.0 / 60.0;

camera_rig! {
    /// The player's eyes.
    rig Eyes {
        axes: AXES,
        camera Main {
            fov: 75deg,
            body: TrueFirstPerson { socket_offset: (0, 0.08, -0.1) },
        }
    }
}

/// A stand-in for an animated character. It stands at the origin.
#[derive(Default)]
struct Character {
    heading: Angle,
}

impl Character {
    /// The length of the bone below each joint, and the share of the aim that the joint takes:
    /// waist, chest and neck.
    const SPINE: [(f32, f32); 3] = [(1.0, 0.2), (0.35, 0.3), (0.25, 0.5)];

    fn rotation(&self) -> Quat {
        AXES.rotation(self.heading, Angle::ZERO, Angle::ZERO)
    }

    /// Bends the spine by the aim offset, and gives the head socket in the world.
    fn animate(&self, aim: AimOffset) -> (Vec3, Quat) {
        let (mut position, mut rotation, mut bent) = (Vec3::ZERO, self.rotation(), 0.0);
        for (length, share) in Self::SPINE {
            position += rotation * AXES.up() * length;
            bent += share;
            let bend = AXES.rotation(aim.yaw * bent, aim.pitch * bent, Angle::ZERO);
            rotation = self.rotation() * bend;
        }
        (position, rotation)
    }
}

fn main() {
    let (mut rig, mut character) = (Eyes::new(), Character::default());
    // How far the mouse moves right and up in each frame, in degrees.
    let mouse = [
        (0.0, 0.0),
        (40.0, 0.0),
        (40.0, -20.0),
        (40.0, -20.0),
        (40.0, 0.0),
        (-60.0, 50.0),
        (-150.0, 0.0),
    ];

    println!("mouse yaw   body   head   view yaw  pitch   eye");
    for (right, up) in mouse {
        // 1. Look input comes first.
        rig.look(Look::delta(Angle::degrees(right), Angle::degrees(up)));

        // 2. The body turns as far as the head cannot.
        let aim = rig.cameras.main.body.aim_offset(character.rotation(), AXES);
        character.heading = (character.heading + aim.body_turn).wrapped();

        // 3. The animation poses the skeleton.
        let (head, head_rotation) = character.animate(aim);

        // 4. The camera rides the head as it is in this frame.
        let target = Target::at(Vec3::ZERO).facing(character.rotation());
        let shot = rig.update(DT, target.head(head, head_rotation));

        let (yaw, pitch) = AXES.look_angles(Quat::from_array(shot.rotation));
        let [body, head, yaw, pitch] =
            [character.heading, aim.yaw, yaw, pitch].map(Angle::as_degrees);
        println!(
            "{right:+9.0} {body:6.0} {head:6.0} {yaw:10.0} {pitch:6.0}   {:.2?}",
            shot.position
        );
    }
}
