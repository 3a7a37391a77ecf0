//! The picture's colours. The picture has its own background, so it reads alike on any page.

pub const BACKGROUND: &str = "#161b26";
pub const PANEL: &str = "#0e121a";
pub const GRID: &str = "#222a39";
pub const MUTED: &str = "#8f9bb0";
pub const BRIGHT: &str = "#eef2f8";

/// Cameras take these in the order in which they first show.
pub const CAMERAS: [&str; 10] = [
    "#5aa9ff", "#ffb547", "#4fd6a0", "#ff7085", "#b794ff", "#e3e35b", "#4fd8ea", "#ff9de2",
    "#a3d977", "#d9a384",
];
