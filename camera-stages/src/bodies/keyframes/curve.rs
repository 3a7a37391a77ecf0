//! A cubic through the keys, whose slopes are limited so that it never overshoots one.

use super::Keyframe;
use camera_rig::stage::glam::Vec4;
use camera_rig::stage::math::{clamp, normalize, ramp, smoothstep};
use camera_rig::stage::{Pose, Quat, Vec3};
use camera_rig::{Angle, Axes, Lens, Seconds};

/// A moment between two keys.
struct Span<'a> {
    /// Those two, and one on either side. Where there is none, the end is repeated.
    keys: [&'a Keyframe; 4],
    share: f32,
}

impl<'a> Span<'a> {
    fn at(keys: &'a [Keyframe], time: f32) -> Option<Self> {
        let last = keys.len().checked_sub(1)?;
        let passed = keys.partition_point(|key| key.time.as_secs() <= time);
        let from = passed.saturating_sub(1);
        let places = [from.saturating_sub(1), from, from + 1, from + 2];
        let keys = places.map(|place| &keys[place.min(last)]);
        let share = ramp(keys[1].time.as_secs(), keys[2].time.as_secs(), time);
        let mut share = if from < last { share } else { 0.0 };
        if let Some(ease) = keys[1].ease {
            share = clamp(ease.at(share), 0.0, 1.0);
        }
        Some(Self { keys, share })
    }

    fn mix(&self, values: [Vec4; 4]) -> Vec4 {
        let length = |from: usize| (self.keys[from + 1].time - self.keys[from].time).as_secs();
        let step = |from: usize| values[from + 1] - values[from];
        let chord = step(1);
        let slope = |beside: usize| match length(beside) > 0.0 {
            true => limited(chord, step(beside) * (length(1) / length(beside))),
            // At an end it is at rest, unless an easing says how it moves.
            false => self.keys[1].ease.map_or(Vec4::ZERO, |_| chord),
        };
        let (t, rest) = (self.share, 1.0 - self.share);
        values[1] + chord * smoothstep(t) + (slope(0) * rest - slope(2) * t) * (t * rest)
    }

    fn point(&self, of: impl Fn(&Keyframe) -> [f32; 3]) -> Vec3 {
        self.mix(self.keys.map(|key| Vec3::from(of(key)).extend(0.0)))
            .truncate()
    }

    fn number(&self, of: impl Fn(&Keyframe) -> f32) -> f32 {
        self.mix(self.keys.map(|key| Vec4::X * of(key))).x
    }

    fn angle(&self, of: impl Fn(&Keyframe) -> Angle) -> Angle {
        Angle::radians(self.number(|key| of(key).as_radians()))
    }

    fn rotation(&self, of: impl Fn(&Keyframe) -> Quat) -> Quat {
        let mut turns = self.keys.map(|key| Vec4::from(normalize(of(key))));
        for place in 1..4 {
            // A quaternion and its negative are one rotation. This takes the short way.
            turns[place] *= 1_f32.copysign(turns[place].dot(turns[place - 1]));
        }
        normalize(Quat::from_vec4(self.mix(turns)))
    }
}

/// The velocity at a key, from those on either side. It is at most twice the slower, and 0 where the way turns
/// back. Limiting each axis apart would also stop the camera at each corner of a square.
fn limited(a: Vec4, b: Vec4) -> Vec4 {
    match a.length() + b.length() {
        0.0 => Vec4::ZERO,
        both => a * (b.length() / both) + b * (a.length() / both),
    }
}

pub(super) fn position(keys: &[Keyframe], time: f32) -> Option<Vec3> {
    Some(Span::at(keys, time)?.point(|key| key.position))
}

/// The view at a time. `unsaid` has the point and the field of view for keys that have none, and `adapted`
/// changes a key's own field of view.
pub(super) fn view(
    keys: &[Keyframe],
    time: f32,
    unsaid: &Keyframe,
    adapted: &dyn Fn(Angle) -> Angle,
    axes: Axes,
) -> Option<Pose> {
    let span = Span::at(keys, time)?;
    let point_of = |key: &Keyframe| key.look_at.or(unsaid.look_at).unwrap_or_default();
    let toward_point = |key: &Keyframe| {
        let way = Vec3::from(point_of(key)) - Vec3::from(key.position);
        axes.look_rotation(way, Quat::IDENTITY)
    };
    let mut pose = Pose::at(span.point(|key| key.position));
    let way = span.point(point_of) - pose.position;
    // Mixing points keeps one that stands still in the middle, as mixing rotations would not.
    if keys.iter().any(|key| key.rotation.is_some()) {
        let given = |key: &Keyframe| key.rotation.map(Quat::from_array);
        pose.rotation = span.rotation(|key| given(key).unwrap_or_else(|| toward_point(key)));
    } else if !axes.is_2d() {
        pose.rotation = axes.look_rotation(way, toward_point(span.keys[1]));
    }
    pose.turn(Angle::ZERO, Angle::ZERO, span.angle(|key| key.roll), axes);
    let fov = span.angle(|key| key.fov.map(adapted).or(unsaid.fov).unwrap_or_default());
    pose.lens = Lens::perspective(fov);
    pose.focus_distance = Some(span.number(|key| key.focus.unwrap_or(way.length())).abs());
    Some(pose)
}

impl Keyframe {
    /// The view that these keys give at a time, if there are any, for a tool that edits or thins them. Keys with
    /// no direction look at the origin, and those with no `fov` have the default one.
    pub fn view_at(keys: &[Self], time: Seconds, axes: Axes) -> Option<Pose> {
        let unsaid = Self {
            fov: Lens::DEFAULT.fov(),
            ..Self::new(Seconds::ZERO, Vec3::ZERO)
        };
        view(keys, time.as_secs(), &unsaid, &|fov| fov, axes)
    }
}
