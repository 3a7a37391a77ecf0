//! What the game does while a stage is checked, beat by beat.

use camera_runtime::stage::Vec3;
use camera_runtime::stage::math::{lerp, ramp};
use camera_runtime::{Angle, Impulse, Look, Seconds, Surroundings, Sweep};

/// The length of a beat in seconds. Events come at its start, and the subject moves steadily
/// through it, so that every frame rate can play the same scene.
pub const BEAT: f32 = 0.1;
/// How many beats the [`lively`] and [`standing`] scenes last.
pub const BEATS: u32 = 50;
/// A beat of the [`lively`] scene in which all smoothing is under way.
pub const BUSY: u32 = 15;
/// Where the subject starts. Like the other numbers here it is uneven, so as to sit on no threshold.
const START: Vec3 = Vec3::new(1.373, 0.217, -2.141);

/// The share of a beat that has passed after each of its frames, at a steady rate in Hz.
pub fn frames_at(rate: u16) -> impl Iterator<Item = f32> {
    let frames = (f32::from(rate) * BEAT + 0.5) as u16;
    (1..=frames).map(move |frame| f32::from(frame) / f32::from(frames))
}

/// A scene, as the cue for each of its beats.
pub type Script = fn(u32) -> Cue;

/// The events at the start of a beat, and the state of the game at its end.
#[derive(Clone, Copy)]
pub struct Cue {
    /// How far right, up and forward the subject is.
    pub position: Vec3,
    pub heading: Angle,
    pub radius: f32,
    pub grounded: bool,
    /// How far a ray gets in any direction, if there are walls.
    pub clearance: Option<f32>,
    /// The strength of the shake volumes.
    pub tremor: f32,
    pub zoomed: bool,
    pub lean: f32,
    pub look: Option<Look>,
    /// The offset of a bump or a rumble is given as right, up and forward.
    pub impulse: Option<Impulse>,
    /// The subject is at `position` at once, and the stage is told to snap.
    pub cut: bool,
    /// A body is handed another camera's pose.
    pub inherit: bool,
}

impl Cue {
    pub const STILL: Self = Self {
        position: START,
        heading: Angle::degrees(17.0),
        radius: 0.83,
        grounded: true,
        clearance: None,
        tremor: 0.0,
        zoomed: false,
        lean: 0.0,
        look: None,
        impulse: None,
        cut: false,
        inherit: false,
    };

    /// Another place, heading and size than those of any scene.
    pub const ELSEWHERE: Self = Self {
        position: Vec3::new(-6.319, 1.471, 4.733),
        heading: Angle::degrees(-64.0),
        radius: 0.41,
        ..Self::STILL
    };

    /// The state a share `t` of the way from `last` to this cue.
    pub fn since(self, last: &Self, t: f32) -> Self {
        if t >= 1.0 || self.cut {
            return self;
        }
        let closing = |clearance| lerp(last.clearance.unwrap_or(clearance), clearance, t);
        Self {
            position: last.position + (self.position - last.position) * t,
            heading: last.heading + (self.heading - last.heading) * t,
            radius: lerp(last.radius, self.radius, t),
            clearance: self.clearance.map(closing),
            ..self
        }
    }
}

/// The walls are at one distance in every direction, so that any sweep can meet them.
impl Surroundings for Cue {
    fn sweep(&mut self, sweep: Sweep) -> Option<f32> {
        Some(self.clearance? - sweep.radius)
    }

    fn shake_at(&mut self, _: [f32; 3]) -> f32 {
        self.tremor
    }
}

/// Nothing happens.
pub fn still(_: u32) -> Cue {
    Cue::STILL
}

/// The subject runs in a straight line.
pub fn steady(beat: u32) -> Cue {
    let velocity = Vec3::new(4.137, 0.311, 3.271);
    Cue {
        position: START + velocity * (BEAT * (beat + 1) as f32),
        ..Cue::STILL
    }
}

/// The subject runs, turns and grows while walls close in. The player does nothing.
pub fn roaming(beat: u32) -> Cue {
    let during = |from: f32, to: f32| ramp(from, to, (beat + 1) as f32);
    let (jump, walls) = (during(22.0, 30.0), during(6.0, 19.0) - during(24.0, 28.0));
    Cue {
        position: START
            + Vec3::new(3.119, 0.0, 10.937) * during(0.0, 18.0)
            + Vec3::new(-6.173, 0.613, 1.291) * during(18.0, 34.0)
            + Vec3::new(-0.871, 0.0, -2.357) * during(43.0, 50.0)
            + Vec3::Y * (6.1 * jump * (1.0 - jump)),
        heading: Angle::degrees(17.0 + 31.0 * during(3.0, 12.0) - 113.0 * during(17.0, 27.0)),
        radius: 0.83 + 6.3 * (during(2.0, 14.0) - during(30.0, 36.0)),
        grounded: !(22..30).contains(&beat),
        clearance: (walls > 0.0).then(|| lerp(5.9, 0.37, walls)),
        ..Cue::STILL
    }
}

/// The player looks around, zooms, leans and is shaken. The subject stands still.
pub fn standing(beat: u32) -> Cue {
    eventful(Cue::STILL, beat)
}

/// The subject roams while the player acts, with two cuts and a handover.
pub fn lively(beat: u32) -> Cue {
    Cue {
        cut: beat == 4 || beat == 40,
        inherit: beat == 4,
        ..eventful(roaming(beat), beat)
    }
}

fn eventful(cue: Cue, beat: u32) -> Cue {
    let degrees = Angle::degrees;
    Cue {
        look: match beat {
            2 | 13 => Some(Look::delta(degrees(23.0), degrees(-11.0))),
            7..=9 => Some(Look::stick([-0.7, 0.3], Seconds::new(BEAT))),
            26 | 42 => Some(Look::delta(degrees(-37.0), degrees(14.0))),
            _ => None,
        },
        impulse: match beat {
            5 | 12 | 38 => Some(Impulse::shake(0.8)),
            6 | 14 | 39 => Some(Impulse::recoil(degrees(7.0), degrees(-2.0))),
            8 | 13 | 44 => Some(Impulse::landing(9.0)),
            7 | 40 => Some(Impulse::bump([0.2, -0.1, 0.15])),
            11 | 41 => Some(Impulse::rumble([0.2, -0.1, 0.15])),
            _ => None,
        },
        tremor: if (31..35).contains(&beat) { 0.6 } else { 0.0 },
        zoomed: (13..24).contains(&beat),
        lean: match beat {
            12..=21 => 1.0,
            22..=28 => -0.6,
            _ => 0.0,
        },
        ..cue
    }
}
