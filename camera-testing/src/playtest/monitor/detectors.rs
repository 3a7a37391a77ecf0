//! Runs each detector on a frame. They know cameras by index, so all rigs share their code.

use super::cameras::CameraFacts;
use super::history::{Actions, History};
use super::sight::SightWatch;
use super::{Observed, walls};
use crate::playtest::{Fault, Finding, Limits, Walls};
use alloc::vec::Vec;
use camera_runtime::tree::RigTree;

#[derive(Clone, Debug)]
pub struct Detectors {
    facts: CameraFacts,
    sight: SightWatch,
    pub history: History,
}

impl Detectors {
    pub fn new() -> Self {
        Self {
            facts: CameraFacts::default(),
            sight: SightWatch::default(),
            history: History::new(),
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
        let contact = walls::contact(frame, &self.facts, limits, walls);
        let sample = self
            .history
            .sample(frame, actions, contact, frame.excused.clone());
        let aspect = frame.aspect;
        let is_in_wall = walls::is_in_wall(frame, aspect, limits, walls)
            || (!frame.axes.is_2d()
                && self
                    .history
                    .last()
                    .is_some_and(|last| walls::tunnels(last, &sample, self.facts.collides, walls)));
        let must_show = frame.must_show_subject;
        let lost = self
            .sight
            .check(frame, &sample, must_show, aspect, limits, walls);
        let lasting = [
            is_in_wall.then_some((Fault::InWall, 0.0)),
            self.facts.overshoot.map(|size| (Fault::OutOfBounds, size)),
            lost,
        ];
        let lasting = lasting.into_iter().flatten();
        let mut findings =
            Vec::from_iter(lasting.filter_map(|(fault, size)| sample.finding(fault, size)));
        self.history.push(sample);
        findings.extend(self.history.jolts(limits).into_iter().flatten());
        findings
    }
}
