//! Runs stages: zones' volumes, each camera's body, constraints and aim, and the modifiers.

mod camera;
mod contexts;
mod guard;
mod impulse;
mod lists;
mod passes;
mod pipeline;
mod preview;
mod sense;
mod start;
pub(super) mod visitors;
mod walls;

pub(super) use super::eye::Origins;
pub(super) use camera::Start;
pub(super) use contexts::{Binding, Contexts};
pub(super) use guard::MixSources;
pub(super) use impulse::BodyImpulse;
pub(super) use passes::{Applier, Plain, is_at_rest, takes_part, weight};
pub(super) use pipeline::{Pipeline, ViewSpace};
pub(super) use sense::sense;
pub(super) use start::{Entrance, Inherited};
pub(super) use walls::{RolesOf, mixed_roles};

use super::blend::{Sources, Weights};
use super::choose::Chooser;
use super::input::Input;
use super::storage::{Array, CameraSet, CameraTable, Size};
use crate::base::Fresh;
use crate::base::isometry::Isometry;
use crate::rig::Generated;
use crate::rig::parts::visit::Cameras;
use crate::stage::{Pose, RigConsts};
use crate::{Axes, Surroundings};
use camera::RunCamera;
use glam::Vec3;
use visitors::reset_modifiers;

/// Which cameras run, as of the last update, and the poses that they gave.
#[derive(Clone, Fresh)]
pub(crate) struct Runner<S: Size> {
    poses: S::PerCamera<Pose>,
    /// Those in a blend or a layer that is not frozen.
    pub live: CameraSet<S>,
    /// Those whose bodies ran. Any other starts afresh at its next run.
    pub running: CameraSet<S>,
    /// Those that hold their pose, because they were pushed without their targets.
    held: CameraSet<S>,
    /// Those whose modifiers have state, since they ran or took an impulse.
    pub showing: CameraSet<S>,
    /// Those that are not live, and whose look angles the game has set since the last update.
    turned: CameraSet<S>,
    /// Those that a cinematic manager has brought in. They keep their lens until they leave.
    staged: CameraSet<S>,
}

/// The cameras that are to run.
#[derive(Clone, Copy)]
pub(crate) struct Due<S: Size> {
    /// Those whose poses the mix needs.
    pub live: CameraSet<S>,
    /// Those that run also while they do not show.
    pub hidden: CameraSet<S>,
    /// Part of the way through a frame, only these run, and those that enter.
    pub early: Option<CameraSet<S>>,
}

/// The one camera that runs on the fast path, with its binding cached to save a look-up.
#[derive(Clone, Copy)]
pub(crate) struct Solo {
    index: u16,
    pub binding: Binding,
}

impl Solo {
    #[inline(always)]
    pub const fn index<R: Generated>(self) -> usize {
        // The constant spares a rig with one camera the look-up.
        match R::__CAMERAS.len() {
            1 => 0,
            _ => self.index as usize,
        }
    }
}

impl<S: Size> Runner<S> {
    #[inline]
    pub fn poses(&self) -> &[Pose] {
        self.poses.all()
    }

    /// The pose of a camera that ran in the last update, or held still in it.
    pub fn pose(&self, index: usize) -> Option<Pose> {
        let ran = (self.running | self.live).contains(index);
        ran.then(|| self.poses()[index])
    }

    /// Stops a camera at this pose.
    pub fn hold(&mut self, index: usize, pose: Pose) {
        self.poses.all_mut()[index] = pose;
        self.held.insert(index);
    }

    #[inline]
    pub fn holds_any(&self, among: impl FnOnce() -> CameraSet<S>) -> bool {
        !self.held.is_empty() && !(self.held & among()).is_empty()
    }

    /// Notes that the game has set a camera's look angles, so that entering must not undo that.
    pub fn note_turned(&mut self, index: usize) {
        self.turned.set(index, !self.live.contains(index));
    }

    /// Whether nothing waits for the next full frame.
    #[inline]
    pub fn is_settled(&self) -> bool {
        self.turned.is_empty()
    }

    /// Makes these cameras enter again at their next run.
    pub fn restart(&mut self, cameras: CameraSet<S>) {
        (self.live, self.held) = (self.live - cameras, self.held - cameras);
    }

    #[inline(always)]
    pub fn pose_mut(&mut self, index: usize) -> &mut Pose {
        &mut self.poses.all_mut()[index]
    }

