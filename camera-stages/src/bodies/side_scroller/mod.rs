mod lead;
mod scroll;
mod window;

use camera_rig::stage::math::{Smoother, Spring, level_off};
use camera_rig::stage::{
    Body, Context, Params, Pen, Pose, Quat, SaveReader, SaveWriter, Stage, Vec2, Vec3,
};
use camera_rig::{Axes, Seconds, ViewKind};

/// What a save calls the scroll along each axis.
const SCROLL_KEYS: [&str; 2] = ["scroll_right", "scroll_up"];

/// The camera starts to hurry when its pivot is this share of the way to `screen_limit`.
const HURRY: f32 = 0.8;

/// Follows its target from the side, as in a platformer, in 2D or in 3D. It always looks forward.
///
/// Left, right, up and down are those of the picture, in any axes. Tell it of jumps with
/// [`Target::grounded`](camera_rig::Target::grounded).
#[derive(Clone, Debug, Params)]
pub struct SideScroller {
    /// Where the camera belongs, from the target. By default 12 behind and 2 above; in 2D, on it.
    #[param(default = |axes| axes.offset(0, 2, -12), role = eye)]
    pub offset: [f32; 3],
    /// The point that it keeps on screen and that constraints work from, from the target, in world
    /// axes. Lift it off the ground for a target whose position is at its feet.
    pub pivot: [f32; 3],
    /// How far the target may go to the left before the camera follows. The four `window_` sizes are its dead zone.
    #[param(default = |axes| axes.metres(0.5), range = 0.., known_as = [dead_zone])]
    pub window_left: f32,
    /// How far it may go to the right.
    #[param(default = |axes| axes.metres(0.5), range = 0..)]
    pub window_right: f32,
    /// How far it may rise. Make this a little more than a jump.
    #[param(default = |axes| axes.metres(3), range = 0..)]
    pub window_up: f32,
    /// How far it may drop. A longer drop in the air counts as a long fall, which starts `fall_lead`.
    #[param(default = |axes| axes.metres(1), range = 0..)]
    pub window_down: f32,
    /// Whether the camera takes up the target's height whenever that is on the ground.
    #[param(default = true)]
    pub level_on_landing: bool,
    /// How quickly the window drifts back to centre on the target. By default it does not. With
    /// `level_on_landing` it drifts only sideways.
    pub recenter_half_life: Option<Seconds>,
    /// How far it looks ahead, to the side that the target last turned to.
    #[param(range = 0.., known_as = [lookahead, look_ahead])]
    pub lead: f32,
    /// How far the target must go back for that to count as a turn.
    #[param(default = |axes| axes.metres(1), range = 0..)]
    pub turn_distance: f32,
    /// How quickly the lead changes sides.
    #[param(default = 350ms)]
    pub lead_half_life: Seconds,
    /// How far below the target it comes to aim in a long fall, which makes up for its lag.
    #[param(default = |axes| axes.metres(3), range = 0..)]
    pub fall_lead: f32,
    /// Whether it never goes back to the left. With a `scroll_speed` it never goes slower than
    /// that, and the target can push it on.
    pub forward_only: bool,
    /// Scrolls by itself, at this speed to the right and up. Along an axis with a speed it does not
    /// follow the target, until that is two whole pictures away.
    pub scroll_speed: [f32; 2],
    /// How quickly it catches up.
    #[param(default = 100ms, known_as = [damping, smoothing, smoothness])]
    pub half_life: Seconds,
    /// How quickly it catches up in height.
    #[param(default = 150ms)]
    pub vertical_half_life: Seconds,
    /// How far the pivot may get toward the edge of the picture, which is at 1, however fast it
    /// moves. Scrolling and `forward_only` can still leave it behind.
    #[param(default = Some(0.9), range = 0.1..=1)]
    pub screen_limit: Option<f32>,
    // All of the state is measured to the right, up and forward.
    /// The point that the window's edges are measured from.
    #[state]
    window: [Smoother<f32>; 2],
    /// How far below that point the camera aims.
    #[state]
    dip: f32,
    /// The target's height in the last frame.
    #[state]
    last_height: f32,
    #[state]
    leads_left: bool,
    /// The furthest that the target has gone to that side since it turned.
    #[state]
    furthest: f32,
    #[state]
    eased_side: Spring<f32>,
    /// The goal along each axis. An `f32` would round away a short frame's step far along a level.
    #[state]
    scrolls: [Option<f64>; 2],
    #[state]
    position: Spring<Vec3>,
    /// A warp and a constraint's push, in world axes, which wait for a frame to give the axes.
    #[state]
    warped: Vec3,
    #[state]
    pushed: Vec3,
}

