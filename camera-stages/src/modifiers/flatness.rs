//! Moving a camera in place of turning it.

use camera_rig::stage::math::{Spring, clamp, rotate};
use camera_rig::stage::{Context, Fresh, Pose, Quat, Vec2, Vec3};
use camera_rig::{Angle, Axes, Seconds};

/// Under an orthographic lens, and in 2D, a camera moves where it would turn. This carries a
/// modifier across the moment at which a blend changes the kind of lens, or the pose would jump.
#[derive(Clone, Copy, Debug, Fresh)]
pub(super) struct Flatness {
    share: Option<f32>,
    /// The last height, and whether the lens was orthographic.
    last: Option<(f32, bool)>,
    /// The height's relative growth per second in the last frame.
    growth: f32,
    /// The relative error in the height that remains from the last change of lens kind.
    mismatch: Option<Spring<f32>>,
}

impl Flatness {
    const FADE_PER_SECOND: f32 = 4.0;
    const MISMATCH_HALF_LIFE: Seconds = Seconds::millis(120.0);
    /// With the subject at the camera, a perspective lens shows next to no height.
    const MOST_RATIO: f32 = 20.0;
    /// Faster growth than this was a jump, which does not go on.
    const MOST_GROWTH: f32 = 8.0;

    /// How much of a turn is made as a move in this frame, from 0 to 1. Call it once a frame.
    #[inline(always)]
    pub fn share(&mut self, pose: &Pose, cx: &impl Context) -> f32 {
        if cx.axes().is_2d() {
            return 1.0;
        }
        let goal = f32::from(pose.lens.ortho_height().is_some());
        let share = match self.share {
            Some(share) if share != goal && !cx.snap() => {
                let step = Self::FADE_PER_SECOND * cx.dt();
                clamp(goal, share - step, share + step)
            }
            _ => goal,
        };
        self.share = Some(share);
        share
    }

    /// The height of the world that shows at `depth`. Call it once a frame.
    #[inline(always)]
    pub fn height(&mut self, pose: &Pose, depth: f32, cx: &impl Context) -> f32 {
        let orthographic = pose.lens.ortho_height().is_some();
        let shown = pose.lens.height_at(depth);
        if let Some((last, _)) = self.last.filter(|last| last.1 != orthographic) {
            // The blend changes the height in this frame too, and that is no mismatch.
            let expected = last * clamp(1.0 + self.growth * cx.dt(), 0.5, 2.0);
            let mismatch = (expected / shown).min(Self::MOST_RATIO) - 1.0;
            self.mismatch.insert(Spring::FRESH).set(mismatch, 0.0);
        }
        if cx.snap() {
            self.mismatch = None;
        }
        let mismatch = (self.mismatch.as_mut()).map_or(0.0, |spring| {
            spring.follow(0.0, Self::MISMATCH_HALF_LIFE, cx.dt())
        });
        let height = shown * (1.0 + mismatch);
        self.growth = match self.last {
            Some((last, _)) if last * cx.dt() > 0.0 => {
                let growth = (height - last) / (last * cx.dt());
                clamp(growth, -Self::MOST_GROWTH, Self::MOST_GROWTH)
            }
            _ => 0.0,
        };
        self.last = Some((height, orthographic));
        height
    }

    /// Turns the camera by a small yaw, pitch and roll. Where it moves instead, the picture shifts
    /// as far as that turn shifts it through a lens of 60°.
    #[inline(always)]
    pub fn swing(&mut self, pose: &mut Pose, [yaw, pitch, roll]: [Angle; 3], cx: &impl Context) {
        /// The distance at which such a lens shows a height of 1.
        const DISTANCE: f32 = 0.866_025_4;
        let (axes, flat) = (cx.axes(), self.share(pose, cx));
        if flat > 0.0 {
            let reach = flat * DISTANCE * self.height(pose, subject_depth(pose, axes), cx);
            let step = axes.compose(yaw.as_radians(), pitch.as_radians(), 0.0) * reach;
            pose.position += rotate(pose.rotation, step);
        } else {
            self.last = None;
        }
        pose.turn(yaw * (1.0 - flat), pitch * (1.0 - flat), roll, axes);
    }

    /// Turns the camera by up to a yaw, a pitch and a roll, and moves it by up to `offset` along each of
    /// its axes. `noise` gives each channel's share of that.
    #[inline]
    pub fn wobble(
        &mut self,
        pose: &mut Pose,
        [yaw, pitch, roll]: [Angle; 3],
        [offset, ahead]: [f32; 2],
        cx: &impl Context,
        noise: impl Fn(u32) -> f32,
    ) {
        if offset != 0.0 {
            let axes = cx.axes();
            let offset_ahead = if axes.is_2d() { 0.0 } else { ahead * noise(5) };
            let step = axes.compose(noise(3) * offset, noise(4) * offset, offset_ahead);
            pose.position += rotate(pose.rotation, step);
        }
        let angles = [yaw * noise(0), pitch * noise(1), roll * noise(2)];
        self.swing(pose, angles, cx);
    }
}

/// A step in the axes of a camera with this rotation: to its right and up, and then forward.
#[inline(always)]
pub(super) fn in_view(rotation: Quat, step: Vec3, axes: Axes) -> (Vec2, f32) {
    let (right, up, forward) = axes.split(rotate(rotation.conjugate(), step));
    (Vec2::new(right, up), forward)
}

/// How far away the subject is, for its size on screen. It is above 0.
#[inline(always)]
pub(super) fn subject_depth(pose: &Pose, axes: Axes) -> f32 {
    let to_subject = pose.subject - pose.position;
    let depth = if axes.is_2d() {
        to_subject.dot(axes.forward()).abs()
    } else {
        to_subject.length()
    };
    depth.max(1e-6)
}
