//! What the game has switched on, pushed and requested.

use crate::base::Fresh;
use crate::rig::director::storage::{Array, CameraSet, Size};

#[derive(Clone, Fresh)]
pub(crate) struct Switches<S: Size> {
    pub(super) active: CameraSet<S>,
    pushed: CameraSet<S>,
    /// Orders the pushed cameras. Each is one above the camera that it was pushed onto.
    pushed_at: S::PerCamera<u32>,
    request: Option<usize>,
    /// True until the chooser has read the latest change. Games repeat their switches in every frame,
    /// and a repeat is no change.
    #[fresh(true)]
    pub(super) unread: bool,
}

impl<S: Size> Switches<S> {
    #[inline]
    pub fn set_active(&mut self, index: usize, active: bool) {
        self.unread |= self.active.contains(index) != active;
        self.active.set(index, active);
    }

    pub fn request(&mut self, index: Option<usize>) {
        self.unread |= self.requested() != index;
        self.request = index;
    }

    pub fn push(&mut self, index: usize) {
        let top = self.top();
        if top != Some(index) {
            self.unread = true;
            let heights = self.pushed_at.all_mut();
            heights[index] = top.map_or(0, |top| heights[top].wrapping_add(1));
            self.pushed.insert(index);
        }
    }

    pub fn pop(&mut self) -> Option<usize> {
        let top = self.top()?;
        self.remove(top);
        Some(top)
    }

    pub fn remove(&mut self, index: usize) {
        self.unread |= self.pushed.contains(index);
        self.pushed.remove(index);
    }

    #[inline]
    pub const fn active(&self) -> &CameraSet<S> {
        &self.active
    }

    pub const fn pushed(&self) -> CameraSet<S> {
        self.pushed
    }

    /// The camera on top of the push stack.
    #[inline]
    pub fn top(&self) -> Option<usize> {
        self.top_but(CameraSet::EMPTY)
    }

    #[inline]
    pub(super) fn top_but(&self, left_out: CameraSet<S>) -> Option<usize> {
        let pushed = (self.pushed - left_out).into_iter();
        pushed.max_by_key(|&index| self.pushed_at.all()[index])
    }

    #[cfg(feature = "serde")]
    pub fn bottom(&self) -> Option<usize> {
        let pushed = self.pushed.into_iter();
        pushed.min_by_key(|&index| self.pushed_at.all()[index])
    }

    #[inline]
    pub fn requested(&self) -> Option<usize> {
        self.request
    }
}
