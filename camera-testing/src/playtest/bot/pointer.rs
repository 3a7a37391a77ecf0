//! The player of a game with no targets, who pans, zooms and drags.

use super::dice::Dice;
use super::{STEP, is_up};
use camera_runtime::stage::Vec2;
use camera_runtime::stage::math::smoothstep;
use camera_runtime::{Control, ScreenPoint};

/// The seconds between two notches of the wheel.
const NOTCH: f32 = 0.12;

enum Move {
    Hover,
    /// With a stick, and by a factor for each notch.
    Pan(Vec2),
    Zoom(f32),
    Drag,
}

pub struct Pointer {
    dice: Dice,
    current: Move,
    /// The pointer goes from one point to another in each move.
    path: [Vec2; 2],
    duration: f32,
    left: f32,
    until_notch: f32,
    zoom: f32,
    /// The sums of the pans and of the zooms so far. It keeps them small, and so stays over the level.
    panned: Vec2,
    zoomed: f32,
}

impl Pointer {
    pub const fn new(dice: Dice) -> Self {
        Self {
            dice,
            current: Move::Hover,
            path: [Vec2::ZERO; 2],
            duration: 0.5,
            left: 0.5,
            until_notch: 0.0,
            zoom: 1.0,
            panned: Vec2::ZERO,
            zoomed: 1.0,
        }
    }

    pub fn step(&mut self) {
        let dice = &mut self.dice;
        if is_up(&mut self.left) {
            let [point, way] =
                [(); 2].map(|()| Vec2::new(dice.between(-1.0, 1.0), dice.between(-1.0, 1.0)));
            self.current = match dice.below(4) {
                0 => Move::Hover,
                1 => Move::Pan((way - self.panned).clamp_length_max(1.0)),
                2 => Move::Zoom(dice.either(self.zoomed / (self.zoomed + 0.5), 0.8, 1.25)),
                _ => Move::Drag,
            };
            (self.path, self.duration) = ([self.path[1], point], dice.between(0.4, 1.5));
            self.left = self.duration;
        }
        match self.current {
            Move::Pan(way) => self.panned += way * STEP,
            Move::Zoom(factor) if is_up(&mut self.until_notch) => {
                (self.zoom, self.zoomed, self.until_notch) =
                    (self.zoom * factor, self.zoomed * factor, NOTCH);
            }
            _ => {}
        }
    }

    /// What it gives the game in a frame.
    pub fn controls(&mut self) -> Vec<Control> {
        let Vec2 { x, y } = self.path[1].lerp(self.path[0], smoothstep(self.left / self.duration));
        let zoom = core::mem::replace(&mut self.zoom, 1.0);
        let held = match self.current {
            Move::Pan(way) => Control::Move(way.into()),
            Move::Drag => Control::Drag(ScreenPoint { x, y }),
            Move::Hover | Move::Zoom(_) => Control::Point(ScreenPoint { x, y }),
        };
        let zoom = (zoom != 1.0).then_some(Control::Zoom(zoom));
        [held].into_iter().chain(zoom).collect()
    }
}
