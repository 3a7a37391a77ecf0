//! The calls that turn the view.

use super::Call;
use crate::base::Fresh;
use crate::base::isometry::Isometry;
use crate::base::math::{FAR, in_reach};
use crate::rig::director::Space;
use crate::rig::director::run::visitors::{self, look_base, set_look};
use crate::rig::director::storage::CameraSet;
use crate::rig::parts::visit::{Cameras, visit};
use crate::rig::{DirectorOf, Generated};
use crate::stage::{Body, Pose};
use crate::{Angle, Control, Lens, Look};
use glam::{Quat, Vec3};

/// Look input comes in every frame and reaches only bodies, so it skips the review of a [`Call`].
#[inline(always)]
pub(crate) fn look<R: Generated>(rig: &mut R, look: Look) {
    let (cameras, _, director) = rig.__parts_mut();
    let Some(look) = director.input.scale_look(look) else {
        return;
    };
    match director.solo {
        Some(solo) if director.output.shot.accepts_input => {
            director.input.shared.looked = true;
            let index = solo.index::<R>();
            cameras.visit_mut(index, slowed::<R>(look, index, director));
        }
        Some(_) => {}
        None => look_with_several::<R>(cameras, director, look),
    }
}

#[inline(never)]
fn look_with_several<R: Generated>(
    cameras: &mut R::__Cameras,
    director: &mut DirectorOf<R>,
    look: Look,
) {
    for index in listeners::<R>(director) {
        director.input.shared.looked = true;
        cameras.visit_mut(index, slowed::<R>(look, index, director));
    }
}

pub(crate) fn control<R: Generated>(rig: &mut R, control: Control) {
    let (cameras, _, director) = rig.__parts_mut();
    if director.input.accepts(control.is_valid(), &"control") {
        for index in listeners::<R>(director) {
            visit!(cameras, index, [control: Control], |mut camera| -> () {
                camera.stages_mut().body.control(control);
            });
        }
    }
}

/// The cameras that the player's input reaches.
fn listeners<R: Generated>(director: &DirectorOf<R>) -> CameraSet<R::__Size> {
    let running = match director.output.winner {
        _ if !director.input.shared.look_enabled => CameraSet::EMPTY,
        Some(_) => director.runner.running - muted::<R>(director),
        None => director.chooser.candidates(R::__TABLE),
    };
    running.filter(|index| R::__TABLE.camera(index).accepts_input)
}

/// Under a lens that is narrower than a camera's `look_fov`, a look moves the picture as far as it
/// would under that one.
#[inline(always)]
fn slowed<R: Generated>(look: Look, index: usize, director: &DirectorOf<R>) -> Look {
    let (full, lens) = (R::__TABLE.camera(index).look_fov, director.output.shot.lens);
    match full > Angle::ZERO && lens.fov().is_some_and(|fov| fov < full) {
        true => look.scaled([lens.height_at(1.0) / Lens::perspective(full).height_at(1.0); 2]),
        false => look,
    }
}

/// The cameras that show for a manager that takes no input.
fn muted<R: Generated>(director: &DirectorOf<R>) -> CameraSet<R::__Size> {
    let is_muted = |&winner: &usize| !R::__TABLE.camera(winner).accepts_input;
    let muting = director.delegator.filter(is_muted);
    let base = muting.and(director.blender.incoming()).map(|it| it.base());
    R::__TABLE.with_mixed(base.into_iter().collect())
}

pub(crate) fn is_steered<R: Generated>(rig: &R) -> bool {
    let (cameras, _, director) = rig.__parts();
    let winner = director.output.winner;
    winner.is_some_and(|it| visitors::is_steered(cameras, it))
}

pub(crate) fn look_angles<R: Generated>(rig: &R) -> (Angle, Angle) {
    let (cameras, _, director) = rig.__parts();
    let winner = director.output.winner.unwrap_or(R::__PLAN.first_camera());
    let steady = Quat::from_array(director.output.shot.steady.rotation);
    let steady = director.space(Space::Carried).inverse().turned(steady);
    visitors::look_angles(cameras, winner).unwrap_or_else(|| R::__PLAN.axes.look_angles(steady))
}

impl<R: Generated> Call<'_, R> {
    pub fn set_look(&mut self, yaw: Angle, pitch: Angle) {
        let valid = yaw.as_radians().abs() < FAR && pitch.as_radians().abs() < FAR;
        if self.input().accepts(valid, &"set_look") {
            self.turn_each(|_, _, _| (yaw, pitch));
        }
    }

    /// A camera that does not run has no pose of its own yet, and goes by the shot's.
    pub fn look_toward(&mut self, point: Vec3) {
        if self.input().accepts(in_reach(point), &"look_toward") {
            let (axes, shown) = (R::__PLAN.axes, self.director.blended_pose(R::__PLAN.axes));
            let shown = shown.unwrap_or(Pose::FRESH);
            self.turn_each(|own, inward, base| {
                let pose = own.unwrap_or(shown).moved(inward);
                let (yaw, pitch) = pose.angles_toward(inward.point(point), axes);
                (yaw - base, pitch)
            });
        }
    }

    /// Sets the look angles of each camera that runs or may show, from its pose if it has one,
    /// the transform from the world into its space, and the yaw that its angles count from.
    fn turn_each(&mut self, angles: impl Fn(Option<Pose>, &Isometry, Angle) -> (Angle, Angle)) {
        let (input, runner) = (&self.director.input, &mut self.director.runner);
        for index in self.director.chooser.candidates(R::__TABLE) | runner.running {
            let inward = input.space(Space::of_camera(index, R::__TABLE)).inverse();
            let (yaw, pitch) = angles(runner.pose(index), &inward, look_base(self.cameras, index));
            set_look(self.cameras, index, yaw, pitch);
            if visitors::look_angles(self.cameras, index).is_some() {
                runner.note_turned(index);
            }
        }
    }
}
