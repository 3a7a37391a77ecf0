//! What a frame does for a rig with `up`.

use crate::base::doorway::Doorway;
use crate::base::issue::Culprit;
use crate::rig::director::Director;
use crate::rig::director::carry::warp_stages;
use crate::rig::director::run::visitors::{look_angles, set_look};
use crate::rig::director::storage::{CameraTable, Size};
use crate::rig::director::turn::{FURTHEST, Frames, Space, TurnInputs};
use crate::rig::{DirectorOf, Generated};
use crate::stage::Pose;
use crate::{Angle, Issue, Seconds};
use glam::Quat;

/// Turns the carried frame, once the targets are read.
pub(crate) fn turn<R: Generated>(rig: &mut R, cut: bool) -> Option<()> {
    let (table, half_life) = (R::__TABLE, rig.__up()?.half_life);
    let (cameras, modifiers, director) = rig.__parts_mut();
    let subject = Some(*director.input.target(0)).filter(|it| it.was_seen())?;
    let (input, is_valid) = (&mut director.input, !half_life.as_secs().is_nan());
    input.require_of(is_valid, Issue::StageFailed, Culprit::call(&"Up"));
    let (steady, winner) = (director.output.shot.steady, director.output.winner);
    let winner = winner.filter(|&winner| table.level.contains(winner));
    let now = TurnInputs {
        subject: subject.position(),
        dt: director.input.dt(),
        half_life: if is_valid { half_life } else { Seconds::ZERO },
        cut,
        view: Quat::from_array(steady.rotation),
        steered: winner.and_then(|winner| look_angles(cameras, winner)),
        axes: table.plan.axes,
    };

    let frames = director.input.frames_mut()?;
    let carried = &mut frames.carried;
    let before = carried.frame.space;
    let gained = carried.advance(&now);
    let motion = carried.frame.space.after(&before.inverse());
    frames.view.follow(motion, &carried.frame);
    let is_needed = |it: &Doorway| !cut && it.is_needed(now.subject, steady.position.into());
    frames.doorway = frames.doorway.filter(is_needed);
    if let Some(delta) = carried.frame.recentre(FURTHEST, subject.is_grounded()) {
        warp_stages::<R>(cameras, modifiers, Space::Carried, delta);
    }
    if gained != Angle::ZERO {
        for index in director.runner.running & table.level {
            if let Some((yaw, pitch)) = look_angles(cameras, index) {
                set_look(cameras, index, yaw, pitch + gained);
            }
        }
    }
    director.carry(&motion, table.carried, table);
    Some(())
}

/// Takes the view's frame to where the mix is, for the modifiers.
pub(crate) fn turn_view<R: Generated>(
    cameras: &mut R::__Cameras,
    modifiers: &mut R::__Modifiers,
    director: &mut DirectorOf<R>,
    mixed: &Pose,
) -> Option<()> {
    let subject = *director.input.target(0);
    let view = &mut director.input.frames_mut()?.view;
    // The frame turns about the eye of a fixed camera, so that the camera stays still in it.
    view.frame
        .go_to(subject.position().lerp(mixed.position, 1.0 - view.carried));
    let far = if view.level > 0.0 { FURTHEST } else { 0.0 };
    let delta = view.frame.recentre(far, subject.is_grounded())?;
    warp_stages::<R>(cameras, modifiers, Space::View, delta);
    Some(())
}

impl<S: Size> Director<S> {
    /// Turns the view's frame by the weights of this frame's mix.
    #[inline]
    pub(super) fn level_view(&mut self, table: &CameraTable<S>) {
        if !S::TURNS {
            return;
        }
        self.blender.weigh(&self.chooser.zones);
        let weights = self.blender.weights();
        // Dividing by the sum makes the share exactly 0 or 1 when one side has no weight.
        let share = |cameras| {
            let own = weights.of_all(cameras);
            let rest = weights.of_all(weights.members() - cameras);
            own / (own + rest).max(f32::MIN_POSITIVE)
        };
        if let Some(Frames { carried, view, .. }) = self.input.frames_mut() {
            view.any_level = !(weights.members() & table.level).is_empty();
            view.carried = share(table.carried);
            view.set_level(share(table.level), &carried.frame);
        }
    }
}
