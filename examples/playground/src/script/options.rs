//! The scenes with the sights and the map.

use super::{Outcome, Script, require, screenshot};
use crate::input::{Action, Input};
use crate::rig::PlaygroundCamera::{Explore, Map, Sights};
use camera_rig::prelude::*;
use macroquad::prelude::*;

impl Script<'_> {
    pub(super) async fn sights(&mut self) -> Outcome {
        let point = vec3(-6.0, 0.0, -14.0);
        self.wait(1.0)?;
        self.game.rig.look_toward(point);
        self.wait(1.0)?;
        let point = self.game.rig.crosshair(&mut self.game.level, 100.0);
        let point = point.ok_or("the crosshair is on nothing")?.into();
        self.show("hip", Explore).await?;
        for (action, picture) in [
            (Action::Sights, Some("sights")),
            (Action::Swap, Some("swapped")),
            (Action::Quake, None),
            (Action::Sights, None),
        ] {
            self.press(action)?;
            self.keep_crosshair_on(point)?;
            if let Some(name) = picture {
                self.show(name, Sights).await?;
            }
        }
        self.press(Action::Fire)?;
        self.wait(0.05)?;
        require(self.effect_shift().length() > 0.05, "a shot does not bump")?;
        self.wait(1.0)
    }

    fn keep_crosshair_on(&mut self, point: Vec3) -> Outcome {
        (0..90).try_for_each(|_| {
            self.step(Input::default())?;
            let shot = self.game.rig.shot();
            let miss = (point - Vec3::from(shot.position)).reject_from(shot.forward().into());
            require(miss.length() < 0.02, &format!("the aim is {miss} off"))
        })
    }

    pub(super) async fn map(&mut self) -> Outcome {
        self.press(Action::Map)?;
        self.wait(0.8)?;
        require(
            self.game.rig.shot().pull_back > 1.0,
            "it does not pull back",
        )?;
        screenshot::save(&self.game, self.renderer, &self.folder.join("pulled.png"))?;
        self.wait(1.5)?;
        self.show("map", Map).await?;

        let (eye, player) = (self.game.rig.shot().position, self.game.player.position);
        self.walk_to(player.x + 1.5, player.z)?;
        let moved = Vec3::from(eye).distance(self.game.rig.shot().position.into());
        require(moved < 0.1, "the map moves within its dead zone")?;
        self.walk_to(player.x, player.z)?;
        self.press(Action::Map)?;
        self.wait(2.0)
    }
}
