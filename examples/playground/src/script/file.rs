//! The scene in which the tuning file is edited, broken and saved to.

use super::{Outcome, Script, require};
use crate::rig::PlaygroundCamera::Explore;
use crate::tuning::Button;
use std::fs;

const WIDE: &str = "[explore]\nfov = \"75deg\" # For the view.\n";

impl Script<'_> {
    /// It follows the scene that moves the slider of the pivot's height to 2.1.
    pub(super) async fn file(&mut self) -> Outcome {
        self.edit_and_see(WIDE, 75.0)?;

        let broken = "[explore]\nfov = \"30deg\"\nbody.ofset = [0, 1, 0]\n";
        self.edit_and_see(broken, 75.0)?;
        let problem = &self.game.file.problem;
        require(problem.contains("line 3"), "the mistake is not shown")?;
        self.click_on(Button::Save)?;
        self.require_file(broken)?;
        self.show("mistake", Explore).await?;

        self.edit_and_see(WIDE, 75.0)?;
        require(self.game.file.problem.is_empty(), "the mistake stays")?;
        self.click_on(Button::Save)?;
        self.require_file(&format!("{WIDE}body.offset.1 = 2.1\n"))?;

        self.slide("explore.fov", 0.6)?;
        self.click_on(Button::Reset)?;
        let problem = "a reset does not go back to the file";
        require((self.fov() - 75.0).abs() < 0.1, problem)?;

        self.edit_and_see("", 60.0)?;
        let [_, height, _] = self.game.rig.cameras.explore.body.offset;
        require(height == 1.5, "a deleted line keeps its effect")
    }

    pub(super) fn write_file(&self, text: &str) -> Outcome {
        fs::write(&self.game.file.path, text).map_err(|error| error.to_string())
    }

    fn edit_and_see(&mut self, text: &str, fov: f32) -> Outcome {
        self.write_file(text)?;
        self.wait(0.5)?;
        let problem = format!("with {text:?} the field of view is {}", self.fov());
        require((self.fov() - fov).abs() < 0.1, &problem)
    }

    fn require_file(&self, expected: &str) -> Outcome {
        let text = fs::read_to_string(&self.game.file.path).map_err(|error| error.to_string())?;
        require(text == expected, &format!("the file has {text:?}"))
    }
}
