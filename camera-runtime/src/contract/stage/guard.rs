//! What a constraint knows when it has the last word on a shot.

use super::Pose;
use crate::base::isometry::Isometry;
use crate::base::math::rotate;
use core::fmt;
use glam::Vec3;

/// Calls its argument with each of the other poses in a mix, and that pose's weight.
pub(crate) type OtherPoses<'a> = &'a dyn Fn(&mut dyn FnMut(&Pose, f32));

/// Where a shot came from, for [`Constraint::guard_shot`](super::Constraint::guard_shot).
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct ShotSources<'a> {
    /// The pose of the constraint's own camera, before blends and modifiers.
    pub own: &'a Pose,
    /// The last shot's position, rotation and lens, unless this one is a cut.
    pub last: Option<&'a Pose>,
    /// The step by which effects, such as shake, have moved the shot.
    pub effects: Vec3,
    pub(crate) others: Option<OtherPoses<'a>>,
}

impl<'a> ShotSources<'a> {
    /// The sources of a shot of one camera, for testing a constraint.
    pub const fn new(own: &'a Pose, last: Option<&'a Pose>) -> Self {
        Self {
            own,
            last,
            effects: Vec3::ZERO,
            others: None,
        }
    }

    /// Calls `then` with the same sources in another space.
    pub(crate) fn moved<T>(&self, by: &Isometry, then: impl FnOnce(&ShotSources<'_>) -> T) -> T {
        let others: OtherPoses<'_> =
            &|each| self.each_other(|pose, weight| each(&pose.moved(by), weight));
        then(&ShotSources {
            own: &self.own.moved(by),
            last: self.last.map(|last| last.moved(by)).as_ref(),
            effects: rotate(by.rotation, self.effects),
            others: self.others.map(|_| others),
        })
    }

    /// Gives each other pose of a blend or a fade, with its weight. The camera's own has the rest of 1.
    #[inline]
    pub fn each_other(&self, mut each: impl FnMut(&Pose, f32)) {
        if let Some(others) = self.others {
            others(&mut each);
        }
    }
}

impl fmt::Debug for ShotSources<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut sources = f.debug_struct("ShotSources");
        sources
            .field("own", self.own)
            .field("last", &self.last)
            .finish_non_exhaustive()
    }
}
