//! The entries of the stack of blends.

use super::Sources;
use super::mix::{Band, EarlyTurn, Leveller, Route, keep_aim, mix};
use super::ramp::Ramp;
use crate::base::Fresh;
use crate::base::math::clamp;
use crate::rig::director::choose::Layers;
use crate::rig::director::storage::{Array, Size};
use crate::stage::Pose;
use crate::{Blend, BlendShape, Easing, Seconds};

/// Layers, with what mixing them must remember.
#[derive(Clone, Copy, Fresh)]
pub(super) struct LayerMix<S: Size> {
    layers: Layers<S>,
    /// For each depth zone, its mix with all that is under it.
    bands: S::PerLayer<Band<S>>,
}

/// Layers that blend in over all the entries below them.
#[derive(Clone, Copy, Fresh)]
pub(super) struct RunningBlend<S: Size> {
    pub to: LayerMix<S>,
    pub ramp: Ramp,
    /// The route, the shape and all below stay when the blend is reversed, or the camera would jump.
    route: Route,
    leveller: Leveller<S>,
    #[fresh(BlendShape::Auto)]
    shape: BlendShape,
    /// The progress at which the view has made its turn, if that is before the end.
    turned_at: Option<f32>,
    early_turn: Option<EarlyTurn>,
    /// How far from the pivots the crosshair is, if it is to stay there. If not, this is 0.
    pub aim_distance: f32,
}

impl<S: Size> RunningBlend<S> {
    pub fn new(layers: Layers<S>, blend: &Blend) -> Self {
        Self {
            to: LayerMix::new(layers),
            ramp: Ramp::new(blend),
            route: Route::new(blend),
            shape: blend.shape,
            turned_at: (blend.turn_share < 1.0)
                .then(|| clamp(blend.curve.at(blend.turn_share), 1e-3, 0.999)),
            early_turn: blend.turn_to_subject.then_some(EarlyTurn::FRESH),
            ..Self::FRESH
        }
    }

    pub fn time_after(&self, blend: &Blend) -> Seconds {
        Seconds::new(self.ramp.time_after(blend, self.route.span()))
    }

    pub fn reverse(&mut self, by: &Blend) {
        self.ramp.reverse(by, self.route.span());
    }

    pub const fn pulls_back(&self) -> bool {
        self.route.pulls_back
    }

    /// Its own pose, blended in over `below`.
    #[inline]
    pub fn over(&mut self, below: &Pose, sources: &Sources<'_, S>, dt: f32) -> Pose {
        let (own, moved) = (self.to.pose(sources, dt), self.ramp.progress());
        if self.ramp.through_black {
            return if self.ramp.weight() > 0.0 {
                own
            } else {
                *below
            };
        }
        // The turn ends gently, since the move is at speed then.
        let turned = self
            .turned_at
            .map_or(moved, |at| Easing::Out.at(clamp(moved / at, 0.0, 1.0)));
        let steady_turn = self.early_turn.map_or(turned, |_| moved);
        let (axes, path) = (sources.axes, (self.shape, &mut self.route));
        let mix_level = |ends: [&Pose; 2]| {
            let mut pose = mix(ends, [moved, steady_turn], path, axes, dt);
            if let Some(early) = self.early_turn.as_mut().filter(|_| !axes.is_2d()) {
                early.turn(&mut pose, ends[1], turned, axes);
            }
            if self.aim_distance > 0.0 && !axes.is_2d() {
                keep_aim(&mut pose, ends, moved, self.aim_distance, axes);
            }
            pose
        };
        self.leveller.mix(
            [below, &own],
            (turned, dt),
            (sources.horizon, axes),
            mix_level,
        )
    }
}

impl<S: Size> LayerMix<S> {
    pub const fn new(layers: Layers<S>) -> Self {
        Self {
            layers,
            bands: Fresh::FRESH,
        }
    }

    #[inline]
    pub const fn layers(&self) -> &Layers<S> {
        &self.layers
    }

    /// Takes layers that look the same as its own, and keeps the way round that each zone turns.
    #[inline]
    pub fn replace(&mut self, layers: Layers<S>) {
        let known = self.bands;
        for (band, zone) in self.bands.all_mut().iter_mut().zip(layers.zones()) {
            let before = self.layers.zones().position(|old| old == zone);
            *band = before.map_or(Band::FRESH, |before| known.all()[before]);
        }
        self.layers = layers;
    }

    #[cfg(feature = "serde")]
    pub fn band(&self, zone: usize) -> Option<&Band<S>> {
        self.bands
            .all()
            .get(self.layers.zones().position(|it| it == zone)?)
    }

    #[cfg(feature = "serde")]
    pub fn add(&mut self, zone: usize, band: Band<S>) {
        if self.layers.add(zone) {
            self.bands.all_mut()[self.layers.zones().len() - 1] = band;
        }
    }

    /// Mixes its layers from the bottom.
    #[inline]
    pub fn pose(&mut self, sources: &Sources<'_, S>, dt: f32) -> Pose {
        let (opaque, above) = self.layers.opaque(sources.zones);
        let mut pose = sources.poses[opaque];
        for (depth, zone) in self.layers.zones().enumerate().rev() {
            let band = &mut self.bands.all_mut()[depth];
            let alpha = sources.zones.alpha(zone);
            if depth < above && alpha > 0.0 {
                let level = (sources.horizon, sources.axes);
                let shape = sources.zones.shape(zone);
                pose = band.mix([&pose, &sources.poses[zone]], alpha, shape, level, dt);
            } else {
                *band = Band::FRESH;
            }
        }
        pose
    }
}
