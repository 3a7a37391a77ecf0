//! The checks for a volume, which has a depth in place of a pose.

use super::space::{JUMP, MAPS, SHIFTS};
use super::{Promise, other_axes, params};
use camera_runtime::__private::Random;
use camera_runtime::Axes;
use camera_runtime::stage::{Vec3, Volume};
use core::fmt;

const MEASURES: Promise = Promise {
    broken: "gives a depth that is not a number",
    likely_cause: "a required parameter is not set, or it divides by a length that is 0",
};
const EXCLUDES: Promise = Promise {
    broken: "excludes a point that is inside it",
    likely_cause: "the bounds that `excludes` tests are smaller than the shape that `depth` measures",
};
const STAYS: Promise = Promise {
    broken: "moves on a `warp`",
    likely_cause: "a volume belongs to the level; move it in `Stage::shift_origin`, not in `Stage::warp`",
};
const FLAT: Promise = Promise {
    broken: "does not ignore Z in 2D",
    likely_cause: "it measures in all three axes; use `axes.in_plane(..)` where `axes.is_2d()`",
};

pub fn check<V: Volume>(make: &dyn Fn(Axes) -> V) {
    for axes in [Axes::Y_UP_RH, Axes::XY_Y_UP] {
        let volume = make(axes);
        let probe = VolumeProbe { volume, axes };
        probe.measures();
        probe.moves_with_the_world_alone();
        if axes.is_2d() {
            probe.same_depths(&FLAT, &probe.volume, axes, |point| point + Vec3::Z * 7.0);
        }
        for &other in other_axes(axes) {
            let mapped = |point| other.world_vector(axes.upright_vector(point));
            probe.same_depths(&MAPS, &make(other), other, mapped);
        }
        params::spoil(&probe.volume, &mut |spoiled, _| {
            // A volume has no state to spoil, so it only has to avoid a panic.
            for point in probe.points().take(8) {
                let _ = (spoiled.depth(point, axes), spoiled.excludes(point, axes));
            }
            let _ = spoiled.center();
        });
    }
}

struct VolumeProbe<V> {
    volume: V,
    axes: Axes,
}

impl<V: Volume> VolumeProbe<V> {
    /// The volume's centre, and then points around it at every scale of a level.
    fn points(&self) -> impl Iterator<Item = Vec3> {
        let center = self.volume.center().unwrap_or(Vec3::ZERO);
        let mut random = Random::new(1);
        let reaches = [0.3, 1.0, 3.0, 10.0, 30.0, 300.0].into_iter().cycle();
        let around = reaches.take(600).map(move |reach| {
            center + Vec3::from([(); 3].map(|()| (2.0 * random.draw() - 1.0) * reach))
        });
        [center].into_iter().chain(around)
    }

    fn measures(&self) {
        for point in self.points().chain([Vec3::splat(9e14), Vec3::splat(-9e14)]) {
            let depth = self.volume.depth(point, self.axes);
            if depth.is_nan() {
                self.fail(&MEASURES, format_args!("at {point}, for {:?}", self.volume));
            }
            if depth >= 0.0 && self.volume.excludes(point, self.axes) {
                self.fail(&EXCLUDES, format_args!("at {point} the depth is {depth}"));
            }
        }
    }

    fn moves_with_the_world_alone(&self) {
        let (mut warped, mut shifted) = (self.volume.clone(), self.volume.clone());
        warped.warp(JUMP);
        self.same_depths(&STAYS, &warped, self.axes, |point| point);
        shifted.shift_origin(JUMP);
        self.same_depths(&SHIFTS, &shifted, self.axes, |point| point + JUMP);
    }

    /// Demands that `other`, in its axes, is this volume moved by `map`.
    fn same_depths(&self, promise: &Promise, other: &V, axes: Axes, map: impl Fn(Vec3) -> Vec3) {
        for point in self.points() {
            let (mapped, depth) = (map(point), self.volume.depth(point, self.axes));
            let found = other.depth(mapped, axes);
            let close = found == depth || (found - depth).abs() <= 1e-3;
            if !close {
                self.fail(
                    promise,
                    format_args!(
                        "the depth was {depth} at {point}, and is {found} at {mapped} in {axes:?}"
                    ),
                );
            }
            if found >= 0.0 && other.excludes(mapped, axes) {
                self.fail(
                    &EXCLUDES,
                    format_args!("at {mapped} in {axes:?} the depth is {found}"),
                );
            }
        }
    }

    fn fail(&self, promise: &Promise, found: fmt::Arguments<'_>) -> ! {
        promise.fail(V::NAME, &format_args!("{:?}", self.axes), found)
    }
}
