//! The maths that stages share. It knows nothing of stages, and gives the same bits everywhere.

mod attitude;
mod decay;

mod intercepts;
mod noise;
mod oscillator;
pub(crate) mod random;
pub(crate) mod rotation;
pub(crate) mod scalar;
mod sine;
mod smoothable;
mod smoother;
mod spring;
pub(crate) mod upright;

pub(crate) use attitude::{Attitude, level_lerp};

pub use intercepts::nearest_wall;
pub use noise::Noise;
pub use oscillator::Oscillator;
pub(crate) use random::Random;
pub use rotation::{about, from_rotation_vector, normalize, rotate, slerp, to_rotation_vector};
pub(crate) use rotation::{turn_between, unit};
pub(crate) use scalar::{FAR, are_within, in_reach, is_between, rarely, same_bits};
pub use scalar::{clamp, lerp, level_off, ramp, smoothstep, sqrt};
pub(crate) use sine::half_sin_cos;
pub(crate) use smoothable::Lanes;
pub use smoothable::Smoothable;
pub use smoother::{Smoother, share_left};
pub use spring::Spring;
