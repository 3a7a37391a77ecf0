//! A bot that plays like a person.
//!
//! It lives on a fixed step of its own and never reads the camera, so a seed gives the same play at
//! any frame rate and with any tuning. It thinks in metres, with X right, Y up and Z forward.

mod dice;
mod enemy;
mod hands;
mod legs;
mod waypoints;

pub use hands::Buttons;

use super::Walls;
use alloc::vec::Vec;
use camera_runtime::stage::math::lerp;
use camera_runtime::stage::{Quat, Vec2, Vec3};
use camera_runtime::{Angle, Axes, Impulse, Look, Target};
use dice::Dice;
use enemy::Enemy;
use hands::Hands;
use legs::Legs;
use waypoints::Waypoints;

/// The seconds in one of the bot's steps.
const STEP: f32 = 1.0 / 120.0;
/// A bot that falls this many metres below its start has left the level.
const ABYSS: f32 = 60.0;

/// The world that the bot plays in. It converts between the bot's space and the game's.
pub struct Terrain<'a> {
    pub walls: Walls<'a>,
    pub axes: Axes,
    /// The length of a metre in world units.
    pub metre: f32,
}

impl Terrain<'_> {
    fn world(&self, point: Vec3) -> Vec3 {
        self.axes.compose(point.x, point.y, point.z) * self.metre
    }

    fn own(&self, point: Vec3) -> Vec3 {
        Vec3::from(self.axes.split(point)) / self.metre
    }

    /// The part of a step that runs along the ground.
    fn flat(&self, step: Vec3) -> Vec3 {
        Vec3::new(step.x, 0.0, if self.axes.is_2d() { 0.0 } else { step.z })
    }

    /// How far a sphere can go along `path`, if not all the way.
    fn room(&mut self, from: Vec3, path: Vec3, radius: f32) -> Option<f32> {
        let (from, to) = (self.world(from), self.world(from + path));
        let hit = self.walls.hit(from, to, radius * self.metre);
        hit.map(|distance| distance / self.metre)
    }
}

/// A character's position and motion after a step, in the bot's space.
#[derive(Clone, Copy, Default)]
struct Mover {
    feet: Vec3,
    velocity: Vec3,
    /// In radians to the right, and not wrapped.
    heading: f32,
    is_airborne: bool,
}

impl Mover {
    fn at(feet: Vec3) -> Self {
        Self {
            feet,
            ..Self::default()
        }
    }

    fn figure(self, next: Self, share: f32, terrain: &Terrain<'_>) -> Figure {
        let heading = match terrain.axes.is_2d() {
            true => Angle::ZERO,
            false => Angle::radians(lerp(self.heading, next.heading, share)),
        };
        Figure {
            feet: terrain.world(self.feet.lerp(next.feet, share)),
            velocity: terrain.world(self.velocity.lerp(next.velocity, share)),
            rotation: terrain.axes.rotation(heading, Angle::ZERO, Angle::ZERO),
            is_grounded: !next.is_airborne,
            radius: 0.9 * terrain.metre,
        }
    }
}

/// A character in the game's space.
#[derive(Clone, Copy)]
pub struct Figure {
    pub feet: Vec3,
    pub velocity: Vec3,
    pub rotation: Quat,
    is_grounded: bool,
    radius: f32,
}

impl Figure {
    pub fn target(self) -> Target {
        let target = Target::at(self.feet)
            .moving(self.velocity)
            .facing(self.rotation);
        target.grounded(self.is_grounded).radius(self.radius)
    }
}

/// What the bot gives the game in one frame.
pub struct Controls {
    pub player: Figure,
    pub enemy: Figure,
    pub look: Look,
    pub buttons: Buttons,
    pub impulses: Vec<Impulse>,
    pub has_respawned: bool,
}

pub struct Bot {
    dice: Dice,
    steps: u32,
    start: Vec3,
    waypoints: Waypoints,
    legs: Legs,
    enemy: Enemy,
    hands: Hands,
    /// The player, the enemy and the sum of all look input, one step ago.
    before: (Mover, Mover, Vec2),
    look_given: Vec2,
}

impl Bot {
    /// A bot that starts at the first of `spots`, and switches among this many cameras.
    pub fn new(seed: u64, terrain: &Terrain<'_>, spots: &[Vec3], cameras: usize) -> Self {
        let spots: Vec<_> = spots.iter().map(|&spot| terrain.own(spot)).collect();
        let (start, mut dice) = (spots[0], Dice::new(seed));
        let (legs, enemy) = (Legs::at(start), Enemy::near(start, terrain));
        Self {
            steps: 0,
            start,
            waypoints: Waypoints::among(spots),
            before: (legs.mover, enemy.mover, Vec2::ZERO),
            legs,
            enemy,
            hands: Hands::new(cameras, Dice::new(dice.next())),
            dice,
            look_given: Vec2::ZERO,
        }
    }

    /// Plays on until `time`, in seconds from the start.
    pub fn play_until(&mut self, time: f64, terrain: &mut Terrain<'_>) -> Controls {
        let due = time / f64::from(STEP);
        let mut has_respawned = false;
        while f64::from(self.steps) < due {
            if self.legs.mover.feet.y < self.start.y - ABYSS {
                (self.legs, self.enemy) = (Legs::at(self.start), Enemy::near(self.start, terrain));
                has_respawned = true;
            }
            self.before = (self.legs.mover, self.enemy.mover, self.hands.look);
            let wish = self.waypoints.step(&self.legs, &mut self.dice, terrain);
            self.legs.step(wish, terrain);
            self.enemy.step(self.legs.mover, &mut self.dice, terrain);
            self.hands.step();
            self.steps += 1;
        }
        let share = (due - f64::from(self.steps) + 1.0) as f32;
        let (player, enemy, look) = self.before;
        let look = look + (self.hands.look - look) * share;
        let turn = look - core::mem::replace(&mut self.look_given, look);
        Controls {
            player: player.figure(self.legs.mover, share, terrain),
            enemy: enemy.figure(self.enemy.mover, share, terrain),
            look: Look::delta(Angle::degrees(turn.x), Angle::degrees(turn.y)),
            buttons: self.hands.buttons,
            impulses: core::mem::take(&mut self.hands.impulses),
            has_respawned,
        }
    }
}

/// Counts down by a step, and says whether the time is up.
fn is_up(seconds_left: &mut f32) -> bool {
    *seconds_left -= STEP;
    *seconds_left <= 0.0
}
