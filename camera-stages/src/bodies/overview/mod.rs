//! A view of a map. The player moves goals, and the view eases to them. A *grip* then slides it along the
//! ground until one point of that is under the pointer, which serves dragging, zooming and orbiting alike.

mod grip;
mod input;
mod terrain;

use super::controls::Arguments;
use super::geometry::view_rotation;
use super::look_angles::{LookAngles, LookRules};
use crate::easing::share_closed;
use camera_rig::stage::math::{Smoother, Spring, clamp, lerp, ramp};
use camera_rig::stage::{
    Body, Context, Handover, LineKind, Params, Pen, Pose, SaveReader, SaveWriter, Stage, Vec2, Vec3,
};
use camera_rig::{Angle, Axes, Control, Look, Seconds, ViewKind};
use grip::Grip;
use input::Input;
use terrain::Terrain;

/// Looks down on a point of the ground, its *focus*, which the player moves: for strategy games, builders,
/// viewers and maps. It needs no target.
///
/// [`Rig::control`](camera_rig::Rig::control) pans, drags and zooms it, and look input orbits it. It runs
/// on real time. Under `update_in` it rides over the terrain, with up to six sweeps a frame. Zoom scales
/// an orthographic lens, which has its own height at `distance`. In 2D the angles do nothing.
#[derive(Clone, Debug, Params)]
#[params(contradiction = Self::contradiction)]
#[doc(alias("Rts", "RTS", "Strategy", "PanOrbit", "PanCam", "Map"))]
pub struct Overview {
    /// Where the focus starts, from the target. In a rig with none, that is the origin.
    #[param(known_as = [focus, position, target])]
    pub start: [f32; 3],
    /// How far from the focus it starts.
    #[param(default = |axes| axes.metres(30), range = 0.001.., known_as = [radius, height, zoom])]
    pub distance: f32,
    /// How near it may zoom.
    #[param(default = |axes| axes.metres(5), range = 0.001..)]
    pub min_distance: f32,
    /// How far it may zoom.
    #[param(default = |axes| axes.metres(150), range = 0.001..)]
    pub max_distance: f32,
    /// The direction of view that it starts with.
    #[param(default = 0deg)]
    pub yaw: Angle,
    /// How far above the focus it sits at `min_distance`, and at `max_distance`. The player's tilt adds to that.
    #[param(default = [35deg, 65deg], range = -89deg..=90deg, known_as = [pitch, angle, tilt])]
    pub elevation: [Angle; 2],
    /// The lowest elevation that the player may tilt to. A viewer may go below 0.
    #[param(default = 30deg, range = -89deg..=90deg, known_as = [min_pitch])]
    pub min_elevation: Angle,
    /// The highest such elevation.
    #[param(default = 90deg, range = -89deg..=90deg, known_as = [max_pitch])]
    pub max_elevation: Angle,
    /// The lowest and the highest corner of a box that the focus stays in, along the ground. To keep the
    /// whole of an orthographic view in a map, use `Confine`.
    #[param(known_as = [limits])]
    pub bounds: Option<[[f32; 3]; 2]>,
    /// How many heights of the picture it pans in a second, at full input.
    #[param(default = 1.2, range = 0.., known_as = [speed])]
    pub pan_speed: f32,
    /// How near an edge the pointer pans, as a share of the picture's height. At 0 it does not.
    #[param(default = 0.02, range = 0..=0.5, known_as = [edge_pan, edge_scroll])]
    pub edge: f32,
    /// How far a stick at full deflection turns the view sideways in a second.
    #[param(default = 120deg, known_as = [sensitivity])]
    pub yaw_speed: Angle,
    /// How far it turns the view up in a second. A negative speed inverts the stick.
    #[param(default = 60deg)]
    pub pitch_speed: Angle,
    /// How quickly it pans, zooms and turns. A drag acts at once.
    #[param(default = 80ms, known_as = [damping, smoothing, smoothness])]
    pub half_life: Seconds,
    /// How quickly it rises and sinks with the terrain. A ridge near the eye lifts it sooner.
    #[param(default = 200ms)]
    pub height_half_life: Seconds,
    /// What counts as terrain: a mask that is passed on in each sweep. Leave units out. With 0 it takes no sweeps.
    #[param(default = u32::MAX, known_as = [ground_layers])]
    pub layers: u32,
    /// Where the focus is easing to.
    #[state]
    goal: Option<Vec3>,
    #[state]
    focus: Spring<Vec3>,
    /// The distance that it is easing to, if the player has zoomed.
    #[state]
    zoom: Option<f32>,
    /// The yaw, and the player's tilt.
    #[state]
    angles: LookAngles,
    /// The yaw, the tilt and the logarithm of the distance, in which each notch of a wheel is alike.
    #[state]
    eased: Smoother<Vec3>,
    #[state]
    terrain: Terrain,
    #[state]
    grip: Option<Grip>,
    #[state]
    input: Input,
    /// How hard the pointer presses on the edges of the screen, to the right and up.
    #[state]
    pressure: Vec2,
    #[state]
    arguments: Arguments,
}

