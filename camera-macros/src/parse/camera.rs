//! `camera Name { .. }` and `zone Name[n] { .. }`, and the keys that managers share with them.

use super::Parser;
use super::clauses::{Clause, Keyed, next_key};
use crate::ast::{Camera, Given, Lens, Manager, ManagerKind, Priority};
use crate::limits;
use crate::tokens::{Extent, group, is_word, plain_name, stream, trees, ungrouped};
use crate::value::{Number, Value, ValueKind};
use proc_macro2::{Delimiter, Group, Ident, TokenTree};

const ZONE_KEYS: [&str; 2] = ["volume", "fade"];
pub(super) const KEYS: [&str; 22] = [
    "id",
    "priority",
    "delay",
    "follow",
    "look_at",
    "body",
    "constraints",
    "aim",
    "modifiers",
    "view",
    "horizon",
    "fov",
    "ortho",
    "look_fov",
    "accepts_input",
    "cinematic",
    "blocks_lower",
    "always_update",
    "inheritable",
    "active",
    "volume",
    "fade",
];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Keyword {
    Camera,
    Zone,
    Manager(ManagerKind),
}

impl Keyword {
    pub const ALL: [Self; 5] = [
        Self::Camera,
        Self::Zone,
        Self::Manager(ManagerKind::Sequence),
        Self::Manager(ManagerKind::Choice),
        Self::Manager(ManagerKind::Mix),
    ];

    pub fn word(self) -> &'static str {
        match self {
            Self::Camera => "camera",
            Self::Zone => "zone",
            Self::Manager(kind) => kind.keyword(),
        }
    }
}

