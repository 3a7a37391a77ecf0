//! Tests the subject against the active zones.

use super::claims::Claims;
use super::seat::Seat;
use super::set::Set;
use super::size::Size;
use crate::parts::visit::{AnyCamera, VisitZones};
use crate::stage::{InAxes, Volume};
use crate::{Fade, Issue, Issues};
use core::marker::PhantomData;
use glam::Vec3;

pub(super) struct Sense<'a, R, S: Size> {
    pub subject: Vec3,
    pub active: Set<S>,
    pub found: Found<'a, S>,
    pub rig: PhantomData<R>,
}

/// Where the results go.
pub(super) struct Found<'a, S: Size> {
    pub claims: &'a mut Claims<S>,
    pub seats: &'a mut [Seat],
    pub issues: &'a mut Issues,
    /// Whether anything that the choice of camera rests on has changed.
    pub changed: bool,
}

impl<R: InAxes, S: Size> Sense<'_, R, S> {
    #[inline(always)]
    fn test(subject: Vec3, found: &mut Found<'_, S>, slot: usize, zone: &impl AnyCamera) {
        if let Some((volume, fade, rank)) = zone.area()
            && (!volume.excludes(subject, R::AXES) || found.claims.inside.contains(slot))
        {
            found.record(slot, depth::<R>(volume, subject), fade, rank);
        }
    }
}

/// Out of line, so that each zone adds only its quick test to the frame's code.
#[inline(never)]
fn depth<R: InAxes>(volume: &impl Volume, subject: Vec3) -> f32 {
    volume.depth(subject, R::AXES)
}

impl<R: InAxes, S: Size> VisitZones for Sense<'_, R, S> {
    #[inline(always)]
    fn zone(&mut self, slot: usize, zone: &impl AnyCamera) {
        if self.active.contains(slot) {
            Self::test(self.subject, &mut self.found, slot, zone);
        }
    }

    #[inline]
    fn pool(&mut self, first: usize, zones: &[impl AnyCamera]) {
        self.active.each_in(first..first + zones.len(), |slot| {
            Self::test(self.subject, &mut self.found, slot, &zones[slot - first]);
        });
    }
}

impl<S: Size> Found<'_, S> {
    #[inline(never)]
    fn record(&mut self, slot: usize, depth: f32, fade: &Fade, rank: i32) {
        let (claims, seat) = (&mut *self.claims, &mut self.seats[slot]);
        let was_inside = claims.inside.contains(slot);
        let inside = depth >= 0.0 || (was_inside && depth >= -fade.margin);
        let mut valid = !depth.is_nan();
        self.changed |= inside != was_inside;
        claims.inside.set(slot, inside);
        if inside {
            let before = (claims.layered.contains(slot), seat.rank, seat.alpha.raw);
            claims.layered.set(slot, !fade.timed);
            seat.rank = rank;
            valid &= fade.timed || seat.alpha.measure(depth, fade);
            self.changed |= before != (!fade.timed, rank, seat.alpha.raw);
        }
        if !valid {
            self.issues.insert(Issue::StageFailed);
        }
    }
}
