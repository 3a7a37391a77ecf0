mod shape;
mod steering;

pub use shape::OrbitShape;

use super::controls::{Arguments, Idle};
use super::geometry::view_direction;
use super::look_angles::{LookAngles, LookRules};
use super::{lag, sketch};
use crate::stage::Pen;
use crate::stage::math::{Smoother, Spring, clamp};
use crate::stage::{Body, Context, Fresh, Handover, Params, Pose, Stage, Vec3};
use crate::{Angle, Lens, Look, Seconds, ViewKind};
use core::f32::consts::TAU;
use shape::Rings;

/// Orbits its target where the player steers: the usual third-person camera.
///
/// Look input moves goal angles, and the camera eases to them around the pivot. Looking up lowers
/// the camera. In 2D the angles do nothing, and it stands in front of the pivot.
#[derive(Clone, Debug, Params)]
#[params(contradiction = Self::contradiction)]
pub struct DynamicOrbit {
    /// The pivot, from the target, in world axes.
    pub offset: [f32; 3],
    /// How far the camera is from the pivot at each elevation.
    #[param(nested)]
    pub shape: OrbitShape,
    /// The yaw that the view starts at. At 0 the camera is behind the pivot and looks forward.
    #[param(default = 0deg)]
    pub yaw: Angle,
    /// How far above the pivot the camera starts.
    #[param(default = 15deg, range = -89deg..=89deg)]
    pub elevation: Angle,
    /// How quickly the angles and the zoom reach their goals, in real time.
    #[param(default = 50ms)]
    pub half_life: Seconds,
    /// How quickly it catches up with a target that moves. Lag never lets the pivot pass it or,
    /// in 2D, leave the picture.
    #[param(default = 0s)]
    pub follow_half_life: Seconds,
    /// How far a stick at full deflection turns the view sideways in a second.
    #[param(default = 180deg)]
    pub yaw_speed: Angle,
    /// How far it turns the view up in a second. A negative speed inverts the stick.
    #[param(default = 120deg)]
    pub pitch_speed: Angle,
    /// The leftmost and the rightmost yaw, if it may not go all the way round.
    #[param(range = -360deg..=360deg)]
    pub yaw_limits: Option<[Angle; 2]>,
    /// The lowest elevation. A shape of rings also ends at its bottom ring.
    #[param(default = -85deg, range = -89deg..=89deg)]
    pub min_elevation: Angle,
    /// The highest elevation. A shape of rings also ends at its top ring.
    #[param(default = 85deg, range = -89deg..=89deg)]
    pub max_elevation: Angle,
    /// The smallest factor that zoom may put on the distance.
    #[param(default = 0.25, range = 0.001..=1)]
    pub min_zoom: f32,
    /// The largest such factor.
    #[param(default = 4, range = 1..)]
    pub max_zoom: f32,
    /// After this time without look input it returns to `elevation`, and to `yaw` from the
    /// direction that the target faces.
    pub recenter_after: Option<Seconds>,
    /// How quickly it returns.
    #[param(default = 500ms)]
    pub recenter_half_life: Seconds,
    /// Whether it goes back to `yaw` and `elevation` when it starts to show without inheriting.
    pub reset_on_show: bool,
    #[state]
    goal: LookAngles,
    #[state(default = 1)]
    zoom: f32,
    /// Yaw, pitch and zoom.
    #[state]
    eased: Smoother<Vec3>,
    #[state]
    center: Spring<Vec3>,
    #[state]
    rings: Rings,
    #[state]
    idle: Idle,
    /// Tells the next snap that `eased` holds another camera's place.
    #[state]
    adopted: bool,
    /// From its own pivot to the one that it adopted, which it eases away from.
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
        match self.yaw_limits {
            Some([left, right]) if left.as_radians() > right.as_radians() => {
                Some("the first of `yaw_limits` is above the second; swap them")
            }
            _ => None,
        }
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

    /// What `eased` makes for.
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

    #[cold]
    fn start(&mut self, lens: Lens) {
        self.center.snap();
        self.idle = Idle::FRESH;
        if !core::mem::take(&mut self.adopted) {
            self.eased.snap();
            self.detour = None;
        } else if let (Some(eased), Some(_)) = (self.eased.value(), lens.ortho_height()) {
            // This lens would take the length of the adopted arm for a zoom.
            self.eased.set(eased.with_z(self.zoom), self.goal_lanes());
        }
    }
}

impl Stage for DynamicOrbit {
    fn warp(&mut self, delta: Vec3) {
        self.center.shift(delta);
    }

    fn draw(&self, pen: &mut Pen<'_>) {
        let Some(pose) = pen.pose() else {
            return;
        };
        let shape = &self.shape;
        let rings = match shape.sphere {
            Some(_) => [
                self.min_elevation,
                self.goal_elevation(),
                self.max_elevation,
            ]
            .map(|elevation| shape.at(elevation)),
            None => [shape.bottom, shape.middle, shape.top],
        };
        for ring in rings {
            sketch::orbit(pose.pivot, ring.map(|size| size * self.zoom), pen);
        }
    }
}

impl Body for DynamicOrbit {
    const VIEW: ViewKind = ViewKind::ThirdPerson;
    const ADOPTS: bool = true;

    #[inline(always)]
    fn place(&mut self, pose: &mut Pose, cx: &mut impl Context) {
        self.arguments.report(cx);
        let mut real_dt = cx.real_dt();
        if cx.snap() {
            self.start(pose.lens);
            real_dt = 0.0;
        } else if let Some(delay) = self.recenter_after {
            self.recenter(delay, cx);
        }
        let eased = self
            .eased
            .follow(self.goal_lanes(), self.half_life, real_dt);
        let (yaw, pitch, zoom) = (Angle::radians(eased.x), Angle::radians(eased.y), eased.z);
        let arm = view_direction(yaw, pitch, cx.axes()) * (self.distance(pitch) * zoom);

        pose.pivot = cx.target().position() + Vec3::from(self.offset);
        if pose.lens.ortho_height().is_some() {
            pose.lens = pose.lens.scaled(zoom);
        }
        let center = self
            .center
            .follow(pose.pivot, self.follow_half_life, cx.dt());
        pose.position = pose.pivot - arm;
        if self.follow_half_life > Seconds::ZERO {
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
        self.take_over(from, cx);
    }

    #[inline(always)]
    fn look(&mut self, look: Look) {
        let wrap = self.goal.turn(look, &self.rules()).as_radians();
        if wrap != 0.0 {
            // The easing goes the way that the hand went, but no wild input spins it for long.
            let wrap = clamp(wrap, -2.0 * TAU, 2.0 * TAU);
            self.eased.shift(Vec3::new(wrap, 0.0, 0.0));
        }
    }

    fn look_angles(&self) -> Option<(Angle, Angle)> {
        Some((self.goal_yaw(), -self.goal_elevation()))
    }

    fn set_look(&mut self, yaw: Angle, pitch: Angle) {
        self.set_orbit(yaw, -pitch);
        if let Some(eased) = self.eased.value() {
            let goal = self.goal_lanes();
            self.eased.set(goal.with_z(eased.z), goal);
        }
    }
}
