//! Starts a camera that was not running, or that inherits from the outgoing one.

use super::camera::Start;
use super::visitors::{look_base, set_look};
use super::{Contexts, Runner};
use crate::Surroundings;
use crate::rig::Generated;
use crate::rig::director::storage::{CameraSet, Size};
use crate::stage::{Handover, Pose, RigConsts, Vec3};

/// How cameras come into this frame.
pub(crate) struct Entrance<S: Size> {
    /// Whether all of them snap.
    pub cut: bool,
    /// Whether the game asked for the cut.
    pub game_cut: bool,
    /// Whether those that enter snap, also if they ran while hidden.
    pub restarts: bool,
    pub inherited: Option<Inherited<S>>,
    /// Those that a cinematic manager shows, if they enter.
    pub staged: CameraSet<S>,
    /// The present view. A slot may be switched on before it is filled, and then holds this.
    pub view: Option<Pose>,
}

/// What the outgoing camera leaves to those that enter.
pub(crate) struct Inherited<S: Size> {
    pub from: usize,
    pub heirs: CameraSet<S>,
    pub handover: Handover,
    /// The step by which walls had moved the eye from that pose.
    pub detour: Vec3,
    /// The point under the outgoing crosshair, if the incoming cameras must aim at it.
    pub aimed_at: Option<Vec3>,
}

impl<S: Size> Runner<S> {
    pub(super) fn start<R: Generated<__Size = S>, W: Surroundings + ?Sized>(
        &mut self,
        cameras: &mut R::__Cameras,
        index: usize,
        inherited: Option<&Inherited<S>>,
        entrance: &Entrance<S>,
        contexts: &mut Contexts<'_, R, W>,
    ) {
        let (table, keeps_look) = (R::__TABLE, self.turned.contains(index));
        let handover = inherited.map(|inherited| {
            let mut handover = inherited.handover;
            // A camera that is not on an arm must not start in the wall that held the eye.
            if !table.following.contains(index) {
                handover.pose.position += inherited.detour;
            }
            // Look angles mean nothing in another frame of reference.
            if R::TURNS && table.level.contains(inherited.from) != table.level.contains(index) {
                handover.look_angles = None;
            }
            handover
        });
        let view = entrance.view.filter(|_| table.camera(index).pool.is_some());
        if let Some(view) = view {
            *self.pose_mut(index) = view;
        }
        let start = Start::Entering {
            from: handover.as_ref(),
            can_hold: view.is_some(),
            keeps_look,
        };
        self.run_one(cameras, index, start, contexts);

        let aimed_at = inherited.and_then(|it| it.aimed_at).filter(|_| !keeps_look);
        if let Some((point, from)) = aimed_at.zip(handover) {
            // The angles are for where the body rests, not for the place that it adopted.
            self.run_one(cameras, index, Start::Snapping, contexts);
            let inward = contexts.space().inverse();
            let at_rest = self.poses()[index].moved(&inward);
            let (yaw, pitch) = at_rest.angles_toward(inward.point(point), R::AXES);
            let own = R::AXES.heading(at_rest.rotation);
            let share = from.pose.moved(&inward).yaw_authority(R::AXES);
            let yaw = yaw - (yaw - own).wrapped() * (1.0 - share);
            let base = look_base(cameras, index);
            set_look(cameras, index, yaw - base, pitch);
        }
        // The game's own cut also ends the easing away from an adopted place.
        if aimed_at.is_some() || (entrance.game_cut && inherited.is_some()) {
            self.run_one(cameras, index, Start::Snapping, contexts);
        }
    }
}
