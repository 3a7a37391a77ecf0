//! What a rig gives the renderer.

use super::Viewpoint;
use super::warp::Warp;
use crate::base::Fresh;
use crate::base::isometry::Isometry;
use crate::base::math::{self, FAR, clamp, lerp};
use crate::stage::{PERSON, Pose, Shared};
use crate::{Angle, Issues, Lens, ScreenPoint, Seconds, Sweep, ViewKind};
use glam::{Quat, Vec2, Vec3};

/// The camera of one frame. Every number is finite. `C` is the rig's camera enum.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shot<C> {
    /// Where the camera is.
    pub position: [f32; 3],
    /// How it is turned, as a unit quaternion (x, y, z, w). The identity looks forward.
    pub rotation: [f32; 4],
    /// How much it takes in.
    pub lens: Lens,
    /// The distance that is in focus.
    pub focus_distance: f32,
    /// The camera before effects such as shake. Steer a character by it.
    pub steady: Viewpoint,
    /// The camera or zone that wins the view.
    pub camera: C,
    /// The winner's kind of view.
    pub view: ViewKind,
    /// How far the winner has blended or faded in, from 0 to 1.
    pub blend_alpha: f32,
    /// How long timed blends still run.
    pub blend_remaining: Seconds,
    /// Whether look input reaches the winner.
    pub accepts_input: bool,
    /// Whether the winner says `cinematic`.
    pub cinematic: bool,
    /// Whether the picture jumped, so that a renderer should drop its history.
    pub cut: bool,
    /// What the rig had to work around.
    pub issues: Issues,
    /// How far a blend with [`pull_back`](crate::Blend#structfield.pull_back) has taken the camera
    /// back. Add it to the near and far planes. It is 0 at any other time.
    pub pull_back: f32,
    /// How far a blend [through black](crate::Blend#structfield.through_black) has darkened the picture, from 0
    /// to 1. Draw black over the picture with this opacity.
    pub darkness: f32,
    pub(crate) subject_distance_squared: f32,
    /// The step from the subject's feet to the eye, in the subject's heights.
    pub(crate) from_feet: Vec3,
    pub(crate) warp: Warp,
    pub(crate) aspect: f32,
}

/// What a rig shows before its first update, with a camera index.
impl Fresh for Shot<usize> {
    const FRESH: Self = Self {
        position: [0.0; 3],
        rotation: Viewpoint::FRESH.rotation,
        lens: Lens::DEFAULT,
        focus_distance: 0.0,
        steady: Viewpoint::FRESH,
        camera: 0,
        view: ViewKind::Other,
        blend_alpha: 1.0,
        blend_remaining: Seconds::ZERO,
        accepts_input: true,
        cinematic: false,
        cut: true,
        issues: Issues::NONE,
        pull_back: 0.0,
        darkness: 0.0,
        subject_distance_squared: 0.0,
        from_feet: Vec3::ZERO,
        warp: Warp::FRESH,
        aspect: Shared::FRESH.aspect,
    };
}

impl<C: Copy> Shot<C> {
    /// The same shot with another value for its `camera`, for code that serves rigs of several types.
    #[inline]
    pub fn with_camera<D>(&self, camera: D) -> Shot<D> {
        Shot {
            position: self.position,
            rotation: self.rotation,
            lens: self.lens,
            focus_distance: self.focus_distance,
            steady: self.steady,
            camera,
            view: self.view,
            blend_alpha: self.blend_alpha,
            blend_remaining: self.blend_remaining,
            accepts_input: self.accepts_input,
            cinematic: self.cinematic,
            cut: self.cut,
            issues: self.issues,
            pull_back: self.pull_back,
            darkness: self.darkness,
            subject_distance_squared: self.subject_distance_squared,
            from_feet: self.from_feet,
            warp: self.warp,
            aspect: self.aspect,
        }
    }

    /// The vertical field of view, if the lens is a perspective one.
    #[inline]
    pub const fn fov(&self) -> Option<Angle> {
        self.lens.fov()
    }

    /// The height of the view, if the lens is an orthographic one.
    #[inline]
    pub const fn ortho_height(&self) -> Option<f32> {
        self.lens.ortho_height()
    }

    /// How far the eye is from the subject: from the pivot of a camera that follows it, and else
    /// from its position.
    #[inline]
    pub fn subject_distance(&self) -> f32 {
        math::sqrt(self.subject_distance_squared)
    }

    /// How much to fade the avatar out, from 0 to 1, so that it neither fills the picture nor is cut
    /// by the near plane. For a person it starts as the eye comes within 0.9 of the line from their
    /// feet to their head, and is whole at 0.4, and so in first person. It is 0 in 2D.
    pub fn subject_fade(&self) -> f32 {
        let Some(up) = self.steady.rig_up_in_3d() else {
            return 0.0;
        };
        let nearest = up * clamp(self.from_feet.dot(up), 0.0, 0.9);
        let gap = self.from_feet.distance(nearest);
        math::smoothstep(math::ramp(0.9, 0.4, gap * PERSON))
    }

    /// The direction that the camera looks in.
    #[inline]
    pub fn forward(&self) -> [f32; 3] {
        self.viewpoint().forward()
    }

