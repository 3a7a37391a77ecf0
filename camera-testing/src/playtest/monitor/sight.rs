//! Whether the player can see the subject.

use super::Observed;
use super::history::Sample;
use crate::playtest::{Fault, Limits, Walls};
use camera_runtime::ViewKind;
use camera_runtime::stage::Vec3;

/// An eye within this many subject heights of the head gives a first-person view in effect.
const AT_THE_HEAD: f32 = 0.5;

/// For how many seconds the subject has been lost.
#[derive(Clone, Debug, Default)]
pub struct SightWatch {
    off_screen: f32,
    hidden: f32,
    /// Whether the player has steered a free camera since it won the view.
    is_steered: bool,
}

impl SightWatch {
    /// How the subject is lost and for how long, if that is too long.
    pub fn check(
        &mut self,
        frame: &Observed,
        sample: &Sample,
        must_show: bool,
        aspect: f32,
        limits: &Limits,
        walls: &mut Walls<'_>,
    ) -> Option<(Fault, f32)> {
        let (shot, eye) = (&frame.shot, sample.position);
        let is_free = shot.view == ViewKind::Other && shot.accepts_input;
        self.is_steered = is_free && (self.is_steered || sample.actions.look > 0.0);
        let is_2d = frame.axes.is_2d();
        let is_at_head = !is_2d && sample.arm().length() < AT_THE_HEAD * limits.scale;
        let must_show = must_show && !self.is_steered && !is_at_head;

        let to_camera = sample.rotation.conjugate();
        let is_in_view = |point: &Vec3| {
            let (right, up, depth) = frame.axes.split(to_camera * (*point - eye));
            let half_height = 0.5 * shot.lens.height_at(depth);
            (depth > 0.0 || is_2d) && up.abs() <= half_height && right.abs() <= half_height * aspect
        };
        let body = [1.1, 0.6, 0.1].map(|share| frame.feet.lerp(frame.head, share));
        let is_off_screen = must_show && !body.iter().any(is_in_view);
        let is_hidden = must_show && !is_2d && body.iter().all(|&point| walls.blocks(eye, point));

        let count = |fault, holds: bool, seconds: f32| match holds {
            true if !sample.excused.contains(&fault) => seconds + frame.dt,
            _ => 0.0,
        };
        self.off_screen = count(Fault::OffScreen, is_off_screen, self.off_screen);
        self.hidden = count(Fault::Hidden, is_hidden, self.hidden);
        if self.off_screen > limits.off_screen.as_secs() {
            Some((Fault::OffScreen, self.off_screen))
        } else {
            (self.hidden > limits.hidden.as_secs()).then_some((Fault::Hidden, self.hidden))
        }
    }
}
