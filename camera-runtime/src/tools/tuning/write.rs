//! Sets a value by its path, if it passes the checks that a rig's text must pass.

use super::address::Key;
use super::edit::{EditVolume, edit};
use super::error::Fault;
use super::path::{Step, find_stage, split_word};
use super::read::enter;
use super::{ParamValue, TuneError, text};
use crate::base::math::clamp;
use crate::contract::params::{Node, Param, ParamInfo};
use crate::parts::visit::Cameras;
use crate::rig::Generated;

#[derive(Clone, Copy)]
pub(crate) enum Setting<'a> {
    Value(ParamValue),
    Text(&'a str),
}

pub(crate) fn set<R: Generated>(
    rig: &mut R,
    path: &str,
    setting: Setting<'_>,
) -> Result<(), TuneError> {
    let (address, entry, rest) = find_stage(rig, path)?;
    let ((switch, root, rest), key) = (enter(&entry, rest), address.key.name());
    let mut info = Err(Fault::Hidden(key));
    root.follow((key, rest), R::__PLAN.axes, &mut |part| {
        info = part.info.ok_or(Fault::NoPart(key, part.param.node()));
    })?;
    let info = info?;
    let change = &|root: &mut dyn Param| set_within(root, rest, info, setting);
    match (address.key, address.camera_index) {
        (Key::Volume, Some(camera_index)) => {
            let member = rest.and_then(|rest| split_word(rest).0.parse().ok());
            let edit = EditVolume {
                change,
                member: member.unwrap_or_default(),
                axes: R::__PLAN.axes,
            };
            rig.__parts_mut().0.visit_mut(camera_index, edit)
        }
        _ => edit(rig, address, switch, change),
    }
}

/// Goes down a path that is known to be good, and looks for contradictions on the way back.
fn set_within(
    param: &mut dyn Param,
    path: Option<&str>,
    info: &'static ParamInfo,
    setting: Setting<'_>,
) -> Result<(), TuneError> {
    // A stage that the game has left in a muddle must be able to get out of it.
    let was_sound = param.contradiction().is_none();
    match (path.map(split_word), setting) {
        (Some((word, rest)), _) => {
            let part = Step::read(param.node(), word).and_then(|step| param.part_mut(step.1));
            set_within(part.ok_or(Fault::Hidden(info.name))?, rest, info, setting)?;
        }
        (None, Setting::Value(value)) => assign(param, info, value)?,
        (None, Setting::Text(text)) => text::assign(param, info, text)?,
    }
    match param.contradiction().filter(|_| was_sound) {
        Some(contradiction) => Err(Fault::Contradiction(contradiction).into()),
        None => Ok(()),
    }
}

pub(super) fn assign(
    param: &mut dyn Param,
    info: &'static ParamInfo,
    value: ParamValue,
) -> Result<(), TuneError> {
    let node = param.node();
    let fault = match (node, value) {
        (Node::Value(ParamValue::Number(_)), ParamValue::Int(int)) => {
            return assign(param, info, ParamValue::Number(int as f32));
        }
        (Node::Optional(_), value) if !matches!(value, ParamValue::Bool(_)) => {
            assign(param, info, true.into())?;
            return param
                .part_mut(0)
                .map_or(Ok(()), |some| assign(some, info, value));
        }
        (Node::List(_), ParamValue::Int(0)) if info.required => Fault::Empty(info),
        _ if param.set_value(value) => return check(param, node, info, value),
        (Node::Value(ParamValue::Int(_)) | Node::List(_), ParamValue::Int(int)) => {
            Fault::DoesNotFit(info, int)
        }
        _ => Fault::WrongKind(info, node),
    };
    Err(fault.into())
}

/// Checks a value that has just taken the place of `old`.
fn check(
    param: &mut dyn Param,
    old: Node,
    info: &'static ParamInfo,
    value: ParamValue,
) -> Result<(), TuneError> {
    for index in old.parts()..param.node().parts() {
        if let Some(new) = param.part_mut(index) {
            bring_in_range(new, info);
        }
    }
    match value.number().filter(|_| matches!(old, Node::Value(_))) {
        Some(number) if !number.is_finite() => Err(Fault::NotFinite(info).into()),
        Some(number) if info.range.is_some_and(|range| !range.contains(number)) => {
            Err(Fault::OutOfRange(info, value).into())
        }
        _ => Ok(()),
    }
}

/// A new part of an option or a list may start at zero, which need not be in range.
fn bring_in_range(param: &mut dyn Param, info: &'static ParamInfo) {
    let node = param.node();
    if let (Node::Value(value), Some(range)) = (node, info.range)
        && let Some(number) = value.number().filter(|&number| !range.contains(number))
    {
        param.set_value(value.with_number(clamp(number, range.min, range.max)));
    }
    for step in (0..node.parts()).map(|index| Step(node, index)) {
        if let Some((part, info)) = param.part_mut(step.1).zip(step.info(Some(info))) {
            bring_in_range(part, info);
        }
    }
}
