//! A 2D level in a concave cave.

mod draw;
mod level;
pub mod rig;
mod runner;
#[cfg(test)]
mod tests;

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
    /// The picture's width over its height.
    pub aspect: f32,
    forward_only: bool,
    scrolls: bool,
    ignores_walls: bool,
}

impl SideGame {
    pub fn new() -> Self {
        Self {
            rig: Cavern::new(),
            player: Runner::at(vec2(6.0, 0.0)),
            show_map: false,
            aspect: 16.0 / 9.0,
            forward_only: false,
            scrolls: false,
            ignores_walls: false,
        }
    }

    pub fn update(&mut self, input: &Input, dt: f32) {
        for &action in &input.actions {
            self.act(action);
        }
        self.player.run(input.walk.x, dt);
        self.steer_rig(input);
        let player = Target::at_2d(self.player.feet.to_array());
        self.rig
            .update(dt, player.grounded(self.player.is_grounded));
        if self.forward_only || self.scrolls {
            self.hold_player_in_view();
        }
    }

    /// Whether the key of this name has switched something on.
    pub fn is_on(&self, key: &str) -> bool {
        match key {
            "F" => self.forward_only,
            "C" => self.scrolls,
            "1" => self.show_map,
            "4" => self.ignores_walls,
            _ => false,
        }
    }

    /// The keys are those of the 3D level, and some do other things here.
    fn act(&mut self, action: Action) {
        match action {
            Action::Jump => self.player.jump(),
            Action::Quake => self.rig.send(Impulse::shake(0.8)),
            Action::Fire => self.forward_only ^= true,
            Action::Cutscene => self.scrolls ^= true,
            Action::Lines => self.show_map ^= true,
            Action::Walls => self.ignores_walls ^= true,
            _ => {}
        }
    }

    /// A camera that scrolls or never goes back leaves it to the game to keep the player in view.
    fn hold_player_in_view(&mut self) {
        let view = self.view();
        self.player.keep_between(view.left(), view.right());
        if !view.contains(self.player.middle()) {
            // Rock has come between them, where many games end a life. Here the camera follows again.
            (self.forward_only, self.scrolls) = (false, false);
        }
    }

    fn steer_rig(&mut self, input: &Input) {
        let cameras = &mut self.rig.cameras;
        for body in [&mut cameras.side.body, &mut cameras.gallery.body] {
            body.forward_only = self.forward_only;
            body.scroll_speed[0] = SCROLL_SPEED * f32::from(self.scrolls);
        }
        cameras.side.constraints.confine.enabled = !self.ignores_walls;
        cameras.gallery.constraints.confine.enabled = !self.ignores_walls;
        self.rig.set_zoomed(input.zoom);
        self.rig.set_aspect(self.aspect);
    }

    /// What the shot takes in.
    pub fn view(&self) -> Rect {
        let shot = self.rig.shot();
        let height = shot.ortho_height().expect("every camera is orthographic");
        let size = vec2(self.aspect, 1.0) * height;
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
