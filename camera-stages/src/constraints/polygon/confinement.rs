//! A polygon in the coordinates of one view, and how that view moves in it from frame to frame.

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
}

pub(super) struct Confinement<const N: usize> {
    placer: Placer<N>,
    frame: ViewPlane,
    ends: Option<(f32, f32)>,
    view: ViewRect,
    /// How far from the prism's ends the view starts to slow down.
    soft_edge: f32,
    /// Whether it may show some of the outside.
    is_excused: bool,
}

impl<const N: usize> Confinement<N> {
    pub fn new(volume: &PolygonVolume<N>, axis: usize, view: ViewRect, axes: Axes) -> Self {
        let [right, up] = view.to_edges.map(|edge| flat(edge, axis));
        let is_tall = up.length_squared() > right.length_squared();
        let longer = if is_tall { up } else { right };
        let first = volume.points.first().copied().unwrap_or_default();
        let frame = ViewPlane {
            axis,
            origin: flat(first.into(), axis),
            right: longer.normalize_or(Vec2::X),
        };
        let polygon = FlatPolygon::of(&volume.points, |point| frame.local(point));
        Self {
            placer: Placer {
                half: frame.half(view.to_edges),
                slack: 2e-6 * polygon.extent + 5e-7 * frame.origin.abs().max_element(),
                polygon,
            },
            frame,
            ends: volume.ends(axis, axes),
            view,
            soft_edge: 0.0,
            is_excused: false,
        }
    }

    /// Lets the view stick out by as much as that of `other` does, which has the same polygon.
    pub fn excuse(&mut self, other: &Self) {
        let middle = other.frame.local(other.view.middle);
        let fits = other.placer.cell_at(middle, middle).half_that_fits(middle);
        self.is_excused = fits != other.placer.half;
        self.placer.grow(fits - other.placer.half);
    }

    /// The best place in sight of the camera's own view. Where that does not fit, this one stays by it,
    /// and looks for no other room. If that view is in a wall, this one stays put.
    pub fn place_beside(&self, own: Vec3) -> Placing {
        let [anchor, asked] = [own, self.view.middle].map(|point| self.frame.local(point));
        let placer = &self.placer;
        let is_inside = placer.polygon.depth(anchor) >= -2.0 * placer.slack;
        let (mut goal, mut at, mut fits) = (asked, asked, false);
        if is_inside && !self.is_excused {
            goal = rounded(placer, anchor, asked);
            Spot { at, fits } = placer.settle(anchor, goal, goal);
        }
        if is_inside && !fits {
            (at, fits) = (placer.slide(anchor, asked).unwrap_or(anchor), true);
        }
        let spot = Spot { at, fits };
        Placing { anchor, goal, spot }
    }

    /// The best place for the view that has no wall between it and `anchor`.
    pub fn place(&self, anchor: Vec3) -> Placing {
        let (placer, anchor) = (&self.placer, self.frame.local(anchor));
        let anchor = placer.polygon.inside(anchor, placer.slack);
        let goal = rounded(placer, anchor, self.frame.local(self.view.middle));
        let spot = placer.place(anchor, goal);
        Placing { anchor, goal, spot }
    }

    /// Slows a view near walls. Each axis is taken as in a box, by the `room` that the view has along
    /// it. That changes at once at each doorway, so it is eased.
    pub fn soften(&mut self, placing: &mut Placing, room: &mut Room, soft_edge: f32, dt: f32) {
        let (placer, at) = (&self.placer, placing.spot.at);
        for (bound, side) in room.iter_mut().zip([-1.0, 1.0]) {
            let reach = |way: Vec2| placer.cell_at(at, at + way * soft_edge).room(at, way);
            let reach = Vec2::new(reach(Vec2::X * side), reach(Vec2::Y * side));
            let wall = (at + reach * side).extend(0.0);
            let widens = (wall - bound.value().unwrap_or(wall)) * side;
            let half_life = |by: f32| if by > 0.0 { WIDENING } else { NARROWING };
            bound.follow_per_axis(wall, widens.to_array().map(half_life), dt);
        }
        let held = cushion(placing.goal, room, soft_edge);
        if held != Vec2::ZERO {
            placing.spot = placer.place(placing.anchor, at + held);
        }
        self.soft_edge = soft_edge;
    }

    /// How much further in a soft edge holds this view than a hard one would, in the world.
    pub fn cushion(&self, room: &Room, soft_edge: f32) -> Vec3 {
        let held = cushion(self.frame.local(self.view.middle), room, soft_edge);
        let along = self.along(soft_edge) - self.along(0.0);
        lifted(self.frame.right.rotate(held), self.frame.axis, along)
    }

    /// The view's place along the prism.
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
        self.world(placing.spot.at, self.along(self.soft_edge))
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
        let at = eased.unwrap_or(placing.spot.at);
        Glide {
            kept: self.world(at, self.along(self.soft_edge)),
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
        let (placer, [right, up]) = (&self.placer, self.view.to_edges);
        let grown = right.distance(last.to_edges[0]) + up.distance(last.to_edges[1]);
        let steered = placing.goal.distance(self.frame.local(last.steered));
        let asked = flat(self.view.middle - last.asked, self.frame.axis).length();
        let steady = (SLIDE * (steered + grown)).min(STEER * (asked + grown));
        let mut from = self.frame.local(last.kept);
        if from.distance(placing.spot.at) <= steady + 4.0 * placer.slack {
            return None;
        }
        // A view that was inside stays so as it grows.
        let was_inside = |at| {
            let mut before = placer.clone();
            before.grow(self.frame.half(last.to_edges) - placer.half);
            before.holds(at)
        };
        if grown > 0.0
            && was_inside(from)
            && let Some(clear) = placer.slide(from, from)
            && clear.distance(from) <= SQUEEZE * grown
        {
            from = clear;
        }
        let route = Detour::find(placer, from, placing.spot);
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
    let kept = |axis: usize, edge| limited(offset[axis], half[axis], edge);
    Vec2::from([0, 1].map(|axis| kept(axis, soft_edge) - kept(axis, 0.0)))
}
