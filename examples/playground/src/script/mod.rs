//! Plays through every feature on a fixed time step, and fails at the first thing that is wrong.

mod file;
mod options;
mod planet;
mod roaming;
mod scenes;
mod screenshot;
mod side;
mod switches;
mod valley;

use crate::game::Game;
use crate::input::{Action, Input};
use crate::render::Renderer;
use crate::rig::PlaygroundCamera;
use camera_rig::prelude::*;
use macroquad::prelude::*;
use std::path::Path;

const FRAMES_PER_SECOND: f32 = 60.0;

type Outcome = Result<(), String>;

struct Script<'a> {
    game: Game,
    renderer: &'a Renderer,
    folder: &'a Path,
}

pub async fn run(game: Game, renderer: &Renderer, folder: &Path) -> Outcome {
    std::fs::create_dir_all(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    let mut script = Script {
        game,
        renderer,
        folder,
    };
    // An earlier run has left its own file.
    script.write_file("")?;
    scenes::play(&mut script).await?;
    side::play(folder).await?;
    planet::play(folder).await?;
    valley::play(folder).await
}

impl Script<'_> {
    fn step(&mut self, input: Input) -> Outcome {
        self.game.update(input, 1.0 / FRAMES_PER_SECOND);
        let shot = self.game.rig.shot();
        let problem = format!("{} reports {:?}", shot.camera, shot.issues);
        require(shot.issues.is_empty(), &problem)
    }

    fn hold(&mut self, seconds: f32, input: impl Fn(&Game) -> Input) -> Outcome {
        let frames = (seconds * FRAMES_PER_SECOND).round() as u32;
        (0..frames).try_for_each(|_| self.step(input(&self.game)))
    }

    fn wait(&mut self, seconds: f32) -> Outcome {
        self.hold(seconds, |_| Input::default())
    }

    fn press(&mut self, action: Action) -> Outcome {
        self.step(Input {
            actions: vec![action],
            ..Input::default()
        })
    }

    /// Looks toward this yaw and pitch, in degrees, and lets the view settle.
    fn face(&mut self, yaw: f32, pitch: f32) -> Outcome {
        let (from_yaw, from_pitch) = self.game.rig.look_angles();
        let turn = [
            (Angle::degrees(yaw) - from_yaw).wrapped(),
            Angle::degrees(pitch) - from_pitch,
        ];
        let look = turn.map(Angle::as_degrees).into();
        self.step(Input {
            look,
            ..Input::default()
        })?;
        self.wait(0.6)
    }

    /// Steers as a player would, by what the camera shows.
    fn walk_to(&mut self, x: f32, z: f32) -> Outcome {
        for _ in 0..20 * FRAMES_PER_SECOND as u32 {
            let way = vec3(x, self.game.player.position.y, z) - self.game.player.position;
            if way.length() < 0.2 {
                return Ok(());
            }
            let forward = Vec3::from(self.game.rig.shot().steady.ground_forward());
            let walk = vec2(way.dot(forward.cross(Vec3::Y)), way.dot(forward)).normalize();
            self.step(Input {
                walk,
                ..Input::default()
            })?;
        }
        Err(format!("the player cannot reach ({x}, {z})"))
    }

    /// Requires that the camera has the whole picture, and saves that as `name`.
    async fn show(&mut self, name: &str, camera: PlaygroundCamera) -> Outcome {
        let (shot, share) = (self.game.rig.shot(), self.game.rig.share(camera));
        let problem = format!(
            "{name}: {camera} has a share of {share}, and {} wins",
            shot.camera
        );
        require(shot.camera == camera && share > 0.99, &problem)?;
        let eye = Vec3::from(shot.position);
        let problem = format!("{name}: the camera is inside a solid, at {eye}");
        require(!self.game.level.overlaps(eye, eye), &problem)?;
        let to_player = self.game.player.chest() - eye;
        // The cosine is that of 30°, which is the edge of the picture. Any nearer, the player fades.
        let is_in_view = to_player.dot(shot.forward().into()) > 0.866 * to_player.length().max(1.0);
        let problem = format!("{name}: the player is out of view");
        require(is_in_view || shot.view == ViewKind::FirstPerson, &problem)?;
        screenshot::save(
            &self.game,
            self.renderer,
            &self.folder.join(format!("{name}.png")),
        )?;
        println!("{name}: {camera}");
        next_frame().await;
        Ok(())
    }
}

fn require(holds: bool, problem: &str) -> Outcome {
    holds.then_some(()).ok_or_else(|| problem.to_owned())
}
