//! Distances along a spline.

use super::spline::{Spline, Station};
use camera_rig::stage::Fresh;
use camera_rig::stage::math::clamp;

/// The distances along a spline of up to `N` points.
#[derive(Clone, Copy, Debug, Fresh)]
pub(super) struct Ruler<const N: usize> {
    /// The distance to the end of each piece.
    ends: [f32; N],
    pub length: f32,
    fingerprint: Option<u64>,
}

impl<const N: usize> Ruler<N> {
    /// Measures the spline, unless it is the one last measured.
    pub fn measure(&mut self, spline: &Spline<'_>) {
        let fingerprint = Some(spline.fingerprint());
        if self.fingerprint != fingerprint {
            (self.fingerprint, self.length) = (fingerprint, 0.0);
            for (piece, end) in self.ends.iter_mut().enumerate().take(spline.pieces()) {
                self.length += spline.piece(piece).length_to(1.0);
                *end = self.length;
            }
        }
    }

    pub fn distance(&self, spline: &Spline<'_>, station: Station) -> f32 {
        self.start_of(station.piece) + spline.piece(station.piece).length_to(station.t)
    }

    /// The same station as a distance from 0 to the length: round a closed path, or at an open end.
    pub fn on_path(&self, spline: &Spline<'_>, distance: f32) -> f32 {
        let laps = if spline.closed && self.length > 0.0 {
            libm::floorf(distance / self.length)
        } else {
            0.0
        };
        clamp(distance - laps * self.length, 0.0, self.length)
    }

    pub fn station(&self, spline: &Spline<'_>, distance: f32) -> Station {
        let distance = self.on_path(spline, distance);
        let joints = self.ends.get(..spline.pieces() - 1).unwrap_or_default();
        let piece = joints.partition_point(|&end| end <= distance);
        let (start, end) = (self.start_of(piece), self.start_of(piece + 1));
        let t = spline.piece(piece).t_at(distance - start, end - start);
        Station { piece, t }
    }

    fn start_of(&self, piece: usize) -> f32 {
        let ends = self.ends.get(..piece).unwrap_or_default();
        ends.last().copied().unwrap_or(0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use camera_rig::stage::Vec3;

    #[test]
    fn on_any_spline_the_nearest_place_is_nearest_and_distances_are_true_lengths() {
        let mut random = fastrand::Rng::with_seed(5);
        for case in 0..40 {
            let mut point = || [(); 3].map(|()| random.f32() * 20.0 - 10.0);
            let (points, probe) = ([(); 5].map(|()| point()), Vec3::from(point()));
            let spline = Spline {
                points: &points,
                closed: case % 2 == 0,
                smooth: case % 4 < 2,
            };
            let mut ruler = Ruler::<5>::FRESH;
            ruler.measure(&spline);
            let at = |distance| spline.point(ruler.station(&spline, distance));
            let sample = |i| at(ruler.length * i as f32 / 500.0);
            let samples = Vec::from_iter((0..=500).map(sample));

            let nearest = spline.nearest(probe);
            let found = spline.point(nearest);
            let is_further = |it: &Vec3| it.distance(probe) > found.distance(probe) - 1e-3;
            assert!(samples.iter().all(is_further), "case {case}");
            let found_again = at(ruler.distance(&spline, nearest));
            assert!(found_again.distance(found) < 2e-3, "case {case}");
            let walked: f32 = samples.windows(2).map(|it| it[0].distance(it[1])).sum();
            assert!((walked / ruler.length - 1.0).abs() < 0.01, "case {case}");
        }
    }
}
