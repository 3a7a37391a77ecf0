//! One frame of play: input moves the characters, and the rig follows.

use crate::input::{Action, Input};
use crate::layout::{self, Layout};
use crate::level::Level;
use crate::player::Character;
use crate::rig::{Playground, PlaygroundCamera, PlaygroundTargets};
use crate::tuning::{Panel, TuningFile};
use crate::views;
use camera_rig::prelude::*;
use macroquad::prelude::*;

const WALK_SPEED: f32 = 4.5;
const RUN_SPEED: f32 = 8.0;
const ARENA: Vec3 = vec3(-21.0, 0.0, -2.0);
const VIEWS: [PlaygroundCamera; 5] = [
    PlaygroundCamera::Eyes,
    PlaygroundCamera::Duel,
    PlaygroundCamera::Sights,
    PlaygroundCamera::Map,
    PlaygroundCamera::Cutscene,
];

pub struct Game {
    pub rig: Playground,
    pub level: Level,
    pub player: Character,
    pub guardian: Character,
    pub show_lines: bool,
    pub show_explanation: bool,
    ignores_walls: bool,
    pub panel: Panel,
    pub file: TuningFile,
}

impl Game {
    pub fn new(file: TuningFile) -> Self {
        Self {
            rig: crate::rig::in_level(),
            level: Level::new(),
            player: Character::at(vec3(0.0, 0.0, 2.0)),
            guardian: Character::at(ARENA + 4.0 * Vec3::X),
            show_lines: false,
            show_explanation: false,
            ignores_walls: false,
            panel: Panel::default(),
            file,
        }
    }

    pub fn update(&mut self, mut input: Input, dt: f32) {
        self.file.watch(&mut self.rig, dt);
        self.panel.update(&mut self.rig, &mut self.file, &mut input);
        for &action in &input.actions {
            self.act(action);
        }
        self.steer_rig(&input, dt);
        self.move_player(&input, dt);
        self.move_guardian(dt);

        let targets = PlaygroundTargets {
            player: self.player.target(),
            guardian: self.guardian.target().radius(1.0),
        };

        let Layout { picture, panel, .. } = self.layout();
        self.rig.set_aspect(picture.w / picture.h);
        let shot = match self.ignores_walls {
            // The cameras still look for walls, and are told that there are none.
            true => self.rig.update_in(&mut |_: Sweep| None, dt, targets),
            false => self.rig.update_in(&mut self.level, dt, targets),
        };
        if let Some(area) = panel {
            self.panel.follow(area, shot.camera);
        }
    }

    pub fn layout(&self) -> Layout {
        Layout::new(layout::window(), self.panel.is_open)
    }

    /// Whether the key of this name has switched something on.
    pub fn is_on(&self, key: &str) -> bool {
        match key {
            "V" => self.rig.is_active(PlaygroundCamera::Eyes),
            "L" => self.rig.is_active(PlaygroundCamera::Duel),
            "R" => self.rig.is_active(PlaygroundCamera::Sights),
            "M" => self.rig.is_active(PlaygroundCamera::Map),
            "C" => self.rig.is_active(PlaygroundCamera::Cutscene),
            "1" => self.show_lines,
            "2" => self.show_explanation,
            "3" => self.panel.is_open,
            "4" => self.ignores_walls,
            _ => false,
        }
    }

    pub fn log_changes(&self) {
        for event in self.rig.events() {
            if let RigEvent::CameraChanged { to, .. } = event {
                info!("camera: {}", to);
            }
        }
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Jump => self.player.jump(),
            Action::Fire => self.fire(),
            Action::Sights => self.toggle(PlaygroundCamera::Sights),
            Action::Swap => self.rig.cameras.sights.body.swap_sides(),
            Action::Map => self.toggle(PlaygroundCamera::Map),
            Action::Quake => self.rig.send(Impulse::shake(0.8)),
            Action::FirstPerson => self.toggle(PlaygroundCamera::Eyes),
            Action::LockOn => self.toggle(PlaygroundCamera::Duel),
            Action::Cutscene => self.toggle(PlaygroundCamera::Cutscene),
            Action::Lines => self.show_lines ^= true,
            Action::Explain => self.show_explanation ^= true,
            Action::Tune => self.panel.toggle(),
            Action::Walls => self.ignores_walls ^= true,
        }
    }

    fn fire(&mut self) {
        let back = -0.1 * Vec3::from(self.rig.shot().forward());
        self.rig.send(Impulse::bump(back));
        self.rig
            .send(Impulse::recoil(Angle::degrees(3.0), Angle::ZERO));
    }

    fn toggle(&mut self, camera: PlaygroundCamera) {
        views::toggle(&mut self.rig, &VIEWS, camera);
    }

    fn steer_rig(&mut self, input: &Input, dt: f32) {
        let [yaw, pitch] = input.look.to_array().map(Angle::degrees);
        self.rig.look(Look::delta(yaw, pitch));
        self.rig.look(Look::stick(input.stick, Seconds::new(dt)));
        self.rig.set_zoomed(input.zoom);
        self.rig.set_lean(input.lean);
        self.rig
            .cameras
            .explore
            .body
            .zoom_by(0.9_f32.powf(input.wheel));
    }

    fn move_player(&mut self, input: &Input, dt: f32) {
        let shot = self.rig.shot();
        let forward = Vec3::from(shot.steady.ground_forward());
        let way = forward * input.walk.y + forward.cross(Vec3::Y) * input.walk.x;
        let speed = match (shot.cinematic, input.run) {
            (true, _) => 0.0,
            (false, true) => RUN_SPEED,
            (false, false) => WALK_SPEED,
        };
        self.player.walk(way * speed, &self.level, dt);
        let facing = match shot.camera {
            PlaygroundCamera::Eyes | PlaygroundCamera::Sights => forward,
            PlaygroundCamera::Duel => self.guardian.position - self.player.position,
            _ => way * speed,
        };
        self.player.turn_to(facing, dt);
    }

    /// The guardian paces round its arena.
    fn move_guardian(&mut self, dt: f32) {
        let out = self.guardian.position - ARENA;
        let way = out.normalize().cross(Vec3::Y) + out.normalize() * (4.0 - out.length());
        self.guardian.walk(1.5 * way, &self.level, dt);
        self.guardian.turn_to(way, dt);
    }
}
