//! The five kinds of stage.

#![allow(
    unused_variables,
    reason = "a default method names its arguments for those who implement it"
)]

use super::{
    Bounds, Clearance, Context, ImpulseKind, Motion, Pose, SaveReader, SaveWriter, ShotSources,
};
use crate::stage::Pen;
use crate::{Angle, Axes, Control, Lens, Look, Params, Seconds, ViewKind, Views};
use glam::Vec3;

/// What all stages have in common. A stage that holds nothing in world space needs only
/// `impl Stage for MyStage {}`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a stage",
    note = "add `impl Stage for {Self} {{}}`"
)]
pub trait Stage: Params {
    /// Whether it works with places in the level, as bounds do. In a rig with [`up`](crate::up) it
    /// then gets its pose and its targets in world space, and not in the frame that turns.
    const IN_WORLD: bool = false;

    /// The targets teleported by `delta`. Move the state that follows them.
    fn warp(&mut self, delta: Vec3) {}

    /// The whole world moved by `delta`. Move all that is in world space, parameters too.
    /// By default this is a [`warp`](Self::warp).
    fn shift_origin(&mut self, delta: Vec3) {
        self.warp(delta);
    }

    /// Draws lines that show what it does, for `RigTools::draw`.
    fn draw(&self, pen: &mut Pen<'_>) {}

    /// The region that it keeps the view in, in world space. The playtest holds the view to it.
    fn bounds(&self, axes: Axes) -> Option<Bounds<'_>> {
        None
    }

    /// Writes the state that a saved game must keep: what the player or the game has set, and not
    /// what smoothing finds again. The rig saves a body's look angles itself, as `look`.
    fn write_save(&self, save: &mut SaveWriter<'_>) {}

    /// Reads that back, into fresh state. Any key may be missing, since another build may have
    /// written the save. Its next run snaps; see [`Context::is_restored`].
    fn read_save(&mut self, save: &mut SaveReader<'_>) {}
}

/// What a blend hands to an incoming body that inherits.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Handover {
    /// The outgoing camera's last pose, with its pivot.
    pub pose: Pose,
    /// The outgoing body's yaw and pitch, if it has look angles.
    pub look_angles: Option<(Angle, Angle)>,
    /// Whether the blend says `inherit` or `keep_aim`. If not, both cameras are steered, and a body
    /// that is set to start afresh may do so.
    pub is_asked_for: bool,
}

impl Handover {
    /// A handover, for testing a body.
    pub const fn new(pose: Pose, look_angles: Option<(Angle, Angle)>) -> Self {
        Self {
            pose,
            look_angles,
            is_asked_for: true,
        }
    }
}

/// What a camera stays level with, in a rig with [`up`](crate::up).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Horizon {
    /// The rig's up, as on a planet.
    Subject,
    /// The up of the axes, as beside a loop.
    World,
}

/// Decides where a camera is.
#[diagnostic::on_unimplemented(message = "`{Self}` is not a body, which places a camera")]
pub trait Body: Stage {
    /// Whether the rig turns the camera to face its pivot. A body that sets the rotation itself
    /// says `false`.
    const FACES_PIVOT: bool;

    /// The kind of view that it gives.
    const VIEW: ViewKind = ViewKind::Other;
    /// Whether [`adopt`](Self::adopt) does anything.
    const ADOPTS: bool = false;

    /// Whether the camera goes along when its targets warp. By default it does, unless its view is
    /// a fixed one or a rail.
    const FOLLOWS: bool = !matches!(Self::VIEW, ViewKind::Fixed | ViewKind::Rail);

    /// What its camera stays level with, unless that says `horizon`. A body that does not follow is
    /// placed in world space either way.
    const HORIZON: Horizon = match Self::FOLLOWS {
        true => Horizon::Subject,
        false => Horizon::World,
    };

    /// Sets the pose's position. The pose starts at the target, with its pivot there too.
    ///
    /// A body that orbits another point sets the pivot.
    fn place(&mut self, pose: &mut Pose, cx: &mut impl Context);

    /// Its camera was not running and starts to, with nothing to adopt. A cut alone does not call
    /// this. A [`place`](Self::place) that snaps follows at once.
    fn enter(&mut self) {}

