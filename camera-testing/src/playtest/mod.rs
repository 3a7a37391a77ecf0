//! Finds what a player would object to: a camera in a wall, a lost subject, a pop or a whip.
//!
//! A [`Monitor`] judges each frame of any game. A [`Playtest`] lets a seeded bot play a rig in
//! front of one.
//!
//! ```
//! use camera_rig::playtest::{Level, Playtest};
//! use camera_rig::prelude::*;
//!
//! camera_rig! {
//!     rig Game { camera Main { body: Shoulder, constraints: [Collide] } }
//! }
//!
//! Playtest::new(Game::new()).level(Level::Castle).run().assert_clean();
//! ```

mod bot;
mod figures;
mod film;
mod finding;
mod level;
mod limits;
#[cfg(feature = "mesh")]
mod mesh;
mod monitor;
mod picture;
mod planet;
mod play;
mod report;
mod setup;

pub use figures::Figures;
pub use finding::{Fault, Finding};
pub use level::Level;
pub use limits::Limits;
#[cfg(feature = "mesh")]
pub use mesh::{LevelError, Mesh};
pub use monitor::Monitor;
pub use report::Report;
pub use setup::Playtest;

use camera_runtime::stage::{PERSON, Vec3};
use camera_runtime::{Surroundings, Sweep};

/// A world that counts the sweeps that it is asked for.
struct Counted<'a>(&'a mut dyn Surroundings, u32);

impl Surroundings for Counted<'_> {
    fn sweep(&mut self, sweep: Sweep) -> Option<f32> {
        self.1 = self.1.wrapping_add(1);
        self.0.sweep(sweep)
    }

    fn shake_at(&mut self, point: [f32; 3]) -> f32 {
        self.0.shake_at(point)
    }

    fn is_empty_space(&self) -> bool {
        self.0.is_empty_space()
    }
}

/// The game's world, with the layers that count as walls.
struct Walls<'a> {
    surroundings: &'a mut dyn Surroundings,
    layers: u32,
}

impl<'a> Walls<'a> {
    fn new(surroundings: &'a mut dyn Surroundings, limits: &Limits) -> Self {
        Self {
            surroundings,
            layers: limits.layers,
        }
    }

    /// How far a sphere gets before it hits a wall. Like a rig, it asks for no sweep of length 0.
    fn hit(&mut self, from: Vec3, to: Vec3, radius: f32) -> Option<f32> {
        let sweep = Sweep::new(from, to, radius, self.layers);
        (from != to).then(|| self.surroundings.sweep(sweep))?
    }

    fn blocks(&mut self, from: Vec3, to: Vec3) -> bool {
        self.hit(from, to, 0.0).is_some()
    }

    /// Whether a sphere is in a wall, or within a tenth of its radius of one above it.
    fn touches(&mut self, center: Vec3, radius: f32, up: Vec3) -> bool {
        self.hit(center, center + up * (0.1 * radius), radius)
            .is_some()
    }
}
