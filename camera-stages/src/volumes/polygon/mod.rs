mod crossing;
mod flat_polygon;
mod memory;
mod outline;

pub(crate) use flat_polygon::{FlatPolygon, flat, lifted};
pub(crate) use memory::{ConfineMemory, Glide, Room};

use camera_rig::Axes;
use camera_rig::stage::{List, Params, Pen, Stage, Vec3, Volume};

/// A polygon, which may be concave and wound either way. In 3D it is a prism.
///
/// The prism runs along the world axis that the polygon faces: upright for a floor plan, and into
/// the screen for a side view. Depth is measured from its sides. Its capacity is 16 points, or as many as
/// are written if that is more. `PolygonVolume::<64>` makes room for a level's.
#[derive(Clone, Debug, Params)]
#[params(contradiction = Self::flaw)]
#[doc(alias("Polygon"))]
pub struct PolygonVolume<const N: usize = 16> {
    /// Its corners, in order round the edge, which must not cross or touch itself. For level data,
    /// use [`List::from_slice`] or [`List::push`].
    #[param(required)]
    pub points: List<[f32; 3], N>,
    /// In 3D, how far the prism reaches to each side of its points. By default it has no ends.
    #[param(range = 0..)]
    pub half_thickness: Option<f32>,
    /// Only `Confine` uses this. It is here so that a `Confine` with another volume has no state.
    #[state]
    pub(crate) memory: ConfineMemory,
}

impl<const N: usize> PolygonVolume<N> {
    const fn flaw(&self) -> Option<&'static str> {
        match self.half_thickness {
            Some(0.0) => Some(
                "`half_thickness` is 0, so the prism is empty; leave it out for one with no ends",
            ),
            _ => crossing::flaw(self.points.as_slice(), self.facing()),
        }
    }

    /// The world axis that the polygon is most nearly square to.
    pub(crate) const fn facing(&self) -> usize {
        crossing::facing(self.points.as_slice())
    }

    /// The axis that the prism runs along, unless the points make no polygon.
    pub(crate) fn sound_axis(&self, axes: Axes) -> Option<usize> {
        let axis = self.axis(axes);
        crossing::flaw(&self.points, axis).is_none().then_some(axis)
    }

    fn axis(&self, axes: Axes) -> usize {
        if axes.is_2d() { 2 } else { self.facing() }
    }

    /// The middle of the prism along its axis, and how far it reaches from there, if it has ends.
    pub(crate) fn ends(&self, axis: usize, axes: Axes) -> Option<(f32, f32)> {
        let reach = self.half_thickness.filter(|_| !axes.is_2d())?;
        Some((self.center()?[axis], reach))
    }

    /// Two corners of the box round its points.
    #[inline]
    fn extent(&self) -> Option<(Vec3, Vec3)> {
        let (&first, rest) = self.points.split_first()?;
        let widen = |(low, high): (Vec3, Vec3), &point: &[f32; 3]| {
            (low.min(point.into()), high.max(point.into()))
        };
        Some(rest.iter().fold((first.into(), first.into()), widen))
    }
}

impl<const N: usize> Stage for PolygonVolume<N> {
    fn warp(&mut self, delta: Vec3) {
        if delta != Vec3::ZERO {
            (self.memory.camera, self.memory.shot) = (None, None);
        }
    }

    fn shift_origin(&mut self, delta: Vec3) {
        crate::shift(self.points.iter_mut(), delta);
        self.memory.shift(delta);
    }
}

impl<const N: usize> Volume for PolygonVolume<N> {
    fn depth(&self, point: Vec3, axes: Axes) -> f32 {
        let Some(axis) = self.sound_axis(axes) else {
            // The rig reports this, and takes the subject to be outside.
            return f32::NAN;
        };
        let polygon = FlatPolygon::<N>::of(&self.points, |corner| flat(corner, axis));
        let depth = polygon.depth(flat(point, axis));
        let past_end = |(middle, reach): (f32, f32)| (point[axis] - middle).abs() - reach;
        match self.ends(axis, axes).map_or(0.0, past_end) {
            past if past <= 0.0 => depth,
            past => -Vec3::new(past, depth.min(0.0), 0.0).length(),
        }
    }

    #[inline]
    fn excludes(&self, point: Vec3, axes: Axes) -> bool {
        let Some((low, high)) = self.extent() else {
            return false;
        };
        let past = (low - point).max(point - high);
        // Most polygons are perpendicular to an axis, along which their bounding box is flat.
        let is_level = |axis: &usize| low[*axis] == high[*axis];
        let level = (0..3).find(is_level).filter(|_| !axes.is_2d());
        flat(past, level.unwrap_or_else(|| self.axis(axes))).max_element() > 0.0
    }

    fn center(&self) -> Option<Vec3> {
        self.extent().map(|(low, high)| low.midpoint(high))
    }

    fn contradiction_in(&self, axes: Axes) -> Option<&'static str> {
        let is_edge_on = axes.is_2d() && self.facing() != 2;
        is_edge_on.then_some("`points` do not lie in X and Y, which is the plane of a 2D game")
    }

    fn outline(&self, depth: f32, pen: &mut Pen<'_>) {
        let axis = self.axis(pen.axes());
        let Some(center) = self.center() else {
            return;
        };
        let polygon = FlatPolygon::<N>::of(&self.points, |corner| flat(corner, axis));
        let reach = self.ends(axis, pen.axes()).map(|(_, reach)| reach);
        outline::draw(&polygon, depth, (axis, center[axis], reach), pen);
    }
}
