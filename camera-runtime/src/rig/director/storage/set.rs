//! Sets of camera indices, so that work follows what is in them and not the size of the rig.

use super::size::{Array, Size};
use crate::base::Fresh;
use core::ops::{BitAnd, BitOr, Range, Sub};

const BITS: usize = u32::BITS as usize;

#[derive(Clone, Copy, Fresh)]
pub(crate) struct CameraSet<S: Size>(S::Bits);

impl<S: Size<Bits = [u32; WORDS]>, const WORDS: usize> CameraSet<S> {
    /// [`set`](Self::set) for a const, which cannot call a trait's methods.
    pub const fn mark(&mut self, index: usize, member: bool) {
        self.0[index / BITS] |= (member as u32) << (index % BITS);
    }
}

impl<S: Size> CameraSet<S> {
    pub const EMPTY: Self = Self(S::Bits::FRESH);

    #[inline]
    pub fn contains(&self, index: usize) -> bool {
        self.0.all()[index / BITS] & (1 << (index % BITS)) != 0
    }

    #[inline]
    pub fn set(&mut self, index: usize, member: bool) {
        let word = &mut self.0.all_mut()[index / BITS];
        *word = *word & !(1 << (index % BITS)) | u32::from(member) << (index % BITS);
    }

    #[inline]
    pub fn insert(&mut self, index: usize) {
        self.set(index, true);
    }

    #[inline]
    pub fn remove(&mut self, index: usize) {
        self.set(index, false);
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.all().iter().all(|&word| word == 0)
    }

    /// The members that pass a test.
    #[inline]
    pub fn filter(self, mut passes: impl FnMut(usize) -> bool) -> Self {
        self.into_iter().filter(|&index| passes(index)).collect()
    }

    /// The members in a range, in order, as runs of neighbours.
    #[inline]
    pub fn each_run_in(&self, range: Range<usize>, mut visit: impl FnMut(Range<usize>)) {
        for at in range.start / BITS..range.end.div_ceil(BITS) {
            let (first, mut word) = (at * BITS, self.0.all()[at]);
            if word == 0 {
                continue;
            }
            word &= u32::MAX << range.start.saturating_sub(first);
            word &= u32::MAX >> (first + BITS).saturating_sub(range.end);
            while word != 0 {
                let start = word.trailing_zeros();
                let end = start + (word >> start).trailing_ones();
                visit(first + start as usize..first + end as usize);
                word &= u32::MAX.unbounded_shl(end);
            }
        }
    }

    #[inline]
    fn combine(mut self, other: Self, combine: impl Fn(u32, u32) -> u32) -> Self {
        for (word, other) in self.0.all_mut().iter_mut().zip(other.0.all()) {
            *word = combine(*word, *other);
        }
        self
    }
}

impl<S: Size> FromIterator<usize> for CameraSet<S> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Self {
        let mut set = Self::EMPTY;
        members.into_iter().for_each(|index| set.insert(index));
        set
    }
}

impl<S: Size> BitOr for CameraSet<S> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl<S: Size> BitAnd for CameraSet<S> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl<S: Size> Sub for CameraSet<S> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}

impl<S: Size> IntoIterator for CameraSet<S> {
    type Item = usize;
    type IntoIter = SetIter<S>;

    #[inline]
    fn into_iter(self) -> SetIter<S> {
        SetIter {
            left: self,
            word: 0,
        }
    }
}

/// The members of a set, in order.
#[derive(Clone)]
pub(crate) struct SetIter<S: Size> {
    left: CameraSet<S>,
    word: usize,
}

impl<S: Size> Iterator for SetIter<S> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        loop {
            let word = self.left.0.all_mut().get_mut(self.word)?;
            if *word != 0 {
                let bit = word.trailing_zeros() as usize;
                *word &= *word - 1;
                return Some(self.word * BITS + bit);
            }
            self.word += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Clone, Copy)]
    struct Wide;

    crate::__impl_size!(
        Wide, cameras: 96, zones: 0, targets: 1, managed: 0, sequences: 0, mixes: 0, rows: 0, up: 0, members: 0
    );

    #[test]
    fn a_range_gives_just_its_members_across_words() {
        let members = [0, 5, 6, 7, 31, 32, 63, 64, 95];
        let mut set = CameraSet::<Wide>::EMPTY;
        members.iter().for_each(|&index| set.insert(index));
        assert!(set.into_iter().eq(members));
        for start in 0..96 {
            for end in start + 1..=96 {
                let mut found = Vec::new();
                set.each_run_in(start..end, |run| found.extend(run));
                let expected = members
                    .into_iter()
                    .filter(|index| (start..end).contains(index));
                assert_eq!(found, expected.collect::<Vec<_>>());
            }
        }
    }
}
