//! A rig's structure, for people to read.

mod print;
mod table;

use crate::Axes;
use crate::rig::plan::Plan;

/// A const description of a rig. It is [`Rig::LAYOUT`](crate::Rig::LAYOUT).
///
/// `Display` and `Debug` both print it as tables, for reading or for a snapshot test: the cameras
/// by priority with their stages, the blend that each change of camera gets, and the modifiers in
/// the order that they run.
#[derive(Clone, Copy)]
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
