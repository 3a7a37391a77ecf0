//! An up that turns, and warps that turn: for planets, walls, loops, portals and ships.
//!
//! ```
//! # use camera_rig::prelude::*;
//!
//! camera_rig! {
//!     rig Game { up: Up { half_life: 150ms }, camera Main { body: Follow } }
//! }
//!
//! // The player stands on the side of a planet.
//! let (mut rig, player) = (Game::new(), [10.0, 0.0, 0.0]);
//! rig.set_up_direction(player);
//! let [x, _, z] = rig.update(1.0 / 60.0, Target::at(player)).position;
//! assert!((x - 12.0).abs() < 1e-4 && (z - 5.0).abs() < 1e-4);
//! ```
//!
//! The rig carries a frame round with its subject, and turns it as little as it can. Cameras that
//! follow run in that frame, so their offsets and look angles are in its axes. A stage that works
//! with places in the level says [`IN_WORLD`](crate::stage::Stage::IN_WORLD).

pub use crate::base::portal::Portal;

pub use crate::rig::up::Up;

use crate::Rig;
use crate::rig::director::calls::call;

/// What a rig with the key `up` can do.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no up that turns",
    note = "add `up: Up` to the rig"
)]
pub trait Turning: Rig {
    /// Holds the direction that is up for the subject. It may be of any length, and starts as the
    /// axes' up. In 2D only its X and Y count.
    fn set_up_direction(&mut self, direction: impl Into<[f32; 3]>) {
        call(self, |rig| rig.set_up_direction(direction.into().into()));
    }

    /// Says that all the targets went through a portal. The cameras that follow them go too, and
    /// the picture goes on as it was. The direction that is held does not turn, so a rig that the
    /// portal tips rights itself.
    ///
    /// For a ship, call it in every frame, from the ship's last pose to its new one.
    fn warp_through(&mut self, portal: Portal) {
        call(self, |rig| rig.warp_through(&portal));
    }

    /// The rotation of the carried frame, as a quaternion (x, y, z, w). Look angles are within it.
    fn frame_rotation(&self) -> [f32; 4] {
        self.__parts().2.carried_rotation().into()
    }
}
