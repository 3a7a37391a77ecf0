//! Hands an impulse to a camera's body.

use super::contexts::{Binding, Contexts};
use crate::Surroundings;
use crate::rig::parts::visit::{AnyCamera, VisitMut, stands};
use crate::stage::{Body, ImpulseKind, Pose, RigConsts, Vec3};

pub(crate) struct BodyImpulse<'a, 'c, R: RigConsts, W: ?Sized>(
    pub ImpulseKind,
    pub Binding,
    pub &'a mut Contexts<'c, R, W>,
);

impl<R: RigConsts, W: Surroundings + ?Sized> VisitMut<'_> for BodyImpulse<'_, '_, R, W> {
    type Output = ();

    #[inline]
    fn camera<C: AnyCamera>(self, camera: &mut C) {
        let Self(impulse, binding, contexts) = self;
        let cx = &mut contexts.make(binding, false);
        let (stands, body) = (stands::<C::Body>(), &mut camera.stages_mut().body);
        match R::TURNS && stands {
            true => cx.in_world(&mut Pose::at(Vec3::ZERO), |_, cx| body.impulse(impulse, cx)),
            false => body.impulse(impulse.turned(cx.space().rotation.conjugate()), cx),
        }
    }
}
