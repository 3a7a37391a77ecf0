//! Hands an impulse to a camera's body.

use super::contexts::{Binding, Contexts};
use crate::Surroundings;
use crate::contract::view::ViewShares;
use crate::rig::parts::visit::{AnyCamera, VisitMut};
use crate::stage::{Body, ImpulseKind, Pose, RigConsts, Vec3};

pub(crate) struct BodyImpulse<'a, 'c, R: RigConsts, W: ?Sized>(
    pub ImpulseKind,
    pub Binding,
    pub &'a mut Contexts<'c, R, W>,
);

impl<R: RigConsts, W: Surroundings + ?Sized> VisitMut<'_> for BodyImpulse<'_, '_, R, W> {
    type Output = ();

    #[inline]
    fn camera(self, camera: &mut impl AnyCamera) {
        let Self(impulse, binding, contexts) = self;
        let shares = ViewShares::Whole(binding.view);
        let cx = &mut contexts.make([binding.follow, binding.look_at], &shares, false);
        let (stands, body) = (camera.stands(), &mut camera.stages_mut().body);
        match R::TURNS && stands {
            true => cx.in_world(&mut Pose::at(Vec3::ZERO), |_, cx| body.impulse(impulse, cx)),
            false => body.impulse(impulse.turned(cx.space().rotation.conjugate()), cx),
        }
    }
}
