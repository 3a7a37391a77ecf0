//! Takes a save round an owner's stages. Each has its keys under its tuning path.

use crate::Angle;
use crate::base::math::FAR;
use crate::rig::plan::Plan;
use crate::rig::tree::{AnyBody, Key, Owner, Part, PartMut, RigTree};
use crate::stage::{SaveReader, SaveWriter};
use core::fmt;

/// A look that comes back further off than this has met a limit.
const ROUNDING: Angle = Angle::radians(1e-4);

pub(super) fn write(rig: &dyn RigTree, owner: Owner, save: &mut SaveWriter<'_>) {
    rig.each_part(owner, &mut |key, part| {
        save.within(KeyPrefix(rig.__plan(), owner, key), |save| {
            // A body that nothing has turned goes by its declaration, which a later build may change.
            if let Part::Body(body, _) = part
                && let Some((yaw, pitch)) = body.turned_look()
            {
                save.put("look", [yaw, pitch].map(Angle::as_radians));
            }
            part.stage().inspect(|stage| stage.write_save(save));
        });
        if let Part::Body(_, gaze) = part {
            gaze.write_save(save);
        }
    });
}

pub(super) fn read(rig: &mut dyn RigTree, owner: Owner, save: &mut SaveReader<'_>) {
    let plan = rig.__plan();
    rig.each_part_mut(owner, &mut |key, mut part| {
        if let PartMut::Body(body, gaze) = &mut part {
            save.within(key.word(), |save| read_look(*body, save));
            gaze.read_save(save);
        }
        if let Some(stage) = part.stage() {
            save.within(KeyPrefix(plan, owner, key), |save| stage.read_save(save));
        }
    });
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
struct KeyPrefix(&'static Plan, Owner, Key);

impl fmt::Display for KeyPrefix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(plan, owner, key) = *self;
        f.write_str(key.word())?;
        plan.name_in_list(owner, key)
            .map_or(Ok(()), |name| write!(f, ".{name}"))
    }
}
