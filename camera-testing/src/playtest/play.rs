//! One play: the bot drives the rig, and the monitor watches.

use super::bot::{Bot, Buttons, Controls, Terrain};
use super::level::PERSON;
use super::picture::Replay;
use super::planet::Planet;
use super::setup::layout_of;
use super::{Monitor, Playtest, Report, Walls};
use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use camera_runtime::stage::Vec3;
use camera_runtime::{Rig, Surroundings};
use camera_tools::RigTools;
use camera_tools::draw::LineKind;

impl<R: Rig> Playtest<'_, R> {
    pub(super) fn play(&mut self, seed: u64, rate: u32, report: &mut Report<R::Camera>) {
        let (axes, metre) = (R::LAYOUT.axes(), self.limits.scale / PERSON);
        let mut solids = self.level.solids(axes, metre);
        let (surroundings, mut spots): (&mut dyn Surroundings, _) = match &mut self.world {
            Some((surroundings, start)) => (*surroundings, [*start].into()),
            None => (&mut solids, self.level.spots(axes, metre)),
        };
        if self.planet.is_none() {
            spots.extend(zone_centers(&self.rig));
        }
        let mut planet = self
            .planet
            .map(|(radius, set_up)| (Planet::new(radius, axes), set_up));
        let walls = Walls::new(surroundings, &self.limits);
        let terrain = &mut Terrain { walls, axes, metre };
        let mut bot = Bot::new(seed, terrain, &spots, self.switches.len());
        let mut monitor = Monitor::new(self.limits);
        for &(fault, camera) in &self.excuses {
            monitor.excuse(fault, &[camera]);
        }
        let (mut rig, dt) = (self.rig.clone(), 1.0 / rate as f32);
        let (mut held, mut replay) = (Buttons::default(), Replay::new(rate));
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
            let walls = &mut Walls::new(surroundings, &self.limits);
            press(&mut rig, &mut monitor, &controls, held, &self.switches);
            held = controls.buttons;
            (self.hook)(&mut rig, &mut monitor);
            rig.update_in(walls.surroundings, dt, targets::<R>(&controls));

            let subject = controls.player.feet.to_array();
            if report.is_clean() {
                replay.push(&rig, subject);
            }
            for &finding in monitor.check(&rig, walls.surroundings, dt, subject) {
                let evidence = || replay.evidence(&finding, self.limits.scale, walls);
                report.add(finding, seed, rate, evidence);
            }
            report.count_frame();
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
    for &impulse in &controls.impulses {
        rig.send(impulse);
        monitor.expect_impulse();
    }
    if controls.has_respawned {
        rig.cut();
    }
}

fn targets<R: Rig>(controls: &Controls) -> R::Targets {
    let player = R::LAYOUT.targets().next();
    let enemy = controls.enemy.target();
    let is_optional = |name| R::targets_from(|other| (other != name).then_some(enemy)).is_some();
    let find = |name| match Some(name) == player {
        true => Some(controls.player.target()),
        false => (controls.buttons.has_enemy || !is_optional(name)).then_some(enemy),
    };
    R::targets_from(find).expect("only optional targets are left out")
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
