//! The events of an update, as a game reads them.

use crate::rig::director::EventList;
use crate::{Rig, RigEvent};
use core::fmt;

/// The events of one update, from [`Rig::events`].
#[derive(Clone)]
pub struct Events<R: Rig>(pub(super) EventList<R>);

impl<R: Rig> Iterator for Events<R> {
    type Item = RigEvent<R::Camera>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.next()
    }
}

impl<R: Rig> fmt::Debug for Events<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
