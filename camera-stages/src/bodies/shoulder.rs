use super::geometry::view_rotation;
use super::lag;
use super::look_angles::{LookAngles, LookRules, direct_look};
use camera_rig::stage::math::{Smoother, Spring, rotate, sqrt};
use camera_rig::stage::{
    Body, Context, Handover, Params, Pose, SaveReader, SaveWriter, Stage, Vec3,
};
use camera_rig::{Angle, Axes, Issue, Seconds, ViewKind};

/// The pivot is at most this share of the way to the side of the picture.
const FURTHEST_ASIDE: f32 = 0.7;

/// Looks over its target's shoulder, for aiming. The view turns with no lag.
///
/// In 2D the view does not turn, and the camera stands `distance` in front of the plane of play.
#[derive(Clone, Debug, Params)]
#[params(contradiction = Self::contradiction)]
#[doc(alias("ThirdPersonFollow", "OverTheShoulder"))]
pub struct Shoulder {
    /// The pivot, from the target, in world axes. By default 1.6 above it.
    #[param(default = |axes| axes.offset(0, 1.6, 0))]
    pub offset: [f32; 3],
    /// How far the camera is to the right of the pivot, until the sides are swapped. On a narrow
    /// screen it is less, so that the pivot stays in the picture.
    #[param(default = |axes| axes.metres(0.6), known_as = [shoulder_offset, camera_side, socket_offset])]
    pub side_offset: f32,
    /// How far it is above the shoulder. Unlike `offset`, that tips with the view.
    #[param(known_as = [vertical_arm_length])]
    pub vertical_arm: f32,
    /// How far it is behind the shoulder.
    #[param(default = |axes| axes.metres(2.5), range = 0.., known_as = [camera_distance, arm, arm_length, radius])]
    pub distance: f32,
    /// How quickly it catches up with a target that moves. Lag never takes the pivot out of the
    /// picture.
    #[param(default = 0s, known_as = [damping, smoothing, smoothness, lag, half_life])]
    pub follow_half_life: Seconds,
    /// How quickly it crosses to the other side.
    #[param(default = 80ms)]
    pub swap_half_life: Seconds,
    /// Whether the crosshair stays on what it is on while it crosses. It needs `update_in`, and
    /// takes one sweep for each swap. For raising the sights, a blend has the same setting.
    pub keep_aim: bool,
    /// The yaw that the view starts at.
    #[param(default = 0deg)]
    pub yaw: Angle,
    /// The pitch that the view starts at.
    #[param(default = 0deg, range = -90deg..=90deg)]
    pub pitch: Angle,
    /// The lowest pitch of the view.
    #[param(default = -70deg, range = -90deg..=90deg)]
    pub min_pitch: Angle,
    /// The highest pitch of the view.
    #[param(default = 70deg, range = -90deg..=90deg)]
    pub max_pitch: Angle,
    /// How far a stick at full deflection turns the view sideways in a second.
    #[param(default = 180deg, known_as = [sensitivity])]
    pub yaw_speed: Angle,
    /// How far it turns the view up in a second. A negative speed inverts the stick.
    #[param(default = 120deg)]
    pub pitch_speed: Angle,
    #[state]
    angles: LookAngles,
    #[state]
    center: Spring<Vec3>,
    #[state]
    swapped: bool,
    /// From 1 on the authored side to −1 on the other.
    #[state]
    side: Smoother<f32>,
    /// How far from the pivot the crosshair was when the last swap began.
    #[state]
    aim_distance: Option<f32>,
}

impl Shoulder {
    /// Moves the camera over the other shoulder.
    pub const fn swap_sides(&mut self) {
        (self.swapped, self.aim_distance) = (!self.swapped, None);
    }

    /// Whether it is on the side opposite to `side_offset`, or on its way there.
    pub const fn is_swapped(&self) -> bool {
        self.swapped
    }