impl Overview {
    const fn contradiction(&self) -> Option<&'static str> {
        if self.min_distance > self.max_distance {
            Some("`min_distance` is above `max_distance`; swap them")
        } else if self.distance < self.min_distance || self.distance > self.max_distance {
            Some("`distance` is not between `min_distance` and `max_distance`; set those too")
        } else if self.min_elevation.as_radians() > self.max_elevation.as_radians() {
            Some("`min_elevation` is above `max_elevation`; swap them")
        } else {
            None
        }
    }

    /// The point that it looks at, once it has run.
    pub fn focus(&self) -> Option<[f32; 3]> {
        self.terrain.focus.map(Into::into)
    }

    /// The distance that it is easing to.
    pub fn goal_distance(&self) -> f32 {
        let distance = self.zoom.unwrap_or(self.distance);
        clamp(distance, self.min_distance, self.max_distance)
    }

    /// The elevation at the logarithm of a distance, before the player's tilt.
    fn own_elevation(&self, log_distance: f32) -> Angle {
        let [near, far] = [self.min_distance, self.max_distance].map(libm::logf);
        let [low, high] = self.elevation.map(Angle::as_radians);
        Angle::radians(lerp(low, high, ramp(near, far, log_distance)))
    }

    fn goal_elevation(&self) -> Angle {
        self.own_elevation(libm::logf(self.goal_distance()))
    }

    fn rules(&self) -> LookRules {
        let own = self.goal_elevation();
        LookRules {
            start: (self.yaw, Angle::ZERO),
            speeds: (self.yaw_speed, self.pitch_speed),
            yaw_limits: None,
            pitch_limits: [own - self.max_elevation, own - self.min_elevation],
        }
    }

    /// The goal of `eased`.
    fn goal_lanes(&self) -> Vec3 {
        let (yaw, tilt) = self.angles.get(&self.rules());
        let log_distance = libm::logf(self.goal_distance());
        Vec3::new(yaw.as_radians(), tilt.as_radians(), log_distance)
    }

    /// The view of a focus, with this yaw, tilt and logarithm of the distance.
    fn view(&self, focus: Vec3, lanes: Vec3, mut pose: Pose, axes: Axes) -> Pose {
        let pitch = Angle::radians(lanes.y) - self.own_elevation(lanes.z);
        let pitch = pitch.clamp(-self.max_elevation, -self.min_elevation);
        let distance = libm::expf(lanes.z);
        pose.rotation = view_rotation(Angle::radians(lanes.x), pitch, axes);
        (pose.pivot, pose.subject) = (focus, focus);
        pose.position = focus - pose.forward(axes) * distance;
        if pose.lens.ortho_height().is_some() {
            pose.lens = pose.lens.scaled(distance / self.distance);
        }
        pose
    }

    /// The step that takes a point back within the bounds.
    fn back_to_bounds(&self, point: Vec3, axes: Axes) -> Vec3 {
        let bounds = self.bounds.map(|corners| corners.map(Vec3::from));
        let nearest = bounds.map_or(point, |[a, b]| point.max(a.min(b)).min(a.max(b)));
        axes.in_plane(nearest - point)
    }

    /// Shortens a step from a point until it closes at most this share of the gap to the bounds. With the
    /// share that easing closes in a frame, the view glides up to them.
    fn bounded(&self, from: Vec3, step: Vec3, share: f32, axes: Axes) -> Vec3 {
        // A frame with no time closes nothing, and must not divide by that.
        let share = share.max(1e-6);
        step + self.back_to_bounds(from + step / share, axes) * share
    }

    /// Moves the focus and its goal together.
    fn slide(&mut self, step: Vec3) {
        self.goal = self.goal.map(|goal| goal + step);
        self.focus.shift(step);
        self.terrain.focus = self.terrain.focus.map(|focus| focus + step);
    }
}

impl Stage for Overview {
    fn shift_origin(&mut self, delta: Vec3) {
        self.slide(delta);
        self.terrain.shift(delta);
        self.input.shift(delta);
        self.grip.iter_mut().for_each(|grip| grip.ground += delta);
        crate::shift(self.bounds.iter_mut().flatten(), delta);
    }

