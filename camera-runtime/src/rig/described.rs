//! An issue in words.

use crate::Issue;
use crate::rig::Generated;
use core::fmt;

/// An issue of a rig's last update, which prints with the camera and the stage or the call that it came from.
pub(crate) struct Described<'a, R>(pub &'a R, pub Issue);

impl<R: Generated> fmt::Display for Described<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let culprit = self.0.__parts().2.culprit(self.1);
        let camera = culprit.camera.map(|index| R::__CAMERAS[usize::from(index)]);
        culprit.describe(self.1, camera, f)
    }
}
