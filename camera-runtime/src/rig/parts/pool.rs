//! What each slot of a pool has beside its camera.

use super::derefs;
use super::visit::{AnyCamera, Stages};
use super::zone::has_stages_of;
use crate::base::Fresh;
use crate::base::text::Text;
use crate::{Blend, Fade};
use core::fmt;

/// As long as the name of an object in Blender may be.
const LONGEST_NAME: usize = 63;

/// A slot of a pool. It derefs to the camera or the zone.
#[derive(Clone, Debug)]
pub struct Slot<C: ?Sized> {
    /// The blend into it, in place of the table's.
    pub blend_in: Option<Blend>,
    /// The blend out of it, unless the next camera has a `blend_in`.
    pub blend_out: Option<Blend>,
    name: Text<LONGEST_NAME>,
    pub(crate) inner: C,
}

impl<C> Slot<C> {
    #[doc(hidden)]
    pub const fn __new(inner: C) -> Self {
        Self {
            blend_in: None,
            blend_out: None,
            name: Text::FRESH,
            inner,
        }
    }
}

impl<C: ?Sized> Slot<C> {
    /// The name that the level has given it.
    pub fn name(&self) -> Option<&str> {
        Some(self.name.as_str()).filter(|name| !name.is_empty())
    }

    /// Names it after what the level has put in it. Tuning files and saves then call it `room.cellar`
    /// and not `room.7`, and find it in whichever slot it gets next time. `""` takes the name away.
    ///
    /// # Errors
    /// If it cannot be a name. The slot then has none.
    pub fn set_name(&mut self, name: &str) -> Result<(), BadName> {
        let name = name.trim();
        let first_word = name.split('.').next().unwrap_or(name);
        let is_barred = |letter: char| letter == '"' || letter.is_control();
        let is_valid = first_word.parse::<u64>().is_err() && !name.contains(is_barred);
        self.name = Text::FRESH;
        (is_valid && self.name.push(name))
            .then_some(())
            .ok_or(BadName)
    }
}

derefs!([C] Slot<C> => inner: C);

impl<C: AnyCamera> AnyCamera for Slot<C> {
    type Volume = C::Volume;

    has_stages_of!(C);

    #[inline]
    fn area(&self) -> Option<(&C::Volume, &Fade, i32)> {
        self.inner.area()
    }

    #[inline(always)]
    fn show_zone(&mut self) {
        self.inner.show_zone();
    }

    fn as_slot(&self) -> Option<&Slot<dyn fmt::Debug>> {
        Some(self)
    }

    fn as_slot_mut(&mut self) -> Option<&mut Slot<dyn fmt::Debug>> {
        Some(self)
    }
}

/// The error for text that cannot name a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BadName;

impl fmt::Display for BadName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "a slot's name is no number, has at most {LONGEST_NAME} bytes, and holds no `\"` and no line break"
        )
    }
}

impl core::error::Error for BadName {}
