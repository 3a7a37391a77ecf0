//! How much of a mixed pose each camera holds.

use crate::base::Fresh;
use crate::rig::director::storage::{Array, CameraSet, Size};

/// The cameras in a mix, with weights that add up to 1. A member's weight may be 0.
#[derive(Clone, Fresh)]
pub(crate) struct Weights<S: Size> {
    members: CameraSet<S>,
    /// Only the members' values count, so that clearing costs nothing in a large rig.
    values: S::PerCamera<f32>,
    /// The managers that hold a part of the members' weights, and have a value too.
    managers: CameraSet<S>,
}

impl<S: Size> Weights<S> {
    #[inline]
    pub const fn members(&self) -> CameraSet<S> {
        self.members
    }

    #[inline]
    pub fn of(&self, index: usize) -> f32 {
        match self.members.contains(index) {
            true => self.values.all()[index],
            false => 0.0,
        }
    }

    /// The weight of a camera, or of all that a manager shows.
    pub fn share(&self, index: usize) -> f32 {
        match self.managers.contains(index) {
            true => self.values.all()[index],
            false => self.of(index),
        }
    }

    /// The weight that these cameras hold together.
    pub fn of_all(&self, cameras: CameraSet<S>) -> f32 {
        let members = (cameras & self.members).into_iter();
        members.fold(0.0, |sum, index| sum + self.of(index))
    }

    #[inline]
    pub(super) fn clear(&mut self) {
        (self.members, self.managers) = (CameraSet::EMPTY, CameraSet::EMPTY);
    }

    #[inline]
    pub(super) fn add(&mut self, index: usize, weight: f32) {
        self.values.all_mut()[index] = self.of(index) + weight;
        self.members.insert(index);
    }

    pub(super) fn add_manager(&mut self, index: usize, weight: f32) {
        self.values.all_mut()[index] = self.share(index) + weight;
        self.managers.insert(index);
    }

    /// Adds this share of another mix.
    #[inline]
    pub(super) fn add_all(&mut self, other: &Self, share: f32) {
        for index in other.members {
            self.add(index, share * other.of(index));
        }
        for index in other.managers {
            self.add_manager(index, share * other.share(index));
        }
    }
}
