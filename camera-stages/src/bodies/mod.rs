//! Bodies decide where a camera is.

mod chase;
mod controls;
mod dynamic_orbit;
mod first_person;
mod fly;
mod follow;
mod geometry;
mod lag;
mod leading_follow;
mod look_angles;
mod orbit;
mod overview;
mod shoulder;
mod side_scroller;
mod sketch;
mod swing;
mod top_down;
mod track;
mod tracking;
mod tripod;
mod true_first_person;

pub use chase::Chase;
pub use dynamic_orbit::{DynamicOrbit, OrbitShape};
pub use first_person::FirstPerson;
pub use fly::Fly;
pub use follow::{Follow, OffsetFrame};
pub use leading_follow::LeadingFollow;
pub use orbit::Orbit;
pub use overview::Overview;
pub use shoulder::Shoulder;
pub use side_scroller::SideScroller;
pub use top_down::TopDown;
pub use track::{Track, TrackEnd};
pub use tracking::Tracking;
pub use tripod::Tripod;
pub use true_first_person::{AimOffset, TrueFirstPerson};
