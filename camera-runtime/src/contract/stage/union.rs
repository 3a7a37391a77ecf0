//! A tuple of volumes is their union, which is what a list in a rig expands to.

use crate::Axes;
use crate::contract::params::{Node, Param, ParamInfo};
use crate::stage::{LineKind, Pen, SaveReader, SaveWriter};
use crate::stage::{Params, Stage, Vec3, Volume};

/// The greater depth. Unlike `f32::max` it passes a NaN on, so that the rig reports it.
#[inline]
fn deeper(a: f32, b: f32) -> f32 {
    if a > b || a.is_nan() { a } else { b }
}

macro_rules! unions {
    ([$($done:tt)*]) => {};
    ([$($Member:ident $index:tt)*] $Next:ident $next:tt $($rest:tt)*) => {
        union_of!($($Member $index)* $Next $next);
        unions!([$($Member $index)* $Next $next] $($rest)*);
    };
}

macro_rules! union_of {
    ($($Member:ident $index:tt)+) => {
        #[doc(hidden)]
        impl<$($Member: Volume),+> Param for ($($Member,)+) {
            fn node(&self) -> Node {
                Node::List([$($index),+].len())
            }

            fn part(&self, index: usize) -> Option<&dyn Param> {
                [$(&self.$index as &dyn Param),+].into_iter().nth(index)
            }

            fn part_mut(&mut self, index: usize) -> Option<&mut dyn Param> {
                [$(&mut self.$index as &mut dyn Param),+].into_iter().nth(index)
            }
        }

        #[doc(hidden)]
        #[diagnostic::do_not_recommend]
        impl<$($Member: Volume),+> Params for ($($Member,)+) {
            const NAME: &'static str = "union";
            const DOCS: &'static str = "All that is in any of its members.";
            const PARAMS: &'static [ParamInfo] = &[];
            const DEFAULT: Self = ($($Member::DEFAULT,)+);

            fn set_params(&mut self, preset: Self) {
                $(self.$index.set_params(preset.$index);)+
            }

            fn reset_state(&mut self) {
                $(self.$index.reset_state();)+
            }
        }

        #[doc(hidden)]
        #[diagnostic::do_not_recommend]
        impl<$($Member: Volume),+> Stage for ($($Member,)+) {
            fn warp(&mut self, delta: Vec3) {
                $(self.$index.warp(delta);)+
            }

            fn shift_origin(&mut self, delta: Vec3) {
                $(self.$index.shift_origin(delta);)+
            }

            fn write_save(&self, save: &mut SaveWriter<'_>) {
                $(save.within($index, |save| self.$index.write_save(save));)+
            }

            fn read_save(&mut self, save: &mut SaveReader<'_>) {
                $(save.within($index, |save| self.$index.read_save(save));)+
            }

            fn draw(&self, pen: &mut Pen<'_>) {
                $(
                    pen.set_kind(LineKind::Other);
                    self.$index.draw(pen);
                )+
            }
        }

        #[doc(hidden)]
        #[diagnostic::do_not_recommend]
        impl<$($Member: Volume),+> Volume for ($($Member,)+) {
            #[inline]
            fn depth(&self, point: Vec3, axes: Axes) -> f32 {
                [$(self.$index.depth(point, axes)),+].into_iter().fold(f32::MIN, deeper)
            }

            #[inline]
            fn excludes(&self, point: Vec3, axes: Axes) -> bool {
                $(self.$index.excludes(point, axes))&&+
            }

            fn outline(&self, depth: f32, pen: &mut Pen<'_>) {
                $(self.$index.outline(depth, pen);)+
            }

            fn center(&self) -> Option<Vec3> {
                let centers = [$(self.$index.center()),+].into_iter().flatten();
                let count = centers.clone().count();
                (count > 0).then(|| centers.sum::<Vec3>() / count as f32)
            }

            fn contradiction_in(&self, axes: Axes) -> Option<&'static str> {
                None$(.or(self.$index.contradiction_in(axes)))+
            }

            fn __member_contradiction(&self, member: usize, axes: Axes) -> Option<&'static str> {
                match member {
                    $($index => self.$index.contradiction().or(self.$index.contradiction_in(axes)),)+
                    _ => None,
                }
            }
        }
    };
}

unions!([] A 0 B 1 C 2 D 3 E 4 F 5 G 6 H 7 I 8 J 9 K 10 L 11);
