//! Tests the subject against the active zones.

use crate::base::issue::Culprit;
use crate::rig::Generated;
use crate::rig::director::choose::{Chooser, Zones};
use crate::rig::director::input::Input;
use crate::rig::director::storage::{CameraSet, Size};
use crate::rig::parts::visit::{AnyCamera, Cameras, VisitZones, visit};
use crate::stage::{RigConsts, Volume};
use crate::{Axes, Fade, Issue};
use core::marker::PhantomData;
use glam::Vec3;

/// Tells the chooser the subject's depth in each zone that it may be in.
#[inline(always)]
pub(crate) fn sense<R: Generated>(
    cameras: &R::__Cameras,
    chooser: &mut Chooser<R::__Size>,
    input: &mut Input<R::__Size>,
) {
    if Zones::<R::__Size>::EXIST {
        sense_zones::<R>(cameras, chooser, input);
    }
}

#[inline(never)]
fn sense_zones<R: Generated>(
    cameras: &R::__Cameras,
    chooser: &mut Chooser<R::__Size>,
    input: &mut Input<R::__Size>,
) {
    let (subject, active) = (input.target(0).position(), chooser.switches.active());
    let mut search = Search::<R, R::__Size> {
        subject,
        active,
        near: chooser.zones.inside & *active,
        rig: PhantomData,
    };
    cameras.visit_zones(&mut search);
    for index in search.near {
        measure::<R>(index, cameras, &mut chooser.zones, input);
    }
}

// If this were inlined, the maths of every zone's match arm would be hoisted out of the caller's loop.
#[inline(never)]
fn measure<R: Generated>(
    index: usize,
    cameras: &R::__Cameras,
    zones: &mut Zones<R::__Size>,
    input: &mut Input<R::__Size>,
) {
    let (subject, axes) = (input.target(0).position(), R::AXES);
    let found = visit!(cameras, index, [subject: Vec3, axes: Axes], |zone| -> Option<(f32, Fade, i32)> {
        let (volume, &fade, rank) = zone.area()?;
        Some((volume.depth(subject, axes), fade, rank))
    });
    if let Some((depth, mut fade, rank)) = found {
        fade.timed |= R::__Size::IS_MANAGED && R::__TABLE.managers.contains(index);
        let is_valid = zones.measure(index, depth, &fade, rank);
        input.require_of(is_valid, Issue::StageFailed, Culprit::of(index, &"volume"));
    }
}

/// Finds the zones that their quick test does not rule out. It calls nothing, so it stays tight.
struct Search<'a, R, S: Size> {
    subject: Vec3,
    active: &'a CameraSet<S>,
    near: CameraSet<S>,
    rig: PhantomData<R>,
}

impl<R: RigConsts, S: Size> Search<'_, R, S> {
    #[inline]
    fn test(&mut self, index: usize, zone: &impl AnyCamera) {
        if let Some((volume, ..)) = zone.area()
            && !volume.excludes(self.subject, R::AXES)
        {
            self.near.insert(index);
        }
    }
}

impl<R: RigConsts, S: Size> VisitZones for Search<'_, R, S> {
    #[inline]
    fn zone(&mut self, index: usize, zone: &impl AnyCamera) {
        if self.active.contains(index) {
            self.test(index, zone);
        }
    }

    #[inline]
    fn pool(&mut self, first: usize, zones: &[impl AnyCamera]) {
        self.active.each_run_in(first..first + zones.len(), |run| {
            for (index, zone) in (run.start..).zip(&zones[run.start - first..run.end - first]) {
                self.test(index, zone);
            }
        });
    }
}
