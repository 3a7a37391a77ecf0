//! A polygon in the coordinates of one view, and how that view moves in it from frame to frame.

use super::cell::ViewSize;
use super::corners::rounded;
use super::placement::{Placer, Spot};
use super::route::Detour;
use crate::constraints::enclosure::{ViewRect, limited};
use crate::volumes::PolygonVolume;
use crate::volumes::polygon::{FlatPolygon, Glide, Room, flat, lifted};
use camera_rig::stage::math::{Spring, clamp};
use camera_rig::stage::{Fresh, Vec2, Vec3};
use camera_rig::{Axes, Seconds};

/// The half-life with which a view catches up after its best place has jumped.
const CATCHING_UP: Seconds = Seconds::millis(150.0);
/// A slanted wall moves a view faster than its goal moves. More than this many times is a jump.
const SLIDE: f32 = 1.5;
/// Steering round a corner moves a goal at most this many times as fast. More is a jump.
const STEER: f32 = 3.0;
/// The walls of a wedge move a view this many times as fast as it grows, at most.
const SQUEEZE: f32 = 16.0;

/// The half-lives with which the room between walls changes, for a soft edge. It narrows before the
/// view has caught up, or the edge would sweep past that.
const WIDENING: Seconds = Seconds::millis(300.0);
const NARROWING: Seconds = Seconds::millis(60.0);

/// Coordinates in the polygon's plane, in which the view is upright.
#[derive(Clone, Copy)]
struct ViewPlane {
    axis: usize,
    origin: Vec2,
    right: Vec2,
}

impl ViewPlane {
    #[inline]
    fn step(self, step: Vec2) -> Vec2 {
        Vec2::new(self.right.dot(step), self.right.perp_dot(step))
    }

    #[inline]
    fn local(self, point: Vec3) -> Vec2 {
        self.step(flat(point, self.axis) - self.origin)
    }

    /// Half the size of the upright rectangle round a view.
    fn half(self, to_edges: [Vec3; 2]) -> Vec2 {
        let [right, up] = to_edges.map(|edge| self.step(flat(edge, self.axis)).abs());
        right + up
    }

    fn world(self, point: Vec2, along: f32) -> Vec3 {
        lifted(self.origin + self.right.rotate(point), self.axis, along)
    }
}

/// Where a view belongs.
pub(super) struct Placing {
    anchor: Vec2,
    /// Where it asked to be, after steering round corners.
    goal: Vec2,
    spot: Spot,
    /// Its place along the prism.
    along: f32,
}

pub(super) struct Confinement<const N: usize> {
    polygon: FlatPolygon<N>,
    size: ViewSize,
    frame: ViewPlane,
    ends: Option<(f32, f32)>,
    view: ViewRect,
    /// Whether it may show some of the outside.
    is_excused: bool,
}

impl<const N: usize> Confinement<N> {
    pub fn new(volume: &PolygonVolume<N>, axis: usize, view: ViewRect, axes: Axes) -> Self {
        let [right, up] = view.to_edges.map(|edge| flat(edge, axis));
        let longer = if up.length_squared() > right.length_squared() {
            up
        } else {
            right
        };
        let first = volume.points.first().copied().unwrap_or_default();
        let frame = ViewPlane {
            axis,
            origin: flat(first.into(), axis),
            right: longer.normalize_or(Vec2::X),
        };
        let polygon = FlatPolygon::of(&volume.points, |point| frame.local(point));

        let slack = 2e-6 * polygon.extent + 5e-7 * frame.origin.abs().max_element();
        let half = frame.half(view.to_edges);
        Self {
            polygon,
            size: ViewSize { half, slack },
            frame,
            ends: volume.ends(axis, axes),
            view,
            is_excused: false,
        }
    }

