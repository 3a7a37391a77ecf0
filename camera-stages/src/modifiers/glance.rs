use super::PLAYER_VIEWS;
use super::bearing::{Bearing, Turn};
use super::flatness::Flatness;
use camera_rig::stage::math::{Smoother, smoothstep};
use camera_rig::stage::{
    Context, Fresh, Gaze, Interest, Modifier, ModifierKind, Motion, Params, Pose, SaveReader,
    SaveWriter, Stage, Vec3,
};
use camera_rig::{Issue, Seconds, Views};

/// Draws the view to a point of interest for a while. The game names it with
/// [`start`](Self::start). Under an orthographic lens the camera moves over to the point.
#[derive(Clone, Debug, Params)]
pub struct Glance {
    /// How long the view takes to get there.
    #[param(default = 600ms)]
    pub blend_in: Seconds,
    /// How long it stays. With `None` it stays until it is released.
    #[param(default = Some(3s))]
    pub hold: Option<Seconds>,
    /// How long it takes to come back.
    #[param(default = 600ms)]
    pub blend_out: Seconds,
    /// Whether look input releases it.
    #[param(default = true)]
    pub break_on_look: bool,
    /// Whether it hands the point to a [`Composition`](super::Composition), to be framed beside
    /// the subject, in place of aiming at it.
    pub second_subject: bool,
    #[state(default = GlancePhase::Idle)]
    phase: GlancePhase,
    /// How far the glance has blended in, from 0 to 1.
    #[state]
    progress: f32,
    #[state]
    goal: Vec3,
    /// Trails the goal, which the game may change in mid-glance.
    #[state]
    point: Smoother<Vec3>,
    #[state]
    gaze: Gaze,
    #[state]
    turn: Turn,
    #[state]
    flatness: Flatness,
    /// Whether a bad point has yet to be reported.
    #[state]
    refused: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum GlancePhase {
    Idle,
    Looking { held: f32 },
    Leaving,
}

impl Glance {
    /// Glances at a point. During a glance it eases over to the new point and starts the hold
    /// again, so calling it in every frame tracks something that moves.
    ///
    /// A point that is not finite is ignored, and reported as [`Issue::InvalidInput`].
    pub fn start(&mut self, point: impl Into<[f32; 3]>) {
        let point = Vec3::from(point.into());
        if point.length_squared() < 1e30 {
            self.goal = point;
            self.phase = GlancePhase::Looking { held: 0.0 };
        } else {
            self.refused = true;
        }
    }

    /// Lets the view come back.
    pub fn release(&mut self) {
        if self.is_active() {
            self.phase = GlancePhase::Leaving;
        }
    }

    /// Whether a glance has started, and the view is not yet back.
    #[inline]
    pub const fn is_active(&self) -> bool {
        !matches!(self.phase, GlancePhase::Idle)
    }

    /// Spends a frame's time on blending in, holding and blending out, in turn.
    fn advance(&mut self, mut time: f32, snap: bool) {
        if let GlancePhase::Looking { held } = self.phase {
            let held = held + self.blend(1.0, self.blend_in, time, snap);
            self.phase = GlancePhase::Looking { held };
            if let Some(hold) = self.hold.filter(|hold| held > hold.as_secs().max(0.0)) {
                time = time.min(held - hold.as_secs());
                self.phase = GlancePhase::Leaving;
            }
        }
        if self.phase == GlancePhase::Leaving {
            self.blend(0.0, self.blend_out, time, snap);
            if self.progress == 0.0 {
                self.reset_state();
            }
        }
    }

    /// Moves the progress toward `end`, and gives the time that is left over.
    fn blend(&mut self, end: f32, duration: Seconds, time: f32, snap: bool) -> f32 {
        let (way, duration) = (end - self.progress, duration.as_secs().max(0.0));
        let needed = if snap { 0.0 } else { way.abs() * duration };
        if time < needed {
            self.progress += (time / duration).copysign(way);
        } else {
            self.progress = end;
        }
        (time - needed).max(0.0)
    }

    /// The point of interest after this frame, unless the glance is over.
    #[inline(never)]
    fn interest(&mut self, weight: f32, dt: f32, snap: bool) -> Option<Interest> {
        self.advance(dt, snap);
        if snap {
            self.point.snap();
        }
        self.is_active().then(|| {
            let point = self.point.approach(self.goal, self.blend_in / 6.0, dt);
            let weight = smoothstep(self.progress) * weight;
            Interest::new(point, weight, self.second_subject)
        })
    }
}

impl Stage for Glance {
    fn shift_origin(&mut self, delta: Vec3) {
        self.goal += delta;
        self.point.shift(delta);
    }

    fn write_save(&self, save: &mut SaveWriter<'_>) {
        if let GlancePhase::Looking { held } = self.phase {
            save.put("point", self.goal);
            save.put("held", held);
            self.gaze.write_save(save);
        }
    }

    fn read_save(&mut self, save: &mut SaveReader<'_>) {
        if let (Some(point), Some(held)) = (save.get::<Vec3>("point"), save.get("held")) {
            self.start(point);
            if self.is_active() {
                self.phase = GlancePhase::Looking { held };
            }
            self.gaze.read_save(save);
        }
    }
}

impl Modifier for Glance {
    const KIND: ModifierKind = ModifierKind::Framing;
    const VIEWS: Views = PLAYER_VIEWS;
    const XR_SAFE: bool = true;
    const MOTION: Motion = Motion::Automatic;

    #[inline]
    fn prepare(&mut self, weight: f32, cx: &mut impl Context) {
        if self.refused {
            self.refused = false;
            cx.report(Issue::InvalidInput);
        }
        if !self.is_active() {
            return;
        }
        if self.break_on_look && cx.has_look_input() {
            self.release();
        }
        if let Some(mut interest) = self.interest(weight, cx.dt(), cx.snap()) {
            interest.point = cx.from_world(interest.point);
            cx.add_interest(interest);
        }
    }

    #[inline]
    fn apply(&mut self, pose: &mut Pose, weight: f32, cx: &mut impl Context) {
        let share = smoothstep(self.progress) * weight;
        let aims = share > 0.0 && !self.second_subject;
        let Some(point) = self.point.value().filter(|_| aims) else {
            (self.turn, self.flatness) = (Turn::FRESH, Flatness::FRESH);
            self.gaze = Gaze::FRESH;
            return;
        };
        let (axes, to_point) = (cx.axes(), cx.from_world(point) - pose.position);
        let flat = self.flatness.share(pose, cx);
        if flat > 0.0 {
            let forward = pose.forward(axes);
            pose.position += (to_point - forward * to_point.dot(forward)) * (share * flat);
        }
        if flat < 1.0 {
            if cx.snap() {
                self.turn = Turn::FRESH;
            }
            let bearing = Bearing::of(pose.rotation, axes);
            bearing.face(self.gaze.along(to_point, cx), &mut self.turn);
            pose.rotation = bearing.turned(&mut self.turn, share * (1.0 - flat));
        } else {
            self.gaze = Gaze::FRESH;
        }
    }

    #[inline]
    fn is_at_rest(&self, _: &Pose, _: &mut impl Context) -> bool {
        !self.is_active()
    }
}
