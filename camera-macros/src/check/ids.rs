//! The strings that name cameras in saves and scripts.

use crate::model::Camera;
use crate::report::Report;
use crate::tokens::Extent;
use std::collections::BTreeMap;

pub fn check(cameras: &[Camera], report: &mut Report) {
    let mut owners: BTreeMap<&str, &Camera> = BTreeMap::new();
    for camera in cameras {
        if let Some((id, extent)) = &camera.written.id
            && let Some(problem) = problem(id)
        {
            report.error(
                *extent,
                format!("{problem}; an id is made of letters, digits, `_`, `.` and `-`"),
            );
        } else if let Some(first) = owners.get(camera.id.as_str()) {
            report_shared(camera, first, report);
        } else {
            owners.insert(&camera.id, camera);
        }
    }
    for camera in owners
        .values()
        .filter(|camera| camera.written.pool.is_none())
    {
        if let Some((pool, index)) = camera.id.rsplit_once('.')
            && let Some(pool) = owners.get(pool).filter(|pool| has_slot(pool, index))
        {
            report_shared(camera, pool, report);
        }
    }
}

fn problem(id: &str) -> Option<String> {
    let is_allowed = |letter: &char| letter.is_alphanumeric() || "_.-".contains(*letter);
    match id.chars().find(|letter| !is_allowed(letter)) {
        Some(' ') => Some("this id holds a space".to_owned()),
        Some(letter) => Some(format!("this id holds `{}`", letter.escape_debug())),
        None => id.is_empty().then(|| "this id is empty".to_owned()),
    }
}

fn has_slot(camera: &Camera, index: &str) -> bool {
    let slot = index
        .parse::<usize>()
        .ok()
        .filter(|slot| slot.to_string() == index);
    slot.zip(camera.written.pool)
        .is_some_and(|(slot, (len, _))| slot < len)
}

fn report_shared(camera: &Camera, first: &Camera, report: &mut Report) {
    let at = |camera: &Camera| -> Extent {
        let written = camera.written.id.as_ref();
        written.map_or((&camera.written.name).into(), |(_, extent)| *extent)
    };
    let (id, name, other) = (&camera.id, &camera.written.name, &first.written.name);
    let other = match first.id == *id {
        true => format!("`{other}`"),
        false => format!("a slot of `{other}`"),
    };
    report.error(
        at(camera),
        format!("`{name}` has the id \"{id}\", and so has {other}; give one another `id`"),
    );
    report.error(at(first), format!("{other} gets the id \"{id}\" here"));
}
