//! The yaw and pitch that the player steers, for every body that has them.

use camera_rig::stage::{Fresh, Handover};
use camera_rig::{Angle, Axes, Look};

/// What a body's parameters say about its look angles. Each pair is a yaw and a pitch, and each
/// limit the lowest and the highest angle.
#[derive(Clone, Copy, Debug)]
pub(super) struct LookRules {
    pub start: (Angle, Angle),
    pub speeds: (Angle, Angle),
    pub yaw_limits: Option<[Angle; 2]>,
    pub pitch_limits: [Angle; 2],
}

impl LookRules {
    /// The nearest direction within the limits. The yaw lies between its limits if it has any,
    /// and else from −180° to 180°.
    #[inline(always)]
    pub fn nearest(&self, (yaw, pitch): (Angle, Angle)) -> (Angle, Angle) {
        let yaw = match self.yaw_limits {
            Some([min, max]) if yaw < min || yaw > max => {
                let middle = (min + max) * 0.5;
                middle + (yaw - middle).wrapped()
            }
            _ => yaw,
        };
        self.stopped(yaw, pitch)
    }

    /// Where a turn to these angles ends: it stops at a limit, however far past that it aims.
    #[inline(always)]
    fn stopped(&self, yaw: Angle, pitch: Angle) -> (Angle, Angle) {
        let yaw = match self.yaw_limits {
            Some([min, max]) => yaw.clamp(min, max),
            None => yaw.wrapped(),
        };
        (yaw, pitch.clamp(self.pitch_limits[0], self.pitch_limits[1]))
    }
}

pub(super) const fn crossed_limits(yaw_limits: Option<[Angle; 2]>) -> Option<&'static str> {
    match yaw_limits {
        Some([left, right]) if left.as_radians() > right.as_radians() => {
            Some("the first of `yaw_limits` is above the second; swap them")
        }
        _ => None,
    }
}

/// A direction of view. It is the authored one until something turns it.
#[derive(Clone, Copy, Debug, Fresh)]
pub(super) struct LookAngles(Option<(Angle, Angle)>);

impl LookAngles {
    #[inline(always)]
    pub fn get(self, rules: &LookRules) -> (Angle, Angle) {
        rules.nearest(self.0.unwrap_or(rules.start))
    }

    /// Applies input. Returns what was added to the yaw to keep it from −180° to 180°.
    #[inline(always)]
    pub fn turn(&mut self, look: Look, rules: &LookRules) -> Angle {
        let (yaw, pitch) = self.get(rules);
        let (right, up) = look.turn(rules.speeds.0, rules.speeds.1);
        let turned = rules.stopped(yaw + right, pitch + up);
        self.0 = Some(turned);
        match rules.yaw_limits {
            Some(_) => Angle::ZERO,
            None => turned.0 - (yaw + right),
        }
    }

    /// The look that goes this share of the way to other angles: the short way, unless limits bar that.
    pub fn toward(self, goal: (Angle, Angle), share: f32, rules: &LookRules) -> Look {
        let ((yaw, pitch), goal) = (self.get(rules), rules.nearest(goal));
        let right = match rules.yaw_limits {
            Some(_) => goal.0 - yaw,
            None => (goal.0 - yaw).wrapped(),
        };
        Look::delta(right * share, (goal.1 - pitch) * share)
    }

    pub fn set(&mut self, (yaw, pitch): (Angle, Angle), rules: &LookRules) {
        self.0 = Some(rules.nearest((yaw, pitch.wrapped())));
    }

    /// Takes the outgoing body's look angles, or else the direction that its camera looked in.
    pub fn adopt(&mut self, from: &Handover, axes: Axes, rules: &LookRules) {
        let seen = || axes.look_angles(from.pose.rotation);
        self.set(from.look_angles.unwrap_or_else(seen), rules);
    }
}

/// The look methods of a `Body` whose view is its `angles`, with no easing, under its `rules()`.
macro_rules! direct_look {
    () => {
        #[inline]
        fn look(&mut self, look: camera_rig::Look) {
            self.angles.turn(look, &self.rules());
        }

        fn look_angles(&self) -> Option<(Angle, Angle)> {
            Some(self.angles.get(&self.rules()))
        }

        fn set_look(&mut self, yaw: Angle, pitch: Angle) {
            self.angles.set((yaw, pitch), &self.rules());
        }
    };
}

pub(super) use direct_look;
