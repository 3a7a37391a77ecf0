use super::size::{Size, Sizes};
use crate::rig::plan::Plan;
/// x
#[derive(Debug)]
pub struct CameraTable<S: Size>(core::marker::PhantomData<S>);
impl<const N: usize, const W: usize, const L: usize, const T: usize>
    CameraTable<Sizes<N, W, L, T>>
{
    /// x
    pub const fn new(_: &'static Plan) -> Self {
        Self(core::marker::PhantomData)
    }
}
/// x
#[macro_export]
macro_rules! __sizes { (cameras: $c:expr, zones: $z:expr, targets: $t:expr) => { $crate::__private::Sizes<{$c}, {usize::div_ceil($c,32)}, {if $z > 7 {7} else {$z}}, {$t}> } }
