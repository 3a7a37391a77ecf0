//! The bundled levels that have many parts.

use super::Block;

/// The axis that a wall runs along.
const RIGHT: usize = 0;
const FORWARD: usize = 2;

/// An opening by its width, and its height at each of some strips of that.
type Opening = (f32, &'static [f32]);

const DOOR: Opening = (1.2, &[2.1]);
const ARCH: Opening = (2.4, &[2.4, 2.9, 3.1, 3.2, 3.2, 3.1, 2.9, 2.4]);

struct Builder {
    blocks: Vec<Block>,
    /// The size of the walls that are built next.
    height: f32,
    thickness: f32,
}

impl Builder {
    /// A wall from `start` to `end` along an axis, with an opening round each of `middles`.
    fn wall(
        &mut self,
        axis: usize,
        across: f32,
        [mut start, end]: [f32; 2],
        (width, tops): Opening,
        middles: &[f32],
    ) {
        let mut add = |along: [f32; 2], bottom: f32| {
            let mut block = [[across, across + self.thickness]; 3];
            (block[axis], block[1]) = (along, [bottom, self.height]);
            self.blocks.push(block);
        };
        let strip = width / tops.len() as f32;
        for middle in middles {
            add([start, middle - 0.5 * width], 0.0);
            start = middle - 0.5 * width;
            for &top in tops {
                add([start, start + strip], top);
                start += strip;
            }
        }
        add([start, end], 0.0);
    }

    /// Four walls with no opening.
    fn enclose(&mut self, right: [f32; 2], forward: [f32; 2]) {
        for (axis, along, sides) in [(RIGHT, right, forward), (FORWARD, forward, right)] {
            for across in [sides[0] - self.thickness, sides[1]] {
                self.wall(axis, across, [along[0] - 1.0, along[1] + 1.0], DOOR, &[]);
            }
        }
    }

    fn pillar(&mut self, right: f32, forward: f32, height: f32) {
        let [right, forward] = [right, forward].map(|middle| [middle - 0.25, middle + 0.25]);
        self.blocks.push([right, [0.0, height], forward]);
    }
}

pub fn castle() -> Vec<Block> {
    let mut it = Builder {
        blocks: Vec::new(),
        height: 12.0,
        thickness: 0.6,
    };
    it.enclose([-12.0, 18.0], [-8.0, 20.0]);

    // The colonnade carries the gallery, and the stairs lead up to that.
    for bay in 0..6_u8 {
        it.pillar(-8.3, 3.0 * f32::from(bay) - 6.0, 3.3);
    }
    it.blocks.push([[-12.0, -8.0], [3.3, 3.6], [-8.0, 10.0]]);
    for step in (1..=20_u8).map(f32::from) {
        let rise = [0.18 * (step - 1.0), 0.18 * step];
        it.blocks
            .push([[-8.0, -1.7 - 0.3 * step], rise, [-8.0, -6.2]]);
    }

    // The hall, behind its arches.
    it.wall(RIGHT, 10.0, [-12.0, 8.0], ARCH, &[-10.0, -5.0, 0.0, 5.0]);
    it.blocks.push([[-12.0, 8.0], [4.5, 5.0], [10.6, 20.0]]);
    for right in [-8.0, -4.0, 0.0, 4.0] {
        it.pillar(right, 13.5, 4.5);
        it.pillar(right, 17.5, 4.5);
    }

    // Corridors wind from the courtyard to the hall, past a chamber.
    it.wall(FORWARD, 8.0, [-8.0, 20.0], DOOR, &[-4.0, 16.0]);
    let walls = [
        ([8.6, 18.0], [-8.0, -4.8]),
        ([8.6, 16.4], [-3.2, 0.0]),
        ([11.8, 18.0], [1.6, 4.0]),
        ([8.6, 10.2], [0.0, 4.0]),
        ([8.6, 14.0], [9.0, 15.2]),
        ([15.6, 18.0], [9.0, 16.8]),
        ([8.6, 18.0], [16.8, 20.0]),
    ];
    it.blocks
        .extend(walls.map(|(right, forward)| [right, [0.0, 2.8], forward]));
    it.blocks.push([[8.6, 18.0], [2.8, 3.2], [-8.0, 20.0]]);
    it.blocks
}

pub fn house() -> Vec<Block> {
    let mut it = Builder {
        blocks: Vec::new(),
        height: 2.6,
        thickness: 0.2,
    };
    let (right, forward) = ([-7.7, 7.7], [-2.5, 7.7]);
    it.enclose(right, forward);
    it.wall(RIGHT, 2.5, right, DOOR, &[-6.0, 1.0, 4.5]);
    it.wall(FORWARD, -2.7, forward, DOOR, &[-1.0, 6.0]);
    it.wall(FORWARD, 2.5, forward, DOOR, &[0.5, 4.0]);
    it.blocks.extend([
        // The ceiling, a table, a wardrobe, a bed and a shelf.
        [[-8.0, 8.0], [2.6, 2.8], [-3.0, 8.0]],
        [[-1.0, 0.8], [0.0, 0.8], [4.7, 5.7]],
        [[-7.7, -7.1], [0.0, 2.1], [-1.5, 0.5]],
        [[5.7, 7.7], [0.0, 0.6], [6.1, 7.7]],
        [[4.0, 7.0], [1.5, 2.2], [-2.5, -2.1]],
    ]);
    it.blocks
}
