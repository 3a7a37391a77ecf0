//! The settings of a playtest.

use super::bot::Role;
use super::planet::Planet;
use super::{Counted, Fault, Level, Limits, Monitor};
use camera_runtime::stage::Vec3;
use camera_runtime::up::Turning;
use camera_runtime::{CameraLayout, Rig, Seconds, Surroundings};
use core::fmt::{self, Debug};
use core::ops::Range;

type Hook<'a, R> = Box<dyn FnMut(&mut R, &mut Monitor<R>) + 'a>;
type SetUp<R> = fn(&mut R, Vec3);

/// Lets a bot play a rig in front of a [`Monitor`], once for each seed and frame rate.
///
/// The bot finds its way through the level, stops, backs into corners, jumps, falls, warps,
/// respawns, looks round, zooms, leans, switches cameras and gets shaken. It is the rig's first
/// target. Every other target is an enemy that circles, dashes through and leaps over, and that
/// comes and goes if it is optional.
///
/// If the first target is a group, the bot is a whole party. Of three or more, the last joins and
/// leaves. In a rig with no targets, it also pans, drags and zooms.
#[must_use]
pub struct Playtest<'a, R: Rig> {
    pub(super) rig: R,
    /// Each play starts with a clone of it, which has the limits and the excuses.
    pub(super) monitor: Monitor<R>,
    pub(super) level: Level,
    /// The game's own world and the place to start in it, in place of the level.
    pub(super) world: Option<(Box<dyn Surroundings + 'a>, Vec3)>,
    /// The ball that the level is wrapped round, and how to tell the rig its up.
    pub(super) planet: Option<(Planet, SetUp<R>)>,
    pub(super) duration: Seconds,
    pub(super) switches: Vec<R::Camera>,
    pub(super) hook: Hook<'a, R>,
    pub(super) seeds: Range<u64>,
    pub(super) frame_rates: Vec<u32>,
    pub(super) films_all: bool,
    pub(super) role: Role,
}

impl<'a, R: Rig> Playtest<'a, R> {
    /// A playtest in which each play starts from a clone of this rig.
    pub fn new(rig: R) -> Self {
        let is_switch = |camera: &R::Camera| !rig.is_active(*camera) && stands_alone::<R>(*camera);
        Self {
            monitor: Monitor::new(Limits::default()),
            level: if R::LAYOUT.axes().is_2d() {
                Level::Platforms
            } else {
                Level::Rooms
            },
            world: None,
            planet: None,
            duration: Seconds::new(30.0),
            switches: R::CAMERAS.iter().copied().filter(is_switch).collect(),
            hook: Box::new(|_, _| {}),
            seeds: 0..4,
            frame_rates: [30, 60, 144].into(),
            films_all: false,
            role: Role::default(),
            rig,
        }
    }

    /// Plays in a bundled level. By default that is [`Level::Rooms`], or in 2D [`Level::Platforms`].
    pub fn level(mut self, level: Level) -> Self {
        (self.level, self.world, self.planet) = (level, None, None);
        self
    }

    /// Plays all round a bare planet, whose top is at the origin, and holds the rig's up for it.
    ///
    /// # Panics
    /// If the radius is not a positive number.
    #[track_caller]
    pub fn planet(self, radius: f32) -> Self
    where
        R: Turning,
    {
        assert!(
            radius > 0.0 && radius.is_finite(),
            "the radius is {radius}, but must be above 0"
        );
        let planet = Planet::new(radius, R::LAYOUT.axes());
        Self {
            planet: Some((planet, |rig, up| rig.set_up_direction(up))),
            ..self.level(Level::Open)
        }
    }

    /// Plays in the game's own world, starting with the bot's feet at `start`. The bot collides
    /// with it too, finds its routes by sweeps, and respawns if it falls off.
    pub fn surroundings(
        self,
        surroundings: &'a mut dyn Surroundings,
        start: impl Into<[f32; 3]>,
    ) -> Self {
        Self {
            world: Some((Box::new(Counted(surroundings, 0)), start.into().into())),
            planet: None,
            ..self
        }
    }

    /// Sets the limits.
    pub fn limits(mut self, limits: Limits) -> Self {
        self.monitor.detectors.limits = limits;
        self
    }

    /// Sets the seeds, by default `0..4`. A seed gives the same play at any frame rate.
    pub fn seeds(self, seeds: Range<u64>) -> Self {
        Self { seeds, ..self }
    }

    /// Sets the frames in a second, by default 30, 60 and 144.
    pub fn frame_rates(mut self, rates: &[u32]) -> Self {
        self.frame_rates = rates.into();
        self
    }

    /// Sets how long each play is, by default 30 s.
    pub fn duration(mut self, duration: impl Into<Seconds>) -> Self {
        self.duration = duration.into();
        self
    }

    /// Sets the cameras that the bot switches on and off, one at a time. It pushes those that never
    /// claim. By default they are all that start switched off, except zones, slots, and members of
    /// managers that have no priority.
    pub fn switches(mut self, cameras: &[R::Camera]) -> Self {
        self.switches = cameras.into();
        self
    }

    /// Allows a fault while any of these cameras has a share of the picture.
    pub fn excuse(mut self, fault: Fault, cameras: &[R::Camera]) -> Self {
        self.monitor.excuse(fault, cameras);
        self
    }

    /// Calls `hook` before each update, to do what only your game does. The monitor has the time
    /// of the play, and can be told what you did.
    pub fn each_frame(mut self, hook: impl FnMut(&mut R, &mut Monitor<R>) + 'a) -> Self {
        self.hook = Box::new(hook);
        self
    }

    /// Makes the other targets walk round the player, as a companion does, and never attack.
    pub fn peaceful(mut self) -> Self {
        self.role.is_peaceful = true;
        self
    }

    /// Makes the bot drive a car, at up to 60 metres a second, with drifts, jumps and reversing. A bundled
    /// level with walls becomes [`Level::Open`].
    pub fn driving(mut self) -> Self {
        if !R::LAYOUT.axes().is_2d() {
            self.level = Level::Open;
        }
        self.role.drives = true;
        self
    }

    /// Makes a [filmstrip](super::Report::filmstrip) of the worst finding of every kind, also of a kind
    /// that is too rare to fail.
    pub fn film_all(mut self) -> Self {
        self.films_all = true;
        self
    }
}

impl<R: Rig> Debug for Playtest<'_, R> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Playtest")
            .field("rig", &R::LAYOUT.name())
            .field("seeds", &self.seeds)
            .field("frame_rates", &self.frame_rates)
            .finish_non_exhaustive()
    }
}

/// Whether a camera is neither a zone, nor a slot, nor a manager's member that never claims.
fn stands_alone<R: Rig>(camera: R::Camera) -> bool {
    let own = layout_of::<R>(camera);
    let mut members = R::LAYOUT.cameras().flat_map(CameraLayout::members);
    let is_member = members.any(|&member| member == own.indices().start);
    !own.is_zone() && !own.is_pool() && (own.claims() || !is_member)
}

/// The declaration of a camera. A slot past the end of its pool has that of the pool.
pub(super) fn layout_of<R: Rig>(camera: R::Camera) -> CameraLayout {
    let after = R::CAMERAS.partition_point(|&it| it <= camera);
    R::LAYOUT.camera(after.saturating_sub(1))
}
