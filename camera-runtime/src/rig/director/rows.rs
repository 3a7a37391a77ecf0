//! The rows of the blend table, as they have been tuned.

use super::storage::{Array, CameraTable, Size};
use crate::base::Fresh;
use crate::rig::plan::{End, Plan};
use crate::{Blend, Params};

/// A row that is `None` is as it was declared.
#[derive(Clone, Copy, Fresh)]
pub(crate) struct Rows<S: Size>(S::PerRow<Option<Blend>>);

impl<S: Size> Rows<S> {
    /// The table's blend between two cameras.
    #[inline]
    pub(super) fn blend(&self, table: &CameraTable<S>, ends: [End; 2]) -> Blend {
        let Some(rule) = table.rule(ends) else {
            return Blend::DEFAULT;
        };
        let mut rows = self.0.all().iter().zip(table.plan.blends);
        let tuned = rows.find(|(_, other)| core::ptr::eq(rule, *other));
        tuned.and_then(|(tuned, _)| *tuned).unwrap_or(rule.blend)
    }

    pub fn all(&self, plan: &'static Plan) -> impl Iterator<Item = &Blend> {
        let rows = self.0.all().iter().zip(plan.blends);
        rows.map(|(tuned, rule)| tuned.as_ref().unwrap_or(&rule.blend))
    }

    pub fn all_mut(&mut self, plan: &'static Plan) -> impl Iterator<Item = &mut Blend> {
        let rows = self.0.all_mut().iter_mut().zip(plan.blends);
        rows.map(|(tuned, rule)| tuned.get_or_insert(rule.blend))
    }
}
