use super::geometry::view_rotation;
use super::look_angles::{LookAngles, LookRules, direct_look};
use crate::modifiers::{Kick, Recoil};
use camera_rig::stage::math::{Smoother, level_off, rotate, slerp};
use camera_rig::stage::{
    Body, Context, Fresh, Handover, ImpulseKind, Params, Pose, Quat, Stage, Vec3,
};
use camera_rig::{Angle, Axes, Seconds, ViewKind};

/// The half-life that takes the bob of a walk out of the head socket.
const STILLING: Seconds = Seconds::millis(250.0);
/// Within these shares of the subject's height, so that the eye still goes down in a crouch.
const MOST_STILLED: (f32, f32) = (0.04, 0.08);

/// Rides the head socket of an animated character, so that the player sees their own body.
///
/// The look angles steer the animation, and the animation moves the camera. Keep this order in
/// each frame, and a turn of the mouse shows in that same frame:
///
/// 1. give the rig the look input;
/// 2. read [`aim_offset`](Self::aim_offset), and turn the character by its `body_turn`;
/// 3. pose the skeleton by its `yaw` and `pitch`;
/// 4. update the rig, with the socket in [`Target::head`](camera_rig::Target::head).
#[derive(Clone, Debug, Params)]
pub struct TrueFirstPerson {
    /// The eye, from the head socket, in the socket's own axes.
    pub socket_offset: [f32; 3],
    /// How much of the view's rotation is the socket's. The rest is that of the look angles,
    /// which is steadier. The player's `sway` scales it, and the socket's bob too.
    #[param(default = 1, range = 0..=1)]
    pub socket_weight: f32,
    /// The eye, from a target that has no head socket, in world axes. By default 1.7 above it.
    #[param(default = |axes| axes.offset(0, 1.7, 0))]
    pub offset: [f32; 3],
    /// How far the head may turn from the body, each way.
    #[param(default = 91deg, range = 0deg..=180deg)]
    pub max_head_yaw: Angle,
    /// How far the pitch stays from straight up and straight down.
    #[param(default = 5deg, range = 0deg..=90deg)]
    pub pitch_margin: Angle,
    /// A pitch that the game adds for a weapon's kick. It leaves the look angles as they are.
    #[param(default = 0deg)]
    pub recoil_pitch: Angle,
    /// Takes [`Impulse::recoil`](camera_rig::Impulse::recoil) into the aim offset, so that the arms kick
    /// with the view. Use it in place of a `Recoil` modifier for this camera.
    #[param(nested)]
    pub recoil: Option<Recoil>,
    /// The yaw that the view starts at.
    #[param(default = 0deg)]
    pub yaw: Angle,
    /// The pitch that the view starts at.
    #[param(default = 0deg, range = -90deg..=90deg)]
    pub pitch: Angle,
    /// How far a stick at full deflection turns the view sideways in a second.
    #[param(default = 180deg)]
    pub yaw_speed: Angle,
    /// How far it turns the view up in a second. A negative speed inverts the stick.
    #[param(default = 120deg)]
    pub pitch_speed: Angle,
    #[state]
    angles: LookAngles,
    #[state]
    kick: Kick,
    /// The step from the target to the eye, without the bob of the animation.
    #[state]
    stilled: Smoother<Vec3>,
}

/// How to pose a character so that it looks where the player does.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct AimOffset {
    /// How far the head turns to the right of the body, with the recoil, once that has made its `body_turn`.
    pub yaw: Angle,
    /// How far the head looks up, with the recoil.
    pub pitch: Angle,
    /// How far the body must turn to the right to keep up. It is 0 while the head can reach.
    pub body_turn: Angle,
}

impl TrueFirstPerson {
    /// How to pose a character whose body has this rotation, in the rig's `axes`.
    ///
    /// If the rotation or a parameter is not finite, all of it is 0.
    pub fn aim_offset(&self, body_rotation: impl Into<[f32; 4]>, axes: Axes) -> AimOffset {
        let (look_yaw, pitch) = self.angles_with_recoil();
        let wanted = (look_yaw - axes.heading(Quat::from_array(body_rotation.into()))).wrapped();
        let yaw = wanted.clamp(-self.max_head_yaw, self.max_head_yaw);
        if !(yaw + pitch).as_radians().is_finite() {
            return AimOffset::default();
        }
        AimOffset {
            yaw,
            pitch,
            body_turn: wanted - yaw,
        }
    }

    #[inline]
    fn angles_with_recoil(&self) -> (Angle, Angle) {
        let rules = self.rules();
        let (yaw, pitch) = self.angles.get(&rules);
        let [right, up] = self.kick.angles();
        rules.nearest((yaw + right, pitch + self.recoil_pitch + up))
    }

    #[inline]
    fn rules(&self) -> LookRules {
        let max_pitch = Angle::degrees(90.0) - self.pitch_margin;
        LookRules {
            start: (self.yaw, self.pitch),
            speeds: (self.yaw_speed, self.pitch_speed),
            yaw_limits: None,
            pitch_limits: [-max_pitch, max_pitch],
        }
    }
}

impl Stage for TrueFirstPerson {}

impl Body for TrueFirstPerson {
    const FACES_PIVOT: bool = false;
    const VIEW: ViewKind = ViewKind::FirstPerson;
    const ADOPTS: bool = true;

    #[inline]
    fn place(&mut self, pose: &mut Pose, cx: &mut impl Context) {
        match &self.recoil {
            Some(recoil) => self.kick.advance(recoil, cx),
            None => self.kick = Kick::FRESH,
        }
        let steady = || {
            let (yaw, pitch) = self.angles_with_recoil();
            view_rotation(yaw, pitch, cx.axes())
        };
        let (target, sway) = (cx.target(), cx.player_settings().sway);
        let (socket_weight, calm) = (self.socket_weight * sway, 1.0 - sway);
        if let Some((socket, rotation)) = target.head() {
            pose.position = socket + rotate(rotation, Vec3::from(self.socket_offset));
            pose.rotation = if socket_weight >= 1.0 {
                rotation
            } else {
                slerp(steady(), rotation, socket_weight)
            };
        } else {
            pose.position = target.position() + Vec3::from(self.offset);
            pose.rotation = steady();
        }
        let stills = calm > 0.0 && target.head().is_some();
        if cx.snap() || !stills {
            self.stilled.snap();
        }
        if stills {
            let (eye, height) = (pose.position - target.position(), cx.subject_height());
            let stilled = self.stilled.follow(eye, STILLING, cx.dt());
            let (way, lag) = (stilled - eye).normalize_and_length();
            let lag = level_off(lag, MOST_STILLED.0 * height, MOST_STILLED.1 * height);
            pose.position += way * (calm * lag);
        }
        pose.pivot_on_eye(cx.subject_height());
    }

    fn adopt(&mut self, from: &Handover, cx: &mut impl Context) {
        self.angles.adopt(from, cx.axes(), &self.rules());
    }

    fn impulse(&mut self, impulse: ImpulseKind, cx: &mut impl Context) {
        if let Some(recoil) = &self.recoil {
            self.kick
                .take(impulse, recoil, cx.player_settings().shake, cx);
        }
    }

    direct_look!();
}
