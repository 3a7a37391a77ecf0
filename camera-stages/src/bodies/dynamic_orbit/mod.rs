mod automatic;
mod easing;
mod ground;
mod shape;
mod steering;
mod whiskers;

pub use shape::OrbitShape;

use super::controls::{Arguments, Idle};
use super::geometry::{facing, view_direction};
use super::look_angles::{LookAngles, LookRules, crossed_limits};
use super::swing::Heading;
use super::{lag, sketch};
use camera_rig::stage::math::{Smoother, Spring, clamp};
use camera_rig::stage::{
    Body, Context, Fresh, Handover, Params, Pen, Pose, SaveReader, SaveWriter, Stage, TargetState,
    Vec3,
};
use camera_rig::{Angle, Axes, BlendShape, Control, Lens, Look, Seconds, ViewKind};
use core::f32::consts::TAU;
use ground::Ground;
use shape::Rings;

/// Orbits its target where the player steers: the usual third-person camera.
///
/// Look input moves goal angles, and the camera eases to them around the pivot. Looking up lowers
/// the camera. In 2D the angles do nothing, and it stands in front of the pivot.
#[derive(Clone, Debug, Params)]
#[params(contradiction = Self::contradiction)]
#[doc(alias("FreeLook", "OrbitalFollow", "ThirdPerson", "SpringArm"))]
pub struct DynamicOrbit {
    /// The pivot, from the target, in world axes.
    #[param(known_as = [target_offset, pivot, height])]
    pub offset: [f32; 3],
    /// How far the camera is from the pivot at each elevation.
    #[param(default = |axes| OrbitShape::defaults(axes), nested, known_as = [radius, distance, arm, arm_length, orbits, orbit_style])]
    pub shape: OrbitShape,
    /// The yaw that the view starts at. At 0 the camera is behind the pivot and looks forward.
    #[param(default = 0deg, known_as = [horizontal_axis])]
    pub yaw: Angle,
    /// How far above the pivot the camera starts.
    #[param(default = 15deg, range = -89deg..=89deg, known_as = [pitch, vertical_axis])]
    pub elevation: Angle,
    /// How quickly the angles and the zoom reach their goals, in real time.
    #[param(default = 50ms)]
    pub half_life: Seconds,
    /// The path that it takes there. A straight one cuts the corner, and passes over the pivot in
    /// a half turn. `Auto` is `Spherical` here.
    #[param(default = BlendShape::Spherical)]
    pub ease_shape: BlendShape,
    /// How quickly it catches up with a target that moves. However far it lags, its target cannot overtake
    /// it, or in 2D leave the screen.
    #[param(default = 0s, known_as = [damping, smoothing, smoothness, position_damping, lag])]
    pub follow_half_life: Seconds,
    /// How far a stick at full deflection turns the view sideways in a second.
    #[param(default = 180deg, known_as = [sensitivity])]
    pub yaw_speed: Angle,
    /// How far it turns the view up in a second. A negative speed inverts the stick.
    #[param(default = 120deg)]
    pub pitch_speed: Angle,
    /// Whether it turns with its target, as round a vehicle. Its yaw, its limits and its look angles then
    /// count from the target's heading.
    #[param(known_as = [binding_mode, frame])]
    pub relative: bool,
    /// The leftmost and the rightmost yaw, if it may not go all the way round.
    #[param(range = -360deg..=360deg)]
    pub yaw_limits: Option<[Angle; 2]>,
    /// The lowest elevation. A shape of rings also ends at its bottom ring.
    #[param(default = -85deg, range = -89deg..=89deg, known_as = [min_pitch])]
    pub min_elevation: Angle,
    /// The highest elevation. A shape of rings also ends at its top ring.
    #[param(default = 85deg, range = -89deg..=89deg, known_as = [max_pitch])]
    pub max_elevation: Angle,
    /// The smallest factor that zoom may put on the distance.
    #[param(default = 0.25, range = 0.001..=1)]
    pub min_zoom: f32,
    /// The largest such factor.
    #[param(default = 4, range = 1..)]
    pub max_zoom: f32,
    /// After this time without look input it returns to `elevation`, and to `yaw` from the
    /// direction that the target faces.
    #[param(known_as = [recentering])]
    pub recenter_after: Option<Seconds>,
    /// How quickly it returns.
    #[param(default = 500ms)]
    pub recenter_half_life: Seconds,
    /// Whether it goes back to `yaw` and `elevation` when it starts to show, unless the blend says `inherit`.
    pub reset_on_show: bool,
    /// How much a moving target drags it round behind itself: at 1, as if it were towed by its
    /// arm. Look input adds to that.
    #[param(range = 0..=1)]
    pub drag: f32,
    /// How far beside its arm it feels for what the target is about to go behind, and swings aside
    /// from that. At 0 it does not. Look input stops it at once, and for half a second. It takes up
    /// to six rays in a frame in which the target moves sideways.
    #[param(default = 0deg, range = 0deg..=90deg)]
    pub avoid_angle: Angle,
    /// What it swings aside from: a mask that is passed on in each sweep. By default, everything.
    #[param(default = u32::MAX)]
    pub avoid_layers: u32,
    /// The share of the ground's slope that is added to the pitch, so that it looks up a hill. It
    /// reads the slope from where the target stands and lands, with no sweeps. The look angles do
    /// not include it.
    #[param(range = 0..=1)]
    pub slope_share: f32,
    /// How high a target that is not grounded may rise without lifting the pivot, which catches up
    /// on landing. The pivot lags by up to 1.25 times this.
    #[param(range = 0..)]
    pub jump_height: f32,
    #[state]
    goal: LookAngles,
    #[state(default = 1)]
    zoom: f32,
    /// Yaw, pitch and zoom.
    #[state]
    eased: Smoother<Vec3>,
    /// The goal of `eased` in the last frame, which a path that is not spherical needs.
    #[state]
    last_goal: Option<Vec3>,
    #[state]
    center: Spring<Vec3>,
    #[state]
    rings: Rings,
    #[state]
    heading: Heading,
    #[state]
    idle: Idle,
    /// How fast it swings aside, in radians a second to the right.
    #[state]
    swing_speed: Smoother<f32>,
    /// The time since the player or the game steered, if either has.
    #[state]
    steered: Option<Idle>,
    #[state]
    ground: Ground,
    /// Tells the next snap that `eased` holds another camera's place.
    #[state]
    adopted: bool,
    /// The step from the orbit's own pivot to the adopted one. It decays to zero.
    #[state]
    detour: Option<Vec3>,
    #[state]
    arguments: Arguments,
}

