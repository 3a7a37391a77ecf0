//! The bundled levels, in metres to the right, up and forward.

mod buildings;
mod solid;

use camera_runtime::stage::Vec3;
use camera_runtime::{Axes, Surroundings};
use solid::{Solid, Solids};

/// A level for the bot to play in, with its floor at height 0.
///
/// It is laid out in the rig's axes, and grows with its subject's height. The sizes here are for
/// the default of 1.8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// A hall with pillars, a low room and a yard with a ledge, joined by doorways. It reaches 20
    /// from the origin.
    Rooms,
    /// A courtyard with a colonnade, stairs to a gallery, arches into a hall of pillars, and
    /// winding corridors that are 1.6 wide.
    Castle,
    /// Six furnished rooms of 5 by 5, under a ceiling at 2.6.
    House,
    /// Only a floor.
    Open,
    /// For 2D: platforms between two walls, from 1 to 59 along X.
    Platforms,
    /// For 2D: a hall from 0 to 60 along X and 10 high, with stairs up into a shaft that is above
    /// its last 18 and is 60 high.
    Shaft,
}

/// A box by its range to the right, up and forward.
type Block = [[f32; 2]; 3];
type Boxes = &'static [Block];

const FLOOR: Block = [[-500.0, 500.0], [-5.0, 0.0], [-500.0, 500.0]];

const ROOMS: Boxes = &[
    // The outer walls.
    [[-9.0, -8.0], [0.0, 12.0], [-9.0, 21.0]],
    [[20.0, 21.0], [0.0, 12.0], [-9.0, 21.0]],
    [[-9.0, 21.0], [0.0, 12.0], [-9.0, -8.0]],
    [[-9.0, 21.0], [0.0, 12.0], [20.0, 21.0]],
    // The hall's ceiling and pillars.
    [[-8.0, 8.0], [5.0, 5.5], [-8.0, 8.0]],
    [[-4.4, -3.6], [0.0, 5.0], [3.6, 4.4]],
    [[3.6, 4.4], [0.0, 5.0], [3.6, 4.4]],
    [[3.6, 4.4], [0.0, 5.0], [-4.4, -3.6]],
    // A thin wall with a doorway to the low room, and that room's ceiling.
    [[8.0, 8.2], [0.0, 5.5], [-8.0, -1.0]],
    [[8.0, 8.2], [0.0, 5.5], [1.0, 8.0]],
    [[8.0, 8.2], [2.6, 5.5], [-1.0, 1.0]],
    [[8.2, 20.0], [3.0, 5.5], [-8.0, 8.0]],
    // The wall of the yard, with a doorway from each room.
    [[-8.0, -1.2], [0.0, 5.5], [8.0, 8.5]],
    [[1.2, 13.0], [0.0, 5.5], [8.0, 8.5]],
    [[15.0, 20.0], [0.0, 5.5], [8.0, 8.5]],
    [[-1.2, 15.0], [2.8, 5.5], [8.0, 8.5]],
    // A step, and the ledge above it.
    [[4.0, 7.0], [0.0, 1.0], [14.0, 20.0]],
    [[7.0, 13.0], [0.0, 2.0], [15.0, 20.0]],
];

/// A spot on each side of each doorway, and one on the ledge.
const ROOM_SPOTS: &[[f32; 2]] = &[
    [0.0, 4.0],
    [0.0, 14.0],
    [4.0, 0.0],
    [14.0, 0.0],
    [14.0, 12.0],
    [10.0, 17.0],
];

const PLATFORMS: Boxes = &[
    [[0.0, 1.0], [0.0, 30.0], [-5.0, 5.0]],
    [[59.0, 60.0], [0.0, 30.0], [-5.0, 5.0]],
    [[16.0, 40.0], [0.0, 1.0], [-5.0, 5.0]],
    [[20.0, 36.0], [1.0, 2.0], [-5.0, 5.0]],
    [[24.0, 32.0], [2.0, 3.0], [-5.0, 5.0]],
    [[5.0, 11.0], [3.5, 4.0], [-5.0, 5.0]],
    [[44.0, 52.0], [3.5, 4.0], [-5.0, 5.0]],
];

const SHAFT: Boxes = &[
    [[-1.0, 0.0], [0.0, 10.0], [-5.0, 5.0]],
    [[-1.0, 42.0], [10.0, 61.0], [-5.0, 5.0]],
    [[42.0, 60.0], [60.0, 61.0], [-5.0, 5.0]],
    [[60.0, 61.0], [0.0, 61.0], [-5.0, 5.0]],
];

/// The stairs of the shaft. They are low enough to run up, and pass close under its inner corner.
fn stair(step: u8) -> Block {
    let step = f32::from(step);
    let rise = [0.2 * step, 0.2 * (step + 1.0)];
    [[28.0 + 0.5 * step, 60.0], rise, [-5.0, 5.0]]
}

impl Level {
    /// The level's walls and floor, to sweep against. `metre` is a metre's length in world units.
    pub fn solids(self, axes: Axes, metre: f32) -> impl Surroundings {
        self.boxes(axes, metre)
    }

    /// The same as triangles, for a physics engine or a renderer. They are wound either way.
    pub fn triangles(self, axes: Axes, metre: f32) -> Vec<[[f32; 3]; 3]> {
        let Solids(solids) = self.boxes(axes, metre);
        solids.iter().flat_map(Solid::triangles).collect()
    }

    fn boxes(self, axes: Axes, metre: f32) -> Solids {
        let blocks: Vec<_> = match self {
            Self::Rooms => ROOMS.into(),
            Self::Castle => buildings::castle(),
            Self::House => buildings::house(),
            Self::Open => Vec::new(),
            Self::Platforms => PLATFORMS.into(),
            Self::Shaft => SHAFT.iter().copied().chain((0..56).map(stair)).collect(),
        };
        let solid = |[right, up, forward]: Block| {
            let [a, b] = [0, 1].map(|end| axes.compose(right[end], up[end], forward[end]) * metre);
            Solid {
                min: a.min(b).into(),
                max: a.max(b).into(),
            }
        };
        Solids(blocks.into_iter().chain([FLOOR]).map(solid).collect())
    }

    /// Where the bot starts, and then other places that are worth a visit.
    pub(super) fn spots(self, axes: Axes, metre: f32) -> Vec<Vec3> {
        let along_x = |places: &[f32]| places.iter().map(|&right| [right, 0.0]).collect();
        let spots: Vec<_> = match self {
            Self::Rooms => ROOM_SPOTS.into(),
            Self::Castle | Self::House | Self::Open => along_x(&[0.0]),
            Self::Platforms => along_x(&[13.0, 2.0, 28.0, 58.0]),
            Self::Shaft => along_x(&[26.0, 2.0, 43.0, 51.0, 58.0]),
        };
        let place = |&[right, forward]: &[f32; 2]| axes.compose(right, 0.0, forward) * metre;
        spots.iter().map(place).collect()
    }
}
