//! The things that cameras follow, as the game describes them.

use crate::Lens;
use crate::base::Fresh;
use crate::base::math::{self, in_reach};
use glam::{Quat, Vec3};

/// Something that a camera follows or looks at, in this frame.
///
/// Only the position is needed. A target with a number that is not finite, or beyond 10¹⁵, is
/// ignored and reported as [`Issue::InvalidTarget`](crate::Issue::InvalidTarget).
#[derive(Clone, Copy, Debug, PartialEq, Fresh)]
#[must_use]
pub struct Target {
    pub(crate) position: Vec3,
    /// Which of the details below were given, so that a bare position costs nothing more.
    pub(crate) given: u8,
    pub(crate) velocity: Vec3,
    pub(crate) radius: f32,
    pub(crate) rotation: [f32; 4],
    pub(crate) head_position: Vec3,
    pub(crate) head_rotation: [f32; 4],
    pub(crate) lens: Lens,
}

impl Target {
    pub(crate) const ROTATION: u8 = 1;
    pub(crate) const VELOCITY: u8 = 2;
    pub(crate) const AIRBORNE: u8 = 4;
    pub(crate) const RADIUS: u8 = 8;
    pub(crate) const HEAD: u8 = 16;
    pub(crate) const INVALID: u8 = 32;
    pub(crate) const LENS: u8 = 64;

    /// A target at this position.
    #[inline(always)]
    pub fn at(position: impl Into<[f32; 3]>) -> Self {
        Self {
            position: Vec3::from_array(position.into()),
            ..Self::FRESH
        }
    }

    /// A target at this position in a 2D game.
    #[inline]
    pub fn at_2d(position: impl Into<[f32; 2]>) -> Self {
        let [x, y] = position.into();
        Self::at([x, y, 0.0])
    }

    /// Gives it a rotation, as a quaternion (x, y, z, w). The identity faces forward.
    #[inline]
    pub fn facing(mut self, rotation: impl Into<[f32; 4]>) -> Self {
        let rotation = math::unit(Quat::from_array(rotation.into()));
        self.rotation = rotation.unwrap_or(Quat::IDENTITY).to_array();
        self.with(Self::ROTATION, rotation.is_some())
    }

    /// Gives it a velocity. Without one, the rig takes the velocity from how the target moves.
    #[inline]
    pub fn moving(mut self, velocity: impl Into<[f32; 3]>) -> Self {
        self.velocity = Vec3::from_array(velocity.into());
        self.with(Self::VELOCITY, in_reach(self.velocity))
    }

    /// Says whether it stands on the ground, as it does by default.
    #[inline]
    pub fn grounded(mut self, grounded: bool) -> Self {
        self.given &= !Self::AIRBORNE;
        self.with(if grounded { 0 } else { Self::AIRBORNE }, true)
    }

    /// Gives it a size, for stages that keep it in view.
    #[inline]
    pub fn radius(mut self, radius: f32) -> Self {
        self.radius = radius;
        self.with(Self::RADIUS, (0.0..math::FAR).contains(&radius))
    }

    /// Gives it an animated head socket, in world space.
    #[inline]
    pub fn head(mut self, position: impl Into<[f32; 3]>, rotation: impl Into<[f32; 4]>) -> Self {
        let rotation = math::unit(Quat::from_array(rotation.into()));
        self.head_position = Vec3::from_array(position.into());
        self.head_rotation = rotation.unwrap_or(Quat::IDENTITY).to_array();
        let is_valid = rotation.is_some() && in_reach(self.head_position);
        self.with(Self::HEAD, is_valid)
    }

    /// Gives it a lens, for a camera that the engine animates. The body `Animated` takes it.
    #[inline]
    pub fn lens(mut self, lens: Lens) -> Self {
        let usable = lens.made_usable();
        self.lens = usable.unwrap_or(Lens::DEFAULT);
        self.with(Self::LENS, usable.is_some())
    }

    /// One target for several, given as `(member, weight)`: it stands at their weighted centre,
    /// with a radius that bounds them all. It is `None` if no member has a weight above 0.
    ///
    /// A member with a weight under 1 counts for less in the radius too, so that easing its
    /// weight in or out never makes the camera jump.
    pub fn group<M>(members: M) -> Option<Self>
    where
        M: IntoIterator<Item = (Self, f32)>,
        M::IntoIter: Clone,
    {
        let counts = |(_, weight): &(Self, f32)| *weight > 0.0 || weight.is_nan();
        let members = members.into_iter().filter(counts);
        let (first, _) = members.clone().next()?;
        let weights = members.clone().map(|(_, weight)| weight);
        let (total, heaviest) = (weights.clone().sum::<f32>(), weights.fold(0.0, f32::max));
        let mean = |part: fn(&Self) -> Vec3| -> Vec3 {
            let weighted = |(member, weight)| (part(&member) - part(&first)) * (weight / total);
            part(&first) + members.clone().map(weighted).sum::<Vec3>()
        };
        let center = mean(|member| member.position);
        let radius = members.clone().fold(0.0, |radius, (member, weight)| {
            let reach = member.position.distance(center) + member.radius;
            (reach * (weight / heaviest.min(1.0)).min(1.0)).max(radius)
        });
        let all = |holds: fn(&Self) -> bool| members.clone().all(|(member, _)| holds(&member));
        let mut group = Self::at(center).radius(radius);
        if all(|member| member.has(Self::VELOCITY)) {
            group = group.moving(mean(|member| member.velocity));
        }
        let is_airborne = all(|member| member.has(Self::AIRBORNE));
        Some(group.grounded(!is_airborne).with(0, all(Self::is_valid)))
    }

    /// Where the target is.
    #[inline]
    pub const fn position(&self) -> [f32; 3] {
        self.position.to_array()
    }

    /// Its position and radius, or `None` if a rig would refuse it as not valid.
    #[inline]
    pub fn sphere(&self) -> Option<([f32; 3], f32)> {
        self.is_valid().then_some((self.position(), self.radius))
    }

    #[inline]
    const fn with(mut self, detail: u8, valid: bool) -> Self {
        self.given |= if valid { detail } else { Self::INVALID };
        self
    }

    #[inline(always)]
    pub(crate) const fn has(&self, detail: u8) -> bool {
        self.given & detail != 0
    }

    #[inline(always)]
    pub(crate) fn is_valid(&self) -> bool {
        !self.has(Self::INVALID) && in_reach(self.position)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_group_stands_at_the_weighted_centre_and_bounds_its_members() {
        let light = Target::at([0.0, 0.0, 0.0]).radius(0.5);
        let heavy = Target::at([8.0, 0.0, 0.0]);
        let absent = Target::at([900.0, 0.0, 0.0]);
        let group = Target::group([(light, 1.0), (heavy, 3.0), (absent, 0.0)]).unwrap();
        assert_eq!(group.position(), [6.0, 0.0, 0.0]);
        assert_eq!(group.radius, 6.5);
    }

    #[test]
    fn a_group_without_weight_is_none_and_a_bad_member_spoils_it() {
        let good = Target::at([1.0, 2.0, 3.0]);
        assert_eq!(Target::group([]), None);
        assert_eq!(Target::group([(good, 0.0)]), None);
        for bad in [(good, f32::NAN), (good.radius(f32::NAN), 1.0)] {
            assert!(!Target::group([(good, 1.0), bad]).unwrap().is_valid());
        }
    }
}
