//! Each body with each aim, constraint and modifier, alone and in a blend.
//!
//! `CAMERA_RIG_CASE` picks the cases whose name holds its text, and fails with a picture.

use camera_rig::playtest::{Fault, Level, Playtest, Report};
use camera_rig::prelude::*;
use std::any::Any;
use std::env;

const RATES: [u32; 3] = [30, 60, 144];
const SECONDS: f32 = 8.0;

/// What a body does about its target.
#[derive(Clone, Copy, PartialEq)]
pub enum Stance {
    Follows,
    /// It stays where it is, and turns to the target's feet.
    Stands,
    Flies,
}

/// What no path to a parameter reaches.
pub struct Controls<R> {
    pub body: fn(&mut R) -> &mut dyn Any,
    pub glance: fn(&mut R),
    pub make_orthographic: fn(&mut R),
}

/// A camera of the rig, and the ids of the stages to switch on.
#[derive(Clone)]
struct Case {
    camera: &'static str,
    stages: Vec<String>,
    is_blended: bool,
}

impl Case {
    fn has(&self, stage: &str) -> bool {
        self.stages.iter().any(|own| own == stage)
    }

    fn name(&self) -> String {
        let company = if self.is_blended { "blended" } else { "alone" };
        format!("{} [{}] {company}", self.camera, self.stages.join(" "))
    }
}

fn cases<R: Rig>() -> Vec<Case> {
    let mut modifiers = Vec::new();
    R::default().each_param(|path, _| {
        let path = path.to_string();
        let name = path
            .strip_prefix("modifiers.")
            .and_then(|rest| rest.strip_suffix(".enabled"));
        modifiers.extend(name.map(str::to_owned));
    });
    let own = |name: &str| name.to_owned();
    let aims = ["plain", "look_at", "clamped_look", "facing", "match_target"];
    let mut setups = Vec::from(aims.map(|camera| (camera, vec![])));
    setups.extend(["fit", "confine"].map(|constraint| ("plain", vec![own(constraint)])));
    setups.extend(["plain", "look_at"].map(|camera| (camera, vec![own("collide")])));
    for modifier in modifiers {
        if ["damping", "shake", "zoom", "composition", "pixel_snap"].contains(&&*modifier) {
            setups.push(("plain", vec![modifier.clone(), own("confine")]));
        }
        setups.push(("plain", vec![modifier.clone(), own("collide")]));
        setups.push(("plain", vec![modifier]));
    }
    setups.push(("plain", vec![own("polygon")]));
    setups.extend(
        ["damping", "shake"].map(|modifier| ("plain", vec![own(modifier), own("polygon")])),
    );
    let both = |(camera, stages): (_, Vec<_>)| {
        [false, true].map(|is_blended| Case {
            camera,
            stages: stages.clone(),
            is_blended,
        })
    };
    setups.into_iter().flat_map(both).collect()
}

fn play<R: Rig>(
    case: &Case,
    stance: Stance,
    controls: &Controls<R>,
    first_seed: u64,
) -> Report<R::Camera> {
    let (mut rig, camera) = (R::default(), case.camera.parse().unwrap());
    for stage in &case.stages {
        let own = format!("{}.constraints.{stage}.enabled", case.camera);
        let shared = format!("modifiers.{stage}.enabled");
        rig.set_param(&own, true)
            .or_else(|_| rig.set_param(&shared, true))
            .unwrap();
    }
    let collides = case.has("collide");
    rig.set_param("partner.constraints.collide.enabled", collides)
        .unwrap();
    rig.set_active(camera, !case.is_blended);
    if let Some(fly) = (controls.body)(&mut rig).downcast_mut::<Fly>() {
        fly.set_movement([0.0, 0.0, 0.7]);
    }
    if case.has("pixel_snap") {
        (controls.make_orthographic)(&mut rig);
    }

    // One seed takes each rate in turn. More seeds take them all.
    let (seeds, rates) = match env::var("CAMERA_RIG_SEEDS") {
        Ok(_) => (crate::common::seeds().end, &RATES[..]),
        Err(_) => (1, &RATES[(first_seed % 3) as usize..][..1]),
    };
    let mut playtest = Playtest::new(rig)
        .level(if collides { Level::Rooms } else { Level::Open })
        .seeds(first_seed..first_seed + seeds)
        .frame_rates(rates)
        .duration(Seconds::new(SECONDS))
        .switches(&[camera][..case.is_blended.into()]);
    if case.has("glance") {
        playtest = playtest.each_frame(|rig, monitor| {
            if monitor.time().as_secs() % 5.0 > 4.0 {
                (controls.glance)(rig);
            }
        });
    }
    for fault in unpromised(case, stance) {
        playtest = playtest.excuse(fault, R::CAMERAS);
    }
    playtest.run()
}

/// What the game has asked for: a camera with no `Collide` ignores walls, one that flies or has an aim
/// of its own looks away, and bounds come before the subject. Whips and hitches are never excused.
fn unpromised(case: &Case, stance: Stance) -> Vec<Fault> {
    let mut faults = Vec::new();
    if !case.has("collide") {
        faults.extend([Fault::InWall, Fault::Hidden]);
    }
    let aims_at_subject = ["plain", "look_at"].contains(&case.camera) && !case.has("glance");
    if stance == Stance::Flies || !aims_at_subject || case.has("confine") || case.has("polygon") {
        faults.extend([Fault::OffScreen, Fault::Hidden]);
    }
    faults
}

pub fn play_all<R: Rig>(body: &str, stance: Stance, controls: Controls<R>) {
    let (wanted, mut failures) = (env::var("CAMERA_RIG_CASE").ok(), String::new());
    let (mut frames, mut counts) = (
        0,
        Vec::from_iter(Fault::ALL.iter().map(|&fault| (fault, 0))),
    );
    // So that no two bodies meet the same plays.
    let first_seed = 10 * body.bytes().map(u64::from).sum::<u64>();
    for (seed, case) in (first_seed..).zip(cases::<R>()) {
        let name = format!("{body}: {}", case.name());
        if wanted.as_ref().is_some_and(|text| !name.contains(text)) {
            continue;
        }
        let report = play(&case, stance, &controls, seed);
        if wanted.is_some() {
            report.assert_clean();
        }
        frames += report.frames();
        counts
            .iter_mut()
            .for_each(|(fault, count)| *count += report.count(*fault));
        for line in report.to_string().lines().skip(1) {
            failures += &format!("\n{name}: {}", line.trim());
        }
    }
    let totals = format!("{body}: {frames} frames, {counts:?}");
    println!("{totals}");
    assert!(failures.is_empty(), "{failures}");
}
