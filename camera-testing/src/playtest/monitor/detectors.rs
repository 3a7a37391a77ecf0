//! Runs each detector on a frame. They know cameras by index, so all rigs share their code.

use super::cameras::CameraFacts;
use super::history::{Actions, History};
use super::sight::SightWatch;
use super::{Observed, walls};
use crate::playtest::{Fault, Figures, Finding, Limits, Walls};
use alloc::vec::Vec;
use camera_runtime::tree::RigTree;

#[derive(Clone, Debug)]
pub struct Detectors {
    facts: CameraFacts,
    sight: SightWatch,
    pub history: History,
    pub figures: Figures,
}

impl Detectors {
    pub fn new() -> Self {
        Self {
            facts: CameraFacts::default(),
            sight: SightWatch::default(),
            history: History::new(),
            figures: Figures::default(),
        }
    }

    pub fn judge(
        &mut self,
        rig: &dyn RigTree,
        frame: &Observed,
        actions: Actions,
        limits: &Limits,
        walls: &mut Walls<'_>,
    ) -> Vec<Finding<usize>> {
        if frame.shot.cut || actions.warp {
            self.history.forget();
        }
        self.facts.read(rig, frame, limits);
        let stops = [walls::is_at_wall(frame, walls), self.facts.is_at_edge];
        let sample = self.history.sample(frame, actions, stops);
        let last = self.history.last();
        let is_in_wall = !frame.axes.is_2d()
            && (walls::is_in_wall(frame, walls)
                || last.is_some_and(|last| walls::tunnels(last, &sample, walls)));
        let misplaced = [
            is_in_wall.then_some((Fault::InWall, 0.0)),
            self.facts.overshoot.map(|size| (Fault::OutOfBounds, size)),
        ];
        let lost = self
            .sight
            .check(frame, &sample, limits, &mut self.figures, walls);
        let lasting = misplaced.into_iter().chain(lost).flatten();
        let mut findings =
            Vec::from_iter(lasting.filter_map(|(fault, size)| sample.finding(fault, size)));
        self.history.push(sample);
        findings.extend(self.history.jolts(limits).into_iter().flatten());
        for finding in &findings {
            self.figures.add_finding(finding.fault);
        }
        findings
    }
}
