//! The scenes that switch the views, the wall handling and the panel on and off.

use super::{Outcome, Script, require};
use crate::input::{Action, KEYS};
use crate::rig::PlaygroundCamera::{Duel, Explore, Eyes, Flyover, Map, Sights};
use crate::tuning::{Button, rig_text};
use crate::{hud, keys, layout, style};
use camera_rig::prelude::*;
use macroquad::prelude::*;

impl Script<'_> {
    /// It follows the scene that backs the player up to the yard's wall.
    pub(super) async fn walls(&mut self) -> Outcome {
        for (marked, is_behind_wall) in [(&["4"][..], true), (&[], false)] {
            self.press(Action::Walls)?;
            self.wait(3.0)?;
            let [_, _, z] = self.game.rig.shot().position;
            let problem = format!("with {marked:?} on, the camera is at z = {z}");
            require((z > 11.5) == is_behind_wall, &problem)?;
            self.require_marked(marked).await?;
        }
        Ok(())
    }

    pub(super) async fn views(&mut self) -> Outcome {
        for (action, camera, marked) in [
            (Action::Map, Map, &["M"][..]),
            (Action::FirstPerson, Eyes, &["V"]),
            (Action::LockOn, Duel, &["L"]),
            (Action::Map, Map, &["M"]),
            (Action::Cutscene, Flyover, &["C"]),
            (Action::Sights, Sights, &["R"]),
            (Action::Sights, Explore, &[]),
        ] {
            self.press(action)?;
            self.wait(2.0)?;
            let problem = format!("{action:?} does not show {camera}");
            require(self.game.rig.share(camera) > 0.99, &problem)?;
            self.require_marked(marked).await?;
        }
        Ok(())
    }

    pub(super) async fn panel(&mut self) -> Outcome {
        self.press(Action::LockOn)?;
        self.wait(1.0)?;
        let before = rig_text(&self.game.rig);
        self.press(Action::Tune)?;
        self.slide("duel.fov", 0.3)?;
        self.wait(1.0)?;
        self.show("panel", Duel).await?;
        self.require_player_beside_panel().await?;

        self.press(Action::LockOn)?;
        self.wait(1.0)?;
        self.slide("explore.fov", 0.6)?;
        require(rig_text(&self.game.rig) != before, "no slider moves")?;
        self.click_on(Button::Reset)?;
        self.wait(0.5)?;
        require(rig_text(&self.game.rig) == before, "a reset leaves edits")?;
        self.press(Action::Tune)
    }

    /// The player's cap must be drawn where the shot puts it in the picture.
    async fn require_player_beside_panel(&self) -> Outcome {
        let (game, picture) = (&self.game, self.game.layout().picture);
        let point = game
            .rig
            .shot()
            .screen_point(game.player.position + 1.78 * Vec3::Y);
        let point = point.ok_or("the player is behind the camera")?;
        let at = Vec2::from(point.to_pixels(picture.size()));
        require(picture.contains(at), "the player is not in the picture")?;
        let color = pixel(&self.draw().await, at);
        let problem = format!("{color:?} is not the player's red cap");
        require(color.r > 2.0 * color.g, &problem)
    }

    /// Reads from the screen which keys the list marks.
    async fn require_marked(&self, expected: &[&str]) -> Outcome {
        let image = self.draw().await;
        let is_marked = |place: &Rect| {
            let color = pixel(&image, place.point() + vec2(-2.0, 2.0));
            color.to_vec().distance(style::ACCENT.to_vec()) < 0.02
        };
        let places = KEYS.iter().zip(keys::places(&KEYS, layout::window()));
        let marked =
            Vec::from_iter(places.filter_map(|((key, _), at)| is_marked(&at).then_some(*key)));
        let problem = format!("the list marks {marked:?}, and not {expected:?}");
        require(marked == expected, &problem)
    }

    async fn draw(&self) -> Image {
        self.renderer.draw(&self.game);
        hud::draw(&self.game);
        let image = get_screen_data();
        next_frame().await;
        image
    }
}

/// The screen's rows are stored from the bottom up.
fn pixel(screen: &Image, at: Vec2) -> Color {
    screen.get_pixel(at.x as u32, u32::from(screen.height) - 1 - at.y as u32)
}
