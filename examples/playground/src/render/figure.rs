//! What the characters and the gun look like: boxes, each with its place and colour.

use crate::player::Character;
use macroquad::prelude::*;

const DARK: Color = Color::from_hex(0x2f3a56);

pub struct Costume {
    size: f32,
    coat: Color,
    skin: Color,
    eyes: Color,
}

pub const PLAYER: Costume = Costume {
    size: 1.0,
    coat: Color::from_hex(0xf2542d),
    skin: Color::from_hex(0xffe3c4),
    eyes: DARK,
};

pub const GUARDIAN: Costume = Costume {
    size: 1.9,
    coat: Color::from_hex(0x7a68c9),
    skin: Color::from_hex(0x9aa3b8),
    eyes: Color::from_hex(0xffe14d),
};

pub fn figure(character: &Character, costume: &Costume) -> Vec<(Mat4, Color)> {
    let size = Vec3::splat(costume.size);
    let body = Mat4::from_scale_rotation_translation(size, character.rotation, character.position);
    let pace = (character.velocity.xz().length() / 4.0).min(1.0);
    let swing = 0.7 * pace * (2.2 * character.walked / costume.size).sin();
    let limb = |joint: Vec3, angle: f32, size: Vec3| {
        let joint = body * Mat4::from_rotation_translation(Quat::from_rotation_x(angle), joint);
        joint * cuboid(size * vec3(0.0, -0.5, 0.0), size)
    };
    let mut parts = vec![
        (
            body * cuboid(vec3(0.0, 1.07, 0.0), vec3(0.56, 0.66, 0.32)),
            costume.coat,
        ),
        (
            body * cuboid(vec3(0.0, 1.12, 0.23), vec3(0.36, 0.42, 0.16)),
            DARK,
        ),
        (
            body * cuboid(vec3(0.0, 1.58, 0.0), Vec3::splat(0.36)),
            costume.skin,
        ),
        (
            body * cuboid(vec3(0.0, 1.78, 0.0), vec3(0.4, 0.12, 0.4)),
            costume.coat,
        ),
        (
            body * cuboid(vec3(0.0, 1.61, -0.18), vec3(0.3, 0.08, 0.04)),
            costume.eyes,
        ),
    ];
    for side in [-1.0, 1.0] {
        parts.extend([
            (
                limb(
                    vec3(0.15 * side, 0.76, 0.0),
                    swing * side,
                    vec3(0.22, 0.76, 0.24),
                ),
                DARK,
            ),
            (
                limb(
                    vec3(0.37 * side, 1.38, 0.0),
                    -swing * side,
                    vec3(0.16, 0.62, 0.18),
                ),
                costume.skin,
            ),
        ]);
    }
    parts
}

/// The gun, held by a camera at `view`.
pub fn gun(view: Mat4) -> [(Mat4, Color); 3] {
    [
        (
            cuboid(vec3(0.17, -0.16, -0.42), vec3(0.035, 0.045, 0.26)),
            DARK,
        ),
        (
            cuboid(vec3(0.17, -0.13, -0.53), vec3(0.01, 0.016, 0.016)),
            PLAYER.coat,
        ),
        (
            cuboid(vec3(0.17, -0.21, -0.36), vec3(0.05, 0.06, 0.08)),
            PLAYER.skin,
        ),
    ]
    .map(|(place, color)| (view * place, color))
}

pub fn cuboid(center: Vec3, size: Vec3) -> Mat4 {
    Mat4::from_scale_rotation_translation(size, Quat::IDENTITY, center)
}
