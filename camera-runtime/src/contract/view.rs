//! Kinds of view, which decide where a modifier applies.

use crate::Params;
use crate::base::math::clamp;
use crate::contract::params::{Node, Param, ParamInfo};
use core::fmt;

/// What kind of view a camera gives. Its body decides, unless the camera says `view`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Params)]
#[non_exhaustive]
pub enum ViewKind {
    /// Through the subject's eyes.
    FirstPerson,
    /// Following the subject from outside.
    ThirdPerson,
    /// Placed in the level.
    Fixed,
    /// Riding a track.
    Rail,
    /// From high above.
    TopDown,
    /// Anything else.
    Other,
}

impl ViewKind {
    pub(crate) const ALL: [Self; 6] = [
        Self::FirstPerson,
        Self::ThirdPerson,
        Self::Fixed,
        Self::Rail,
        Self::TopDown,
        Self::Other,
    ];
}

/// A set of [`ViewKind`]s. In a rig, write one of the constants or a list of kinds.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Views([bool; KINDS]);

const KINDS: usize = ViewKind::ALL.len();

impl Views {
    /// No view.
    pub const NONE: Self = Self::of(&[]);
    /// Every view.
    pub const ALL: Self = Self::of(&ViewKind::ALL);
    /// Only [`ViewKind::FirstPerson`].
    pub const FIRST_PERSON: Self = Self::of(&[ViewKind::FirstPerson]);
    /// Only [`ViewKind::ThirdPerson`].
    pub const THIRD_PERSON: Self = Self::of(&[ViewKind::ThirdPerson]);

    /// The set of these kinds.
    pub const fn of(mut kinds: &[ViewKind]) -> Self {
        let mut switches = [false; KINDS];
        while let [kind, rest @ ..] = kinds {
            switches[*kind as usize] = true;
            kinds = rest;
        }
        Self(switches)
    }

    /// Whether this kind is in the set.
    #[inline]
    pub const fn contains(self, kind: ViewKind) -> bool {
        self.0[kind as usize]
    }

    /// Each kind in the set.
    pub fn iter(self) -> impl Iterator<Item = ViewKind> + Clone {
        ViewKind::ALL
            .into_iter()
            .filter(move |&kind| self.contains(kind))
    }

    #[inline]
    pub(crate) fn intersection(self, other: Self) -> Self {
        Self(core::array::from_fn(|kind| self.0[kind] && other.0[kind]))
    }
}

const fn field(name: &'static str) -> ParamInfo {
    let docs = "Whether the modifier applies in this kind of view.";
    ParamInfo::__new([name, docs, "bool", ""], None, false)
}

/// In the order of [`ViewKind::ALL`].
static FIELDS: [ParamInfo; KINDS] = [
    field("first_person"),
    field("third_person"),
    field("fixed"),
    field("rail"),
    field("top_down"),
    field("other"),
];

impl Param for Views {
    fn node(&self) -> Node {
        Node::Struct("Views", &FIELDS)
    }

    fn part(&self, index: usize) -> Option<&dyn Param> {
        self.0.part(index)
    }

    fn part_mut(&mut self, index: usize) -> Option<&mut dyn Param> {
        self.0.part_mut(index)
    }
}

impl fmt::Debug for Views {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

/// The weight that each kind of view has in the mix.
#[derive(Clone, Copy, Debug)]
pub(crate) enum ViewShares {
    Whole(ViewKind),
    Mixed([f32; KINDS]),
}

impl ViewShares {
    /// The shares of a camera that shows alone.
    #[inline]
    pub(crate) const fn whole(view: ViewKind) -> &'static Self {
        match view {
            ViewKind::FirstPerson => &Self::Whole(ViewKind::FirstPerson),
            ViewKind::ThirdPerson => &Self::Whole(ViewKind::ThirdPerson),
            ViewKind::Fixed => &Self::Whole(ViewKind::Fixed),
            ViewKind::Rail => &Self::Whole(ViewKind::Rail),
            ViewKind::TopDown => &Self::Whole(ViewKind::TopDown),
            ViewKind::Other => &Self::Whole(ViewKind::Other),
        }
    }

    #[inline]
    pub(crate) fn of(&self, views: Views) -> f32 {
        match self {
            Self::Whole(kind) if views.contains(*kind) => 1.0,
            Self::Whole(_) => 0.0,
            Self::Mixed(_) if views == Views::ALL => 1.0,
            Self::Mixed(shares) => {
                let held = shares.iter().zip(views.0).filter(|(_, is_in)| *is_in);
                clamp(held.fold(0.0, |sum, (share, _)| sum + share), 0.0, 1.0)
            }
        }
    }
}
