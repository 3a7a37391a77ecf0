//! A bot that plays like a person.
//!
//! It lives on a fixed step of its own and never reads the camera, so a seed gives the same play at
//! any frame rate and with any tuning. It thinks in metres, with X right, Y up and Z forward.

mod car;
mod companions;
mod dice;
mod enemy;
mod floor;
mod ground;
mod hands;
mod legs;
mod pointer;
mod tour;
mod waypoints;

pub use ground::Ground;
pub use hands::Buttons;

use super::{PERSON, Walls};
use camera_runtime::stage::math::lerp;
use camera_runtime::stage::{Quat, Vec2, Vec3};
use camera_runtime::{Angle, Axes, Control, Impulse, Look, Target};
use car::Car;
use companions::Companions;
use dice::Dice;
use enemy::Enemy;
use hands::Hands;
use legs::Legs;
use pointer::Pointer;
use tour::Tour;
use waypoints::Waypoints;

/// The seconds in one of the bot's steps.
const STEP: f32 = 1.0 / 120.0;
/// Where the floor is not known, a bot that is this many metres below its start has left the level.
const FURTHEST_FALL: f32 = 60.0;

/// The world that the bot plays in. It converts between the bot's space and the game's.
pub struct Terrain<'a> {
    pub walls: Walls<'a>,
    pub axes: Axes,
    /// The length of a metre in world units.
    pub metre: f32,
}

impl<'a> Terrain<'a> {
    /// The terrain for a subject of this height.
    pub fn new(walls: Walls<'a>, axes: Axes, height: f32) -> Self {
        let metre = height / PERSON;
        Self { walls, axes, metre }
    }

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
    pub companions: Vec<Figure>,
    pub enemy: Figure,
    pub look: Look,
    pub pointer: Vec<Control>,
    pub buttons: Buttons,
    pub impulses: Vec<Impulse>,
    pub has_respawned: bool,
    /// The step by which both targets teleported, with no cut.
    pub warp: Vec3,
}

/// What kind of game the bot plays.
#[derive(Clone, Copy, Default)]
pub struct Role {
    /// How many cameras it switches among, and how many walk with the player.
    pub cameras: usize,
    pub companions: usize,
    pub is_peaceful: bool,
    pub drives: bool,
    pub has_pointer: bool,
}

pub struct Bot<'a> {
    dice: Dice,
    steps: u32,
    start: Vec3,
    /// Below this height, the bot has fallen out of the level.
    abyss: f32,
    waypoints: Waypoints,
    /// Among walls, it follows routes. In the open and in 2D, it heads straight for its goals.
    tour: Option<Tour<'a>>,
    until_teleport: f32,
    legs: Legs,
    car: Option<Car>,
    companions: Companions,
    enemy: Enemy,
    hands: Hands,
    pointer: Option<Pointer>,
    /// The player, the enemy and the sum of all look input, one step ago.
    before: (Mover, Mover, Vec2),
    look_given: Vec2,
}

impl<'a> Bot<'a> {
    pub fn new(seed: u64, ground: &'a Ground, terrain: &Terrain<'_>, role: Role) -> Self {
        let (start, floor, mut dice) = (ground.spots[0], ground.floor.as_ref(), Dice(seed));
        let mover = Mover::at(start);
        let enemy = Enemy::near(start, terrain, role.is_peaceful);
        let is_in_open = floor.is_none() && !terrain.axes.is_2d();
        Self {
            steps: 0,
            start,
            abyss: floor.map_or(start.y - FURTHEST_FALL, |floor| floor.bottom() - 1.0),
            waypoints: Waypoints::among(ground.spots.clone()),
            before: (mover, enemy.mover, Vec2::ZERO),
            car: role.drives.then(Car::default),
            companions: Companions::new(role.companions, is_in_open, start),
            pointer: role.has_pointer.then(|| Pointer::new(Dice(dice.next()))),
            legs: Legs {
                mover,
                is_blocked: false,
            },
            enemy,
            hands: Hands::new(role.cameras, Dice(dice.next())),
            tour: floor.map(|floor| Tour::new(floor, &ground.spots[1..])),
            until_teleport: floor.map_or(f32::INFINITY, |_| dice.between(10.0, 60.0)),
            dice,
            look_given: Vec2::ZERO,
        }
    }

