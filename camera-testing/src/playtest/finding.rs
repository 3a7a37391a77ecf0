//! What a monitor reports.

use camera_runtime::Seconds;
use core::fmt::{self, Display};

/// A kind of thing that a player would object to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Fault {
    /// The eye or the near plane is in a wall, or the eye went through one.
    InWall,
    /// The view is past the bounds of the cameras that show.
    OutOfBounds,
    /// No part of the subject has been on screen for too long.
    OffScreen,
    /// Walls have hidden the subject for too long.
    Hidden,
    /// The view turned faster than look input, a blend or an impulse explains.
    Whip,
    /// The camera's velocity jumped, and nothing explains it.
    Hitch,
    /// Walls moved the eye a long way in one frame.
    Pop,
    /// Walls changed the eye's velocity sharply. It fails by its rate.
    Kick,
    /// The arm went in, out and in again within a second. It fails by its rate.
    Pump,
    /// The eye is at the subject's head, in a view from outside. It fails by its share of the time.
    InAvatar,
}

impl Fault {
    /// Every kind.
    pub const ALL: &'static [Self] = &[
        Self::InWall,
        Self::OutOfBounds,
        Self::OffScreen,
        Self::Hidden,
        Self::Whip,
        Self::Hitch,
        Self::Pop,
        Self::Kick,
        Self::Pump,
        Self::InAvatar,
    ];

    pub(super) const fn name(self) -> &'static str {
        match self {
            Self::InWall => "in a wall",
            Self::OutOfBounds => "out of bounds",
            Self::OffScreen => "off screen",
            Self::Hidden => "hidden",
            Self::Whip => "whip",
            Self::Hitch => "hitch",
            Self::Pop => "pop",
            Self::Kick => "kick",
            Self::Pump => "pump",
            Self::InAvatar => "in the avatar",
        }
    }
}

impl Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name())
    }
}

/// A fault in one frame. `C` is the rig's camera enum.
///
/// A whip, a hitch, a pop, a kick or a pump is found once. The other kinds are found in each frame
/// for as long as they last.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Finding<C> {
    /// What is wrong.
    pub fault: Fault,
    /// The frame, counted from 0.
    pub frame: u64,
    /// The time at the end of that frame.
    pub time: Seconds,
    /// The camera that won the view.
    pub camera: C,
    /// Where the shot was.
    pub position: [f32; 3],
    /// How bad it is, in the unit that `Display` names.
    pub(super) size: f32,
}

impl<C: Display> Display for Finding<C> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (size, time) = (self.size, self.time.as_secs());
        write!(out, "{}", self.fault)?;
        match self.fault {
            Fault::InWall | Fault::Pump => Ok(()),
            Fault::Pop => write!(out, " of {size:.2} units"),
            Fault::OutOfBounds => write!(out, " by {size:.2} units"),
            Fault::OffScreen | Fault::Hidden | Fault::InAvatar => write!(out, " for {size:.2} s"),
            Fault::Whip => write!(out, " of {:.0}°", size.to_degrees()),
            Fault::Hitch | Fault::Kick => write!(out, " of {size:.1} units/s"),
        }?;
        let (frame, camera) = (self.frame, &self.camera);
        write!(out, " in frame {frame} ({time:.2} s), under `{camera}`")
    }
}
