//! Where a value is in a rig.

use super::error::{Names, Refusal};
use super::names::{pick, quote, starts_with};
use super::own;
use crate::migrations::retired;
use camera_runtime::stage::ParamInfo;
use camera_runtime::tree::{Key, Node, Owner, Param, Part, PartMut, RigTree, Switch};
use core::fmt;

/// The most steps down into a parameter. A deeper path leads nowhere.
const MOST_STEPS: usize = 32;

/// The word for the part of an option that is present.
pub(crate) const SOME: &str = "some";

/// Where a value is, in any rig of one type. The paths under one sort right after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Path {
    /// The camera that has it, or the rig.
    pub owner: Owner,
    /// The part that it is in.
    pub key: Key,
    /// The switch that it is in, if it is not in the part's own parameters.
    pub switch: Option<Switch>,
    steps: [usize; MOST_STEPS],
    depth: usize,
}

impl Path {
    /// The path of a whole part, such as a stage.
    pub const fn new(owner: Owner, key: Key) -> Self {
        Self {
            owner,
            key,
            switch: None,
            steps: [0; MOST_STEPS],
            depth: 0,
        }
    }

    /// The path of a field or an element of what is here, by its index in [`Param::part`].
    #[must_use]
    pub fn part(mut self, index: usize) -> Self {
        match self.steps.get_mut(self.depth) {
            Some(step) => (*step, self.depth) = (index, self.depth + 1),
            None => self.steps[MOST_STEPS - 1] = usize::MAX,
        }
        self
    }

    /// The value that it leads to in a rig, if any.
    pub fn get<'r>(&self, rig: &'r dyn RigTree) -> Option<&'r dyn Param> {
        self.within(rig.part(self.owner, self.key)?)
    }

    /// The same, to change it with no check.
    pub fn get_mut<'r>(&self, rig: &'r mut dyn RigTree) -> Option<&'r mut dyn Param> {
        self.within_mut(rig.part_mut(self.owner, self.key)?)
    }

    /// The path before its first step: that of a part, or of one of its switches.
    pub(crate) const fn root(&self) -> Self {
        Self {
            switch: self.switch,
            ..Self::new(self.owner, self.key)
        }
    }

    /// Whether `other` is this path, or under it.
    pub(crate) fn holds(&self, other: &Self) -> bool {
        (self.owner, self.key, self.switch) == (other.owner, other.key, other.switch)
            && other.steps().starts_with(self.steps())
    }

    /// The roots of a part: its own parameters, and then each switch that it has.
    pub(crate) fn roots(
        owner: Owner,
        key: Key,
        part: Part<'_>,
    ) -> impl Iterator<Item = (Self, &dyn Param)> {
        let switches = [None].into_iter().chain(Switch::ALL.map(Some));
        switches.filter_map(move |switch| {
            let mut root = Self::new(owner, key);
            root.switch = switch;
            Some((root, part.param(switch)?))
        })
    }

    /// Whether one of two paths holds the other.
    #[cfg(feature = "toml")]
    pub(crate) fn overlaps(&self, other: &Self) -> bool {
        self.holds(other) || other.holds(self)
    }

    pub(crate) fn steps(&self) -> &[usize] {
        &self.steps[..self.depth]
    }

    pub(super) fn within<'p>(&self, part: Part<'p>) -> Option<&'p dyn Param> {
        let mut steps = self.steps().iter();
        steps.try_fold(part.param(self.switch)?, |whole, &step| whole.part(step))
    }

    pub(super) fn within_mut<'p>(&self, part: PartMut<'p>) -> Option<&'p mut dyn Param> {
        let mut steps = self.steps().iter();
        steps.try_fold(part.param(self.switch)?, |it, &step| it.part_mut(step))
    }

    /// The declaration that its value falls under. A stage itself has none.
    pub(super) fn info(&self, part: Part<'_>) -> Option<&'static ParamInfo> {
        let mut param = part.param(self.switch)?;
        let mut info = own::of(self, param).map(|own| &own.info);
        for &index in self.steps() {
            (info, param) = (Step(param.node(), index).info(info), param.part(index)?);
        }
        info
    }
}

/// One part of a node, by its index. It prints as its word in a path.
pub(crate) struct Step(pub Node, pub usize);

impl Step {
    /// The step that a text starts with, and the rest of the text. `some` may be left out.
    pub(super) fn read<'t>(
        node: Node,
        name: &'static str,
        text: &'t str,
    ) -> Result<(Self, Option<&'t str>), Refusal> {
        let (word, rest) = split_word(text);
        let found = match node {
            Node::Struct(stage, fields) => {
                let found = pick(text, fields.iter().map(|it| it.name.into()).enumerate())?;
                if let (None, Some(row)) = (found, retired(stage, word)) {
                    return Err(Refusal::Retired(row));
                }
                found
            }
            Node::Optional(true) => {
                Some((0, starts_with(text, SOME).map_or(Some(text), |it| it.rest)))
            }
            Node::Enum(_, variants, index, holds) => starts_with(text, variants[index])
                .filter(|_| holds)
                .map(|it| (0, it.rest)),
            _ => match word.trim().parse() {
                Ok(index) if index < node.parts() => Some((index, rest)),
                _ => None,
            },
        };
        let unknown = Refusal::Unknown(Names::Parts(name, node), quote(text));
        let (index, rest) = found.ok_or(unknown)?;
        Ok((Self(node, index), rest))
    }

    /// The declaration that the part falls under, where the node's own is `outer`.
    pub fn info(&self, outer: Option<&'static ParamInfo>) -> Option<&'static ParamInfo> {
        match self.0 {
            Node::Struct(_, fields) => fields.get(self.1),
            _ => outer,
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Node::Struct(_, fields) => f.write_str(fields[self.1].name),
            Node::Optional(_) => f.write_str(SOME),
            Node::Enum(_, variants, index, _) => variants[index]
                .chars()
                .try_for_each(|it| it.to_ascii_lowercase().fmt(f)),
            _ => self.1.fmt(f),
        }
    }
}

/// Each part of a value that is not marked `opaque`, with its index.
pub(crate) fn parts(param: &dyn Param) -> impl Iterator<Item = (usize, &dyn Param)> {
    (0..param.node().parts()).filter_map(|index| Some((index, param.part(index)?)))
}

/// The first word of a path, and the rest if there is any.
pub(super) fn split_word(path: &str) -> (&str, Option<&str>) {
    let split = path.split_once('.');
    split.map_or((path, None), |(word, rest)| (word, Some(rest)))
}
