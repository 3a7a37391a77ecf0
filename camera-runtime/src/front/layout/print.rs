//! A layout as tables.

use super::Layout;
use super::table::{commas, table};
use crate::rig::plan::{BlendRule, CameraPlan, End, ModifierPlan, Plan};
use crate::stage::ModifierKind;
use crate::{Axes, Blend, Params, Seconds, Views};
use core::cmp::Reverse;
use core::fmt::{self, Result, Write};

const AXES: [(Axes, &str); 6] = [
    (Axes::Y_UP_RH, "Y_UP_RH"),
    (Axes::Z_UP_RH, "Z_UP_RH"),
    (Axes::Y_UP_LH, "Y_UP_LH"),
    (Axes::Z_UP_LH, "Z_UP_LH"),
    (Axes::XY_Y_UP, "XY_Y_UP"),
    (Axes::XY_Y_DOWN, "XY_Y_DOWN"),
];

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> Result {
        let plan = self.0;
        write!(f, "rig {}\n  axes: ", plan.name)?;
        commas(
            f,
            AXES.iter()
                .filter(|row| row.0 == plan.axes)
                .map(|row| row.1),
        )?;
        if plan.turns {
            f.write_str(", with an up that turns")?;
        }
        for (index, target) in plan.targets.iter().enumerate() {
            let before = if index == 0 { "\n  targets: " } else { ", " };
            let mark = if target.optional { "?" } else { "" };
            match target.members {
                0 => write!(f, "{before}{}{mark}", target.name)?,
                size => write!(f, "{before}{}[{size}]{mark}", target.name)?,
            }
        }
        cameras(f, plan)?;
        stages(f, plan)?;
        members(f, plan)?;
        blends(f, plan)?;
        modifiers(f, plan)
    }
}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> Result {
        fmt::Display::fmt(self, f)
    }
}

/// The declarations and their indices, from the highest priority down. Equal ones keep their order.
fn by_priority(plan: &Plan) -> impl Iterator<Item = (usize, &CameraPlan)> + Clone {
    let ranks = plan.cameras.iter().enumerate();
    let ranks = ranks.map(|(index, camera)| (Reverse(camera.priority), index));
    let first = ranks.clone().min();
    let sorted = core::iter::successors(first, move |last| {
        ranks.clone().filter(|rank| rank > last).min()
    });
    sorted.map(|(_, index)| (index, &plan.cameras[index]))
}

fn name(camera: &CameraPlan, out: &mut dyn Write) -> Result {
    match &camera.pool {
        Some(pool) => write!(out, "{}[{}]", camera.name, pool.len),
        None => out.write_str(camera.name),
    }
}

fn cameras(out: &mut dyn Write, plan: &Plan) -> Result {
    let target = |index: u8| {
        plan.targets
            .get(usize::from(index))
            .map_or("", |it| it.name)
    };
    table(
        out,
        "cameras, by priority",
        by_priority(plan),
        [
            ("priority", &|(_, camera), out| match camera.priority {
                Some(priority) => write!(out, "{priority}"),
                None if camera.claims => out.write_str("lowest"),
                None => out.write_str("never"),
            }),
            ("name", &|(_, camera), out| name(camera, out)),
            ("id", &|(_, camera), out| out.write_str(camera.id)),
            ("view", &|(_, camera), out| match camera.manager {
                Some(_) => Ok(()),
                None => write!(out, "{:?}", camera.view),
            }),
            ("follow", &|(_, camera), out| {
                out.write_str(target(camera.follow))
            }),
            ("look_at", &|(_, camera), out| {
                out.write_str(target(camera.look_at))
            }),
            (
                "horizon",
                &|(_, camera), out| match plan.turns && camera.manager.is_none() {
                    true => write!(out, "{:?}", camera.horizon),
                    false => Ok(()),
                },
            ),
            ("flags", &|&(index, camera), out| {
                let flags = [
                    (index == plan.default, "default"),
                    (camera.active, "active"),
                    (!camera.accepts_input, "no input"),
                    (camera.cinematic, "cinematic"),
                    (camera.delay > Seconds::ZERO, "delay"),
                    (camera.blocks_lower, "blocks_lower"),
                    (camera.always_update, "always_update"),
                    (!camera.inheritable, "not inheritable"),
                ];
                commas(out, flags.iter().filter(|flag| flag.0).map(|flag| flag.1))
            }),
        ],
    )
}

fn stages(out: &mut dyn Write, plan: &Plan) -> Result {
    table(
        out,
        "stages",
        by_priority(plan).map(|(_, camera)| camera),
        [
            ("name", &|camera, out| name(camera, out)),
            ("volume", &|camera, out| commas(out, camera.volumes)),
            ("body", &|camera, out| match camera.manager {
                Some(_) => write!(out, "({})", camera.keyword()),
                None => out.write_str(camera.body),
            }),
            ("constraints", &|camera, out| {
                commas(out, camera.constraints.iter().map(|(_, stage)| stage))
            }),
            ("aim", &|camera, out| commas(out, camera.aim)),
        ],
    )
}

fn time(time: Seconds, out: &mut dyn Write) -> Result {
    match time.as_secs() {
        0.0 => out.write_str("cut"),
        seconds => write!(out, "{seconds}s"),
    }
}