    /// Whether it has stood in each patch of the floor.
    pub fn reached(&self) -> &[bool] {
        self.tour.as_ref().map_or(&[], |tour| &tour.reached)
    }

    /// Plays on until `time`, in seconds from the start.
    pub fn play_until(&mut self, time: f64, terrain: &mut Terrain<'_>) -> Controls {
        let due = time / f64::from(STEP);
        let (mut has_respawned, mut warp) = (false, Vec3::ZERO);
        while f64::from(self.steps) < due {
            let is_lost = self.legs.mover.feet.y < self.abyss
                || self.tour.as_ref().is_some_and(Tour::is_stuck);
            if is_lost || is_up(&mut self.until_teleport) {
                let step = self.teleport();
                // Companions cannot keep their places, which may be in walls there.
                match is_lost || self.dice.chance(0.5) || self.companions.count > 0 {
                    true => has_respawned = true,
                    false => warp += terrain.world(step),
                }
            }
            self.step(terrain);
        }
        let share = (due - f64::from(self.steps) + 1.0) as f32;
        let (player, enemy, look) = self.before;
        let look = look + (self.hands.look - look) * share;
        let turn = look - core::mem::replace(&mut self.look_given, look);
        let companions = self.companions.movers();
        let companions = companions.map(|[last, next]| last.figure(next, share, terrain));
        Controls {
            player: player.figure(self.legs.mover, share, terrain),
            companions: companions.collect(),
            pointer: self.pointer.as_mut().map_or(vec![], Pointer::controls),
            enemy: enemy.figure(self.enemy.mover, share, terrain),
            look: Look::delta(Angle::degrees(turn.x), Angle::degrees(turn.y)),
            buttons: self.hands.buttons,
            impulses: core::mem::take(&mut self.hands.impulses),
            has_respawned,
            warp,
        }
    }

    fn step(&mut self, terrain: &mut Terrain<'_>) {
        self.before = (self.legs.mover, self.enemy.mover, self.hands.look);
        let (legs, dice) = (&mut self.legs, &mut self.dice);
        if let Some(car) = &mut self.car {
            legs.step(car.step(legs, self.start, dice), terrain);
            legs.mover.heading = car.heading;
        } else {
            let wish = self.waypoints.step(legs, self.tour.as_mut(), dice, terrain);
            legs.step(wish, terrain);
        }
        self.companions.follow(legs.mover);
        self.pointer.iter_mut().for_each(Pointer::step);
        self.enemy.step(legs.mover, dice, terrain);
        self.hands.step();
        // A run crosses a patch in 34 steps.
        if let Some(tour) = self.tour.as_mut().filter(|_| self.steps.is_multiple_of(8)) {
            tour.mark(legs.mover.feet);
        }
        self.steps += 1;
    }

    /// Takes the player and the enemy somewhere else, and gives the step that they made.
    fn teleport(&mut self) -> Vec3 {
        let mut place = self.start;
        if let Some(tour) = &mut self.tour {
            place = tour.start_again(&mut self.dice);
            self.until_teleport = self.dice.between(30.0, 90.0);
        }
        let step = place - self.legs.mover.feet;
        (self.legs.mover.feet, self.legs.mover.velocity.y) = (place, 0.0);
        self.legs.mover.is_airborne = false;
        self.enemy.mover.feet += step;
        self.companions.gather_at(place);
        step
    }
}

/// The level direction of a heading.
fn direction(heading: f32) -> Vec3 {
    let (sin, cos) = Angle::radians(heading).sin_cos();
    Vec3::new(sin, 0.0, cos)
}

/// The radians from a heading to a direction, the short way round.
fn turn_toward(way: Vec3, heading: f32) -> f32 {
    let turn = Angle::atan2(way.x, way.z) - Angle::radians(heading);
    turn.wrapped().as_radians()
}

/// Counts down by a step, and says whether the time is up.
fn is_up(seconds_left: &mut f32) -> bool {
    *seconds_left -= STEP;
    *seconds_left <= 0.0
}
