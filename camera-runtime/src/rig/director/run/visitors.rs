//! The visitors by which a frame reaches a camera's stages outside their own run.

use crate::parts::ModifierSlot;
use crate::parts::visit::{AnyCamera, Cameras, EachModifierMut, Modifiers, Visit, VisitMut};
use crate::stage::{Body, Modifier};
use crate::{Angle, Blend, Control, Look, Seconds};

/// Makes the state of a camera's modifiers fresh.
pub(super) struct ResetModifiers;

impl VisitMut<'_> for ResetModifiers {
    type Output = ();

    fn camera(mut self, camera: &mut impl AnyCamera) {
        camera.stages_mut().modifiers.each_mut(&mut self);
    }
}

impl EachModifierMut<'_> for ResetModifiers {
    fn next<S: Modifier>(&mut self, stage: &mut ModifierSlot<S>) {
        stage.reset_state();
    }
}

impl VisitMut<'_> for Look {
    type Output = ();

    #[inline]
    fn camera(self, camera: &mut impl AnyCamera) {
        camera.stages_mut().body.look(self);
    }
}

impl VisitMut<'_> for Control {
    type Output = ();

    fn camera(self, camera: &mut impl AnyCamera) {
        camera.stages_mut().body.control(self);
    }
}

/// Asks for the yaw that a body's look angles count from.
pub(crate) struct LookBase;

impl Visit<'_> for LookBase {
    type Output = Angle;

    fn camera(self, camera: &impl AnyCamera) -> Angle {
        camera.stages().body.look_base()
    }
}

pub(crate) struct SetLook(pub Angle, pub Angle);

impl VisitMut<'_> for SetLook {
    type Output = ();

    fn camera(self, camera: &mut impl AnyCamera) {
        camera.stages_mut().body.set_look(self.0, self.1);
    }
}

/// A body's look angles, if it has any and no bad parameter has spoilt them.
pub(crate) fn look_angles(cameras: &impl Cameras, index: usize) -> Option<(Angle, Angle)> {
    let angles = cameras.visit(index, ReadLook);
    angles.filter(|(yaw, pitch)| (*yaw + *pitch).as_radians().is_finite())
}

struct ReadLook;

impl Visit<'_> for ReadLook {
    type Output = Option<(Angle, Angle)>;

    fn camera(self, camera: &impl AnyCamera) -> Self::Output {
        camera.stages().body.look_angles()
    }
}

/// Asks whether a body has look angles, and can take them over from another.
pub(crate) struct IsSteered;

impl Visit<'_> for IsSteered {
    type Output = bool;

    fn camera(self, camera: &impl AnyCamera) -> bool {
        fn is_steered<B: Body>(body: &B) -> bool {
            B::ADOPTS && body.look_angles().is_some()
        }
        is_steered(&camera.stages().body)
    }
}

/// Asks whether a camera goes along with its targets.
pub(crate) struct Follows;

impl Visit<'_> for Follows {
    type Output = bool;

    #[inline(always)]
    fn camera(self, camera: &impl AnyCamera) -> bool {
        fn follows<B: Body>(_: &B) -> bool {
            B::FOLLOWS
        }
        follows(&camera.stages().body)
    }
}

/// Tells a body the time and the length of its take, and asks whether it goes by that.
pub(crate) struct SetTakeTime(pub f32, pub Seconds);

impl VisitMut<'_> for SetTakeTime {
    type Output = bool;

    fn camera(self, camera: &mut impl AnyCamera) -> bool {
        camera.stages_mut().body.set_take_length(self.1);
        camera.stages_mut().body.set_take_time(Seconds::new(self.0))
    }
}

/// Reads a slot's blends, in and out.
pub(crate) struct OwnBlends;

impl Visit<'_> for OwnBlends {
    type Output = [Option<Blend>; 2];

    fn camera(self, camera: &impl AnyCamera) -> Self::Output {
        camera.own_blends()
    }
}
