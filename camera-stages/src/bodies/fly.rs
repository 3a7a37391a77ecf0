use super::controls::Arguments;
use super::geometry::view_rotation;
use super::look_angles::{LookAngles, LookRules, direct_look};
use camera_rig::stage::math::{Smoother, rotate};
use camera_rig::stage::{
    Body, Context, Handover, Horizon, Params, Pose, SaveReader, SaveWriter, Stage, Vec3,
};
use camera_rig::{Angle, Control, Seconds};
use core::f32::consts::LOG2_E;

/// A spectator's free camera. It starts near its target, and then pays it no heed.
///
/// It flies on real time, so it also works in a paused game. In 2D it slides in the plane of play.
/// `Collide` and `Confine` stop it.
#[derive(Clone, Debug, Params)]
pub struct Fly {
    /// Where it starts, from the target. By default 5 behind and 2 above; in 2D, on it.
    #[param(default = |axes| axes.offset(0, 2, -5), role = eye)]
    pub offset: [f32; 3],
    /// How far it flies in a second at full input.
    #[param(default = |axes| axes.metres(8), range = 0..)]
    pub speed: f32,
    /// How quickly it gathers and loses speed.
    #[param(default = 80ms, known_as = [damping, smoothing, smoothness])]
    pub half_life: Seconds,
    /// The yaw that the view starts at.
    #[param(default = 0deg)]
    pub yaw: Angle,
    /// The pitch that the view starts at.
    #[param(default = 0deg, range = -90deg..=90deg)]
    pub pitch: Angle,
    /// How far the view may turn up or down.
    #[param(default = 85deg, range = 0deg..=90deg)]
    pub max_pitch: Angle,
    /// How far a stick at full deflection turns the view sideways in a second.
    #[param(default = 180deg)]
    pub yaw_speed: Angle,
    /// How far it turns the view up in a second. A negative speed inverts the stick.
    #[param(default = 120deg)]
    pub pitch_speed: Angle,
    #[state]
    angles: LookAngles,
    #[state]
    position: Option<Vec3>,
    /// Right, up and forward.
    #[state]
    movement: Vec3,
    /// What `Rig::control` adds to that for one frame.
    #[state]
    controlled: Vec3,
    #[state]
    velocity: Smoother<Vec3>,
    #[state]
    arguments: Arguments,
}

impl Fly {
    /// Holds a movement input until the next call: `[right, up, forward]`, each from −1 to 1.
    ///
    /// Right and forward are the view's, and up is the rig's. A diagonal is no faster. Input
    /// that is not finite is ignored and reported.
    pub fn set_movement(&mut self, movement: impl Into<[f32; 3]>) {
        let movement = movement.into();
        if self.arguments.accept(&movement) {
            self.movement = movement.into();
        }
    }

    /// Puts the camera at a point. One that is not finite is ignored and reported.
    pub fn set_position(&mut self, position: impl Into<[f32; 3]>) {
        let position = position.into();
        if self.arguments.accept(&position) {
            self.position = Some(position.into());
        }
    }

    /// How far it gets in `dt`, while its velocity eases to `goal`.
    #[inline]
    fn travel(&mut self, goal: Vec3, dt: f32) -> Vec3 {
        let before = self.velocity.value().unwrap_or(goal);
        let gained = self.velocity.approach(goal, self.half_life, dt) - before;
        goal * dt - gained * (self.half_life.as_secs().max(0.0) * LOG2_E)
    }

    #[inline]
    fn rules(&self) -> LookRules {
        LookRules {
            start: (self.yaw, self.pitch),
            speeds: (self.yaw_speed, self.pitch_speed),
            yaw_limits: None,
            pitch_limits: [-self.max_pitch, self.max_pitch],
        }
    }
}

impl Stage for Fly {
    fn shift_origin(&mut self, delta: Vec3) {
        self.position = self.position.map(|position| position + delta);
    }

    fn write_save(&self, save: &mut SaveWriter<'_>) {
        save.put("position", self.position);
    }

    fn read_save(&mut self, save: &mut SaveReader<'_>) {
        if let Some(position) = save.get::<Vec3>("position") {
            self.set_position(position);
        }
    }
}

impl Body for Fly {
    const FACES_PIVOT: bool = false;
    const ADOPTS: bool = true;
    const FOLLOWS: bool = false;
    const HORIZON: Horizon = Horizon::Subject;

    #[inline]
    fn place(&mut self, pose: &mut Pose, cx: &mut impl Context) {
        self.arguments.report(cx);
        let (axes, (yaw, pitch)) = (cx.axes(), self.angles.get(&self.rules()));
        pose.rotation = view_rotation(yaw, pitch, axes);

        let controlled = core::mem::take(&mut self.controlled);
        let Vec3 { x, y, z } = self.movement + controlled;
        let (y, forward) = if axes.is_2d() {
            (y + controlled.z, 0.0)
        } else {
            (y, z)
        };
        let direction = rotate(pose.rotation, axes.compose(x, 0.0, forward)) + axes.up() * y;
        let mut goal = direction.clamp_length_max(1.0) * self.speed;
        let mut offset = Vec3::from(self.offset);
        if let Some(frame) = cx.frame_rotation() {
            pose.rotation = frame * pose.rotation;
            (goal, offset) = (rotate(frame, goal), rotate(frame, offset));
        }
        let start = cx.target().position() + offset;
        pose.position = self.position.unwrap_or(start);
        cx.set_came_from(pose.position);
        if cx.snap() {
            self.velocity.set(goal, goal);
        } else {
            pose.position += self.travel(goal, cx.real_dt());
        }
        pose.pivot_on_eye(cx.subject_height());
        self.position = Some(pose.position);
    }

    fn control(&mut self, control: Control) {
        match control {
            Control::Move([x, z]) => (self.controlled.x, self.controlled.z) = (x, z),
            Control::Rise(up) => self.controlled.y = up,
            _ => {}
        }
    }

    fn pushed_back(&mut self, step: Vec3) {
        self.position = self.position.map(|position| position + step);
    }

    fn adopt(&mut self, from: &Handover, cx: &mut impl Context) {
        self.position = Some(from.pose.position);
        let mut from = *from;
        if let Some(frame) = cx.frame_rotation() {
            from.pose.rotation = frame.conjugate() * from.pose.rotation;
        }
        self.angles.adopt(&from, cx.axes(), &self.rules());
    }

    direct_look!();
}
