//! A layout as tables.

use super::Layout;
use super::table::{commas, debug_if, flags, table};
use crate::base::text::display;
use crate::rig::plan::{BlendRule, CameraPlan, End, Plan};
use crate::stage::ModifierKind::{Effect, Framing, Last};
use crate::{Axes, Blend, Easing, Params, Seconds, Views};
use core::cmp::Reverse;
use core::fmt::{self, Display, Result, Write};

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
        let axes = AXES.map(|(axes, name)| (axes == plan.axes, name));
        write!(f, "rig {}\n  axes: {}", plan.name, flags(&axes))?;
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

fn name(camera: &CameraPlan) -> impl Display {
    display(|f| match &camera.pool {
        Some(pool) => write!(f, "{}[{}]", camera.name, pool.len),
        None => f.write_str(camera.name),
    })
}

fn cameras(out: &mut dyn Write, plan: &Plan) -> Result {
    let target = |index: u8| commas(plan.targets.get(usize::from(index)).map(|it| it.name));
    let headings = [
        "priority", "name", "id", "view", "follow", "look_at", "horizon", "flags",
    ];
    table(out, "cameras, by priority", headings, |row| {
        by_priority(plan).try_for_each(|(index, camera)| {
            row([
                &display(|f| match camera.priority {
                    Some(priority) => write!(f, "{priority}"),
                    None if camera.claims => f.write_str("lowest"),
                    None => f.write_str("never"),
                }),
                &name(camera),
                &camera.id,
                &debug_if(camera.manager.is_none(), camera.view),
                &target(camera.follow),
                &target(camera.look_at),
                &debug_if(plan.turns && camera.manager.is_none(), camera.horizon),
                &flags(&[
                    (index == plan.default, "default"),
                    (camera.active, "active"),
                    (!camera.accepts_input, "no input"),
                    (camera.cinematic, "cinematic"),
                    (camera.delay > Seconds::ZERO, "delay"),
                    (camera.blocks_lower, "blocks_lower"),
                    (camera.always_update, "always_update"),
                    (!camera.inheritable, "not inheritable"),
                ]),
            ])
        })
    })
}

fn stages(out: &mut dyn Write, plan: &Plan) -> Result {
    let headings = ["name", "volume", "body", "constraints", "aim"];
    table(out, "stages", headings, |row| {
        by_priority(plan).try_for_each(|(_, camera)| {
            let body = display(|f| match camera.manager {
                Some(_) => write!(f, "({})", camera.keyword()),
                None => f.write_str(camera.body),
            });
            let constraints = commas(camera.constraints.iter().map(|(_, stage)| stage));
            let (volumes, aim) = (commas(camera.volumes), commas(camera.aim));
            row([&name(camera), &volumes, &body, &constraints, &aim])
        })
    })
}

fn time(time: Option<Seconds>) -> impl Display {
    display(move |f| match time.map(Seconds::as_secs) {
        None => Ok(()),
        Some(0.0) => f.write_str("cut"),
        Some(seconds) => write!(f, "{seconds}s"),
    })
}

fn members(out: &mut dyn Write, plan: &Plan) -> Result {
    let headings = ["manager", "member", "time", "via"];
    table(out, "members of managers", headings, |row| {
        for (_, manager) in by_priority(plan) {
            for (place, &index) in manager.members().iter().enumerate() {
                let member = display(|f| match (plan.declaration(index), plan.variant(index).1) {
                    (pool, slot) if pool.pool.is_some() => write!(f, "{}({slot})", pool.name),
                    (camera, _) => f.write_str(camera.name),
                });
                let take = manager.manager.as_ref().and_then(|it| it.takes.get(place));
                let via = time(take.and_then(|take| Some(take.1?.time)));
                row([&manager.name, &member, &time(take.map(|it| it.0)), &via])?;
            }
        }
        Ok(())
    })
}

/// The ways into a camera: from each one that the winning rule names, and then from the rest.
fn ways_into(plan: &Plan, to: usize) -> impl Iterator<Item = (&str, Blend)> + Clone {
    let is_loop = |rule: &BlendRule| [rule.from, rule.to] == [Some(to); 2];
    let follows_itself = plan.cameras[to].pool.is_some() || plan.blends.iter().any(is_loop);
    let sources = (0..plan.cameras.len()).filter(move |&from| from != to || follows_itself);
    let ways = sources.map(move |from| match plan.rule(End::of(from), End::of(to)) {
        Some(rule) => (rule.from.map(|_| plan.cameras[from].name), rule.blend),
        None => (None, Blend::DEFAULT),
    });
    let rest = ways.clone().find(|(name, _)| name.is_none());
    let named = ways.filter_map(|(name, blend)| Some((name?, blend)));
    named.chain(rest.map(|(_, blend)| ("_", blend)))
}

fn blends(out: &mut dyn Write, plan: &Plan) -> Result {
    let title = "blends, where _ is any other camera";
    let headings = [
        "from", "to", "time", "curve", "shape", "source", "inherit", "options",
    ];
    table(out, title, headings, |row| {
        for (index, to) in by_priority(plan) {
            for (from, blend) in ways_into(plan, index) {
                let is_timed = blend.time != Seconds::ZERO;
                let curve: &dyn fmt::Debug = match blend.curve {
                    Easing::Bezier(it) => &[it.x1, it.y1, it.x2, it.y2],
                    _ => &blend.curve,
                };
                row([
                    &from,
                    &to.name,
                    &time(Some(blend.time)),
                    &debug_if(is_timed, curve),
                    &debug_if(is_timed, blend.shape),
                    &debug_if(is_timed, blend.source),
                    &flags(&[(blend.inherit, "yes")]),
                    &flags(&[
                        (blend.keep_aim, "keep_aim"),
                        (!blend.keep_look, "no keep_look"),
                        (blend.pull_back, "pull_back"),
                        (blend.turn_share < 1.0, "turn_share"),
                        (blend.turn_to_subject, "turn_to_subject"),
                        (blend.real_time, "real_time"),
                        (blend.cut_at_wall, "cut_at_wall"),
                        (blend.through_black, "through_black"),
                    ]),
                ])?;
            }
        }
        Ok(())
    })
}

fn modifiers(out: &mut dyn Write, plan: &Plan) -> Result {
    let lists = plan.cameras.iter().map(|it| (it.name, it.modifiers));
    let lists = lists.chain([("_", plan.modifiers)]);
    let all = lists.flat_map(|(owner, list)| list.iter().map(move |modifier| (owner, modifier)));
    let title = "modifiers, in running order, where _ is every camera";
    let headings = ["phase", "for", "name", "stage", "views"];
    table(out, title, headings, |row| {
        for phase in [Framing, Effect, Last] {
            for (owner, modifier) in all.clone().filter(|(_, it)| it.kind == phase) {
                let views = display(|f| match modifier.views {
                    Views::ALL => f.write_str("all"),
                    Views::NONE => f.write_str("none"),
                    views => commas(views.iter().map(|view| debug_if(true, view))).fmt(f),
                });
                let phase = debug_if(true, phase);
                row([&phase, &owner, &modifier.name, &modifier.stage, &views])?;
            }
        }
        Ok(())
    })
}
