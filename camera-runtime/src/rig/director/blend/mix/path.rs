//! Where the eye of a mix stands, and how its view keeps the subject.
//!
//! The view turns steadily from one camera's to the other's. An eye that goes round with that turn
//! keeps the subject where the two cameras show it. An eye on any other path is off that arc by
//! some angle, and the view is turned by the same angle to make up for it.

use super::Route;
use crate::base::math::{Attitude, about, clamp, lerp, level_off, ramp, rotate, smoothstep};
use crate::stage::Pose;
use crate::{Angle, Axes, BlendShape, Lens, Seconds};
use glam::{Vec2, Vec3, Vec3Swizzles};

/// Two values between which something sets in smoothly.
type Onset = (f32, f32);

/// The anchor moves from the subjects to the pivots as the subjects get this many arms apart.
const OTHER_SUBJECT: Onset = (0.25, 0.75);
/// It does so too as they get this share as far apart as the pivots, which count as at least
/// `ALIKE` arms apart.
const NO_NEARER: Onset = (0.4, 1.0);
const ALIKE: f32 = 0.03;
/// Two anchors that are this many arms apart have nothing in common to keep in view.
const OTHER_ANCHOR: Onset = (0.6, 1.0);
/// An anchor counts as shown as the cosine of its angle from the middle of the view rises to this.
const IN_FRONT: Onset = (-0.3, 0.4);
/// An anchor within this share of the longer arm counts as in front, as a first-person head does.
/// Such an arm has no direction either.
const AT_THE_EYE: f32 = 0.15;
/// `Auto` bends as a straight path gets this many times as long as its least distance from the
/// anchor, both measured along the ground. A turn of under a radian counts in proportion, since a
/// path that heads for the anchor does not pass it.
const PASSES_CLOSE: Onset = (2.5, 5.0);
/// It bends as the slope of an arm goes from 51° to 68°, where a bearing starts to mean little.
const STEEP: Onset = (1.25, 2.5);
/// It bends as the turn grows to this many degrees.
const WIDE_TURN: Onset = (110.0, 170.0);
/// It goes round the sphere, and not the cylinder, as the two pitches get this many degrees apart.
/// Between a view from above and one from below, the cylinder's path runs through the anchor.
const WIDE_TILT: Onset = (50.0, 100.0);
/// The half-life with which a path changes as its cameras move. At once, that would fling the eye aside.
const BENDING: Seconds = Seconds::millis(120.0);
/// An angle of this many degrees could as well be taken the other way, so it is not corrected for.
const OPPOSITE: Onset = (150.5, 178.0);
/// The most that the view is corrected by is this many radians times t(1 − t): the first if one end
/// is in first person, which shows no anchor to keep, and else the second. At 8 a far camera lags.
const CORRECTION_SLOPE: (f32, f32) = (3.0, 14.0);
/// An end is not in first person as its arm grows to this share of the other's.
const HAS_ARM: Onset = (0.001, 0.006);
/// The share of that limit from which the correction levels off.
const CORRECTION_KNEE: f32 = 0.7;
/// An arm has no direction to correct for below this share of the longer one, if the anchor is
/// wholly shown and if it is hardly shown. The path may lead right past one that is hardly shown.
const SHORTEST_ARM: (f32, f32) = (0.05, 0.8);
/// The share of the picture's height over which keeping the anchor from the edge sets in.
const GENTLY: f32 = 0.05;
/// It keeps a division by a length finite.
const TINY: f32 = 1e-6;

fn onset((from, to): Onset, value: f32) -> f32 {
    smoothstep(ramp(from, to, value))
}

/// The steps from two cameras to their *anchor*, in the upright axes. The anchor is their subject
/// if they share one. If not it is their pivot, as with a lock-on and an orbit.
pub(super) struct Arms {
    in_world: [Vec3; 2],
    in_view: [Vec3; 2],
    lenses: [Lens; 2],
    /// The length of the longer one.
    reach: f32,
    /// How far both cameras have one anchor in front of them, from 0 to 1.
    shown: f32,
}

impl Arms {
    /// It is `None` if the cameras show nothing in common. Their mix is then a plain straight one.
    pub fn of([a, b]: [&Pose; 2], route: &mut Route, dt: f32, axes: Axes) -> Option<Self> {
        let sight = |end: &Pose| end.position.distance(end.subject);
        let longer = sight(a).max(sight(b)).max(TINY);
        let [subjects, pivots] =
            [a.subject - b.subject, a.pivot - b.pivot].map(|apart| apart.length() / longer);
        // An enemy who passes the player is no common subject, and must not drag the path along.
        let is_shared = (1.0 - onset(OTHER_SUBJECT, subjects))
            * (1.0 - onset(NO_NEARER, subjects / (pivots + ALIKE)));
        let is_shared = route.is_shared.follow(is_shared, BENDING, dt);
        let anchor = |end: &Pose| end.pivot.lerp(end.subject, is_shared);
        let (from, to) = (anchor(a) - a.position, anchor(b) - b.position);
        let seen = |end: &Pose, arm| axes.upright_vector(rotate(end.rotation.conjugate(), arm));
        let in_view = [seen(a, from), seen(b, to)];

        let reach = from.length().max(to.length()).max(TINY);
        let slack = AT_THE_EYE * reach;
        let in_front = |arm: Vec3| onset(IN_FRONT, (slack - arm.z) / (slack + arm.length()));
        let shared = 1.0 - onset(OTHER_ANCHOR, anchor(a).distance(anchor(b)) / reach);
        let shown = shared * in_front(in_view[0]) * in_front(in_view[1]);
        let shown = route.shown.follow(shown, BENDING, dt);
        (shown > TINY).then(|| Self {
            in_world: [axes.upright_vector(from), axes.upright_vector(to)],
            in_view,
            lenses: [a.lens, b.lens],
            reach,
            shown,
        })
    }

