//! Draws the world through the rig's shot.

pub mod figure;
pub mod shapes;

use crate::game::Game;
use crate::level::{Level, Slope};
use crate::rig::PlaygroundCamera;
use camera_rig::draw::LineKind;
use camera_rig::prelude::*;
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude::*;
use shapes::{HORIZON, Shapes};

pub struct Renderer {
    material: Material,
    level: Shapes,
}

impl Renderer {
    pub fn new(solids: &Level) -> Self {
        let mut level = Shapes::new();
        level.ground();
        for block in &solids.blocks {
            let place = figure::cuboid(block.min.midpoint(block.max), block.max - block.min);
            level.cube(place, block.color);
            level.shadow(place);
        }
        for Slope { block, place } in &solids.slopes {
            let own = figure::cuboid(block.min.midpoint(block.max), block.max - block.min);
            level.cube(*place * own, block.color);
        }
        Self {
            material: material(),
            level,
        }
    }

    pub fn draw(&self, game: &Game) {
        self.draw_through(
            &game.rig.shot(),
            game.layout().picture.size(),
            |mut moving| {
                add_characters(&mut moving, game);
                paint_zones(&mut moving, game);
                moving.draw();
                if game.show_lines {
                    draw_lines(game);
                }
            },
        );
    }

    /// Draws the level, and gives the sky to `draw_rest`, which adds what moves and draws that.
    /// The picture is of this size, in the window's top left corner.
    pub fn draw_through<C: Copy>(
        &self,
        shot: &Shot<C>,
        size: Vec2,
        draw_rest: impl FnOnce(Shapes),
    ) {
        let (eye, forward) = (Vec3::from(shot.position), Vec3::from(shot.forward()));
        let (projection, fovy) = match shot.ortho_height() {
            Some(height) => (Projection::Orthographics, height),
            None => (
                Projection::Perspective,
                shot.fov().unwrap_or_default().as_radians(),
            ),
        };
        // A viewport is in the screen's own pixels, from the bottom left corner.
        let [bottom, width, height] = [screen_height() - size.y, size.x, size.y]
            .map(|length| (length * screen_dpi_scale()).round() as i32);
        clear_background(HORIZON);
        set_camera(&Camera3D {
            position: eye,
            target: eye + forward * (1.0 + shot.pull_back),
            up: shot.up().into(),
            projection,
            fovy,
            aspect: Some(size.x / size.y),
            viewport: Some((0, bottom, width, height)),
            z_near: 0.1 + shot.pull_back,
            z_far: 600.0 + shot.pull_back,
            ..Camera3D::default()
        });
        // Fog and the sky go by where the camera would be if it had not pulled back.
        let eye = eye + forward * shot.pull_back;
        self.material
            .set_uniform("View", forward.extend(-forward.dot(eye)));
        gl_use_material(&self.material);
        self.level.draw();

        let mut moving = Shapes::new();
        moving.sky(eye);
        draw_rest(moving);
        gl_use_default_material();
        set_default_camera();
    }
}

fn add_characters(shapes: &mut Shapes, game: &Game) {
    let shot = game.rig.shot();
    let is_in_the_way = shot.subject_distance() < 0.8;
    for (character, costume, shows) in [
        (&game.player, &figure::PLAYER, !is_in_the_way),
        (&game.guardian, &figure::GUARDIAN, true),
    ] {
        for (place, color) in figure::figure(character, costume) {
            shapes.shadow(place);
            if shows {
                shapes.cube(place, color);
            }
        }
    }
    if game.rig.share(PlaygroundCamera::Eyes) == 1.0 {
        let view = Mat4::from_cols_array_2d(&shot.view_matrix()).inverse();
        for (place, color) in figure::gun(view) {
            shapes.cube(place, color);
        }
    }
}

/// It reads the rig's own volumes, so that the paint follows the sliders.
fn paint_zones(shapes: &mut Shapes, game: &Game) {
    let cameras = &game.rig.cameras;
    for volume in [&cameras.hall.volume, &cameras.colonnade.volume] {
        let sand = Color::new(1.0, 0.86, 0.68, 0.6);
        shapes.paint_box(volume.center.into(), volume.half_size.into(), sand);
    }
    let shrine = &cameras.shrine[0].volume;
    shapes.paint_disc(
        shrine.center.into(),
        shrine.radius,
        Color::new(0.2, 0.55, 0.75, 0.45),
    );
}

fn draw_lines(game: &Game) {
    let eye = Vec3::from(game.rig.shot().position);
    let mut lines = Shapes::new();
    game.rig.draw(|line| {
        let color = match line.kind {
            LineKind::Zone => Color::from_hex(0x1463ff),
            LineKind::FadeBand => Color::from_hex(0x7fe7ff),
            // Seen from the camera itself, its own lines only hide the picture.
            LineKind::Shot => return,
            _ if game.rig.share(line.camera) > 0.9 => return,
            LineKind::Track | LineKind::Stand | LineKind::Orbit => Color::from_hex(0xff2e93),
            _ => WHITE,
        };
        lines.line(line.from.into(), line.to.into(), eye, color);
    });
    lines.draw();
}

fn material() -> Material {
    let source = ShaderSource::Glsl {
        vertex: include_str!("scene.vert"),
        fragment: include_str!("scene.frag"),
    };
    let over = BlendState::new(
        Equation::Add,
        BlendFactor::Value(BlendValue::SourceAlpha),
        BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
    );
    let params = MaterialParams {
        pipeline_params: PipelineParams {
            depth_test: Comparison::LessOrEqual,
            depth_write: true,
            color_blend: Some(over),
            ..PipelineParams::default()
        },
        uniforms: ["Fog", "View"]
            .map(|name| UniformDesc::new(name, UniformType::Float4))
            .into(),
        ..MaterialParams::default()
    };
    let material = load_material(source, params).expect("the shaders compile");
    material.set_uniform("Fog", HORIZON.to_vec());
    material
}
