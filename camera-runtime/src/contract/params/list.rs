//! A list parameter with its storage inline.

use super::Fresh;
use core::fmt;
use core::ops::{Deref, DerefMut};

/// Up to `N` values, with no allocation. In a rig it is written `[a, b]`. It derefs to a slice.
#[derive(Clone, Copy)]
pub struct List<T, const N: usize> {
    items: [T; N],
    /// Above `N` only for a list in a rig that is too long, which the checks then refuse.
    written: usize,
}

impl<T: Fresh + Copy, const N: usize> Fresh for List<T, N> {
    const FRESH: Self = Self {
        items: [T::FRESH; N],
        written: 0,
    };
}

impl<T: Fresh + Copy, const N: usize> List<T, N> {
    /// An empty list.
    pub const fn new() -> Self {
        Self::FRESH
    }

    /// A list of these values, or `None` if there are more than `N`.
    pub const fn from_slice(values: &[T]) -> Option<Self> {
        if values.len() > N {
            return None;
        }
        Some(Self::written(values))
    }

    pub(crate) const fn written(values: &[T]) -> Self {
        let mut list = Self::FRESH;
        while list.written < values.len() && list.written < N {
            list.items[list.written] = values[list.written];
            list.written += 1;
        }
        list.written = values.len();
        list
    }
}

impl<T, const N: usize> List<T, N> {
    /// The values.
    #[inline]
    pub const fn as_slice(&self) -> &[T] {
        self.items.split_at(self.stored()).0
    }

    /// Adds a value at the end.
    ///
    /// # Errors
    /// Gives the value back if the list is full.
    pub fn push(&mut self, value: T) -> Result<(), T> {
        let Some(free) = self.items.get_mut(self.written) else {
            return Err(value);
        };
        *free = value;
        self.written += 1;
        Ok(())
    }

    /// Removes all the values.
    pub const fn clear(&mut self) {
        self.written = 0;
    }

    #[inline]
    const fn stored(&self) -> usize {
        if self.written < N { self.written } else { N }
    }

    pub(crate) const fn written_len(&self) -> usize {
        self.written
    }
}

impl<T: Fresh + Copy, const N: usize> Default for List<T, N> {
    fn default() -> Self {
        Self::FRESH
    }
}

impl<T, const N: usize> Deref for List<T, N> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        self.as_slice()
    }
}

impl<T, const N: usize> DerefMut for List<T, N> {
    fn deref_mut(&mut self) -> &mut [T] {
        let stored = self.stored();
        &mut self.items[..stored]
    }
}

impl<T: PartialEq, const N: usize> PartialEq for List<T, N> {
    fn eq(&self, other: &Self) -> bool {
        self.as_slice() == other.as_slice()
    }
}

impl<T: fmt::Debug, const N: usize> fmt::Debug for List<T, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_slice().fmt(f)
    }
}
