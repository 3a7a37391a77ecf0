//! A camera, and the depth zones that fade in over it.

use super::mix::{Turn, Way, mix};
use super::seat::Seat;
use super::size::{Array, Size};
use crate::base::Fresh;
use crate::stage::Pose;
use crate::{Axes, BlendShape};

/// The most depth zones that a scene lists. The macro makes room for no more.
const MOST_LAYERS: usize = 7;

/// A depth zone in a scene.
#[derive(Clone, Copy, Debug)]
pub struct Layer {
    slot: u16,
    /// The turn from all that is under it.
    turn: Turn,
}

impl Fresh for Layer {
    const FRESH: Self = Self {
        slot: 0,
        turn: Turn::FRESH,
    };
}

/// The claims that can show, best first: depth zones, down to a base that hides the rest.
///
/// Its *picture* leaves out zones at alpha 0, and all that is under a zone at alpha 1.
#[derive(Clone, Copy)]
pub(crate) struct Scene<S: Size> {
    layers: S::Layers,
    len: u8,
    base: u16,
}

impl<S: Size> Scene<S> {
    pub const fn of(base: usize) -> Self {
        Self {
            layers: S::Layers::FRESH,
            len: 0,
            base: base as u16,
        }
    }

    /// Adds a zone below the others, and returns false if there is no room.
    pub fn add_layer(&mut self, slot: usize) -> bool {
        let free = self.layers.all_mut().get_mut(usize::from(self.len));
        let added = free.map(|layer| layer.slot = slot as u16).is_some();
        self.len += u8::from(added);
        added
    }

    #[inline]
    fn layers(&self) -> &[Layer] {
        &self.layers.all()[..usize::from(self.len)]
    }

    /// Whether this zone is one of its layers.
    pub fn fades_in(&self, slot: usize) -> bool {
        self.layers()
            .iter()
            .any(|layer| usize::from(layer.slot) == slot)
    }

    /// The slots in its picture, from the top, each with its alpha. The last has alpha 1.
    #[inline]
    pub fn picture(&self, seats: &[Seat]) -> impl Iterator<Item = (usize, f32)> + use<S> {
        let (floor, above) = self.floor(seats);
        let mut alphas = [(0, 0.0); MOST_LAYERS];
        for (shown, layer) in alphas.iter_mut().zip(&self.layers()[..above]) {
            *shown = (layer.slot, seats[usize::from(layer.slot)].alpha.value);
        }
        let layers = alphas.into_iter().take(above);
        let layers =
            layers.filter_map(|(slot, alpha)| (alpha > 0.0).then_some((slot.into(), alpha)));
        layers.chain([(floor, 1.0)])
    }

    /// The lowest slot in its picture, and the number of layers above that.
    #[inline]
    fn floor(&self, seats: &[Seat]) -> (usize, usize) {
        let mut slots = self.layers().iter().map(|layer| usize::from(layer.slot));
        match slots.position(|slot| seats[slot].alpha.value >= 1.0) {
            Some(index) => (self.layers()[index].slot.into(), index),
            None => (self.base.into(), self.len.into()),
        }
    }

    /// The first slots that differ between the two pictures, from the top, if any do. Where one
    /// picture ends, its last slot goes on.
    #[inline]
    pub fn difference(&self, other: &Self, seats: &[Seat]) -> Option<(usize, usize)> {
        let (mut ours, mut theirs) = (self.picture(seats), other.picture(seats));
        let mut last = 0;
        loop {
            match (ours.next(), theirs.next()) {
                (None, None) => return None,
                (Some((a, _)), Some((b, _))) if a == b => last = a,
                (a, b) => return Some((a.map_or(last, |a| a.0), b.map_or(last, |b| b.0))),
            }
        }
    }

    /// Becomes a scene with the same picture, and keeps the way that each zone turns.
    #[inline]
    pub fn replace(&mut self, mut with: Self) {
        for layer in &mut with.layers.all_mut()[..usize::from(with.len)] {
            let known = self.layers().iter().find(|old| old.slot == layer.slot);
            layer.turn = known.map_or(Turn::FRESH, |old| old.turn);
        }
        *self = with;
    }

    /// Mixes the picture from the bottom.
    #[inline]
    pub fn pose(&mut self, seats: &[Seat], axes: Axes, dt: f32) -> Pose {
        let (floor, above) = self.floor(seats);
        let mut pose = seats[floor].pose;
        let layers = &mut self.layers.all_mut()[..usize::from(self.len)];
        for (index, layer) in layers.iter_mut().enumerate().rev() {
            let seat = &seats[usize::from(layer.slot)];
            if index < above && seat.alpha.value > 0.0 {
                let mut way = Way::turning(layer.turn);
                pose = mix(
                    &pose,
                    &seat.pose,
                    seat.alpha.value,
                    (BlendShape::Linear, &mut way),
                    axes,
                    dt,
                );
                layer.turn = way.turn;
            } else {
                layer.turn = Turn::FRESH;
            }
        }
        pose
    }
}
