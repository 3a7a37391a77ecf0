use super::controls::Arguments;
use super::geometry::view_rotation;
use super::lag;
use camera_rig::stage::math::{Smoother, Spring, rotate};
use camera_rig::stage::{
    Body, Context, List, Params, Pose, SaveReader, SaveWriter, Stage, Vec2, Vec3,
};
use camera_rig::{Angle, Axes, Seconds, ViewKind};

/// Looks down on its target from high above, for a top-down or isometric game. The game turns it in steps,
/// zooms it and pans it.
///
/// Those ease on real time, so they also work in a paused game. Zoom scales an orthographic lens,
/// which has its own height at `start_level`. In 2D the angles do nothing.
#[derive(Clone, Debug, Params)]
#[params(contradiction = Self::contradiction)]
pub struct TopDown {
    /// The point that it looks at, from the target, in world axes.
    pub offset: [f32; 3],
    /// How far it sits above that point. 90° looks straight down.
    #[param(default = 55deg, range = 0deg..=90deg, known_as = [pitch, angle])]
    pub elevation: Angle,
    /// The direction of view before any turn.
    #[param(default = 45deg)]
    pub yaw: Angle,
    /// How far one step turns it.
    #[param(default = 90deg, range = 0deg..=180deg)]
    pub yaw_step: Angle,
    /// The distances that it zooms between, nearest first.
    #[param(default = |axes| [axes.metres(8), axes.metres(14), axes.metres(22)], range = 0.001.., known_as = [distance, height, zoom])]
    pub zoom_levels: List<f32, 8>,
    /// The index of the zoom level that it starts at. An index that is too large means the last level.
    #[param(default = 1, range = 0..=7)]
    pub start_level: usize,
    /// How far it may be panned from the target.
    #[param(default = |axes| axes.metres(10), range = 0..)]
    pub pan_limit: f32,
    /// How quickly it turns, zooms and pans.
    #[param(default = 80ms)]
    pub half_life: Seconds,
    /// How quickly it catches up with a target that moves. Lag never takes that out of the picture.
    #[param(default = 100ms, known_as = [damping, smoothing, smoothness])]
    pub follow_half_life: Seconds,
    /// The sum of the steps, from −180° to 180°.
    #[state]
    turned: Angle,
    #[state]
    level: Option<usize>,
    #[state]
    panned: Vec3,
    /// Panning that waits for the next update, which knows the axes.
    #[state]
    pending_pan: Vec2,
    #[state]
    eased_turn: Smoother<Angle>,
    #[state]
    eased_distance: Smoother<f32>,
    #[state]
    eased_pan: Smoother<Vec3>,
    #[state]
    center: Spring<Vec3>,
    #[state]
    arguments: Arguments,
}

impl TopDown {
    /// Turns the view by this many steps to the right, or to the left if negative.
    pub fn turn(&mut self, steps: i8) {
        let turned = self.turned + self.yaw_step * f32::from(steps);
        self.turned = turned.wrapped();
        self.eased_turn.shift(self.turned - turned);
    }

    /// The index of the zoom level that it is at, or easing to.
    pub fn zoom_level(&self) -> usize {
        self.nearest_level(self.level.unwrap_or(self.start_level))
    }

    /// Eases to the zoom level with this index, or to the last if there is none.
    pub fn set_zoom_level(&mut self, level: usize) {
        self.level = Some(level);
    }

    /// Eases to the next nearer zoom level, if there is one.
    pub fn zoom_in(&mut self) {
        self.set_zoom_level(self.zoom_level().saturating_sub(1));
    }

    /// Eases to the next further zoom level, if there is one.
    pub fn zoom_out(&mut self) {
        self.set_zoom_level(self.zoom_level() + 1);
    }

    /// Slides the view over the ground by `[right, up]` on the screen, in world units, as far as
    /// `pan_limit` allows. A step that is not finite is ignored and reported.
    pub fn pan(&mut self, step: impl Into<[f32; 2]>) {
        let step = step.into();
        if self.arguments.accept(&step) {
            self.pending_pan += Vec2::from(step);
        }
    }

    /// Eases back to the target.
    pub fn reset_pan(&mut self) {
        (self.panned, self.pending_pan) = (Vec3::ZERO, Vec2::ZERO);
        if let Some(eased) = self.eased_pan.value() {
            self.eased_pan.set(eased, Vec3::ZERO);
        }
    }

