//! Plays the 2D level.

use super::{FRAMES_PER_SECOND, Outcome, require, screenshot};
use crate::input::{Action, Input};
use crate::side::SideGame;
use crate::side::rig::CavernCamera;
use camera_rig::prelude::*;
use macroquad::prelude::*;
use std::path::Path;

struct Script<'a> {
    game: SideGame,
    folder: &'a Path,
    /// False where the cave is too low for the view, and in a blend.
    has_room: bool,
    /// For how many seconds the player has been off screen.
    unseen: f32,
}

pub async fn play(folder: &Path) -> Outcome {
    let mut script = Script {
        game: SideGame::new(),
        folder,
        has_room: true,
        unseen: 0.0,
    };
    script.game.aspect = screen_width() / screen_height();
    script.hall().await?;
    script.shaft().await?;
    script.tunnel().await
}

impl Script<'_> {
    async fn hall(&mut self) -> Outcome {
        self.run_to(30.0)?;
        self.wait(1.5)?;
        let ahead = self.game.view().center().x - self.game.player.feet.x;
        require(
            ahead > 2.0,
            "the lead does not stay while the player stands",
        )?;
        self.show("2d-lead").await?;
        self.run_to(43.0)
    }

    async fn shaft(&mut self) -> Outcome {
        self.climb_to(6.0)?;
        self.show("2d-corner").await?;
        self.climb_to(24.0)?;
        self.show("2d-thin-wall").await?;
        self.climb_to(32.5)?;
        self.has_room = false;
        self.run_to(22.0)?;
        self.wait(1.5)?;
        let share = self.game.rig.share(CavernCamera::Gallery);
        require(share > 0.99, "the gallery does not show")?;
        self.step(0.0, &[Action::Lines])?;
        self.show("2d-map").await?;
        self.step(0.0, &[Action::Lines])?;
        self.run_to(37.0)?;
        self.climb_to(30.0)?;
        self.step(0.0, &[Action::Jump])?;
        self.run_to(44.0)?;
        self.has_room = true;
        self.run_to(56.0)?;
        self.wait(0.6)?;
        require(!self.game.player.is_grounded, "the player does not fall")?;
        self.show("2d-fall").await
    }

    async fn tunnel(&mut self) -> Outcome {
        self.wait(1.5)?;
        self.run_to(1.0)?;
        self.has_room = false;
        self.run_to(-12.0)?;
        self.wait(1.0)?;
        let off_middle = self.game.view().center().y - 1.5;
        require(
            off_middle.abs() < 0.01,
            "the view is not in the tunnel's middle",
        )?;
        self.show("2d-tunnel").await
    }

    fn step(&mut self, way: f32, actions: &[Action]) -> Outcome {
        let input = Input {
            walk: vec2(way, 0.0),
            actions: actions.into(),
            ..Input::default()
        };
        let game = &mut self.game;
        game.update(&input, 1.0 / FRAMES_PER_SECOND);
        let (feet, issues) = (game.player.feet, game.rig.shot().issues);
        require(issues.is_empty(), &format!("the 2D rig reports {issues:?}"))?;
        let is_seen = game.view().contains(feet + 0.6 * Vec2::Y);
        self.unseen = if is_seen {
            0.0
        } else {
            self.unseen + 1.0 / FRAMES_PER_SECOND
        };
        // The view takes a moment to get over the thin wall.
        require(
            self.unseen < 0.4,
            &format!("the player is off screen at {feet}"),
        )?;
        require(
            !(self.has_room && game.shows_rock()),
            &format!("rock shows at {feet}"),
        )
    }

    fn wait(&mut self, seconds: f32) -> Outcome {
        (0..(seconds * FRAMES_PER_SECOND) as u32).try_for_each(|_| self.step(0.0, &[]))
    }

    fn run_to(&mut self, x: f32) -> Outcome {
        for _ in 0..20 * FRAMES_PER_SECOND as u32 {
            let way = x - self.game.player.feet.x;
            if way.abs() < 0.2 {
                return Ok(());
            }
            self.step((way / 1.5).clamp(-1.0, 1.0), &[])?;
        }
        Err(format!("the player cannot reach x = {x}"))
    }

    fn climb_to(&mut self, height: f32) -> Outcome {
        for _ in 0..20 * FRAMES_PER_SECOND as u32 {
            if self.game.player.is_grounded && self.game.player.feet.y >= height {
                return Ok(());
            }
            self.step(0.0, &[Action::Jump])?;
        }
        Err(format!("the player cannot climb to {height}"))
    }

    async fn show(&mut self, name: &str) -> Outcome {
        let (game, path) = (&self.game, self.folder.join(format!("{name}.png")));
        screenshot::save_drawn(|| game.draw_world(), || game.draw_hud(), &path)?;
        println!("{name}: {}", game.rig.shot().camera);
        next_frame().await;
        Ok(())
    }
}