impl DynamicOrbit {
    const fn contradiction(&self) -> Option<&'static str> {
        if self.min_elevation.as_radians() > self.max_elevation.as_radians() {
            return Some("`min_elevation` is above `max_elevation`; swap them");
        }
        crossed_limits(self.yaw_limits)
    }

    #[inline(always)]
    fn rules(&self) -> LookRules {
        let (mut lowest, mut highest) = (self.min_elevation, self.max_elevation);
        if self.shape.sphere.is_none() {
            let [bottom, top] = { self.rings }.update(&self.shape).limits();
            (lowest, highest) = (bottom.clamp(lowest, highest), top.clamp(lowest, highest));
        }
        LookRules {
            start: (self.yaw, -self.elevation),
            speeds: (self.yaw_speed, self.pitch_speed),
            yaw_limits: self.yaw_limits,
            pitch_limits: [-highest, -lowest],
        }
    }

    /// The goal of `eased`: a yaw, a pitch and a zoom.
    #[inline(always)]
    fn goal_lanes(&self) -> Vec3 {
        let (yaw, pitch) = self.goal.get(&self.rules());
        Vec3::new(yaw.as_radians(), pitch.as_radians(), self.zoom)
    }

    #[inline(always)]
    fn distance(&mut self, pitch: Angle) -> f32 {
        match self.shape.sphere {
            Some(radius) => radius,
            None => self.rings.update(&self.shape).distance(-pitch),
        }
    }

    /// The yaw that its own counts from.
    #[inline]
    fn base(&self) -> Angle {
        if self.relative {
            self.heading.bearing()
        } else {
            Angle::ZERO
        }
    }

    /// Whether every option is off. It is one test, since the usual frame pays for it.
    #[inline(always)]
    fn is_plain(&self) -> bool {
        let options = self.drag.to_bits()
            | self.avoid_angle.as_radians().to_bits()
            | self.slope_share.to_bits()
            | self.jump_height.to_bits()
            | u32::from(self.recenter_after.is_some() | self.relative);
        options == 0 && self.ease_shape == BlendShape::Spherical
    }

    /// The yaw, the pitch and the zoom to show, and how far the pivot is held down.
    #[cold]
    #[inline(never)]
    fn ease_over_ground(
        &mut self,
        target: &TargetState,
        slope_share: f32,
        axes: Axes,
        [dt, real_dt]: [f32; 2],
    ) -> (Vec3, f32) {
        let shape = match axes.is_2d() {
            true => BlendShape::Spherical,
            false => self.ease_shape,
        };
        let mut eased = self.ease(shape, real_dt);
        if self.relative {
            let goal = facing(target, axes).unwrap_or(self.base());
            eased.x += self.heading.follow(goal, self.half_life, dt).as_radians();
        } else {
            self.heading = Heading::FRESH;
        }
        if self.slope_share == 0.0 && self.jump_height == 0.0 {
            self.ground = Ground::FRESH;
            return (eased, 0.0);
        }
        let arm = self.distance(Angle::ZERO);
        let held = self.ground.follow(target, arm, self.jump_height, axes, dt);
        if axes.is_2d() {
            return (eased, held);
        }
        let tilt = self.ground.slope(Angle::radians(eased.x)) * slope_share;
        let pitch = self.tilted(Angle::radians(eased.y), tilt);
        (eased.with_y(pitch.as_radians()), held)
    }

    /// Adds a tilt that takes a pitch no further past its limits. An adopted pitch may start there.
    fn tilted(&self, pitch: Angle, tilt: Angle) -> Angle {
        let [lowest, highest] = self.rules().pitch_limits;
        let [down, up] = [lowest, highest].map(|limit| (limit - pitch).as_radians());
        pitch + Angle::radians(clamp(tilt.as_radians(), down.min(0.0), up.max(0.0)))
    }

    #[cold]
    fn start(&mut self, lens: Lens, is_restored: bool) {
        self.center.snap();
        self.stop_turning();
        self.heading = Heading::FRESH;
        if !is_restored {
            self.ground = Ground::FRESH;
        }
        if !core::mem::take(&mut self.adopted) {
            self.eased.snap();
            self.detour = None;
        } else if let (Some(eased), Some(_)) = (self.eased.value(), lens.ortho_height()) {
            // This lens would take the length of the adopted arm for a zoom.
            self.restart_easing(eased.with_z(self.zoom));
        }
    }
}

