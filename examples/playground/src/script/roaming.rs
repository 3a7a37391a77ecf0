//! The scene in which `Explore` looks after itself: a pole, a corner, a jump and a hill.

use super::{Outcome, Script, require};
use crate::input::{Action, Input};
use crate::rig::PlaygroundCamera::Explore;
use camera_rig::prelude::*;
use macroquad::prelude::*;

/// The length of the camera's arm where nothing is in its way, less some lag.
const WHOLE_ARM: f32 = 6.0;

impl Script<'_> {
    pub(super) async fn roaming(&mut self) -> Outcome {
        self.walk_to(-4.5, 4.0)?;
        self.face(0.0, -12.0)?;
        let is_behind_pole =
            |eye: Vec3, player: Vec3| (vec3(-6.0, 0.0, 6.0) - player).cross(eye - player).y < 0.0;
        self.strafe_until(is_behind_pole, "the pole")?;
        self.show("pole", Explore).await?;

        self.walk_to(10.0, 8.5)?;
        self.face(0.0, -12.0)?;
        // That turn took the arm past the yard's wall, and `Collide` holds it short for a second.
        self.wait(2.0)?;
        self.strafe_until(|_, player| player.x < 2.5, "the corner")?;
        self.show("swing", Explore).await?;

        self.walk_to(8.0, 8.5)?;
        self.walk_to(8.0, 21.0)?;
        self.face(90.0, -16.0)?;
        let height = self.eye().y;
        self.press(Action::Jump)?;
        self.wait(0.38)?;
        require(self.eye().y < height + 0.6, "a jump lifts the camera")?;
        self.show("jump", Explore).await?;

        self.walk_to(21.0, 21.0)?;
        require(self.pitch() > -6.0, "it does not look up the hill")?;
        self.show("uphill", Explore).await?;
        self.walk_to(34.0, 21.0)?;
        require(self.pitch() < -24.0, "it does not look down the hill")?;
        self.show("downhill", Explore).await?;
        for [x, z] in [[8.0, 21.0], [8.0, 4.0], [-3.0, -4.0]] {
            self.walk_to(x, z)?;
        }
        Ok(())
    }

    /// Walks along −X until `is_done` holds for the eye and the player, with the arm whole.
    fn strafe_until(&mut self, is_done: fn(Vec3, Vec3) -> bool, obstacle: &str) -> Outcome {
        for _ in 0..600 {
            let forward = Vec3::from(self.game.rig.shot().steady.ground_forward());
            self.step(Input {
                walk: -vec2(forward.cross(Vec3::Y).x, forward.x),
                ..Input::default()
            })?;
            let arm = self.eye().distance(self.game.player.chest());
            require(
                arm > WHOLE_ARM,
                &format!("{obstacle} cuts the arm to {arm}"),
            )?;
            if is_done(self.eye(), self.game.player.position) {
                return Ok(());
            }
        }
        Err(format!("the player does not get past {obstacle}"))
    }

    fn eye(&self) -> Vec3 {
        self.game.rig.shot().position.into()
    }

    fn pitch(&self) -> f32 {
        self.game.rig.shot().forward()[1].asin().to_degrees()
    }
}
