//! Tests that a stage keeps the promises that a rig makes. Every built-in stage passes them.
//!
//! Turn on the feature `conformance` in your `[dev-dependencies]`, and call the function for your
//! kind of stage from a test. Give it a closure that makes the stage for a game in the given axes.
//!
//! ```
//! use camera_rig::{Seconds, aims::LookAt, conformance};
//!
//! conformance::aim(LookAt::defaults);
//! conformance::aim(|axes| {
//!     let mut aim = LookAt::defaults(axes);
//!     aim.offset = axes.compose(0.0, 1.6, 0.0).into();
//!     aim.half_life = Seconds::millis(200.0);
//!     aim
//! });
//! ```
//!
//! The stage runs as in a rig, under a perspective lens, an orthographic one and in 2D. Its subject
//! walks, turns and jumps, while look input, impulses, zoom, lean and walls come and go.
//!
//! | Promise | What is checked |
//! |---|---|
//! | It works | Its pose is finite in every frame of ordinary play. |
//! | It snaps | After a cut it does not matter where it came from, and fresh state snaps without one. |
//! | It holds | A frame with a `dt` of 0 changes neither the pose nor what follows. |
//! | Any frame rate | Behind a steady subject it is the same within 1 mm at 30 Hz, at 240 Hz and with jitter. Elsewhere it is off by no more than it moves in two frames, and it does not pop. |
//! | `warp` | If it goes by its target alone, the framing carries over. If it is tied to the level, it does not sweep. |
//! | `shift_origin` | It moves with the world. |
//! | Any axes | The same scene in other axes gives the mapped path. |
//! | It recovers | After a hostile target, time step, look, impulse, sweep or parameter it works again. |
//! | Weight 0 | A modifier leaves the pose exactly as it was, and is at rest only when it does nothing. |
//!
//! A broken promise is a panic that names it, with the figures and the likely cause. A panic from
//! inside the stage is a failure too: most often `f32::clamp` or an index met a hostile parameter.

mod frame_rate;
mod game_kind;
mod gap;
mod harness;
mod hostile;
mod params;
mod run;
mod scenes;
mod space;
mod time;
mod volumes;
mod weight;

use camera_runtime::Axes;
use camera_runtime::stage::{Aim, Body, Constraint, Modifier, Stage, Volume};
use core::fmt;
use game_kind::GameKind;
use harness::Harness;
use run::Trial;

/// Checks a body.
///
/// # Panics
/// If it breaks a promise.
pub fn body<B: Body>(make: impl Fn(Axes) -> B) {
    check(&make, &Harness::body());
}

/// Checks a constraint.
///
/// # Panics
/// If it breaks a promise.
pub fn constraint<C: Constraint>(make: impl Fn(Axes) -> C) {
    check(&make, &Harness::constraint());
}

/// Checks an aim.
///
/// # Panics
/// If it breaks a promise.
pub fn aim<A: Aim>(make: impl Fn(Axes) -> A) {
    check(&make, &Harness::aim());
}

/// Checks a modifier.
///
/// # Panics
/// If it breaks a promise.
pub fn modifier<M: Modifier>(make: impl Fn(Axes) -> M) {
    let harness = Harness::modifier();
    check(&make, &harness);
    let checks: [Check<M>; 2] = [
        (&weight::WEIGHTLESS, weight::does_nothing_at_weight_0),
        (&weight::RESTS, weight::does_nothing_at_rest),
    ];
    try_each(&make, &harness, &checks);
}

/// Checks a volume: its depth is a number, it excludes no point that is inside, it follows
/// `shift_origin` and not `warp`, it maps between axes, it ignores Z in 2D, and hostile parameters
/// cause no panic.
///
/// # Panics
/// If it breaks a promise.
pub fn volume<V: Volume>(make: impl Fn(Axes) -> V) {
    volumes::check(&make);
}

/// A promise, and the function that fails its trial if a stage breaks it.
type Check<S> = (&'static Promise, fn(&Trial<'_, S>));

fn check<S: Stage>(make: &dyn Fn(Axes) -> S, harness: &Harness<S>) {
    let checks: [Check<S>; 11] = [
        (&time::WORKS, time::works),
        (&time::HOLDS, time::holds),
        (&time::SNAPS, time::snaps_on_a_cut),
        (&time::SNAPS_WHEN_FRESH, time::snaps_when_fresh),
        (&frame_rate::LAGS_ALIKE, frame_rate::lags_alike),
        (&frame_rate::RESPONDS_ALIKE, frame_rate::responds_alike),
        (&frame_rate::SMOOTH, frame_rate::does_not_pop),
        (&space::WARPS, space::follows_warp),
        (&space::SHIFTS, space::follows_shift_origin),
        (&space::MAPS, space::maps_between_axes),
        (&hostile::RECOVERS, hostile::recovers),
    ];
    try_each(make, harness, &checks);
}

fn try_each<S>(make: &dyn Fn(Axes) -> S, harness: &Harness<S>, checks: &[Check<S>]) {
    for game in GameKind::ALL {
        for &(promise, check) in checks {
            check(&Trial {
                make,
                harness,
                game,
                promise,
            });
        }
    }
}

/// The axes that a scene in `axes` can be mapped to.
fn other_axes(axes: Axes) -> &'static [Axes] {
    if axes.is_2d() {
        &[Axes::XY_Y_DOWN]
    } else {
        &[Axes::Z_UP_RH, Axes::Y_UP_LH, Axes::Z_UP_LH]
    }
}

/// Something that a stage must do, in the words that a failure uses.
struct Promise {
    /// What a failing stage does. The message puts these words after the stage's name.
    broken: &'static str,
    likely_cause: &'static str,
}

impl Promise {
    fn fail(&self, stage: &str, place: &dyn fmt::Display, found: fmt::Arguments<'_>) -> ! {
        let (broken, cause) = (self.broken, self.likely_cause);
        panic!("`{stage}` {broken}\n  in: {place}\n  found: {found}\n  likely cause: {cause}")
    }
}
