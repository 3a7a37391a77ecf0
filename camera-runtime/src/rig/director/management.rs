//! What the director remembers of its managers.

use super::playlist::Playlist;
use super::storage::{Array, Size};
use crate::base::Fresh;

/// What managers did in the last frame that chose.
#[derive(Clone, Fresh)]
pub(crate) struct Management<S: Size> {
    /// The winner, if it is a manager or could not show.
    delegator: S::IfManaged<Option<usize>>,
    /// The sequence or the choice that picked a member.
    picker: S::IfManaged<Option<usize>>,
    pub played: Playlist<S>,
}

impl<S: Size> Management<S> {
    #[inline]
    pub fn set(&mut self, delegator: Option<usize>, picker: Option<usize>) {
        self.delegator.all_mut().fill(delegator);
        self.picker.all_mut().fill(picker);
    }

    #[inline]
    pub fn delegator(&self) -> Option<usize> {
        *self.delegator.all().first()?
    }

    pub fn picker(&self) -> Option<usize> {
        *self.picker.all().first()?
    }

    /// Whether there is no event to withdraw, and no manager to ask again.
    #[inline]
    pub fn is_settled(&self) -> bool {
        self.played.is_empty() && self.delegator().is_none() && self.picker().is_none()
    }
}