impl Stage for DynamicOrbit {
    fn warp(&mut self, delta: Vec3) {
        self.center.shift(delta);
        self.ground.shift(delta);
    }

    fn draw(&self, pen: &mut Pen<'_>) {
        let Some(pose) = pen.pose() else {
            return;
        };
        let shape = &self.shape;
        let (lowest, highest) = (self.min_elevation, self.max_elevation);
        let rings = match shape.sphere {
            Some(_) => [lowest, self.goal_elevation(), highest].map(|angle| shape.at(angle)),
            None => [shape.bottom, shape.middle, shape.top],
        };
        for ring in rings {
            sketch::orbit(pose.pivot, ring.map(|size| size * self.zoom), pen);
        }
    }

    fn write_save(&self, save: &mut SaveWriter<'_>) {
        if self.zoom != 1.0 {
            save.put("zoom", self.zoom);
        }
        self.ground.write_save(save);
    }

    fn read_save(&mut self, save: &mut SaveReader<'_>) {
        if let Some(zoom) = save.get("zoom") {
            self.zoom = clamp(zoom, self.min_zoom, self.max_zoom);
            if self.zoom != zoom {
                save.report_misfit("zoom");
            }
        }
        self.ground.read_save(save);
    }
}

impl Body for DynamicOrbit {
    const FACES_PIVOT: bool = true;
    const VIEW: ViewKind = ViewKind::ThirdPerson;
    const ADOPTS: bool = true;

