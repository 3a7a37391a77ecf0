//! Lets the playtest's monitor watch a running game.

use crate::CameraRig;
use bevy_ecs::prelude::*;
use bevy_math::Vec3;
use camera_rig::playtest::{Fault, Finding, Limits, Monitor};
use camera_rig::{Angle, Control, Impulse, Look, Rig, Seconds, Surroundings, host};
use core::time::Duration;

/// It keeps this many findings, and goes on logging after that.
const MOST_KEPT: usize = 1000;

/// Put it beside a [`CameraRig<R>`], and a debug build logs what a player would object to, as
/// warnings. In a build without debug assertions it does nothing.
///
/// It hears of the calls made on the `CameraRig`, and of [`RigImpulse`](crate::RigImpulse)s.
#[derive(Component, Clone, Debug)]
pub struct RigMonitor<R: Rig> {
    monitor: Monitor<R>,
    feet_below: f32,
    findings: Vec<Finding<R::Camera>>,
    /// The faults of the last frame.
    lasting: Vec<Fault>,
    /// The zoom and the lean that the game last held.
    held: (bool, f32),
}

impl<R: Rig> Default for RigMonitor<R> {
    fn default() -> Self {
        Self::new(Monitor::new(Limits::default()))
    }
}

impl<R: Rig> RigMonitor<R> {
    /// Watches with a monitor that has limits or excuses of its own.
    #[must_use]
    pub const fn new(monitor: Monitor<R>) -> Self {
        Self {
            monitor,
            feet_below: 0.0,
            findings: Vec::new(),
            lasting: Vec::new(),
            held: (false, 0.0),
        }
    }

    /// The same monitor, for a subject whose feet are this far below its `Transform`.
    #[must_use]
    pub const fn with_feet_below(mut self, distance: f32) -> Self {
        self.feet_below = distance;
        self
    }

    /// What it has logged, up to the first 1000. A fault that lasts counts once.
    #[must_use]
    pub fn findings(&self) -> &[Finding<R::Camera>] {
        &self.findings
    }

    /// The game time that it has judged.
    #[must_use]
    pub fn time(&self) -> Seconds {
        self.monitor.time()
    }

    /// Says that the game sets the view in motion at once, by writing a parameter.
    pub fn expect_jump(&mut self) {
        self.monitor.expect_jump();
    }

    pub(crate) fn watch(
        &mut self,
        entity: Entity,
        rig: &CameraRig<R>,
        actions: GameCalls,
        surroundings: &mut impl Surroundings,
        dt: Duration,
    ) {
        let origin = Some(camera_rig::Target::at([0.0; 3]));
        let Some(subject) = rig
            .bindings
            .first()
            .map_or(origin, |it| it.sample)
            .filter(|_| cfg!(debug_assertions))
        else {
            return;
        };
        let up = host::up_direction(&rig.rig).unwrap_or(R::LAYOUT.axes().up().into());
        self.hear(actions);
        self.monitor.set_up_direction(up);
        let feet =
            Vec3::from(subject.position()) - Vec3::from(up).normalize_or_zero() * self.feet_below;
        let found = self.monitor.check(&rig.rig, surroundings, dt, feet);
        for finding in found.iter().filter(|it| !self.lasting.contains(&it.fault)) {
            log::warn!("the rig `{}` on {entity}: {finding}", R::LAYOUT.name());
            if self.findings.len() < MOST_KEPT {
                self.findings.push(*finding);
            }
        }
        self.lasting = found.iter().map(|finding| finding.fault).collect();
    }

    fn hear(&mut self, actions: GameCalls) {
        self.monitor.look(Look::delta(actions.turn, Angle::ZERO));
        actions
            .controls
            .iter()
            .for_each(|&it| self.monitor.control(it));
        actions.impulse.then(|| self.monitor.expect_impulse());
        actions.warp.then(|| self.monitor.warp());
        let held = (
            actions.zoomed.unwrap_or(self.held.0),
            actions.lean.unwrap_or(self.held.1),
        );
        if core::mem::replace(&mut self.held, held) != held || actions.jump {
            self.monitor.expect_jump();
        }
    }
}

/// What the game has asked of a rig since its last update.
#[derive(Clone, Debug, Default)]
pub(crate) struct GameCalls {
    pub warp: bool,
    pub jump: bool,
    turn: Angle,
    controls: Vec<Control>,
    impulse: bool,
    zoomed: Option<bool>,
    lean: Option<f32>,
}

/// These stand in front of the rig's own methods, so that a [`RigMonitor`] hears of each call.
#[doc(hidden)]
impl<R: Rig> CameraRig<R> {
    pub fn look(&mut self, look: Look) {
        let stick_speed = Angle::degrees(360.0);
        let (yaw, pitch) = look.turn(stick_speed, stick_speed);
        self.actions.turn += Angle::radians(yaw.as_radians().hypot(pitch.as_radians()));
        self.rig.look(look);
    }

    pub fn control(&mut self, control: Control) {
        self.actions.controls.push(control);
        self.rig.control(control);
    }

    pub fn send(&mut self, impulse: Impulse) {
        self.actions.impulse = true;
        self.rig.send(impulse);
    }

    pub fn set_look(&mut self, yaw: Angle, pitch: Angle) {
        self.actions.jump = true;
        self.rig.set_look(yaw, pitch);
    }

    pub fn look_toward(&mut self, point: impl Into<[f32; 3]>) {
        self.actions.jump = true;
        camera_rig::Aiming::look_toward(&mut self.rig, point);
    }

    pub fn set_zoomed(&mut self, zoomed: bool) {
        self.actions.zoomed = Some(zoomed);
        self.rig.set_zoomed(zoomed);
    }

    pub fn set_lean(&mut self, lean: f32) {
        self.actions.lean = Some(lean);
        self.rig.set_lean(lean);
    }
}
