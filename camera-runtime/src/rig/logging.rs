//! Records for the `log` crate, under the target `camera_rig`.

use crate::rig::Generated;
use crate::rig::plan::Plan;
use crate::{Blend, Issues, RigEvent};
use log::{Level, debug, info, log_enabled, trace, warn};

const TARGET: &str = "camera_rig";

/// Tells what the last update did. `known` are the issues of the update before.
pub(crate) fn update<R: Generated>(rig: &R, known: Issues) {
    if log::max_level() < Level::Warn {
        return;
    }
    let (name, director) = (R::__PLAN.name, rig.__parts().2);
    let shot = director.shot(R::__CAMERAS);
    for event in super::director::Events::of(rig) {
        match event {
            RigEvent::ZoneLeft(zone) => debug!(target: TARGET, "{name}: left `{zone}`"),
            RigEvent::ZoneEntered(zone) => debug!(target: TARGET, "{name}: entered `{zone}`"),
            RigEvent::CameraChanged { from, to } => match from {
                None => info!(target: TARGET, "{name}: starts with `{to}`"),
                Some(from) => info!(target: TARGET, "{name}: `{to}` takes over from `{from}`"),
            },
            RigEvent::BlendFinished(to) => {
                debug!(target: TARGET, "{name}: the blend to `{to}` is done");
            }
            RigEvent::TakeStarted { sequence, take } => {
                debug!(target: TARGET, "{name}: take {take} of `{sequence}` starts");
            }
            RigEvent::SequenceFinished(sequence) => {
                info!(target: TARGET, "{name}: `{sequence}` has finished");
            }
        }
    }
    if shot.cut {
        debug!(target: TARGET, "{name}: cuts to `{}`", shot.camera);
    }
    for issue in shot.issues.iter().filter(|&issue| !known.contains(issue)) {
        warn!(target: TARGET, "{name}: {}", director.describe(issue, R::__CAMERAS));
    }
    if log_enabled!(target: TARGET, Level::Trace) {
        trace_alphas(rig);
    }
}

fn trace_alphas<R: Generated>(rig: &R) {
    let (name, director) = (R::__PLAN.name, rig.__parts().2);
    for (index, camera) in R::__CAMERAS.iter().enumerate() {
        let share = director.share(index);
        if let Some(alpha) = director.alpha(index) {
            trace!(target: TARGET, "{name}: `{camera}` has share {share:.3} and alpha {alpha:.3}");
        } else if director.is_showing(index) {
            trace!(target: TARGET, "{name}: `{camera}` has share {share:.3}");
        }
    }
}

/// Tells of a timed blend that starts or turns round.
pub(crate) fn blend(plan: &Plan, [from, to]: [usize; 2], blend: &Blend) {
    let (from, to) = (plan.id(plan.variant(from)), plan.id(plan.variant(to)));
    let name = plan.name;
    let time = crate::contract::params::ParamValue::Time(blend.time);
    debug!(target: TARGET, "{name}: a blend of {time} starts from `{from}` to `{to}`");
}
