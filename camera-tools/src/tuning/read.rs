//! Lists a rig's values, and finds one by its path.

use super::error::{Refusal, TuneError};
use super::locate::{PartText, id_of, key_word};
use super::path::{Path, Step};
use super::{ParamValue, Tunable, own};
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
        Described::with_root(&path, part, &mut |root| {
            root.follow(&mut path.steps(), rig.__plan().sized_axes(), &mut |value| {
                let name = value.info.map_or(path.key.word(), |info| info.name);
                let tunable = value.tunable(camera(cameras, path.owner));
                found = tunable.ok_or(Refusal::stops_at(name, value.param.node()));
            });
        });
    }
    Ok(found?)
}

pub(crate) fn each<C: Copy>(
    rig: &dyn RigTree,
    cameras: &[C],
    each: &mut dyn FnMut(&dyn Display, Tunable<C>),
) {
    let plan = rig.__plan();
    for owner in rig.owners() {
        let id = id_of(rig, owner);
        let offer = &mut |text: &dyn Display, value: Described<'_>| {
            if let Some(tunable) = value.tunable(camera(cameras, owner)) {
                each(text, tunable);
            }
        };
        rig.each_part(owner, &mut |key, part| {
            // The switches come first, since they are what a panel shows first.
            let roots = || Path::roots(owner, key, part);
            for (path, param) in roots().skip(1).chain(roots().take(1)) {
                let text = PartText(rig, id, path, key_word(key, param));
                Described::with_root(&path, part, &mut |root| match path.switch.and(root.info) {
                    Some(switch) => root.walk(
                        &format_args!("{text}.{}", switch.name),
                        plan.sized_axes(),
                        offer,
                    ),
                    None => root.walk(&text, plan.sized_axes(), offer),
                });
            }
        });
    }
}

fn camera<C: Copy>(cameras: &[C], owner: Owner) -> Option<C> {
    match owner {
        Owner::Camera(index) => Some(cameras[index]),
        Owner::Rig => None,
    }
}

/// A value, with its default and its declaration.
#[derive(Clone, Copy)]
struct Described<'a> {
    param: &'a dyn Param,
    default: Option<&'a dyn Param>,
    /// `None` for a stage itself, and for a member of a union.
    info: Option<&'static ParamInfo>,
}

impl Described<'_> {
    /// Calls `then` with the root of a path. The default of `views` is that of the modifier's type.
    fn with_root(path: &Path, part: Part<'_>, then: &mut dyn FnMut(Described<'_>)) {
        let Some(param) = part.param(path.switch) else {
            return;
        };
        let own = own::of(path, param);
        let mut root = Described {
            param,
            default: own.and_then(|own| Some(own.default? as _)),
            info: own.map(|own| &own.info),
        };
        let usual;
        if let (Part::Modifier(modifier), Some(Switch::Views)) = (part, path.switch) {
            usual = modifier.usual_views();
            root.default = Some(&usual);
        }
        then(root);
    }

    /// Calls `then` with the value at the end of these steps.
    fn follow(
        self,
        steps: &mut dyn Iterator<Item = usize>,
        axes: Axes,
        then: &mut dyn FnMut(Described<'_>),
    ) {
        let Some(index) = steps.next() else {
            return then(self);
        };
        self.with_defaults(axes, &mut |whole| {
            if let Some(part) = whole.step(&Step(whole.param.node(), index)) {
                part.follow(steps, axes, then);
            }
        });
    }

    /// Calls `then` with this value. A struct that has no defaults from outside gets its own.
    fn with_defaults(self, axes: Axes, then: &mut dyn FnMut(Described<'_>)) {
        if self.default.is_some() || !matches!(self.param.node(), Node::Struct(..)) {
            return then(self);
        }
        self.param.with_defaults(axes, &mut |defaults| {
            let default = Some(defaults);
            then(Described { default, ..self });
        });
    }

    fn step(self, step: &Step) -> Option<Self> {
        Some(Self {
            param: self.param.part(step.1)?,
            default: self.default.and_then(|default| default.part(step.1)),
            info: step.info(self.info),
        })
    }

    fn tunable<C>(self, camera: Option<C>) -> Option<Tunable<C>> {
        let (node, info) = (self.param.node(), self.info?);
        let default = self.default.and_then(|default| default.node().value());
        let limits = match (node, info.range) {
            (Node::List(_), _) => (f32::from(info.required), f32::INFINITY),
            (Node::Value(_), Some(range)) => (range.min, range.max),
            _ => (f32::NEG_INFINITY, f32::INFINITY),
        };
        let is_set = |value: &ParamValue| !value.number().is_some_and(f32::is_nan);
        Some(Tunable {
            camera,
            value: node.value()?,
            default: default.filter(is_set),
            info,
            limits,
            choices: match node {
                Node::Enum(_, variants, ..) => variants,
                _ => &[],
            },
        })
    }

    fn walk(
        self,
        path: &dyn Display,
        axes: Axes,
        each: &mut dyn FnMut(&dyn Display, Described<'_>),
    ) {
        each(path, self);
        self.with_defaults(axes, &mut |whole| {
            let node = whole.param.node();
            for step in (0..node.parts()).map(|index| Step(node, index)) {
                if let Some(part) = whole
                    .step(&step)
                    .filter(|_| !whole.param.is_overridden(step.1))
                {
                    part.walk(&format_args!("{path}.{step}"), axes, each);
                }
            }
        });
    }
}
