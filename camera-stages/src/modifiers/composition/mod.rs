mod dead_zone;
mod pair;
mod screen;
mod single;
mod sliding;
mod turn_limit;

use super::flatness::{Flatness, subject_depth};
use crate::easing::ease;
use camera_rig::stage::math::{clamp, rotate};
use camera_rig::stage::{
    Context, Modifier, ModifierKind, Params, Pose, SaveReader, SaveWriter, Stage, Vec2, Vec3,
};
use camera_rig::{Seconds, ViewKind, Views};
use pair::Circling;
use screen::Screen;
use single::Framed;
use sliding::Slid;

/// Turns the camera to keep its subject at a point on screen. Under an orthographic lens it moves
/// the camera instead, as it does with `slide`. Screen positions run from −1 to 1, going right and up.
///
/// A subject that passes within `min_distance` on the level is followed at no more than 480° a
/// second, and may be beyond `soft_zone` for that moment.
///
/// When a [`Glance`](super::Glance) hands it a second subject, it carries the camera round the
/// first until each is at a point of its own. `Collide` stops that
/// at walls. Subjects that are too close together, or one above the other, are framed as one.
/// An orthographic or sliding view is centred between the two, and widened to hold them.
#[derive(Clone, Debug, Params)]
#[params(contradiction = Self::contradiction_of_limits)]
#[doc(alias("PositionComposer", "Framing"))]
pub struct Composition {
    /// Where on screen the subject belongs.
    #[param(range = -1..=1, known_as = [screen_position])]
    pub point: [f32; 2],
    /// How far the point moves back across the screen, to show what a running subject is heading for.
    #[param(default = 0, range = 0..=1, known_as = [lookahead, look_ahead])]
    pub leading_room: f32,
    /// The subject's speed across the screen, in world units, at which it gets all that room.
    #[param(default = |axes| axes.metres(5), range = 0.001..)]
    pub full_speed: f32,
    /// How far the subject may stray from the point, sideways and up or down, with no correction.
    #[param(default = (0.12, 0.10), range = 0..=2)]
    pub dead_zone: [f32; 2],
    /// How far it may ever be from the point. Up to here the correction is eased.
    #[param(default = 0.55, range = 0..=2, known_as = [hard_limits])]
    pub soft_zone: f32,
    /// How quickly the subject is brought back to the dead zone.
    #[param(default = 243ms, known_as = [damping, smoothing, smoothness])]
    pub half_life: Seconds,
    /// Whether it moves the camera and never turns it, for a side or top-down view. The camera then
    /// waits while the subject is in the dead zone, even if its body follows. Looking down by 45°
    /// or more, it keeps its height. For a `TopDown` body, also set `views`.
    pub slide: bool,
    /// With two subjects, where the first belongs.
    #[param(default = { [-THIRD, -THIRD] }, range = -1..=1)]
    pub first_point: [f32; 2],
    /// With two subjects, where the second belongs.
    #[param(default = { [THIRD, THIRD] }, range = -1..=1)]
    pub second_point: [f32; 2],
    /// With two subjects, the nearest that the camera comes to the first.
    #[param(default = |axes| axes.metres(2.5), range = 0..)]
    pub min_distance: f32,
    /// With two subjects, the furthest that the camera goes from the first.
    #[param(default = |axes| axes.metres(10), range = 0..)]
    pub max_distance: f32,
    #[state]
    framed: Option<Framed>,
    #[state]
    slid: Option<Slid>,
    /// How far a save has the subject from where it belongs on screen.
    #[state]
    restored: Option<Vec2>,
    /// The share of the leading room that is given, from −1 to 1.
    #[state]
    lead: f32,
    #[state]
    circling: Option<Circling>,
    #[state]
    flatness: Flatness,
}

const THIRD: f32 = 1.0 / 3.0;

