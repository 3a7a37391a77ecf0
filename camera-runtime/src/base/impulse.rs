//! One-off events that effects respond to.

use crate::base::math::{FAR, in_reach, rotate};
use crate::{Angle, Axes};
use glam::{Quat, Vec3};

/// A blow that the camera should feel. Give it to [`Rig::send`](crate::Rig::send).
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Impulse {
    kind: ImpulseKind,
    source: Option<(Vec3, f32)>,
    speed: f32,
}

/// An [`Impulse`] as a modifier receives it: finite, and already weakened by distance.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum ImpulseKind {
    /// From [`Impulse::shake`].
    Shake {
        /// The trauma to add.
        strength: f32,
    },
    /// From [`Impulse::recoil`].
    Recoil {
        /// How far up the view should kick.
        pitch: Angle,
        /// How far right the view should kick.
        yaw: Angle,
    },
    /// From [`Impulse::landing`].
    Landing {
        /// The speed of the fall.
        speed: f32,
    },
    /// From [`Impulse::bump`].
    Bump {
        /// How far the camera should move, in the axes that the stage runs in.
        offset: Vec3,
    },
    /// From [`Impulse::rumble`].
    Rumble {
        /// How far the camera should move in its first swing, in the same axes.
        offset: Vec3,
    },
}

impl ImpulseKind {
    /// The same blow in a turned frame.
    pub(crate) fn turned(mut self, by: Quat) -> Self {
        if let Self::Bump { offset } | Self::Rumble { offset } = &mut self {
            *offset = rotate(by, *offset);
        }
        self
    }
}

impl Impulse {
    /// Adds trauma. A strength of 1 is the most that shows.
    pub const fn shake(strength: f32) -> Self {
        Self::everywhere(ImpulseKind::Shake { strength })
    }

    /// Kicks the view up by `pitch` and right by `yaw`.
    pub const fn recoil(pitch: Angle, yaw: Angle) -> Self {
        Self::everywhere(ImpulseKind::Recoil { pitch, yaw })
    }

    /// Hits the ground after a fall at this speed.
    pub const fn landing(fall_speed: f32) -> Self {
        Self::everywhere(ImpulseKind::Landing { speed: fall_speed })
    }

    /// Knocks the camera out by `offset`, in world axes, and lets it come back. It needs a
    /// `Jolt`.
    pub fn bump(offset: impl Into<[f32; 3]>) -> Self {
        let offset = Vec3::from_array(offset.into());
        Self::everywhere(ImpulseKind::Bump { offset })
    }

    /// As [`bump`](Self::bump), but the camera swings to and fro along that line as it dies down.
    pub fn rumble(offset: impl Into<[f32; 3]>) -> Self {
        let offset = Vec3::from_array(offset.into());
        Self::everywhere(ImpulseKind::Rumble { offset })
    }

    /// Places the impulse in the world. It falls off linearly, to nothing for a camera `radius` away.
    /// With a `radius` of 0 it is felt in full everywhere.
    pub fn at(mut self, position: impl Into<[f32; 3]>, radius: f32) -> Self {
        self.source = Some((Vec3::from_array(position.into()), radius));
        self
    }

    /// Makes an impulse that has [a place](Self::at) spread from there at this speed, which is above 0.
    /// The camera feels it when it arrives. Sound goes 343 metres in a second.
    pub const fn travelling(mut self, speed: f32) -> Self {
        self.speed = speed;
        self
    }

    /// What it does.
    pub const fn kind(&self) -> ImpulseKind {
        self.kind
    }

    /// Its place and its radius, if it was given them by [`at`](Self::at).
    pub fn source(&self) -> Option<([f32; 3], f32)> {
        self.source
            .map(|(position, radius)| (position.into(), radius))
    }

    /// The speed at which it spreads, if it was given one by [`travelling`](Self::travelling).
    pub fn speed(&self) -> Option<f32> {
        (self.speed != f32::INFINITY).then_some(self.speed)
    }

    const fn everywhere(kind: ImpulseKind) -> Self {
        Self {
            kind,
            source: None,
            speed: f32::INFINITY,
        }
    }

    #[doc(hidden)]
    pub fn is_valid(&self) -> bool {
        let sizes = match self.kind {
            ImpulseKind::Shake { strength: size } | ImpulseKind::Landing { speed: size } => {
                [size; 3]
            }
            ImpulseKind::Recoil { pitch, yaw } => [pitch.as_radians(), yaw.as_radians(), 0.0],
            ImpulseKind::Bump { offset } | ImpulseKind::Rumble { offset } => offset.into(),
        };
        let placed = |(position, radius): (Vec3, f32)| in_reach(position) && radius >= 0.0;
        sizes.iter().all(|size| size.abs() < FAR)
            && self.source.is_none_or(placed)
            && self.speed > 0.0
    }

    /// The seconds from when it was sent until it reaches a listener, or fades on the way there.
    pub(crate) fn delay(&self, listener: Vec3, axes: Axes) -> f32 {
        self.source.map_or(0.0, |(position, radius)| {
            let reach = if radius > 0.0 { radius } else { f32::INFINITY };
            distance(position, listener, axes).min(reach) / self.speed
        })
    }

    pub(crate) fn shift(&mut self, delta: Vec3) {
        self.source.iter_mut().for_each(|source| source.0 += delta);
    }

    /// What a camera at `listener` feels of it, if anything.
    #[doc(hidden)]
    pub fn felt_at(&self, listener: Vec3, axes: Axes) -> Option<ImpulseKind> {
        let placed = self.source.filter(|&(_, radius)| radius > 0.0);
        let share = placed.map_or(1.0, |(position, radius)| {
            1.0 - distance(position, listener, axes) / radius
        });
        let mut felt = self.kind;
        match &mut felt {
            ImpulseKind::Shake { strength: size } | ImpulseKind::Landing { speed: size } => {
                *size *= share
            }
            ImpulseKind::Recoil { pitch, yaw } => (*pitch, *yaw) = (*pitch * share, *yaw * share),
            ImpulseKind::Bump { offset } | ImpulseKind::Rumble { offset } => *offset *= share,
        }
        (share > 0.0).then_some(felt)
    }
}

/// In 2D, the camera's distance from the plane of play does not count.
fn distance(source: Vec3, listener: Vec3, axes: Axes) -> f32 {
    match axes.is_2d() {
        true => axes.in_plane(source - listener).length(),
        false => source.distance(listener),
    }
}
