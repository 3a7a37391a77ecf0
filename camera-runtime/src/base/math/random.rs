//! A small seeded generator that can be made in a const.

use crate::base::Fresh;

/// SplitMix64.
#[derive(Clone, Copy, Debug, Fresh)]
pub struct Random(u64);

/// What each number adds to the state.
const STEP: u64 = 0x9E37_79B9_7F4A_7C15;

impl Random {
    /// A generator that starts from this seed.
    pub const fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// A number from 0 up to, but not including, 1.
    pub fn draw(&mut self) -> f32 {
        self.0 = self.0.wrapping_add(STEP);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        (mixed >> 40) as f32 / (1 << 24) as f32
    }
}

#[cfg(feature = "serde")]
impl Random {
    /// The generator with this seed, once it has given this many numbers.
    pub const fn after(seed: u64, draws: u64) -> Self {
        Self(seed.wrapping_add(STEP.wrapping_mul(draws)))
    }

    /// How many numbers it has given since it had this seed.
    pub const fn draws_since(self, seed: u64) -> u64 {
        const INVERSE: u64 = 0xF1DE_83E1_9937_733D;
        const { assert!(STEP.wrapping_mul(INVERSE) == 1) };
        self.0.wrapping_sub(seed).wrapping_mul(INVERSE)
    }
}
