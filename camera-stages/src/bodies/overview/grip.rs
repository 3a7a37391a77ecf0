//! Keeps a point of the ground under the pointer, by sliding the view along the ground.

use super::Overview;
use super::input::Input;
use crate::easing::share_closed;
use camera_rig::stage::math::{level_off, ramp, smoothstep};
use camera_rig::stage::{Context, Pose, Vec2, Vec3};
use camera_rig::{Axes, Seconds};

/// Toward the horizon, a pixel is any distance along the ground. So a ray that falls by less than the first of
/// these sines is bent down, and falls by at least the second.
const GRAZING: (f32, f32) = (0.15, 0.08);
/// A zoom has ended once the logarithm of the distance is this near its goal.
const ARRIVED: f32 = 1e-4;
/// Between these sines, a ray becomes steep enough for a slide to make up for a change in the terrain.
const STEEP: (f32, f32) = (0.2, 0.4);
/// At this many times its distance in a second, a pan has left behind what a zoom held.
const PANNING: f32 = 0.2;
/// The half-life with which a grip then loosens, and the firmness at which it lets go.
const LOOSENING: Seconds = Seconds::millis(60.0);
const LOOSE: f32 = 0.01;
/// Beyond this many times its distance in a second, an eye that rises or sinks slides ever less to keep a
/// zoom's hold.
const BACKING: f32 = 1.0;
/// A grip loosens as a ridge lifts the view between these shares of its distance. Sliding would take the eye
/// on and off that ridge.
const LIFTED: (f32, f32) = (0.25, 0.5);

#[derive(Clone, Copy, Debug)]
pub(super) struct Grip {
    pub ground: Vec3,
    pointer: Vec2,
    /// Whether it is held by a drag, and not by a zoom.
    is_dragged: bool,
    /// The share of a change in height that it makes up for.
    firmness: f32,
}

/// The direction in which the ground is below a camera.
fn down(axes: Axes) -> Vec3 {
    if axes.is_2d() {
        axes.forward()
    } else {
        -axes.up()
    }
}

/// The start of the ray through a point on screen, and its step for each unit that it falls.
fn falling_ray(view: &Pose, pointer: Vec2, cx: &impl Context) -> (Vec3, Vec3) {
    let (axes, (from, way)) = (cx.axes(), view.ray(pointer, cx.aspect(), cx.axes()));
    let fall = way.dot(down(axes));
    let lacking = (GRAZING.0 - fall).max(0.0);
    let fall = fall + lacking - level_off(lacking, 0.0, GRAZING.0 - GRAZING.1);
    (from, axes.in_plane(way) / fall + down(axes))
}

impl Grip {
    /// The point under the pointer that is level with the ground that it holds.
    fn under_pointer(&self, view: &Pose, cx: &impl Context) -> Vec3 {
        let (from, step) = falling_ray(view, self.pointer, cx);
        from + step * (self.ground - from).dot(down(cx.axes()))
    }

    /// How freely the view may follow the terrain, from 0 to 1. Any change of height slides it, and along a
    /// shallow ray that would fling it away.
    pub fn freedom(&self, view: &Pose, cx: &impl Context) -> f32 {
        let (_, way) = view.ray(self.pointer, cx.aspect(), cx.axes());
        match self.is_dragged {
            true => 0.0,
            false => smoothstep(ramp(STEEP.0, STEEP.1, way.dot(down(cx.axes())))),
        }
    }
}

