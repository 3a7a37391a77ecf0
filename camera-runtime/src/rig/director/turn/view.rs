//! The frame that modifiers work in.
//!
//! In the carried frame a tripod would move, so that `Damping` dragged it, and could be upside down.

use super::Moving;
use crate::base::Fresh;
use crate::base::isometry::Isometry;
use crate::base::math::{normalize, slerp};
use glam::Quat;

#[derive(Clone, Copy, Fresh)]
pub(crate) struct ViewFrame {
    pub frame: Moving,
    /// The share of the picture that is level with the subject, and that which is carried along.
    pub level: f32,
    pub carried: f32,
    pub any_level: bool,
    /// How the carried frame moved in the last update.
    pub motion: Isometry,
}

impl ViewFrame {
    /// Turns by its share of the carried frame's motion.
    pub(crate) fn follow(&mut self, motion: Isometry, carried: &Moving) {
        let rotation = motion
            .partly(self.level, motion.here)
            .turned(self.frame.space.rotation);
        self.motion = motion;
        self.set_rotation(rotation, carried);
    }

    /// Closes in on the frame whose share grows, so that it arrives when that is whole. Unlike a
    /// share of the turn between the two, this never jumps to the other way round.
    pub(crate) fn set_level(&mut self, level: f32, carried: &Moving) {
        let before = core::mem::replace(&mut self.level, level);
        let rotation = self.frame.space.rotation;
        if level > before {
            let share = (level - before) / (1.0 - before);
            self.set_rotation(slerp(rotation, carried.space.rotation, share), carried);
        } else if level < before {
            let share = 1.0 - level / before;
            self.set_rotation(slerp(rotation, Quat::IDENTITY, share), carried);
        }
    }

    fn set_rotation(&mut self, rotation: Quat, carried: &Moving) {
        (self.frame.space.rotation, self.frame.travel) = match self.level {
            ..=0.0 => (Quat::IDENTITY, Quat::IDENTITY),
            1.0.. => (carried.space.rotation, carried.travel),
            level => {
                let rotation = normalize(rotation);
                let ahead = carried.travel * carried.space.rotation.conjugate();
                (rotation, slerp(Quat::IDENTITY, ahead, level) * rotation)
            }
        };
    }

    /// Goes through a portal as far as its cameras do.
    pub fn pass(&mut self, portal: &Isometry) {
        let space = &mut self.frame.space;
        let turn = portal.partly(self.level, space.at);
        space.at = space.at.lerp(portal.point(space.at), self.carried);
        (space.rotation, self.frame.travel) =
            (turn.turned(space.rotation), turn.turned(self.frame.travel));
    }
}
