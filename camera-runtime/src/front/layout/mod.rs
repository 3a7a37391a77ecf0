//! A rig's structure, for people to read.

mod print;
mod table;

use crate::Axes;
use crate::rig::plan::{CameraPlan, Plan};
use core::ops::Range;

/// A const description of a rig. It is [`Rig::LAYOUT`](crate::Rig::LAYOUT).
///
/// `Display` and `Debug` both print it as tables, for reading or for a snapshot test: the cameras
/// by priority with their stages, the blend that each change of camera gets, and the modifiers in
/// the order that they run.
#[derive(Clone, Copy)]
pub struct Layout(pub(crate) &'static Plan);

impl Layout {
    /// The rig's name.
    pub const fn name(self) -> &'static str {
        self.0.name
    }

    /// The rig's axes.
    pub const fn axes(self) -> Axes {
        self.0.axes
    }

    /// The rig's cameras, zones, pools and managers, as they are declared.
    pub fn cameras(self) -> impl ExactSizeIterator<Item = CameraLayout> + Clone {
        self.0.cameras.iter().map(CameraLayout)
    }

    /// The declaration that an index of [`Rig::CAMERAS`](crate::Rig::CAMERAS) belongs to.
    pub const fn camera(self, index: usize) -> CameraLayout {
        CameraLayout(self.0.declaration(index))
    }

    /// The names of the rig's targets. The first is its subject.
    pub fn targets(self) -> impl ExactSizeIterator<Item = &'static str> {
        self.0.targets.iter().map(|target| target.name)
    }

    /// How many members the target at this place has room for, if it is a group.
    pub fn group_size(self, target: usize) -> Option<usize> {
        Some(self.0.targets.get(target)?.members).filter(|&size| size > 0)
    }
}

/// What is fixed about a camera, a zone, a pool or a manager.
#[derive(Clone, Copy, Debug)]
pub struct CameraLayout(&'static CameraPlan);

impl CameraLayout {
    /// Its id. That of a pool has no slot's number.
    pub const fn id(self) -> &'static str {
        self.0.id
    }

    /// Its indices in [`Rig::CAMERAS`](crate::Rig::CAMERAS). Only a pool has more than one.
    pub const fn indices(self) -> Range<usize> {
        self.0.indices()
    }

    /// Whether it is a pool.
    pub const fn is_pool(self) -> bool {
        self.0.pool.is_some()
    }

    /// Whether it has a volume.
    pub const fn is_zone(self) -> bool {
        self.0.is_zone()
    }

    /// Whether it is a sequence, a choice or a mix.
    pub const fn is_manager(self) -> bool {
        self.0.manager.is_some()
    }

    /// The indices of a manager's members, or of its declared takes.
    pub const fn members(self) -> &'static [usize] {
        self.0.members()
    }

    /// Whether it claims the view while it is switched on.
    pub const fn claims(self) -> bool {
        self.0.claims
    }

    /// The places in `targets` of the one that it follows, and of the one that it looks at.
    pub const fn targets(self) -> [usize; 2] {
        [self.0.follow as usize, self.0.look_at as usize]
    }
}
