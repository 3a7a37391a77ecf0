//! What the director remembers of its managers.

use super::playlist::Playlist;
use super::storage::Size;
use crate::base::Fresh;

/// What managers did in the last frame that chose.
#[derive(Clone, Fresh)]
pub(crate) struct Management<S: Size> {
    /// The winner, if it is a manager or could not show.
    pub delegator: Option<usize>,
    /// The sequence or the choice that picked a member.
    pub picker: Option<usize>,
    pub played: Playlist<S>,
}

impl<S: Size> Management<S> {
    /// Whether there is no event to withdraw, and no manager to ask again.
    #[inline]
    pub fn is_settled(&self) -> bool {
        self.played.is_empty() && self.delegator.is_none() && self.picker.is_none()
    }
}
