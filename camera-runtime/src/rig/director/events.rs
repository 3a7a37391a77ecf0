//! Reads the last update's events off the director's flags, so that none can be lost.

use super::set::Members;
use crate::{RigEvent, rig::Generated};
use core::fmt;

/// The events of one update.
#[derive(Clone)]
pub struct EventList<R: Generated> {
    left: Members<R::__Size>,
    entered: Members<R::__Size>,
    changed: Option<RigEvent<R::__Camera>>,
    finished: Option<RigEvent<R::__Camera>>,
}

impl<R: Generated> EventList<R> {
    pub(crate) fn of(rig: &R) -> Self {
        let director = rig.__parts().2;
        let (claims, to) = (&director.claims, director.shot.camera);
        let from = director
            .last_winner
            .map(|slot| R::__CAMERAS[usize::from(slot)]);
        let changed = director.winner != director.last_winner;
        Self {
            left: (claims.was_inside - claims.inside).into_iter(),
            entered: (claims.inside - claims.was_inside).into_iter(),
            changed: changed.then_some(RigEvent::CameraChanged { from, to }),
            finished: director
                .blend_finished
                .then_some(RigEvent::BlendFinished(to)),
        }
    }
}

impl<R: Generated> Iterator for EventList<R> {
    type Item = RigEvent<R::__Camera>;

    fn next(&mut self) -> Option<Self::Item> {
        let left = self.left.next().map(|slot| R::__CAMERAS[slot]);
        left.map(RigEvent::ZoneLeft)
            .or_else(|| Some(RigEvent::ZoneEntered(R::__CAMERAS[self.entered.next()?])))
            .or_else(|| self.changed.take())
            .or_else(|| self.finished.take())
    }
}

impl<R: Generated> fmt::Debug for EventList<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
