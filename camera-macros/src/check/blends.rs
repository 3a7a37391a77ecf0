//! The blend table.

use super::index::NameIndex;
use crate::ast;
use crate::model::{Blend, Camera};
use crate::report::Report;
use crate::tokens::plain_name;
use proc_macro2::Ident;
use std::collections::BTreeMap;

pub fn resolve(rig: &mut ast::Rig, cameras: &[Camera], report: &mut Report) -> Vec<Blend> {
    let mut blends = Vec::new();
    let index = NameIndex::of(cameras);
    let mut declared = BTreeMap::<[Option<usize>; 2], _>::new();
    for written in std::mem::take(&mut rig.blends) {
        let end = |name: &Option<Ident>| match name {
            Some(name) if index.is_switched_off(name, rig) => None,
            Some(name) => index.find(name, rig, report).map(Some),
            None => Some(None),
        };
        let [Some(from), Some(to)] = [&written.from, &written.to].map(end) else {
            continue;
        };
        let name = |end: Option<usize>| {
            end.map_or("_".to_owned(), |end| plain_name(&cameras[end].written.name))
        };
        let is_one_view = |camera: usize| {
            let written = &cameras[camera].written;
            written.pool.is_none()
                && (written.manager.is_none() || written.is_a(ast::ManagerKind::Mix))
        };
        if from == to && from.is_some_and(is_one_view) {
            let message = format!(
                "`{}` never blends into itself; only a pool, a sequence or a choice does. To restart a camera, call `rig.reblend(..)`",
                name(from)
            );
            report.error(written.extent, message);
            continue;
        }
        let mut pairs = vec![[from, to]];
        if written.both_ways && from != to {
            pairs.push([to, from]);
        }
        if let Some((pair, &first)) = pairs.iter().find_map(|pair| declared.get_key_value(pair)) {
            let pair = pair.map(name).join(" -> ");
            report.error(
                written.extent,
                format!("the blend `{pair}` is declared twice; remove one"),
            );
            report.error(first, format!("`{pair}` is first declared here"));
            continue;
        }
        declared.extend(pairs.iter().map(|&pair| (pair, written.extent)));
        blends.push(Blend {
            attributes: written.attributes,
            pairs,
            value: written.value,
        });
    }
    blends
}
