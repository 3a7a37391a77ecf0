//! Keeps a group in the picture once walls have moved the eye: the view turns to its outline, and
//! the lens widens.

use crate::base::math::{ramp, smoothstep};
use crate::stage::{Member, Pose};
use crate::{Angle, Axes, Lens};
use glam::Vec3;

/// A member is let go as its angle from the lead grows between these shares of the widest lens.
const TOO_WIDE: (f32, f32) = (1.0, 1.4);
/// The members are kept within this share of the way to the edge of the picture.
const EDGE: f32 = 0.9;

/// The group that the cameras which show are following.
#[derive(Clone, Copy)]
pub(crate) struct Crowd<'a> {
    pub members: &'a [Option<Member>],
    /// The weight of those cameras.
    pub share: f32,
    pub widest: Angle,
}

impl Crowd<'_> {
    /// Each member as a step from the eye with its radius, and how much it counts from there. The eye
    /// and the lead are in metres.
    fn seen(
        self,
        eye: Vec3,
        lead: Vec3,
        metre: f32,
    ) -> impl Iterator<Item = (Vec3, f32, f32)> + Clone {
        self.members.iter().flatten().map(move |member| {
            let (step, to_lead) = (member.center / metre - eye, lead - eye);
            let apart = Angle::atan2(step.cross(to_lead).length(), step.dot(to_lead)).as_radians();
            let counts = ramp(TOO_WIDE.1, TOO_WIDE.0, apart / self.widest.as_radians());
            (step, member.radius / metre, smoothstep(counts))
        })
    }

    /// The step to the middle of the members' outline. Those furthest from the mean direction count
    /// the most, so it is near the middle of the cone round them, and has none of that one's corners.
    pub fn sight(self, eye: Vec3, lead: Vec3, metre: f32) -> Vec3 {
        let seen = self.seen(eye, lead, metre);
        let ways = seen.map(|(step, _, counts)| (step.normalize_or_zero(), counts));
        let sum: Vec3 = ways.clone().map(|(way, counts)| way * counts).sum();
        let outer = |(way, counts): (Vec3, f32)| {
            way * (counts * (way.distance(sum.normalize_or_zero()) + 0.01))
        };
        let middle: Vec3 = ways.map(outer).sum();
        middle.normalize_or((lead - eye).normalize_or_zero()) * eye.distance(lead)
    }

    /// The share by which the picture's height must grow for them to be in it.
    pub fn widening(self, view: &Pose, lead: Vec3, metre: f32, (aspect, axes): (f32, Axes)) -> f32 {
        let own = view.lens.height_at(1.0);
        let most = (Lens::perspective(self.widest).height_at(1.0) / own - 1.0).max(0.0);
        let needs = self
            .seen(view.position, lead, metre)
            .map(|(step, radius, counts)| {
                let (right, up, depth) = view.in_view(step, axes);
                let aside = ((right.abs() + radius) / aspect).max(up.abs() + radius);
                (2.0 * aside / (EDGE * own * depth.max(1e-3)) - 1.0).min(most) * counts
            });
        needs.fold(0.0, f32::max) * self.share
    }
}
