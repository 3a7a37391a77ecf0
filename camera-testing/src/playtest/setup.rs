//! The settings of a playtest.

use super::{Counted, Fault, Level, Limits, Monitor, Report};
use alloc::boxed::Box;
use alloc::vec::Vec;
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
    pub(super) limits: Limits,
    pub(super) level: Level,
    /// The game's own world and the place to start in it, in place of the level.
    pub(super) world: Option<(Box<dyn Surroundings + 'a>, Vec3)>,
    /// The radius of the ball that the level is wrapped round, and how to tell the rig its up.
    pub(super) planet: Option<(f32, SetUp<R>)>,
    pub(super) duration: Seconds,
    pub(super) switches: Vec<R::Camera>,
    pub(super) excuses: Vec<(Fault, R::Camera)>,
    pub(super) hook: Hook<'a, R>,
    pub(super) seeds: Range<u64>,
    pub(super) frame_rates: Vec<u32>,
    pub(super) films_all: bool,
    pub(super) is_peaceful: bool,
    pub(super) drives: bool,
}

impl<'a, R: Rig> Playtest<'a, R> {
    /// A playtest in which each play starts from a clone of this rig.
    pub fn new(rig: R) -> Self {
        let is_switch = |camera: &R::Camera| !rig.is_active(*camera) && stands_alone::<R>(*camera);
        Self {
            limits: Limits::default(),
            level: if R::LAYOUT.axes().is_2d() {
                Level::Platforms
            } else {
                Level::Rooms
            },
            world: None,
            planet: None,
            duration: Seconds::new(30.0),
            switches: R::CAMERAS.iter().copied().filter(is_switch).collect(),
            excuses: Vec::new(),
            hook: Box::new(|_, _| {}),
            seeds: 0..4,
            frame_rates: [30, 60, 144].into(),
            films_all: false,
            is_peaceful: false,
            drives: false,
            rig,
        }
    }

    /// Plays in a bundled level. By default that is [`Level::Rooms`], or in 2D [`Level::Platforms`].
    pub fn level(self, level: Level) -> Self {
        Self {
            level,
            world: None,
            planet: None,
            ..self
        }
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
        Self {
            planet: Some((radius, |rig, up| rig.set_up_direction(up))),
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
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Sets the seeds, by default `0..4`. A seed gives the same play at any frame rate.
    pub fn seeds(self, seeds: Range<u64>) -> Self {
        Self { seeds, ..self }
    }

    /// Sets the frames in a second, by default 30, 60 and 144.
    pub fn frame_rates(self, rates: &[u32]) -> Self {
        Self {
            frame_rates: rates.into(),
            ..self
        }
    }

    /// Sets how long each play is, by default 30 s.
    pub fn duration(self, duration: impl Into<Seconds>) -> Self {
        Self {
            duration: duration.into(),
            ..self
        }
    }

    /// Sets the cameras that the bot switches on and off, one at a time. It pushes those that never
    /// claim. By default they are all that start switched off, except zones, slots, and members of
    /// managers that have no priority.
    pub fn switches(self, cameras: &[R::Camera]) -> Self {
        Self {
            switches: cameras.into(),
            ..self
        }
    }

    /// Allows a fault while any of these cameras has a share of the picture.
    pub fn excuse(mut self, fault: Fault, cameras: &[R::Camera]) -> Self {
        self.excuses
            .extend(cameras.iter().map(|&camera| (fault, camera)));
        self
    }

    /// Calls `hook` before each update, to do what only your game does. The monitor has the time
    /// of the play, and can be told what you did.
    pub fn each_frame(self, hook: impl FnMut(&mut R, &mut Monitor<R>) + 'a) -> Self {
        Self {
            hook: Box::new(hook),
            ..self
        }
    }

    /// Makes the other targets walk round the player, as a companion does, and never attack.
    pub fn peaceful(self) -> Self {
        Self {
            is_peaceful: true,
            ..self
        }
    }

    /// Makes the bot drive a car, at up to 60 metres a second, with drifts, jumps and reversing. A bundled
    /// level with walls becomes [`Level::Open`].
    pub fn driving(self) -> Self {
        let level = if R::LAYOUT.axes().is_2d() {
            self.level
        } else {
            Level::Open
        };
        Self {
            drives: true,
            level,
            ..self
        }
    }

    /// Makes a [filmstrip](Report::filmstrip) of the worst finding of every kind, also of a kind
    /// that is too rare to fail.
    pub fn film_all(self) -> Self {
        Self {
            films_all: true,
            ..self
        }
    }

    /// Plays every seed at every frame rate.
    ///
    /// # Panics
    /// If the settings leave no frame to play, or the start has no floor to stand on.
    #[track_caller]
    pub fn run(mut self) -> Report<R::Camera> {
        let seconds = self.duration.as_secs();
        assert!(
            seconds.is_finite(),
            "the duration is {seconds}, but must be finite"
        );
        let report = match self.play_all() {
            Ok(report) => report,
            Err(error) => panic!("{error}"),
        };
        assert!(
            report.frames() > 0,
            "the seeds, frame rates and duration leave no frame to play"
        );
        report
    }
}

/// Says that the bot cannot stand at a start.
pub(super) struct NoFloor(pub Vec3);

impl fmt::Display for NoFloor {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            out,
            "there is no floor to stand on at the start, {}; it must be on or just above one, with \
             room for the subject",
            self.0
        )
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
    let is_member = R::LAYOUT
        .cameras()
        .any(|it| it.members().contains(&own.indices().start));
    !own.is_zone() && !own.is_pool() && (own.claims() || !is_member)
}

/// The declaration of a camera. A slot past the end of its pool has that of the pool.
pub(super) fn layout_of<R: Rig>(camera: R::Camera) -> CameraLayout {
    let after = R::CAMERAS.partition_point(|&it| it <= camera);
    R::LAYOUT.camera(after.saturating_sub(1))
}
