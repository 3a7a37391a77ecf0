//! The names of the generated items, which all parts of the expansion share.

use crate::ast::{List, Listed, ManagerKind, Member, Stage};
use crate::model;
use crate::names::{camel_case, identifier, snake_case};
use crate::tokens::{Runtime, plain_name};
use crate::value::Scope;
use proc_macro2::{Ident, Span, TokenStream};
use quote::quote;
use std::collections::BTreeSet;

pub struct Items<'a> {
    pub rig: &'a model::Rig,
    pub scope: Scope,
    /// The expression that replaces a value or a type that a mistake has left unknown.
    pub unknown: TokenStream,
    pub camera_enum: Ident,
    pub cameras_struct: Ident,
    pub targets_struct: Ident,
    pub cameras: Vec<CameraItems<'a>>,
    pub modifiers: ListItems<'a>,
    /// The constant for each line of the blend table.
    pub blends: Vec<Ident>,
}

pub struct CameraItems<'a> {
    pub model: &'a model::Camera,
    pub volumes: Vec<StageItems<'a>>,
    /// A manager has none.
    pub body: Option<StageItems<'a>>,
    /// The constant that a manager starts as.
    pub manager: Ident,
    /// The constants for the time and the blend of each take.
    pub takes: Vec<[Ident; 2]>,
    pub constraints: ListItems<'a>,
    pub aim: Option<StageItems<'a>>,
    pub modifiers: ListItems<'a>,
    pub lens: Ident,
    pub fade: Ident,
    /// The constant that each slot of a pool starts as.
    pub slot: Ident,
}

pub struct ListItems<'a> {
    pub kind: Kind,
    pub name: Ident,
    /// The camera or the rig that has the list, for the list's docs.
    pub owner: &'a Ident,
    pub stages: Vec<(&'a Listed, StageItems<'a>)>,
    pub has_gaps: bool,
}

/// The user's type stands once, in `alias`, so that a misspelt one is one error.
pub struct StageItems<'a> {
    pub kind: Kind,
    /// `None` after a mistake.
    pub written: Option<&'a Stage>,
    pub alias: Ident,
    pub constant: Ident,
}

/// The kind of a stage. The variants have the names of the runtime's `StageKind`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Body,
    Constraint,
    Aim,
    Modifier,
    Volume,
}

impl Kind {
    /// `Modifiers` or `Constraints`, for the kind of a list.
    pub fn plural(self) -> String {
        format!("{self:?}s")
    }
}

/// The name of one of a rig's public types.
pub fn suffixed(rig: &Ident, suffix: &str) -> Ident {
    identifier(&format!("{}{suffix}", plain_name(rig)), rig)
}

/// Makes private names that are readable and unique.
struct Namer<'a> {
    rig: &'a Ident,
    taken: BTreeSet<String>,
}

pub fn word(text: &str) -> Ident {
    Ident::new(text, Span::call_site())
}

impl<'a> Namer<'a> {
    fn unique(&mut self, text: &str, separator: &str) -> Ident {
        let mut numbered = (2..).map(|number| format!("{text}{separator}{number}"));
        let mut name = text.to_owned();
        while !self.taken.insert(name.clone()) {
            name = numbered.next().unwrap_or_default();
        }
        let mut name = identifier(&name, self.rig);
        name.set_span(Span::call_site());
        name
    }

    /// `__EXPLORE_BODY` for the path `Explore`, `body`. The prefix leaves plain names to the user.
    fn constant(&mut self, path: &[&Ident]) -> Ident {
        let words: Vec<_> = path.iter().map(|name| snake_case(name)).collect();
        let upper = |letter: char| letter.to_uppercase().next();
        let text: String = words.join("_").chars().filter_map(upper).collect();
        self.unique(&format!("__{text}"), "_")
    }

    /// `__BLEND_ANY_TO_DUEL`, which stays the same when other lines are added.
    fn blend(&mut self, line: &model::Blend, cameras: &[model::Camera]) -> Ident {
        let any = word("any");
        let [from, to] =
            line.pairs[0].map(|end| end.map_or(&any, |end| &cameras[end].written.name));
        let arrow = if line.pairs.len() > 1 { "and" } else { "to" };
        self.constant(&[&word("blend"), from, &word(arrow), to])
    }

    fn stage(&mut self, kind: Kind, written: Option<&'a Stage>, path: &[&Ident]) -> StageItems<'a> {
        let words: String = path.iter().map(|name| camel_case(name)).collect();
        StageItems {
            kind,
            written,
            alias: self.unique(&format!("__{}{words}", plain_name(self.rig)), ""),
            constant: self.constant(path),
        }
    }

    fn list(&mut self, kind: Kind, list: &'a List, camera: Option<&'a Ident>) -> ListItems<'a> {
        let owner = camera.map(plain_name).unwrap_or_default();
        let name = suffixed(self.rig, &format!("{owner}{}", kind.plural()));
        let rig = word("rig");
        let stages = list.stages.iter().map(|listed| {
            let path = [camera.unwrap_or(&rig), &listed.name];
            (listed, self.stage(kind, Some(&listed.stage), &path))
        });
        let stages = stages.collect();
        ListItems {
            kind,
            name,
            owner: camera.unwrap_or(self.rig),
            stages,
            has_gaps: list.has_gaps,
        }
    }

