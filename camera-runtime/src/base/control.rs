//! The player's input beside looking, and points on the screen.

use crate::base::math::FAR;

/// A point of the picture. Its middle is at 0, its right edge at `x = 1` and its top at `y = 1`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ScreenPoint {
    /// How far right it is.
    pub x: f32,
    /// How far up it is.
    pub y: f32,
}

impl ScreenPoint {
    /// The middle of the picture.
    pub const CENTER: Self = Self { x: 0.0, y: 0.0 };

    /// The point at these pixels from the top left of a viewport of this size, as a window gives its
    /// cursor.
    pub fn from_pixels(pixels: impl Into<[f32; 2]>, size: impl Into<[f32; 2]>) -> Self {
        let ([x, y], [width, height]) = (pixels.into(), size.into());
        Self {
            x: 2.0 * x / width - 1.0,
            y: 1.0 - 2.0 * y / height,
        }
    }

    /// The reverse of [`from_pixels`](Self::from_pixels).
    pub fn to_pixels(self, size: impl Into<[f32; 2]>) -> [f32; 2] {
        let [width, height] = size.into();
        [0.5 * (1.0 + self.x) * width, 0.5 * (1.0 - self.y) * height]
    }

    /// Whether it is within the picture.
    pub fn is_on_screen(self) -> bool {
        self.x.abs() <= 1.0 && self.y.abs() <= 1.0
    }

    pub(crate) fn is_valid(self) -> bool {
        self.x.abs() < 1e6 && self.y.abs() < 1e6
    }
}

/// What the player asks of a camera, beside turning it. Give it to [`Rig::control`](crate::Rig::control).
///
/// Each counts for the next update only, so give what is held in every frame.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Control {
    /// A stick or keys, as `[right, forward]` from −1 to 1. `Overview` pans, and `Fly` flies.
    Move([f32; 2]),
    /// From −1 (down) to 1 (up), for `Fly`.
    Rise(f32),
    /// A factor on the distance, above 0: 0.9 is a notch of the wheel inward. It is for `Overview`
    /// and `DynamicOrbit`.
    Zoom(f32),
    /// Where the pointer is. `Overview` zooms toward it, and pans while it is at an edge.
    Point(ScreenPoint),
    /// The pointer holds the ground that was under it when this began, and is now here. `Overview`
    /// keeps that ground under it, also as it zooms and turns.
    Drag(ScreenPoint),
}

impl Control {
    pub(crate) fn is_valid(self) -> bool {
        match self {
            Self::Move(way) => way.iter().all(|it| it.abs() < FAR),
            Self::Rise(way) => way.abs() < FAR,
            Self::Zoom(factor) => factor > 0.0 && factor < FAR,
            Self::Point(point) | Self::Drag(point) => point.is_valid(),
        }
    }
}
