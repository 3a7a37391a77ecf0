//! What is fixed about a rig.

mod ids;
mod plan;

pub use ids::{UnknownCamera, slot_ids};
pub use plan::{BlendRule, CameraPlan, ModifierPlan, Place, Plan, PoolPlan, TargetPlan};

use crate::Axes;

/// A const description of a rig. It is [`Rig::LAYOUT`](crate::Rig::LAYOUT).
#[derive(Clone, Copy, Debug)]
pub struct Layout(pub(crate) &'static Plan);

impl Layout {
    /// The rig's name.
    #[must_use]
    pub const fn name(self) -> &'static str {
        self.0.name
    }

    /// The rig's axes.
    #[must_use]
    pub const fn axes(self) -> Axes {
        self.0.axes
    }

    /// The names of the rig's targets. The first is its subject.
    pub fn targets(self) -> impl ExactSizeIterator<Item = &'static str> {
        self.0.targets.iter().map(|target| target.name)
    }
}
