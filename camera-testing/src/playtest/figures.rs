//! The sums that a run of frames comes to.

use super::{Fault, Finding, Limits};
use camera_runtime::Seconds;

/// A shorter play is allowed as much as one of this many seconds, or a single kick would fail it.
const SHORTEST: f64 = 120.0;

/// What was measured over some frames, whether or not it fails.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Figures {
    pub(super) frames: u64,
    pub(super) time: f64,
    /// By kind of fault: the findings, the seconds that it held for, and the longest run of those.
    counts: [u64; Fault::ALL.len()],
    seconds: [f64; Fault::ALL.len()],
    longest: [f32; Fault::ALL.len()],
    pub(super) forced_cuts: u64,
    sweeps: u64,
    most_sweeps: u32,
}

impl Figures {
    /// How many frames there were.
    pub const fn frames(&self) -> u64 {
        self.frames
    }

    /// The time of all the frames.
    pub const fn time(&self) -> Seconds {
        Seconds::new(self.time as f32)
    }

    /// How many [`Finding`]s of this kind there were.
    pub const fn count(&self, fault: Fault) -> u64 {
        self.counts[fault as usize]
    }

    /// The share of the time, from 0 to 1, for which the subject was [hidden](Fault::Hidden) or
    /// [off screen](Fault::OffScreen), or had [the eye in it](Fault::InAvatar), however briefly.
    pub fn share(&self, fault: Fault) -> f32 {
        (self.seconds[fault as usize] / self.time.max(f64::MIN_POSITIVE)) as f32
    }

    /// The longest that one of those three lasted.
    pub const fn longest(&self, fault: Fault) -> Seconds {
        Seconds::new(self.longest[fault as usize])
    }

    /// How often the rig cut because walls left the eye no way, other than in a warp.
    pub const fn forced_cuts(&self) -> u64 {
        self.forced_cuts
    }

    /// The sweeps that the rig asked for in a frame: the mean, and the most.
    pub fn sweeps(&self) -> (f32, u32) {
        let mean = self.sweeps as f32 / self.frames.max(1) as f32;
        (mean, self.most_sweeps)
    }

    pub(super) fn add_frame<C>(&mut self, findings: &[Finding<C>]) {
        self.frames += 1;
        for finding in findings {
            self.counts[finding.fault as usize] += 1;
        }
    }

    /// Counts a frame in which a state holds that has now lasted for `run` seconds.
    pub(super) fn add_time(&mut self, fault: Fault, dt: f32, run: f32) {
        self.seconds[fault as usize] += f64::from(dt);
        self.longest[fault as usize] = self.longest[fault as usize].max(run);
    }

    pub(super) fn add_sweeps(&mut self, sweeps: u32) {
        self.sweeps += u64::from(sweeps);
        self.most_sweeps = self.most_sweeps.max(sweeps);
    }

    /// Adds the figures of other frames, as of another play or level.
    pub fn add(&mut self, other: &Self) {
        self.frames += other.frames;
        self.time += other.time;
        self.forced_cuts += other.forced_cuts;
        self.sweeps += other.sweeps;
        self.most_sweeps = self.most_sweeps.max(other.most_sweeps);
        for kind in 0..Fault::ALL.len() {
            self.counts[kind] += other.counts[kind];
            self.seconds[kind] += other.seconds[kind];
            self.longest[kind] = self.longest[kind].max(other.longest[kind]);
        }
    }

    /// Whether there is more of a fault than the limits allow.
    pub(super) fn fails(&self, fault: Fault, limits: &Limits, rates: usize) -> bool {
        // A seed is the same play at each of the frame `rates`, so one moment counts that many times.
        let time = self.time.max(SHORTEST * rates as f64);
        let count = self.count(fault) as f64;
        match fault {
            Fault::Kick => count > f64::from(limits.kicks) * time / 60.0,
            Fault::Pump => count > f64::from(limits.pumps) * time / 60.0,
            Fault::InAvatar => self.seconds[fault as usize] > f64::from(limits.in_avatar) * time,
            _ => count > 0.0,
        }
    }
}
