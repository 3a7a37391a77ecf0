//! Layer 2: parameters and the stage traits. A stage needs nothing above this layer.

pub mod bezier;
pub mod blend;
pub mod check;
pub mod fade;
pub mod params;
mod setters;
pub mod stage;
pub mod view;
