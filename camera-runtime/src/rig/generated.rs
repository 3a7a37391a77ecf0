//! What the macro generates for a rig, as the runtime sees it.

use super::director::{Array, CameraTable, Director, Item, Size};
use super::managers::ManagerMut;
use super::parts::visit::{Cameras, Modifiers};
use super::plan::{Plan, Variant};
use super::up::Up;
use crate::stage::RigConsts;
use crate::{Axes, Target};
use core::fmt::{Debug, Display};

/// A rig's structure and the way into its fields. Every `Rig` has these items in scope, so they
/// start with `__`.
#[doc(hidden)]
pub trait Generated: Clone + Default + 'static {
    type __Camera: Copy + Eq + Debug + Display + 'static;
    type __Targets: Copy;
    type __Cameras: Cameras;
    type __Modifiers: Modifiers;
    type __Size: Size;

    const __PLAN: &'static Plan;
    /// The value of the camera enum for each camera index.
    const __CAMERAS: &'static [Self::__Camera];
    const __TABLE: &'static CameraTable<Self::__Size>;

    fn __parts(&self) -> (&Self::__Cameras, &Self::__Modifiers, &DirectorOf<Self>);
    fn __parts_mut(
        &mut self,
    ) -> (
        &mut Self::__Cameras,
        &mut Self::__Modifiers,
        &mut DirectorOf<Self>,
    );
    fn __manager(_: &mut Self::__Cameras, _: usize) -> Option<ManagerMut<'_, Self::__Camera>> {
        None
    }
    /// Lends a copy of a manager, for code that only reads it. A copy of a whole rig may not fit the stack.
    fn __read_manager<T>(
        _: &Self::__Cameras,
        _: usize,
        _: impl FnOnce(ManagerMut<'_, Self::__Camera>) -> T,
    ) -> Option<T> {
        None
    }

    fn __up(&self) -> Option<&Up> {
        None
    }
    fn __own_mut(
        &mut self,
    ) -> (
        &mut Self::__Modifiers,
        &mut DirectorOf<Self>,
        Option<&mut Up>,
    );
    fn __variant(camera: Self::__Camera) -> Variant;
    fn __target(targets: &Self::__Targets, index: usize) -> Option<&Target>;
    fn __members(targets: &Self::__Targets, index: usize) -> &[Option<(Target, f32)>];

    /// `find` takes the index of a target, and the place of a member in it or else 0.
    fn __targets(
        find: &mut dyn FnMut(usize, usize) -> Option<(Target, f32)>,
    ) -> Option<Self::__Targets>;
}

/// The director of a rig.
pub type DirectorOf<R> = Director<<R as Generated>::__Size>;

impl<R: Generated> RigConsts for R {
    const AXES: Axes = R::__PLAN.axes;
    const TARGETS: usize = <R::__Size as Size>::PerTarget::<u8>::LEN;
    const HAS_GROUPS: bool = <R::__Size as Size>::PerMember::<u8>::LEN > 0;

    const MIN_ASPECT: f32 = R::__PLAN.min_aspect;
    const TURNS: bool = R::__Size::TURNS;

    type IfTurning<T: Item> = <R::__Size as Size>::IfTurning<T>;

    #[inline]
    fn seats(target: usize) -> core::ops::Range<usize> {
        R::__PLAN.seats(target)
    }
}
