//! The rest of a party. Each walks in the player's steps a little later, so none goes through a wall.

use super::{Mover, STEP};
use alloc::collections::VecDeque;
use camera_runtime::Angle;
use camera_runtime::stage::Vec3;

/// The steps from one member to the next.
const SPACING: usize = 45;
/// In the open, each also strays by up to this many metres.
const STRAY: f32 = 7.0;

pub struct Companions {
    count: usize,
    strays: bool,
    /// Where the player has been, from the last step back.
    trail: VecDeque<Mover>,
    steps: u32,
}

impl Companions {
    pub fn new(count: usize, strays: bool, player: Mover) -> Self {
        let mut companions = Self {
            count,
            strays,
            trail: VecDeque::new(),
            steps: 0,
        };
        companions.gather_at(player);
        companions
    }

    pub const fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub fn gather_at(&mut self, player: Mover) {
        self.trail = alloc::vec![Mover::at(player.feet); self.count * SPACING + 2].into();
    }

    pub fn follow(&mut self, player: Mover) {
        self.trail.pop_back();
        self.trail.push_front(player);
        self.steps += 1;
    }

    /// Each one before the last step, and after it.
    pub fn movers(&self) -> impl Iterator<Item = [Mover; 2]> {
        (1..=self.count).map(|place| [1, 0].map(|ago| self.mover(place, ago)))
    }

    fn mover(&self, place: usize, ago: usize) -> Mover {
        let mut mover = self.trail[place * SPACING + ago];
        if self.strays {
            let (time, pace) = (
                (self.steps as f32 - ago as f32) * STEP,
                0.2 + 0.13 * place as f32,
            );
            let [x, z] = [pace, 0.7 * pace]
                .map(|pace| Angle::radians(pace * time + 2.4 * place as f32).sin_cos());
            mover.feet += Vec3::new(x.0, 0.0, z.1) * STRAY;
            mover.velocity += Vec3::new(x.1, 0.0, -0.7 * z.0) * (pace * STRAY);
        }
        mover
    }
}