    #[inline(always)]
    fn place(&mut self, pose: &mut Pose, cx: &mut impl Context) {
        self.arguments.report(cx);
        let mut real_dt = cx.real_dt();
        if cx.snap() {
            self.start(pose.lens, cx.is_restored());
            real_dt = 0.0;
        }
        let eased;
        if self.is_plain() {
            let goal = self.goal_lanes();
            eased = self.eased.follow(goal, self.half_life, real_dt);
            pose.pivot = cx.target().position() + Vec3::from(self.offset);
        } else {
            let pivot = cx.target().position() + Vec3::from(self.offset);
            let held;
            let slope_share = self.steer_itself(pivot, cx);
            (eased, held) =
                self.ease_over_ground(cx.target(), slope_share, cx.axes(), [cx.dt(), real_dt]);
            pose.pivot = pivot - cx.axes().up() * held;
        }
        let (yaw, pitch, zoom) = (Angle::radians(eased.x), Angle::radians(eased.y), eased.z);
        let arm = view_direction(yaw, pitch, cx.axes()) * (self.distance(pitch) * zoom);

        if pose.lens.ortho_height().is_some() {
            pose.lens = pose.lens.scaled(zoom);
        }
        let center = self
            .center
            .follow(pose.pivot, self.follow_half_life, cx.dt());
        pose.position = pose.pivot - arm;
        if self.follow_half_life.as_secs() > 0.0 {
            let lag = lag::facing(center - pose.pivot, arm, pose.lens, cx);
            cx.report_lag(lag);
            pose.position += lag;
        }
        if let Some(detour) = self.detour {
            let detour = self.ease_detour(detour, real_dt);
            pose.pivot += detour;
            pose.position += detour;
        }
    }

    fn enter(&mut self) {
        if self.reset_on_show {
            self.goal = LookAngles::FRESH;
        }
    }

    fn adopt(&mut self, from: &Handover, cx: &mut impl Context) {
        match self.reset_on_show && !from.is_asked_for {
            true => self.enter(),
            false => self.take_over(from, cx),
        }
    }

    #[inline(always)]
    fn look(&mut self, look: Look) {
        let wrap = self.goal.turn(look, &self.rules()).as_radians();
        if wrap != 0.0 {
            // The easing turns the way that the input did, but by two turns at most.
            let wrap = clamp(wrap, -2.0 * TAU, 2.0 * TAU);
            self.eased.shift(Vec3::new(wrap, 0.0, 0.0));
        }
    }

    fn control(&mut self, control: Control) {
        if let Control::Zoom(factor) = control {
            self.zoom_by(factor);
        }
    }

    fn look_base(&self) -> Angle {
        self.base()
    }

    fn look_angles(&self) -> Option<(Angle, Angle)> {
        Some((self.goal_yaw(), -self.goal_elevation()))
    }

    fn set_look(&mut self, yaw: Angle, pitch: Angle) {
        self.set_orbit(yaw, -pitch);
        if let Some(eased) = self.eased.value() {
            self.restart_easing(self.goal_lanes().with_z(eased.z));
        }
        self.ground.forget_slope();
    }
}
