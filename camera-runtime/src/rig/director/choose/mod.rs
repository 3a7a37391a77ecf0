//! Chooses the layers that should show, from the switches and the zones.

mod alpha;
mod decision;
mod layers;
mod order;
#[cfg(feature = "serde")]
mod save;
mod switches;
#[cfg(test)]
pub(super) mod tests;
mod zones;

pub use decision::{Claim, Decision, Reason};
pub(crate) use layers::Layers;
pub use order::Criterion;
pub(crate) use switches::Switches;
pub(crate) use zones::Zones;

use super::storage::{Array, CameraSet, CameraTable, Size};
use crate::base::{Fresh, units::has_passed};
use crate::{Issue, Issues};
use order::Ranking;

#[derive(Clone, Fresh)]
pub(crate) struct Chooser<S: Size> {
    pub switches: Switches<S>,
    pub zones: Zones<S>,
    /// The choices that have no member to show, and so neither claim nor count as pushed.
    pub withheld: CameraSet<S>,
    /// The cameras that want the view.
    claiming: CameraSet<S>,
    /// The round in which each camera began to claim. A round is a frame with any new claim.
    claimed_at: S::PerCamera<u32>,
    /// The cameras that want the view and are sitting out their `delay`, and the seconds that each has waited.
    waiting: CameraSet<S>,
    waited: S::PerCamera<f32>,
}

/// The winner, and the layers that should show.
pub(crate) struct Selection<S: Size> {
    pub winner: usize,
    pub layers: Layers<S>,
    pub issues: Issues,
}

/// The optional targets that are absent, a bit for each.
#[derive(Clone, Copy)]
pub(crate) struct Absent(pub u64);

impl Absent {
    /// A target that this camera needs and does not have.
    #[inline]
    pub fn target_of<S: Size>(self, index: usize, table: &CameraTable<S>) -> Option<usize> {
        let camera = table.camera(index);
        if S::IS_MANAGED
            && let Some(manager) = &camera.manager
            && self.0 & manager.needs != 0
        {
            return Some((self.0 & manager.needs).trailing_zeros() as usize);
        }
        let mut needed = [camera.follow, camera.look_at].into_iter().map(usize::from);
        needed.find(|&target| self.0 & (1 << target) != 0)
    }

    /// The cameras among these that have all their targets.
    #[inline]
    pub fn ready<S: Size>(self, cameras: CameraSet<S>, table: &CameraTable<S>) -> CameraSet<S> {
        match self.0 {
            0 => cameras,
            _ => cameras.filter(|index| self.target_of(index, table).is_none()),
        }
    }
}

impl<S: Size> Chooser<S> {
    pub const fn new(table: &CameraTable<S>) -> Self {
        let mut chooser = Self::FRESH;
        chooser.switches.active = table.active;
        chooser
    }

    /// Chooses by the switches and the zones as they stand now.
    #[inline]
    pub fn choose(&mut self, table: &CameraTable<S>, absent: Absent) -> Selection<S> {
        self.update_claims(table, absent);
        let mut issues = Issues::NONE;
        let winner = self.winner(table).unwrap_or_else(|| {
            issues.insert(Issue::NoActiveCamera);
            table.plan.default_index()
        });
        let camera = table.camera(winner);
        let is_lower = |index| table.camera(index).priority < camera.priority;
        if camera.blocks_lower && self.switches.requested().is_some_and(is_lower) {
            issues.insert(Issue::PriorityConflict);
        }
        Selection {
            winner,
            layers: self.layers(winner, table),
            issues,
        }
    }

    /// Lets `dt` pass for the cameras that sit out a delay. At a cut there is nothing to wait for.
    #[inline]
    pub fn wait(&mut self, table: &CameraTable<S>, dt: f32, cut: bool) {
        for index in table.delayed {
            let waited = &mut self.waited.all_mut()[index];
            if cut {
                *waited = f32::INFINITY;
            } else if self.waiting.contains(index) {
                *waited += dt;
            }
        }
    }

    /// Ends all fades, as a cut does, and gives the layers that then show.
    pub fn snap(&mut self, winner: usize, table: &CameraTable<S>) -> Layers<S> {
        self.zones.snap(self.claiming);
        self.layers(winner, table)
    }