    fn draw(&self, pen: &mut Pen<'_>) {
        if let Some([a, b]) = self.bounds.map(|corners| corners.map(Vec3::from)) {
            pen.set_kind(LineKind::Bounds);
            let to_edges = pen.plane().map(|way| way * way.dot(0.5 * (b - a)));
            pen.rectangle(a.midpoint(b), to_edges);
        }
    }

    fn write_save(&self, save: &mut SaveWriter<'_>) {
        save.put("focus", self.goal);
        save.put("distance", self.zoom);
    }

    fn read_save(&mut self, save: &mut SaveReader<'_>) {
        // The tilt counts from an elevation that goes by the distance.
        let look = self.look_angles();
        (self.goal, self.zoom) = (save.get("focus"), save.get("distance"));
        if let Some((yaw, pitch)) = look {
            self.set_look(yaw, pitch);
        }
        if self.zoom.is_some_and(|zoom| zoom != self.goal_distance()) {
            save.report_misfit("distance");
        }
    }
}

impl Body for Overview {
    const FACES_PIVOT: bool = false;
    const VIEW: ViewKind = ViewKind::TopDown;
    const ADOPTS: bool = true;
    const FOLLOWS: bool = false;

    fn place(&mut self, pose: &mut Pose, cx: &mut impl Context) {
        self.arguments.report(cx);
        if cx.snap() {
            self.focus.snap();
            self.eased.snap();
            (self.grip, self.pressure, self.terrain.brake) = (None, Vec2::ZERO, 0.0);
        }
        let (axes, dt, given) = (cx.axes(), cx.real_dt(), *pose);
        let input = self.input.take();
        let last = self.terrain.focus.zip(self.eased.value());
        let last_view = last.map(|(focus, lanes)| self.view(focus, lanes, given, axes));
        self.take_hold(&input, last_view.as_ref(), cx);

        let start = cx.target().position() + Vec3::from(self.start);
        let mut goal = self.show(&input, self.goal.unwrap_or(start), given.lens, cx);
        let lanes = self.eased.follow(self.goal_lanes(), self.half_life, dt);
        if let Some((focus, before)) = last {
            self.turn_grip(&self.view(focus, lanes.with_z(before.z), given, axes), cx);
        }
        // A goal that ran on while the eye waits at a cliff would fling it over the top.
        let pan = self.pan(&input, lanes, &self.view(goal, lanes, given, axes), cx);
        let step = pan * (dt * (1.0 - self.terrain.brake));
        goal += self.back_to_bounds(goal, axes);
        goal += self.bounded(goal, step, share_closed(self.half_life, dt), axes);

        let focus = self.focus.follow(goal, self.half_life, dt);
        self.goal = Some(goal);

        *pose = self.view(focus, lanes, given, axes);
        self.ride(pose, goal, cx);
        self.hold(pose, pose.pivot - last.map_or(pose.pivot, |it| it.0), cx);
        if let Some(last) = last_view {
            self.stop_at_terrain(pose, last.position, cx);
        }
        self.terrain.focus = Some(pose.pivot);
    }

    fn pushed_back(&mut self, step: Vec3) {
        self.slide(step);
    }

    fn adopt(&mut self, from: &Handover, cx: &mut impl Context) {
        // Another steered camera hands over its yaw unasked, but a map stays as the player left it.
        if from.is_asked_for {
            let seen = || cx.axes().look_angles(from.pose.rotation);
            let ((yaw, _), rules) = (from.look_angles.unwrap_or_else(seen), self.rules());
            self.angles.set((yaw, self.angles.get(&rules).1), &rules);
            self.goal = Some(from.pose.pivot);
        }
    }

    fn look(&mut self, look: Look) {
        let wrap = self.angles.turn(look, &self.rules()).as_radians();
        self.eased.shift(Vec3::X * wrap);
    }

    fn control(&mut self, control: Control) {
        match control {
            Control::Zoom(factor) => {
                self.zoom_to((self.goal_distance() * factor).min(self.max_distance))
            }
            _ => self.input.take_control(control),
        }
    }

    fn look_angles(&self) -> Option<(Angle, Angle)> {
        let (yaw, tilt) = self.angles.get(&self.rules());
        Some((yaw, tilt - self.goal_elevation()))
    }

    fn set_look(&mut self, yaw: Angle, pitch: Angle) {
        let tilt = pitch + self.goal_elevation();
        self.angles.set((yaw, tilt), &self.rules());
        if let Some(eased) = self.eased.value() {
            let goal = self.goal_lanes();
            self.eased.set(goal.with_z(eased.z), goal);
        }
    }
}
