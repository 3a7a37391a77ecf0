//! Whether the player can see the subject.

use super::Observed;
use super::history::Sample;
use crate::playtest::{Fault, Figures, Limits, Walls};
use camera_runtime::ViewKind;
use camera_runtime::stage::Vec3;

/// An eye within this many metres of the head is in the avatar.
const IN_AVATAR: f32 = 0.5;
/// Within this many it gives a first-person view in effect, which need not show the subject.
const AT_THE_HEAD: f32 = 0.9;
/// The heights of the points that stand for the subject, as shares of its head's.
const BODY: [f32; 3] = [1.1, 0.6, 0.1];

/// For how many seconds the subject has been lost in each way.
#[derive(Clone, Debug, Default)]
pub struct SightWatch {
    off_screen: f32,
    hidden: f32,
    in_avatar: f32,
    /// Whether the player has steered a free camera since it won the view.
    is_steered: bool,
}

impl SightWatch {
    /// How the subject is lost and for how long, if that is too long.
    pub fn check(
        &mut self,
        frame: &Observed,
        sample: &Sample,
        limits: &Limits,
        figures: &mut Figures,
        walls: &mut Walls<'_>,
    ) -> [Option<(Fault, f32)>; 3] {
        let (shot, eye, is_2d) = (&frame.shot, sample.position, frame.axes.is_2d());
        let is_free = shot.view == ViewKind::Other && shot.accepts_input;
        self.is_steered = is_free && (self.is_steered || sample.actions.look > 0.0);
        let must_show = frame.must_show_subject && !self.is_steered && !frame.party.is_empty();
        let from_head = if is_2d {
            f32::MAX
        } else {
            sample.arm().length() / sample.metre()
        };
        let is_in_avatar = must_show && from_head < IN_AVATAR;
        let must_show = must_show && from_head >= AT_THE_HEAD;
        let members = frame.party.iter().zip(&sample.heads);
        let bodies = members.map(|(feet, &head)| BODY.map(|share| feet.lerp(head, share)));
        let shown = bodies
            .clone()
            .filter(|body| body.iter().any(|&point| is_in_view(point, frame, sample)))
            .count();
        // Among walls, a party can be where no eye sees all of it.
        let wanted = if frame.detour == Vec3::ZERO {
            frame.party.len()
        } else {
            1
        };
        let is_off_screen = must_show && shown < wanted;
        let is_hidden =
            must_show && !is_2d && bodies.flatten().all(|point| walls.blocks(eye, point));

        let mut count = |fault, holds: bool, run: &mut f32, limit: f32| {
            *run += frame.dt;
            match holds && !sample.excused.contains(&fault) {
                true => figures.add_time(fault, frame.dt, *run),
                false => *run = 0.0,
            }
            (*run > limit).then_some((fault, *run))
        };

        [
            count(
                Fault::OffScreen,
                is_off_screen,
                &mut self.off_screen,
                limits.off_screen.as_secs(),
            ),
            count(
                Fault::Hidden,
                is_hidden,
                &mut self.hidden,
                limits.hidden.as_secs(),
            ),
            count(Fault::InAvatar, is_in_avatar, &mut self.in_avatar, 0.0),
        ]
    }
}

fn is_in_view(point: Vec3, frame: &Observed, sample: &Sample) -> bool {
    let (right, up, depth) = frame
        .axes
        .split(sample.rotation.conjugate() * (point - sample.position));
    let half_height = 0.5 * frame.shot.lens.height_at(depth);
    (depth > 0.0 || frame.axes.is_2d())
        && up.abs() <= half_height
        && right.abs() <= half_height * frame.aspect
}
