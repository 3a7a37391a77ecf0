//! The pose between two poses.

mod crosshair;
mod early_turn;
mod horizon;
mod path;
mod winding;

pub(super) use crosshair::keep_aim;
pub(super) use early_turn::EarlyTurn;
pub(super) use horizon::Leveller;
use path::Arms;
use winding::Winding;

use crate::base::Fresh;
use crate::base::math::{Attitude, Spring, clamp, lerp, level_off, ramp, smoothstep};
use crate::rig::director::storage::Size;
use crate::rig::director::turn::Horizons;
use crate::stage::Pose;
use crate::{Angle, Axes, Blend, BlendShape, Lens};

/// Which way round a mix goes, which it keeps to from frame to frame.
#[derive(Clone, Copy, Debug, Fresh)]
pub(crate) struct Route {
    /// Of the view; in 2D, of its roll.
    turn: Winding,
    /// Whether an `Auto` path has had to go half way round. It then stays round, since the view may
    /// go the long way, and straightening would whip it.
    is_round: bool,
    /// The shares that shape the path, each eased. [`Arms`] says what they mean.
    is_shared: Spring<f32>,
    shown: Spring<f32>,
    bend: Spring<f32>,
    over_the_top: Spring<f32>,
    has_arm: Spring<f32>,
    /// Whether the camera pulls back between two kinds of lens.
    pub pulls_back: bool,
}

impl Route {
    pub const fn new(blend: &Blend) -> Self {
        Self {
            pulls_back: blend.pull_back,
            ..Self::FRESH
        }
    }

    /// How far the view turns from one end to the other.
    pub fn span(&self) -> Angle {
        self.turn.span()
    }
}

/// What the mix of a zone keeps from frame to frame.
#[derive(Clone, Copy, Fresh)]
pub(crate) struct Band<S: Size> {
    route: Route,
    leveller: Leveller<S>,
}

impl<S: Size> Band<S> {
    /// The pose at a zone's alpha `t`. Unlike a blend, it may stay there while the cameras circle.
    pub fn mix(
        &mut self,
        ends: [&Pose; 2],
        t: f32,
        shape: BlendShape,
        (horizon, axes): (Option<Horizons>, Axes),
        dt: f32,
    ) -> Pose {
        self.leveller.mix(ends, (t, dt), (horizon, axes), |ends| {
            mix(ends, [t; 2], (shape, &mut self.route), axes, dt)
        })
    }
}

#[cfg(feature = "serde")]
impl<S: Size> Band<S> {
    /// A turn that is well short of half way round is found again, and needs no key.
    pub fn write_save(&self, key: &str, save: &mut crate::stage::SaveWriter<'_>) {
        if self.route.is_round || self.route.span() > Angle::degrees(170.0) {
            save.put(key, self.route.turn.to_numbers());
        }
    }

    pub fn read_save(&mut self, key: &str, save: &mut crate::stage::SaveReader<'_>) -> bool {
        let Some(numbers) = save.get(key) else {
            return false;
        };
        match Winding::from_numbers(numbers) {
            Some(turn) => (self.route.turn, self.route.is_round) = (turn, true),
            None => save.report_misfit(key),
        }
        true
    }
}

/// The pose that has made these shares of the move and of the turn from one pose to another. They
/// may be past 0 and 1.
pub(crate) fn mix(
    [a, b]: [&Pose; 2],
    [t, turn_t]: [f32; 2],
    (shape, route): (BlendShape, &mut Route),
    axes: Axes,
    dt: f32,
) -> Pose {
    if t == 0.0 {
        return *a;
    }
    let mut pose = *a;
    pose.position += (b.position - a.position) * t;
    pose.pivot += (b.pivot - a.pivot) * t;
    pose.subject += (b.subject - a.subject) * t;
    pose.shoulder += (b.shoulder - a.shoulder) * t;
    if axes.is_2d() {
        let roll = |pose: &Pose| Angle::atan2(pose.rotation.z, pose.rotation.w) * 2.0;
        let turn = route.turn.part(roll(b) - roll(a), turn_t, dt);
        pose.rotation = crate::base::math::about(glam::Vec3::Z, roll(a) + turn);
    } else {
        let from = Attitude::of(a.rotation, axes);
        let to = Attitude::of(b.rotation, axes);
        let turned = route.turn.part(to.heading - from.heading, turn_t, dt);
        let mut attitude = from.toward(to, turned, turn_t);
        if let Some(arms) = Arms::of([a, b], route, dt, axes) {
            pose.position += arms.place(&mut attitude, [from, to], (shape, route), [t, dt], axes);
        }
        pose.rotation = attitude.rotation(axes);
    }
    // The lens and the focus do not overshoot, so they stay valid.
    let t = clamp(t, 0.0, 1.0);
    // A lens that is itself a mix may be about to change kind, and this one must not jump then.
    let nearness = a.lens.nearness_to_change().max(b.lens.nearness_to_change());
    pose.lens = match a.lens.toward(b.lens, t) {
        Some(lens) if nearness == 0.0 => lens,
        alike => {
            let (across, depth) = across_kinds([a, b], &pose, t, axes);
            if route.pulls_back {
                // Pulling back keeps the size at the subject's depth, which must be this one.
                let forward = pose.forward(axes);
                pose.subject += forward * (depth - (pose.subject - pose.position).dot(forward));
            }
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
/// It also gives the depth that it took for that.
fn across_kinds([a, b]: [&Pose; 2], between: &Pose, t: f32, axes: Axes) -> (Lens, f32) {
    /// The least depth of a subject, as a share of the greatest depth or height of the two views.
    const NEAREST: f32 = 0.035;
    /// The height that a lens of 90° shows at a depth of 1.
    const WIDEST: f32 = 2.0;
    let depth = |pose: &Pose| (pose.subject - pose.position).dot(pose.forward(axes));
    let size = |pose: &Pose| depth(pose).max(pose.lens.height_at(depth(pose)));
    let nearest = NEAREST * size(a).max(size(b)).max(f32::MIN_POSITIVE);
    let [from, to, now] = [a, b, between].map(|pose| depth(pose).max(nearest));
    let height = lerp(a.lens.height_at(from), b.lens.height_at(to), t);
    // A subject at the eye, or behind it, has no size to keep. Nor is it in front of the camera on
    // the way, so its depth is taken to change steadily.
    let has_size = smoothstep(ramp(nearest, 4.0 * nearest, from.min(to)));
    let now = lerp(lerp(from, to, t), now, has_size);
    let kind = a.lens.kind_toward(b.lens, t);
    // An orthographic camera may stand very near, as at a wall. To show all of its height from there
    // would take a fish-eye, so the subject is let grow instead.
    let widest = |lens: Lens| match lens.fov() {
        Some(_) => lens.height_at(1.0) * (1.0 - lens.nearness_to_change()),
        None => 0.0,
    };
    let perspective = kind.fov().map_or(kind.nearness_to_change(), |_| 1.0);
    let knee = WIDEST.max(widest(a.lens)).max(widest(b.lens)) * now / perspective.max(1e-6);
    let is_between = (16.0 * t * (1.0 - t)).min(1.0);
    let height = lerp(height, level_off(height, knee, 1.1 * knee), is_between);
    let lens = kind.showing(height, now).of_kind(kind);
    (lens.made_usable().unwrap_or(b.lens), now)
}
