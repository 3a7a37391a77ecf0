//! The plays: the bot drives the rig, and the monitor watches.

use super::bot::{Bot, Buttons, Controls, Ground, Role, Terrain};
use super::picture::{Moment, Replay};
use super::setup::layout_of;
use super::{Counted, Fault, Figures, Level, Monitor, PERSON, Playtest, Report, Walls};
use camera_runtime::stage::Vec3;
use camera_runtime::{Rig, Surroundings, Target, host};
use camera_tools::RigTools;
use camera_tools::draw::LineKind;
use std::collections::BTreeMap;

/// What the plays have brought so far.
struct Record<R: Rig> {
    figures: Figures,
    /// The worst finding of each kind.
    worst: BTreeMap<Fault, Moment<R>>,
    /// Whether the bot has stood in each patch of the floor.
    reached: Vec<bool>,
}

impl<R: Rig> Playtest<'_, R> {
    /// Plays every seed at every frame rate.
    ///
    /// # Panics
    /// If the settings leave no frame to play, or the start has no floor to stand on.
    #[track_caller]
    pub fn run(mut self) -> Report<R::Camera> {
        let seconds = self.duration.as_secs();
        assert!(
            seconds.is_finite(),
            "the duration is {seconds}, but must be finite"
        );
        let (axes, height) = (R::LAYOUT.axes(), self.rig.subject_height());
        let limits = self.monitor.detectors.limits;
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
        let ground = match Ground::new(&spots, has_routes, terrain) {
            Ok(ground) => ground,
            Err(cause) => panic!("{cause}"),
        };

        let mut record = Record {
            figures: Figures::default(),
            worst: BTreeMap::new(),
            reached: vec![false; ground.floor.as_ref().map_or(0, |it| it.patches())],
        };
        for seed in self.seeds.clone() {
            for rate in self.frame_rates.clone() {
                self.play((seed, rate), &ground, terrain, &mut record);
            }
        }

        assert!(
            record.figures.frames() > 0,
            "the seeds, frame rates and duration leave no frame to play"
        );

        let mut report = Report {
            rig: R::LAYOUT.name(),
            figures: record.figures,
            floor: ground.floor.map(|floor| floor.share(&record.reached)),
            failures: Vec::new(),
            filmstrips: BTreeMap::new(),
            evidence: None,
        };
        if let Some((planet, _)) = self.planet {
            world = Box::new(planet);
        }
        let walls = &mut Walls::new(&mut *world, &limits);
        for (fault, moment) in record.worst {
            let fails = record.figures.fails(fault, &limits, self.frame_rates.len());
            if fails {
                let Replay { seed, rate, .. } = moment.replay;
                report.failures.push((moment.finding, seed, rate));
                report.evidence = report.evidence.or_else(|| Some(moment.evidence(walls)));
            }
            if fails || self.films_all {
                report.filmstrips.insert(fault, moment.filmstrip(walls));
            }
        }
        report
    }

    fn play(
        &mut self,
        (seed, rate): (u64, u32),
        ground: &Ground,
        terrain: &mut Terrain<'_>,
        record: &mut Record<R>,
    ) {
        let mut planet = self.planet;
        let role = Role {
            cameras: self.switches.len(),
            companions: R::LAYOUT.group_size(0).map_or(0, |size| size - 1),
            has_pointer: R::LAYOUT.targets().len() == 0,
            ..self.role
        };
        let mut bot = Bot::new(seed, ground, terrain, role);
        let (mut rig, mut monitor) = (self.rig.clone(), self.monitor.clone());
        let (mut held, mut replay) = (Buttons::default(), Replay::new(seed, rate));
        let dt = 1.0 / rate as f32;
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
            record.figures.add_sweeps(world.1);

            replay.push(&rig, controls.player.feet);
            for &finding in monitor.judge(&rig, world, dt, controls.player.feet) {
                let worst = record.worst.get(&finding.fault);
                if worst.is_none_or(|worst| finding.size > worst.finding.size) {
                    let replay = replay.clone();
                    record
                        .worst
                        .insert(finding.fault, Moment { finding, replay });
                }
            }
        }
        record.figures.add(monitor.figures());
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

fn is_optional<R: Rig>(target: usize) -> bool {
    let name = R::LAYOUT.targets().nth(target);
    R::targets_from(|other| (Some(other) != name).then_some(Target::at([0.0; 3]))).is_some()
}

/// Whether a camera is one to push, and has an optional target.
fn needs_enemy<R: Rig>(camera: R::Camera) -> bool {
    let layout = layout_of::<R>(camera);
    let mut own = (0..R::LAYOUT.targets().len()).filter(|it| layout.targets().contains(it));
    !layout.claims() && own.any(is_optional::<R>)
}

fn targets<R: Rig>(controls: &Controls) -> R::Targets {
    let (has_enemy, companions) = (controls.buttons.has_enemy, &controls.companions);
    let find = |target, place: usize| match (target, place) {
        (0, 0) => Some(controls.player),
        (0, _) => {
            Some(companions[place - 1]).filter(|_| has_enemy || place < companions.len().max(2))
        }
        (_, 0) => (has_enemy || !is_optional::<R>(target)).then_some(controls.enemy),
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
    Vec::from_iter(extents.into_values().map(|(min, max)| min.midpoint(max)))
}
