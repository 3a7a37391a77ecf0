//! A rig as it is written. Names are not resolved yet, and nothing is known to fit together.

use crate::tokens::Extent;
use crate::value::{Field, StructValue, Value};
use proc_macro2::{Ident, Span, TokenStream};
use std::collections::BTreeSet;

/// What `#[allow]` can name.
pub const WARNINGS: [&str; 9] = [
    "hidden_zone",
    "shallow_zone",
    "buried_zone",
    "muted_effect",
    "dead_modifier",
    "useless_inherit",
    "short_take",
    "missing_ortho",
    "rolled_pixels",
];

/// The fields of the wrapper around a modifier. That around a constraint has only the first.
pub const SWITCHES: [&str; 4] = ["enabled", "weight", "views", "allow_in_xr"];

pub struct Rig {
    pub attributes: Attributes,
    pub visibility: TokenStream,
    pub name: Ident,
    /// `None` if the rig leaves the key out, and so has one target.
    pub targets: Option<Vec<Target>>,
    /// `subject_height` and `min_aspect`.
    pub settings: Vec<Field>,
    pub default: Given<Ident>,
    pub axes: Given<Value>,
    pub up: Given<Stage>,
    pub cameras: Vec<Camera>,
    /// The names of the cameras that a `cfg` switched off.
    pub switched_off: BTreeSet<String>,
    pub blends: Vec<Blend>,
    pub modifiers: List,
    /// Whether a part of it could not be read, so that what seems missing may be in that part.
    pub has_gaps: bool,
}

/// The value of a key.
#[derive(Default)]
pub enum Given<T> {
    #[default]
    Not,
    /// The value has a mistake, which has been reported.
    Badly,
    As(T),
}

impl<T> Given<T> {
    pub fn read(value: Option<T>) -> Self {
        value.map_or(Self::Badly, Self::As)
    }

    pub fn get(&self) -> Option<&T> {
        match self {
            Self::As(value) => Some(value),
            _ => None,
        }
    }

    pub fn is_missing(&self) -> bool {
        matches!(self, Self::Not)
    }
}

#[derive(Default)]
pub struct Attributes {
    pub docs: TokenStream,
    /// Our own warnings, from `#[allow]`.
    pub allowed: BTreeSet<&'static str>,
    pub snapshot: Option<Span>,
    /// What stands in each `#[..]` that is not for the macro.
    pub others: Vec<TokenStream>,
    pub switched_off: bool,
}

pub struct Target {
    pub docs: TokenStream,
    pub name: Ident,
    pub optional: bool,
    /// How many members it has room for, if it is a group.
    pub members: Option<usize>,
}

/// A camera, a zone, a pool or a manager.
pub struct Camera {
    pub attributes: Attributes,
    pub is_zone: bool,
    pub name: Ident,
    pub pool: Option<(usize, Extent)>,
    pub id: Option<(String, Extent)>,
    pub priority: Given<Priority>,
    /// Whether it says `priority: never`.
    pub never: bool,
    pub manager: Option<Manager>,
    pub follow: Option<Ident>,
    pub look_at: Option<Ident>,
    pub body: Given<Stage>,
    pub constraints: List,
    pub aim: Given<Stage>,
    pub modifiers: List,
    pub view: Option<Value>,
    /// A variant of the runtime's `Horizon`.
    pub horizon: Option<Ident>,
    pub lens: Option<Lens>,
    /// `active`, `cinematic` and the like.
    pub flags: Vec<Field>,
    pub volumes: Given<Vec<Stage>>,
    pub fade: Option<Value>,
    pub has_gaps: bool,
}

/// What a `sequence`, a `choice` or a `mix` has in place of stages.
pub struct Manager {
    pub kind: ManagerKind,
    /// Its `takes`, or its `of`.
    pub members: Vec<Member>,
    pub max_takes: Option<(usize, Extent)>,
    /// The keys that are fields of its type.
    pub settings: Vec<Field>,
}

/// The variants have the names of the runtime's types.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ManagerKind {
    Sequence,
    Choice,
    Mix,
}

/// `Door` or `Spot(3)`, and in a sequence what follows it.
pub struct Member {
    pub attributes: Attributes,
    pub name: Ident,
    pub slot: Option<(usize, Extent)>,
    /// `None` in an `of`, and after a mistake.
    pub time: Option<Value>,
    pub via: Option<BlendValue>,
}

impl ManagerKind {
    pub const ALL: [Self; 3] = [Self::Sequence, Self::Choice, Self::Mix];

    pub fn keyword(self) -> &'static str {
        ["sequence", "choice", "mix"][self as usize]
    }
}

#[derive(Clone, Copy)]
pub struct Priority {
    pub value: i32,
    pub shared: bool,
    pub extent: Extent,
}

pub struct Lens {
    pub orthographic: bool,
    pub size: Value,
}

pub type Stage = StructValue;

/// Constraints or modifiers.
#[derive(Default)]
pub struct List {
    pub stages: Vec<Listed>,
    /// Whether a stage was lost to a mistake.
    pub has_gaps: bool,
}

/// A constraint or a modifier.
pub struct Listed {
    pub attributes: Attributes,
    /// The name of its field.
    pub name: Ident,
    pub stage: Stage,
    /// `enabled`, `weight` and the like, which belong to the stage's wrapper.
    pub switches: Vec<Field>,
}

pub struct Blend {
    pub attributes: Attributes,
    /// `None` is `_`.
    pub from: Option<Ident>,
    pub to: Option<Ident>,
    pub both_ways: bool,
    /// The tokens before the colon.
    pub extent: Extent,
    pub value: BlendValue,
}

pub enum BlendValue {
    Cut,
    Value(Value),
}

impl Camera {
    pub fn is_orthographic(&self) -> bool {
        self.lens.as_ref().is_some_and(|lens| lens.orthographic)
    }

    /// A camera with no keys yet.
    pub fn new(attributes: Attributes, is_zone: bool, name: Ident) -> Self {
        Self {
            attributes,
            is_zone,
            name,
            pool: None,
            id: None,
            priority: Given::Not,
            never: false,
            manager: None,
            follow: None,
            look_at: None,
            body: Given::Not,
            constraints: List::default(),
            aim: Given::Not,
            modifiers: List::default(),
            view: None,
            horizon: None,
            lens: None,
            flags: Vec::new(),
            volumes: Given::Not,
            fade: None,
            has_gaps: false,
        }
    }

    /// The keyword that declares the camera.
    pub fn keyword(&self) -> &'static str {
        match &self.manager {
            Some(manager) => manager.kind.keyword(),
            None if self.is_zone => "zone",
            None => "camera",
        }
    }

    pub fn is_a(&self, kind: ManagerKind) -> bool {
        self.manager.as_ref().is_some_and(|it| it.kind == kind)
    }

    /// Whether it can be the default camera.
    pub fn can_stand_in(&self) -> bool {
        !self.is_zone && self.pool.is_none() && !self.never
    }

    pub fn says_active(&self) -> bool {
        self.flags.iter().any(|flag| flag.is("active"))
    }

    /// The number of camera indices that it takes: one, or one for each slot of a pool.
    pub fn index_count(&self) -> usize {
        self.pool.map_or(1, |(len, _)| len)
    }
}
