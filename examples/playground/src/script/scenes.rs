//! What the script does, and what it expects to see.

use super::{Outcome, Script, require};
use crate::input::{Action, Input, Pointer};
use crate::rig::PlaygroundCamera::{
    Colonnade, Duel, Explore, Eyes, Flyover, Hall, Portrait, Shrine,
};
use crate::tuning::Button;
use camera_rig::prelude::*;
use macroquad::prelude::*;

pub async fn play(script: &mut Script<'_>) -> Outcome {
    script.orbit().await?;
    script.first_person().await?;
    script.zones().await?;
    script.cutscene().await?;
    script.rail().await?;
    script.lock_on().await?;
    script.roaming().await?;
    script.sights().await?;
    script.map().await?;
    script.views().await?;
    script.panel().await?;
    script.tuning().await?;
    script.file().await
}

impl Script<'_> {
    async fn orbit(&mut self) -> Outcome {
        self.wait(0.1)?;
        self.walk_to(-1.0, 9.5)?;
        self.wait(0.5)?;
        self.show("collision", Explore).await?;
        let behind = self.game.rig.shot().position[2];
        require(
            behind < 11.5,
            "the camera is not kept this side of the wall",
        )?;
        self.walls().await?;

        self.face(14.0, -14.0)?;
        self.walk_to(1.0, -2.0)?;
        self.show("orbit", Explore).await?;
        let walk = Vec2::NEG_Y;
        self.hold(1.0, |_| Input {
            walk,
            run: true,
            ..Input::default()
        })?;
        require(self.fov() > 65.0, "running does not widen the lens")?;

        self.press(Action::Quake)?;
        self.wait(0.1)?;
        require(
            self.effect_shift().length() > 1e-3,
            "the quake does not shake",
        )?;
        self.wait(1.5)
    }

    async fn first_person(&mut self) -> Outcome {
        self.press(Action::FirstPerson)?;
        self.wait(0.5)?;
        self.face(0.0, 0.0)?;
        self.hold(1.8, |_| Input {
            walk: Vec2::Y,
            ..Input::default()
        })?;
        require(
            self.effect_shift().length() > 0.005,
            "the head does not bob",
        )?;
        self.show("first-person", Eyes).await?;
        self.wait(1.0)?;

        self.press(Action::Jump)?;
        self.wait(0.85)?;
        require(self.effect_shift().y < -0.05, "the landing does not dip")?;
        self.hold(1.0, |_| Input {
            lean: 1.0,
            ..Input::default()
        })?;
        require(
            self.effect_shift().x > 0.3,
            "the lean does not move the eye",
        )?;
        self.wait(1.0)?;

        self.press(Action::Fire)?;
        self.wait(0.08)?;
        require(
            self.effect_turn().y > 2.5_f32.to_radians(),
            "the shot does not kick",
        )?;
        self.hold(1.5, |_| Input {
            zoom: true,
            ..Input::default()
        })?;
        require(
            (self.fov() - 0.6 * 70.0).abs() < 0.5,
            "zoom does not narrow the lens",
        )?;
        self.show("zoom", Eyes).await?;
        self.press(Action::FirstPerson)
    }

    async fn zones(&mut self) -> Outcome {
        self.walk_to(0.0, -12.0)?;
        self.walk_to(0.0, -22.0)?;
        self.press(Action::Lines)?;
        self.show("hall", Hall).await?;
        self.press(Action::Lines)?;
        self.press(Action::Explain)?;
        self.walk_to(0.0, -28.5)?;
        self.wait(0.5)?;
        self.show("shrine", Shrine(0)).await?;
        self.press(Action::Explain)?;
        self.walk_to(0.0, -10.0)
    }

    async fn cutscene(&mut self) -> Outcome {
        self.press(Action::Cutscene)?;
        self.wait(2.0)?;
        self.show("cutscene", Flyover).await?;
        self.press(Action::Lines)?;
        self.wait(2.6)?;
        self.show("lines", Flyover).await?;
        self.press(Action::Lines)?;
        self.wait(1.0)?;
        self.show("portrait", Portrait).await?;
        self.wait(3.0)?;
        self.show("after-cutscene", Explore).await
    }

    async fn rail(&mut self) -> Outcome {
        self.walk_to(2.0, 0.0)?;
        self.walk_to(27.0, 0.0)?;
        self.show("rail", Colonnade).await?;
        self.walk_to(-9.0, 0.0)
    }

    async fn lock_on(&mut self) -> Outcome {
        self.press(Action::LockOn)?;
        self.hold(1.5, |_| Input {
            walk: Vec2::NEG_X,
            ..Input::default()
        })?;
        let shot = self.game.rig.shot();
        let toward = (self.game.guardian.position - Vec3::from(shot.position)).normalize();
        require(
            toward.dot(shot.forward().into()) > 0.95,
            "the guardian is out of view",
        )?;
        self.show("lock-on", Duel).await?;
        self.press(Action::LockOn)?;
        self.walk_to(-3.0, -4.0)
    }

    async fn tuning(&mut self) -> Outcome {
        self.face(24.0, -20.0)?;
        self.press(Action::Tune)?;
        // The slider of the pivot's height runs from −1.5 to 4.5.
        self.slide("explore.body.offset.1", 0.6)?;
        self.wait(0.5)?;
        self.click_on(Button::Copy)?;
        self.show("tuning", Explore).await?;
        let copied = miniquad::window::clipboard_get().unwrap_or_default();
        require(
            copied.contains("offset: (0, 2.1, 0)"),
            &format!("the clipboard has {copied:?}"),
        )
    }

    /// Clicks a slider, a share of the way along.
    pub(super) fn slide(&mut self, path: &str, share: f32) -> Outcome {
        let slider = self.game.panel.slider(&self.game.rig, path);
        let slider = slider.ok_or(format!("the panel does not show {path}"))?;
        self.click(slider.point() + slider.size() * vec2(share, 0.5))
    }

    pub(super) fn click_on(&mut self, button: Button) -> Outcome {
        self.click(self.game.panel.frame.button(button).center())
    }

    fn click(&mut self, position: Vec2) -> Outcome {
        let pointer = Pointer {
            position,
            pressed: true,
            down: true,
        };
        self.step(Input {
            pointer,
            ..Input::default()
        })
    }

    pub(super) fn fov(&self) -> f32 {
        self.game.rig.shot().fov().unwrap_or_default().as_degrees()
    }

    /// How far effects have moved the camera.
    pub(super) fn effect_shift(&self) -> Vec3 {
        let shot = self.game.rig.shot();
        Vec3::from(shot.position) - Vec3::from(shot.steady.position)
    }

    /// How far effects have moved the tip of the camera's forward.
    fn effect_turn(&self) -> Vec3 {
        let shot = self.game.rig.shot();
        Vec3::from(shot.forward()) - Vec3::from(shot.steady.forward())
    }
}
