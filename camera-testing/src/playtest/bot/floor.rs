//! The floor that can be walked to from the start, as a grid that is felt out with sweeps.

use super::Terrain;
use super::legs::{BODY, HEAD, HIPS, RADIUS};
use camera_runtime::stage::Vec3;
use core::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

/// The metres between two nodes. A doorway of 1.2 m always has one in it.
const CELL: f32 = 0.5;
/// The floor counts as reached in squares of this many cells, which is 2 m.
const PATCH: i32 = 4;
/// The survey stops at this many nodes, which is 15,000 m², since a floor may have no end.
const MOST_NODES: usize = 60_000;
/// The survey's ball is wider than the bot, so that a route leaves it some slack.
const GIRTH: f32 = RADIUS + 0.03;
/// How far a route may drop from one node to the next.
const DEEPEST_DROP: f32 = 3.0;
/// Two floors that are nearer than this in height are one.
const STOREY: f32 = 1.0;
/// The steps to a node's neighbours, in cells. Each is a quarter turn from the one before.
const WAYS: [[i32; 2]; 4] = [[1, 0], [0, 1], [-1, 0], [0, -1]];

struct Node {
    feet: Vec3,
    cell: [i32; 2],
    patch: usize,
    /// The node that each of `WAYS` leads to. A drop has no way back.
    next: [Option<usize>; 4],
}

#[derive(Default)]
pub struct Floor {
    /// The first is where the bot starts.
    nodes: Vec<Node>,
    /// The nodes above each cell.
    columns: HashMap<[i32; 2], Vec<usize>>,
    patches: HashMap<[i32; 3], usize>,
}

impl Floor {
    /// Floods out from `start`, which is on the floor.
    pub fn survey(start: Vec3, terrain: &mut Terrain<'_>) -> Self {
        let mut floor = Self::default();
        floor.add(start, [0, 0]);
        let mut index = 0;
        while let Some(&Node { feet, cell, .. }) = floor.nodes.get(index) {
            for (way, [x, z]) in WAYS.into_iter().enumerate() {
                let step = Vec3::new(x as f32, 0.0, z as f32) * CELL;
                let cell = [cell[0] + x, cell[1] + z];
                floor.nodes[index].next[way] = walk(feet, step, terrain)
                    .and_then(|feet| floor.find(feet, cell).or_else(|| floor.add(feet, cell)));
            }
            index += 1;
        }
        floor
    }

    fn add(&mut self, feet: Vec3, cell: [i32; 2]) -> Option<usize> {
        let index = Some(self.nodes.len()).filter(|&index| index < MOST_NODES)?;
        let above_start = self.nodes.first().map_or(0.0, |it| feet.y - it.feet.y);
        let [x, z] = cell.map(|cell| cell.div_euclid(PATCH));
        let (key, fresh) = ([x, (above_start / 3.0).round() as i32, z], self.patches());
        self.nodes.push(Node {
            feet,
            cell,
            patch: *self.patches.entry(key).or_insert(fresh),
            next: [None; 4],
        });
        self.columns.entry(cell).or_default().push(index);
        Some(index)
    }

