//! Layer 3: a rig's structure, and the director that runs it. It knows no stage by name.

#[doc(hidden)]
#[expect(
    missing_debug_implementations,
    reason = "only the library's other crates see these types"
)]
pub mod director;
pub mod event;
mod generated;
#[cfg(feature = "log")]
pub mod logging;
pub mod managers;
pub mod parts;
pub mod plan;
pub mod shot;
pub mod tree;
pub mod up;
mod viewpoint;
mod warp;

pub use generated::{DirectorOf, Generated};
pub use viewpoint::Viewpoint;
