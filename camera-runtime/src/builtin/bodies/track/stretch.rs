//! When a camera leaves its stretch of a track for a nearer one.

use super::spline::{Spline, Station};
use crate::stage::Vec3;

/// Another stretch must be this many times as near.
const NEARER: f32 = 2.5;
/// The same, for a target that is beyond this share of the way to the picture's edge.
const NEARER_AT_EDGE: f32 = 1.2;
const EDGE: f32 = 0.8;
/// The least that a camera counts as being from its rail, as a share of the rail's length.
const LEAST_STAND_OFF: f32 = 0.02;

/// How firmly a camera keeps to its stretch.
#[derive(Clone, Copy)]
pub(super) struct Loyalty {
    /// Added to both distances. Where a track crosses itself, one of them is 0.
    stand_off: f32,
    /// Half the picture, if the view cannot turn.
    picture: Option<f32>,
}

impl Loyalty {
    pub fn new(stand_off: f32, length: f32, picture: Option<f32>) -> Self {
        Self {
            stand_off: stand_off.max(LEAST_STAND_OFF * length),
            picture,
        }
    }

    /// `own`, or else the nearest station of all if that is so much nearer to `point`.
    pub fn choose(self, spline: &Spline<'_>, own: Station, point: Vec3) -> Station {
        let distance = |station| spline.point(station).distance(point);
        let apart = distance(own);
        let to_beat = match self.picture {
            Some(half) if apart > EDGE * half => apart / NEARER_AT_EDGE,
            Some(_) => 0.0,
            None => (apart + self.stand_off) / NEARER - self.stand_off,
        };
        if to_beat > 0.0 && spline.may_come_within(to_beat, point) {
            let nearest = spline.nearest(point);
            if distance(nearest) < to_beat {
                return nearest;
            }
        }
        own
    }
}