    fn camera(&mut self, model: &'a model::Camera) -> CameraItems<'a> {
        let (written, name) = (&model.written, &model.written.name);
        let volumes: Vec<_> = match written.volumes.get() {
            Some(volumes) => volumes.iter().map(Some).collect(),
            None => vec![None; written.is_zone.into()],
        };
        let takes = match written.is_a(ManagerKind::Sequence) {
            true => model.members.len(),
            false => 0,
        };
        let mut stage = |kind, written, key| self.stage(kind, written, &[name, &word(key)]);
        CameraItems {
            model,
            volumes: volumes
                .into_iter()
                .map(|volume| stage(Kind::Volume, volume, "volume"))
                .collect(),
            body: written
                .manager
                .is_none()
                .then(|| stage(Kind::Body, written.body.get(), "body")),
            aim: (!written.aim.is_missing()).then(|| stage(Kind::Aim, written.aim.get(), "aim")),
            constraints: self.list(Kind::Constraint, &written.constraints, Some(name)),
            modifiers: self.list(Kind::Modifier, &written.modifiers, Some(name)),
            lens: self.constant(&[name, &word("lens")]),
            fade: self.constant(&[name, &word("fade")]),
            slot: self.constant(&[name, &word("slot")]),
            manager: self.constant(&[name, &word(written.keyword())]),
            takes: (0..takes)
                .map(|take| {
                    ["time", "via"]
                        .map(|part| self.constant(&[name, &word(&format!("{part}_{take}"))]))
                })
                .collect(),
        }
    }
}

impl<'a> Items<'a> {
    pub fn name(rig: &'a model::Rig, runtime: &Runtime, unknown: TokenStream) -> Self {
        let name = &rig.name;
        let mut namer = Namer {
            rig: name,
            taken: BTreeSet::new(),
        };
        Self {
            rig,
            unknown,
            scope: Scope {
                runtime: runtime.clone(),
                axes: match rig.settings.iter().find(|it| it.is("subject_height")) {
                    Some(height) => {
                        let height = setting_constant(&height.name);
                        quote!(#name::AXES.sized_for(#name::#height))
                    }
                    None => quote!(#name::AXES),
                },
                is_in_rig: true,
                numbers_as_written: false,
            },
            camera_enum: suffixed(name, "Camera"),
            cameras_struct: suffixed(name, "Cameras"),
            targets_struct: suffixed(name, "Targets"),
            cameras: rig
                .cameras
                .iter()
                .map(|camera| namer.camera(camera))
                .collect(),
            modifiers: namer.list(Kind::Modifier, &rig.modifiers, None),
            blends: rig
                .blends
                .iter()
                .map(|line| namer.blend(line, &rig.cameras))
                .collect(),
        }
    }

    pub fn runtime(&self) -> &Runtime {
        &self.scope.runtime
    }

    /// The lists that hold any stage.
    pub fn lists(&self) -> impl Iterator<Item = &ListItems<'a>> + Clone {
        let own = self
            .cameras
            .iter()
            .flat_map(|camera| [&camera.constraints, &camera.modifiers]);
        own.chain([&self.modifiers])
            .filter(|list| !list.stages.is_empty())
    }

    /// A reference to one of the rig's constants, which is never dropped.
    pub fn borrow(&self, constant: &Ident) -> TokenStream {
        let rig = &self.rig.name;
        quote!(const { &#rig::#constant })
    }

    /// The rig's plan, from outside its `Rig` impl.
    pub fn plan(&self) -> TokenStream {
        let (runtime, name) = (self.runtime(), &self.rig.name);
        quote!(<#name as #runtime::__private::Generated>::__PLAN)
    }
}

impl<'a> CameraItems<'a> {
    /// The stages that are in no list.
    pub fn single_stages(&self) -> impl Iterator<Item = &StageItems<'a>> {
        self.volumes.iter().chain(&self.body).chain(&self.aim)
    }

    /// A sequence's takes as they are written, with the constants for their times and blends.
    pub fn takes(&self) -> impl Iterator<Item = (&'a Member, &[Ident; 2])> {
        let managers = self.model.written.manager.iter();
        managers
            .flat_map(|manager| &manager.members)
            .zip(&self.takes)
    }
}

impl StageItems<'_> {
    /// A constant of the stage's traits, or a harmless value if it is not of that kind.
    pub fn probe(&self, constant: &str, runtime: &Runtime) -> TokenStream {
        let (alias, constant) = (&self.alias, word(constant));
        quote!(#runtime::__private::Probe::<#alias>::#constant)
    }

    /// The way to its shape, which is inherent for a built-in volume and else comes from a trait.
    pub fn geometry(&self) -> TokenStream {
        let alias = &self.alias;
        quote!(<#alias>::__GEOMETRY)
    }
}

/// The name of the const that holds one of the rig's own numbers.
pub fn setting_constant(key: &Ident) -> Ident {
    word(&format!("__{}", plain_name(key).to_uppercase()))
}
