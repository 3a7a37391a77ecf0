use crate::{Level, PIVOT_HEIGHT};
use camera_rig::{Angle, Look, Target};

const SPEED: f32 = 4.0;
/// How close the player's head comes to a solid.
const GIRTH: f32 = 0.3;

/// A scripted player, who runs about the level, brushes past things and swings the view.
#[derive(Debug)]
pub struct Player {
    random: fastrand::Rng,
    place: [f32; 2],
    heading: f32,
    /// The swing of the view in degrees a second, to the right and up.
    swing: [f32; 2],
}

impl Player {
    /// A player in the middle of the yard, whose whims come from this seed.
    #[must_use]
    pub const fn new(seed: u64) -> Self {
        Self {
            random: fastrand::Rng::with_seed(seed),
            place: [0.0; 2],
            heading: 0.0,
            swing: [0.0; 2],
        }
    }

    /// Plays a frame, and gives its look input.
    pub fn step(&mut self, level: &Level, dt: f32) -> Look {
        if self.random.f32() < dt * 1.5 {
            self.heading += self.whim(1.5);
            self.swing = [self.whim(240.0), self.whim(70.0)];
        }
        let ([x, z], (sin, cos)) = (self.place, self.heading.sin_cos());
        let [x, z] = [x + sin * SPEED * dt, z - cos * SPEED * dt];
        if level.clearance([x, PIVOT_HEIGHT, z]) >= GIRTH {
            self.place = [x, z];
        } else {
            self.heading += 0.4;
        }
        let [yaw, pitch] = self.swing.map(|speed| Angle::degrees(speed * dt));
        Look::delta(yaw, pitch)
    }

    /// The player, for the rig.
    pub fn target(&self) -> Target {
        Target::at([self.place[0], 0.0, self.place[1]])
    }

    /// The point that the cameras turn about.
    #[must_use]
    pub const fn pivot(&self) -> [f32; 3] {
        [self.place[0], PIVOT_HEIGHT, self.place[1]]
    }

    fn whim(&mut self, most: f32) -> f32 {
        (2.0 * self.random.f32() - 1.0) * most
    }
}
