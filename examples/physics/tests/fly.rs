//! A free camera slides on parry's casts, which err by centimetres on a large box.

use camera_rig::prelude::*;
use parry3d::math::{Pose, Vector};
use parry3d::query::{ShapeCastOptions, cast_shapes};
use parry3d::shape::{Ball, Cuboid};

camera_rig! {
    rig Spectator { camera Free { body: Fly { offset: (0, 1, 0), half_life: 0s }, constraints: [Collide] } }
}

#[test]
fn it_neither_stalls_on_a_large_floor_nor_falls_through() {
    for size in [20.0, 100.0, 500.0] {
        let floor = Cuboid::new(Vector::new(0.5 * size, 0.5, 0.5 * size));
        let under = Pose::from_translation(Vector::NEG_Y * 0.5);
        let mut world = |sweep: Sweep| {
            let (start, ball) = (
                Pose::from_translation(sweep.from.into()),
                Ball::new(sweep.radius),
            );
            let options = ShapeCastOptions::with_max_time_of_impact(sweep.length());
            let hit = cast_shapes(
                &start,
                sweep.direction().into(),
                &ball,
                &under,
                Vector::ZERO,
                &floor,
                options,
            );
            Some(hit.ok()??.time_of_impact)
        };
        for (pitch, rate) in [
            (-10.0_f32, 60.0),
            (-45.0, 30.0),
            (-45.0, 144.0),
            (-75.0, 60.0),
        ] {
            let mut rig = Spectator::new();
            rig.set_look(Angle::ZERO, Angle::degrees(pitch));
            rig.cameras.free.body.set_movement([0.0, 0.0, 1.0]);
            let (mut last, level_speed) = (Vector::ZERO, 8.0 * pitch.to_radians().cos());
            for frame in 0..(10.0 * rate) as u32 {
                // It flies in a circle that fits the floor.
                rig.look(Look::delta(Angle::radians(40.0 / size / rate), Angle::ZERO));
                let eye = Vector::from(
                    rig.update_in(&mut world, 1.0 / rate, Target::at([0.0; 3]))
                        .position,
                );
                let speed = (eye - std::mem::replace(&mut last, eye))
                    .with_y(0.0)
                    .length()
                    * rate;
                let place = format!("frame {frame} on {size} m, at {pitch}° and {rate} Hz");
                assert!(eye.y > 0.15, "at a height of {} in {place}", eye.y);
                assert!(
                    frame == 0 || speed > 0.8 * level_speed,
                    "at {speed} m/s in {place}"
                );
            }
        }
    }
}
