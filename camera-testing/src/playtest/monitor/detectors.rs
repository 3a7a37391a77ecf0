//! Runs each detector on a frame. They know cameras by index, so all rigs share their code.

use super::cameras::CameraFacts;
use super::sample::Sample;
use super::sight::SightWatch;
use super::travel::{self, Strokes};
use super::{Observed, hitch, walls, whip};
use crate::playtest::{Fault, Figures, Limits, Walls};
use camera_runtime::tree::RigTree;

/// The seconds for which an impulse shakes the view.
const SHAKE_TIME: f64 = 2.0;
/// The longest half-life, in seconds, with which a body is assumed to ease look input.
const LOOK_HALF_LIFE: f32 = 0.15;
/// Sudden faults of one kind that are less than this many seconds apart count as one.
const SAME_JOLT: f64 = 0.25;

/// Takes a fault, the frame that it is in, and its size.
type Found<'a> = &'a mut dyn FnMut(Fault, &Sample, f32);

#[derive(Clone, Debug, Default)]
pub struct Detectors {
    pub limits: Limits,
    pub figures: Figures,
    facts: CameraFacts,
    sight: SightWatch,
    strokes: Strokes,
    /// The last frames with no cut between them, oldest first.
    samples: Vec<Sample>,
    look_owed: f32,
    shaken_until: f64,
    /// When each kind of sudden fault was last seen.
    jolted_at: [Option<f64>; Fault::ALL.len()],
}

impl Detectors {
    pub fn forget(&mut self) {
        self.samples.clear();
        self.strokes = Strokes::default();
    }

    pub(super) fn judge(
        &mut self,
        rig: &dyn RigTree,
        frame: &Observed,
        mut now: Sample,
        walls: &mut Walls<'_>,
        found: Found<'_>,
    ) {
        if frame.shot.cut || now.actions.warp {
            self.forget();
        }
        self.look_owed = self.look_owed * (-now.dt / LOOK_HALF_LIFE).exp2() + now.actions.look;
        if now.actions.impulse {
            self.shaken_until = now.time + SHAKE_TIME;
        }
        let overshoot = self.facts.read(rig, frame, &now, &self.limits);
        now.look_owed = self.look_owed;
        now.has_sharp_effects = now.time < self.shaken_until || frame.shot.ortho_height().is_some();
        now.is_at_wall = walls::is_at_wall(frame, &now, walls);
        now.is_at_edge = self.facts.is_at_edge;

        let last = self.samples.last();
        let is_in_wall = !frame.axes.is_2d()
            && (walls::is_in_wall(frame, walls)
                || last.is_some_and(|last| walls::tunnels(last, &now, walls)));
        let misplaced = [
            is_in_wall.then_some((Fault::InWall, 0.0)),
            overshoot.map(|size| (Fault::OutOfBounds, size)),
        ];
        let (limits, figures) = (&self.limits, &mut self.figures);
        let lost = self.sight.check(frame, &now, limits, figures, walls);
        for (fault, size) in misplaced.into_iter().chain(lost).flatten() {
            found(fault, &now, size);
        }

        let oldest = now.time - 3.0 * f64::from(whip::SPAN);
        self.samples.push(now);
        while self.samples.len() > hitch::FRAMES && self.samples[0].time < oldest {
            self.samples.remove(0);
        }
        self.find_jolts(found);
    }

    /// Gives the sudden faults that the newest frame brings to light.
    fn find_jolts(&mut self, found: Found<'_>) {
        let pump = self.samples.last().filter(|it| self.strokes.pumps(it));
        for (fault, seen) in [
            (Fault::Whip, whip::find(&self.samples, &self.limits)),
            (Fault::Hitch, hitch::find(&self.samples, &self.limits)),
            (Fault::Pop, travel::pop(&self.samples)),
            (Fault::Kick, travel::kick(&self.samples)),
            (Fault::Pump, pump.zip(Some(0.0))),
        ] {
            let Some((sample, size)) = seen else { continue };
            let last = self.jolted_at[fault as usize].replace(sample.time);
            if last.is_none_or(|last| sample.time - last > SAME_JOLT) {
                found(fault, sample, size);
            }
        }
    }
}