    /// Takes over from another camera. A [`place`](Self::place) that snaps follows at once.
    fn adopt(&mut self, from: &Handover, cx: &mut impl Context) {}

    /// A sequence says how long its camera's take will have run at the next
    /// [`place`](Self::place). A body that moves by itself goes by that, and returns true: the rig
    /// then hides its jump when a take starts it again.
    fn set_take_time(&mut self, time: Seconds) -> bool {
        false
    }

    /// A sequence says how long that take is, just before each [`set_take_time`](Self::set_take_time).
    fn set_take_length(&mut self, length: Seconds) {}

    /// A constraint has [pushed back](Context::push_back) by `step`. A body that the player steers
    /// takes that off its own state, or it would have to be steered all the way back.
    #[inline]
    fn pushed_back(&mut self, step: Vec3) {}

    /// Takes the player's look input, which is finite. It comes between updates.
    #[inline]
    fn look(&mut self, look: Look) {}

    /// Takes the player's other input, which is finite. It comes between updates, and counts for the
    /// next one only.
    #[inline]
    fn control(&mut self, control: Control) {}

    /// Takes an impulse while its camera shows. It comes between updates, so no time passes in the
    /// context.
    fn impulse(&mut self, impulse: ImpulseKind, cx: &mut impl Context) {}

    /// The yaw and pitch of the view, if the body has look angles.
    fn look_angles(&self) -> Option<(Angle, Angle)> {
        None
    }

    /// The yaw that its look angles count from, such as the heading of a vehicle.
    fn look_base(&self) -> Angle {
        Angle::ZERO
    }

    /// Turns the view to a finite yaw and pitch, as far as the body's limits allow.
    fn set_look(&mut self, yaw: Angle, pitch: Angle) {}
}

/// Limits where a camera may be. Constraints run after the body, in the order written.
#[diagnostic::on_unimplemented(message = "`{Self}` is not a constraint, which limits a camera")]
pub trait Constraint: Stage {
    /// Whether it [needs the aim](Self::needs_aim) whenever the `look_at` target is a group.
    const FRAMES_GROUPS: bool = false;

    /// Moves the pose to where it is allowed.
    fn constrain(&mut self, pose: &mut Pose, cx: &mut impl Context);

    /// Whether [`constrain`](Self::constrain) needs the rotation that the aim is about to give this
    /// pose. The rig then runs a copy of the aim first.
    #[inline]
    fn needs_aim(&self, pose: &Pose) -> bool {
        false
    }

    /// Corrects the shot after blends and modifiers: gives the position that `shot` may have.
    ///
    /// It runs while its camera shows, and counts by that camera's weight. It snaps when that
    /// camera's modifiers do.
    #[inline]
    fn guard_shot(
        &mut self,
        shot: &Pose,
        sources: &ShotSources<'_>,
        cx: &mut impl Context,
    ) -> Vec3 {
        shot.position
    }

    /// Asks the rig to keep the final shot out of walls while its camera shows. That comes after
    /// every [`guard_shot`](Self::guard_shot).
    #[inline]
    fn clearance(&self) -> Option<Clearance> {
        None
    }

    /// How wide the rig may make the lens, to keep a group in view once walls have moved the eye.
    #[inline]
    fn widest_fov(&self) -> Option<Angle> {
        None
    }

    /// In a zone, it is shown the zone's volume before each [`constrain`](Self::constrain).
    #[inline]
    fn see_zone(&mut self, volume: &dyn core::any::Any) {}
}

/// Decides where a camera looks. It runs after the constraints.
#[diagnostic::on_unimplemented(message = "`{Self}` is not an aim, which turns a camera")]
pub trait Aim: Stage {
    /// Whether it reads the rotation that the body gave. If not, the rig skips working that out.
    const READS_ROTATION: bool = true;

    /// Whether it always gives one rotation. A body then lags no further than keeps the subject in the
    /// picture.
    const IS_FIXED: bool = false;

    /// Sets the pose's rotation, and its subject if it looks at a point.
    fn aim(&mut self, pose: &mut Pose, cx: &mut impl Context);
}

