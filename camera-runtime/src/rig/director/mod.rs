//! Chooses the cameras that show, runs them and mixes them into a shot.
//!
//! Each module imports only from those before it, in the order that `tests/layers` lists. [`frame`]
//! takes the parts through a frame, and [`calls`] hands them what the game asks for in between.

mod blend;
pub(crate) mod calls;
mod carry;
mod choose;
mod events;
mod eye;
mod frame;
mod input;
mod inspect;
mod output;
mod playlist;
mod rows;
mod run;
#[cfg(feature = "serde")]
pub(crate) mod save;
mod storage;
mod turn;
mod waves;

pub use choose::{Claim, Criterion, Decision, Reason};
pub use events::Events;
pub(crate) use frame::update;
pub use inspect::{Contribution, NoEffect, replay};
pub(crate) use storage::Array;
pub use storage::{CameraTable, Item, PlainSize, Size, blends, layers};
pub use turn::Space;

use crate::base::Fresh;
use blend::Blender;
use choose::Chooser;
use core::fmt;
use eye::{Eye, Party};
use input::Input;
use output::Output;
use playlist::Playlist;
pub(crate) use rows::Rows;
use run::{Runner, Solo};
use waves::Waves;

/// All the state of a rig that is not in its stages.
#[derive(Clone, Fresh)]
pub struct Director<S: Size> {
    /// The camera that the fast path runs. Only [`review`](Self::review) writes it.
    solo: Option<Solo>,
    output: Output,
    pub(crate) input: Input<S>,
    runner: Runner<S>,
    blender: Blender<S>,
    eye: Eye,
    party: Party<S>,
    waves: Waves,
    chooser: Chooser<S>,
    /// The last winner, if it is a manager or could not show.
    delegator: Option<usize>,
    /// The sequence or the choice that picked a member then.
    picker: Option<usize>,
    played: Playlist<S>,
    pub(crate) rows: Rows<S>,
    /// The sum of the calls of `shift_origin`. Like the parameters that they moved, it outlasts a reset.
    pub(crate) origin: glam::Vec3,
}

impl<S: Size> Director<S> {
    /// The state of a new rig.
    pub const fn new(table: &CameraTable<S>) -> Self {
        let (mut director, plan) = (Self::FRESH, table.plan);
        let shot = &mut director.output.shot;
        (shot.camera, shot.steady.axes) = (plan.first_camera(), plan.axes);
        shot.view = plan.declaration(shot.camera).view;
        director.input.shared.subject_height = plan.subject_height;
        director.chooser = Chooser::new(table);
        director
    }

    /// Asks each part whether it is settled, and opens or closes the fast path by the answers.
    /// `candidate` is the camera that would run on it. Every full frame and every `call` ends here.
    #[inline]
    fn review(&mut self, candidate: impl FnOnce(&Self) -> Option<Solo>) {
        // The fast path neither turns the frames of reference of a rig with `up`, nor gathers groups.
        let settled = !S::TURNS
            && S::PerMember::<u8>::LEN == 0
            && self.waves.is_settled()
            && self.blender.is_settled()
            && self.chooser.is_settled()
            && self.runner.is_settled()
            && self.eye.is_settled()
            && self.played.is_empty()
            && self.delegator.or(self.picker).is_none()
            && self.output.is_settled(self.input.shared.look_enabled);
        self.solo = if settled { candidate(self) } else { None };
    }
}

impl<S: Size> fmt::Debug for Director<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Director")
            .field("shot", &self.output.shot)
            .finish_non_exhaustive()
    }
}
