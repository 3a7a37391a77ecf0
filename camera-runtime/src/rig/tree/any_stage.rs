//! The stage traits as trait objects. Each method is that of the same name in [`stage`](crate::stage).

#![expect(missing_docs, reason = "the stage traits document these methods")]

use super::Param;
use crate::stage::{Body, Bounds, Modifier, Pen, SaveReader, SaveWriter, Stage, Vec3, Volume};
use crate::{Angle, Axes, Params, Views};

/// A [`Stage`] of any type. It upcasts to [`Any`](core::any::Any), to find its type again.
pub trait AnyStage: Param {
    fn is_in_world(&self) -> bool;
    fn reset_state(&mut self);
    fn warp(&mut self, delta: Vec3);
    fn shift_origin(&mut self, delta: Vec3);
    fn draw(&self, pen: &mut Pen<'_>);
    fn bounds(&self, axes: Axes) -> Option<Bounds<'_>>;
    fn write_save(&self, save: &mut SaveWriter<'_>);
    fn read_save(&mut self, save: &mut SaveReader<'_>);
}

/// A [`Body`] of any type.
pub trait AnyBody: AnyStage {
    fn follows(&self) -> bool;
    fn look_angles(&self) -> Option<(Angle, Angle)>;
    fn set_look(&mut self, yaw: Angle, pitch: Angle);
    /// Its look angles, if setting them would turn a fresh body of its kind.
    #[doc(hidden)]
    fn turned_look(&self) -> Option<(Angle, Angle)>;
}

/// A [`Modifier`] of any type.
pub trait AnyModifierStage: AnyStage {
    /// The views of its type.
    #[doc(hidden)]
    fn usual_views(&self) -> Views;
    fn left_behind(&mut self, step: Vec3);
}

/// A [`Volume`] of any type.
pub trait AnyVolume: AnyStage {
    fn outline(&self, depth: f32, pen: &mut Pen<'_>);
    /// Why it makes no zone in these axes. A union answers for one member.
    #[doc(hidden)]
    fn member_contradiction(&self, member: usize, axes: Axes) -> Option<&'static str>;
}

impl<S: Stage> AnyStage for S {
    fn is_in_world(&self) -> bool {
        S::IN_WORLD
    }

    fn reset_state(&mut self) {
        Params::reset_state(self);
    }

    fn warp(&mut self, delta: Vec3) {
        Stage::warp(self, delta);
    }

    fn shift_origin(&mut self, delta: Vec3) {
        Stage::shift_origin(self, delta);
    }

    fn draw(&self, pen: &mut Pen<'_>) {
        Stage::draw(self, pen);
    }

    fn bounds(&self, axes: Axes) -> Option<Bounds<'_>> {
        Stage::bounds(self, axes)
    }

    fn write_save(&self, save: &mut SaveWriter<'_>) {
        Stage::write_save(self, save);
    }

    fn read_save(&mut self, save: &mut SaveReader<'_>) {
        Stage::read_save(self, save);
    }
}

impl<B: Body> AnyBody for B {
    fn follows(&self) -> bool {
        B::FOLLOWS
    }

    fn look_angles(&self) -> Option<(Angle, Angle)> {
        Body::look_angles(self)
    }

    fn set_look(&mut self, yaw: Angle, pitch: Angle) {
        Body::set_look(self, yaw, pitch);
    }

    fn turned_look(&self) -> Option<(Angle, Angle)> {
        let (yaw, pitch) = Body::look_angles(self)
            .filter(|&(yaw, pitch)| (yaw + pitch).as_radians().is_finite())?;
        let mut fresh = self.clone();
        Params::reset_state(&mut fresh);
        let declared = Body::look_angles(&fresh);
        Body::set_look(&mut fresh, yaw, pitch);
        (declared != Some((yaw, pitch)) && declared != Body::look_angles(&fresh))
            .then_some((yaw, pitch))
    }
}

impl<M: Modifier> AnyModifierStage for M {
    fn usual_views(&self) -> Views {
        M::VIEWS
    }

    fn left_behind(&mut self, step: Vec3) {
        Modifier::left_behind(self, step);
    }
}

impl<V: Volume> AnyVolume for V {
    fn outline(&self, depth: f32, pen: &mut Pen<'_>) {
        Volume::outline(self, depth, pen);
    }

    fn member_contradiction(&self, member: usize, axes: Axes) -> Option<&'static str> {
        self.__member_contradiction(member, axes)
    }
}
