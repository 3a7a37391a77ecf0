mod leash;

use super::controls::Idle;
use super::geometry::{bearing, facing, turn_to};
use super::{OffsetFrame, lag};
use crate::easing::share_closed;
use camera_rig::stage::math::{Smoother, clamp, lerp, rotate};
use camera_rig::stage::{
    Body, Context, Fresh, Handover, LineKind, Params, Pen, Pose, SaveReader, SaveWriter, Stage,
    Vec3,
};
use camera_rig::{Angle, Axes, Seconds, ViewKind};
use leash::Leash;

/// How far inside the band it comes to rest, as a share of the band's width.
const MARGIN: f32 = 0.001;
/// Below this many times `outer` a second, a target stands still.
const STILL_SPEED: f32 = 0.01;

/// Is led by its target as if on a leash: it holds still until the target is too far or too near.
///
/// Turning on the spot does not move it, and it arcs aside for a target that runs at it. In 2D the
/// band lies in the screen's plane, and `height` is the distance in front of that.
#[derive(Clone, Debug, Params)]
#[params(contradiction = Self::contradiction)]
pub struct LeadingFollow {
    /// The pivot, from the target, in world axes.
    pub offset: [f32; 3],
    /// The least horizontal distance from the pivot. By default 2; in 2D, 0.
    #[param(default = |axes| { if axes.is_2d() { 0.0 } else { axes.metres(2.0) } }, range = 0..)]
    pub inner: f32,
    /// The greatest horizontal distance from the pivot.
    #[param(default = |axes| axes.metres(5), range = 0.001.., known_as = [distance, radius])]
    pub outer: f32,
    /// How far above the pivot it stays.
    #[param(default = |axes| axes.metres(2))]
    pub height: f32,
    /// The direction of view that it starts with, and has after a cut, from the middle of the band.
    #[param(default = 0deg)]
    pub yaw: Angle,
    /// What `yaw` is measured from: with `Heading` it starts behind its target's back, and with
    /// `Velocity` behind its travel, or its back if it stands. After a cut, the direction of travel is
    /// known only if the game passes the target's velocity.
    #[param(default = OffsetFrame::World)]
    pub yaw_frame: OffsetFrame,
    /// How quickly it gets back into the band. In 2D, lag never takes the pivot out of the picture.
    #[param(default = 150ms, known_as = [damping, smoothing, smoothness])]
    pub half_life: Seconds,
    /// How quickly it catches up with a change of height.
    #[param(default = 300ms)]
    pub height_half_life: Seconds,
    /// After the target has stood still for this time, it arcs behind it. If the target has no rotation, it
    /// goes to the side that the target came from.
    pub recenter_after: Option<Seconds>,
    /// How far to the right of the target's heading it then looks.
    #[param(default = 0deg, range = -180deg..=180deg)]
    pub recenter_angle: Angle,
    /// How quickly it arcs there.
    #[param(default = 500ms)]
    pub recenter_half_life: Seconds,
    /// From the pivot to the end of the leash, in the plane of play.
    #[state]
    arm: Option<Vec3>,
    /// How far the camera lags beyond the end of the leash, in lengths of it.
    #[state]
    stretch: Smoother<f32>,
    /// The part of the stretch that came from the outgoing camera. The lag limits do not apply to it.
    #[state]
    inherited: f32,
    /// The pivot, eased for its height alone.
    #[state]
    lift: Smoother<Vec3>,
    #[state]
    last_pivot: Vec3,
    #[state]
    travel_bearing: Option<Angle>,
    #[state]
    idle: Idle,
    /// The position that the next snap starts from.
    #[state]
    adopted: Option<Vec3>,
}