impl Overview {
    /// Takes hold of the ground under the pointer in the `last` view, keeps that hold, or lets go. A zoom holds
    /// on until the next pan, since the view still settles on the terrain after it.
    pub(super) fn take_hold(&mut self, input: &Input, last: Option<&Pose>, cx: &mut impl Context) {
        let goes_elsewhere = !input.is_dragging && input.shown.is_some();
        let held = self.grip.take().filter(|it| {
            !goes_elsewhere && (input.is_dragging || !it.is_dragged || self.is_zooming())
        });
        // From beside or below, as in a viewer, there is no ground to hold.
        let looks_down = |it: &&Pose| it.forward(cx.axes()).dot(down(cx.axes())) > GRAZING.0;
        let Some(last) = last.filter(looks_down) else {
            return;
        };
        let counts = |it: &Vec2| input.is_dragging || it.abs().max_element() <= 1.0;
        let pointer = input.pointer.filter(counts);
        let goes_on = held.is_some_and(|it| it.is_dragged) && input.is_dragging;
        self.grip = match (held, pointer) {
            (Some(grip), Some(pointer)) if goes_on => Some(Grip { pointer, ..grip }),
            (_, Some(pointer)) if input.is_dragging || (input.has_zoomed && !goes_elsewhere) => {
                let zoom = held.filter(|_| !input.is_dragging);
                Some(Grip {
                    ground: self.pick(last, pointer, cx),
                    pointer,
                    is_dragged: input.is_dragging,
                    firmness: zoom.map_or(1.0, |it| it.firmness),
                })
            }
            (held, _) => held.filter(|_| !input.has_zoomed).map(|grip| Grip {
                is_dragged: false,
                ..grip
            }),
        };
        if let Some(focus) = self.focus.value().filter(|_| input.is_dragging) {
            self.focus.set(focus, focus);
            self.goal = Some(focus);
        }
    }

    fn is_zooming(&self) -> bool {
        let eased = self.eased.value();
        eased.is_some_and(|it| (it.z - self.goal_lanes().z).abs() > ARRIVED)
    }

    /// The terrain under the pointer, or else the point that is level with the focus.
    fn pick(&self, view: &Pose, pointer: Vec2, cx: &mut impl Context) -> Vec3 {
        let (from, step) = falling_ray(view, pointer, cx);
        let level = from + step * (view.pivot - from).dot(down(cx.axes()));
        let distance = view.position.distance(view.pivot);
        let to = from + step * self.max_distance.max(2.0 * distance);
        let hit = self.feel(from, to, 0.0, cx).filter(|&it| it > 0.0);
        hit.map_or(level, |distance| from.move_towards(to, distance))
    }

    /// For a zoom, takes what is under the pointer in a view that has made this frame's turn. So the view
    /// turns about its focus.
    pub(super) fn turn_grip(&mut self, turned: &Pose, cx: &impl Context) {
        if let Some(grip) = self.grip.as_mut().filter(|it| !it.is_dragged) {
            grip.ground = grip.under_pointer(turned, cx);
        }
    }

    /// Slides the view until the ground that it holds is under the pointer, after the focus has `moved`.
    pub(super) fn hold(&mut self, view: &mut Pose, moved: Vec3, cx: &mut impl Context) {
        let (axes, Some(mut grip)) = (cx.axes(), self.grip) else {
            return;
        };
        let (distance, sunk) = (view.position.distance(view.pivot), moved.dot(down(axes)));
        let stride = (PANNING * distance * cx.real_dt()).max(f32::MIN_POSITIVE);
        let panning = ramp(0.0, stride, axes.in_plane(moved).length());
        // A rising eye backs away along the ray. Where a cliff is in that way, the ground has to slip.
        let (from, step) = falling_ray(view, grip.pointer, cx);
        let behind = from - step.normalize_or_zero() * distance;
        let room = match sunk < 0.0 {
            true => self.feel(from, behind, 0.1 * distance, cx),
            false => None,
        };
        let firmness = room.map_or(1.0, |room| ramp(0.5 * distance, distance, room))
            * (1.0 - panning)
            * ramp(LIFTED.1 * distance, LIFTED.0 * distance, self.terrain.lift);
        grip.firmness += (firmness - grip.firmness) * share_closed(LOOSENING, cx.real_dt());
        // Unchecked, a shallow ray would fling the eye: back at what lifted it, or on as it sinks.
        let back = sunk.abs() * axes.in_plane(step).length();
        let most = BACKING * distance * cx.real_dt();
        let kept = if back > most && !grip.is_dragged {
            level_off(back, most, 2.0 * most) / back
        } else {
            1.0
        };
        grip.ground += axes.in_plane(moved - step * (sunk * (1.0 - grip.firmness * kept)));

        let slide = axes.in_plane(grip.ground - grip.under_pointer(view, cx));
        let share = match grip.is_dragged {
            true => 1.0,
            false => share_closed(self.half_life, cx.real_dt()),
        };
        let slide = self.bounded(view.pivot, slide, share, axes);
        view.shift(slide);
        self.slide(slide);
        self.grip =
            Some(grip).filter(|it| it.is_dragged || it.firmness > LOOSE || self.is_zooming());
    }
}
