//! How paths are written and read.

use super::TuneError;
use super::address::{Address, Key};
use super::entry::Entry;
use super::error::Fault;
use crate::contract::params::{Node, ParamInfo};
use crate::rig::Generated;
use crate::rig::plan::Plan;
use core::fmt;

/// The part of an option that is present.
const SOME: &str = "some";

/// The path of the stage at an address.
pub(super) struct StagePath(pub &'static Plan, pub Address);

impl fmt::Display for StagePath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(plan, address) = *self;
        if let Some(slot) = address.slot {
            let id = plan.id(plan.variant(slot));
            let quote = if split_id(id) == (Some(id), None) {
                ""
            } else {
                "\""
            };
            write!(f, "{quote}{id}{quote}.")?;
        }
        f.write_str(address.key.name())?;
        address
            .name(plan)
            .map_or(Ok(()), |name| write!(f, ".{name}"))
    }
}

/// The word for one part of a node.
pub(super) struct Step(pub Node, pub usize);

impl Step {
    pub fn read(node: Node, word: &str) -> Option<Self> {
        let index = match node {
            Node::Struct(_, fields) => fields.iter().position(|field| field.name == word)?,
            Node::Optional(_) => (word == SOME).then_some(0)?,
            _ => word.parse().ok()?,
        };
        (index < node.parts()).then_some(Self(node, index))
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
            _ => self.1.fmt(f),
        }
    }
}

/// The first word of a path, and the rest if there is any.
pub(super) fn split_word(path: &str) -> (&str, Option<&str>) {
    let split = path.split_once('.');
    split.map_or((path, None), |(word, rest)| (word, Some(rest)))
}

/// The id that a path starts with, and the rest. Without quotes, an id ends before the first key.
fn split_id(path: &str) -> (Option<&str>, Option<&str>) {
    if let Some((id, rest)) = path
        .strip_prefix('"')
        .and_then(|path| path.split_once("\"."))
    {
        return (Some(id), Some(rest));
    }
    if split_word(path).0 == Key::Modifiers.name() {
        return (None, Some(path));
    }
    let mut dots = path.match_indices('.').map(|(dot, _)| dot);
    match dots.find(|&dot| Key::named(split_word(&path[dot + 1..]).0).is_some()) {
        Some(dot) => (Some(&path[..dot]), Some(&path[dot + 1..])),
        None => (Some(path), None),
    }
}

/// The stage that a path leads into, and the rest of the path.
pub(super) fn find_stage<'r, 'p, R: Generated>(
    rig: &'r R,
    path: &'p str,
) -> Result<(Address, Entry<'r>, Option<&'p str>), TuneError> {
    let plan = R::__PLAN;
    let no_key = |slot| {
        let has = |key| Entry::at(rig, Address::first(Some(slot), key)).is_some();
        let bits = Key::ALL.map(|(key, _)| u8::from(has(key)) << key as u8);
        Fault::NoKey(plan.id(plan.variant(slot)), bits.iter().sum())
    };
    let (id, rest) = split_id(path);
    let slot = id.map(|id| plan.parse_id(id)).transpose();
    let slot = slot.map_err(|unknown| {
        // With a misspelt key, the id seems to run on.
        let mut starts = path.rmatch_indices('.').map(|(dot, _)| &path[..dot]);
        let meant = starts.find_map(|start| plan.parse_id(start).ok());
        meant.map_or(Fault::NoCamera(unknown), no_key)
    })?;
    let (word, mut rest) = split_word(rest.unwrap_or_default());
    let missing = || no_key(slot.unwrap_or_default());
    let mut address = Address::first(slot, Key::named(word).ok_or_else(missing)?);
    if address.key.is_list() {
        let name;
        (name, rest) = split_word(rest.unwrap_or_default());
        let mut known = address
            .onward()
            .take_while(|next| next.name(plan).is_some());
        let found = known.find(|next| next.name(plan) == Some(name));
        address = found.ok_or(Fault::NoStage(plan, address))?;
    }
    Ok((address, Entry::at(rig, address).ok_or_else(missing)?, rest))
}