    const fn contradiction(&self) -> Option<&'static str> {
        let mut levels = self.zoom_levels.as_slice();
        if levels.is_empty() {
            return Some("`zoom_levels` is empty; give at least one distance");
        }
        while let [near, rest @ ..] = levels {
            if matches!(rest, [far, ..] if *far <= *near) {
                return Some("`zoom_levels` must go from the nearest to the furthest");
            }
            levels = rest;
        }
        None
    }

    #[inline]
    fn nearest_level(&self, level: usize) -> usize {
        level.min(self.zoom_levels.len().saturating_sub(1))
    }

    /// Without any level this is NaN, which the rig reports.
    #[inline]
    fn distance_at(&self, level: usize) -> f32 {
        let distance = self.zoom_levels.get(self.nearest_level(level));
        distance.copied().unwrap_or(f32::NAN)
    }

    #[inline]
    fn pan_goal(&mut self, yaw: Angle, axes: Axes) -> Vec3 {
        if self.pending_pan != Vec2::ZERO {
            let Vec2 { x, y } = core::mem::take(&mut self.pending_pan);
            let step = axes.in_plane(axes.compose(x, y, y));
            self.panned += rotate(view_rotation(yaw, Angle::ZERO, axes), step);
        }
        self.panned = self.panned.clamp_length_max(self.pan_limit.max(0.0));
        self.panned
    }
}

impl Stage for TopDown {
    fn warp(&mut self, delta: Vec3) {
        self.center.shift(delta);
    }

    fn write_save(&self, save: &mut SaveWriter<'_>) {
        if self.turned != Angle::ZERO {
            save.put("turn", self.turned);
        }
        if self.level.is_some() {
            save.put("zoom_level", self.zoom_level());
        }
        let pan = match self.pending_pan == Vec2::ZERO {
            true => self.panned,
            false => self.clone().pan_goal(self.yaw + self.turned, save.axes()),
        };
        if pan != Vec3::ZERO {
            save.put("pan", pan);
        }
    }

    fn read_save(&mut self, save: &mut SaveReader<'_>) {
        self.turned = save.get("turn").unwrap_or(Angle::ZERO).wrapped();
        self.level = save.get("zoom_level");
        if self.level.is_some_and(|level| level != self.zoom_level()) {
            save.report_misfit("zoom_level");
        }
        self.panned = save.get("pan").unwrap_or(Vec3::ZERO);
        // A pan that was at the limit may have been rounded past it.
        if self.panned.length() > self.pan_limit * 1.0001 {
            save.report_misfit("pan");
        }
    }
}

impl Body for TopDown {
    const FACES_PIVOT: bool = false;
    const VIEW: ViewKind = ViewKind::TopDown;

    #[inline]
    fn place(&mut self, pose: &mut Pose, cx: &mut impl Context) {
        self.arguments.report(cx);
        if cx.snap() {
            self.eased_turn.snap();
            self.eased_distance.snap();
            self.eased_pan.snap();
            self.center.snap();
        }
        let (axes, half_life, real_dt) = (cx.axes(), self.half_life, cx.real_dt());
        let yaw = self.yaw + self.eased_turn.approach(self.turned, half_life, real_dt);
        let distance = self.distance_at(self.zoom_level());
        let distance = self.eased_distance.approach(distance, half_life, real_dt);
        let pan = self.pan_goal(yaw, axes);
        let pan = self.eased_pan.follow(pan, half_life, real_dt);
        let point = cx.target().position() + Vec3::from(self.offset);
        let center = self.center.follow(point, self.follow_half_life, cx.dt());

        pose.rotation = view_rotation(yaw, -self.elevation, axes);
        pose.pivot = point + pan;
        if pose.lens.ortho_height().is_some() {
            let zoom = distance / self.distance_at(self.start_level);
            pose.lens = pose.lens.scaled(zoom);
        }
        let sight = pose.forward(axes) * distance;
        let lag = lag::turned(center - point, sight, pose, cx);
        cx.report_lag(lag);
        pose.position = pose.pivot + lag - sight;
    }

    /// Gives up the part of the pan that leads past the limit.
    fn pushed_back(&mut self, step: Vec3) {
        // Along each axis, the step applies only if it leads toward 0, and the pan stops at 0.
        let undone = |pan: Vec3| {
            let (least, most) = (pan.min(Vec3::ZERO), pan.max(Vec3::ZERO));
            (pan + step).min(most).max(least)
        };
        if let Some(eased) = self.eased_pan.value() {
            self.panned = undone(self.panned);
            self.eased_pan.set(undone(eased), self.panned);
        }
    }

    fn look_angles(&self) -> Option<(Angle, Angle)> {
        Some(((self.yaw + self.turned).wrapped(), -self.elevation))
    }
}