    /// Lets the fades run. A zone that was left keeps its alpha while a blend `still_mixes` it.
    #[inline]
    pub fn advance(&mut self, dt: f32, still_mixes: impl Fn(usize) -> bool) {
        self.zones.advance(self.claiming, dt, still_mixes);
    }

    #[inline]
    pub fn is_fading(&self) -> bool {
        !self.zones.have_arrived(self.claiming)
    }

    /// Whether choosing again would change nothing.
    #[inline]
    pub fn is_settled(&self) -> bool {
        !self.switches.unread
            && self.zones.is_settled()
            && self.waiting.is_empty()
            && (!S::IS_MANAGED || self.withheld.is_empty())
    }

    /// The cameras that may show at the next update, as far as the switches tell.
    pub fn candidates(&self, table: &CameraTable<S>) -> CameraSet<S> {
        let mut candidates = *self.switches.active() | self.switches.pushed() | table.always_update;
        candidates.insert(table.plan.default_index());
        table.with_members(candidates, table.managers) - table.managers
    }

    /// The cameras that are pushed or claim the view.
    pub fn wanting(&self) -> CameraSet<S> {
        self.claiming | self.switches.pushed()
    }

    /// The cameras that are switched on, and are not zones that the subject is outside.
    #[inline]
    fn willing(&self, table: &CameraTable<S>) -> CameraSet<S> {
        let active = *self.switches.active();
        ((active - table.zones) | (self.zones.inside & active)) - table.unclaiming
    }

    pub fn willing_or_pushed(&self, table: &CameraTable<S>) -> CameraSet<S> {
        self.willing(table) | self.switches.pushed()
    }

    #[inline]
    fn update_claims(&mut self, table: &CameraTable<S>, absent: Absent) {
        let active = *self.switches.active();
        self.switches.unread = false;
        self.zones.inside = self.zones.inside & active;
        let wanting = absent.ready(self.willing(table) - self.withheld, table);
        let is_early = |index| !has_passed(self.waited.all()[index], table.camera(index).delay);
        self.waiting = ((wanting & table.delayed) - self.claiming).filter(is_early);
        let claiming = wanting - self.waiting;
        let newcomers = claiming - self.claiming;
        if !newcomers.is_empty() {
            let rounds = self.claimed_at.all_mut();
            let last = rounds.iter().copied().fold(0, u32::max);
            for index in newcomers {
                rounds[index] = last.saturating_add(1);
            }
        }
        if Zones::<S>::EXIST {
            self.zones.note_claims(self.claiming, claiming);
        }
        self.claiming = claiming;
        for index in table.delayed - self.waiting {
            self.waited.all_mut()[index] = 0.0;
        }
    }

    #[inline]
    fn winner(&self, table: &CameraTable<S>) -> Option<usize> {
        let pushed = self.switches.top_but(self.withheld);
        pushed.or_else(|| Some(self.best(self.claiming, table)?.index))
    }

    #[inline]
    fn ranking(&self, index: usize, table: &CameraTable<S>) -> Ranking {
        let camera = table.camera(index);
        Ranking {
            index,
            priority: camera.priority,
            in_pool: camera.pool.is_some(),
            requested: self.switches.requested() == Some(index),
            rank: self.zones.rank(index),
            claimed_at: self.claimed_at.all()[index],
        }
    }

    #[inline]
    fn best(&self, among: CameraSet<S>, table: &CameraTable<S>) -> Option<Ranking> {
        let claims = among.into_iter().map(|index| self.ranking(index, table));
        claims.max_by(|a, b| a.compare(b).0)
    }

    #[inline]
    fn layers(&self, winner: usize, table: &CameraTable<S>) -> Layers<S> {
        let mut fading = self.claiming & self.zones.by_depth;
        let alone = (fading | self.zones.faded_in).is_empty();
        if !Zones::<S>::EXIST || alone || !(self.switches.pushed() - self.withheld).is_empty() {
            return Layers::of(winner);
        }
        let base = self.best(self.claiming - fading, table);
        let mut layers = Layers::of(base.map_or(table.plan.default_index(), |base| base.index));
        for index in self.zones.faded_in - self.claiming {
            fading.set(index, self.zones.is_faint(index));
        }
        while let Some(zone) = self.best(fading, table)
            && base.is_none_or(|base| zone.compare(&base).0.is_gt())
            && layers.add(zone.index)
        {
            fading.remove(zone.index);
        }
        layers
    }
}
