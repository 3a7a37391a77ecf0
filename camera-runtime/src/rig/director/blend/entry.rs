//! The entries of the stack of blends.

use super::Sources;
use super::mix::{Band, Route, mix};
use super::ramp::Ramp;
use crate::Blend;
use crate::base::Fresh;
use crate::rig::director::choose::Layers;
use crate::rig::director::storage::{Array, Size};
use crate::stage::Pose;

/// Layers, with what mixing them must remember.
#[derive(Clone, Copy)]
pub(super) struct LayerMix<S: Size> {
    layers: Layers<S>,
    /// For each depth zone, its mix with all that is under it.
    windings: S::PerLayer<Band>,
}

/// Layers that blend in over all the entries below them.
#[derive(Clone, Copy)]
pub(super) struct RunningBlend<S: Size> {
    pub to: LayerMix<S>,
    pub ramp: Ramp,
    route: Route,
}

impl<S: Size> Fresh for RunningBlend<S> {
    const FRESH: Self = Self::new(Layers::of(0), &Blend::CUT);
}

impl<S: Size> RunningBlend<S> {
    pub const fn new(layers: Layers<S>, blend: &Blend) -> Self {
        Self {
            to: LayerMix::new(layers),
            ramp: Ramp::new(blend),
            route: Route::new(blend.time),
        }
    }

    /// Its own pose, blended in over `below`.
    #[inline]
    pub fn over(&mut self, below: &Pose, sources: &Sources<'_, S>, dt: f32) -> Pose {
        let (own, path) = (
            self.to.pose(sources, dt),
            (self.ramp.shape, &mut self.route),
        );
        mix(below, &own, self.ramp.weight(), path, sources.axes, dt)
    }
}

impl<S: Size> LayerMix<S> {
    pub const fn new(layers: Layers<S>) -> Self {
        Self {
            layers,
            windings: Fresh::FRESH,
        }
    }

    #[inline]
    pub const fn layers(&self) -> &Layers<S> {
        &self.layers
    }

    /// Takes layers that look the same as its own, and keeps the way round that each zone turns.
    #[inline]
    pub fn replace(&mut self, layers: Layers<S>) {
        let known = self.windings;
        for (winding, zone) in self.windings.all_mut().iter_mut().zip(layers.zones()) {
            let before = self.layers.zones().position(|old| old == zone);
            *winding = before.map_or(Band::FRESH, |before| known.all()[before]);
        }
        self.layers = layers;
    }

    /// Mixes its layers from the bottom.
    #[inline]
    pub fn pose(&mut self, sources: &Sources<'_, S>, dt: f32) -> Pose {
        let (opaque, above) = self.layers.opaque(sources.zones);
        let mut pose = sources.poses[opaque];
        for (depth, zone) in self.layers.zones().enumerate().rev() {
            let (winding, alpha) = (
                &mut self.windings.all_mut()[depth],
                sources.zones.alpha(zone),
            );
            if depth < above && alpha > 0.0 {
                pose = winding.mix(&pose, &sources.poses[zone], alpha, sources.axes, dt);
            } else {
                *winding = Band::FRESH;
            }
        }
        pose
    }
}
