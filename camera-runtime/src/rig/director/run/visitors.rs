//! How a frame reaches a camera's stages outside their own run.

use crate::parts::ModifierSlot;
use crate::parts::visit::{AnyCamera, Cameras, EachModifierMut, Modifiers, VisitMut, visit};
use crate::stage::{Body, Modifier};
use crate::{Angle, Look};

/// Makes the state of a camera's modifiers fresh.
pub(super) fn reset_modifiers(cameras: &mut impl Cameras, index: usize) {
    visit!(cameras, index, |mut camera| -> () {
        camera.stages_mut().modifiers.each_mut(&mut Reset);
    });
}

struct Reset;

impl EachModifierMut<'_> for Reset {
    fn next<S: Modifier>(&mut self, stage: &mut ModifierSlot<S>) {
        stage.reset_state();
    }
}

impl VisitMut<'_> for Look {
    type Output = ();

    #[inline]
    fn camera<C: AnyCamera>(self, camera: &mut C) {
        camera.stages_mut().body.look(self);
    }
}

/// The yaw that a body's look angles count from.
pub(crate) fn look_base(cameras: &impl Cameras, index: usize) -> Angle {
    visit!(cameras, index, |camera| -> Angle {
        camera.stages().body.look_base()
    })
}

pub(crate) fn set_look(cameras: &mut impl Cameras, index: usize, yaw: Angle, pitch: Angle) {
    visit!(cameras, index, [yaw: Angle, pitch: Angle], |mut camera| -> () {
        camera.stages_mut().body.set_look(yaw, pitch);
    });
}

/// A body's look angles, if it has any and no bad parameter has spoilt them.
pub(crate) fn look_angles(cameras: &impl Cameras, index: usize) -> Option<(Angle, Angle)> {
    let angles = visit!(cameras, index, |camera| -> Option<(Angle, Angle)> {
        camera.stages().body.look_angles()
    });
    angles.filter(|(yaw, pitch)| (*yaw + *pitch).as_radians().is_finite())
}

/// Whether a body has look angles, and can take them over from another.
pub(crate) fn is_steered(cameras: &impl Cameras, index: usize) -> bool {
    visit!(cameras, index, |camera| -> bool {
        C::Body::ADOPTS && camera.stages().body.look_angles().is_some()
    })
}
