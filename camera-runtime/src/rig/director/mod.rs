//! Chooses the cameras that show, runs them and mixes them into a shot.
//!
//! `update` takes in the targets and tests the zones. While one camera shows and nothing changes,
//! it then runs just that camera. Any other frame goes through `direct`.

mod alpha;
mod claims;
mod controls;
mod direct;
mod edit;
mod effects;
mod events;
mod inspect;
mod mix;
mod modify;
mod ramp;
mod replay;
mod run;
mod scene;
mod seat;
mod sense;
mod set;
mod shift;
mod size;
mod stack;
mod steering;
mod table;
mod transition;
mod update;
mod verdict;

pub(crate) use controls::Parts;
pub(crate) use events::EventList;
pub(crate) use replay::{Contribution, Idle, replay};
pub use size::{Size, Sizes};
pub use table::CameraTable;
pub(crate) use update::update;
pub(crate) use verdict::{Claim, Reason, Verdict};

use crate::base::Fresh;
use crate::rig::plan::Plan;
use crate::stage::{Shared, TargetState};
use crate::{Blend, Issues, Shot};
use claims::Claims;
use core::fmt;
use run::Role;
use scene::Scene;
use seat::Seat;
use set::Set;
use size::Array;
use stack::Stack;

/// All the state of a rig that is not in its stages. `C` is the rig's camera enum.
#[derive(Clone)]
// In this order, what the usual frame touches lies together, on few cache lines.
#[repr(C)]
pub struct Director<S: Size, C> {
    /// Set while the short path is right: one camera shows, and the last frame changed nothing.
    solo: Option<Solo>,
    input_enabled: bool,
    blend_finished: bool,
    /// The winner of the last update, and of the one before.
    winner: Option<u16>,
    last_winner: Option<u16>,
    pub(crate) shot: Shot<C>,
    /// The issues of the choice of camera, which hold until that is made again.
    standing_issues: Issues,
    shared: Shared,
    targets: S::Targets,
    seats: S::Seats,
    stack: Stack<S>,
    seed: u64,
    claims: Claims<S>,
    cast: Cast<S>,
    orders: Orders,
}

#[derive(Clone, Copy)]
struct Solo {
    slot: u16,
    role: Role,
}

/// Which cameras take part, as of the last update.
#[derive(Clone)]
struct Cast<S: Size> {
    /// Those that say `always_update`.
    always: Set<S>,
    /// Those in a picture that is not frozen.
    live: Set<S>,
    /// Those whose bodies ran.
    running: Set<S>,
    /// Those with a share of the picture, whose modifiers ran.
    showing: Set<S>,
    /// Those that hold their pose, because they were pushed without their targets.
    held: Set<S>,
}

/// What the game has asked of the next update, or of the next change.
#[derive(Clone, Copy)]
struct Orders {
    cut: bool,
    /// Whether a warp has left a camera that shows far behind.
    stranded: bool,
    next_blend: Option<Blend>,
    reblend: Option<Blend>,
}

impl<const N: usize, const W: usize, const L: usize, const T: usize, C: Copy>
    Director<Sizes<N, W, L, T>, C>
{
    /// The state of a new rig, whose enum has the values `cameras`.
    #[must_use]
    pub const fn new(plan: &Plan, cameras: &[C]) -> Self {
        let (mut claims, mut always) = (Claims::NONE, Set::EMPTY);
        let (mut seats, mut slot, mut declared) = ([Seat::FRESH; N], 0, 0);
        while slot < N {
            declared += (slot == plan.cameras[declared].indices().end) as usize;
            let camera = &plan.cameras[declared];
            seats[slot].declared = declared as u16;
            claims.active.mark(slot, camera.active);
            claims.zones.mark(slot, camera.is_zone());
            always.mark(slot, camera.always_update);
            slot += 1;
        }
        let default = &plan.cameras[plan.default];
        Self {
            solo: None,
            shot: Shot::first(cameras[default.first], default.view, plan.axes),
            shared: Shared::NEW,
            targets: [TargetState::NEVER_SEEN; T],
            standing_issues: Issues::NONE,
            claims,
            stack: Stack::of(Scene::of(default.first)),
            cast: Cast {
                always,
                live: Set::EMPTY,
                running: Set::EMPTY,
                showing: Set::EMPTY,
                held: Set::EMPTY,
            },
            orders: Orders {
                cut: true,
                stranded: false,
                next_blend: None,
                reblend: None,
            },
            winner: None,
            last_winner: None,
            blend_finished: false,
            input_enabled: true,
            seed: 0,
            seats,
        }
    }
}

impl<S: Size, C: Copy> Director<S, C> {
    pub(crate) fn is_active(&self, slot: usize) -> bool {
        self.claims.active.contains(slot)
    }

    pub(crate) fn share(&self, slot: usize) -> f32 {
        match self.winner.is_some() && self.cast.showing.contains(slot) {
            true => self.seats.all()[slot].share.min(1.0),
            false => 0.0,
        }
    }
}

impl<S: Size, C: fmt::Debug> fmt::Debug for Director<S, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Director")
            .field("shot", &self.shot)
            .finish_non_exhaustive()
    }
}