impl SideScroller {
    /// Applies the warps and pushes that have come since the last frame.
    fn catch_up(&mut self, axes: Axes) {
        let mut warped = local(core::mem::take(&mut self.warped), axes);
        let pushed = local(core::mem::take(&mut self.pushed), axes);
        self.furthest += warped.x;
        self.last_height += warped.y;

        for (axis, scroll) in self.scrolls.iter_mut().enumerate() {
            self.window[axis].shift(warped[axis]);
            // A push against the scroll holds it back, or it would run on unseen at the end of its
            // bounds.
            let is_held = pushed[axis] * self.scroll_speed[axis] < 0.0;
            warped[axis] += if is_held { pushed[axis] } else { 0.0 };
            *scroll = scroll.map(|place| place + f64::from(warped[axis]));
        }
        self.position.shift(warped);
    }
}

impl Stage for SideScroller {
    fn warp(&mut self, delta: Vec3) {
        self.warped += delta;
    }

    fn draw(&self, pen: &mut Pen<'_>) {
        let axes = pen.axes();
        if let (Some(pose), Some(center)) = (pen.pose(), self.center()) {
            let (low, high) = self.reach();
            let (middle, half) = (center + low.midpoint(high), 0.5 * (high - low));
            let depth = local(pose.pivot - Vec3::from(self.pivot), axes).z;
            pen.rectangle(
                axes.compose(middle.x, middle.y, depth) + self.warped,
                [axes.right() * half.x, axes.up() * half.y],
            );
        }
    }

    fn write_save(&self, save: &mut SaveWriter<'_>) {
        let mut now = self.clone();
        now.catch_up(save.axes());
        if let Some(center) = now.center() {
            save.put("window", center);
            save.put("leads_left", now.leads_left);
            save.put("furthest", now.furthest);
        }
        for (axis, key) in SCROLL_KEYS.into_iter().enumerate() {
            if let Some(place) = now.scrolls[axis].filter(|_| self.scrolls_along(axis)) {
                save.put(key, place as f32);
            }
        }
    }

    fn read_save(&mut self, save: &mut SaveReader<'_>) {
        if let Some(center) = save.get("window") {
            self.set_center(center, center);
        }
        if let (Some(is_left), Some(furthest)) = (save.get("leads_left"), save.get("furthest")) {
            (self.leads_left, self.furthest) = (is_left, furthest);
            self.eased_side.set(self.side(), self.side());
        }
        self.scrolls = SCROLL_KEYS.map(|key| save.get::<f32>(key).map(f64::from));
    }
}

impl Body for SideScroller {
    const FACES_PIVOT: bool = false;
    const VIEW: ViewKind = ViewKind::ThirdPerson;

    fn place(&mut self, pose: &mut Pose, cx: &mut impl Context) {
        let (axes, dt) = (cx.axes(), cx.dt());
        self.catch_up(axes);
        pose.pivot += Vec3::from(self.pivot);
        let (target, pivot) = (local(cx.target().position(), axes), local(pose.pivot, axes));
        let offset = local(self.offset.into(), axes);
        // A player who comes back at a checkpoint would be left behind by the saved scroll.
        if cx.snap() && !(cx.is_restored() && self.is_by_window(target.truncate())) {
            self.reset_state();
        }

        let mut focus = self.follow_window(target.truncate(), cx);
        focus.x += self.lead_at(target.x, cx);
        let mut goal = focus.extend(target.z) + offset;

        let height = pose.lens.height_at(pivot.z - goal.z).max(0.0);
        let picture = Vec2::new(cx.aspect(), 1.0) * height;
        for axis in 0..2 {
            let place = self.scrolled(axis, goal[axis], picture[axis], dt);
            (self.scrolls[axis], goal[axis]) = (Some(place), place as f32);
        }
        let half_lives = [self.half_life, self.vertical_half_life, self.half_life];
        let mut position = self.position.follow_per_axis(goal, half_lives, dt);
        if let Some(limit) = self.screen_limit {
            for axis in (0..2).filter(|&axis| !self.scrolls_along(axis)) {
                let (apart, most) = (position[axis] - pivot[axis], 0.5 * limit * picture[axis]);
                if most > 0.0 {
                    position[axis] -= apart - level_off(apart, HURRY * most, most);
                }
            }
        }
        pose.position = axes.compose(position.x, position.y, position.z);
        pose.rotation = Quat::IDENTITY;
    }

    fn pushed_back(&mut self, step: Vec3) {
        self.pushed += step;
    }
}

/// How far a vector goes right, up and forward.
fn local(vector: Vec3, axes: Axes) -> Vec3 {
    axes.split(vector).into()
}