/// The phase in which a modifier runs. The phases run in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ModifierKind {
    /// Composes the picture. [`Shot::steady`](crate::Shot::steady) includes it.
    Framing,
    /// Adds feel on top.
    Effect,
    /// Runs after the effects, and after constraints have guarded the shot, as pixel snapping must.
    Last,
}

/// Changes the blended pose. Nothing that it does feeds back into a body or a blend.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a modifier, which changes the blended pose"
)]
pub trait Modifier: Stage {
    /// The phase in which it runs.
    const KIND: ModifierKind = ModifierKind::Effect;
    /// The views in which it applies, unless the rig says `views`.
    const VIEWS: Views = Views::ALL;
    /// Whether it may run in stereo without `allow_in_xr`.
    const XR_SAFE: bool = false;
    /// Whether it makes quick movements that smoothing would mute.
    const SHARP: bool = false;
    /// Whether it smooths all that ran before it.
    const SMOOTHS: bool = false;
    /// Which of the player's settings scales its weight. By default a [sharp](Self::SHARP) effect
    /// is shake and any other is sway, and what frames the picture or runs last is essential.
    const MOTION: Motion = match Self::KIND {
        ModifierKind::Framing | ModifierKind::Last => Motion::Essential,
        ModifierKind::Effect if Self::SHARP => Motion::Shake,
        ModifierKind::Effect => Motion::Sway,
    };

    /// Advances its state, and changes the pose in proportion to `weight`, from 0 to 1.
    ///
    /// It also runs at weight 0, so that it can settle; the pose must then stay as it is.
    fn apply(&mut self, pose: &mut Pose, weight: f32, cx: &mut impl Context);

    /// Runs before any modifier applies, to hand something to another through the context.
    #[inline]
    fn prepare(&mut self, weight: f32, cx: &mut impl Context) {}

    /// The lens that the picture must have. It is asked after the effects and before constraints guard
    /// the shot, so that they hold the view as it will be.
    #[inline]
    fn final_lens(&mut self, lens: Lens, weight: f32, cx: &mut impl Context) -> Lens {
        lens
    }

    /// Takes an impulse. It comes between updates, so no time passes in the context.
    fn impulse(&mut self, impulse: ImpulseKind, cx: &mut impl Context) {}

    /// Follows a [`warp`](Stage::warp) that the view did not make in full, since a fixed camera has
    /// weight. `step` is the part that it did not make, and the view turns to the targets at once.
    fn left_behind(&mut self, step: Vec3) {}

    /// Whether it has nothing to do in this frame, so that the rig can skip
    /// [`apply`](Self::apply) and the checks around it.
    #[inline]
    fn is_at_rest(&self, pose: &Pose, cx: &mut impl Context) -> bool {
        false
    }
}

/// The shape of a zone.
#[diagnostic::on_unimplemented(message = "`{Self}` is not a volume, which gives a zone its shape")]
pub trait Volume: Stage {
    /// How far inside the point is. Outside, it is negative: minus the distance.
    fn depth(&self, point: Vec3, axes: Axes) -> f32;

    /// A quick test that may be true only where the depth is negative. A rig runs it on every
    /// active zone that the subject is not in, and asks for the depth if it is false.
    #[inline]
    fn excludes(&self, point: Vec3, axes: Axes) -> bool {
        false
    }

    /// Draws the surface at this depth, for `RigTools::draw`: its edge at 0, and
    /// further in the end of a fade band. The pen's kind of line is set already.
    fn outline(&self, depth: f32, pen: &mut Pen<'_>) {}

    /// Its middle, if it has one.
    fn center(&self) -> Option<Vec3> {
        None
    }

    /// Why its parameters make no zone in these axes, such as a shape that is flat in 3D.
    /// Tuning refuses a value that brings this about.
    ///
    /// What is wrong in any axes belongs in `#[params(contradiction = ..)]`.
    fn contradiction_in(&self, axes: Axes) -> Option<&'static str> {
        None
    }

    /// The same for one member of a union. Any other volume answers for the whole of itself.
    #[doc(hidden)]
    fn __member_contradiction(&self, _member: usize, axes: Axes) -> Option<&'static str> {
        self.contradiction().or(self.contradiction_in(axes))
    }
}
