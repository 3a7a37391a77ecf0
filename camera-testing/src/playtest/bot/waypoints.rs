//! Where the player wants to go.

use super::dice::Dice;
use super::legs::{HIPS, Legs, RADIUS, Wish};
use super::tour::Tour;
use super::{Terrain, is_up};
use camera_runtime::stage::Vec3;

const WALK: f32 = 3.0;
const RUN: f32 = 7.0;
/// Take-off speeds: a jump of 1.4 m, and a launch of 4.9 m that makes for a long fall.
const JUMP: f32 = 7.5;
const LAUNCH: f32 = 14.0;
/// How far from a spot the player wanders.
const ROAM: f32 = 8.0;

#[derive(Default)]
pub struct Waypoints {
    spots: Vec<Vec3>,
    goal: Vec3,
    speed: f32,
    is_backwards: bool,
    /// Whether a tour leads the way, in place of `goal`.
    is_led: bool,
    until_next_goal: f32,
    until_jump: f32,
}

impl Waypoints {
    pub fn among(spots: Vec<Vec3>) -> Self {
        Self {
            goal: spots[0],
            spots,
            until_next_goal: 0.3,
            until_jump: 2.0,
            ..Self::default()
        }
    }

    pub fn step(
        &mut self,
        legs: &Legs,
        mut tour: Option<&mut Tour<'_>>,
        dice: &mut Dice,
        terrain: &mut Terrain<'_>,
    ) -> Wish {
        let feet = legs.mover.feet;
        let has_arrived =
            !self.is_led && self.speed > 0.0 && terrain.flat(self.goal - feet).length() < 0.5;
        if is_up(&mut self.until_next_goal) || has_arrived {
            self.choose(feet, tour.is_some(), dice, terrain);
            tour.iter_mut()
                .filter(|_| !self.is_led)
                .for_each(|tour| tour.interrupt());
        }
        // What is in the way may be low enough to jump onto.
        if legs.is_blocked && !self.is_backwards {
            self.until_jump = self.until_jump.min(0.4);
        }
        let jump = is_up(&mut self.until_jump).then(|| {
            self.until_jump = dice.between(1.0, 6.0);
            dice.either(0.2, LAUNCH, JUMP)
        });
        Wish {
            velocity: match tour {
                Some(tour) if self.is_led => tour.steer(legs, self.speed, dice),
                _ => terrain.flat(self.goal - feet).normalize_or_zero() * self.speed,
            },
            is_backwards: self.is_backwards,
            jump,
        }
    }

    fn choose(&mut self, feet: Vec3, has_tour: bool, dice: &mut Dice, terrain: &mut Terrain<'_>) {
        (self.is_backwards, self.is_led) = (false, false);
        match dice.below(6) {
            0 => (self.speed, self.until_next_goal) = (0.0, dice.between(0.4, 2.0)),
            1 => {
                // Sliding along whichever wall comes first ends in a corner.
                let diagonals = [(); 3].map(|()| Vec3::new(dice.sign(), 0.0, dice.sign()));
                let paths = diagonals.map(|way| terrain.flat(way) * 2.0 * ROAM);
                let rooms = paths.map(|path| terrain.room(feet + HIPS, path, RADIUS));
                let room = |index: &usize| rooms[*index].unwrap_or(f32::MAX);
                let nearest = (0..3).min_by(|a, b| room(a).total_cmp(&room(b)));
                (self.goal, self.is_backwards) = (feet + paths[nearest.unwrap_or(0)], true);
                (self.speed, self.until_next_goal) = (WALK, dice.between(2.0, 4.0));
            }
            _ if has_tour => {
                self.speed = dice.either(0.75, RUN, WALK);
                (self.is_led, self.until_next_goal) = (true, dice.between(2.0, 5.0));
            }
            _ => {
                self.goal = self.destination(feet, dice, terrain);
                self.speed = dice.either(0.75, RUN, WALK);
                let time = terrain.flat(self.goal - feet).length() / self.speed;
                self.until_next_goal = (time + 0.5).min(dice.between(2.0, 5.0));
            }
        }
    }

    /// A place at or near a spot, and in plain sight if a few tries find one.
    fn destination(&self, feet: Vec3, dice: &mut Dice, terrain: &mut Terrain<'_>) -> Vec3 {
        let mut goal = feet;
        for _ in 0..6 {
            goal = self.spots[dice.below(self.spots.len())];
            if dice.chance(0.5) {
                goal += Vec3::new(dice.between(-ROAM, ROAM), 0.0, dice.between(-ROAM, ROAM));
            }
            let (path, eyes) = (terrain.flat(goal - feet), feet + Vec3::Y * 1.6);
            if path.length() > 2.0 && terrain.room(eyes, path, 0.5 * RADIUS).is_none() {
                break;
            }
        }
        goal
    }
}
