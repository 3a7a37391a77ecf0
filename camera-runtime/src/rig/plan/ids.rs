//! The stable strings that name cameras in saves and scripts.

use super::{Plan, Variant};
use core::fmt;

/// The ids of a pool's slots, `room.0` and so on, each padded to the length of the last.
pub const fn slot_ids<const BYTES: usize>(id: &str, len: usize) -> [u8; BYTES] {
    let (mut bytes, mut index) = ([0; BYTES], 0);
    while index < len {
        let entry = bytes.split_at_mut(index * (BYTES / len)).1;
        let (name, number) = entry.split_at_mut(id.len());
        name.copy_from_slice(id.as_bytes());
        number[0] = b'.';
        let (mut place, mut rest) = (digits(index), index);
        while place > 0 {
            number[place] = b'0' + (rest % 10) as u8;
            (place, rest) = (place - 1, rest / 10);
        }
        index += 1;
    }
    bytes
}

const fn digits(number: usize) -> usize {
    match number.checked_ilog10() {
        Some(log) => log as usize + 1,
        None => 1,
    }
}

impl Plan {
    /// The id of a variant. Past the end of a pool, it is the pool's own.
    pub const fn id(&self, (declared, index): Variant) -> &'static str {
        let camera = &self.cameras[declared];
        if let Some(pool) = &camera.pool
            && index < pool.len
        {
            let entry = pool.ids.split_at(index * (pool.ids.len() / pool.len)).1;
            let entry = entry.split_at(camera.id.len() + 1 + digits(index)).0;
            if let Ok(id) = core::str::from_utf8(entry) {
                return id;
            }
        }
        camera.id
    }

    /// Writes the id of a variant, with its index even if that is past the end.
    ///
    /// # Errors
    /// If the formatter fails.
    pub fn write_id(&self, variant: Variant, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.index(variant) {
            Some(_) => f.pad(self.id(variant)),
            None => write!(f, "{}.{}", self.id(variant), variant.1),
        }
    }

    /// The camera index with this id.
    ///
    /// # Errors
    /// If there is none.
    pub fn parse_id(&'static self, id: &str) -> Result<usize, UnknownCamera> {
        let index = self.ids().position(|known| known == id);
        index.ok_or(UnknownCamera(self))
    }

    fn ids(&'static self) -> impl Iterator<Item = &'static str> {
        let cameras = self.cameras.iter().enumerate();
        cameras.flat_map(move |(declared, camera)| {
            (0..camera.indices().len()).map(move |index| self.id((declared, index)))
        })
    }
}

/// The error for a string that is the id of no camera.
#[derive(Clone, Copy)]
pub struct UnknownCamera(&'static Plan);

impl UnknownCamera {
    /// The ids that the rig has.
    pub fn valid_ids(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.0.ids()
    }
}

impl fmt::Display for UnknownCamera {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plan = self.0;
        write!(f, "`{}` has no camera with this id; it has", plan.name)?;
        for (declared, camera) in plan.cameras.iter().enumerate() {
            let comma = if declared == 0 { "" } else { "," };
            write!(f, "{comma} `{}`", plan.id((declared, 0)))?;
            if let Some(pool) = camera.pool.as_ref().filter(|pool| pool.len > 1) {
                write!(f, " to `{}`", plan.id((declared, pool.len - 1)))?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for UnknownCamera {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "UnknownCamera({self})")
    }
}

impl PartialEq for UnknownCamera {
    fn eq(&self, other: &Self) -> bool {
        self.valid_ids().eq(other.valid_ids())
    }
}

impl Eq for UnknownCamera {}

impl core::error::Error for UnknownCamera {}
