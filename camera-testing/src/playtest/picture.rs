//! The last seconds before a finding, in words and as pictures.

use super::film::{self, Still};
use super::monitor::unpulled;
use super::report::Evidence;
use super::{Finding, Walls};
use crate::svg::Recorder;
use camera_runtime::stage::Vec3;
use camera_runtime::{Axes, Rig, host};
use camera_tools::RigTools;
use std::collections::VecDeque;
use std::rc::Rc;

const SECONDS: usize = 3;
/// How many seconds before a finding the stills of a filmstrip are. The frame of the finding and the
/// one before it follow.
const STILLS: [f32; 4] = [0.8, 0.4, 0.2, 0.1];
/// The side of the cells that walls are drawn in, in subject heights.
const CELL: f32 = 0.1;
/// Walls are drawn for this many cells each way from the subject.
const CELLS: i16 = 100;

/// The rig and the subject's feet in each of the last frames of a play.
#[derive(Clone)]
pub struct Replay<R> {
    frames: VecDeque<Rc<(R, Vec3)>>,
    dropped: u64,
    pub seed: u64,
    pub rate: u32,
}

/// A finding, and the frames that led up to it.
pub struct Moment<R: Rig> {
    pub finding: Finding<R::Camera>,
    pub replay: Replay<R>,
}

impl<R: Rig> Replay<R> {
    pub fn new(seed: u64, rate: u32) -> Self {
        Self {
            frames: VecDeque::new(),
            dropped: 0,
            seed,
            rate,
        }
    }

    pub fn push(&mut self, rig: &R, feet: Vec3) {
        if self.frames.len() > SECONDS * self.rate as usize {
            self.frames.pop_front();
            self.dropped += 1;
        }
        self.frames.push_back(Rc::new((rig.clone(), feet)));
    }
}

impl<R: Rig> Moment<R> {
    /// The frame that is this many before the finding's, or else the oldest.
    fn frame(&self, before: u64) -> &(R, Vec3) {
        let skipped = self.replay.dropped + before;
        &self.replay.frames[self.finding.frame.saturating_sub(skipped) as usize]
    }

    /// What the rig says of the finding's frame, and all the frames from above, among the walls.
    pub fn evidence(&self, walls: &mut Walls<'_>) -> Evidence {
        let ((rig, feet), finding) = (self.frame(0), &self.finding);
        let (axes, height) = (R::LAYOUT.axes(), rig.subject_height());
        let mut recorder = Recorder::new();
        for frame in &self.replay.frames {
            recorder.record(&frame.0, 1.0 / self.replay.rate as f32, frame.1);
        }
        let chest = *feet + axes.up() * (0.7 * height);
        recorder.run.walls = floor_plan(chest, CELL * height, axes, walls);
        recorder.run.mark = Some((finding.position.into(), finding.fault.name()));
        Evidence {
            explanation: rig.explain().to_string(),
            picture: recorder.svg(rig).to_string(),
        }
    }

    /// What the player saw.
    pub fn filmstrip(&self, walls: &mut Walls<'_>) -> String {
        let rate = self.replay.rate as f32;
        let early = STILLS.map(|seconds| (seconds * rate).round() as u64);
        let still = |before: u64| {
            let (rig, feet) = self.frame(before);
            Still {
                shot: unpulled(rig.shot().with_camera(0)),
                aspect: host::aspect(rig),
                near_plane: host::near_plane(rig),
                feet: *feet,
                up: host::up_direction(rig).map_or(R::LAYOUT.axes().up(), Vec3::from),
                height: rig.subject_height(),
                caption: match before {
                    0 => self.finding.fault.name().into(),
                    _ => format!("{:.0} ms before", 1000.0 * before as f32 / rate),
                },
            }
        };
        let stills = Vec::from_iter(early.into_iter().chain([1, 0]).map(still));
        film::strip(&self.finding.to_string(), &stills, walls)
    }
}

/// Feels for walls in the plane of play, since a game's world answers only sweeps. It gives two
/// corners of each run of solid cells in a row.
fn floor_plan(middle: Vec3, cell: f32, axes: Axes, walls: &mut Walls<'_>) -> Vec<[Vec3; 2]> {
    let across = axes.right() * cell;
    let along = match axes.is_2d() {
        true => axes.up() * cell,
        false => axes.forward() * cell,
    };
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
