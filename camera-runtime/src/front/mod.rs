//! Layer 5: what a game and the generated code call. It only hands on to the layers below.

pub mod adjusting;
pub mod aiming;

pub mod host;
mod impls;
pub mod layout;
pub mod private;
pub mod rig;
pub mod up;
