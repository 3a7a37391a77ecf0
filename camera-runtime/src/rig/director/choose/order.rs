//! The order of claims, for choosing and for explaining who wins.

use core::cmp::Ordering;

/// What a claim is ordered by.
#[derive(Clone, Copy)]
pub(super) struct Ranking {
    pub index: usize,
    pub priority: Option<i32>,
    pub in_pool: bool,
    pub requested: bool,
    pub rank: i32,
    pub claimed_at: u32,
}

/// What tells two claims apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Criterion {
    Priority,
    Rank,
    Request,
    Newer,
    DeclaredFirst,
}

impl Ranking {
    /// Which claim is the greater, and so wins, with the first criterion on which they differ.
    #[inline]
    pub fn compare(&self, other: &Self) -> (Ordering, Criterion) {
        // In a pool, rank comes before a request.
        let insists = |claim: &Self| claim.requested && !claim.in_pool;
        let criteria = [
            (self.priority.cmp(&other.priority), Criterion::Priority),
            (insists(self).cmp(&insists(other)), Criterion::Request),
            (self.rank.cmp(&other.rank), Criterion::Rank),
            (self.requested.cmp(&other.requested), Criterion::Request),
            (self.claimed_at.cmp(&other.claimed_at), Criterion::Newer),
        ];
        let deciding = criteria.into_iter().find(|(order, _)| order.is_ne());
        deciding.unwrap_or((other.index.cmp(&self.index), Criterion::DeclaredFirst))
    }
}