impl Composition {
    /// A `point` on the line a third of the way in from the left.
    pub const LEFT_THIRD: [f32; 2] = [-THIRD, 0.0];
    /// A `point` on the line a third of the way in from the right.
    pub const RIGHT_THIRD: [f32; 2] = [THIRD, 0.0];

    const fn contradiction_of_limits(&self) -> Option<&'static str> {
        if self.dead_zone[0] > self.soft_zone || self.dead_zone[1] > self.soft_zone {
            Some("`dead_zone` is larger than `soft_zone`")
        } else if self.min_distance > self.max_distance {
            Some("`min_distance` is above `max_distance`")
        } else {
            None
        }
    }

    /// Where the subject belongs in this frame.
    #[inline]
    fn goal(&mut self, pose: &Pose, cx: &impl Context) -> Vec2 {
        if self.leading_room != 0.0 {
            let right = rotate(pose.rotation, cx.axes().right());
            let leads = f32::from(cx.player_settings().automatic_movement);
            let across = leads * cx.look_target().velocity().dot(right) / self.full_speed;
            self.lead = ease(self.lead, clamp(across, -1.0, 1.0), self.half_life, cx);
        }
        self.point_with_lead().into()
    }

    /// Where the subject belongs as of the last update: `point`, moved by the leading room. The dead
    /// and soft zones lie round it.
    #[inline]
    pub fn point_with_lead(&self) -> [f32; 2] {
        (Vec2::from(self.point) - Vec2::X * (self.lead * self.leading_room)).into()
    }

    /// A distance that is small in the game's units.
    fn near(&self) -> f32 {
        0.1 * self.min_distance
    }
}

impl Stage for Composition {
    fn warp(&mut self, delta: Vec3) {
        if let Some(slid) = &mut self.slid {
            slid.subject += delta;
        }
    }

    fn write_save(&self, save: &mut SaveWriter<'_>) {
        let framed = self.framed.map(|last| last.error);
        let slid = self.slid.map(|last| last.error);
        save.put("stray", framed.or(slid).or(self.restored));
    }

    fn read_save(&mut self, save: &mut SaveReader<'_>) {
        let most = Vec2::splat(self.soft_zone);
        let stray = save.get::<Vec2>("stray");
        self.restored = stray.map(|stray| stray.min(most).max(-most));
    }
}

impl Modifier for Composition {
    const KIND: ModifierKind = ModifierKind::Framing;
    const VIEWS: Views = Views::of(&[ViewKind::ThirdPerson, ViewKind::Fixed, ViewKind::Rail]);
    const XR_SAFE: bool = true;

    fn left_behind(&mut self, _: Vec3) {
        if let Some(framed) = &mut self.framed {
            framed.warped = true;
        }
    }

    fn apply(&mut self, pose: &mut Pose, weight: f32, cx: &mut impl Context) {
        // Out of its views the subject may be anywhere, so the state is reset until they return.
        if weight <= 0.0 || cx.snap() {
            let restored = self.restored.filter(|_| cx.is_restored());
            self.reset_state();
            self.restored = restored;
        }
        if weight <= 0.0 {
            return;
        }
        let goal = self.goal(pose, cx);
        let screen = if self.slide {
            self.framed = None;
            self.slide_after_one(pose, goal, weight, cx)
        } else {
            self.slid = None;
            let depth = subject_depth(pose, cx.axes());
            let screen = Screen::at(depth, pose, &mut self.flatness, cx);
            self.frame_one(pose, &screen, goal, weight, cx);
            screen
        };
        let Some(second) = cx.interest().filter(|second| second.framing_weight > 0.0) else {
            self.circling = None;
            return;
        };
        let (share, flat) = (second.framing_weight * weight, screen.flat);
        if flat < 1.0 {
            self.circle(pose, &screen, second.point, share * (1.0 - flat), cx);
        }
        if flat > 0.0 {
            self.centre_between(pose, &screen, second.point, share * flat);
        }
    }
}