    const fn contradiction(&self) -> Option<&'static str> {
        if self.min_pitch.as_radians() > self.max_pitch.as_radians() {
            return Some("`min_pitch` is above `max_pitch`; swap them");
        }
        None
    }

    /// The pose with no lag, on a side from −1 to 1.
    #[inline]
    fn pose_at(&self, side: f32, mut pose: Pose, axes: Axes) -> Pose {
        let (yaw, pitch) = self.angles.get(&self.rules());
        pose.rotation = view_rotation(yaw, pitch, axes);
        let shoulder = axes.compose(side * self.side_offset, self.vertical_arm, 0.0);
        pose.shoulder = rotate(pose.rotation, shoulder);
        pose.position = pose.pivot + pose.shoulder - pose.forward(axes) * self.distance;
        pose
    }

    /// Turns by as much as a step from one side toward the other would move the crosshair.
    #[inline(never)]
    fn hold_aim(&mut self, sides: [f32; 2], pose: Pose, cx: &mut impl Context) {
        if !cx.has_surroundings() {
            return cx.report(Issue::NoSurroundings);
        }
        let axes = cx.axes();
        let [from, to] = sides.map(|side| self.pose_at(side, pose, axes));
        let measure = || from.crosshair(cx).distance(from.pivot);
        let distance = *self.aim_distance.get_or_insert_with(measure);
        // A point nearer than the side offset cannot be aimed at from both sides.
        let distance = distance.max(1.5 * (self.side_offset.abs() + self.vertical_arm.abs()));
        let ahead = sqrt(distance * distance - from.shoulder.length_squared());
        let point = from.pivot + from.shoulder + from.forward(axes) * ahead;
        self.angles
            .set(to.angles_toward(point, axes), &self.rules());
    }

    #[inline]
    fn rules(&self) -> LookRules {
        LookRules {
            start: (self.yaw, self.pitch),
            speeds: (self.yaw_speed, self.pitch_speed),
            yaw_limits: None,
            pitch_limits: [self.min_pitch, self.max_pitch],
        }
    }
}

impl Stage for Shoulder {
    fn warp(&mut self, delta: Vec3) {
        self.center.shift(delta);
    }

    fn write_save(&self, save: &mut SaveWriter<'_>) {
        if self.swapped {
            save.put("swapped", true);
        }
    }

    fn read_save(&mut self, save: &mut SaveReader<'_>) {
        self.swapped = save.get("swapped").unwrap_or(false);
    }
}

impl Body for Shoulder {
    const FACES_PIVOT: bool = false;
    const VIEW: ViewKind = ViewKind::ThirdPerson;
    const ADOPTS: bool = true;

    #[inline]
    fn place(&mut self, pose: &mut Pose, cx: &mut impl Context) {
        if cx.snap() {
            self.center.snap();
            self.side.snap();
        }
        let (axes, dt) = (cx.axes(), cx.dt());
        let half_width = 0.5 * cx.aspect() * pose.lens.height_at(self.distance);
        let fits = (FURTHEST_ASIDE * half_width / self.side_offset.abs()).min(1.0);
        let (last_side, side) = (self.side.value(), if self.swapped { -1.0 } else { 1.0 });
        let side = self.side.approach(side, self.swap_half_life, dt);
        pose.pivot = cx.target().position() + Vec3::from(self.offset);
        let keeps_aim = self.keep_aim && !axes.is_2d();
        if let Some(last_side) = last_side.filter(|&last| keeps_aim && last != side) {
            self.hold_aim([last_side * fits, side * fits], *pose, cx);
        }
        *pose = self.pose_at(side * fits, *pose, axes);
        let sight = pose.forward(axes) * self.distance - pose.shoulder;
        let lag = self.center.follow(pose.pivot, self.follow_half_life, dt) - pose.pivot;
        let lag = lag::turned(lag, sight, pose, cx);
        cx.report_lag(lag);
        pose.position = pose.pivot + lag - sight;
    }

    fn adopt(&mut self, from: &Handover, cx: &mut impl Context) {
        self.angles.adopt(from, cx.axes(), &self.rules());
    }

    direct_look!();
}
