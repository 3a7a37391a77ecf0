//! Finds what a player would object to: a camera in a wall, a lost subject, a whip or a hitch.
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
//! Playtest::new(Game::new()).level(Level::Open).run().assert_clean();
//! ```

mod bot;
mod finding;
mod level;
mod limits;
mod monitor;
mod picture;
mod planet;
mod play;
mod report;
mod setup;
mod solid;

pub use finding::{Fault, Finding};
pub use level::Level;
pub use limits::Limits;
pub use monitor::Monitor;
pub use report::Report;
pub use setup::Playtest;

use camera_runtime::stage::Vec3;
use camera_runtime::{Surroundings, Sweep};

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