    fn find(&self, feet: Vec3, cell: [i32; 2]) -> Option<usize> {
        let mut column = self.columns.get(&cell)?.iter().copied();
        column.find(|&node| (self.feet(node).y - feet.y).abs() < STOREY)
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn patches(&self) -> usize {
        self.patches.len()
    }

    pub fn feet(&self, node: usize) -> Vec3 {
        self.nodes[node].feet
    }

    pub fn patch(&self, node: usize) -> usize {
        self.nodes[node].patch
    }

    /// The height of the lowest floor.
    pub fn bottom(&self) -> f32 {
        let heights = self.nodes.iter().map(|node| node.feet.y);
        heights.fold(f32::MAX, f32::min)
    }

    /// The share of the floor that lies in the patches that are marked.
    pub fn share(&self, marked: &[bool]) -> f32 {
        self.nodes.iter().filter(|it| marked[it.patch]).count() as f32 / self.len() as f32
    }

    /// The nearest node, if one is within a cell or so of these feet.
    pub fn node_at(&self, feet: Vec3) -> Option<usize> {
        let cells = ((feet - self.feet(0)) / CELL).to_array();
        let [x, _, z] = cells.map(|it| it.round() as i32);
        let around = (0..9).map(|n| [x + n / 3 - 1, z + n % 3 - 1]);
        self.nearest(around.filter_map(|cell| self.find(feet, cell)), feet)
    }

    pub fn nearest(&self, nodes: impl Iterator<Item = usize>, point: Vec3) -> Option<usize> {
        let distance = |&node: &usize| self.feet(node).distance_squared(point);
        nodes.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// The corners of a short way between two nodes, from its end back to the first one after
    /// its start. It is Dijkstra's search, with the path then pulled straight.
    pub fn route(&self, from: usize, to: usize) -> Option<Vec<Vec3>> {
        let mut came_from = vec![None; self.len()];
        let mut open = BinaryHeap::from([Reverse((0_u32, from, from))]);
        while came_from[to].is_none() {
            let Reverse((cost, node, before)) = open.pop()?;
            if came_from[node].is_some() {
                continue;
            }
            came_from[node] = Some(before);
            for (next, length) in self.moves(node) {
                if came_from[next].is_none() {
                    // A person keeps off walls and brinks where there is room to.
                    let toll = if self.is_edge(next) { 10 } else { 0 };
                    open.push(Reverse((cost + length + toll, next, node)));
                }
            }
        }
        let (mut corners, mut node) = (vec![to], to);
        while let Some(before) = came_from[node].filter(|_| node != from) {
            let end = corners[corners.len() - 1];
            if end != node && !self.is_straight(before, end) {
                corners.push(node);
            }
            node = before;
        }
        Some(corners.into_iter().map(|node| self.feet(node)).collect())
    }

    fn is_edge(&self, node: usize) -> bool {
        let is_level = |next: usize| self.feet(node).y - self.feet(next).y < STOREY;
        let ways = self.nodes[node].next;
        !ways.iter().all(|it| it.is_some_and(is_level))
    }

    /// The neighbours of a node, each with its distance in tenths of a cell.
    fn moves(&self, node: usize) -> impl Iterator<Item = (usize, u32)> {
        let round =
            move |first: usize, then: usize| self.nodes[self.nodes[node].next[first]?].next[then];
        (0..4).flat_map(move |way| {
            let turned = (way + 1) % 4;
            let diagonal = round(way, turned).filter(|&it| round(turned, way) == Some(it));
            let straight = self.nodes[node].next[way].zip(Some(10));
            straight.into_iter().chain(diagonal.zip(Some(14)))
        })
    }

    /// Whether the cells along the line between two nodes lead from one to the other.
    fn is_straight(&self, from: usize, to: usize) -> bool {
        let [x, z] = [0, 1].map(|axis| self.nodes[to].cell[axis] - self.nodes[from].cell[axis]);
        let (mut node, mut along_x, mut along_z) = (Some(from), 0, 0);
        while let Some(here) = node.filter(|_| along_x + along_z < x.abs() + z.abs()) {
            let goes_along_x = (2 * along_x + 1) * z.abs() < (2 * along_z + 1) * x.abs();
            let way = match goes_along_x {
                true => [x.signum(), 0],
                false => [0, z.signum()],
            };
            (along_x, along_z) = (along_x + way[0].abs(), along_z + way[1].abs());
            let way = WAYS.iter().position(|&it| it == way);
            node = way.and_then(|way| self.nodes[here].next[way]);
        }
        node == Some(to)
    }
}

/// Where a person stands who drops from `feet` by up to `depth`, if there is a floor and headroom.
pub fn stand(feet: Vec3, depth: f32, terrain: &mut Terrain<'_>) -> Option<Vec3> {
    let probe = 0.9 * RADIUS;
    let room = terrain.room(feet + HIPS, Vec3::NEG_Y * (HIPS.y + depth), probe)?;
    let feet = feet + HIPS - Vec3::Y * (room + probe);
    (room > 0.0 && terrain.room(feet + HIPS, HEAD - HIPS, RADIUS).is_none()).then_some(feet)
}

/// Where a level step leads, unless something is in its way.
fn walk(feet: Vec3, step: Vec3, terrain: &mut Terrain<'_>) -> Option<Vec3> {
    // Stairs and ramps block a level step, and let one pass that rises.
    let paths = [step, step + Vec3::Y * (0.4 * CELL)];
    let mut is_clear = |part, path| terrain.room(feet + part, path, GIRTH).is_none();
    let path = paths
        .into_iter()
        .find(|&path| BODY.into_iter().all(|part| is_clear(part, path)))?;
    let next = stand(feet + path, DEEPEST_DROP, terrain)?;
    (next.y - feet.y < 0.9 * CELL).then_some(next)
}
