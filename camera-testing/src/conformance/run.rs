//! Plays scenes to a stage, treating it as a rig does.

use super::Promise;
use super::game_kind::GameKind;
use super::gap::Gap;
use super::harness::Harness;
use super::scenes::{BEAT, Cue, Script, frames_at};
use camera_runtime::stage::{Context, Handover, ImpulseKind, Pose, Stage, TestContext, Vec3};
use camera_runtime::{Angle, Axes, Impulse, Look, Target};
use core::fmt;
use core::ops::Range;

pub type Cx = TestContext<Cue>;

/// A stage to hold to one promise, in one kind of game.
pub struct Trial<'a, S> {
    pub make: &'a dyn Fn(Axes) -> S,
    pub harness: &'a Harness<S>,
    pub game: GameKind,
    pub promise: &'static Promise,
}

impl<S: Stage> Trial<'_, S> {
    /// A new stage that has seen one frame of a subject at rest.
    pub fn start(&self) -> StageRun<'_, S> {
        self.start_at(Vec3::ZERO)
    }

    /// Like `start`, but the scene is moved by `origin`, and the stage is not told.
    pub fn start_at(&self, origin: Vec3) -> StageRun<'_, S> {
        let mut cx = TestContext::within(Cue::STILL);
        (cx.axes, cx.view) = (self.game.axes, self.harness.view);
        let mut run = StageRun {
            trial: self,
            stage: (self.make)(cx.axes),
            cx,
            origin,
            weight: 1.0,
            now: Cue::STILL,
            given: Pose::at(origin),
            pose: Pose::at(origin),
            failures: 0,
            looked: false,
        };
        run.frame(0.0, Cue::STILL);
        run
    }

    pub fn fail(&self, found: fmt::Arguments<'_>) -> ! {
        self.promise.fail(S::NAME, &self.game, found)
    }
}

/// A stage in the middle of a scene.
#[derive(Clone)]
pub struct StageRun<'a, S> {
    trial: &'a Trial<'a, S>,
    pub stage: S,
    pub cx: Cx,
    /// Where the scene's origin is in the world.
    pub origin: Vec3,
    pub weight: f32,
    pub now: Cue,
    /// The pose that the stage got in the last frame.
    pub given: Pose,
    /// The pose that the stage made of `given`.
    pub pose: Pose,
    /// The number of frames in which the pose was not finite.
    pub failures: u32,
    looked: bool,
}

