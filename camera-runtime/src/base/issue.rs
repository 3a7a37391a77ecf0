//! What went wrong in a frame. Nothing here stops the frame.

use crate::base::Fresh;
use core::fmt;

/// Something that the rig worked around. [`Shot::issues`](crate::Shot::issues) holds them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Issue {
    /// Nothing claims the view, so the default camera shows.
    NoActiveCamera,
    /// The requested camera ranks below a winner that has `blocks_lower`.
    PriorityConflict,
    /// A camera is pushed while its optional target is absent. It holds its pose.
    MissingTarget,
    /// The time step was negative or not finite. Time stood still.
    InvalidTime,
    /// A target was not finite. Its last good state was used.
    InvalidTarget,
    /// Look input, or another value given to the rig, was not finite or out of range. It was ignored.
    /// [`Rig::describe`](crate::Rig::describe) names the call.
    InvalidInput,
    /// An impulse was not finite. It was ignored.
    InvalidImpulse,
    /// A stage, a volume or a lens gave a value that is not finite. It was skipped and reset.
    /// [`Rig::describe`](crate::Rig::describe) names it and its camera.
    StageFailed,
    /// A stage needs sweeps, but the rig ran through `update` and not `update_in`.
    NoSurroundings,
    /// A call named a slot past the end of its pool. It was ignored.
    NoSuchSlot,
    /// A sequence has no takes, or one with a bad time, blend or camera. It waits, and the view holds.
    InvalidTake,
    /// A stage needs the picture's size in pixels, and the game has not called `set_viewport`.
    NoViewport,
}

impl Issue {
    const ALL: [Self; 12] = [
        Self::NoActiveCamera,
        Self::PriorityConflict,
        Self::MissingTarget,
        Self::InvalidTime,
        Self::InvalidTarget,
        Self::InvalidInput,
        Self::InvalidImpulse,
        Self::StageFailed,
        Self::NoSurroundings,
        Self::NoSuchSlot,
        Self::InvalidTake,
        Self::NoViewport,
    ];

    /// Its place among the issues whose culprit is kept.
    pub(crate) const fn blamed(self) -> Option<usize> {
        match self {
            Self::StageFailed => Some(0),
            Self::InvalidInput => Some(1),
            _ => None,
        }
    }
}

impl fmt::Display for Issue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoActiveCamera => "no camera is active, so the default camera shows",
            Self::PriorityConflict => "the requested camera is blocked by a higher one",
            Self::MissingTarget => "the pushed camera's target is absent, so it holds its pose",
            Self::InvalidTime => "the time step is negative or not finite",
            Self::InvalidTarget => "a target is not finite",
            Self::InvalidInput => "an input is not finite or out of range",
            Self::InvalidImpulse => "an impulse is not finite",
            Self::StageFailed => {
                "a stage gave no usable result; check its parameters, and that a slot is filled"
            }
            Self::NoSurroundings => "a stage needs sweeps; call `update_in` instead of `update`",
            Self::NoViewport => "a stage needs the picture's size in pixels; call `set_viewport`",
            Self::NoSuchSlot => "a slot index is past the end of its pool",
            Self::InvalidTake => "a sequence has no takes, or one with a bad time, blend or camera",
        })
    }
}

/// The stage, the key or the call that an issue came from, and the index of its camera.
#[derive(Clone, Copy, Debug, Fresh)]
pub(crate) struct Culprit {
    /// A thin pointer, since it is set before each stage runs.
    #[fresh(&"")]
    pub name: &'static &'static str,
    pub camera: Option<u16>,
}

impl Culprit {
    pub const fn call(name: &'static &'static str) -> Self {
        Self { name, camera: None }
    }

    pub const fn of(camera: usize, name: &'static &'static str) -> Self {
        Self {
            name,
            camera: Some(camera as u16),
        }
    }
}

/// A set of [`Issue`]s: those of one update, and of the calls since the update before it.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Fresh)]
pub struct Issues(u32);

impl Issues {
    pub(crate) const NONE: Self = Self(0);

    /// Whether all went well.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many different issues there are.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether this issue is among them.
    #[inline]
    pub const fn contains(self, issue: Issue) -> bool {
        self.0 & (1 << issue as u32) != 0
    }

    /// Each issue in the set.
    pub fn iter(self) -> impl Iterator<Item = Issue> {
        Issue::ALL
            .into_iter()
            .filter(move |&issue| self.contains(issue))
    }

    #[inline]
    pub(crate) const fn insert(&mut self, issue: Issue) {
        self.0 |= 1 << issue as u32;
    }

    #[inline(always)]
    pub(crate) const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl fmt::Debug for Issues {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
