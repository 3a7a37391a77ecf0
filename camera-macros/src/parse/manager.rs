//! What stands in the braces of a `sequence`, a `choice` or a `mix`.

use super::Parser;
use super::blends::is_other_than_time;
use super::camera::KEYS as CAMERA_KEYS;
use super::clauses::{Clause, Keyed, next_key};
use crate::ast::{Camera, Manager, ManagerKind, Member};
use crate::limits;
use crate::tokens::{Extent, group, is_punct, is_word, trees, ungrouped};
use crate::value::{self, Number};
use proc_macro2::{Delimiter, Group, TokenTree};

/// The keys that mean what they do for a camera.
const SHARED_KEYS: [&str; 10] = [
    "id",
    "priority",
    "delay",
    "active",
    "accepts_input",
    "cinematic",
    "blocks_lower",
    "inheritable",
    "volume",
    "fade",
];

const fn own_keys(kind: ManagerKind) -> &'static [&'static str] {
    match kind {
        ManagerKind::Sequence => &["takes", "end", "real_time", "max_takes"],
        ManagerKind::Choice => &[
            "of",
            "switch_after",
            "min_time",
            "distance",
            "look_at",
            "offset",
            "layers",
            "scores",
            "by_sight",
        ],
        ManagerKind::Mix => &["of", "weights", "half_life"],
    }
}

pub(super) fn whole_number(tokens: &[TokenTree]) -> Option<usize> {
    match Number::read(&ungrouped(tokens))? {
        Ok(Number::Int(number)) => number.try_into().ok(),
        _ => None,
    }
}

impl Parser<'_> {
    pub(super) fn manager_keys(&mut self, block: &Group, camera: &mut Camera) {
        let Some(mut manager) = camera.manager.take() else {
            return;
        };
        let (keys, mut seen) = ([own_keys(manager.kind), &SHARED_KEYS].concat(), Vec::new());
        for clause in &self.enabled_clauses(block, next_key) {
            let (key, keyword) = (clause.tokens[0].to_string(), manager.kind.keyword());
            if CAMERA_KEYS.contains(&key.as_str()) && !keys.contains(&key.as_str()) {
                let message = format!(
                    "a {keyword} only shows other cameras, and has no `{key}`; move it to a member"
                );
                self.report.error(clause.tokens[0].span(), message);
                continue;
            }
            camera.attributes.allowed.extend(&clause.attributes.allowed);
            match self.keyed(clause, &keys, &mut seen) {
                Some(keyed) if CAMERA_KEYS.contains(&keyed.name.as_str()) => {
                    self.camera_key(&keyed, camera, &seen)
                }
                Some(keyed) => camera.has_gaps |= !self.manager_key(&keyed, &mut manager),
                None => camera.has_gaps = true,
            }
        }
        camera.is_zone = !camera.volumes.is_missing();
        if let Some(fade) = camera.fade.take_if(|_| !camera.is_zone && !camera.has_gaps) {
            self.report.error(
                fade.extent,
                "a `fade` needs a `volume`; add one, or remove this",
            );
        }
        camera.manager = Some(manager);
    }

    /// Gives false if a member was lost to a mistake.
    fn manager_key(&mut self, keyed: &Keyed<'_>, manager: &mut Manager) -> bool {
        let extent = Extent::of(keyed.value, keyed.key.span());
        match keyed.name.as_str() {
            "takes" | "of" => return self.members(keyed, manager),
            "max_takes" => {
                let room =
                    whole_number(keyed.value).filter(|room| (1..=limits::MEMBERS).contains(room));
                if room.is_none() {
                    let message = format!(
                        "`max_takes` is an integer literal from 1 to {}",
                        limits::MEMBERS
                    );
                    self.report.error(extent, message);
                }
                manager.max_takes = room.map(|room| (room, extent));
            }
            _ => self.set_field(keyed, &mut manager.settings),
        }
        true
    }

    fn members(&mut self, keyed: &Keyed<'_>, manager: &mut Manager) -> bool {
        let is_sequence = manager.kind == ManagerKind::Sequence;
        let clauses = match is_sequence {
            true => self.list_of(keyed, next_key),
            false => self.list(keyed),
        };
        let written = clauses.len();
        if written == 0 && !is_sequence {
            let keyword = manager.kind.keyword();
            let message =
                format!("a {keyword} needs a camera to show; name some, as in `of: [Near, Far]`");
            self.report
                .error(Extent::of(keyed.value, keyed.key.span()), message);
            return false;
        }
        let member = |clause| self.member(clause, is_sequence);
        manager.members = clauses.into_iter().filter_map(member).collect();
        manager.members.len() == written
    }

    fn member(&mut self, clause: Clause, is_take: bool) -> Option<Member> {
        self.refuse_others(&clause.attributes, "a member");
        let (tokens, extent) = (ungrouped(&clause.tokens), clause.extent());
        let brackets = [Delimiter::Parenthesis, Delimiter::Bracket];
        let slot = brackets
            .into_iter()
            .find_map(|kind| group(tokens.get(1), kind));
        let rest = tokens
            .get(1 + usize::from(slot.is_some())..)
            .unwrap_or_default();
        let is_well_formed = match is_take {
            true => is_punct(rest.first(), ':') && !is_punct(rest.get(1), ':') && rest.len() > 1,
            false => rest.is_empty(),
        };
        let (Some(TokenTree::Ident(name)), true) = (tokens.first(), is_well_formed) else {
            self.report.error(extent, match is_take {
                true => "a take is a camera and a time, as in `Door: 2s`, `Door: 2s via 500ms` or `Spot(3): 1s via cut`",
                false => "a member is the bare name of a camera, or a slot such as `Spot(3)`",
            });
            return None;
        };
        let slot = slot.map(|slot| {
            let number = whole_number(&trees(slot.stream()));
            if number.is_none() {
                self.report.error(
                    slot.span(),
                    format!("a slot is an integer literal, as in `{name}(0)`"),
                );
            }
            (number.unwrap_or(0), slot.span().into())
        });
        let mut member = Member {
            attributes: clause.attributes,
            name: name.clone(),
            slot,
            time: None,
            via: None,
        };
        if let [colon, timing @ ..] = rest {
            self.timing(colon, timing, &mut member);
        }
        Some(member)
    }

    /// Reads `2s` or `2s via blend`.
    fn timing(&mut self, colon: &TokenTree, tokens: &[TokenTree], take: &mut Member) {
        let is_via = |&at: &usize| {
            is_word(tokens.get(at), "via") && !is_punct(tokens.get(at.wrapping_sub(1)), ':')
        };
        let (time, via) = tokens.split_at((0..tokens.len()).find(is_via).unwrap_or(tokens.len()));
        let time = value::parse(time, colon.span(), self.report);
        if is_other_than_time(&time) {
            self.report
                .error(time.extent, "a take's time is in `s` or `ms`, as in `2s`");
        } else if time.is_valid() {
            take.time = Some(time);
        }
        take.via = via
            .split_first()
            .map(|(word, blend)| self.blend_value(word, blend));
    }
}
