//! The way from where a view is to where it belongs, round any walls between.

use super::placement::{Placer, Spot};
use camera_rig::stage::Vec2;

/// The most straight stretches that slide a view toward one point.
const LEGS: usize = 3;

/// Points joined by straight lines. Those that it does not need repeat the one before.
pub(super) struct Detour([Vec2; 2 * LEGS + 1]);

impl Detour {
    /// A way on which the whole view stays inside, or if none is found, the straight one.
    pub fn find<const N: usize>(placer: &Placer<N>, from: Vec2, to: Spot) -> Self {
        let mut straight = Self([to.at; 2 * LEGS + 1]);
        straight.0[0] = from;
        if !(to.fits && placer.holds(from)) {
            return straight;
        }
        let by_way_of = |via: Vec2| {
            let mut route = Self([from; 2 * LEGS + 1]);
            for leg in 0..2 * LEGS {
                let (at, goal) = (route.0[leg], if leg < LEGS { via } else { to.at });
                route.0[leg + 1] = match at.distance(goal) <= placer.slack {
                    true => goal,
                    false => placer.slide(at, goal)?,
                };
            }
            (route.0[2 * LEGS].distance(to.at) <= 2.0 * placer.slack).then_some(route)
        };
        // Sliding gets stuck behind a wall that juts out, so back off to each side and try again.
        let detour = || {
            let reach = (placer.half * 3.0).max(Vec2::splat(from.distance(to.at)));
            let sides = [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y].into_iter();
            sides
                .filter_map(|side| by_way_of(to.at + side * reach))
                .min_by(|a, b| a.length().total_cmp(&b.length()))
        };
        by_way_of(to.at).or_else(detour).unwrap_or(straight)
    }

    pub fn length(&self) -> f32 {
        self.0.windows(2).map(|leg| leg[0].distance(leg[1])).sum()
    }

    /// The point this far before its end.
    pub fn short_of_end(&self, mut distance: f32) -> Vec2 {
        for leg in self.0.windows(2).rev() {
            let length = leg[0].distance(leg[1]);
            if distance < length {
                return leg[1].lerp(leg[0], distance / length);
            }
            distance -= length;
        }
        self.0[0]
    }
}
