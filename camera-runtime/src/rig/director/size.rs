//! The lengths of a director's arrays, as one type.

use super::scene::Layer;
use super::seat::Seat;
use crate::base::Fresh;
use crate::stage::TargetState;

/// The arrays of a director.
pub trait Size: Copy + Send + Sync + 'static {
    /// One for each slot.
    type Seats: Array<Seat>;
    /// A bit for each slot.
    type Words: Array<u32>;
    /// The depth zones that can fade in over each other.
    type Layers: Array<Layer>;
    /// One for each target.
    type Targets: Array<TargetState>;
}

/// The `Size` with these lengths.
#[derive(Clone, Copy, Debug)]
pub struct Sizes<const SLOTS: usize, const WORDS: usize, const LAYERS: usize, const TARGETS: usize>;

impl<const SLOTS: usize, const WORDS: usize, const LAYERS: usize, const TARGETS: usize> Size
    for Sizes<SLOTS, WORDS, LAYERS, TARGETS>
{
    type Seats = [Seat; SLOTS];
    type Words = [u32; WORDS];
    type Layers = [Layer; LAYERS];
    type Targets = [TargetState; TARGETS];
}

/// An array of any length.
pub trait Array<T>: Fresh + Copy + Send + Sync {
    const LEN: usize;

    fn all(&self) -> &[T];
    fn all_mut(&mut self) -> &mut [T];
}

impl<T: Fresh + Copy + Send + Sync, const N: usize> Array<T> for [T; N] {
    const LEN: usize = N;

    #[inline(always)]
    fn all(&self) -> &[T] {
        self
    }

    #[inline(always)]
    fn all_mut(&mut self) -> &mut [T] {
        self
    }
}
