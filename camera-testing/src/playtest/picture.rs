//! The last seconds before a finding, in words and as a picture.

use super::report::Evidence;
use super::{Finding, Walls};
use crate::svg::Recorder;
use alloc::collections::VecDeque;
use alloc::string::ToString;
use alloc::vec::Vec;
use camera_runtime::stage::Vec3;
use camera_runtime::{Axes, Rig};
use camera_tools::RigTools;

const SECONDS: usize = 3;
/// The side of the cells that walls are drawn in, in subject heights.
const CELL: f32 = 0.1;
/// Walls are drawn for this many cells each way from the subject.
const CELLS: i16 = 100;

/// The rig and the subject in each of the last frames.
pub struct Replay<R> {
    frames: VecDeque<(R, [f32; 3])>,
    dropped: u64,
    rate: u32,
}

impl<R: Rig> Replay<R> {
    pub fn new(rate: u32) -> Self {
        Self {
            frames: VecDeque::new(),
            dropped: 0,
            rate,
        }
    }

    pub fn push(&mut self, rig: &R, subject: [f32; 3]) {
        if self.frames.len() > SECONDS * self.rate as usize {
            self.frames.pop_front();
            self.dropped += 1;
        }
        self.frames.push_back((rig.clone(), subject));
    }

    pub fn evidence(
        &self,
        finding: &Finding<R::Camera>,
        scale: f32,
        walls: &mut Walls<'_>,
    ) -> Evidence {
        let (rig, subject) = &self.frames[finding.frame.saturating_sub(self.dropped) as usize];
        let (mut recorder, axes) = (Recorder::new(), R::LAYOUT.axes());
        for (rig, subject) in &self.frames {
            recorder.record(rig, 1.0 / self.rate as f32, *subject);
        }
        let chest = Vec3::from(*subject) + axes.up() * (0.7 * scale);
        let patches = floor_plan(chest, CELL * scale, axes, walls);
        recorder.annotate(patches, (finding.position.into(), finding.fault.name()));
        Evidence {
            explanation: rig.explain().to_string(),
            picture: recorder.svg(rig).to_string(),
        }
    }
}

/// Feels for walls in the plane of play, since a game's world answers only sweeps. It gives two
/// corners of each run of solid cells in a row.
fn floor_plan(middle: Vec3, cell: f32, axes: Axes, walls: &mut Walls<'_>) -> Vec<[Vec3; 2]> {
    let across = axes.right() * cell;
    let along = if axes.is_2d() {
        axes.up()
    } else {
        axes.forward()
    } * cell;
    let (mut patches, to_corner) = (Vec::<[Vec3; 2]>::new(), 0.5 * (across + along));
    for row in -CELLS..=CELLS {
        let mut was_solid = false;
        for column in -CELLS..=CELLS {
            let center = middle + along * f32::from(row) + across * f32::from(column);
            let is_solid = walls.touches(center, 0.5 * cell, axes.up());
            match patches.last_mut() {
                Some([_, end]) if is_solid && was_solid => *end = center + to_corner,
                _ if is_solid => patches.push([center - to_corner, center + to_corner]),
                _ => {}
            }
            was_solid = is_solid;
        }
    }
    patches
}
