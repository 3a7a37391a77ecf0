//! What a shot remembers of the warps before it, so that interpolation does not smear them.

use crate::base::Fresh;
use glam::Vec3;

/// How far the targets or the world were moved between two shots.
#[derive(Clone, Copy, Debug, PartialEq, Fresh)]
pub(crate) struct Warp {
    delta: Vec3,
    kind: Option<WarpKind>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum WarpKind {
    /// The step is small compared with the view, like one frame of a lift.
    Short,
    Long,
    Origin,
    /// Through a portal that turns the view.
    Turning,
}

impl Warp {
    pub const fn new(delta: Vec3, kind: WarpKind) -> Self {
        Self {
            delta,
            kind: Some(kind),
        }
    }

    #[inline]
    pub const fn is_some(self) -> bool {
        self.kind.is_some()
    }

    pub fn and(self, other: Self) -> Self {
        Self {
            delta: self.delta + other.delta,
            kind: self.kind.max(other.kind),
        }
    }

    /// The step, if it is a teleport. A short warp, or one like the warp `before`, counts as travel.
    pub fn jump_after(self, before: Self) -> Option<Vec3> {
        let goes_on = self.delta.distance(before.delta) <= before.delta.length();
        match self.kind? {
            WarpKind::Origin | WarpKind::Turning => Some(self.delta),
            WarpKind::Long if !goes_on => Some(self.delta),
            WarpKind::Long | WarpKind::Short => None,
        }
    }

    pub fn turns(self) -> bool {
        self.kind == Some(WarpKind::Turning)
    }

    pub fn moves_origin(self) -> bool {
        self.kind == Some(WarpKind::Origin)
    }
}