    /// Gathers what the blender mixes.
    #[inline]
    pub fn sources<'a>(
        &'a self,
        chooser: &'a Chooser<S>,
        input: &Input<S>,
        axes: Axes,
    ) -> Sources<'a, S> {
        Sources {
            poses: self.poses(),
            zones: &chooser.zones,
            axes,
            horizon: input.horizon(),
        }
    }

    /// Runs the cameras that are due, and starts those that were not running or that inherit.
    #[inline]
    pub fn run<R: Generated<__Size = S>, W: Surroundings + ?Sized>(
        &mut self,
        cameras: &mut R::__Cameras,
        due: Due<S>,
        entrance: &Entrance<S>,
        contexts: &mut Contexts<'_, R, W>,
    ) {
        let (live, early) = (due.live, due.early);
        self.held = self.held & live;
        let hidden = early.map_or(due.hidden, |_| due.hidden & self.running);
        let running = (live - self.held - R::__TABLE.mixes) | (hidden - live);
        let entering = live - self.live;
        self.staged = (self.staged & self.live & live) | (entrance.staged & entering);
        // A camera that always runs has its lag for a reason, and only the game's own cut ends that.
        let cuts = |index| entrance.game_cut || (entrance.cut && !due.hidden.contains(index));
        for index in early.map_or(running, |early| running & (entering | early)) {
            let enters = entering.contains(index);
            let inherited = entrance.inherited.as_ref();
            let inherited = inherited.filter(|it| it.heirs.contains(index));
            contexts.enter_camera(index);
            if inherited.is_some() || !self.running.contains(index) {
                self.start(cameras, index, inherited, entrance, contexts);
            } else if cuts(index) || (enters && entrance.restarts) {
                self.run_one(cameras, index, Start::Snapping, contexts);
            } else {
                self.run_one(cameras, index, Start::Running, contexts);
            }
        }
        (self.live, self.running) = (live, running);
        self.turned = early.map_or(CameraSet::EMPTY, |_| self.turned - live);
    }

    /// Runs a camera in the space that has been entered, and keeps its pose.
    #[inline]
    fn run_one<R: Generated<__Size = S>, W: Surroundings + ?Sized>(
        &mut self,
        cameras: &mut R::__Cameras,
        index: usize,
        start: Start<'_>,
        contexts: &mut Contexts<'_, R, W>,
    ) {
        let run = RunCamera {
            contexts,
            binding: self.binding(index, R::__TABLE),
            pose: self.pose_mut(index),
            start,
        };
        cameras.visit_mut(index, run);
    }

    /// Sets the cameras whose modifiers run, resets those that leave, and returns the previous set.
    #[inline]
    pub fn show(&mut self, cameras: &mut impl Cameras, showing: CameraSet<S>) -> CameraSet<S> {
        let showed = core::mem::replace(&mut self.showing, showing);
        for index in showed - showing {
            reset_modifiers(cameras, index);
        }
        showed
    }

    /// The point that `subject_distance` is measured from. It is the mix's pivot, in which a camera
    /// that does not follow counts with its target's position.
    #[inline]
    pub fn subject_point<R: Generated<__Size = S>>(
        &self,
        mixed: &Pose,
        weights: &Weights<S>,
        input: &Input<S>,
    ) -> Vec3 {
        let standing = (weights.members() - R::__TABLE.following).into_iter();
        standing.fold(mixed.pivot, |point, index| {
            let target = input.target(R::__TABLE.camera(index).follow.into());
            point + (target.position() - self.poses()[index].pivot) * weights.of(index)
        })
    }

    /// The step from that point to the rig's subject, for cameras that ride on another target.
    #[inline]
    pub fn to_subject<R: Generated<__Size = S>>(&self, weights: &Weights<S>) -> Vec3 {
        let members = weights.members().into_iter().filter(|_| R::TARGETS > 1);
        let step = |index| Binding::of(R::__TABLE.camera(index)).to_subject(&self.poses()[index]);
        members.map(|index| step(index) * weights.of(index)).sum()
    }

    /// Moves the poses of these cameras.
    pub fn carry(&mut self, cameras: CameraSet<S>, motion: &Isometry) {
        for index in cameras {
            *self.pose_mut(index) = self.poses()[index].moved(motion);
        }
    }

    #[inline]
    fn binding(&self, index: usize, table: &CameraTable<S>) -> Binding {
        let mut binding = Binding::of(table.camera(index));
        binding.cinematic |= S::IS_MANAGED && self.staged.contains(index);
        binding
    }

    /// The winner, if no other camera runs or shows.
    #[inline]
    pub fn solo(&self, winner: usize, table: &CameraTable<S>) -> Option<Solo> {
        let is_alone = |cameras: CameraSet<S>| cameras.into_iter().eq([winner]);
        (is_alone(self.running) && is_alone(self.showing)).then(|| Solo {
            index: winner as u16,
            binding: self.binding(winner, table),
        })
    }
}
