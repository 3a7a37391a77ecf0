//! Takes a save round an owner's stages. Each has its keys under its tuning path.

use crate::Angle;
use crate::base::math::FAR;
use crate::base::text::display;
use crate::contract::params::ParamValue;
use crate::rig::plan::Plan;
use crate::rig::tree::{AnyBody, Key, Node, Owner, Param, Part, PartMut, RigTree};
use crate::stage::{SaveReader, SaveWriter};
use core::fmt;

/// A look that comes back further off than this has met a limit.
const ROUNDING: Angle = Angle::radians(1e-4);

pub(super) fn write(rig: &dyn RigTree, owner: Owner, save: &mut SaveWriter<'_>) {
    rig.each_part(owner, &mut |key, part| {
        save.within(prefix(rig.__plan(), owner, key), |save| {
            // A body that nothing has turned goes by its declaration, which a later build may change.
            if let Part::Body(body, _) = part
                && let Some((yaw, pitch)) = body.turned_look()
            {
                save.put("look", [yaw, pitch].map(Angle::as_radians));
            }
            if usually_enabled(part).is_some_and(|usual| usual != part.is_enabled()) {
                save.put("enabled", part.is_enabled());
            }
            part.stage().inspect(|stage| stage.write_save(save));
        });
        if let Part::Body(_, gaze) = part {
            gaze.write_save(save);
        }
    });
}

pub(super) fn read(
    rig: &mut dyn RigTree,
    owner: Owner,
    has_switches: bool,
    save: &mut SaveReader<'_>,
) {
    let plan = rig.__plan();
    rig.each_part_mut(owner, &mut |key, mut part| {
        if let PartMut::Body(body, gaze) = &mut part {
            save.within(key.word(), |save| read_look(*body, save));
            gaze.read_save(save);
        }
        save.within(prefix(plan, owner, key), |save| {
            if let Some(usual) = usually_enabled(part.as_ref()).filter(|_| has_switches) {
                match &mut part {
                    PartMut::Constraint(slot) => {
                        slot.enabled = save.get("enabled").unwrap_or(usual)
                    }
                    PartMut::Modifier(slot) => slot.enabled = save.get("enabled").unwrap_or(usual),
                    _ => {}
                }
            }
            if let Some(stage) = part.stage() {
                stage.read_save(save);
            }
        });
    });
}

const fn usually_enabled(part: Part<'_>) -> Option<bool> {
    match part {
        Part::Constraint(slot) => Some(slot.usually_enabled.0),
        Part::Modifier(slot) => Some(slot.usually_enabled.0),
        _ => None,
    }
}

/// Whether the level has put a camera in a slot: it has a name, or lacks no required parameter.
pub(super) fn is_filled(rig: &dyn RigTree, index: usize) -> bool {
    fn is_unset(param: &dyn Param, is_required: bool) -> bool {
        let node = param.node();
        let lacks_part = |index: usize| {
            let is_required = node.fields().get(index).is_some_and(|it| it.required);
            let part = param.part(index).filter(|_| !param.is_overridden(index));
            part.is_some_and(|it| is_unset(it, is_required))
        };
        let number = node.value().and_then(ParamValue::number);
        number.is_some_and(f32::is_nan)
            || (is_required && node == Node::List(0))
            || (0..node.parts()).any(lacks_part)
    }
    let mut is_filled = true;
    rig.each_part(Owner::Camera(index), &mut |_, part| {
        is_filled = is_filled && !part.param(None).is_some_and(|it| is_unset(it, false));
    });
    is_filled || rig.slot_name(index).is_some()
}

fn read_look(body: &mut dyn AnyBody, save: &mut SaveReader<'_>) {
    if let Some(look) = save.get::<[f32; 2]>("look") {
        let [yaw, pitch] = look.map(Angle::radians);
        if look.iter().all(|angle| angle.abs() < FAR) {
            body.set_look(yaw, pitch);
        }
        let off = |now: (Angle, Angle)| (now.0 - yaw).wrapped().abs() + (now.1 - pitch).abs();
        if !body.look_angles().is_some_and(|now| off(now) < ROUNDING) {
            save.report_misfit("look");
        }
    }
}

/// Such as `body` or `modifiers.shake`.
fn prefix(plan: &Plan, owner: Owner, key: Key) -> impl fmt::Display {
    display(move |f| match plan.name_in_list(owner, key) {
        Some(name) => write!(f, "{}.{name}", key.word()),
        None => f.write_str(key.word()),
    })
}
