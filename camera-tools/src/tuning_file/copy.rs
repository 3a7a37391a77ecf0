//! Copies a parameter from one rig into another of its type.

use crate::tuning::{ParamValue, Path};
use camera_runtime::tree::{Node, Param, RigTree};
use std::vec::Vec;

/// What to do with a `required` parameter that has not been given, as in an empty slot.
#[derive(Clone, Copy, PartialEq)]
pub enum IfUnset {
    Copy,
    Skip,
}

/// Whether it is a number that has not been given.
pub fn is_unset_number(node: Node) -> bool {
    let number = node.value().and_then(ParamValue::number);
    number.is_some_and(f32::is_nan)
}

/// Copies the value at a path from one rig into another.
pub fn copy_path(from: &dyn RigTree, into: &mut dyn RigTree, path: &Path, unset: IfUnset) {
    if let Some((from, into)) = path.root().get(from).zip(path.root().get_mut(into)) {
        copy(from, into, &Vec::from_iter(path.steps()), unset);
    }
}

/// Copies the part at the end of `steps`.
pub fn copy(from: &dyn Param, into: &mut dyn Param, steps: &[usize], unset: IfUnset) {
    let node = from.node();
    if let [step, rest @ ..] = steps {
        // To set a part of an option is to make it present, so the two go together.
        if !matches!(node, Node::Optional(_)) || node == into.node() {
            return copy_part(from, into, *step, rest, unset);
        }
    }
    if matches!(node, Node::List(_)) && node != into.node() {
        // To set its length would lose what has no path, such as the camera of a take.
        return into.copy_list(from);
    }
    let (value, parts) = (node.value(), node.parts());
    if let Some(value) = value.filter(|_| unset == IfUnset::Copy || !is_unset_number(node)) {
        into.set_value(value);
    }
    for step in 0..parts {
        copy_part(from, into, step, &[], unset);
    }
}

fn copy_part(from: &dyn Param, into: &mut dyn Param, step: usize, rest: &[usize], unset: IfUnset) {
    let field = from.node().fields().get(step);
    let is_required = field.is_some_and(|field| field.required);
    if let Some((from, into)) = from.part(step).zip(into.part_mut(step))
        && !(unset == IfUnset::Skip && is_required && from.node() == Node::List(0))
    {
        copy(from, into, rest, unset);
    }
}
