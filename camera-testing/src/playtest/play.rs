//! The plays: the bot drives the rig, and the monitor watches.

use super::bot::{Bot, Buttons, Controls, Ground, Role, Terrain};
use super::picture::{Moment, Replay};
use super::planet::Planet;
use super::setup::{NoFloor, layout_of};
use super::{Counted, Fault, Level, Monitor, PERSON, Playtest, Report, Walls};
use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use camera_runtime::stage::Vec3;
use camera_runtime::{Rig, Surroundings, Target, host};
use camera_tools::RigTools;
use camera_tools::draw::LineKind;

/// What the plays have brought so far.
struct Record<R: Rig> {
    report: Report<R::Camera>,
    /// The worst finding of each kind.
    worst: BTreeMap<Fault, Moment<R>>,
    /// Whether the bot has stood in each patch of the floor.
    reached: Vec<bool>,
}

impl<R: Rig> Playtest<'_, R> {
    pub(super) fn play_all(&mut self) -> Result<Report<R::Camera>, NoFloor> {
        let (axes, height, limits) = (R::LAYOUT.axes(), self.rig.subject_height(), self.limits);
        let has_routes = !axes.is_2d() && (self.world.is_some() || self.level != Level::Open);
        let (mut world, mut spots) = match self.world.take() {
            Some((world, start)) => (world, [start].into()),
            None => (
                Box::new(self.level.solids(axes, height / PERSON)) as Box<dyn Surroundings>,
                self.level.spots(axes, height / PERSON),
            ),
        };
        if self.planet.is_none() {
            spots.extend(zone_centers(&self.rig));
        }
        let terrain = &mut Terrain::new(Walls::new(&mut *world, &limits), axes, height);
        let ground = Ground::new(&spots, has_routes, terrain).ok_or(NoFloor(spots[0]))?;

        let mut record = Record {
            report: Report::new(R::LAYOUT.name()),
            worst: BTreeMap::new(),
            reached: alloc::vec![false; ground.patches()],
        };
        for seed in self.seeds.clone() {
            for rate in self.frame_rates.clone() {
                self.play((seed, rate), &ground, terrain, &mut record);
            }
        }

        let mut report = record.report;
        report.floor = ground.share(&record.reached);
        if let Some((radius, _)) = self.planet {
            world = Box::new(Planet::new(radius, axes));
        }
        let walls = &mut Walls::new(&mut *world, &limits);
        for moment in record.worst.values() {
            let fails = report
                .figures
                .fails(moment.finding.fault, &limits, self.frame_rates.len());
            if fails || self.films_all {
                report.add(moment, fails, walls);
            }
        }
        Ok(report)
    }

    fn play(
        &mut self,
        (seed, rate): (u64, u32),
        ground: &Ground,
        terrain: &mut Terrain<'_>,
        record: &mut Record<R>,
    ) {
        let mut planet = self
            .planet
            .map(|(radius, set_up)| (Planet::new(radius, terrain.axes), set_up));
        let role = Role {
            cameras: self.switches.len(),
            companions: R::LAYOUT.group_size(0).map_or(0, |size| size - 1),
            is_peaceful: self.is_peaceful,
            drives: self.drives,
            has_pointer: R::LAYOUT.targets().len() == 0,
        };
        let mut bot = Bot::new(seed, ground, terrain, role);
        let mut monitor = Monitor::new(self.limits);
        for &(fault, camera) in &self.excuses {
            monitor.excuse(fault, &[camera]);
        }
        let (mut rig, dt) = (self.rig.clone(), 1.0 / rate as f32);
        let (mut held, mut replay) = (Buttons::default(), Replay::new(seed, rate));
        rig.set_seed(seed);

        for frame in 1..=(self.duration.as_secs() * rate as f32).round() as u32 {
            let mut controls = bot.play_until(f64::from(frame) / f64::from(rate), terrain);
            let surroundings = match &mut planet {
                Some((planet, set_up_direction)) => {
                    planet.wrap(&mut controls);
                    set_up_direction(&mut rig, planet.up());
                    monitor.set_up_direction(planet.up());
                    planet
                }
                None => &mut *terrain.walls.surroundings,
            };
            // No game pushes a camera that lacks its target.
            let buttons = &mut controls.buttons;
            let lacks_target =
                |&index: &usize| !buttons.has_enemy && needs_enemy::<R>(self.switches[index]);
            buttons.camera = buttons.camera.filter(|index| !lacks_target(index));
            press(&mut rig, &mut monitor, &controls, held, &self.switches);
            held = controls.buttons;
            (self.hook)(&mut rig, &mut monitor);
            let world = &mut Counted(surroundings, 0);
            rig.update_in(world, dt, targets::<R>(&controls));
            record.report.figures.add_sweeps(world.1);

            replay.push(&rig, controls.player.feet);
            for &finding in monitor.judge(&rig, world, dt, controls.player.feet) {
                let worst = record.worst.get(&finding.fault);
                if worst.is_none_or(|worst| finding.size > worst.finding.size) {
                    record.worst.insert(finding.fault, replay.moment(finding));
                }
            }
        }
        record.report.figures.add(monitor.figures());
        for (ever, now) in record.reached.iter_mut().zip(bot.reached()) {
            *ever |= now;
        }
    }
}

