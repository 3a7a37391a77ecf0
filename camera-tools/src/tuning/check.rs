//! The checks that a rig's text must pass, for values that are set while it runs.

use super::ParamValue;
use super::error::{Refusal, TuneError};
use super::path::{Path, Step, parts};
use camera_runtime::Axes;
use camera_runtime::stage::{ParamInfo, math::clamp};
use camera_runtime::tree::{Node, Param, Part};
use core::mem::discriminant;

/// Sets one value, and checks its kind and its range. One that is refused may be left in `param`.
pub(crate) fn assign(
    param: &mut dyn Param,
    info: &'static ParamInfo,
    value: ParamValue,
) -> Result<(), TuneError> {
    let old = param.node();
    let refusal = match (old, value) {
        (Node::Value(ParamValue::Number(_)), ParamValue::Int(int)) => {
            return assign(param, info, ParamValue::Number(int as f32));
        }
        (Node::Optional(_), value) if !matches!(value, ParamValue::Bool(_)) => {
            assign(param, info, true.into())?;
            let some = param.part_mut(0);
            return some.map_or(Ok(()), |some| assign(some, info, value));
        }
        // A lens would accept a value of another kind, and change its own kind.
        (Node::Value(kind), new) if discriminant(&kind) != discriminant(&new) => {
            Refusal::WrongKind(info, old)
        }
        (Node::List(_), ParamValue::Int(0)) if info.required => Refusal::Empty(info),
        _ if param.set_value(value) => {
            bring_in_range(param, old.parts(), info);
            match value.number().filter(|_| matches!(old, Node::Value(_))) {
                Some(number) if !number.is_finite() => Refusal::NotFinite(info),
                Some(number) if info.range.is_some_and(|range| !range.contains(number)) => {
                    Refusal::OutOfRange(info, value)
                }
                _ => return Ok(()),
            }
        }
        (Node::Value(ParamValue::Int(_)) | Node::List(_), ParamValue::Int(int)) => {
            Refusal::DoesNotFit(info, int)
        }
        _ => Refusal::WrongKind(info, old),
    };
    Err(refusal.into())
}

/// Clamps the parts from `first_new` on. A new part of an option or a list may start at zero, which
/// need not be in range.
fn bring_in_range(param: &mut dyn Param, first_new: usize, info: &'static ParamInfo) {
    let node = param.node();
    for index in first_new..node.parts() {
        let info = Step(node, index).info(Some(info));
        let Some((part, info)) = param.part_mut(index).zip(info) else {
            continue;
        };
        if let (Node::Value(value), Some(range)) = (part.node(), info.range)
            && let Some(number) = value.number().filter(|&number| !range.contains(number))
        {
            part.set_value(value.with_number(clamp(number, range.min, range.max)));
        }
        bring_in_range(part, 0, info);
    }
}

/// Reports each place in a part where the values contradict each other, and did not `before`.
/// A stage that the game has left with a contradiction can therefore still be edited.
pub(crate) fn new_contradictions(
    root: Path,
    [before, after]: [Part<'_>; 2],
    axes: Axes,
    report: &mut dyn FnMut(Path, &'static str),
) {
    let Some(param) = after.param(None) else {
        return;
    };
    innermost(root, before.param(None), param, report);
    if let (Part::Volume(before), Part::Volume(after)) = (before, after) {
        let union = Some(param.node()).filter(|node| matches!(node, Node::List(_)));
        for member in 0..union.map_or(1, Node::parts) {
            let [old, new] = [before, after].map(|it| it.member_contradiction(member, axes));
            // What is wrong in any axes has just been reported.
            let shape = union.map_or(Some(param), |_| param.part(member));
            let own = shape.and_then(Param::contradiction);
            if let Some(cause) = new.filter(|_| old.is_none() && own.is_none()) {
                report(union.map_or(root, |_| root.part(member)), cause);
            }
        }
    }
}

/// Reports only the innermost new contradictions, and says whether there was any.
fn innermost(
    path: Path,
    before: Option<&dyn Param>,
    after: &dyn Param,
    report: &mut dyn FnMut(Path, &'static str),
) -> bool {
    let mut found = false;
    for (index, part) in parts(after).filter(|(_, part)| part.node().parts() > 0) {
        let before = before.and_then(|it| it.part(index));
        found |= innermost(path.part(index), before, part, report);
    }
    if !found
        && let Some(cause) = after.contradiction()
        && before.and_then(Param::contradiction).is_none()
    {
        report(path, cause);
        return true;
    }
    found
}
