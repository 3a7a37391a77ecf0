//! The last few frames, which sudden faults are read from.

use super::travel::{self, Strokes};
use super::{Observed, hitch, whip};
use crate::playtest::{Fault, Finding, Limits, PERSON};
use alloc::vec::Vec;
use camera_runtime::Seconds;
use camera_runtime::stage::{Quat, Vec3};

/// The seconds for which an impulse shakes the view.
const SHAKE_TIME: f64 = 2.0;
/// The longest half-life, in seconds, with which a body is assumed to ease look input.
const LOOK_HALF_LIFE: f32 = 0.15;
/// Sudden faults of one kind that are less than this many seconds apart count as one.
const SAME_JOLT: f64 = 0.25;

/// What the game did since the last frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Actions {
    /// The size of the look input, in radians.
    pub look: f32,
    pub impulse: bool,
    pub warp: bool,
    pub jump: bool,
}

#[derive(Clone, Debug)]
#[cfg_attr(test, derive(Default))]
pub struct Sample {
    pub number: u64,
    pub time: f64,
    pub dt: f32,
    pub camera: usize,
    pub shares: Vec<(usize, f32)>,
    /// How far the winner's blend has come, and the seconds that it has left.
    pub blend_alpha: f32,
    pub blend_remaining: f32,
    pub position: Vec3,
    pub rotation: Quat,
    /// Where the eye would be with no walls and no effects.
    pub wanted_steady: Vec3,
    pub steady_rotation: Quat,
    pub head: Vec3,
    /// All whose movement may drive the camera.
    pub heads: Vec<Vec3>,
    /// The subject's height.
    pub height: f32,
    /// The step by which walls have moved the eye.
    pub detour: Vec3,
    pub actions: Actions,
    /// The radians of look input that the body may not have shown yet.
    pub look_owed: f32,
    /// Whether effects may jerk the view: after an impulse, or on a pixel grid.
    pub has_sharp_effects: bool,
    /// Whether the camera is up against a wall, and against the edge of its bounds.
    pub is_at_wall: bool,
    pub is_at_edge: bool,
    pub excused: Vec<Fault>,
}

impl Sample {
    pub fn arm(&self) -> Vec3 {
        self.position - self.head
    }

    /// Where the eye would be with no walls.
    pub fn wanted(&self) -> Vec3 {
        self.position - self.detour
    }

    /// The length that is to the subject what a metre is to a person.
    pub fn metre(&self) -> f32 {
        self.height / PERSON
    }

    pub fn is_mix(&self) -> bool {
        self.shares.len() > 1 || self.blend_remaining > 0.0
    }

    pub fn finding(&self, fault: Fault, size: f32) -> Option<Finding<usize>> {
        (!self.excused.contains(&fault)).then(|| Finding {
            fault,
            frame: self.number,
            time: Seconds::new(self.time as f32),
            camera: self.camera,
            position: self.position.into(),
            size,
        })
    }
}

#[derive(Clone, Debug)]
pub struct History {
    /// Frames with no cut between them, oldest first.
    samples: Vec<Sample>,
    look_owed: f32,
    shaken_until: f64,
    strokes: Strokes,
    /// When each kind of sudden fault was last seen.
    jolted_at: [f64; Fault::ALL.len()],
}

impl History {
    pub fn new() -> Self {
        Self {
            samples: Vec::new(),
            look_owed: 0.0,
            shaken_until: 0.0,
            strokes: Strokes::default(),
            jolted_at: [f64::MIN; Fault::ALL.len()],
        }
    }

    pub fn forget(&mut self) {
        self.samples.clear();
        self.strokes = Strokes::default();
    }

    pub fn last(&self) -> Option<&Sample> {
        self.samples.last()
    }

    pub fn sample(
        &mut self,
        frame: &Observed,
        actions: Actions,
        [is_at_wall, is_at_edge]: [bool; 2],
    ) -> Sample {
        let (shot, time) = (&frame.shot, frame.time);
        self.look_owed = self.look_owed * (-frame.dt / LOOK_HALF_LIFE).exp2() + actions.look;
        if actions.impulse {
            self.shaken_until = time + SHAKE_TIME;
        }

        Sample {
            number: frame.number,
            time,
            dt: frame.dt,
            camera: shot.camera,
            shares: frame.shares.clone(),
            blend_alpha: shot.blend_alpha,
            blend_remaining: shot.blend_remaining.as_secs(),
            position: shot.position.into(),
            rotation: Quat::from_array(shot.rotation),
            wanted_steady: frame.wanted_steady,
            steady_rotation: Quat::from_array(shot.steady.rotation),
            head: frame.head,
            heads: frame
                .party
                .iter()
                .map(|&feet| frame.head + (feet - frame.feet))
                .collect(),
            height: frame.height,
            detour: frame.detour,
            actions,
            look_owed: self.look_owed,
            has_sharp_effects: time < self.shaken_until || shot.ortho_height().is_some(),
            is_at_wall,
            is_at_edge,
            excused: frame.excused.clone(),
        }
    }

    pub fn push(&mut self, sample: Sample) {
        let oldest = sample.time - 3.0 * f64::from(whip::SPAN);
        self.samples.push(sample);
        while self.samples.len() > hitch::FRAMES && self.samples[0].time < oldest {
            self.samples.remove(0);
        }
    }

    /// The sudden faults that the newest frame brings to light.
    pub fn jolts(&mut self, limits: &Limits) -> [Option<Finding<usize>>; 5] {
        let pump = self.samples.last().filter(|it| self.strokes.pumps(it));
        let seen = [
            (Fault::Whip, whip::find(&self.samples, limits)),
            (Fault::Hitch, hitch::find(&self.samples, limits)),
            (Fault::Pop, travel::pop(&self.samples)),
            (Fault::Kick, travel::kick(&self.samples)),
            (Fault::Pump, pump.zip(Some(0.0))),
        ];
        seen.map(|(fault, seen)| {
            let (sample, size) = seen?;
            let last = core::mem::replace(&mut self.jolted_at[fault as usize], sample.time);
            sample
                .finding(fault, size)
                .filter(|_| sample.time - last > SAME_JOLT)
        })
    }
}
