//! A context for running a stage without a rig.

use super::context::{Notes, Sealed, Shared};
use super::{Arm, Context, EmptySpace, Interest, Member, TargetState};
use crate::base::Fresh;
use crate::base::math::Random;
use crate::{Axes, Issue, Issues, PlayerSettings, Surroundings, Target, Tick, ViewKind, Views};
use glam::Vec3;

/// A [`Context`] for unit tests of a stage. Call [`frame`](Self::frame), then run the stage.
///
/// As in a rig, the first frame snaps, and a velocity that is not given comes from movement.
#[derive(Clone, Debug)]
pub struct TestContext<S = EmptySpace> {
    /// The axes; the default ones at first.
    pub axes: Axes,
    /// The kind of view of the camera that shows; third person at first.
    pub view: ViewKind,
    /// The centre of the zone that the stage belongs to; none at first.
    pub zone_center: Option<Vec3>,
    /// The world that sweeps go through.
    pub surroundings: S,
    /// The members of the `look_at` target; none at first.
    pub members: [Option<Member>; 8],
    shared: Shared,
    notes: Notes,
    target: TargetState,
    look_target: Option<TargetState>,
    cut: bool,
}

impl TestContext {
    /// A context in empty space.
    pub const fn new() -> Self {
        Self::within(EmptySpace)
    }
}

impl Default for TestContext {
    fn default() -> Self {
        Self::new()
    }
}

impl<S: Surroundings> TestContext<S> {
    /// A context in these surroundings.
    pub const fn within(surroundings: S) -> Self {
        Self {
            axes: Axes::Y_UP_RH,
            view: ViewKind::ThirdPerson,
            zone_center: None,
            members: [None; 8],
            surroundings,
            shared: Shared::FRESH,
            notes: Notes {
                snap: true,
                ..Notes::FRESH
            },
            target: TargetState::FRESH,
            look_target: None,
            cut: true,
        }
    }

    /// Starts the next frame. It forgets the last one's issues, look input, look scale and interest.
    pub fn frame(&mut self, dt: impl Into<Tick>, target: Target) -> &mut Self {
        let (tick, valid) = dt.into().checked();
        self.notes = Notes::FRESH;
        self.notes.snap = core::mem::take(&mut self.cut);
        self.notes.arm = Arm::new(self.view == ViewKind::ThirdPerson);
        self.shared = Shared {
            tick,
            issues: Issues::NONE,
            looked: false,
            look_scale: 1.0,
            interest: Interest::FRESH,
            ..self.shared
        };
        if !valid {
            self.report(Issue::InvalidTime);
        }
        let snap = self.notes.snap;
        if !self.target.observe(Some(&target), tick.game, snap) {
            self.report(Issue::InvalidTarget);
        }
        self
    }

    /// Gives this frame a `look_at` target other than the followed one.
    pub fn look_at(&mut self, target: Target) -> &mut Self {
        let state = self.look_target.get_or_insert(TargetState::FRESH);
        if !state.observe(Some(&target), self.shared.tick.game, self.notes.snap) {
            self.report(Issue::InvalidTarget);
        }
        self
    }

    /// Says that the player turned the view before this frame.
    pub fn with_look_input(&mut self) -> &mut Self {
        self.shared.looked = true;
        self
    }

    /// Stops time until the next frame, as it is when a rig delivers an impulse.
    pub fn between_frames(&mut self) -> &mut Self {
        self.shared.tick = Tick::STILL;
        self.notes.snap = false;
        self
    }

    /// Makes the next frame snap.
    pub fn cut(&mut self) {
        self.cut = true;
    }

    /// Moves the remembered targets, as a rig does before it calls a stage's `warp` or `shift_origin`.
    pub fn warp(&mut self, delta: Vec3) {
        self.target.shift(delta);
        if let Some(look_target) = &mut self.look_target {
            look_target.shift(delta);
        }
    }

    /// Sets the picture's width over its height.
    pub fn set_aspect(&mut self, aspect: f32) {
        self.shared.aspect = aspect;
    }

    /// Sets the picture's size in pixels, and so its aspect.
    pub fn set_viewport(&mut self, size: [u32; 2]) {
        (self.shared.viewport, self.shared.aspect) = (Some(size), size[0] as f32 / size[1] as f32);
    }

    /// Holds or releases zoom.
    pub fn set_zoomed(&mut self, zoomed: bool) {
        self.shared.zoomed = zoomed;
    }

    /// Holds a lean, from −1 to 1.
    pub fn set_lean(&mut self, lean: f32) {
        self.shared.lean = crate::base::math::clamp(lean, -1.0, 1.0);
    }

    /// Sets what [`Context::player_settings`] gives. A field that is out of range is reported.
    pub fn set_player_settings(&mut self, settings: PlayerSettings) {
        if !self.shared.settings.set(settings) {
            self.report(Issue::InvalidInput);
        }
    }

    /// Restarts the random numbers.
    pub fn set_seed(&mut self, seed: u64) {
        self.shared.random = Random::new(seed);
    }

    /// What was reported in this frame.
    pub fn issues(&self) -> Issues {
        self.shared.issues
    }

    /// The factor that this frame's stages put on look input.
    pub fn look_scale(&self) -> f32 {
        self.shared.look_scale
    }
}

impl<S: Surroundings> Sealed for TestContext<S> {
    type Surroundings = S;

    fn places(&self) -> &[Option<Member>] {
        &self.members
    }

    fn shared(&self) -> &Shared {
        &self.shared
    }

    fn shared_mut(&mut self) -> &mut Shared {
        &mut self.shared
    }

    fn notes(&self) -> &Notes {
        &self.notes
    }

    fn notes_mut(&mut self) -> &mut Notes {
        &mut self.notes
    }

    fn surroundings(&mut self) -> &mut S {
        &mut self.surroundings
    }
}

impl<S: Surroundings> Context for TestContext<S> {
    fn axes(&self) -> Axes {
        self.axes
    }

    fn target(&self) -> &TargetState {
        &self.target
    }

    fn look_target(&self) -> &TargetState {
        self.look_target.as_ref().unwrap_or(&self.target)
    }

    fn zone_center(&self) -> Option<Vec3> {
        self.zone_center
    }

    fn view_share(&self, views: Views) -> f32 {
        f32::from(views.contains(self.view))
    }
}
