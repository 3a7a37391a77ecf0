//! A rig that does just what a script says, so that each detector can be shown a fault.

use camera_rig::playtest::{Fault, Limits, Monitor};
use camera_rig::prelude::*;
use camera_rig::stage::{Bounds, Constraint, Context, Pose, Stage, Vec3};

/// Claims bounds round the origin, and keeps no camera in them.
#[derive(Clone, Debug, Params)]
pub struct Fence {
    pub reach: f32,
    pub is_round: bool,
}

impl Stage for Fence {
    fn bounds(&self, _: Axes) -> Option<Bounds<'_>> {
        let (center, radius) = (Vec3::ZERO, self.reach);
        Some(match self.is_round {
            true => Bounds::Sphere { center, radius },
            false => Bounds::Box {
                center,
                to_sides: Vec3::AXES.map(|axis| axis * radius),
            },
        })
    }
}

impl Constraint for Fence {
    fn constrain(&mut self, _: &mut Pose, _: &mut impl Context) {}
}

camera_rig! {
    pub rig Puppet {
        default: Main,
        camera Main {
            body: Tripod { position: (0, 0, 0) },
            constraints: [Fence { enabled: false }],
            aim: Facing,
        }
        camera Other { priority: 1, body: Tripod { position: (0, 0, 0) }, aim: Facing }
        camera Eyes { priority: 2, body: FirstPerson }
        modifiers: [Shake { max_yaw: 60deg, max_roll: 90deg, frequency: 20 }],
    }
}

/// One frame of a script. Lengths are in metres.
pub struct Scene<'a> {
    pub rig: &'a mut Puppet,
    pub monitor: &'a mut Monitor<Puppet>,
    pub time: f32,
    pub dt: f32,
    /// The world units in a metre.
    pub metre: f32,
    pub eye: Vec3,
    pub subject: Vec3,
    /// A wall that fills this range of Z.
    pub wall: Option<[f32; 2]>,
}

impl Scene<'_> {
    /// The seconds since the middle of the script, or 0 before it.
    pub fn late(&self) -> f32 {
        (self.time - 1.01).max(0.0)
    }

    /// Whether this is the first frame after the middle.
    pub fn is_cue(&self) -> bool {
        self.late() > 0.0 && self.late() <= self.dt
    }

    pub fn face(&mut self, degrees: f32) {
        self.rig.cameras.main.aim.yaw = Angle::degrees(degrees);
    }
}

fn slab(sweep: Sweep, [near, far]: [f32; 2]) -> Option<f32> {
    let (near, far) = (near - sweep.radius, far + sweep.radius);
    let (from, to) = (sweep.from[2], sweep.to[2]);
    let gap = from.clamp(near, far) - from;
    let share = if gap == 0.0 { 0.0 } else { gap / (to - from) };
    (0.0..=1.0).contains(&share).then(|| share * sweep.length())
}

/// Asserts whether a script of 3 s shows a fault, at 30 and 144 Hz and in metres and centimetres.
/// Unless it says otherwise, the camera is 5 m behind the subject, and faces it.
#[track_caller]
pub fn assert_finds(fault: Fault, expected: bool, script: impl Fn(&mut Scene<'_>)) {
    for (rate, metre) in [(30, 1.0), (144, 1.0), (30, 100.0), (144, 100.0)] {
        let (mut rig, mut monitor) = (Puppet::new(), Monitor::new(Limits::default()));
        rig.set_subject_height(1.8 * metre);
        let (dt, mut found) = (1.0 / rate as f32, None);
        for frame in 1..=3 * rate {
            let mut scene = Scene {
                rig: &mut rig,
                monitor: &mut monitor,
                time: frame as f32 * dt,
                dt,
                metre,
                eye: Vec3::new(0.0, 1.5, 5.0),
                subject: Vec3::ZERO,
                wall: None,
            };
            script(&mut scene);
            let (subject, wall) = (scene.subject * metre, scene.wall);
            rig.cameras.main.body.position = (scene.eye * metre).into();
            rig.update(dt, Target::at(subject));
            let mut walls = |sweep| slab(sweep, wall?.map(|z| z * metre));
            let findings = monitor.check(&rig, &mut walls, dt, subject);
            found = found.or(findings
                .iter()
                .copied()
                .find(|finding| finding.fault == fault));
        }
        assert_eq!(
            found.is_some(),
            expected,
            "at {rate} Hz, {metre} to the metre: {found:?}"
        );
    }
}