fn members(out: &mut dyn Write, plan: &Plan) -> Result {
    let managers =
        by_priority(plan).filter_map(|(_, camera)| Some((camera.name, camera.manager.as_ref()?)));
    let rows = managers.flat_map(|(name, manager)| {
        let members = manager.members.iter().enumerate();
        members.map(move |(place, &member)| (name, plan.variant(member), manager.takes.get(place)))
    });
    table(
        out,
        "members of managers",
        rows,
        [
            ("manager", &|(name, ..), out| out.write_str(name)),
            ("member", &|&(_, (declared, slot), _), out| {
                let camera = &plan.cameras[declared];
                out.write_str(camera.name)?;
                camera
                    .pool
                    .as_ref()
                    .map_or(Ok(()), |_| write!(out, "({slot})"))
            }),
            ("time", &|(.., take), out| {
                take.map_or(Ok(()), |take| time(take.0, out))
            }),
            ("via", &|(.., take), out| {
                let via = take.and_then(|take| take.1);
                via.map_or(Ok(()), |via| time(via.time, out))
            }),
        ],
    )
}

/// The ways into a camera: from each one that the winning rule names, and then from the rest.
fn ways_into(plan: &Plan, to: usize) -> impl Iterator<Item = (&str, Blend)> + Clone {
    let sources = plan.cameras.iter().enumerate();
    let names_itself = plan
        .blends
        .iter()
        .any(|rule| [rule.from, rule.to] == [Some(to); 2]);
    let sources =
        sources.filter(move |(from, camera)| *from != to || camera.pool.is_some() || names_itself);
    let ways = sources.map(
        move |(from, camera)| match plan.rule(End::of(from), End::of(to)) {
            Some(BlendRule { from, blend, .. }) => (from.map(|_| camera.name), *blend),
            None => (None, Blend::DEFAULT),
        },
    );
    let rest = ways.clone().find(|(name, _)| name.is_none());
    let named = ways.filter_map(|(name, blend)| Some((name?, blend)));
    named.chain(rest.map(|(_, blend)| ("_", blend)))
}

fn blends(out: &mut dyn Write, plan: &Plan) -> Result {
    let rows = by_priority(plan)
        .flat_map(|(index, to)| ways_into(plan, index).map(|(from, blend)| (from, to.name, blend)));
    let unless_cut = |blend: &Blend, part: &dyn fmt::Debug, out: &mut dyn Write| {
        if blend.time == Seconds::ZERO {
            Ok(())
        } else {
            write!(out, "{part:?}")
        }
    };
    table(
        out,
        "blends, where _ is any other camera",
        rows,
        [
            ("from", &|(from, ..), out| out.write_str(from)),
            ("to", &|(_, to, _), out| out.write_str(to)),
            ("time", &|(.., blend), out| time(blend.time, out)),
            ("curve", &|(.., blend), out| match blend.curve {
                crate::Easing::Bezier(it) => unless_cut(blend, &[it.x1, it.y1, it.x2, it.y2], out),
                curve => unless_cut(blend, &curve, out),
            }),
            ("shape", &|(.., blend), out| {
                unless_cut(blend, &blend.shape, out)
            }),
            ("source", &|(.., blend), out| {
                unless_cut(blend, &blend.source, out)
            }),
            ("inherit", &|(.., blend), out| {
                commas(out, blend.inherit.then_some("yes"))
            }),
            ("options", &|(.., blend), out| {
                let options = [
                    (blend.keep_aim, "keep_aim"),
                    (blend.pull_back, "pull_back"),
                    (blend.turn_share < 1.0, "turn_share"),
                    (blend.turn_to_subject, "turn_to_subject"),
                    (blend.real_time, "real_time"),
                    (blend.cut_at_wall, "cut_at_wall"),
                ];
                commas(out, options.iter().filter(|it| it.0).map(|it| it.1))
            }),
        ],
    )
}

fn modifiers(out: &mut dyn Write, plan: &Plan) -> Result {
    let lists = plan
        .cameras
        .iter()
        .map(|camera| (camera.name, camera.modifiers));
    let lists = lists.chain([("_", plan.modifiers)]);
    let all = lists.flat_map(|(owner, list)| list.iter().map(move |modifier| (owner, modifier)));
    let phase = |kind| {
        all.clone()
            .filter(move |row: &(_, &ModifierPlan)| row.1.kind == kind)
    };
    let phases = [
        ModifierKind::Framing,
        ModifierKind::Effect,
        ModifierKind::Last,
    ];
    let rows = phases.into_iter().flat_map(phase);
    table(
        out,
        "modifiers, in running order, where _ is every camera",
        rows,
        [
            ("phase", &|(_, modifier), out| {
                write!(out, "{:?}", modifier.kind)
            }),
            ("for", &|(owner, _), out| out.write_str(owner)),
            ("name", &|(_, modifier), out| out.write_str(modifier.name)),
            ("stage", &|(_, modifier), out| out.write_str(modifier.stage)),
            ("views", &|(_, modifier), out| match modifier.views {
                Views::ALL => out.write_str("all"),
                Views::NONE => out.write_str("none"),
                views => views.iter().enumerate().try_for_each(|(index, view)| {
                    write!(out, "{}{view:?}", if index == 0 { "" } else { ", " })
                }),
            }),
        ],
    )
}
