//! What the chooser asks for: a base camera, and the depth zones that fade in over it.

use super::Zones;
use crate::base::Fresh;
use crate::rig::director::storage::{Array, Size};
use crate::rig::plan::End;

/// The claims that can show, best first: depth zones, down to a base that hides the rest.
#[derive(Clone, Copy, Fresh)]
pub(crate) struct Layers<S: Size> {
    zones: S::PerLayer<u16>,
    len: u8,
    base: u16,
    /// The sequence or the choice that has picked the base.
    manager: Option<u16>,
}

impl<S: Size> Layers<S> {
    pub const fn of(base: usize) -> Self {
        Self {
            base: base as u16,
            ..Self::FRESH
        }
    }

    pub fn base(&self) -> usize {
        self.base.into()
    }

    /// One of its layers, with the manager that has picked it.
    #[inline]
    pub fn end(&self, camera: usize) -> End {
        let manager = self
            .manager
            .filter(|_| camera == self.base())
            .map(usize::from);
        End { camera, manager }
    }

    pub fn set_base(&mut self, base: End) {
        self.base = base.camera as u16;
        self.manager = base.manager.map(|index| index as u16);
    }

    /// Adds a zone below the others, and returns false if there is no room.
    pub fn add(&mut self, index: usize) -> bool {
        let free = self.zones.all_mut().get_mut(usize::from(self.len));
        let added = free.map(|zone| *zone = index as u16).is_some();
        self.len += u8::from(added);
        added
    }

    /// The depth zones, from the top.
    #[inline]
    pub fn zones(&self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator {
        let zones = self.zones.all().iter().take(self.len.into());
        zones.map(|&index| index.into())
    }

    pub fn has_zone(&self, index: usize) -> bool {
        self.zones().any(|zone| zone == index)
    }

    /// The layers that can be seen, from the top, each with its alpha. The last has alpha 1.
    /// That leaves out zones at alpha 0, and all that is under a zone at alpha 1.
    #[inline]
    pub fn visible(&self, zones: &Zones<S>) -> impl Iterator<Item = (usize, f32)> + use<S> {
        let (opaque, above) = self.opaque(zones);
        let (layers, mut alphas) = (*self, S::PerLayer::<f32>::FRESH);
        for (alpha, index) in alphas.all_mut().iter_mut().zip(self.zones().take(above)) {
            *alpha = zones.alpha(index);
        }
        let layer = move |depth: usize| match depth < above {
            true => (layers.zones.all()[depth].into(), alphas.all()[depth]),
            false => (opaque, 1.0),
        };
        (0..above + 1).map(layer).filter(|&(_, alpha)| alpha > 0.0)
    }

    /// The highest layer that hides all below it, and the number of zones above that.
    #[inline]
    pub fn opaque(&self, zones: &Zones<S>) -> (usize, usize) {
        let mut layers = self.zones().zip(0..);
        let whole = layers.find(|&(index, _)| zones.alpha(index) >= 1.0);
        whole.unwrap_or((self.base.into(), self.zones().len()))
    }

    /// The first visible layers that differ, from the top, if any do. Where one list ends, its
    /// last layer goes on.
    #[inline]
    pub fn difference(&self, other: &Self, zones: &Zones<S>) -> Option<(usize, usize)> {
        let (mut ours, mut theirs) = (self.visible(zones), other.visible(zones));
        let mut last = 0;
        loop {
            match (ours.next(), theirs.next()) {
                (None, None) => return None,
                (Some((a, _)), Some((b, _))) if a == b => last = a,
                (a, b) => return Some((a.map_or(last, |a| a.0), b.map_or(last, |b| b.0))),
            }
        }
    }
}
