//! Moving a camera in place of turning it.

use crate::stage::math::clamp;
use crate::stage::{Context, Fresh, Pose};
use crate::{Angle, Axes};

/// How much of a turn is made as a move: all of it under an orthographic lens or in 2D, and
/// otherwise none. It fades when a blend changes the kind of lens, or the pose would jump.
#[derive(Clone, Copy, Debug)]
pub(super) struct Flatness(Option<f32>);

impl Fresh for Flatness {
    const FRESH: Self = Self(None);
}

impl Flatness {
    const FADE_PER_SECOND: f32 = 4.0;

    /// This frame's share, from 0 to 1.
    #[inline(always)]
    pub fn advance(&mut self, pose: &Pose, cx: &impl Context) -> f32 {
        if cx.axes().is_2d() {
            return 1.0;
        }
        let goal = f32::from(pose.lens.ortho_height().is_some());
        let share = match self.0 {
            Some(share) if share != goal && !cx.snap() => {
                let step = Self::FADE_PER_SECOND * cx.dt();
                clamp(goal, share - step, share + step)
            }
            _ => goal,
        };
        self.0 = Some(share);
        share
    }
}

/// How far away the subject is, for its size on screen.
#[inline]
pub(super) fn subject_depth(pose: &Pose, axes: Axes) -> f32 {
    let to_subject = pose.subject - pose.position;
    if axes.is_2d() {
        to_subject.dot(axes.forward()).abs()
    } else {
        to_subject.length()
    }
}

/// Turns the camera by small angles. For the share `flat` it moves instead, and the picture
/// shifts as far as that turn shifts it through a lens of 60°.
#[inline]
pub(super) fn swing(pose: &mut Pose, [yaw, pitch, roll]: [Angle; 3], flat: f32, axes: Axes) {
    /// The distance at which such a lens shows a height of 1.
    const DISTANCE: f32 = 0.866_025_4;
    if flat > 0.0 {
        let reach = flat * DISTANCE * pose.lens.height_at(subject_depth(pose, axes));
        let step = axes.compose(yaw.as_radians(), pitch.as_radians(), 0.0) * reach;
        pose.position += pose.rotation * step;
    }
    pose.turn(yaw * (1.0 - flat), pitch * (1.0 - flat), roll, axes);
}