    /// The direction to the camera's right.
    #[inline]
    pub fn right(&self) -> [f32; 3] {
        self.viewpoint().right()
    }

    /// The direction of the top of the picture.
    #[inline]
    pub fn up(&self) -> [f32; 3] {
        self.viewpoint().up()
    }

    /// The ray through a point of the picture, for picking. It is `reach` long, and has all layers.
    /// Under an orthographic lens all rays are parallel, and start level with the eye.
    pub fn ray(&self, through: ScreenPoint, reach: f32) -> Sweep {
        let ScreenPoint { x, y } = if through.is_valid() {
            through
        } else {
            ScreenPoint::CENTER
        };
        let through = Vec2::new(x, y);
        let (from, way) = self.pose().ray(through, self.aspect, self.steady.axes);
        let reach = if reach > 0.0 { reach.min(FAR) } else { 0.0 };
        Sweep::new(from, from + way * reach, 0.0, u32::MAX)
    }

    /// Where a place is in the picture, or beyond its edges. It is `None` for a place that is not in
    /// front of a perspective camera.
    pub fn screen_point(&self, place: impl Into<[f32; 3]>) -> Option<ScreenPoint> {
        let place = Vec3::from_array(place.into());
        let Vec2 { x, y } = self.pose().project(place, self.aspect, self.steady.axes)?;
        (x.is_finite() && y.is_finite()).then_some(ScreenPoint { x, y })
    }

    fn pose(&self) -> Pose {
        Pose {
            rotation: Quat::from_array(self.rotation),
            lens: self.lens,
            ..Pose::at(self.position.into())
        }
    }

    /// The matrix from world space to view space, as four columns.
    ///
    /// In view space +X is right and +Y is up. The camera looks along −Z in right-handed axes and
    /// along +Z in left-handed ones, as their usual projection matrices expect.
    pub fn view_matrix(&self) -> [[f32; 4]; 4] {
        let (x, y) = (Vec3::from(self.right()), Vec3::from(self.up()));
        let (z, eye) = (x.cross(y), Vec3::from(self.position));
        [
            [x.x, y.x, z.x, 0.0],
            [x.y, y.y, z.y, 0.0],
            [x.z, y.z, z.z, 0.0],
            [-x.dot(eye), -y.dot(eye), -z.dot(eye), 1.0],
        ]
    }

    /// The shot a share `t` of the way to `next`, for a game that updates on a fixed step and
    /// draws in between. If `next` is a cut, it is `next`.
    ///
    /// After a teleport or a shift of the origin it is on the new side. A short `warp`, or one like
    /// that of the frame before, is travel and is interpolated. After a portal that turns, it is `next`.
    #[must_use]
    pub fn interpolate(&self, next: &Self, t: f32) -> Self {
        if next.cut || next.warp.turns() || t >= 1.0 || t.is_nan() {
            return *next;
        }
        let mut from = *self;
        if let Some(jump) = next.warp.jump_after(self.warp) {
            let step = Vec3::from(next.position) - Vec3::from(self.position);
            if step.distance(jump) < 0.5 * step.length()
                || (next.warp.moves_origin() && step.distance(jump) < step.length())
            {
                from.carry(&Isometry::translation(jump));
            } else if !next.warp.moves_origin() {
                // A fixed camera stayed behind, and has turned to its target at once.
                return *next;
            }
        }
        from.lerp(next, clamp(t, 0.0, 1.0))
    }

    fn lerp(&self, next: &Self, t: f32) -> Self {
        let between = self.viewpoint().toward(next.viewpoint(), t);
        let focus_distance = lerp(self.focus_distance, next.focus_distance, t);
        let lens = match self.lens.toward(next.lens, t) {
            // The position and the lens are far from each other's, and only match as they are.
            None if self.pull_back + next.pull_back > 0.0 => return *next,
            Some(lens) if self.pull_back + next.pull_back > 0.0 => {
                let [from, to] = [self, next].map(|shot| shot.lens.height_at(shot.focus_distance));
                lens.showing(lerp(from, to, t), focus_distance)
            }
            lens => lens.unwrap_or(next.lens),
        };
        let subject_distance = lerp(self.subject_distance(), next.subject_distance(), t);
        Self {
            position: between.position,
            rotation: between.rotation,
            lens,
            focus_distance,
            pull_back: lerp(self.pull_back, next.pull_back, t),
            darkness: lerp(self.darkness, next.darkness, t),
            subject_distance_squared: subject_distance * subject_distance,
            from_feet: self.from_feet.lerp(next.from_feet, t),
            steady: self.steady.toward(next.steady, t),
            ..*next
        }
    }

    #[inline]
    fn viewpoint(&self) -> Viewpoint {
        let mut viewpoint = self.steady;
        (viewpoint.position, viewpoint.rotation) = (self.position, self.rotation);
        viewpoint
    }

    pub(crate) fn carry(&mut self, by: &Isometry) {
        let mut viewpoint = self.viewpoint();
        viewpoint.carry(by);
        (self.position, self.rotation) = (viewpoint.position, viewpoint.rotation);
        self.steady.carry(by);
        self.from_feet = math::rotate(by.rotation, self.from_feet);
    }
}
