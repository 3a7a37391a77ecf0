//! The level: boxes to walk among, and for the camera to keep out of.

use camera_rig::prelude::*;
use macroquad::prelude::*;

const STONE: Color = Color::from_hex(0xe9dcc3);
const CLAY: Color = Color::from_hex(0xd08c60);
const WOOD: Color = Color::from_hex(0xb98a4e);
const LEAVES: Color = Color::from_hex(0x5c9e63);
const GILT: Color = Color::from_hex(0xffc93c);

const RIDGE: Vec3 = vec3(24.0, 4.5, 21.0);
/// A slope that is less far above or below a walker's feet takes them along.
pub const STEP: f32 = 0.3;

pub struct Block {
    pub min: Vec3,
    pub max: Vec3,
    pub color: Color,
}

impl Block {
    /// A block that stands with the middle of its underside at `foot`.
    fn standing(foot: Vec3, size: Vec3, color: Color) -> Self {
        let min = foot - size * vec3(0.5, 0.0, 0.5);
        Self {
            min,
            max: min + size,
            color,
        }
    }

    /// How far a ray goes before it is within `margin` of the block.
    fn distance_along(&self, from: Vec3, direction: Vec3, margin: f32) -> Option<f32> {
        let to_min = (self.min - margin - from) / direction;
        let to_max = (self.max + margin - from) / direction;
        let mut distance = to_min.min(to_max).max_element().max(0.0);
        let leave = to_min.max(to_max).min_element();
        // That is exact at a face. Toward an edge it goes on by as much as is sure to be free.
        while distance <= leave {
            let point = from + direction * distance;
            let free = point.distance(point.clamp(self.min, self.max)) - margin;
            if free < 1e-3 {
                return Some(distance);
            }
            distance += free;
        }
        None
    }
}

/// A tilted block, whose top is ground to walk on.
pub struct Slope {
    /// In the slope's own frame, where its top is at height 0.
    pub block: Block,
    pub place: Mat4,
}

impl Slope {
    /// It falls from `ridge` to the ground, along X and to this `side`.
    fn from_ridge(ridge: Vec3, run: f32, width: f32, side: f32) -> Self {
        let length = run.hypot(ridge.y);
        let size = vec3(length, ridge.y * length / run, width);
        let tilt = Quat::from_rotation_z(-side * ridge.y.atan2(run));
        Self {
            block: Block::standing(vec3(0.5 * side * length, -size.y, 0.0), size, CLAY),
            place: Mat4::from_rotation_translation(tilt, ridge),
        }
    }

    fn distance_along(&self, from: Vec3, direction: Vec3, margin: f32) -> Option<f32> {
        let to_own = self.place.inverse();
        let direction = to_own.transform_vector3(direction);
        self.block
            .distance_along(to_own.transform_point3(from), direction, margin)
    }
}

pub struct Level {
    pub blocks: Vec<Block>,
    pub slopes: Vec<Slope>,
    ground: Block,
}

impl Level {
    /// Flat ground, with blocks on it.
    pub fn of_blocks(blocks: Vec<Block>) -> Self {
        Self {
            blocks,
            slopes: Vec::new(),
            ground: Block::standing(Vec3::NEG_Y, vec3(1e4, 1.0, 1e4), BLANK),
        }
    }

    pub fn new() -> Self {
        let mut level = Self::of_blocks(Vec::new());
        level.slopes = [-1.0, 1.0]
            .map(|side| Slope::from_ridge(RIDGE, 13.0, 8.0, side))
            .into();
        level.add_yard();
        level.add_temple();
        level.add_colonnade();
        level
    }

    /// Whether a box overlaps anything solid.
    pub fn overlaps(&self, min: Vec3, max: Vec3) -> bool {
        let slope = self.slope_height(min.midpoint(max));
        slope.is_some_and(|height| height > min.y + STEP)
            || self
                .solids()
                .any(|block| min.cmplt(block.max).all() && max.cmpgt(block.min).all())
    }

    /// The height of any slope that is over or under a point.
    pub fn slope_height(&self, point: Vec3) -> Option<f32> {
        let above = point.with_y(2.0 * RIDGE.y);
        let drops = self
            .slopes
            .iter()
            .filter_map(|slope| slope.distance_along(above, Vec3::NEG_Y, 0.0));
        drops
            .reduce(f32::min)
            .map(|drop| above.y - drop)
            .filter(|&height| height > 0.0)
    }

    fn solids(&self) -> impl Iterator<Item = &Block> {
        self.blocks.iter().chain([&self.ground])
    }

