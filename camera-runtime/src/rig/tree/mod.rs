//! A rig as a tree of parts, for code that serves any rig without knowing its types.
//!
//! Each camera is an [`Owner`] of parts, and so is the rig itself. A [`Part`] is a stage or a plain
//! value, and has a [`Key`]. Its parameters are a [`Param`], which has parts of its own.
//!
//! Tuning, saving, drawing, warps and resets all take this one walk. It goes through trait objects,
//! so a frame uses static visitors instead.

mod any_stage;
mod cameras;
mod part;
mod walk;

pub use crate::contract::params::{Node, Param};
pub use any_stage::{AnyBody, AnyModifierStage, AnyStage, AnyVolume};
pub use part::{Part, PartMut, Switch};
pub(crate) use walk::each_stage_mut;
pub use walk::{Parts, RigTree};

use super::plan::Plan;
use core::fmt;

/// The camera or the rig that a part belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Owner {
    /// The camera, zone, slot or manager at this index of [`Rig::CAMERAS`](crate::Rig::CAMERAS).
    Camera(usize),
    /// The rig itself.
    Rig,
}

/// The key that a part is written under. The key of a list also holds the part's index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Key {
    /// `fov` or `ortho`
    Lens,
    /// `volume`
    Volume,
    /// `fade`
    Fade,
    /// `body`
    Body,
    /// `constraints`
    Constraint(usize),
    /// `aim`
    Aim,
    /// `modifiers`
    Modifier(usize),
    /// The keys of a manager. It has no word of its own.
    Settings,
    /// A zone's rank.
    Rank,
    /// A slot's own blend in.
    BlendIn,
    /// A slot's own blend out.
    BlendOut,
    /// A row of `blends`.
    Blend(usize),
    /// `up`
    Up,
}

impl Key {
    /// Its word in a rig and in a path.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Lens => "fov",
            Self::Volume => "volume",
            Self::Fade => "fade",
            Self::Body => "body",
            Self::Constraint(_) => "constraints",
            Self::Aim => "aim",
            Self::Modifier(_) => "modifiers",
            Self::Settings => "",
            Self::Rank => "rank",
            Self::Blend(_) => "blends",
            Self::BlendIn => "blend_in",
            Self::BlendOut => "blend_out",
            Self::Up => "up",
        }
    }

    /// The key at a place in the same list, if this one is in a list.
    pub const fn at(self, place: usize) -> Option<Self> {
        match self {
            Self::Constraint(_) => Some(Self::Constraint(place)),
            Self::Modifier(_) => Some(Self::Modifier(place)),
            Self::Blend(_) => Some(Self::Blend(place)),
            _ => None,
        }
    }
}

impl Plan {
    /// The name that a part has in its list, such as `shake` or `explore->eyes`.
    pub fn name_in_list(&self, owner: Owner, key: Key) -> Option<Name<'static>> {
        // No id can hold `->` or `*`. The `_` of a rig's text is a valid id.
        let id = |end: Option<usize>| end.map_or("*", |declared| self.cameras[declared].id);
        let name = match (owner, key) {
            (Owner::Rig, Key::Blend(row)) => {
                let row = self.blends.get(row)?;
                return Some(Name([id(row.from), "->", id(row.to)]));
            }
            (Owner::Rig, Key::Modifier(place)) => self.modifiers.get(place)?.name,
            (Owner::Camera(index), Key::Modifier(place)) => {
                self.declaration(index).modifiers.get(place)?.name
            }
            (Owner::Camera(index), Key::Constraint(place)) => {
                self.declaration(index).constraints.get(place)?.0
            }
            _ => return None,
        };
        Some(name.into())
    }

    /// The keys and the names of a whole list, given any key of it.
    pub fn list(&self, owner: Owner, key: Key) -> impl Iterator<Item = (Key, Name<'static>)> {
        (0..).map_while(move |place| {
            Some((key.at(place)?, self.name_in_list(owner, key.at(place)?)?))
        })
    }

    /// The id of a camera, and `None` for the rig.
    pub const fn id_of(&self, owner: Owner) -> Option<&'static str> {
        match owner {
            Owner::Camera(index) => Some(self.id(self.variant(index))),
            Owner::Rig => None,
        }
    }
}

/// A name in a path. It is in pieces, since that of a row or of a slot is made of two.
#[derive(Clone, Copy, Debug)]
pub struct Name<'a>(pub [&'a str; 3]);

impl<'a> From<&'a str> for Name<'a> {
    fn from(name: &'a str) -> Self {
        Self([name, "", ""])
    }
}

impl fmt::Display for Name<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|piece| f.write_str(piece))
    }
}
