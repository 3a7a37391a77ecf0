//! Framing two subjects, in the toric space of Lino and Christie (2015).
//!
//! The places from which two subjects are a given angle apart form a torus around them. The
//! distance to the first subject picks a ring on it, and having no roll picks a place on the ring.

use super::{Composition, Screen, THIRD};
use crate::modifiers::bearing::{Bearing, Turn, sureness};
use camera_rig::stage::math::{clamp, lerp, ramp, rotate, smoothstep, sqrt};
use camera_rig::stage::{Context, Gaze, Pose, Vec2, Vec3};

/// The second subject is at least this much further away than the first. With subjects on level
/// ground, the camera would otherwise have to look straight down.
const FURTHER: f32 = 1.1;

/// The shortest time, in seconds, for a change between framing one subject and framing two.
const HANDOVER: f32 = 0.6;

/// The state of the camera's arc round the first subject.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Circling {
    turn: Turn,
    /// From the first subject to the second.
    gaze: Gaze,
    /// How far the subjects count as separate, from 0 to 1.
    apart: Option<f32>,
}

impl Composition {
    /// Carries the camera round the first subject, until each subject is at its own point.
    pub(super) fn circle(
        &mut self,
        pose: &mut Pose,
        screen: &Screen,
        second: Vec3,
        share: f32,
        cx: &impl Context,
    ) {
        let [first_ray, second_ray] = [self.first_point, self.second_point]
            .map(|point| screen.ray(point.into()).normalize_or(Vec3::NAN));
        let between = second - pose.subject;
        let gap = between.length();

        // The triangle of the camera and the two subjects. From further off than the subjects are
        // apart, the view would be steep.
        let least_gap = (second_ray * FURTHER - first_ray).length();
        let wanted = screen.depth.min(gap / least_gap.max(1.0));
        let near = clamp(wanted, self.min_distance, self.max_distance).max(1e-6);
        let along = near * first_ray.dot(second_ray);
        let far = along + sqrt((gap * gap - near * near + along * along).max(0.0));
        let seen_between = second_ray * far.max(near * FURTHER) - first_ray * near;

        let (small, circling) = (self.near(), self.circling.get_or_insert_default());
        let bearing = Bearing::of(pose.rotation, screen.axes);
        let direction = rotate(circling.gaze.along(between, cx), screen.axes.forward());
        bearing.point(seen_between, direction, &mut circling.turn);
        let room = smoothstep(ramp(0.5, 1.0, gap / (near * least_gap)));
        let apart = room * sureness(between, small, screen.axes);
        let (last, step) = (circling.apart.unwrap_or(apart), cx.dt() / HANDOVER);
        let apart = clamp(apart, last - step, last + step);
        circling.apart = Some(apart);
        let share = share * apart;

        // Part of the way there, the camera is on an arc that keeps the first subject in view.
        let arm = rotate(pose.rotation.conjugate(), pose.subject - pose.position);
        pose.rotation = bearing.turned(&mut circling.turn, share);
        pose.position = pose.subject - rotate(pose.rotation, arm.lerp(first_ray * near, share));
    }

    /// Centres a view that does not turn between the two subjects, and widens it to hold them.
    pub(super) fn centre_between(
        &self,
        pose: &mut Pose,
        screen: &Screen,
        second: Vec3,
        share: f32,
    ) {
        let points = (Vec2::from(self.first_point), Vec2::from(self.second_point));
        let room = (points.1 - points.0).abs().max(Vec2::splat(2.0 * THIRD));
        let gap = screen.across(pose.rotation, second - pose.subject).abs();
        let growth = (gap / (room * screen.half_size)).max_element().max(1.0);

        let middle = screen.across(pose.rotation, pose.subject.midpoint(second) - pose.position);
        let belongs = points.0.midpoint(points.1) * screen.half_size * growth;
        screen.slide(pose, (middle - belongs) * share);
        let height = pose.lens.height_at(screen.depth) * lerp(1.0, growth, share);
        pose.lens = pose.lens.showing(height, screen.depth);
    }
}
