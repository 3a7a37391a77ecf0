//! The camera that shows when nothing claims the view.

use super::index::NameIndex;
use crate::ast::{self, Given, Target};
use crate::model::Camera;
use crate::report::Report;
use proc_macro2::Ident;

/// The index of the default camera. After a mistake it is a guess, so that no other error follows.
pub fn resolve(
    rig: &ast::Rig,
    cameras: &[Camera],
    targets: &[Target],
    report: &mut Report,
) -> usize {
    let mut plain = (0..cameras.len()).filter(|&index| cameras[index].written.can_stand_in());
    let unranked = plain
        .clone()
        .filter(|&index| cameras[index].written.priority.is_missing())
        .min_by_key(|&index| cameras[index].is_member);
    let likeliest = unranked.or(plain.clone().next()).unwrap_or(0);
    let example = &cameras[likeliest].written.name;
    let (index, at) = match &rig.default {
        Given::As(name) => match named(name, rig, cameras, report) {
            Some(index) if !cameras[index].written.can_stand_in() => {
                if !rig.has_gaps {
                    let problem = match &cameras[index].written {
                        zone if zone.is_zone => {
                            "is a zone, but the default shows outside all zones"
                        }
                        pool if pool.pool.is_some() => "is a pool, but the default is one camera",
                        _ => "says `priority: never`, but the default shows when nothing else does",
                    };
                    let message =
                        format!("`{name}` {problem}; name a camera, as in `default: {example}`");
                    report.error(name, message);
                }
                return likeliest;
            }
            Some(index) => (index, name),
            None => return likeliest,
        },
        Given::Not if plain.nth(1).is_none() => (likeliest, example),
        Given::Not if !rig.has_gaps => {
            let message = format!(
                "this rig has several cameras, so it must say which shows when none is active; add `default: {example}`"
            );
            report.error(&rig.name, message);
            return likeliest;
        }
        _ => return likeliest,
    };
    let camera = &cameras[index];
    let mut needed = (0..targets.len()).filter(|target| camera.targets() >> target & 1 == 1);
    if let Some(target) = needed.find(|&target| targets[target].optional) {
        let (name, target) = (&camera.written.name, &targets[target].name);
        let message = format!(
            "the default camera must always be able to show, but `{name}` needs `{target}`, which may be absent; choose another default, or remove the `?` from `{target}?`"
        );
        report.error(at, message);
    }
    index
}

fn named(name: &Ident, rig: &ast::Rig, cameras: &[Camera], report: &mut Report) -> Option<usize> {
    let index = NameIndex::of(cameras);
    if index.is_switched_off(name, rig) {
        report.error(name, format!("`{name}` is switched off by its `#[cfg]`, so it cannot be the default; name another camera, or write one `default` under that `#[cfg]` and one under its opposite"));
        return None;
    }
    index.find(name, rig, report)
}
