//! A convex part of a polygon, in which the place for a view is a simple problem.

use super::placement::Placer;
use camera_rig::List;
use camera_rig::stage::Vec2;
use camera_rig::stage::math::clamp;

/// A wall that is seen at less than this sine lies too close to the line of sight to tell from it.
const GRAZING: f32 = 0.01;

/// A line that has an edge of the polygon behind it.
#[derive(Clone, Copy, Default)]
struct HalfPlane {
    inward: Vec2,
    /// Where it is, measured along `inward`.
    offset: f32,
}

impl HalfPlane {
    /// How far a view is from touching it.
    #[inline]
    fn clearance(self, middle: Vec2, half: Vec2) -> f32 {
        self.inward.dot(middle) - self.offset - self.inward.abs().dot(half)
    }
}

/// An intersection of half-planes, or *fences*, such that every edge is behind one of them.
///
/// It is convex, it is inside the polygon and it holds a given anchor. So a view that is kept in it
/// shows no wall, and has none between it and the anchor.
pub(super) struct ConvexCell<const N: usize> {
    fences: [HalfPlane; N],
    len: usize,
    /// The view's half size and the tolerance, as its [`Placer`] has them.
    half: Vec2,
    slack: f32,
}

impl<const N: usize> ConvexCell<N> {
    /// The cell round `anchor` with most room for a view at `probe`, and after that at `goal`.
    /// It heeds the edges within `reach` of the point half way from the anchor to the goal.
    pub fn new(placer: &Placer<N>, [anchor, probe, goal]: [Vec2; 3], reach: f32) -> Self {
        let (polygon, half, slack) = (&placer.polygon, placer.half, placer.slack);
        let (mut fences, mut len) = ([HalfPlane::default(); N], 0);
        let score = |fence: HalfPlane| {
            let shortfall = (fence.clearance(probe, half) + 2.0 * slack).min(0.0);
            (shortfall, fence.clearance(goal, half))
        };
        let looks_from_afar = (goal - anchor).abs().cmpge(half).any();
        let mut near = List::<usize, N>::new();
        polygon
            .edges_near(anchor.midpoint(goal), reach)
            .for_each(|edge| _ = near.push(edge));

        // The nearest edge goes first, since its fence often serves for a whole floor or wall.
        let (closest, share, _) = polygon.nearest_of(near.iter().copied(), anchor);
        // At a corner two edges are as near, and the winding must not decide between them.
        let has_closest = share > 0.0 && share < 1.0;
        let (before, after) = near.split_at(near.partition_point(|&edge| edge < closest));
        for &edge in after.iter().chain(before) {
            let [before, from, to, after] = polygon.span(edge);
            let covers = |fence: &HalfPlane| {
                fence.inward.dot(from).max(fence.inward.dot(to)) <= fence.offset + 0.25 * slack
            };
            if has_closest && len > 0 && covers(&fences[0]) {
                continue;
            }

            let inward = (to - from).perp().normalize_or(Vec2::Y);
            let offset = inward.dot(from);
            // An edge that faces away from the anchor has another in front of it.
            if inward.dot(anchor) - offset < -1.5 * slack {
                continue;
            }
            let mut best = HalfPlane { inward, offset };
            let mut best_score = score(best);
            let mut offer = |inward: Vec2| {
                let offset = inward.dot(from).max(inward.dot(to));
                let fence = HalfPlane { inward, offset };
                if inward.dot(anchor) - offset >= -0.5 * slack && score(fence) > best_score {
                    (best, best_score) = (fence, score(fence));
                }
            };
            // A rectangle clears an edge along the edge's normal or along one of its own.
            if half != Vec2::ZERO {
                offer(Vec2::X.copysign(anchor - from));
                offer(Vec2::Y.copysign(anchor - from));
            }
            if looks_from_afar {
                // The lines of sight past the edge's ends. Where the wall goes on in sight, the next
                // edge must not take the same line too, or the cell would leak out between them.
                let sights = [(anchor - from, [before, from]), (to - anchor, [to, after])];
                for (sight, [start, end]) in sights {
                    let inward = sight.perp().normalize_or(inward);
                    let facing = (end - start).perp_dot(anchor - start);
                    let is_edge_on = facing < GRAZING * (end - start).length() * sight.length();
                    let [at_probe, at_goal] = [probe, goal].map(|point| inward.dot(point - anchor));
                    let is_probe_aside = at_probe.abs() > 2.0 * slack;
                    let lead = if is_probe_aside { at_probe } else { at_goal };
                    if facing < 0.0 || (lead > 2.0 * slack && !is_edge_on) {
                        offer(inward);
                    }
                }
            }
            if let Some(free) = fences.get_mut(len) {
                (*free, len) = (best, len + 1);
            }
        }
        Self {
            fences,
            len,
            half,
            slack,
        }
    }

