//! Reads the last update's events off the director's state, so that none can be lost.

use super::playlist::Playlist;
use super::storage::SetIter;
use crate::RigEvent;
use crate::rig::Generated;
use core::fmt;

/// The events of one update, from [`Rig::events`](crate::Rig::events).
#[derive(Clone)]
pub struct Events<R: Generated> {
    left: SetIter<R::__Size>,
    entered: SetIter<R::__Size>,
    played: Playlist<R::__Size>,
    others: [Option<RigEvent<R::__Camera>>; 2],
}

impl<R: Generated> Events<R> {
    pub(crate) fn of(rig: &R) -> Self {
        let director = rig.__parts().2;
        Self {
            left: director.chooser.zones.left().into_iter(),
            entered: director.chooser.zones.entered().into_iter(),
            played: director.played.clone(),
            others: director.output.events(R::__CAMERAS),
        }
    }
}

impl<R: Generated> Iterator for Events<R> {
    type Item = RigEvent<R::__Camera>;

    fn next(&mut self) -> Option<Self::Item> {
        let left = self.left.next().map(|index| R::__CAMERAS[index]);
        left.map(RigEvent::ZoneLeft)
            .or_else(|| Some(RigEvent::ZoneEntered(R::__CAMERAS[self.entered.next()?])))
            .or_else(|| self.played.next_event(R::__CAMERAS))
            .or_else(|| self.others.iter_mut().find_map(Option::take))
    }
}

impl<R: Generated> fmt::Debug for Events<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
