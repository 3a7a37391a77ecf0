//! What each slot of a pool has beside its camera.

use super::derefs;
use super::visit::{AnyCamera, Stages};
use super::wrappers::has_stages_of;
use crate::{Blend, Fade};
use core::fmt;

/// As long as the name of an object in Blender may be.
const LONGEST_NAME: usize = 63;

/// A slot of a pool. It derefs to the camera or the zone.
#[derive(Clone, Debug)]
pub struct Slot<C> {
    /// The blend into it, in place of the table's.
    pub blend_in: Option<Blend>,
    /// The blend out of it, unless the next camera has a `blend_in`.
    pub blend_out: Option<Blend>,
    name: SlotName,
    pub(crate) inner: C,
}

impl<C> Slot<C> {
    #[doc(hidden)]
    pub const fn __new(inner: C) -> Self {
        Self {
            blend_in: None,
            blend_out: None,
            name: SlotName::NONE,
            inner,
        }
    }

    /// The name that the level has given it.
    pub fn name(&self) -> Option<&str> {
        self.name.get()
    }

    /// Names it after what the level has put in it. Tuning files and saves then call it `room.cellar`
    /// and not `room.7`, and find it in whichever slot it gets next time. `""` takes the name away.
    ///
    /// # Errors
    /// If it cannot be a name. The slot then has none.
    pub fn set_name(&mut self, name: &str) -> Result<(), BadName> {
        self.name.set(name)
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

    fn own_blends(&self) -> [Option<Blend>; 2] {
        [self.blend_in, self.blend_out]
    }

    fn slot_name(&self) -> Option<&str> {
        self.name()
    }

    fn set_slot_name(&mut self, name: &str) -> Result<(), BadName> {
        self.set_name(name)
    }
}

#[derive(Clone)]
struct SlotName {
    bytes: [u8; LONGEST_NAME],
    len: u8,
}

impl SlotName {
    const NONE: Self = Self {
        bytes: [0; LONGEST_NAME],
        len: 0,
    };

    fn get(&self) -> Option<&str> {
        str::from_utf8(&self.bytes[..self.len.into()])
            .ok()
            .filter(|name| !name.is_empty())
    }

    fn set(&mut self, name: &str) -> Result<(), BadName> {
        let name = name.trim();
        let is_number = name
            .split('.')
            .next()
            .is_some_and(|word| word.parse::<u64>().is_ok());
        self.len = 0;
        if is_number || name.contains(|letter: char| letter == '"' || letter.is_control()) {
            return Err(BadName);
        }
        self.bytes
            .get_mut(..name.len())
            .ok_or(BadName)?
            .copy_from_slice(name.as_bytes());
        self.len = name.len() as u8;
        Ok(())
    }
}

impl fmt::Debug for SlotName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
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