    fn placer(&self) -> Placer<'_, N> {
        Placer {
            polygon: &self.polygon,
            size: self.size,
        }
    }

    /// Lets the view stick out by as much as that of `other` does, which has the same polygon.
    pub fn excuse(&mut self, other: &Self) {
        let middle = other.frame.local(other.view.middle);
        let cell = other.placer().cell_at(middle, middle);
        let fits = cell.half_that_fits(middle);
        self.is_excused = fits != other.size.half;
        self.size = self.placer().resized(fits - other.size.half).size;
    }

    /// The best place in sight of the camera's own view. Where that does not fit, this one stays by it,
    /// and looks for no other room. If that view is in a wall, this one stays put.
    pub fn place_beside(&self, own: Vec3) -> Placing {
        let [own, goal] = [own, self.view.middle].map(|point| self.frame.local(point));
        let (placer, is_inside) = (
            self.placer(),
            self.polygon.depth(own) >= -2.0 * self.size.slack,
        );
        let is_free = is_inside && !self.is_excused;
        let steered = if is_free {
            rounded(&placer, own, goal)
        } else {
            goal
        };
        let spot = match is_free.then(|| placer.settle(own, steered, steered)) {
            Some(spot) if spot.fits => spot,
            _ if is_inside => Spot {
                at: placer.slide(own, goal).unwrap_or(own),
                fits: true,
            },
            _ => Spot {
                at: goal,
                fits: false,
            },
        };
        Placing {
            anchor: own,
            goal: steered,
            spot,
            along: self.along(0.0),
        }
    }

    /// The best place for the view that has no wall between it and `anchor`.
    pub fn place(&self, anchor: Vec3) -> Placing {
        let (placer, anchor) = (self.placer(), self.frame.local(anchor));
        let anchor = self.polygon.inside(anchor, self.size.slack);
        let goal = rounded(&placer, anchor, self.frame.local(self.view.middle));
        Placing {
            anchor,
            goal,
            spot: placer.place(anchor, goal),
            along: self.along(0.0),
        }
    }

    /// Slows a view near walls. Each axis is taken as in a box, by the `room` that the view has along
    /// it. That changes at once at each doorway, so it is eased.
    pub fn soften(&self, placing: &mut Placing, room: &mut Room, soft_edge: f32, dt: f32) {
        let (placer, at) = (self.placer(), placing.spot.at);
        for (bound, side) in room.iter_mut().zip([-1.0, 1.0]) {
            let reach = |way: Vec2| placer.cell_at(at, at + way * soft_edge).room(at, way);
            let reach = Vec2::new(reach(Vec2::X * side), reach(Vec2::Y * side));
            let wall = (at + reach * side).extend(0.0);
            let widens = (wall - bound.value().unwrap_or(wall)) * side;
            bound.follow_per_axis(
                wall,
                widens
                    .to_array()
                    .map(|by| if by > 0.0 { WIDENING } else { NARROWING }),
                dt,
            );
        }
        let held = cushion(placing.goal, room, soft_edge);
        if held != Vec2::ZERO {
            placing.spot = placer.place(placing.anchor, at + held);
        }
        placing.along = self.along(soft_edge);
    }

    /// How much further in a soft edge holds this view than a hard one would, in the world.
    pub fn cushion(&self, room: &Room, soft_edge: f32) -> Vec3 {
        let held = cushion(self.frame.local(self.view.middle), room, soft_edge);
        lifted(
            self.frame.right.rotate(held),
            self.frame.axis,
            self.along(soft_edge) - self.along(0.0),
        )
    }

    fn along(&self, soft_edge: f32) -> f32 {
        let axis = self.frame.axis;
        let (middle, [right, up]) = (self.view.middle, self.view.to_edges);
        let Some((center, reach)) = self.ends else {
            return middle[axis];
        };
        let offset = middle[axis] - center;
        let room = reach - right[axis].abs() - up[axis].abs();
        match limited(offset, room, soft_edge) {
            kept if kept == offset => middle[axis],
            kept => center + kept,
        }
    }

    /// Where the view belongs, in the world.
    pub fn best(&self, placing: &Placing) -> Vec3 {
        self.world(placing.spot.at, placing.along)
    }

    /// Takes a point to world space. A view that has not moved keeps its exact position.
    fn world(&self, point: Vec2, along: f32) -> Vec3 {
        let (axis, middle) = (self.frame.axis, self.view.middle);
        match point == self.frame.local(middle) {
            true => lifted(flat(middle, axis), axis, along),
            false => self.frame.world(point, along),
        }
    }

    /// Takes the view to where it belongs: at once if that has moved steadily, and else by easing.
    pub fn glide(&self, last: Option<&Glide>, placing: &Placing, dt: f32) -> Glide {
        let mut lag = Spring::FRESH;
        let eased = last.and_then(|last| self.ease(last, placing, &mut lag, dt));
        Glide {
            kept: self.world(eased.unwrap_or(placing.spot.at), placing.along),
            asked: self.view.middle,
            steered: self.world(placing.goal, self.view.middle[self.frame.axis]),
            to_edges: self.view.to_edges,
            lag,
        }
    }

    fn ease(
        &self,
        last: &Glide,
        placing: &Placing,
        lag: &mut Spring<f32>,
        dt: f32,
    ) -> Option<Vec2> {
        let (placer, [right, up]) = (self.placer(), self.view.to_edges);
        let grown = right.distance(last.to_edges[0]) + up.distance(last.to_edges[1]);
        let steered = placing.goal.distance(self.frame.local(last.steered));
        let asked = flat(self.view.middle - last.asked, self.frame.axis).length();
        let steady = (SLIDE * (steered + grown)).min(STEER * (asked + grown));
        let mut from = self.frame.local(last.kept);
        if from.distance(placing.spot.at) <= steady + 4.0 * self.size.slack {
            return None;
        }
        // A view that was inside stays so as it grows.
        if grown > 0.0
            && placer
                .resized(self.frame.half(last.to_edges) - self.size.half)
                .holds(from)
            && let Some(clear) = placer.slide(from, from)
            && clear.distance(from) <= SQUEEZE * grown
        {
            from = clear;
        }
        let route = Detour::find(&placer, from, placing.spot);
        let left = (route.length() - steady).max(0.0);
        *lag = last.lag;
        match lag.value() {
            // The view keeps its speed, though the route has changed.
            Some(before) => lag.shift(left - before),
            None => lag.set(left, 0.0),
        }
        Some(route.short_of_end(clamp(lag.follow(0.0, CATCHING_UP, dt), 0.0, left)))
    }
}

fn cushion(goal: Vec2, room: &Room, soft_edge: f32) -> Vec2 {
    let [least, most] = room.map(|bound| bound.value().unwrap_or_default().truncate());
    let (offset, half) = (goal - least.midpoint(most), 0.5 * (most - least));
    [0, 1]
        .map(|axis| {
            limited(offset[axis], half[axis], soft_edge) - limited(offset[axis], half[axis], 0.0)
        })
        .into()
}
