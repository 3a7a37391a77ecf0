//! Draws the planet.

use super::rig::GlobeCamera;
use super::{PlanetGame, RADIUS};
use crate::keys;
use crate::player::Character;
use crate::render::figure::{self, cuboid};
use crate::render::shapes::Shapes;
use camera_rig::prelude::*;
use macroquad::prelude::*;
use std::f32::consts::PI;

const SPACE: Color = Color::from_hex(0x141a33);
const LAND: [Color; 2] = [Color::from_hex(0x9dbb86), Color::from_hex(0x7fa673)];
const ICE: [Color; 2] = [Color::from_hex(0xf2f4f8), Color::from_hex(0xc4d6e6)];
const FLOWERS: [Color; 2] = [Color::from_hex(0xffc93c), Color::from_hex(0x7a68c9)];
const RINGS: u8 = 28;
const KEYS: [(&str, &str); 7] = [
    ("WASD", "walk"),
    ("Shift", "run"),
    ("Space", "jump"),
    ("Drag, arrows", "look"),
    ("V", "first person"),
    ("X", "shake"),
    ("Tab", "next place"),
];

impl PlanetGame {
    pub fn draw_world(&self) {
        let shot = self.rig.shot();
        let eye = Vec3::from(shot.position);
        clear_background(SPACE);
        set_camera(&Camera3D {
            position: eye,
            target: eye + Vec3::from(shot.forward()),
            up: shot.up().into(),
            fovy: shot.fov().unwrap_or_default().as_radians(),
            z_near: 0.1,
            ..Camera3D::default()
        });
        self.land.iter().for_each(Shapes::draw);
        if self.rig.share(GlobeCamera::Eyes) < 0.8 {
            let (mut shapes, mut pose) = (Shapes::new(), Character::at(Vec3::ZERO));
            (pose.velocity, pose.walked) = (self.speed * Vec3::NEG_Z, self.walked);
            let stance = Mat4::from_rotation_translation(self.stance, self.feet());
            for (place, color) in figure::figure(&pose, &figure::PLAYER) {
                shapes.cube(stance * place, color);
            }
            shapes.draw();
        }
        set_default_camera();
    }

    pub fn draw_hud(&self) {
        let is_first_person = self.rig.is_active(GlobeCamera::Eyes);
        keys::draw(&KEYS, |key| key == "V" && is_first_person);
    }
}

/// A chequered ball, with ice where the zone is.
pub fn ground() -> Shapes {
    let point = |ring: u8, spoke: u8| {
        let [down, round] = [ring, spoke].map(|steps| PI * f32::from(steps) / f32::from(RINGS));
        Quat::from_rotation_y(round) * Quat::from_rotation_x(down) * Vec3::Y * RADIUS
    };
    let mut shapes = Shapes::new();
    for ring in 0..RINGS {
        let colors = if ring + 3 < RINGS { LAND } else { ICE };
        for spoke in 0..2 * RINGS {
            let corners = [(0, 0), (1, 0), (1, 1), (0, 1)];
            let corners = corners.map(|(down, round)| point(ring + down, spoke + round));
            shapes.tile(corners, colors[usize::from((ring + spoke) % 2)]);
        }
    }
    shapes
}

/// Flowers and stars, which show how the view turns.
pub fn scenery() -> Shapes {
    const COUNT: u8 = 120;
    let golden_angle = PI * (3.0 - 5_f32.sqrt());
    let mut shapes = Shapes::new();
    for index in 0..COUNT {
        let down = (1.0 - 2.0 * (f32::from(index) + 0.5) / f32::from(COUNT)).acos();
        let turn =
            Mat4::from_rotation_y(golden_angle * f32::from(index)) * Mat4::from_rotation_x(down);
        let above = |height: f32, size| turn * cuboid((RADIUS + height) * Vec3::Y, size);
        shapes.cube(above(0.2, vec3(0.05, 0.5, 0.05)), DARKGREEN);
        shapes.cube(
            above(0.5, vec3(0.25, 0.12, 0.25)),
            FLOWERS[usize::from(index % 2)],
        );
        shapes.cube(above(200.0, Vec3::splat(0.7)), WHITE);
    }
    shapes
}
