//! Tests the subject against the active zones.

use super::Director;
use super::set::Set;
use super::size::{Array, Size};
use crate::parts::visit::{AnyCamera, Cameras, Visit, VisitZones};
use crate::rig::Generated;
use crate::stage::{RigConsts, Volume};
use crate::{Axes, Fade, Issue};
use core::marker::PhantomData;
use glam::Vec3;

impl<S: Size, C> Director<S, C> {
    /// Returns whether anything that the choice of camera rests on has changed.
    #[inline(always)]
    pub(super) fn sense<R: Generated>(&mut self, cameras: &R::__Cameras) -> bool {
        // A rig has layers if it has zones.
        S::Layers::LEN > 0 && self.sense_zones::<R>(cameras)
    }

    #[inline(never)]
    fn sense_zones<R: Generated>(&mut self, cameras: &R::__Cameras) -> bool {
        let (subject, claims) = (self.targets.all()[0].position(), &self.claims);
        let mut search = Search::<R, S> {
            subject,
            active: &claims.active,
            near: claims.inside & claims.active,
            rig: PhantomData,
        };
        cameras.visit_zones(&mut search);
        let mut changed = false;
        for slot in search.near {
            if let Some((depth, fade, rank)) = cameras.visit(slot, Measure(subject, R::AXES)) {
                changed |= self.record(slot, depth, fade, rank);
            }
        }
        changed
    }

    #[inline]
    fn record(&mut self, slot: usize, depth: f32, fade: &Fade, rank: i32) -> bool {
        let (claims, seat) = (&mut self.claims, &mut self.seats.all_mut()[slot]);
        let was_inside = claims.inside.contains(slot);
        let inside = depth >= 0.0 || (was_inside && depth >= -fade.margin);
        let (mut valid, mut changed) = (!depth.is_nan(), inside != was_inside);
        claims.inside.set(slot, inside);
        if inside {
            let before = (claims.layered.contains(slot), seat.rank, seat.alpha.raw);
            claims.layered.set(slot, !fade.timed);
            seat.rank = rank;
            valid &= fade.timed || seat.alpha.measure(depth, fade);
            changed |= before != (!fade.timed, rank, seat.alpha.raw);
        }
        if !valid {
            self.shared.issues.insert(Issue::StageFailed);
        }
        changed
    }
}

/// Finds the zones that their quick test does not rule out. It calls nothing, so it stays tight.
struct Search<'a, R, S: Size> {
    subject: Vec3,
    active: &'a Set<S>,
    near: Set<S>,
    rig: PhantomData<R>,
}

impl<R: RigConsts, S: Size> Search<'_, R, S> {
    #[inline(always)]
    fn test(&mut self, slot: usize, zone: &impl AnyCamera) {
        if let Some((volume, ..)) = zone.area()
            && !volume.excludes(self.subject, R::AXES)
        {
            self.near.insert(slot);
        }
    }
}

impl<R: RigConsts, S: Size> VisitZones for Search<'_, R, S> {
    #[inline(always)]
    fn zone(&mut self, slot: usize, zone: &impl AnyCamera) {
        if self.active.contains(slot) {
            self.test(slot, zone);
        }
    }

    #[inline]
    fn pool(&mut self, first: usize, zones: &[impl AnyCamera]) {
        self.active.each_run_in(first..first + zones.len(), |run| {
            for (slot, zone) in (run.start..).zip(&zones[run.start - first..run.end - first]) {
                self.test(slot, zone);
            }
        });
    }
}

/// The depth of a point in a zone, with the zone's fade and rank.
struct Measure(Vec3, Axes);

impl<'a> Visit<'a> for Measure {
    type Output = Option<(f32, &'a Fade, i32)>;

    // Inlined, the sums of every zone's arm would be hoisted out of the loop that calls this.
    #[inline(never)]
    fn camera(self, zone: &'a impl AnyCamera) -> Self::Output {
        let (volume, fade, rank) = zone.area()?;
        Some((volume.depth(self.0, self.1), fade, rank))
    }
}