    /// The nearest place to `goal` where the view fits, if there is one.
    pub fn nearest(&self, goal: Vec2) -> Option<Vec2> {
        self.nearest_for(goal, self.half, &[])
    }

    /// The same, for a view whose middle must be within `reach` of `anchor` along each axis.
    pub fn nearest_within(&self, goal: Vec2, anchor: Vec2, reach: Vec2) -> Option<Vec2> {
        let limits = [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y].map(|inward| HalfPlane {
            inward,
            offset: inward.dot(anchor) - inward.abs().dot(reach + self.half),
        });
        self.nearest_for(goal, self.half, &limits)
    }

    fn nearest_for(&self, goal: Vec2, half: Vec2, more: &[HalfPlane]) -> Option<Vec2> {
        let fences = || more.iter().chain(&self.fences[..self.len]);
        let (slack, mut best) = (self.slack, goal);
        for (index, fence) in fences().enumerate() {
            if fence.clearance(best, half) >= -0.25 * slack {
                continue;
            }
            // The answer so far is past this fence, so the new one is on it.
            let base = fence.inward * -fence.clearance(Vec2::ZERO, half);
            let (way, mut least, mut most) = (fence.inward.perp(), f32::MIN, f32::MAX);
            for earlier in fences().take(index) {
                let (gain, room) = (earlier.inward.dot(way), earlier.clearance(base, half));
                if gain > 1e-5 {
                    least = least.max(-room / gain);
                } else if gain < -1e-5 {
                    most = most.min(-room / gain);
                }
            }
            best = base + way * clamp(way.dot(goal), least, most);
            let is_past = |earlier: &HalfPlane| earlier.clearance(best, half) < -slack;
            if fences().take(index).any(is_past) {
                return None;
            }
        }
        Some(best)
    }

    /// A place near `goal` that is halfway between the walls that are too close for the view, and
    /// whether any are. Each axis is taken alone, so the view still slides along a narrow passage.
    pub fn middle(&self, goal: Vec2) -> (Vec2, bool) {
        let (mut place, mut is_tight) = (goal, [false; 2]);
        for axis in [0, 1, 0, 1, 0, 1] {
            let (mut least, mut most) = (f32::MIN, f32::MAX);
            for fence in &self.fences[..self.len] {
                let lean = fence.inward.abs();
                if usize::from(lean.y >= lean.x) != axis {
                    continue;
                }
                let gain = fence.inward[axis];
                let limit = place[axis] - fence.clearance(place, self.half) / gain;
                if gain > 0.0 {
                    least = least.max(limit);
                } else {
                    most = most.min(limit);
                }
            }
            is_tight[axis] = least > most + self.slack;
            place[axis] = match least > most {
                true => least.midpoint(most),
                false => clamp(goal[axis], least, most),
            };
        }
        // Past the tip of a wedge, halfway between its walls is outside it.
        let place = self.nearest_for(place, Vec2::ZERO, &[]).unwrap_or(place);
        (place, is_tight != [false; 2])
    }

    /// How far a view can go from `middle` in a direction.
    pub fn room(&self, middle: Vec2, way: Vec2) -> f32 {
        let rooms = self.fences[..self.len].iter().filter_map(|fence| {
            let closing = -fence.inward.dot(way);
            (closing > GRAZING).then(|| fence.clearance(middle, self.half) / closing)
        });
        rooms.reduce(f32::min).map_or(0.0, |room| room.max(0.0))
    }

    /// Half the size of the largest part of the view that fits round `middle`.
    pub fn half_that_fits(&self, middle: Vec2) -> Vec2 {
        let mut fits = Vec2::ZERO;
        for way in [Vec2::ONE, Vec2::X, Vec2::Y] {
            let (growth, mut share) = ((self.half - fits) * way, 1.0_f32);
            for fence in &self.fences[..self.len] {
                let room = fence.clearance(middle, fits).max(0.0);
                let needed = fence.inward.abs().dot(growth);
                if needed > room + 2.0 * self.slack {
                    share = share.min(room / needed);
                }
            }
            fits += growth * share;
        }
        fits
    }
}
