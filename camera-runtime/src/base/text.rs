//! Text with no allocation.

use super::Fresh;
use core::fmt;

/// Up to `N` bytes of text, which can be put together in a const.
#[derive(Clone, Copy, Fresh)]
pub struct Text<const N: usize> {
    bytes: [u8; N],
    len: usize,
}

impl<const N: usize> Text<N> {
    /// Adds a piece at the end. One that does not fit is left out, and gives false.
    pub(crate) const fn push(&mut self, piece: &str) -> bool {
        let free = self.bytes.split_at_mut(self.len).1;
        let Some((room, _)) = free.split_at_mut_checked(piece.len()) else {
            return false;
        };
        room.copy_from_slice(piece.as_bytes());
        self.len += piece.len();
        true
    }

    /// The text.
    pub const fn as_str(&self) -> &str {
        match str::from_utf8(self.bytes.split_at(self.len).0) {
            Ok(text) => text,
            Err(_) => "",
        }
    }
}

impl<const N: usize> fmt::Write for Text<N> {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        self.push(piece).then_some(()).ok_or(fmt::Error)
    }
}

impl<const N: usize> fmt::Debug for Text<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

/// Text that a function writes when it is displayed.
pub fn display(write: impl Fn(&mut fmt::Formatter<'_>) -> fmt::Result) -> impl fmt::Display {
    struct Written<F>(F);
    impl<F: Fn(&mut fmt::Formatter<'_>) -> fmt::Result> fmt::Display for Written<F> {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            self.0(f)
        }
    }
    Written(write)
}
