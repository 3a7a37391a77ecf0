//! Lists a rig's values, and finds one by its path.

use super::error::{Refusal, TuneError};
use super::locate::{key_word, root_text};
use super::path::{Path, Step, parts};
use super::{Tunable, own};
use camera_runtime::Axes;
use camera_runtime::stage::ParamInfo;
use camera_runtime::tree::{Node, Owner, Param, Part, RigTree, Switch};
use core::fmt::Display;

pub(crate) fn get<C: Copy>(
    rig: &dyn RigTree,
    cameras: &[C],
    text: &str,
) -> Result<Tunable<C>, TuneError> {
    let path = Path::parse(rig, text)?;
    let mut found = Err(Refusal::Hidden(path.key.word()));
    if let Some(part) = rig.part(path.owner, path.key) {
        walk_root(rig, path.root(), part, &"", &mut |value| {
            if value.path == path {
                let name = value.info.map_or(path.key.word(), |info| info.name);
                let stops = Refusal::stops_at(name, value.param.node());
                found = value.tunable(cameras).ok_or(stops);
            }
            value.path.holds(&path)
        });
    }
    Ok(found?)
}

pub(crate) fn each<C: Copy>(
    rig: &dyn RigTree,
    cameras: &[C],
    each: &mut dyn FnMut(&dyn Display, Tunable<C>),
) {
    let offer = &mut |value: Described<'_>| {
        if let Some(tunable) = value.tunable(cameras).filter(|_| !value.is_overridden) {
            each(value.text, tunable);
        }
        !value.is_overridden
    };
    for owner in rig.owners() {
        rig.each_part(owner, &mut |key, part| {
            // The switches come first, since they are what a panel shows first.
            let roots = || Path::roots(owner, key, part);
            for (root, param) in roots().skip(1).chain(roots().take(1)) {
                let text = root_text(rig, root, key_word(key, param));
                walk_root(rig, root, part, &text, offer);
            }
        });
    }
}

/// A value, with its place, its default and its declaration.
#[derive(Clone, Copy)]
struct Described<'a> {
    param: &'a dyn Param,
    path: Path,
    text: &'a dyn Display,
    default: Option<&'a dyn Param>,
    /// `None` for a stage itself, and for a member of a union.
    info: Option<&'static ParamInfo>,
    is_overridden: bool,
}

/// Takes a value, and says whether the walk goes on into its parts.
type Visit<'v> = &'v mut dyn FnMut(Described<'_>) -> bool;

fn walk_root(rig: &dyn RigTree, path: Path, part: Part<'_>, text: &dyn Display, visit: Visit<'_>) {
    let Some(param) = part.param(path.switch) else {
        return;
    };
    let own = own::of(&path, param);
    let usual;
    let default: Option<&dyn Param> = match (part, path.switch) {
        // The default of `views` is that of the modifier's type.
        (Part::Modifier(modifier), Some(Switch::Views)) => {
            usual = modifier.usual_views();
            Some(&usual)
        }
        _ => own.and_then(|own| Some(own.default? as _)),
    };
    let root = Described {
        param,
        path,
        text,
        default,
        info: own.map(|own| &own.info),
        is_overridden: false,
    };
    root.walk(rig.__plan().sized_axes(), visit);
}

impl Described<'_> {
    fn walk(self, axes: Axes, visit: Visit<'_>) {
        if !visit(self) {
            return;
        }
        let (whole, node) = (self.param, self.param.node());
        let mut walk_parts = |defaults: Option<&dyn Param>| {
            for (index, param) in parts(whole) {
                let step = Step(node, index);
                Described {
                    param,
                    path: self.path.part(index),
                    text: &format_args!("{}.{step}", self.text),
                    default: defaults.and_then(|it| it.part(index)),
                    info: step.info(self.info),
                    is_overridden: whole.is_overridden(index),
                }
                .walk(axes, visit);
            }
        };
        match (node, self.default) {
            // A struct that has no defaults from outside gets its own.
            (Node::Struct(..), None) => whole.with_defaults(axes, &mut |it| walk_parts(Some(it))),
            (_, defaults) => walk_parts(defaults),
        }
    }

    fn tunable<C: Copy>(self, cameras: &[C]) -> Option<Tunable<C>> {
        let (node, info) = (self.param.node(), self.info?);
        let default = self.default.and_then(|default| default.node().value());
        Some(Tunable {
            camera: match self.path.owner {
                Owner::Camera(index) => Some(cameras[index]),
                Owner::Rig => None,
            },
            value: node.value()?,
            default: default.filter(|value| !value.number().is_some_and(f32::is_nan)),
            info,
            limits: match (node, info.range) {
                (Node::List(_), _) => (f32::from(info.required), f32::INFINITY),
                (Node::Value(_), Some(range)) => (range.min, range.max),
                _ => (f32::NEG_INFINITY, f32::INFINITY),
            },
            choices: match node {
                Node::Enum(_, variants, ..) => variants,
                _ => &[],
            },
        })
    }
}
