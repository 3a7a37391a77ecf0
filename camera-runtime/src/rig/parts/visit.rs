//! How the runtime reaches a rig's stages without knowing their types.
//!
//! Generated code implements [`Cameras`] with one `match`, and the lists with straight-line calls.
//! A visitor is what a generic closure would be.

#![expect(missing_docs, reason = "this is no public API")]
#![allow(
    unused_variables,
    reason = "a default method names its arguments for those who implement it"
)]

use super::stand_in::StandIn;
use super::{Camera, ConstraintSlot, ModifierSlot, Slot};
use crate::Fade;
use crate::rig::tree::Parts;
use crate::stage::{Aim, Body, Constraint, Modifier, Volume};
use core::fmt::Debug;

/// The struct behind `rig.cameras`. An `index` is always one of the rig's camera indices.
pub trait Cameras {
    fn visit<'a, V: Visit<'a>>(&'a self, index: usize, visitor: V) -> V::Output;

    fn visit_mut<'a, V: VisitMut<'a>>(&'a mut self, index: usize, visitor: V) -> V::Output;

    /// Visits every zone and pool.
    #[inline]
    fn visit_zones(&self, visitor: &mut impl VisitZones) {}
}

/// Reads one camera.
pub trait Visit<'a> {
    type Output;

    fn camera<C: AnyCamera>(self, camera: &'a C) -> Self::Output;
}

/// Changes one camera.
pub trait VisitMut<'a> {
    type Output;

    fn camera<C: AnyCamera>(self, camera: &'a mut C) -> Self::Output;
}

/// Visits a camera with the body of a generic closure, which may call the camera's type `C` and its
/// lifetime `'a`. The values that the body captures come before it, in brackets.
macro_rules! visit {
    ($cameras:expr, $index:expr, $([$($held:tt)+],)? |mut $camera:ident| -> $Output:ty $body:block) => {
        visit!(@ VisitMut visit_mut mut; $cameras, $index, [$($($held)+)?], $camera, $Output, $body)
    };
    ($cameras:expr, $index:expr, $([$($held:tt)+],)? |$camera:ident| -> $Output:ty $body:block) => {
        visit!(@ Visit visit; $cameras, $index, [$($($held)+)?], $camera, $Output, $body)
    };
    (
        @ $Visit:ident $visit:ident $($mut:ident)?; $cameras:expr, $index:expr,
        [$($name:ident: $Type:ty),*], $camera:ident, $Output:ty, $body:block
    ) => {{
        struct Closure { $($name: $Type),* }

        impl<'a> $crate::parts::visit::$Visit<'a> for Closure {
            type Output = $Output;

            fn camera<C: $crate::parts::visit::AnyCamera>(self, $camera: &'a $($mut)? C) -> $Output {
                let Self { $($name),* } = self;
                $body
            }
        }

        $cameras.$visit($index, Closure { $($name),* })
    }};
}

pub(crate) use visit;

pub trait VisitZones {
    fn zone(&mut self, index: usize, zone: &impl AnyCamera);

    /// Reads a pool, which starts at the camera index `first`.
    fn pool(&mut self, first: usize, zones: &[impl AnyCamera]);
}

/// The [`Camera`] of an [`AnyCamera`].
pub type Stages<C> = Camera<
    <C as AnyCamera>::Body,
    <C as AnyCamera>::Constraints,
    <C as AnyCamera>::Aim,
    <C as AnyCamera>::Modifiers,
>;

/// A camera or a zone whose stages are all of the right kind, or a manager.
pub trait AnyCamera: Parts + Clone + Debug + 'static {
    type Body: Body;
    type Constraints: Constraints;
    type Aim: OptionalAim;
    type Modifiers: Modifiers;
    type Volume: Volume;

    fn stages(&self) -> &Stages<Self>;

    fn stages_mut(&mut self) -> &mut Stages<Self>;

    /// A zone's volume, fade and rank.
    #[inline(always)]
    fn area(&self) -> Option<(&Self::Volume, &Fade, i32)> {
        None
    }

    /// Shows a zone's volume to its constraints.
    #[inline(always)]
    fn show_zone(&mut self) {}

    /// What it has as a slot of a pool.
    fn as_slot(&self) -> Option<&Slot<dyn Debug>> {
        None
    }

    fn as_slot_mut(&mut self) -> Option<&mut Slot<dyn Debug>> {
        None
    }
}

/// Whether a body is placed in world space, also where its camera runs in the carried frame.
pub(crate) const fn stands<B: Body>() -> bool {
    B::IN_WORLD || !B::FOLLOWS
}

/// An aim, or `()` for none.
pub trait OptionalAim: Clone + Debug + 'static {
    type Aim: Aim;

    #[inline]
    fn get(&self) -> Option<&Self::Aim> {
        None
    }

    #[inline(always)]
    fn get_mut(&mut self) -> Option<&mut Self::Aim> {
        None
    }
}

impl OptionalAim for () {
    /// There is none, so any will do.
    type Aim = StandIn;
}

impl<A: Aim> OptionalAim for A {
    type Aim = A;

    #[inline]
    fn get(&self) -> Option<&A> {
        Some(self)
    }

    #[inline(always)]
    fn get_mut(&mut self) -> Option<&mut A> {
        Some(self)
    }
}

macro_rules! list {
    ($List:ident of $Slot:ident<$Stage:ident>, read by $Visit:ident, changed by $VisitMut:ident) => {
        /// A list of stages, or `()` for none.
        pub trait $List: Clone + Debug + 'static {
            const LEN: usize = 0;

            /// Visits each, in the order written.
            #[inline]
            fn each<'a>(&'a self, visitor: &mut impl $Visit<'a>) {}

            #[inline]
            fn each_mut<'a>(&'a mut self, visitor: &mut impl $VisitMut<'a>) {}
        }

        impl $List for () {}

        /// Reads the stages of a list.
        pub trait $Visit<'a> {
            fn next<S: $Stage>(&mut self, stage: &'a $Slot<S>);
        }

        /// Changes the stages of a list.
        pub trait $VisitMut<'a> {
            fn next<S: $Stage>(&mut self, stage: &'a mut $Slot<S>);
        }
    };
}

list!(Constraints of ConstraintSlot<Constraint>, read by EachConstraint, changed by EachConstraintMut);
list!(Modifiers of ModifierSlot<Modifier>, read by EachModifier, changed by EachModifierMut);