    fn add(&mut self, foot: [f32; 3], size: [f32; 3], color: Color) {
        self.blocks
            .push(Block::standing(foot.into(), size.into(), color));
    }

    fn add_column(&mut self, x: f32, z: f32, height: f32) {
        self.add([x, 0.0, z], [1.2, 0.35, 1.2], CLAY);
        self.add([x, 0.35, z], [0.8, height - 0.65, 0.8], STONE);
        self.add([x, height - 0.3, z], [1.2, 0.3, 1.2], STONE);
    }

    fn add_yard(&mut self) {
        self.add([-2.0, 0.0, 12.0], [14.0, 4.5, 1.0], STONE);
        self.add([-2.0, 4.5, 12.0], [14.4, 0.3, 1.4], CLAY);
        for [x, z, size] in [[5.0, -4.0, 1.0], [6.4, -4.8, 1.8], [-5.5, -7.0, 1.2]] {
            self.add([x, 0.0, z], [size; 3], WOOD);
        }
        for x in [-6.0, -9.0] {
            self.add([x, 0.0, 6.0], [0.1, 4.0, 0.1], WOOD);
            self.add([x + 0.45, 3.4, 6.0], [0.8, 0.5, 0.04], GILT);
        }
        let trees = [
            [-13.0, -13.0],
            [-15.0, -25.0],
            [14.0, -12.0],
            [16.0, -27.0],
            [25.0, -10.0],
            [35.0, -13.0],
            [-31.0, -9.0],
            [-33.0, 5.0],
            [-24.0, -17.0],
            [-14.0, 13.0],
        ];
        for [x, z] in trees {
            self.add([x, 0.0, z], [0.5, 2.4, 0.5], WOOD);
            self.add([x, 2.4, z], [3.0, 1.8, 3.0], LEAVES);
            self.add([x, 4.2, z], [1.8, 1.2, 1.8], LEAVES);
        }
    }

    fn add_temple(&mut self) {
        for side in [-1.0, 1.0] {
            self.add([8.4 * side, 0.0, -25.0], [0.8, 1.4, 22.0], CLAY);
            self.add([5.9 * side, 0.0, -13.6], [5.8, 1.4, 0.8], CLAY);
            for z in [-17.0, -22.5, -28.0, -33.5] {
                self.add_column(6.5 * side, z, 4.5);
            }
            self.add([6.5 * side, 4.5, -25.25], [1.0, 0.5, 18.0], CLAY);
        }
        self.add([0.0, 0.0, -36.4], [17.6, 5.0, 0.8], STONE);
        self.add([0.0, 5.0, -36.4], [11.0, 1.2, 0.8], STONE);
        self.add([0.0, 6.2, -36.4], [5.0, 1.2, 0.8], CLAY);
        self.add([0.0, 0.0, -32.0], [3.0, 0.5, 3.0], CLAY);
        self.add([0.0, 0.5, -32.0], [1.6, 0.8, 1.6], STONE);
        self.add([0.0, 1.3, -32.0], [0.8, 2.4, 0.8], GILT);
    }

    fn add_colonnade(&mut self) {
        for x in [15.0, 20.0, 25.0, 30.0, 35.0, 40.0] {
            self.add_column(x, -2.8, 4.0);
            self.add([x, 0.0, 3.0], [0.5, 0.7, 0.5], STONE);
        }
        self.add([27.5, 4.0, -2.8], [26.6, 0.5, 1.0], CLAY);
    }
}

impl Surroundings for Level {
    fn sweep(&mut self, sweep: Sweep) -> Option<f32> {
        let (from, direction) = (sweep.from.into(), sweep.direction().into());
        let slopes = self
            .slopes
            .iter()
            .filter_map(|slope| slope.distance_along(from, direction, sweep.radius));
        self.solids()
            .filter_map(|block| block.distance_along(from, direction, sweep.radius))
            .chain(slopes)
            .reduce(f32::min)
            .filter(|&distance| distance <= sweep.length())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sweep_stops_one_radius_short_of_the_first_solid() {
        let mut level = Level::new();
        let mut sweep = |to| level.sweep(Sweep::new([0.0, 2.0, 0.0], to, 0.5, u32::MAX));
        // The yard's wall begins at z = 11.5.
        assert_eq!(sweep([0.0, 2.0, 20.0]), Some(11.0));
        assert_eq!(sweep([0.0, 2.0, 10.0]), None);
        assert_eq!(sweep([0.0, -5.0, 0.0]), Some(1.5));
        assert_eq!(sweep([0.0, 50.0, 0.0]), None);
    }
}
