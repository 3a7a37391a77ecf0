//! The game's calls that turn the view.

use super::Parts;
use super::edit::{LookAngles, SetLook};
use super::set::Set;
use super::size::Array;
use crate::base::math::FAR;
use crate::parts::visit::Cameras;
use crate::rig::DirectorOf;
use crate::rig::Generated;
use crate::{Angle, Issue, Look};
use glam::Quat;

impl<R: Generated> Parts<'_, R> {
    #[inline(always)]
    pub fn look(mut self, look: Look) {
        if !self.require(look.is_valid(), Issue::InvalidInput) || look.is_zero() {
            return;
        }
        let look = look.scaled(self.director.shared.look_scale);
        match self.director.solo {
            Some(solo) if self.director.shot.accepts_input => {
                self.director.shared.looked = true;
                self.cameras.visit_mut(solo.slot.into(), look);
            }
            Some(_) => {}
            None => Self::look_with_several(self.cameras, self.director, look),
        }
    }

    #[inline(never)]
    fn look_with_several(cameras: &mut R::__Cameras, director: &mut DirectorOf<R>, look: Look) {
        let listeners = match director.winner {
            _ if !director.input_enabled => Set::EMPTY,
            Some(_) => director.cast.running,
            None => Self::expected(director),
        };
        for slot in listeners {
            if director.seats.all()[slot].plan(R::__PLAN).accepts_input {
                director.shared.looked = true;
                cameras.visit_mut(slot, look);
            }
        }
    }

    pub fn set_look(mut self, yaw: Angle, pitch: Angle) {
        let valid = [yaw, pitch]
            .iter()
            .all(|angle| angle.as_radians().abs() < FAR);
        if self.require(valid, Issue::InvalidInput) {
            for slot in Self::expected(self.director) | self.director.cast.running {
                self.cameras.visit_mut(slot, SetLook(yaw, pitch));
            }
        }
    }

    pub(super) fn body_angles(&self, slot: usize) -> Option<(Angle, Angle)> {
        finite_angles::<R>(self.cameras, slot)
    }

    pub fn look_angles(rig: &R) -> (Angle, Angle) {
        let (cameras, _, director) = rig.__parts();
        let winner = director
            .winner
            .map_or(R::__PLAN.default_index(), usize::from);
        let steady = Quat::from_array(director.shot.steady.rotation);
        finite_angles::<R>(cameras, winner).unwrap_or_else(|| R::__PLAN.axes.look_angles(steady))
    }

    pub fn set_input_enabled(mut self, enabled: bool) {
        self.reconsider_if(self.director.input_enabled != enabled);
        self.director.input_enabled = enabled;
    }
}

/// A body's look angles, unless a bad parameter has spoilt them.
fn finite_angles<R: Generated>(cameras: &R::__Cameras, slot: usize) -> Option<(Angle, Angle)> {
    let angles = cameras.visit(slot, LookAngles);
    angles.filter(|(yaw, pitch)| (*yaw + *pitch).as_radians().is_finite())
}
