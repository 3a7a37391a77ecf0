//! The picture's colours. The picture has its own background, so it reads alike on any page.

use super::run::Run;
use alloc::vec::Vec;

pub const BACKGROUND: &str = "#161b26";
pub const PANEL: &str = "#0e121a";
pub const GRID: &str = "#222a39";
pub const MUTED: &str = "#8f9bb0";
pub const BRIGHT: &str = "#eef2f8";

const CAMERAS: [&str; 10] = [
    "#5aa9ff", "#ffb547", "#4fd6a0", "#ff7085", "#b794ff", "#e3e35b", "#4fd8ea", "#ff9de2",
    "#a3d977", "#d9a384",
];

/// Gives a colour to each camera that showed, in the order of their first showing.
pub struct Palette {
    pub shown: Vec<usize>,
}

impl Palette {
    pub fn of(run: &Run) -> Self {
        let mut shown = Vec::new();
        for (camera, _) in run.samples.iter().flat_map(|sample| &sample.shares) {
            if !shown.contains(camera) {
                shown.push(*camera);
            }
        }
        Self { shown }
    }

    pub fn color(&self, camera: usize) -> &'static str {
        let index = self.shown.iter().position(|&known| known == camera);
        index.map_or(MUTED, |index| CAMERAS[index % CAMERAS.len()])
    }
}