    /// The step from the straight path to the eye at the share `t`. It also corrects `view`, which
    /// has turned steadily from the `first` attitude toward the `second`.
    pub fn place(
        &self,
        view: &mut Attitude,
        [first, second]: [Attitude; 2],
        (shape, route): (BlendShape, &mut Route),
        [t, dt]: [f32; 2],
        axes: Axes,
    ) -> Vec3 {
        // These three arms are in the frame of the view's heading. Each camera's arm is mixed in its
        // own frame, so one that has no bearing, as from straight above, is no special case.
        let [from, to] = self.in_world;
        let straight = yawed(from.lerp(to, t), -view.heading);
        let seen = self.in_view[0].lerp(self.in_view[1], t);
        let inward = self.away_from_edge(seen, t);
        let on_sphere = view.tilted(seen + inward);
        let on_cylinder =
            yawed(from, -first.heading).lerp(yawed(to, -second.heading), t) + Vec3::X * inward.x;
        let wide_tilt = onset(WIDE_TILT, (second.tilt.x - first.tilt.x).abs().to_degrees());
        let over_the_top = route.over_the_top.follow(wide_tilt, BENDING, dt);
        let round = match shape {
            BlendShape::Spherical => on_sphere,
            BlendShape::Auto => on_cylinder.lerp(on_sphere, over_the_top),
            BlendShape::Linear | BlendShape::Cylindrical => on_cylinder,
        };

        let turn = route.turn.span();
        let (bend, hold) = match shape {
            BlendShape::Linear => (0.0, 1.0 - onset(OPPOSITE, turn.as_degrees())),
            BlendShape::Auto => {
                let straightness = self.clearance(turn)
                    * (1.0 - onset(WIDE_TURN, turn.as_degrees()))
                    * (1.0 - wide_tilt);
                route.is_round |= turn.as_degrees() >= WIDE_TURN.1;
                let bend = if route.is_round {
                    1.0
                } else {
                    1.0 - straightness
                };
                (route.bend.follow(bend, BENDING, dt), 1.0)
            }
            _ => (1.0, 1.0),
        };
        let arm = straight.lerp(round, bend * self.shown);
        let step = axes.world_vector(yawed(straight - arm, view.heading));

        let shorter = from.length().min(to.length()) / self.reach;
        let has_arm = route.has_arm.follow(onset(HAS_ARM, shorter), BENDING, dt);
        let most = lerp(CORRECTION_SLOPE.0, CORRECTION_SLOPE.1, has_arm) * (t * (1.0 - t)).abs();
        let yaw = self.correction(round.xz(), arm.xz(), most) * hold;
        let pitch = self.correction(on_sphere.yz(), yawed(arm, -yaw).yz(), most) * hold;
        view.heading += yaw;
        view.tilt.x += pitch.as_radians();
        step
    }

    /// How well the straight path clears the anchor and the vertical through it, from 0 to 1.
    fn clearance(&self, turn: Angle) -> f32 {
        let (from, to) = (self.in_world[0] / self.reach, self.in_world[1] / self.reach);
        let (start, way) = (from.xz(), (to - from).xz());
        let along = -start.dot(way) / way.length_squared().max(TINY * TINY);
        let nearest = (start + way * clamp(along, 0.0, 1.0)).length();
        let level = |arm: Vec3| 1.0 - onset(STEEP, arm.y.abs() / arm.xz().length().max(AT_THE_EYE));
        let passing = way.length() / nearest.max(AT_THE_EYE) * turn.as_radians().min(1.0);
        (1.0 - onset(PASSES_CLOSE, passing)) * level(from) * level(to)
    }

    /// The step in the view that keeps the anchor no nearer the edge than either camera has it. A
    /// narrow lens and a short arm would otherwise lose it between them.
    fn away_from_edge(&self, seen: Vec3, t: f32) -> Vec3 {
        let Some(lens) = self.lenses[0].toward(self.lenses[1], clamp(t, 0.0, 1.0)) else {
            return Vec3::ZERO;
        };
        let height = |lens: Lens, arm: Vec3| lens.height_at(-arm.z).max(TINY);
        let on_screen =
            |end: usize| self.in_view[end].xy().abs() / height(self.lenses[end], self.in_view[end]);
        let most = on_screen(0).max(on_screen(1)) * height(lens, seen);
        let beyond = seen.xy().min(most).max(-most) - seen.xy();
        // It sets in gently, or the eye would be knocked aside.
        (beyond * beyond.abs() / (beyond.abs() + GENTLY * height(lens, seen))).extend(0.0)
    }

    /// As much of the angle from one arm to another as the view can turn by without a whip.
    fn correction(&self, from: Vec2, to: Vec2, most: f32) -> Angle {
        let angle = Angle::atan2(from.perp_dot(to), from.dot(to));
        let shortest = self.reach * lerp(SHORTEST_ARM.1, SHORTEST_ARM.0, self.shown);
        let has_length = smoothstep(from.length().min(to.length()) / shortest);
        let has_side = 1.0 - onset(OPPOSITE, angle.abs().as_degrees());

        let limited = level_off(angle.as_radians(), CORRECTION_KNEE * most, most);
        Angle::radians(limited * self.shown * has_length * has_side)
    }
}

fn yawed(arm: Vec3, by: Angle) -> Vec3 {
    rotate(about(Vec3::NEG_Y, by), arm)
}