impl<S: Stage> StageRun<'_, S> {
    /// Plays some beats of a scene at 30 Hz.
    pub fn play(&mut self, scene: Script, beats: Range<u32>) {
        beats.for_each(|beat| self.beat(scene(beat), frames_at(30), |_| {}));
    }

    /// Plays the same beats here and in `other`, and gives the widest gap at the end of any.
    pub fn play_beside(&mut self, other: &mut Self, scene: Script, beats: Range<u32>) -> Gap {
        beats.fold(Gap::NONE, |widest, beat| {
            self.play(scene, beat..beat + 1);
            other.play(scene, beat..beat + 1);
            widest.max(self.gap_to(other))
        })
    }

    /// Plays a beat with frames that end at these shares of it, and calls `each` after every one.
    pub fn beat(
        &mut self,
        cue: Cue,
        steps: impl IntoIterator<Item = f32>,
        mut each: impl FnMut(&mut Self),
    ) {
        let (last, mut passed) = (self.now, 0.0);
        if let Some(look) = cue.look {
            self.look(look);
        }
        if let Some(mut impulse) = cue.impulse {
            let turned = |it: Vec3| self.cx.axes.compose(it.x, it.y, it.z);
            impulse = match impulse.kind() {
                ImpulseKind::Bump { offset } => Impulse::bump(turned(offset)),
                ImpulseKind::Rumble { offset } => Impulse::rumble(turned(offset)),
                _ => impulse,
            };
            self.send(impulse);
        }
        if cue.cut {
            self.cx.cut();
        }
        for share in steps {
            let mut now = cue.since(&last, share);
            now.inherit &= passed == 0.0;
            self.frame(BEAT * (share - passed), now);
            passed = share;
            each(self);
        }
        self.now.inherit = false;
    }

    pub fn frame(&mut self, dt: f32, now: Cue) {
        self.begin(dt, now, |target| target);
        if now.inherit {
            let outgoing = self.trial.game.third_person(self.subject(), now.heading);
            let angles = (now.heading, Angle::degrees(-9.0));
            self.adopt(&Handover::new(outgoing, Some(angles)));
        }
        self.step();
    }

    /// Starts a frame, up to the pose that the stage will get. `alter` may change the targets.
    pub fn begin(&mut self, dt: f32, now: Cue, alter: impl Fn(Target) -> Target) {
        let game = self.trial.game;
        let rotation = game.rotation(now.heading, Angle::degrees(4.0));
        let target = |offset: Vec3| {
            let position = self.origin + game.vector(now.position + offset);
            let head = position + game.axes.up() * 1.63;
            let target = Target::at(position).facing(rotation).head(head, rotation);
            alter(target.radius(now.radius).grounded(now.grounded))
        };
        let (subject, companion) = (target(Vec3::ZERO), target(Vec3::new(1.31, 0.43, 2.87)));
        (self.now, self.cx.surroundings) = (now, now);
        self.cx.set_zoomed(now.zoomed);
        self.cx.set_lean(now.lean);
        self.cx.frame(dt, subject).look_at(companion);
        if core::mem::take(&mut self.looked) {
            self.cx.with_look_input();
        }
        self.given = if self.trial.harness.is_body {
            Pose::at(self.subject())
        } else {
            game.third_person(self.subject(), now.heading)
        };
        self.given.lens = game.lens;
    }

    /// Runs the stage, and skips and resets it if its pose is not finite.
    pub fn step(&mut self) {
        self.pose = self.given;
        (self.trial.harness.step)(&mut self.stage, &mut self.pose, self.weight, &mut self.cx);
        if !self.pose.validate(&Pose::at(Vec3::ZERO)) {
            self.pose = self.given;
            self.stage.reset_state();
            self.failures += 1;
        }
    }

    pub fn look(&mut self, look: Look) {
        if look.is_valid() {
            (self.trial.harness.look)(&mut self.stage, look);
            self.looked = true;
        }
    }

    pub fn set_look(&mut self, yaw: Angle, pitch: Angle) {
        (self.trial.harness.set_look)(&mut self.stage, yaw, pitch);
    }

    pub fn adopt(&mut self, from: &Handover) {
        (self.trial.harness.adopt)(&mut self.stage, from, &mut self.cx);
    }

    pub fn send(&mut self, impulse: Impulse) {
        let felt = impulse.felt_at(self.pose.position, self.cx.axes);
        if let Some(felt) = felt.filter(|_| impulse.is_valid()) {
            self.cx.between_frames();
            (self.trial.harness.impulse)(&mut self.stage, felt, &mut self.cx);
        }
    }

    /// Moves the rest of the scene, and the targets as the rig remembers them.
    pub fn move_scene(&mut self, delta: Vec3) {
        self.origin += delta;
        self.cx.warp(delta);
    }

    pub fn gap_to(&self, other: &Self) -> Gap {
        Gap::between(&self.pose_in_scene(), &other.pose_in_scene())
    }

    /// The last pose, free of this run's origin and axes.
    fn pose_in_scene(&self) -> Pose {
        let (mut pose, axes) = (self.pose, self.cx.axes);
        pose.shift(-self.origin);
        let (position, pivot) = (&mut pose.position, &mut pose.pivot);
        for vector in [position, pivot, &mut pose.shoulder, &mut pose.subject] {
            *vector = axes.upright_vector(*vector);
        }
        pose.rotation = axes.upright_rotation(pose.rotation);
        pose
    }

    fn subject(&self) -> Vec3 {
        self.cx.target().position()
    }
}
