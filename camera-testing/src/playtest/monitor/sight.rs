//! Whether the player can see the subject.

use super::Observed;
use super::sample::Sample;
use crate::playtest::{Fault, Figures, Limits, Walls};
use camera_runtime::ViewKind;
use camera_runtime::stage::Vec3;

/// An eye within this many metres of the head is in the avatar.
const IN_AVATAR: f32 = 0.5;
/// Within this many it gives a first-person view in effect, which need not show the subject.
const AT_THE_HEAD: f32 = 0.9;
/// The heights of the points that stand for the subject, as shares of its head's.
const BODY: [f32; 3] = [1.1, 0.6, 0.1];

#[derive(Clone, Debug, Default)]
pub struct SightWatch {
    /// For how many seconds the subject has been lost, by kind of fault.
    runs: [f32; Fault::ALL.len()],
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
        let is_within = |metres| !is_2d && sample.arm().length() / sample.metre() < metres;
        let is_in_avatar = must_show && is_within(IN_AVATAR);
        let must_show = must_show && !is_within(AT_THE_HEAD);
        let members = frame.party.iter().zip(&sample.heads);
        let bodies = members.map(|(feet, &head)| BODY.map(|share| feet.lerp(head, share)));
        let shows = |body: &[Vec3; 3]| body.iter().any(|&point| is_in_view(point, frame, sample));
        let shown = bodies.clone().filter(shows).count();
        // Among walls, a party can be where no eye sees all of it.
        let is_in_open = sample.detour == Vec3::ZERO;
        let wanted = if is_in_open { frame.party.len() } else { 1 };
        let is_off_screen = must_show && shown < wanted;
        let is_hidden =
            must_show && !is_2d && bodies.flatten().all(|point| walls.blocks(eye, point));

        let ways = [
            (Fault::OffScreen, is_off_screen, limits.off_screen.as_secs()),
            (Fault::Hidden, is_hidden, limits.hidden.as_secs()),
            (Fault::InAvatar, is_in_avatar, 0.0),
        ];
        ways.map(|(fault, holds, limit)| {
            let run = &mut self.runs[fault as usize];
            *run += sample.dt;
            match holds && !sample.excused.contains(&fault) {
                true => figures.add_time(fault, sample.dt, *run),
                false => *run = 0.0,
            }
            (*run > limit).then_some((fault, *run))
        })
    }
}

fn is_in_view(point: Vec3, frame: &Observed, sample: &Sample) -> bool {
    let seen = sample.rotation.conjugate() * (point - sample.position);
    let (right, up, depth) = frame.axes.split(seen);
    let half_height = 0.5 * frame.shot.lens.height_at(depth);
    (depth > 0.0 || frame.axes.is_2d())
        && up.abs() <= half_height
        && right.abs() <= half_height * frame.aspect
}
