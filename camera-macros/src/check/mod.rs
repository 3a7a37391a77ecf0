//! The checks that need only names and literals. They turn an `ast` into a [`model`](crate::model).
//!
//! Each reports its mistake and then repairs it, so that the rig's types still exist.

mod blends;
mod cameras;
mod default;
mod ids;
mod index;
mod lists;
mod members;
mod priorities;
mod rig_name;
mod targets;

use crate::report::Report;
use crate::{ast, model};

pub fn rig(mut rig: ast::Rig, report: &mut Report) -> model::Rig {
    rig_name::check(&mut rig, report);
    let targets = targets::declared(std::mem::take(&mut rig.targets), &rig.name, report);
    let mut cameras = cameras::resolve(&mut rig, &targets, report);
    members::resolve(&rig, &mut cameras, report);
    ids::check(&cameras, report);
    let default = default::resolve(&rig, &cameras, &targets, report);
    priorities::check(&cameras, default, report);
    rig.modifiers.has_gaps |= rig.has_gaps;
    lists::unique(&mut rig.modifiers, "modifier", report);
    model::Rig {
        blends: blends::resolve(&mut rig, &cameras, report),
        attributes: rig.attributes,
        visibility: rig.visibility,
        name: rig.name,
        axes: rig.axes,
        up: rig.up,
        targets,
        settings: rig.settings,
        cameras,
        default,
        modifiers: rig.modifiers,
    }
}
