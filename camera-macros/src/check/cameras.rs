//! Each camera's name, parts and place in the rig.

use super::{lists, targets};
use crate::ast::{self, Attributes, Given, Target};
use crate::model::Camera;
use crate::report::Report;
use crate::tokens::plain_name;
use crate::{limits, names};
use proc_macro2::Ident;
use std::collections::BTreeMap;

pub fn resolve(rig: &mut ast::Rig, targets: &[Target], report: &mut Report) -> Vec<Camera> {
    let mut cameras: Vec<Camera> = Vec::new();
    let (mut fields, mut indices) = (BTreeMap::new(), 0);
    for mut written in std::mem::take(&mut rig.cameras) {
        let field = names::field(&written.name);
        if let Some(first) = fields.get(&plain_name(&field)) {
            report_twin(&written.name, first, &field, report);
            continue;
        }
        if !has_room(&written, cameras.len(), indices, report) {
            rig.has_gaps = true;
            break;
        }
        if written.name == "ALL" {
            report.error(
                &written.name,
                "`ALL` is taken by the list of all cameras; write `All`",
            );
            rig.has_gaps = true;
            continue;
        }
        check_parts(&mut written, report);
        if written.is_zone && targets.is_empty() {
            let message =
                "a zone needs a subject to be inside it; name one, as in `targets: [player]`";
            report.error(&written.name, message);
        }
        if let Some(horizon) = written
            .horizon
            .as_ref()
            .filter(|_| rig.up.is_missing() && !rig.has_gaps)
        {
            report.error(
                horizon,
                "a `horizon` needs an up that turns; add `up: Up` to the rig, or remove this",
            );
        }
        let mut find = |name: &Option<Ident>| targets::find(name.as_ref()?, targets, report);
        let follow = find(&written.follow).unwrap_or(0);
        let look_at = find(&written.look_at).unwrap_or(follow);
        fields.insert(plain_name(&field), written.name.clone());
        indices += written.index_count();
        cameras.push(Camera::new(written, [follow, look_at]));
    }
    let has_stages = cameras
        .iter()
        .any(|camera| camera.written.manager.is_none());
    if !has_stages || !cameras.iter().any(|camera| camera.written.can_stand_in()) {
        if !std::mem::replace(&mut rig.has_gaps, true) {
            let when = match cameras.iter().all(|camera| camera.written.is_zone) {
                true => "outside all zones",
                false => "when nothing else does",
            };
            let message = format!(
                "a rig needs at least one `camera`, to show {when}; add `camera Main {{ body: Follow }}`"
            );
            report.error(&rig.name, message);
        }
        if !has_stages {
            // A manager may be named `Main`.
            let name = if cameras.is_empty() {
                "Main"
            } else {
                "NoCameraWasDeclared"
            };
            cameras.push(stand_in(names::identifier(name, &rig.name)));
        }
    }
    cameras
}

fn report_twin(name: &Ident, first: &Ident, field: &Ident, report: &mut Report) {
    let message = match plain_name(name) == plain_name(first) {
        true => format!("two cameras or zones are named `{name}`; rename one"),
        false => format!("`{name}` and `{first}` would both be `rig.cameras.{field}`; rename one"),
    };
    report.error(name, message);
    report.error(first, format!("the first `{first}` is here"));
}

fn has_room(camera: &ast::Camera, declared: usize, indices: usize, report: &mut Report) -> bool {
    if declared == limits::DECLARED {
        let limit = limits::DECLARED;
        let message = format!(
            "too many cameras and zones: a rig declares at most {limit}; put zones that are alike in a pool, as in `zone Room[64]`"
        );
        report.error(&camera.name, message);
    } else if indices + camera.index_count() > limits::CAMERA_INDICES {
        let limit = limits::CAMERA_INDICES;
        let message = format!(
            "too many cameras and zones: a rig has at most {limit}, with the slots of its pools"
        );
        let name = (&camera.name).into();
        report.error(camera.pool.map_or(name, |(_, extent)| extent), message);
    } else {
        return true;
    }
    false
}

fn check_parts(camera: &mut ast::Camera, report: &mut Report) {
    let (keyword, name) = (camera.keyword(), &camera.name);
    if camera.body.is_missing() && camera.manager.is_none() && !camera.has_gaps {
        let example = if camera.is_zone {
            "Tripod { position: (x, y, z) }"
        } else {
            "Follow"
        };
        report.error(
            name,
            format!("{keyword} `{name}` needs a body to place it; add `body: {example}`"),
        );
    }
    if camera.is_zone && camera.volumes.is_missing() && !camera.has_gaps {
        let example = "volume: BoxVolume { center: (x, y, z), half_size: (x, y, z) }";
        report.error(
            name,
            format!("zone `{name}` needs a volume; add `{example}`"),
        );
    }
    camera.constraints.has_gaps |= camera.has_gaps;
    camera.modifiers.has_gaps |= camera.has_gaps;
    if camera.has_gaps && camera.aim.is_missing() && camera.manager.is_none() {
        camera.aim = Given::Badly;
    }
    lists::unique(&mut camera.constraints, "constraint", report);
    lists::unique(&mut camera.modifiers, "modifier", report);
}

fn stand_in(name: Ident) -> Camera {
    let mut written = ast::Camera::new(Attributes::default(), false, name);
    (written.body, written.has_gaps) = (Given::Badly, true);
    Camera::new(written, [0; 2])
}
