//! Leads the player over a level's floor, to places that it has not seen.

use super::STEP;
use super::dice::Dice;
use super::floor::Floor;
use super::legs::Legs;
use camera_runtime::stage::Vec3;

/// How near a corner of the route the player comes before making for the next, in metres.
const AT_A_CORNER: f32 = 0.35;
/// The speed through a right angle, and how hard the player brakes for that.
const TURNING_SPEED: f32 = 2.5;
const BRAKING: f32 = 15.0;
/// The seconds without progress after which the player plans again.
const PATIENCE: f32 = 1.0;
/// After this many plans in a row that led nowhere, the player is stuck.
const MOST_FAILURES: u32 = 4;

pub struct Tour<'a> {
    floor: &'a Floor,
    /// The nodes of places that are worth a visit, such as zones.
    sights: Vec<usize>,
    /// Whether the player has stood in each patch of the floor.
    pub reached: Vec<bool>,
    destination: Option<usize>,
    /// The corners of the route, with the next one last.
    corners: Vec<Vec3>,
    /// The nearest that the player has been to that one, and the seconds since.
    nearest: f32,
    stalled: f32,
    failures: u32,
}

impl<'a> Tour<'a> {
    pub fn new(floor: &'a Floor, sights: &[Vec3]) -> Self {
        let node = |&sight: &Vec3| floor.nearest(0..floor.len(), sight);
        Self {
            floor,
            sights: sights.iter().filter_map(node).collect(),
            reached: vec![false; floor.patches()],
            destination: None,
            corners: Vec::new(),
            nearest: f32::MAX,
            stalled: 0.0,
            failures: 0,
        }
    }

    pub fn mark(&mut self, feet: Vec3) {
        if let Some(node) = self.floor.node_at(feet) {
            self.reached[self.floor.patch(node)] = true;
        }
    }

    /// Drops the route, since the player has left it.
    pub fn interrupt(&mut self) {
        self.corners.clear();
    }

    /// Whether the player is in a pit, or off the floor that was surveyed.
    pub const fn is_stuck(&self) -> bool {
        self.failures >= MOST_FAILURES
    }

    /// A place to teleport to.
    pub fn start_again(&mut self, dice: &mut Dice) -> Vec3 {
        (self.failures, self.destination) = (0, None);
        self.interrupt();
        self.floor.feet(self.somewhere_new(dice))
    }

    /// The velocity that takes the player along the route.
    pub fn steer(&mut self, legs: &Legs, speed: f32, dice: &mut Dice) -> Vec3 {
        let feet = legs.mover.feet;
        if self.corners.is_empty() && !legs.mover.is_airborne {
            self.plan(feet, dice);
        }
        let Some((&corner, later)) = self.corners.split_last() else {
            return legs.mover.velocity.with_y(0.0);
        };
        let (way, distance) = (corner - feet).with_y(0.0).normalize_and_length();
        let onward = (*later.last().unwrap_or(&corner) - corner).with_y(0.0);
        let straightness = way.dot(onward.normalize_or_zero()).max(0.0);
        let through = TURNING_SPEED + speed * straightness * straightness;

        self.stalled += STEP;
        if distance < self.nearest - 0.1 {
            (self.nearest, self.stalled) = (distance, 0.0);
        }
        if distance < AT_A_CORNER && (legs.mover.is_airborne || (corner.y - feet.y).abs() < 1.0) {
            self.corners.pop();
            (self.nearest, self.failures) = (f32::MAX, 0);
            self.destination.take_if(|_| self.corners.is_empty());
        } else if self.stalled > PATIENCE {
            (self.failures, self.destination) = (self.failures + 1, None);
            self.interrupt();
        }
        way * speed.min((through * through + 2.0 * BRAKING * distance).sqrt())
    }

    fn plan(&mut self, feet: Vec3, dice: &mut Dice) {
        let to = match self.destination {
            Some(node) => node,
            None if !self.sights.is_empty() && dice.chance(0.3) => {
                self.sights[dice.below(self.sights.len())]
            }
            None => {
                // The nearest of a few, so that a large level is not crossed again and again.
                let few = [(); 3].map(|()| self.somewhere_new(dice));
                self.floor.nearest(few.into_iter(), feet).unwrap_or(0)
            }
        };
        let from = self.floor.node_at(feet);
        let route = from.and_then(|from| self.floor.route(from, to));
        self.failures += u32::from(route.is_none());
        self.destination = route.is_some().then_some(to);
        (self.corners, self.nearest) = (route.unwrap_or_default(), f32::MAX);
    }

    /// A node of a patch that has not been reached, if a few tries find one.
    fn somewhere_new(&self, dice: &mut Dice) -> usize {
        let tries = [(); 8].map(|()| dice.below(self.floor.len()));
        let is_new = |&node: &usize| !self.reached[self.floor.patch(node)];
        tries.into_iter().find(is_new).unwrap_or(tries[0])
    }
}
