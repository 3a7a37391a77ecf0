//! The last few frames, which whips and hitches are read from.

use super::walls::Contact;
use super::{Observed, hitch, whip};
use crate::playtest::{Fault, Finding, Limits};
use alloc::vec::Vec;
use camera_runtime::Seconds;
use camera_runtime::stage::{Quat, Vec3};

/// The seconds for which an impulse shakes the view.
const SHAKE_TIME: f64 = 2.0;
/// The longest half-life, in seconds, with which a body is assumed to ease look input.
const LOOK_HALF_LIFE: f32 = 0.15;
/// A camera may start to ease back out for this many seconds after a wall has gone.
const RELEASE_TIME: f64 = 0.6;
/// Whips or hitches that are less than this many seconds apart count as one.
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
    pub steady_position: Vec3,
    pub steady_rotation: Quat,
    pub head: Vec3,
    pub actions: Actions,
    /// The radians of look input that the body may not have shown yet.
    pub look_owed: f32,
    /// Whether effects may jerk the view: after an impulse, or on a pixel grid.
    pub has_sharp_effects: bool,
    pub contact: Contact,
    /// Whether a wall has lately been in the way of the camera's arm.
    pub may_slide_on_arm: bool,
    pub excused: Vec<Fault>,
}

impl Sample {
    pub fn arm(&self) -> Vec3 {
        self.position - self.head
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
    released_until: f64,
    /// When the last whip and the last hitch were seen.
    jolted_at: [f64; 2],
}

impl History {
    pub fn new() -> Self {
        Self {
            samples: Vec::new(),
            look_owed: 0.0,
            shaken_until: 0.0,
            released_until: 0.0,
            jolted_at: [f64::MIN; 2],
        }
    }

    pub fn forget(&mut self) {
        self.samples.clear();
    }

    pub fn last(&self) -> Option<&Sample> {
        self.samples.last()
    }

    pub fn sample(
        &mut self,
        frame: &Observed,
        actions: Actions,
        contact: Contact,
        excused: Vec<Fault>,
    ) -> Sample {
        let (shot, time) = (&frame.shot, frame.time);
        self.look_owed = self.look_owed * (-frame.dt / LOOK_HALF_LIFE).exp2() + actions.look;
        if actions.impulse {
            self.shaken_until = time + SHAKE_TIME;
        }
        if contact != Contact::Free {
            self.released_until = time + RELEASE_TIME;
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
            steady_position: shot.steady.position.into(),
            steady_rotation: Quat::from_array(shot.steady.rotation),
            head: frame.head,
            actions,
            look_owed: self.look_owed,
            has_sharp_effects: time < self.shaken_until || shot.ortho_height().is_some(),
            contact,
            may_slide_on_arm: time < self.released_until,
            excused,
        }
    }

    pub fn push(&mut self, sample: Sample) {
        let oldest = sample.time - 3.0 * f64::from(whip::SPAN);
        self.samples.push(sample);
        while self.samples.len() > hitch::FRAMES && self.samples[0].time < oldest {
            self.samples.remove(0);
        }
    }

    /// The whip and the hitch that the newest frame brings to light.
    pub fn jolts(&mut self, limits: &Limits) -> [Option<Finding<usize>>; 2] {
        let seen = [
            (Fault::Whip, whip::find(&self.samples, limits)),
            (Fault::Hitch, hitch::find(&self.samples, limits)),
        ];
        [0, 1].map(|kind| {
            let (fault, (sample, size)) = (seen[kind].0, seen[kind].1?);
            let last = core::mem::replace(&mut self.jolted_at[kind], sample.time);
            sample
                .finding(fault, size)
                .filter(|_| sample.time - last > SAME_JOLT)
        })
    }
}
