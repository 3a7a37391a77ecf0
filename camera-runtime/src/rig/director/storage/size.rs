//! The lengths of a director's arrays, as one type.

use crate::base::Fresh;

/// The most depth zones that mix at one time.
const MOST_LAYERS: usize = 7;
/// The most members of a mix.
pub(crate) const MOST_MIXED: usize = 8;
/// The most timed blends that run at one time.
const MOST_BLENDS: usize = 5;

/// The arrays of a director.
pub trait Size: Copy + Send + Sync + 'static {
    /// An item for each camera index.
    type PerCamera<T: Item>: Array<T>;
    /// The same in a rig that has zones, and empty in one that has none.
    type PerZone<T: Item>: Array<T>;
    /// An item for each depth zone that can mix at one time.
    type PerLayer<T: Item>: Array<T>;
    /// An item for each timed blend that can run at one time.
    type PerBlend<T: Item>: Array<T>;
    /// An item for each target. A rig with none has one that stands at the origin.
    type PerTarget<T: Item>: Array<T>;
    /// An item for each place in a group.
    type PerMember<T: Item>: Array<T>;
    /// An item for each sequence.
    type PerSequence<T: Item>: Array<T>;
    /// An item for each mix.
    type PerMix<T: Item>: Array<T>;
    /// An item for each row of the blend table.
    type PerRow<T: Item>: Array<T>;
    /// One item in a rig with `up`.
    type IfTurning<T: Item>: Array<T>;
    /// A bit for each camera index.
    type Bits: Array<u32>;

    /// Whether the rig has a manager or a pool.
    const IS_MANAGED: bool = false;
    /// Whether `IfTurning` has an item.
    const TURNS: bool = Self::IfTurning::<u8>::LEN > 0;
}

/// The `Size` of a rig that has only up to 32 plain cameras. Such rigs share the compiled code of the
/// chooser and the blender, which is a fifth of the time that a rig takes to build.
#[derive(Clone, Copy, Debug)]
pub struct PlainSize<const CAMERAS: usize, const TARGETS: usize, const BLENDS: usize>;

impl<const C: usize, const N: usize, const B: usize> Size for PlainSize<C, N, B> {
    type PerCamera<T: Item> = [T; C];
    type PerZone<T: Item> = [T; 0];
    type PerLayer<T: Item> = [T; 0];
    type PerBlend<T: Item> = [T; B];
    type PerTarget<T: Item> = [T; N];
    type PerMember<T: Item> = [T; 0];
    type PerSequence<T: Item> = [T; 0];
    type PerMix<T: Item> = [T; 0];
    type PerRow<T: Item> = [T; 0];
    type IfTurning<T: Item> = [T; 0];
    type Bits = [u32; 1];
}

/// Implements [`Size`] for any other rig. Zones and the slots of pools count as cameras too.
#[doc(hidden)]
#[macro_export]
macro_rules! __impl_size {
    (
        $Size:ident, cameras: $cameras:expr, zones: $zones:expr, targets: $targets:expr,
        managed: $managed:literal, sequences: $sequences:literal, mixes: $mixes:literal,
        rows: $rows:literal, up: $up:literal, members: $members:literal $(,)?
    ) => {
        impl $crate::__private::Size for $Size {
            type PerCamera<T: $crate::__private::Item> = [T; $cameras];
            type PerZone<T: $crate::__private::Item> = [T; if $zones == 0 { 0 } else { $cameras }];
            type PerLayer<T: $crate::__private::Item> = [T; $crate::__private::layers($zones)];
            type PerBlend<T: $crate::__private::Item> =
                [T; $crate::__private::blends($cameras + $zones)];
            type PerTarget<T: $crate::__private::Item> =
                [T; if $targets == 0 { 1 } else { $targets }];
            type PerMember<T: $crate::__private::Item> = [T; $members];
            const IS_MANAGED: bool = $managed > 0;
            type PerSequence<T: $crate::__private::Item> = [T; $sequences];
            type PerMix<T: $crate::__private::Item> = [T; $mixes];
            type PerRow<T: $crate::__private::Item> = [T; $rows];
            type IfTurning<T: $crate::__private::Item> = [T; $up];
            type Bits = [u32; usize::div_ceil($cameras, 32)];
        }
    };
}

/// How many of a rig's zones can mix at one time.
pub const fn layers(zones: usize) -> usize {
    if zones < MOST_LAYERS {
        zones
    } else {
        MOST_LAYERS
    }
}

/// How many timed blends can run at one time. A camera that is alone can only blend from a frozen
/// pose to itself.
pub const fn blends(cameras_and_zones: usize) -> usize {
    if cameras_and_zones == 1 {
        1
    } else {
        MOST_BLENDS
    }
}

/// What a director's array can hold.
pub trait Item: Fresh + Copy + Send + Sync + 'static {}

impl<T: Fresh + Copy + Send + Sync + 'static> Item for T {}

/// An array of any length.
pub trait Array<T>: Item + AsRef<[T]> + AsMut<[T]> {
    const LEN: usize;

    fn all(&self) -> &[T];
    fn all_mut(&mut self) -> &mut [T];
}

impl<T: Item, const N: usize> Array<T> for [T; N] {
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
