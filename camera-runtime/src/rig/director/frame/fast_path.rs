//! A frame in which one camera shows, and nothing is chosen or mixed.
//!
//! It is tuned by reading its instructions. A pose or a context that is passed by reference to a
//! function that is not inlined must be put in memory, so rare paths take plain values.

use crate::Surroundings;
use crate::rig::director::run::{Contexts, Origins, Pipeline, Plain, RolesOf, Solo, Start};
use crate::rig::parts::visit::{AnyCamera, Constraints, Visit, VisitMut};
use crate::rig::{DirectorOf, Generated};
use crate::stage::{Body, RigConsts};

pub(crate) struct SoloFrame<'a, R: Generated, W: ?Sized> {
    pub index: usize,
    pub solo: Solo,
    pub director: &'a mut DirectorOf<R>,
    pub modifiers: &'a mut R::__Modifiers,
    pub surroundings: &'a mut W,
}

impl<R: Generated, W: Surroundings + ?Sized> VisitMut<'_> for SoloFrame<'_, R, W> {
    type Output = ();

    #[inline]
    fn camera<C: AnyCamera>(self, camera: &mut C) {
        let (director, binding) = (self.director, self.solo.binding);
        let target = director.input.target(binding.follow.into()).position();
        let contexts = &mut Contexts::<R, W>::new(&mut director.input, self.surroundings);
        contexts.camera = Some(self.index as u16);
        let kept = director.runner.pose_mut(self.index);
        let mut shot = contexts.run_camera(camera, binding, kept, Start::Running);

        *kept = shot;
        let pivot = if C::Body::FOLLOWS { kept.pivot } else { target };
        let subject = if R::TARGETS > 1 {
            pivot + binding.to_subject(kept)
        } else {
            pivot
        };
        let roles = (C::Constraints::LEN > 0).then(|| RolesOf.camera(camera));
        let mut pipeline = Pipeline::of_one(camera, self.index, binding, self.modifiers);
        let mut steady = pipeline.modify(&mut shot, &mut Plain, contexts);
        let last = || director.output.last_pose();
        pipeline.guard([&mut shot, &mut steady], kept, last, contexts);
        let mut detour = None;
        if let Some(roles) = roles.filter(|it| it.clearance.is_some() || director.eye.is_awake()) {
            let last = Some(director.output.last_pose().position);
            let origins = Origins {
                roles,
                crowd: None,
                own: kept.position,
                pivot,
                target,
                last,
                is_mix: false,
            };
            let (eye, output) = (&mut director.eye, &mut director.output);
            detour = contexts.keep_clear(eye, output, [&mut shot, &mut steady], origins);
        }
        pipeline.finish(&mut shot, &mut Plain, contexts);
        director.write_poses(&shot, &steady, shot.position - subject, R::__PLAN.axes);
        if let Some(detour) = detour {
            if let Some(steer) = detour.steer {
                steer.camera(camera);
            }
            if detour.cut {
                director.output.force_cut();
                director.review(|director| director.solo);
            }
        }
    }
}
