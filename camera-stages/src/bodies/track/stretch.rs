//! When a camera leaves its stretch of a track for a nearer one.

use super::Track;
use super::spline::Station;
use camera_rig::stage::Vec3;

/// The camera moves to another stretch once that is this many times as near to the target.
const NEARER: f32 = 2.5;
/// This ratio replaces `NEARER` once the target is past `EDGE` of the way to the picture's edge.
const NEARER_AT_EDGE: f32 = 1.2;
const EDGE: f32 = 0.8;
/// The least that a camera counts as being from its rail, as a share of the rail's length.
const LEAST_STAND_OFF: f32 = 0.02;

impl<const N: usize> Track<N> {
    /// Returns `own`, or the nearest station of all if that is enough nearer to `point`. `picture` is
    /// half the size of the picture, if the view cannot turn.
    pub(super) fn choose_stretch(
        &self,
        own: Station,
        point: Vec3,
        picture: Option<f32>,
    ) -> Station {
        let spline = self.spline();
        // The camera's distance from the rail is added to both distances, since one of them is 0
        // where a track crosses itself.
        let [start, end] = [self.start, self.end].map(|end| Vec3::from(end.offset).length());
        let stand_off = start.max(end).max(LEAST_STAND_OFF * self.ruler.length);
        let distance = |station| spline.point(station).distance(point);
        let apart = distance(own);
        let to_beat = match picture {
            Some(half) if apart > EDGE * half => apart / NEARER_AT_EDGE,
            Some(_) => 0.0,
            None => (apart + stand_off) / NEARER - stand_off,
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
