//! The views that keys switch on and off.

use camera_rig::prelude::*;

/// Switches one of `views`, and switches the rest off, so that none stays on behind another.
pub fn toggle<R: Rig>(rig: &mut R, views: &[R::Camera], chosen: R::Camera) {
    let was_on = rig.is_active(chosen);
    for &view in views {
        rig.set_active(view, false);
    }
    rig.set_active(chosen, !was_on);
}
