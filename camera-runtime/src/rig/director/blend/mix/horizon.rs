//! Mixes two poses in the carried frame, in a rig with `up`.
//!
//! A mix goes by headings, and a camera that is upside down in that frame has none. So each pose's
//! roll is taken out first, and the mix of the two rolls is put back after.

use super::Winding;
use crate::base::Fresh;
use crate::base::isometry::Isometry;
use crate::base::math::{ramp, rotate, smoothstep};
use crate::rig::director::storage::{Array, Size};
use crate::rig::director::turn::Horizons;
use crate::stage::Pose;
use crate::{Angle, Axes};
use glam::Quat;

/// The most that the roll which is taken out changes in a second.
const SPEED: Angle = Angle::degrees(900.0);

/// What such a mix keeps from frame to frame. In any other rig it is empty.
#[derive(Clone, Copy, Fresh)]
pub(crate) struct Leveller<S: Size>(S::IfTurning<Rolls>);

#[derive(Clone, Copy, Fresh)]
struct Rolls {
    /// Whether it is in the carried frame. A mix that starts among world cameras is not.
    is_carried: Option<bool>,
    taken: [Option<Angle>; 2],
    between: Winding,
}

impl<S: Size> Leveller<S> {
    /// Calls `mix` with the two poses made level, where `t` is its share of the turn.
    #[inline]
    pub fn mix(
        &mut self,
        ends: [&Pose; 2],
        (t, dt): (f32, f32),
        (horizon, axes): (Option<Horizons>, Axes),
        mix: impl FnOnce([&Pose; 2]) -> Pose,
    ) -> Pose {
        // The constant keeps the rest from being compiled for a rig without `up`.
        if !S::TURNS {
            return mix(ends);
        }
        let (Some(rolls), Some(horizon)) = (self.0.all_mut().first_mut(), horizon) else {
            return mix(ends);
        };
        if !*rolls.is_carried.get_or_insert(horizon.any_level) {
            return mix(ends);
        }
        let outward = Isometry::about(ends[0].pivot, horizon.carried);
        let mut ends = ends.map(|end| end.moved(&outward.inverse()));
        let roll = |angle| axes.rotation(Angle::ZERO, Angle::ZERO, angle);
        // In 2D a mix is one of rolls already.
        let [from, to] = [0, 1].map(|end| match axes.is_2d() {
            true => Angle::ZERO,
            false => follow_roll(&mut rolls.taken[end], ends[end].rotation, axes, dt),
        });
        (ends[0].rotation, ends[1].rotation) =
            (ends[0].rotation * roll(-from), ends[1].rotation * roll(-to));
        let mut mixed = mix(ends.each_ref());
        mixed.rotation *= roll(from + rolls.between.part(to - from, t, dt));
        mixed.moved(&outward)
    }
}

/// Any roll would meet the camera at its end of the mix. So where the true one spins, as the camera
/// looks straight up or down, this one waits.
fn follow_roll(taken: &mut Option<Angle>, rotation: Quat, axes: Axes, dt: f32) -> Angle {
    let (right, up, forward) = axes.split(rotate(rotation.conjugate(), axes.up()));
    let roll = Angle::atan2(-right, up);
    let sureness = smoothstep(ramp(0.01, 0.1, 1.0 - forward.abs()));
    let most = SPEED * (sureness * dt);
    *taken.insert(taken.map_or(roll * sureness, |last| {
        (last + (roll - last).wrapped().clamp(-most, most)).wrapped()
    }))
}
