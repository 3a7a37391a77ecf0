//! Copies parameters between rigs of one type.

use crate::tuning::{ParamValue, Path};
use camera_runtime::stage::Vec3;
use camera_runtime::tree::{Node, Param, RigTree};
use camera_runtime::{Rig, host};

/// Shifts of the origin round positions, so a number that is within this of a line's is still the line's.
const ROUNDING: f32 = 1e-3;

/// A copy of a rig, with its stages moved back to the origin that it was declared in.
pub fn unshifted<R: Rig>(rig: &R) -> Box<R> {
    let mut copy = Box::new(rig.clone());
    shift(&mut *copy, -Vec3::from(host::origin(rig)));
    copy
}

/// Moves what the stages hold in world space, and nothing else of the rig.
pub fn shift(rig: &mut dyn RigTree, delta: Vec3) {
    for owner in rig.owners().filter(|_| delta != Vec3::ZERO) {
        rig.each_part_mut(owner, &mut |_, part| {
            if let Some(stage) = part.stage() {
                stage.shift_origin(delta);
            }
        });
    }
}

/// Copies the value at a path. With `expected`, it spares each part in which `into` differs from that.
pub fn copy(
    from: &dyn RigTree,
    into: &mut dyn RigTree,
    path: &Path,
    expected: Option<&dyn RigTree>,
) {
    let (root, steps) = (path.root(), path.steps());
    if let Some((from, into)) = root.get(from).zip(root.get_mut(into)) {
        copy_value(from, into, steps, expected.and_then(|it| root.get(it)));
    }
}

fn copy_value(
    from: &dyn Param,
    into: &mut dyn Param,
    steps: &[usize],
    expected: Option<&dyn Param>,
) {
    let (node, mut rest, mut expected) = (from.node(), steps, expected);
    // To set a part of an option or a variant is to make that present, so the two go together.
    if node != into.node()
        && (steps.is_empty() || matches!(node, Node::Optional(_) | Node::Enum(..)))
    {
        if expected.take().is_some_and(|it| !is_near(it, into, steps)) {
            return;
        } else if let Node::List(_) = node {
            // To set its length would lose what has no path, such as the camera of a take.
            return into.copy_list(from);
        }
        node.value().map(|value| into.set_value(value));
        rest = &[];
    }
    let (parts, rest) = next_steps(node, rest);
    for step in parts {
        if let Some((from, into)) = from.part(step).zip(into.part_mut(step))
            && expected.is_none_or(|it| it.part(step).is_some())
        {
            copy_value(from, into, rest, expected.and_then(|it| it.part(step)));
        }
    }
}

fn is_near(a: &dyn Param, b: &dyn Param, steps: &[usize]) -> bool {
    let is_same = match a.node().value().zip(b.node().value()) {
        Some((ParamValue::Number(a), ParamValue::Number(b))) if (a - b).abs() <= ROUNDING => true,
        values => values.is_none_or(|(a, b)| a.is_same(b)),
    };
    let (parts, rest) = next_steps(a.node(), steps);
    let mut pairs = parts.filter_map(|step| a.part(step).zip(b.part(step)));
    is_same && pairs.all(|(a, b)| is_near(a, b, rest))
}

/// The part that the first step leads to and the other steps, or at their end, every part.
fn next_steps(node: Node, steps: &[usize]) -> (core::ops::Range<usize>, &[usize]) {
    match steps {
        [step, rest @ ..] => (*step..step + 1, rest),
        [] => (0..node.parts(), &[]),
    }
}