impl LeadingFollow {
    const fn contradiction(&self) -> Option<&'static str> {
        if self.inner > self.outer {
            return Some("`inner` is greater than `outer`; swap them");
        }
        None
    }

    #[inline]
    fn leash(&self) -> Leash {
        let margin = (self.outer - self.inner) * MARGIN;
        Leash {
            inner: self.inner + margin.min(self.inner),
            outer: self.outer - margin,
        }
    }

    /// The nearest arm that the leash allows.
    #[inline]
    fn within_band(&self, arm: Vec3, axes: Axes) -> Vec3 {
        let (Leash { inner, outer }, length) = (self.leash(), arm.length());
        if length > 2e-7 * outer {
            arm * (clamp(length, inner, outer) / length)
        } else {
            self.behind(axes) * inner
        }
    }

    fn behind(&self, axes: Axes) -> Vec3 {
        let ahead = if axes.is_2d() {
            axes.right()
        } else {
            axes.forward()
        };
        rotate(turn_to(self.yaw, axes), -ahead)
    }

    /// The bearing that `yaw` is measured from, if the frame gives one.
    #[inline]
    fn frame_bearing(&self, cx: &impl Context) -> Option<Angle> {
        let (axes, target) = (cx.axes(), cx.target());
        let way = match self.yaw_frame {
            OffsetFrame::World => return None,
            OffsetFrame::Target | OffsetFrame::Heading => Vec3::ZERO,
            OffsetFrame::Velocity => target.velocity(),
            OffsetFrame::TowardLookAt => cx.look_target().position() - target.position(),
        };
        self.bearing_of(way, axes).or_else(|| facing(target, axes))
    }

    /// The bearing of a step or a velocity, unless that is too small to have one.
    fn bearing_of(&self, way: Vec3, axes: Axes) -> Option<Angle> {
        let way = axes.in_plane(way);
        (way.length() > STILL_SPEED * self.outer).then(|| bearing(way, Angle::ZERO, axes))
    }

    #[cold]
    fn start(&mut self, pivot: Vec3, frame: Option<Angle>, axes: Axes) -> Vec3 {
        (self.last_pivot, self.idle, self.travel_bearing) = (pivot, Idle::FRESH, None);
        self.stretch.set(0.0, 0.0);
        self.inherited = 0.0;
        self.lift.set(pivot, pivot);
        let Some(position) = self.adopted.take() else {
            let share = if axes.is_2d() { 0.0 } else { 0.5 };
            let arm = self.behind(axes) * lerp(self.inner, self.outer, share);
            return frame.map_or(arm, |bearing| rotate(turn_to(bearing, axes), arm));
        };
        let wanted = axes.in_plane(position - pivot);
        let arm = self.within_band(wanted, axes);
        if arm != Vec3::ZERO {
            self.inherited = stretch_for(wanted.length() / arm.length());
            self.stretch.set(self.inherited, 0.0);
        }
        self.lift.set(position - above(axes) * self.height, pivot);
        arm
    }

    #[inline(never)]
    fn recentered(&mut self, arm: Vec3, delay: Seconds, dt: f32, cx: &impl Context) -> Vec3 {
        let (axes, target) = (cx.axes(), cx.target());
        if let Some(bearing) = self.bearing_of(target.velocity(), axes) {
            (self.travel_bearing, self.idle) = (Some(bearing), Idle::FRESH);
            return arm;
        }
        let dt = self.idle.wait(delay, dt);
        let heading = facing(target, axes).or(self.travel_bearing);
        let Some(heading) = heading.filter(|_| dt > 0.0) else {
            return arm;
        };
        let goal = heading + self.recenter_angle;
        let gap = (goal - bearing(-arm, goal, axes)).wrapped();
        let turn = gap * share_closed(self.recenter_half_life, dt);
        rotate(turn_to(turn, axes), arm)
    }
}

/// The direction out of the plane of play, toward the camera.
#[inline]
fn above(axes: Axes) -> Vec3 {
    if axes.is_2d() {
        -axes.forward()
    } else {
        axes.up()
    }
}

/// The factor that a stretch puts on the arm. It never reaches 0, so the camera never passes
/// over its pivot, however fast that comes at it.
#[inline]
fn factor_for(stretch: f32) -> f32 {
    if stretch >= 0.0 {
        1.0 + stretch
    } else {
        1.0 / (1.0 - stretch)
    }
}

fn stretch_for(factor: f32) -> f32 {
    if factor >= 1.0 {
        factor - 1.0
    } else {
        1.0 - 1.0 / factor.max(0.01)
    }
}

impl Stage for LeadingFollow {
    fn warp(&mut self, delta: Vec3) {
        self.lift.shift(delta);
        self.last_pivot += delta;
    }

    fn draw(&self, pen: &mut Pen<'_>) {
        if let Some(pose) = pen.pose() {
            pen.set_kind(LineKind::Orbit);
            let center = pose.position + pen.axes().in_plane(pose.pivot - pose.position);
            pen.ring(center, self.inner);
            pen.ring(center, self.outer);
        }
    }

    fn write_save(&self, save: &mut SaveWriter<'_>) {
        save.put("arm", self.arm);
    }

    fn read_save(&mut self, save: &mut SaveReader<'_>) {
        self.arm = save.get("arm");
    }
}

impl Body for LeadingFollow {
    const FACES_PIVOT: bool = true;
    const VIEW: ViewKind = ViewKind::ThirdPerson;
    const ADOPTS: bool = true;

    #[inline]
    fn place(&mut self, pose: &mut Pose, cx: &mut impl Context) {
        let (axes, pivot) = (cx.axes(), cx.target().position() + Vec3::from(self.offset));
        if let Some(arm) = self.arm.filter(|_| cx.is_restored()) {
            let arm = self.within_band(axes.in_plane(arm), axes);
            self.adopted = Some(pivot + arm + above(axes) * self.height);
        }
        let (arm, dt) = match self.arm {
            Some(arm) if !cx.snap() => (arm, cx.dt()),
            _ => (self.start(pivot, self.frame_bearing(cx), axes), 0.0),
        };
        let step = axes.in_plane(pivot - core::mem::replace(&mut self.last_pivot, pivot));
        let (mut arm, dragged) = self.leash().walk(self.within_band(arm, axes), step);
        if let Some(delay) = self.recenter_after
            && cx.player_settings().automatic_movement
        {
            arm = self.recentered(arm, delay, dt, cx);
        }
        self.arm = Some(arm);

        // Dragging moves the goal of the stretch. The smoother is then shifted to put that goal back at
        // 0.
        let stretch = self.stretch.follow(-dragged, self.half_life, dt) + dragged;
        self.stretch.shift(dragged);
        let lag = (self.lift.follow(pivot, self.height_half_life, dt) - pivot).dot(above(axes));
        pose.pivot = pivot;
        let rise = above(axes) * (self.height + lag);
        pose.position = pivot + arm * factor_for(stretch) + rise;
        if axes.is_2d() {
            self.inherited *= 1.0 - share_closed(self.half_life, dt);
            let unlagged = pivot + arm * factor_for(self.inherited) + rise;
            let (lag, sight) = (pose.position - unlagged, pivot - unlagged);
            pose.position = unlagged + lag::facing(lag, sight, pose.lens, cx);
        }
    }

    fn adopt(&mut self, from: &Handover, _: &mut impl Context) {
        self.adopted = Some(from.pose.position);
    }
}
