//! The calls that bear on the choice of camera.

use super::Call;
use crate::Issue;
use crate::rig::Generated;

impl<R: Generated> Call<'_, R> {
    #[inline]
    pub fn set_active(&mut self, camera: R::__Camera, active: bool) {
        if let Some(index) = self.index(camera) {
            self.director.chooser.switches.set_active(index, active);
        }
    }

    pub fn request(&mut self, camera: R::__Camera) {
        if let Some(index) = self.index(camera) {
            self.director.chooser.switches.request(Some(index));
        }
    }

    pub fn clear_request(&mut self) {
        self.director.chooser.switches.request(None);
    }

    pub fn push(&mut self, camera: R::__Camera) {
        if let Some(index) = self.index(camera) {
            self.director.chooser.switches.push(index);
        }
    }

    pub fn pop(&mut self) -> Option<R::__Camera> {
        let top = self.director.chooser.switches.top()?;
        self.director.chooser.switches.remove(top);
        Some(R::__CAMERAS[top])
    }

    pub fn remove(&mut self, camera: R::__Camera) {
        if let Some(index) = self.index(camera) {
            self.director.chooser.switches.remove(index);
        }
    }

    /// The index of a camera. A slot past the end of its pool has none, which is reported.
    #[inline]
    fn index(&mut self, camera: R::__Camera) -> Option<usize> {
        let index = R::__PLAN.index(R::__variant(camera));
        self.require(index.is_some(), Issue::NoSuchSlot);
        index
    }
}
