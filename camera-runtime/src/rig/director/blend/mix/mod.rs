//! The pose between two poses.

mod gaze;
mod path;
mod winding;

pub(crate) use winding::Winding;

use crate::base::Fresh;
use crate::base::math::{Attitude, lerp};
use crate::stage::Pose;
use crate::{Angle, Axes, BlendShape, Lens};

/// Which way round a mix goes, which it keeps to from frame to frame.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Route {
    /// Around the pivots.
    arc: Winding,
    /// Of the view; in 2D, of its roll.
    pub turn: Winding,
}

impl Route {
    pub const FRESH: Self = Self::turning(Winding::FRESH);

    pub const fn turning(turn: Winding) -> Self {
        Self {
            arc: Winding::FRESH,
            turn,
        }
    }
}

/// The pose a share `t` of the way from `a` to `b`.
pub(crate) fn mix(
    a: &Pose,
    b: &Pose,
    t: f32,
    (shape, route): (BlendShape, &mut Route),
    axes: Axes,
    dt: f32,
) -> Pose {
    if t <= 0.0 {
        return *a;
    }
    let mut pose = *a;
    pose.position += (b.position - a.position) * t;
    pose.pivot += (b.pivot - a.pivot) * t;
    pose.subject += (b.subject - a.subject) * t;
    pose.shoulder += (b.shoulder - a.shoulder) * t;
    if axes.is_2d() {
        let roll = |pose: &Pose| Angle::atan2(pose.rotation.z, pose.rotation.w) * 2.0;
        let turn = route.turn.part(roll(b) - roll(a), t, dt);
        pose.rotation = crate::base::math::about(glam::Vec3::Z, roll(a) + turn);
    } else {
        let (from, to) = (
            Attitude::of(a.rotation, axes),
            Attitude::of(b.rotation, axes),
        );
        let gap = to.heading - from.heading;
        if shape != BlendShape::Linear {
            pose.position =
                path::around_pivots([a, b], &pose, t, (shape, &mut route.arc), axes, dt);
            route.turn.side_with(route.arc, gap);
        }
        let mut attitude = from.toward(to, route.turn.part(gap, t, dt), t);
        gaze::hold_subject(&mut attitude, [a, b], &pose, t, route.turn.span(), axes);
        pose.rotation = attitude.rotation(axes);
    }
    // A lens that is itself a mix may be about to change kind, and this one must not jump then.
    let nearness = a.lens.nearness_to_change().max(b.lens.nearness_to_change());
    pose.lens = match a.lens.toward(b.lens, t) {
        Some(lens) if nearness == 0.0 => lens,
        alike => {
            let across = across_kinds([a, b], &pose, t, axes);
            let eased = alike.and_then(|lens| across.toward(lens, 1.0 - nearness));
            eased.unwrap_or(across)
        }
    };
    if a.focus_distance.or(b.focus_distance).is_some() {
        pose.focus_distance = Some(lerp(a.focus(), b.focus(), t));
    }
    pose
}

/// Between a perspective and an orthographic lens, what mixes is the height seen at the subject.
fn across_kinds([a, b]: [&Pose; 2], between: &Pose, t: f32, axes: Axes) -> Lens {
    // A subject at the eye, or behind it, has no size to keep.
    const NEAREST: f32 = 0.5;
    let depth = |pose: &Pose| {
        let depth = (pose.subject - pose.position).dot(pose.forward(axes));
        depth.max(NEAREST)
    };
    let height = lerp(a.lens.height_at(depth(a)), b.lens.height_at(depth(b)), t);
    let kind = a.lens.kind_toward(b.lens, t);
    let lens = kind.showing(height, depth(between)).of_kind(kind);
    lens.made_usable().unwrap_or(b.lens)
}
