//! What stands in a rig's braces.

use super::Parser;
use super::camera::{self, Keyword};
use super::clauses::{Clause, ClauseStart, Keyed, next_key};
use super::manager::whole_number;
use crate::ast::{Given, ManagerKind, Rig, Target};
use crate::limits;
use crate::report::nearest;
use crate::tokens::{group, is_punct, is_word, plain_name, trees, ungrouped};
use proc_macro2::{Delimiter, Group, TokenTree};

const KEYS: [&str; 8] = [
    "targets",
    "default",
    "axes",
    "up",
    "subject_height",
    "min_aspect",
    "blends",
    "modifiers",
];

fn next_item(tokens: &[TokenTree], index: usize) -> ClauseStart {
    let is_block = |word| is_word(tokens.get(index), word) && !is_punct(tokens.get(index + 1), ':');
    let after_block = group(tokens.get(index - 1), Delimiter::Brace).is_some();
    // In `zone camera { .. }` the second word is a name.
    let is_name = index == 1 && matches!(tokens[0], TokenTree::Ident(_));
    // A manager's keyword is also a name that a value may end in.
    let is_manager = ManagerKind::ALL.iter().any(|kind| is_block(kind.keyword()))
        && !is_punct(tokens.get(index - 1), ':');
    let is_keyword = is_manager || ["camera", "zone", "blends"].into_iter().any(is_block);
    if after_block || (!is_name && is_keyword) {
        ClauseStart::Block
    } else {
        next_key(tokens, index)
    }
}

impl Parser<'_> {
    pub(super) fn items(&mut self, block: &Group, rig: &mut Rig) {
        let mut seen = Vec::new();
        for mut clause in self.clauses(block, next_item) {
            if let Some(keyword) = self.camera_keyword(&clause) {
                if clause.attributes.switched_off {
                    let name = clause.tokens.get(1).map(ToString::to_string);
                    rig.switched_off
                        .extend(name.map(|name| name.replace("r#", "")));
                } else if let Some(camera) = self.camera(clause, keyword) {
                    // A `camera` that was repaired into a zone may have been meant as the default.
                    rig.has_gaps |= camera.is_zone && keyword == Keyword::Camera;
                    rig.cameras.push(camera);
                } else {
                    rig.has_gaps = true;
                }
            } else if !clause.attributes.switched_off && !self.belongs_to_camera(&clause) {
                if is_word(clause.tokens.first(), "blends") && !is_punct(clause.tokens.get(1), ':')
                {
                    let colon = proc_macro2::Punct::new(':', proc_macro2::Spacing::Alone);
                    clause.tokens.insert(1, colon.into());
                }
                if is_word(clause.tokens.first(), "blends") {
                    let others = &mut clause.attributes.others;
                    for old in others.extract_if(.., |other| other.to_string() == "tunable") {
                        self.report.error(
                            &Vec::from_iter(old)[..],
                            "the rows of `blends` can now always be tuned; remove `#[tunable]`",
                        );
                    }
                }
                match self.keyed(&clause, &KEYS, &mut seen) {
                    Some(keyed) => self.setting(&keyed, rig),
                    None => rig.has_gaps = true,
                }
            }
        }
    }

    /// Reports a camera's key that stands in the rig.
    fn belongs_to_camera(&mut self, clause: &Clause) -> bool {
        let key = clause.tokens[0].to_string();
        let belongs = camera::KEYS.contains(&key.as_str()) && !KEYS.contains(&key.as_str());
        if belongs {
            let message = format!("`{key}` belongs to a camera or a zone; move it into one");
            self.report.error(clause.tokens[0].span(), message);
        }
        belongs
    }

    /// What the clause declares, if that is a value of the camera enum.
    fn camera_keyword(&mut self, clause: &Clause) -> Option<Keyword> {
        let [TokenTree::Ident(word), rest @ ..] = &clause.tokens[..] else {
            return None;
        };
        let text = plain_name(word);
        let is_named_block = matches!(rest.first(), Some(TokenTree::Ident(_)))
            && group(rest.last(), Delimiter::Brace).is_some();
        let named = |word: &str| Keyword::ALL.into_iter().find(|it| it.word() == word);
        if let Some(keyword) = named(&text) {
            return Some(keyword);
        }
        if !is_named_block || KEYS.contains(&text.as_str()) {
            return None;
        }
        let meant = nearest(&text, Keyword::ALL.map(Keyword::word));
        let hint = meant.map_or(String::new(), |meant| format!("; did you mean `{meant}`?"));
        let message = format!("expected `camera`, `zone`, `sequence`, `choice` or `mix`{hint}");
        self.report.error(word, message);
        Some(meant.and_then(named).unwrap_or(Keyword::Camera))
    }

    fn setting(&mut self, keyed: &Keyed<'_>, rig: &mut Rig) {
        match keyed.name.as_str() {
            "targets" => rig.targets = self.targets(keyed),
            "subject_height" | "min_aspect" => self.set_field(keyed, &mut rig.settings),
            "default" => rig.default = Given::read(self.name(keyed, "a camera")),
            "axes" => rig.axes = Given::read(self.value(keyed)),
            "up" => rig.up = Given::read(self.stage(keyed.value, "Up")),
            "blends" => rig.blends = self.blends(keyed),
            _ => rig.modifiers = self.modifiers(keyed),
        }
    }

    /// It is `None` if mistakes leave no target, since the rig was meant to have some.
    fn targets(&mut self, keyed: &Keyed<'_>) -> Option<Vec<Target>> {
        let (clauses, mut targets) = (self.list(keyed), Vec::new());
        let is_meant_empty =
            clauses.is_empty() && group(keyed.flat().0.first(), Delimiter::Bracket).is_some();
        for clause in clauses {
            self.refuse_others(&clause.attributes, "a target");
            let tokens = ungrouped(&clause.tokens);
            let brackets = group(tokens.get(1), Delimiter::Bracket);
            let named = 1 + usize::from(brackets.is_some());
            let optional = is_punct(tokens.get(named), '?');
            if tokens.len() != named + usize::from(optional)
                || !matches!(tokens[0], TokenTree::Ident(_))
            {
                let message = "a target is a name, with a `?` after it if it may be absent, and a size if it is a group: `targets: [player, boss?, party[4]]`";
                self.report.error(clause.extent(), message);
            }
            if let Some(TokenTree::Ident(name)) = tokens.first()
                && let Some(name) = self.new_name(name)
            {
                targets.push(Target {
                    docs: clause.attributes.docs,
                    name,
                    optional,
                    members: brackets.map(|brackets| self.group_len(brackets)),
                });
            }
        }
        (is_meant_empty || !targets.is_empty()).then_some(targets)
    }

    fn group_len(&mut self, brackets: &Group) -> usize {
        let len =
            whole_number(&trees(brackets.stream())).filter(|len| (1..=limits::GROUP).contains(len));
        len.unwrap_or_else(|| {
            let message = format!(
                "the size of a group is an integer literal from 1 to {}; make one target of a crowd with `Target::group`",
                limits::GROUP
            );
            self.report.error(brackets.span(), message);
            1
        })
    }
}
