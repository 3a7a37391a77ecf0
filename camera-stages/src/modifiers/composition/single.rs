//! Framing one subject.

use super::dead_zone::relax;
use super::turn_limit::TurnLimit;
use super::{Composition, Screen};
use crate::modifiers::bearing::{Bearing, Turn, sureness};
use camera_rig::stage::math::clamp;
use camera_rig::stage::{Context, Pose, Vec2};

/// The last frame's result. The correction is kept as it is while the subject is in the dead zone.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Framed {
    /// Where the subject was on screen, from where it belonged.
    pub error: Vec2,
    /// The correction as a turn.
    turn: Turn,
    /// The correction as a move to the camera's right and up, if the camera moved at all.
    slide: Option<Vec2>,
    /// How far the subject was from `error`, where no turn without roll could take it there.
    shortfall: Vec2,
    limit: TurnLimit,
    pub warped: bool,
}

impl Composition {
    #[inline]
    pub(super) fn frame_one(
        &mut self,
        pose: &mut Pose,
        screen: &Screen,
        goal: Vec2,
        weight: f32,
        cx: &impl Context,
    ) {
        let (axes, to_subject) = (screen.axes, pose.subject - pose.position);
        let (moves, turns) = (screen.flat > 0.0, screen.flat < 1.0);
        let last = self.framed.unwrap_or_default();
        let starts_moving = moves && self.framed.is_none();
        let last_slide = last.slide.or(starts_moving.then_some(Vec2::ZERO));
        let (mut turn, mut shortfall, mut limit) = (last.turn, last.shortfall, last.limit);
        let bearing = (turns || last_slide.is_none()).then(|| Bearing::of(pose.rotation, axes));
        let across = || screen.across(pose.rotation, to_subject);

        // Where the subject would be with the last correction. A move tells that more surely: a
        // turn without roll may have fallen short.
        let seen = match (&bearing, last_slide) {
            (Some(bearing), None) => screen.project(bearing.after(turn), to_subject) - shortfall,
            (_, slide) => (across() - slide.unwrap_or_default()) / screen.half_size,
        } - goal;
        let error = self.correct(seen, cx.dt());

        let slide = moves.then(|| across() - (goal + error) * screen.half_size);
        if let Some(slide) = slide {
            screen.slide(pose, slide * (weight * screen.flat));
        }
        match bearing {
            Some(bearing) if turns => {
                if error != seen || last_slide.is_some() || shortfall != Vec2::ZERO {
                    let arrives = bearing.point(screen.ray(goal + error), to_subject, &mut turn);
                    shortfall = if arrives {
                        Vec2::ZERO
                    } else {
                        screen.project(bearing.after(turn), to_subject) - goal - error
                    };
                }
                let sureness = sureness(to_subject, self.near(), axes);
                if sureness >= 1.0 {
                    turn.yaw = turn.yaw.wrapped();
                }
                let is_close = axes.in_plane(to_subject).length() < self.min_distance;
                let (wanted, dt) = (turn.times(sureness), cx.dt().max(cx.real_dt()));
                let limited = limit.apply(wanted, bearing.angles, is_close, dt);
                pose.rotation = bearing.turned(limited, weight * (1.0 - screen.flat));
            }
            _ => (turn, limit, shortfall) = Default::default(),
        }
        self.framed = Some(Framed {
            error,
            turn,
            slide,
            shortfall,
            limit,
            warped: false,
        });
    }

    /// The screen error after this frame's correction, given the one that is `seen` before it.
    #[inline]
    fn correct(&self, seen: Vec2, dt: f32) -> Vec2 {
        let dead = Vec2::from(self.dead_zone);
        let Some(last) = self.framed else {
            let found = self.is_inside(seen).then_some(seen);
            return self.restored.or(found).unwrap_or(Vec2::ZERO);
        };
        if self.is_inside(seen) && self.is_inside(last.error) {
            return seen;
        }
        let drift = seen - last.error;
        // A fixed camera would otherwise sweep in on the subject's new place.
        if last.warped && drift.abs().max_element() > dead.max_element().max(0.1) {
            return last.error;
        }
        self.relaxed(last.error, drift, dt)
    }

    /// Whether an error is within the dead zone.
    #[inline]
    pub(super) fn is_inside(&self, error: Vec2) -> bool {
        error.abs().cmple(self.dead_zone.into()).all()
    }

    /// Applies the dead and soft zones to an error that drifts by this much in a frame.
    #[inline]
    pub(super) fn relaxed(&self, error: Vec2, drift: Vec2, dt: f32) -> Vec2 {
        let along = |axis: usize| {
            let dead = self.dead_zone[axis];
            let eased = relax(error[axis], drift[axis], dead, self.half_life, dt);
            clamp(eased, -self.soft_zone, self.soft_zone)
        };
        Vec2::new(along(0), along(1))
    }
}
