//! How much a player puts up with.

use camera_runtime::{Angle, Seconds};

/// How much a player puts up with. Lengths count in the heights of
/// [the rig's subject](camera_runtime::Rig::set_subject_height). Start from `Limits::default()`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Limits {
    /// What counts as a wall: a mask that is passed on in each sweep. By default, everything.
    pub layers: u32,

    /// How far the view may be past its bounds, in heights. By default 0.02.
    pub out_of_bounds: f32,
    /// How long the subject may be off screen. By default 0.4 s.
    pub off_screen: Seconds,
    /// How long walls may hide the subject. By default 1 s.
    pub hidden: Seconds,
    /// How far the view may turn in a second, measured over a tenth of one. By default 720°.
    pub turn_speed: Angle,
    /// How far the view may turn at one instant. By default 15°.
    pub turn_jump: Angle,
    /// How much the velocity may change at one instant, in heights a second. By default 2, which
    /// is half the speed of a run.
    pub velocity_jump: f32,
    /// How many kicks a minute there may be. By default 3.
    pub kicks: f32,
    /// How many pumps a minute there may be. By default 1.
    pub pumps: f32,
    /// For what share of the time the eye may be in the avatar. By default 0.02.
    pub in_avatar: f32,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            layers: u32::MAX,
            out_of_bounds: 0.02,
            off_screen: Seconds::new(0.4),
            hidden: Seconds::new(1.0),
            turn_speed: Angle::degrees(720.0),
            turn_jump: Angle::degrees(15.0),
            velocity_jump: 2.0,
            kicks: 3.0,
            pumps: 1.0,
            in_avatar: 0.02,
        }
    }
}
