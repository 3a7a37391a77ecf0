//! The rest of a party. Each walks in the player's steps a little later, so none goes through a wall.

use super::{Mover, STEP};
use camera_runtime::Angle;
use camera_runtime::stage::Vec3;
use std::collections::VecDeque;

/// The steps from one member to the next.
const SPACING: usize = 45;
/// In the open, each also strays by up to this many metres.
const STRAY: f32 = 7.0;

pub struct Companions {
    pub count: usize,
    strays: bool,
    /// Where the player has been, from the last step back.
    trail: VecDeque<Mover>,
    steps: u32,
}

impl Companions {
    pub fn new(count: usize, strays: bool, feet: Vec3) -> Self {
        Self {
            count,
            strays,
            trail: vec![Mover::at(feet); count * SPACING + 2].into(),
            steps: 0,
        }
    }

    pub fn gather_at(&mut self, feet: Vec3) {
        self.trail.make_contiguous().fill(Mover::at(feet));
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
            let time = (self.steps as f32 - ago as f32) * STEP;
            let pace = 0.2 + 0.13 * place as f32;
            let [x, z] = [pace, 0.7 * pace]
                .map(|pace| Angle::radians(pace * time + 2.4 * place as f32).sin_cos());
            mover.feet += Vec3::new(x.0, 0.0, z.1) * STRAY;
            mover.velocity += Vec3::new(x.1, 0.0, -0.7 * z.0) * (pace * STRAY);
        }
        mover
    }
}
