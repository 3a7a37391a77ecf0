//! Who would win the view with the switches as they stand, and why. No frame uses it.

use super::{Absent, Chooser, Criterion};
use crate::rig::director::storage::{CameraTable, Size};

/// Why a camera wins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    Pushed,
    Default,
    Unopposed,
    /// It beats the best of the others on this criterion.
    Beats(usize, Criterion),
}

/// Why a camera claims the view, or does not.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Claim {
    Pushed,
    Claims,
    Waits,
    Off,
    Outside,
    Lacks(&'static str),
    Never,
    NoMember,
}

/// The selection of a camera, made again on a copy of the chooser.
pub struct Decision<'a, S: Size> {
    chooser: Chooser<S>,
    table: &'a CameraTable<S>,
    absent: Absent,
}

impl<'a, S: Size> Decision<'a, S> {
    pub(crate) fn of(chooser: &Chooser<S>, table: &'a CameraTable<S>, absent: Absent) -> Self {
        let mut chooser = chooser.clone();
        chooser.update_claims(table, absent);
        Self {
            chooser,
            table,
            absent,
        }
    }

    pub fn winner(&self) -> (usize, Reason) {
        let Self { chooser, table, .. } = self;
        let Some(winner) = chooser.winner(table) else {
            return (table.plan.default_index(), Reason::Default);
        };
        let mut others = chooser.claiming;
        others.remove(winner);
        let reason = match chooser.best(others, table) {
            _ if chooser.switches.pushed().contains(winner) => Reason::Pushed,
            None => Reason::Unopposed,
            Some(rival) => {
                let (_, criterion) = chooser.ranking(winner, table).compare(&rival);
                Reason::Beats(rival.index, criterion)
            }
        };
        (winner, reason)
    }

    pub fn is_requested(&self, index: usize) -> bool {
        self.chooser.switches.requested() == Some(index)
    }

    pub fn claim(&self, index: usize) -> Claim {
        let Self { chooser, table, .. } = self;
        if chooser.withheld.contains(index) {
            Claim::NoMember
        } else if chooser.switches.pushed().contains(index) {
            Claim::Pushed
        } else if chooser.claiming.contains(index) {
            Claim::Claims
        } else if chooser.waiting.contains(index) {
            Claim::Waits
        } else if table.unclaiming.contains(index) {
            Claim::Never
        } else if !chooser.switches.active().contains(index) {
            Claim::Off
        } else if let Some(target) = self.absent.target_of(index, table) {
            Claim::Lacks(table.plan.targets[target].name)
        } else {
            Claim::Outside
        }
    }
}