impl Parser<'_> {
    pub(super) fn camera(&mut self, clause: Clause, declared: Keyword) -> Option<Camera> {
        let (tokens, keyword) = (ungrouped(&clause.tokens), declared.word());
        let is_zone = declared == Keyword::Zone;
        self.refuse_others(&clause.attributes, &format!("a {keyword}"));
        let Some(TokenTree::Ident(name)) = tokens.get(1) else {
            let message = format!("this {keyword} needs a name, as in `{keyword} Name {{ .. }}`");
            self.report.error(clause.tokens[0].span(), message);
            return None;
        };
        let mut camera = Camera::new(clause.attributes, is_zone, self.new_name(name)?);
        let pool = group(tokens.get(2), Delimiter::Bracket);
        if let Keyword::Manager(kind) = declared {
            camera.manager = Some(Manager {
                kind,
                members: Vec::new(),
                max_takes: None,
                settings: Vec::new(),
            });
            if let Some(pool) = pool {
                let message = format!(
                    "only cameras and zones come in pools; remove this, and declare each {keyword} by itself"
                );
                self.report.error(pool.span(), message);
            }
        } else {
            camera.pool = pool.map(|pool| (self.pool_len(pool), pool.span().into()));
        }
        let rest = &tokens[2 + usize::from(pool.is_some())..];
        let block = group(rest.last(), Delimiter::Brace);
        if block.is_none() || rest.len() > 1 {
            let message = format!("expected `{{ .. }}` after `{keyword} {name}`");
            self.report
                .error(rest.first().map_or(name.span(), TokenTree::span), message);
        }
        match block {
            Some(block) if camera.manager.is_some() => self.manager_keys(block, &mut camera),
            Some(block) => self.camera_keys(block, &mut camera),
            None => camera.has_gaps = true,
        }
        Some(camera)
    }

    fn pool_len(&mut self, brackets: &Group) -> usize {
        let limit = limits::CAMERA_INDICES;
        let message = match Number::read(&ungrouped(&trees(brackets.stream()))) {
            Some(Ok(Number::Int(len))) if len > limit as i128 => {
                format!(
                    "this pool is too large: a rig has at most {limit} cameras, zones and slots"
                )
            }
            Some(Ok(Number::Int(len))) if len > 0 => return len as usize,
            _ => "the size of a pool is an integer literal of at least 1, as in `[64]`".to_owned(),
        };
        self.report.error(brackets.span(), message);
        1
    }

    fn camera_keys(&mut self, block: &Group, camera: &mut Camera) {
        let clauses = self.enabled_clauses(block, next_key);
        if !camera.is_zone
            && let Some(volume) = clauses
                .iter()
                .find(|clause| is_word(clause.tokens.first(), "volume"))
        {
            // It was meant as a zone, so its `fade` is no second mistake.
            camera.is_zone = self.is_misplaced(volume, camera);
            camera.has_gaps = true;
        }
        let keys = &KEYS[..KEYS.len() - if camera.is_zone { 0 } else { ZONE_KEYS.len() }];
        let mut seen = Vec::new();
        for clause in &clauses {
            if self.is_misplaced(clause, camera) {
                continue;
            }
            camera.attributes.allowed.extend(&clause.attributes.allowed);
            match self.keyed(clause, keys, &mut seen) {
                Some(keyed) => self.camera_key(&keyed, camera, &seen),
                None => camera.has_gaps = true,
            }
        }
    }

    /// Reports a key that means something, but not here.
    fn is_misplaced(&mut self, clause: &Clause, camera: &Camera) -> bool {
        let TokenTree::Ident(key) = &clause.tokens[0] else {
            return false;
        };
        let (word, name) = (plain_name(key), &camera.name);
        let message = match word.as_str() {
            "volume" | "fade" | "margin" | "exit_threshold" if !camera.is_zone => {
                format!(
                    "only a zone has a `{word}`; write `zone {name}` in place of `camera {name}`, or remove this"
                )
            }
            "margin" | "exit_threshold" => {
                format!("`{word}` belongs to the fade, as in `fade: Fade::depth(2.5).{word}(0.1)`")
            }
            "near" | "far" | "near_clip" | "far_clip" | "near_plane" => {
                "the engine's camera has the clip planes; remove this, and tell the rig by `set_near_plane`".to_owned()
            }
            "noise" | "effects" => "effects are modifiers; write `modifiers: [Handheld]`".to_owned(),
            "zone" | "trigger" => format!("a zone is a camera with a `volume`; write `zone {name}` in place of `camera {name}`"),
            "targets" | "default" | "axes" | "up" | "blends" | "subject_height" | "min_aspect" => {
                format!("`{word}` belongs to the rig; move it out of `{name}`")
            }
            _ => return false,
        };
        self.report.error(key, message);
        true
    }

    pub(super) fn camera_key(&mut self, keyed: &Keyed<'_>, camera: &mut Camera, seen: &[Ident]) {
        match keyed.name.as_str() {
            "id" => camera.id = self.id(keyed),
            "priority" if keyed.says("never") => camera.never = true,

            "priority" => camera.priority = Given::read(self.priority(keyed)),
            "follow" => camera.follow = self.name(keyed, "a target"),
            "look_at" => {
                camera.look_at = self.name(
                    keyed,
                    "a target; for a place, write `aim: LookAt { point: (x, y, z) }`",
                )
            }
            "body" => camera.body = Given::read(self.stage(keyed.value, "Follow")),
            "constraints" => camera.constraints = self.constraints(keyed),
            "aim" => camera.aim = Given::read(self.stage(keyed.value, "LookAt")),
            "modifiers" => camera.modifiers = self.modifiers(keyed),
            "horizon" => camera.horizon = self.horizon(keyed),
            "view" => camera.view = self.value(keyed),
            "fov" | "ortho" => self.lens(keyed, camera, seen),
            "volume" => camera.volumes = Given::read(self.volumes(keyed)),
            "fade" => camera.fade = self.fade(keyed),
            _ => self.set_field(keyed, &mut camera.flags),
        }
    }

    /// Reads `Subject` or `World`, with any path before it.
    fn horizon(&mut self, keyed: &Keyed<'_>) -> Option<Ident> {
        let (tokens, extent) = keyed.flat();
        if let Some(TokenTree::Ident(word)) = tokens.last()
            && (word == "Subject" || word == "World")
        {
            return Some(word.clone());
        }
        let message = "a `horizon` is `Subject`, to stay level with the rig's up, or `World`";
        self.report.error(extent, message);
        None
    }

    fn lens(&mut self, keyed: &Keyed<'_>, camera: &mut Camera, seen: &[Ident]) {
        let orthographic = keyed.name == "ortho";
        let other = if orthographic { "fov" } else { "ortho" };
        if let Some(first) = seen.iter().find(|key| plain_name(key) == other) {
            let message = "a lens has either a `fov` or an `ortho` height; remove one";
            self.report.error(&keyed.key, message);
            self.report.error(first, format!("`{other}` is given here"));
        } else {
            camera.lens = self.value(keyed).map(|size| Lens { orthographic, size });
        }
    }

    fn fade(&mut self, keyed: &Keyed<'_>) -> Option<Value> {
        let fade = self.value(keyed)?;
        if let ValueKind::Number(..) = fade.kind {
            let message = "a fade is `Fade::depth(2.5)`, over a distance, or `Fade::TIMED`, which takes its time from `blends`";
            self.report.error(fade.extent, message);
            return None;
        }
        Some(fade)
    }

    fn id(&mut self, keyed: &Keyed<'_>) -> Option<(String, Extent)> {
        let (tokens, extent) = keyed.flat();
        let id = syn::parse2::<syn::LitStr>(stream(&tokens)).ok();
        if id.is_none() {
            self.report.error(
                extent,
                "an `id` is a string literal, as in `id: \"camera.dialogue\"`",
            );
        }
        Some((id?.value(), extent))
    }

    fn priority(&mut self, keyed: &Keyed<'_>) -> Option<Priority> {
        let (tokens, extent) = keyed.flat();
        let argument = group(tokens.get(1), Delimiter::Parenthesis)
            .filter(|_| is_word(tokens.first(), "shared") && tokens.len() == 2)
            .map(|parens| ungrouped(&trees(parens.stream())));
        let shared = argument.is_some();
        let message = match Number::read(&argument.unwrap_or(tokens)) {
            Some(Ok(Number::Int(value))) => match i32::try_from(value) {
                Ok(value) => return Some(Priority { value, shared, extent }),
                Err(_) => format!("this priority does not fit an `i32`, which is from {} to {}", i32::MIN, i32::MAX),
            },
            _ => "a priority is an integer literal such as `10`, or `shared(10)`, so that ties are found before the game runs; or it is `never`".to_owned(),
        };
        self.report.error(extent, message);
        None
    }
}
