//! Two third-person cameras that collide with a level made of parry3d shapes.
//!
//! To use another physics library, only [`Level`]'s `Surroundings::sweep` has to change.

mod level;
mod player;

pub use level::Level;
pub use player::Player;

use camera_rig::prelude::*;

/// The height of the point that both cameras turn about, above the player's feet.
pub const PIVOT_HEIGHT: f32 = 1.5;

camera_rig! {
    /// An orbit, and a view over the shoulder for aiming.
    pub rig Explorer {
        default: Roam,

        /// Orbits the player.
        camera Roam {
            body: DynamicOrbit { offset: (0, PIVOT_HEIGHT, 0) },
            constraints: [Collide],
        }

        /// Looks over the player's shoulder.
        camera Aim {
            priority: 10,
            body: Shoulder { offset: (0, PIVOT_HEIGHT, 0) },
            constraints: [Collide],
        }
    }
}
