//! Why a path or a value is refused.

use super::ParamValue;
use super::parse::KEYS;
use super::text::view_kinds;
use camera_runtime::__private::Plan;
use camera_runtime::UnknownCamera;
use camera_runtime::stage::ParamInfo;
use camera_runtime::tree::{Key, Node, Owner};
use core::fmt;

/// The error for a path or a value that is refused. The rig is as it was.
#[derive(Clone, Copy, Debug)]
pub struct TuneError(pub(super) Refusal);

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
pub(super) enum Refusal {
    NoCamera(UnknownCamera),
    /// With the camera's id, which of the keys it has, the word for its lens, and its settings.
    NoKey(
        &'static str,
        [bool; KEYS.len()],
        Option<&'static str>,
        &'static [ParamInfo],
    ),
    NoStage(&'static Plan, Owner, Key),
    /// With the plan, if its blends can be tuned.
    NoRow(Option<&'static Plan>),
    /// The path goes wrong or stops short at this node, which has this name.
    NoPart(&'static str, Node),
    Hidden(&'static str),
    WrongKind(&'static ParamInfo, Node),
    NotFinite(&'static ParamInfo),
    OutOfRange(&'static ParamInfo, ParamValue),
    DoesNotFit(&'static ParamInfo, i64),
    Empty(&'static ParamInfo),
    Contradiction(&'static str),
}

impl From<Refusal> for TuneError {
    fn from(refusal: Refusal) -> Self {
        Self(refusal)
    }
}

impl TuneError {
    /// What it is about.
    #[must_use]
    pub const fn kind(&self) -> TuneErrorKind {
        match self.0 {
            Refusal::WrongKind(..) => TuneErrorKind::WrongKind,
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
        if self.kind() == TuneErrorKind::UnknownPath {
            f.write_str("unknown path: ")?;
        }
        match self.0 {
            Refusal::NoCamera(unknown) => unknown.fmt(f),
            Refusal::NoKey(id, has, lens, settings) => {
                write!(f, "`{id}` has ")?;
                let keys = KEYS
                    .into_iter()
                    .zip(has)
                    .filter(|&(key, has)| has && key != Key::Lens);
                let keys = lens.into_iter().chain(keys.map(|(key, _)| key.word()));
                names(keys.chain(settings.iter().map(|info| info.name)), "and", f)
            }
            Refusal::NoStage(plan, owner, key) => {
                write!(f, "this list of {} has ", key.word())?;
                names(plan.list(owner, key).map(|(_, name)| name), "and", f)
            }
            Refusal::NoRow(None) => f.write_str("`blends` has no rows that are `#[tunable]`"),
            Refusal::NoRow(Some(plan)) => {
                f.write_str("a field of `Blend` must follow one of the rows ")?;
                let rows = plan.list(Owner::Rig, Key::Blend(0));
                names(rows.map(|(_, name)| name), "or", f)
            }
            Refusal::NoPart(name, node) => parts(name, node, f),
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

fn names(
    names: impl Iterator<Item: fmt::Display>,
    last_joint: &str,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    let mut names = names.peekable();
    match names.next() {
        Some(first) => write!(f, "`{first}`")?,
        None => f.write_str("none")?,
    }
    while let Some(name) = names.next() {
        match names.peek() {
            Some(_) => write!(f, ", `{name}`")?,
            None => write!(f, " {last_joint} `{name}`")?,
        }
    }
    Ok(())
}

fn parts(name: &str, node: Node, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    match node {
        Node::Struct(name, fields) => {
            write!(f, "of parameters, `{name}` has ")?;
            names(fields.iter().map(|field| field.name), "and", f)
        }
        Node::Array(0) | Node::List(0) => write!(f, "`{name}` is empty"),
        Node::Array(len) | Node::List(len) => {
            write!(f, "`{name}` has the elements `0` to `{}`", len - 1)
        }
        Node::Optional(true) => write!(f, "the value of `{name}` is at `{name}.some`"),
        Node::Optional(false) => write!(f, "`{name}` is `None`"),
        _ => write!(f, "`{name}` has no parts"),
    }
}

fn expected(node: Node, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    f.write_str(match node {
        Node::Enum(_, variants, _) => return names(variants.iter().copied(), "or", f),
        Node::Array(len) => return write!(f, "{len} values in brackets, or one at a time"),
        Node::Value(ParamValue::Bool(_)) => "`true` or `false`",
        Node::Value(ParamValue::Int(_)) => "a whole number",
        Node::Value(ParamValue::Time(_)) => "a time, such as `80ms` or `0.5s`",
        Node::Value(ParamValue::Angle(_)) => "an angle, such as `65deg` or `1.2rad`",
        Node::Value(_) => "a number with no unit",
        Node::Optional(_) => "`None` or `Some(..)`",
        Node::List(_) => "a list such as `[a, b]`, or its length",
        _ if view_kinds(node).is_some() => "a list such as `[FirstPerson, Rail]`",
        Node::Struct(..) | Node::Opaque => "its parameters one at a time",
    })
}
