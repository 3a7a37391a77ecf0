//! The members of managers. A bad one is replaced, so that the manager's arrays keep their length.

use super::index::NameIndex;
use crate::ast::{self, ManagerKind};
use crate::limits;
use crate::model::{Camera, Member, any_member};
use crate::report::Report;
use std::collections::BTreeMap;

pub fn resolve(rig: &ast::Rig, cameras: &mut [Camera], report: &mut Report) {
    let index = NameIndex::of(cameras);
    for declared in 0..cameras.len() {
        let Some(manager) = &mut cameras[declared].written.manager else {
            continue;
        };
        manager
            .members
            .retain(|member| !index.is_switched_off(&member.name, rig));
        let kind = manager.kind;
        let members = Members {
            rig,
            cameras,
            index: &index,
            report,
        }
        .of(&cameras[declared].written);
        let needs = members
            .iter()
            .map(|member| cameras[member.camera].targets());
        cameras[declared].needs = match kind {
            ManagerKind::Mix => needs.reduce(|all, own| all | own),
            ManagerKind::Choice => needs.reduce(|all, own| all & own),
            ManagerKind::Sequence => None,
        }
        .unwrap_or(0);
        for member in &members {
            cameras[member.camera].is_member = true;
        }
        let camera = &mut cameras[declared];
        if let Some(manager) = &mut camera.written.manager {
            manager.members.truncate(members.len());
        }
        camera.members = members;
    }
}

struct Members<'a> {
    rig: &'a ast::Rig,
    cameras: &'a [Camera],
    index: &'a NameIndex,
    report: &'a mut Report,
}

impl Members<'_> {
    fn of(&mut self, owner: &ast::Camera) -> Vec<Member> {
        let (mut members, mut seen) = (Vec::new(), BTreeMap::new());
        let Some(manager) = &owner.manager else {
            return members;
        };
        let (keyword, name, kind) = (owner.keyword(), &owner.name, manager.kind);
        if manager.members.is_empty() && kind != ManagerKind::Sequence && !owner.has_gaps {
            let message =
                format!("{keyword} `{name}` needs a camera to show; add `of: [Near, Far]`");
            self.report.error(name, message);
        }
        let (limit, advice) = match (kind, manager.max_takes) {
            (ManagerKind::Mix, _) => (limits::MIXED, "remove some"),
            (_, Some((room, _))) => (room, "raise `max_takes`"),
            _ => (limits::MEMBERS, "split it"),
        };
        for written in &manager.members {
            let found = self.find(written, kind);
            let twin = found
                .iter()
                .flatten()
                .find_map(|member| seen.insert(*member, &written.name));
            if let Some(first) = twin.filter(|_| kind != ManagerKind::Sequence) {
                self.report.error(
                    &written.name,
                    format!("`{first}` is in this `of` twice; remove one"),
                );
                self.report
                    .error(first, format!("`{first}` is first named here"));
            }
            members.extend(found.unwrap_or_else(|| vec![any_member(self.cameras)]));
            if members.len() > limit {
                let message =
                    format!("too many members: this {keyword} holds at most {limit}; {advice}");
                self.report.error(&written.name, message);
                members.truncate(limit);
                break;
            }
        }
        members
    }

    /// The cameras that a name stands for. In an `of`, the name of a pool is all its slots.
    fn find(&mut self, written: &ast::Member, kind: ManagerKind) -> Option<Vec<Member>> {
        let name = &written.name;
        let camera = self.index.find(&written.name, self.rig, self.report)?;
        let found = &self.cameras[camera].written;
        let (at, message) = match (found.pool, written.slot) {
            _ if found.manager.is_some() => (
                name.into(),
                format!(
                    "`{name}` is a {}, and a manager cannot be a member; name its cameras here instead",
                    found.keyword()
                ),
            ),
            (None, None) => return Some(vec![Member { camera, slot: None }]),
            (None, Some((_, at))) => (
                at,
                format!("`{name}` is no pool, so it has no slots; remove this"),
            ),
            (Some((len, _)), Some((slot, at))) if slot >= len => (
                at,
                format!(
                    "`{name}` has {len} slots, so the last is `{name}({})`",
                    len - 1
                ),
            ),
            (Some(_), None) if kind == ManagerKind::Sequence => (
                name.into(),
                format!("`{name}` is a pool; name one of its slots, as in `{name}(0)`"),
            ),
            (Some((len, _)), slot) => {
                let slots = slot.map_or(0..len, |(slot, _)| slot..slot + 1).map(Some);
                return Some(slots.map(|slot| Member { camera, slot }).collect());
            }
        };
        self.report.error(at, message);
        None
    }
}
