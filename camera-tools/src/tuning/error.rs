//! Why a path or a value is refused.

use super::ParamValue;
use super::locate::KEYS;
use super::names::{Word, quote};
use super::own;
use super::path::split_word;
use super::text::view_kinds;
use crate::migrations::Retired;
use camera_runtime::__private::{CameraPlan, Plan};
use camera_runtime::stage::ParamInfo;
use camera_runtime::tree::{Key, Name, Node, Owner, Switch};
use core::fmt;

const DECIMAL_COMMA: &str = "a fraction follows a point, and not a decimal comma; between elements, put a space after each comma";

/// The error for a path or a value that is refused. The rig is as it was.
///
/// For an unknown name it lists the valid ones, unless it is printed with `{:#}`.
#[derive(Clone, Copy, Debug)]
pub struct TuneError(pub(crate) Refusal);

/// What a [`TuneError`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TuneErrorKind {
    /// The path leads to no value.
    UnknownPath,
    /// The value is of another kind than the parameter, or its text cannot be read.
    WrongKind,
    /// The value is NaN or infinite.
    NotFinite,
    /// The value is outside the parameter's range.
    OutOfRange,
    /// The value does not go with the stage's other parameters.
    Contradiction,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Refusal {
    /// With the text from the unknown name on.
    Unknown(Names, Word),
    Tie([Word; 2]),
    /// With the camera's id, and how the path should go on from there.
    Misplaced(&'static str, Name<'static>),
    Retired(&'static Retired),
    Priority,
    /// With the word for the kind that the lens is.
    OtherLens(&'static str),
    DecimalComma,
    NoVariant(&'static str, &'static [&'static str], Word),
    Count(&'static ParamInfo, [usize; 2]),
    Hidden(&'static str),
    WrongKind(&'static ParamInfo, Node),
    NotFinite(&'static ParamInfo),
    OutOfRange(&'static ParamInfo, ParamValue),
    DoesNotFit(&'static ParamInfo, i64),
    Empty(&'static ParamInfo),
    Contradiction(&'static str),
}

/// The names that are valid at one place in a path.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Names {
    Cameras(&'static Plan),
    /// With the camera's id, which of the keys it has, and its settings.
    Keys(&'static str, [bool; KEYS.len()], &'static [ParamInfo]),
    List(&'static Plan, Owner, Key),
    /// The parts of a node with this name.
    Parts(&'static str, Node),
    /// Those of the stage under a key, and the switches that it has there.
    Stage(Node, Key),
}

impl Refusal {
    /// For a path that ends before it names a single value.
    pub(super) fn stops_at(name: &'static str, node: Node) -> Self {
        Self::Unknown(Names::Parts(name, node), quote(""))
    }

    pub(super) fn or_switch(self, key: Key) -> Self {
        match self {
            Self::Unknown(Names::Parts(_, node), word) => {
                Self::Unknown(Names::Stage(node, key), word)
            }
            _ => self,
        }
    }

    /// Gives each name that could have been meant.
    pub fn each_name(self, each: &mut dyn FnMut(Name<'static>)) {
        let mut fields = |fields: &[ParamInfo]| fields.iter().for_each(|it| each(it.name.into()));
        match self {
            Self::Unknown(Names::Parts(_, node), _) => fields(node.fields()),
            Self::Unknown(Names::Stage(node, key), _) => {
                fields(node.fields());
                let switches: &[Switch] = match key {
                    Key::Constraint(_) => &[Switch::Enabled],
                    Key::Modifier(_) => &Switch::ALL,
                    _ => &[],
                };
                for &switch in switches {
                    each(own::of_switch(switch).info.name.into());
                }
            }
            Self::Unknown(Names::Keys(_, has, settings), _) => {
                fields(settings);
                let words = KEYS.map(Key::word).into_iter().zip(has);
                let words = words.chain([("ortho", has[0])]).filter(|&(_, has)| has);
                words.for_each(|(word, _)| each(word.into()));
            }
            Self::Unknown(Names::Cameras(plan), _) => {
                (0..plan.cameras.len()).for_each(|declared| each(plan.id((declared, 0)).into()))
            }
            Self::Unknown(Names::List(plan, owner, key), _) => {
                plan.list(owner, key).for_each(|(_, name)| each(name))
            }
            Self::NoVariant(_, variants, _) => variants.iter().for_each(|&name| each(name.into())),
            Self::Misplaced(_, name) => each(name),
            _ => {}
        }
    }
}

impl From<Refusal> for TuneError {
    fn from(refusal: Refusal) -> Self {
        Self(refusal)
    }
}

impl TuneError {
    /// What it is about.
    pub const fn kind(&self) -> TuneErrorKind {
        match self.0 {
            Refusal::WrongKind(..)
            | Refusal::DecimalComma
            | Refusal::NoVariant(..)
            | Refusal::Count(..) => TuneErrorKind::WrongKind,
            Refusal::NotFinite(_) => TuneErrorKind::NotFinite,
            Refusal::OutOfRange(..) | Refusal::DoesNotFit(..) | Refusal::Empty(_) => {
                TuneErrorKind::OutOfRange
            }
            Refusal::Contradiction(_) => TuneErrorKind::Contradiction,
            _ => TuneErrorKind::UnknownPath,
        }
    }
}

impl fmt::Display for TuneError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.cause(f)?;
        let (mut joint, mut result) = ("; it has", Ok(()));
        if !f.alternate() {
            self.0.each_name(&mut |name| {
                result = result.and_then(|()| write!(f, "{joint} `{name}`"));
                joint = ",";
            });
        }
        result
    }
}

impl Refusal {
    fn cause(self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Refusal::Unknown(names, word) => unknown(names, split_word(word.as_str()).0, f),
            Refusal::Tie([a, b]) => {
                let [a, b] = [a.as_str(), b.as_str()];
                write!(
                    f,
                    "this could be `{a}` or `{b}`; match the letter case of one"
                )
            }
            Refusal::Misplaced(id, name) => write!(f, "`{id}` has no `{}`", name.0[2]),
            Refusal::Retired(row) => write!(f, "this parameter is gone: {}", row.reason),
            Refusal::Priority => f.write_str("priorities are compiled; change this one in the rig"),
            Refusal::OtherLens(word) => {
                write!(f, "this lens is of the other kind, and has `{word}`")
            }
            Refusal::DecimalComma => f.write_str(DECIMAL_COMMA),
            Refusal::NoVariant(name, _, word) => write!(f, "`{name}` has no `{}`", word.as_str()),
            Refusal::Count(info, [wanted, given]) => {
                write!(f, "`{}` takes {wanted} values, and not {given}", info.name)
            }
            Refusal::Hidden(name) => write!(f, "`{name}` is hidden from tools"),
            Refusal::WrongKind(info, node) => {
                write!(f, "`{}` takes ", info.name)?;
                expected(node, f)
            }
            Refusal::NotFinite(info) => write!(f, "`{}` must be finite", info.name),
            Refusal::OutOfRange(info, value) => {
                let range = info.range.map_or("", |range| range.text);
                write!(f, "`{}` cannot be {value}; it must be {range}", info.name)
            }
            Refusal::DoesNotFit(info, number) => {
                let (name, kind) = (info.name, info.type_name);
                write!(f, "{number} does not fit `{name}`, which is a `{kind}`")
            }
            Refusal::Empty(info) => write!(f, "`{}` must not be empty", info.name),
            Refusal::Contradiction(text) => write!(f, "with this value, {text}"),
        }
    }
}

impl core::error::Error for TuneError {}

fn unknown(names: Names, word: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let is_pool = |it: &CameraPlan| it.pool.is_some() && it.id == word;
    let owner = match names {
        Names::Cameras(plan) if plan.cameras.iter().any(is_pool) => {
            return write!(
                f,
                "`{word}` is a pool, so the number or the name of one of its slots comes next"
            );
        }
        Names::Cameras(_) => return f.write_str("the rig has no camera with this id"),
        _ if word.is_empty() => return f.write_str("this path stops before it names a parameter"),
        Names::Keys(id, ..) => id,
        Names::List(_, _, key) => key.word(),
        Names::Parts(_, Node::Struct(name, _)) | Names::Stage(Node::Struct(name, _), _) => name,
        Names::Parts(name, node) => return lacks(name, node, word, f),
        Names::Stage(..) => "it",
    };
    write!(f, "`{owner}` has no `{word}`")
}

/// Says why a value that is no struct has no part of this name.
fn lacks(name: &str, node: Node, word: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    write!(f, "`{name}` ")?;
    match node {
        Node::Array(len @ 1..) | Node::List(len @ 1..) => {
            write!(f, "has the elements `0` to `{}`, and no `{word}`", len - 1)
        }
        Node::List(0) => f.write_str("is empty; give the whole list"),
        Node::Enum(_, names, index, _) => {
            write!(f, "is `{}`, which has no such part", names[index])
        }
        Node::Optional(_) => f.write_str("is `None`"),
        _ => write!(f, "has no `{word}`"),
    }
}

fn expected(node: Node, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    f.write_str(match node {
        Node::Enum(name, ..) => return write!(f, "a variant of `{name}`"),
        Node::Array(len) => return write!(f, "{len} values in brackets, or one at a time"),
        Node::Value(ParamValue::Bool(_)) => "`true` or `false`",
        Node::Value(ParamValue::Int(_)) => "a whole number",
        Node::Value(ParamValue::Time(_)) => "a time, such as `80ms` or `0.5s`",
        Node::Value(ParamValue::Angle(_)) => "an angle, such as `65deg` or `1.2rad`",
        Node::Value(_) => "a number with no unit",
        Node::Optional(_) => "a value, or `None`",
        Node::List(_) => "a list such as `[a, b]`, or its length",
        _ if view_kinds(node).is_some() => "a list such as `[FirstPerson, Rail]`",
        Node::Struct(_, [first, ..]) => {
            return write!(f, "its parameters one at a time, as in `.{}`", first.name);
        }
        Node::Struct(..) | Node::Opaque => "nothing",
    })
}
