//! Seeded random numbers.

/// The SplitMix64 generator.
#[derive(Default)]
pub struct Dice(pub u64);

impl Dice {
    pub fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let bits = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ (bits >> 31)
    }

    pub fn between(&mut self, least: f32, most: f32) -> f32 {
        least + (most - least) * ((self.next() >> 40) as f32 / (1 << 24) as f32)
    }

    /// `count` must be above 0.
    pub fn below(&mut self, count: usize) -> usize {
        (self.next() % count as u64) as usize
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.between(0.0, 1.0) < probability
    }

    /// The first value with this probability, and otherwise the second.
    pub fn either<T>(&mut self, probability: f32, first: T, second: T) -> T {
        if self.chance(probability) {
            first
        } else {
            second
        }
    }

    pub fn sign(&mut self) -> f32 {
        self.either(0.5, 1.0, -1.0)
    }
}
