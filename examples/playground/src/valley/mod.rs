//! A valley with mesas: a car to drive, and a strategy view of it.

pub mod rig;

use crate::input::{Action, Input};
use crate::level::{Block, Level};
use crate::render::Renderer;
use crate::render::figure::cuboid;
use crate::{keys, layout, views};
use camera_rig::prelude::*;
use macroquad::prelude::*;
use rig::{Rally, RallyCamera};

const DRIVING_KEYS: [(&str, &str); 6] = [
    ("WASD", "drive"),
    ("Shift", "slide"),
    ("Drag, arrows", "look"),
    ("V", "driver's seat"),
    ("M", "strategy view"),
    ("Tab", "next place"),
];
const MAP_KEYS: [(&str, &str); 8] = [
    ("WASD, edges", "pan"),
    ("Left drag", "move"),
    ("Right drag, arrows", "orbit"),
    ("Wheel", "zoom"),
    ("L", "find the car"),
    ("V", "driver's seat"),
    ("M", "strategy view"),
    ("Tab", "next place"),
];
/// In metres a second squared: the engine's push, and the tyres' grip with and without a slide.
const THRUST: f32 = 18.0;
const GRIP: [f32; 2] = [35.0, 12.0];
/// The share of its speed that the car loses in a second, and its turn in radians a second.
const DRAG: f32 = 0.4;
const TURN: f32 = 1.7;
/// Where each mesa stands, and its height.
const MESAS: [(f32, f32, f32); 6] = [
    (-40.0, -60.0, 14.0),
    (35.0, -45.0, 6.0),
    (70.0, 20.0, 30.0),
    (-65.0, 25.0, 9.0),
    (0.0, 80.0, 20.0),
    (20.0, -130.0, 12.0),
];

pub struct ValleyGame {
    pub rig: Rally,
    pub level: Level,
    renderer: Renderer,
    pub position: Vec3,
    pub rotation: Quat,
    velocity: Vec3,
}

impl ValleyGame {
    pub fn new() -> Self {
        let tiers = MESAS.iter().flat_map(|&(x, z, height)| {
            [
                (18.0, 0.4, 0xc98f62),
                (13.0, 0.75, 0xd9a876),
                (8.0, 1.0, 0x9dbb86),
            ]
            .map(|(half, share, color)| Block {
                min: vec3(x - half, 0.0, z - half),
                max: vec3(x + half, height * share, z + half),
                color: Color::from_hex(color),
            })
        });
        let level = Level::of_blocks(tiers.collect());
        Self {
            rig: Rally::new(),
            renderer: Renderer::new(&level),
            level,
            position: Vec3::ZERO,
            rotation: Quat::IDENTITY,
            velocity: Vec3::ZERO,
        }
    }

    pub fn update(&mut self, input: &Input, dt: f32) {
        for &action in &input.actions {
            match action {
                Action::FirstPerson => self.toggle(RallyCamera::Driver),
                Action::Map => self.toggle(RallyCamera::Map),
                Action::LockOn => self
                    .rig
                    .cameras
                    .map
                    .body
                    .frame([Target::at(self.position).radius(8.0)]),
                _ => {}
            }
        }
        let is_on_map = self.rig.is_active(RallyCamera::Map);
        let is_dragging = is_on_map && input.pointer.down;
        if is_on_map {
            let pointer =
                ScreenPoint::from_pixels(input.pointer.position, [screen_width(), screen_height()]);
            self.rig.control(if is_dragging {
                Control::Drag(pointer)
            } else {
                Control::Point(pointer)
            });
            self.rig.control(Control::Move(input.walk.into()));
            self.rig.control(Control::Zoom(0.8_f32.powf(input.wheel)));
        }
        if !is_dragging {
            let [yaw, pitch] = input.look.to_array().map(Angle::degrees);
            self.rig.look(Look::delta(yaw, pitch));
        }
        self.rig.look(Look::stick(input.stick, dt));
        self.drive(
            if is_on_map { Vec2::ZERO } else { input.walk },
            input.run,
            dt,
        );
        self.rig.set_aspect(screen_width() / screen_height());
        self.rig.update_in(
            &mut self.level,
            dt,
            Target::at(self.position).facing(self.rotation),
        );
    }

    fn toggle(&mut self, camera: RallyCamera) {
        let all = [RallyCamera::Driver, RallyCamera::Map];
        views::toggle(&mut self.rig, &all, camera);
    }

    fn drive(&mut self, pedals: Vec2, slides: bool, dt: f32) {
        let speed = self.velocity.dot(self.rotation * Vec3::NEG_Z);
        self.rotation *=
            Quat::from_rotation_y(-pedals.x * TURN * (speed / 8.0).clamp(-1.0, 1.0) * dt);
        let nose = self.rotation * Vec3::NEG_Z;
        let sideways = self.velocity.reject_from(nose);
        self.velocity += (nose * pedals.y * THRUST - self.velocity * DRAG) * dt;
        self.velocity -= sideways.clamp_length_max(GRIP[usize::from(slides)] * dt);
        let next = self.position + self.velocity * dt;
        if self
            .level
            .overlaps(next + vec3(-1.5, 0.2, -1.5), next + 1.5)
            || next.length() > 300.0
        {
            self.rig.send(Impulse::shake(self.velocity.length() / 30.0));
            self.velocity *= -0.2;
        } else {
            self.position = next;
        }
    }

    pub fn draw_world(&self) {
        let car = Mat4::from_rotation_translation(self.rotation, self.position);
        let wheels = [-1.0, 1.0]
            .into_iter()
            .flat_map(|x| [-1.3, 1.3].map(|z| vec3(0.9 * x, 0.35, z)));
        let mut parts =
            Vec::from_iter(wheels.map(|at| (cuboid(at, vec3(0.3, 0.7, 0.7)), 0x2f3a56)));
        parts.push((cuboid(0.65 * Vec3::Y, vec3(1.8, 0.6, 4.2)), 0xf2542d));
        if self.rig.share(RallyCamera::Driver) < 0.7 {
            parts.push((cuboid(vec3(0.0, 1.2, 0.4), vec3(1.5, 0.5, 1.9)), 0xbfe3f2));
        }
        self.renderer
            .draw_through(&self.rig.shot(), layout::window(), |mut moving| {
                for (place, color) in parts {
                    moving.shadow(car * place);
                    moving.cube(car * place, Color::from_hex(color));
                }
                moving.draw();
            });
    }

    pub fn draw_hud(&self) {
        if self.rig.is_active(RallyCamera::Map) {
            keys::draw(&MAP_KEYS, |key| key == "M");
        } else {
            let is_seated = self.rig.is_active(RallyCamera::Driver);
            keys::draw(&DRIVING_KEYS, |key| key == "V" && is_seated);
        }
    }
}