/// Gives the rig the bot's input, and tells the monitor of it.
fn press<R: Rig>(
    rig: &mut R,
    monitor: &mut Monitor<R>,
    controls: &Controls,
    held: Buttons,
    switches: &[R::Camera],
) {
    let buttons = controls.buttons;
    if buttons.camera != held.camera {
        for (index, active) in [(held.camera, false), (buttons.camera, true)] {
            match index.map(|index| switches[index]) {
                Some(camera) if layout_of::<R>(camera).claims() => rig.set_active(camera, active),
                Some(camera) if active => rig.push(camera),
                Some(camera) => rig.remove(camera),
                None => {}
            }
        }
    }
    if (buttons.is_zoomed, buttons.lean) != (held.is_zoomed, held.lean) {
        rig.set_zoomed(buttons.is_zoomed);
        rig.set_lean(buttons.lean);
        monitor.expect_jump();
    }
    rig.look(controls.look);
    monitor.look(controls.look);
    for &control in &controls.pointer {
        rig.control(control);
        monitor.control(control);
    }
    for &impulse in &controls.impulses {
        rig.send(impulse);
        monitor.expect_impulse();
    }
    if controls.warp != Vec3::ZERO {
        rig.warp(controls.warp);
        monitor.warp();
    }
    if controls.has_respawned {
        rig.cut();
    }
}

fn is_optional<R: Rig>(target: &str) -> bool {
    R::targets_from(|other| (other != target).then_some(Target::at([0.0; 3]))).is_some()
}

/// Whether a camera is one to push, and has an optional target.
fn needs_enemy<R: Rig>(camera: R::Camera) -> bool {
    let layout = layout_of::<R>(camera);
    let mut own = R::LAYOUT
        .targets()
        .enumerate()
        .filter(|(index, _)| layout.targets().contains(index));
    !layout.claims() && own.any(|(_, name)| is_optional::<R>(name))
}

fn targets<R: Rig>(controls: &Controls) -> R::Targets {
    let (has_enemy, companions) = (controls.buttons.has_enemy, &controls.companions);
    let is_there = |target| {
        has_enemy
            || !R::LAYOUT
                .targets()
                .nth(target)
                .is_some_and(is_optional::<R>)
    };
    let find = |target, place: usize| match (target, place) {
        (0, 0) => Some(controls.player),
        (0, _) => {
            Some(companions[place - 1]).filter(|_| has_enemy || place < companions.len().max(2))
        }
        (_, 0) => is_there(target).then_some(controls.enemy),
        _ => None,
    };
    let targets = host::targets::<R>(|target, place| Some((find(target, place)?.target(), 1.0)));
    targets.expect("only optional targets are left out")
}

/// The middle of each zone that is switched on.
fn zone_centers<R: Rig>(rig: &R) -> Vec<Vec3> {
    let mut extents = BTreeMap::new();
    rig.draw(|line| {
        if line.kind == LineKind::Zone {
            let point = Vec3::from(line.to);
            let (min, max) = extents.entry(line.camera).or_insert((point, point));
            (*min, *max) = (min.min(point), max.max(point));
        }
    });
    extents
        .into_values()
        .map(|(min, max)| min.midpoint(max))
        .collect()
}
