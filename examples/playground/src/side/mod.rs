//! A 2D level in a concave cave.

mod draw;
mod level;
pub mod rig;
mod runner;

use crate::input::{Action, Input};
use camera_rig::prelude::*;
use macroquad::prelude::*;
use rig::Cavern;
use runner::Runner;

const SCROLL_SPEED: f32 = 3.0;

pub struct SideGame {
    pub rig: Cavern,
    pub player: Runner,
    /// Whether the whole level shows, with the rig's lines.
    pub show_map: bool,
}

impl SideGame {
    pub fn new() -> Self {
        Self {
            rig: Cavern::new(),
            player: Runner::at(vec2(6.0, 0.0)),
            show_map: false,
        }
    }

    pub fn update(&mut self, input: &Input, dt: f32) {
        for &action in &input.actions {
            self.act(action);
        }
        self.player.run(input.walk.x, dt);
        self.rig.set_zoomed(input.zoom);
        self.rig.set_aspect(screen_width() / screen_height());
        let player = Target::at_2d(self.player.feet.to_array());
        self.rig
            .update(dt, player.grounded(self.player.is_grounded));
    }

    /// The keys are those of the 3D level, and some do other things here.
    fn act(&mut self, action: Action) {
        let body = &mut self.rig.cameras.side.body;
        match action {
            Action::Jump => self.player.jump(),
            Action::Quake => self.rig.send(Impulse::shake(0.8)),
            Action::Fire => body.forward_only ^= true,
            Action::Cutscene => body.scroll_speed[0] = SCROLL_SPEED - body.scroll_speed[0],
            Action::Lines => self.show_map ^= true,
            _ => {}
        }
    }

    /// What the shot takes in.
    pub fn view(&self) -> Rect {
        let shot = self.rig.shot();
        let height = shot.ortho_height().expect("every camera is orthographic");
        let size = vec2(screen_width() / screen_height(), 1.0) * height;
        let corner = Vec3::from(shot.position).truncate() - 0.5 * size;
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    /// Whether any of a grid of points in the view is outside the cave.
    pub fn shows_rock(&self) -> bool {
        let view = self.view();
        let grid = (0..25).map(|cell| vec2((cell % 5) as f32, (cell / 5) as f32) / 4.0);
        grid.into_iter()
            .any(|share| !level::is_open(view.point() + view.size() * share, -0.01))
    }
}
