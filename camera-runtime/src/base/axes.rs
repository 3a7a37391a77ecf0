//! The game's coordinate system, and the geometry that depends on it.

use crate::Angle;
use crate::base::math::{self, rotate, upright};
use glam::{Quat, Vec3};

/// Which way is right, up and forward in the game's world.
///
/// A camera with the identity rotation looks forward, upright. In all axes positive yaw turns the
/// view right, positive pitch turns it up and positive roll tips it to the right.
///
/// A game only picks one of the constants. The methods are for stages, which use them so that
/// they never name a world axis.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Axes(System, Metre);

/// The bits of the `f32` that is a metre in the game's units. As bits, it leaves `Axes` fit for patterns.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Metre(u32);

const ONE: Metre = Metre(1.0_f32.to_bits());

/// The height of a person in metres, which is the subject's unless the game says otherwise.
pub const PERSON: f32 = 1.8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum System {
    YUpRh,
    ZUpRh,
    YUpLh,
    ZUpLh,
    XyYUp,
    XyYDown,
}

impl Axes {
    /// Right is +X, up is +Y, forward is −Z: Bevy and Godot. The default.
    pub const Y_UP_RH: Self = Self(System::YUpRh, ONE);
    /// Right is +X, up is +Z, forward is +Y: Blender and O3DE.
    pub const Z_UP_RH: Self = Self(System::ZUpRh, ONE);
    /// Right is +X, up is +Y, forward is +Z: Unity.
    pub const Y_UP_LH: Self = Self(System::YUpLh, ONE);
    /// Right is +Y, up is +Z, forward is +X: Unreal.
    pub const Z_UP_LH: Self = Self(System::ZUpLh, ONE);
    /// A 2D game where +Y is up the screen. The camera looks along −Z.
    pub const XY_Y_UP: Self = Self(System::XyYUp, ONE);
    /// A 2D game where +Y is down the screen. The camera looks along +Z.
    pub const XY_Y_DOWN: Self = Self(System::XyYDown, ONE);

    /// Whether the view direction is fixed and the plane of play is XY.
    #[inline(always)]
    pub const fn is_2d(self) -> bool {
        matches!(self.0, System::XyYUp | System::XyYDown)
    }

    /// The world vector that goes this far right, up and forward.
    #[inline(always)]
    pub const fn compose(self, right: f32, up: f32, forward: f32) -> Vec3 {
        match self.0 {
            System::YUpRh | System::XyYUp => Vec3::new(right, up, -forward),
            System::ZUpRh => Vec3::new(right, forward, up),
            System::YUpLh => Vec3::new(right, up, forward),
            System::ZUpLh => Vec3::new(forward, right, up),
            System::XyYDown => Vec3::new(right, -up, forward),
        }
    }

    /// How far a world vector goes right, up and forward. The inverse of [`compose`](Self::compose).
    #[inline(always)]
    pub const fn split(self, vector: Vec3) -> (f32, f32, f32) {
        let Vec3 { x, y, z } = vector;
        match self.0 {
            System::YUpRh | System::XyYUp => (x, y, -z),
            System::ZUpRh => (x, z, y),
            System::YUpLh => (x, y, z),
            System::ZUpLh => (y, z, x),
            System::XyYDown => (x, -y, z),
        }
    }

    /// The same axes, for making the defaults of a game whose subject is this tall. A rig does that
    /// with its `subject_height`.
    #[must_use]
    pub const fn sized_for(self, subject_height: f32) -> Self {
        Self(self.0, Metre((subject_height / PERSON).to_bits()))
    }

    /// A default length or speed, given in metres for a person, in the game's own units.
    pub const fn metres(self, metres: f32) -> f32 {
        metres * f32::from_bits(self.1.0)
    }

    /// A default offset, given in [`metres`](Self::metres), as a parameter holds it. It is zero in 2D,
    /// where a camera is centred on its target.
    pub const fn offset(self, right: f32, up: f32, forward: f32) -> [f32; 3] {
        if self.is_2d() {
            return [0.0; 3];
        }
        let Vec3 { x, y, z } = self.compose(right, up, forward);
        // Adding zero turns −0 into 0, which reads better in an inspector.
        [
            self.metres(x) + 0.0,
            self.metres(y) + 0.0,
            self.metres(z) + 0.0,
        ]
    }

    /// The unit vector to the right.
    #[inline]
    pub const fn right(self) -> Vec3 {
        self.compose(1.0, 0.0, 0.0)
    }

    /// The unit vector up. In 2D that is up the screen.
    #[inline]
    pub const fn up(self) -> Vec3 {
        self.compose(0.0, 1.0, 0.0)
    }

    /// The unit vector forward. In 2D that is into the screen.
    #[inline]
    pub const fn forward(self) -> Vec3 {
        self.compose(0.0, 0.0, 1.0)
    }

    /// The part of a vector that lies in the plane of play: the ground in 3D, and XY in 2D.
    #[inline]
    pub const fn in_plane(self, vector: Vec3) -> Vec3 {
        let (right, up, forward) = self.split(vector);
        if self.is_2d() {
            self.compose(right, up, 0.0)
        } else {
            self.compose(right, 0.0, forward)
        }
    }

    /// The rotation that yaws, then pitches, then rolls.
    #[inline]
    pub fn rotation(self, yaw: Angle, pitch: Angle, roll: Angle) -> Quat {
        let level = upright::from_angles(yaw, pitch);
        self.world_rotation(if roll == Angle::ZERO {
            level
        } else {
            level * math::about(Vec3::NEG_Z, roll)
        })
    }

    /// The unit vector that a view with this yaw and pitch looks along.
    #[inline(always)]
    pub fn direction(self, yaw: Angle, pitch: Angle) -> Vec3 {
        let (right, up, forward) = upright::direction(yaw, pitch);
        self.compose(right, up, forward)
    }

    /// The rotation that looks along `direction` with no roll. Straight up or down it keeps the
    /// heading of `last`, and for no direction at all it is `last`.
    #[inline]
    pub fn look_rotation(self, direction: Vec3, last: Quat) -> Quat {
        let (right, up, forward) = self.split(direction);
        match upright::look_along(right, up, forward) {
            Some(rotation) => self.world_rotation(rotation),
            None if up.abs() <= upright::NO_DISTANCE => last,
            None => {
                let pitch = Angle::atan2(up, 0.0);
                self.rotation(self.heading(last), pitch, Angle::ZERO)
            }
        }
    }

    /// The rotation that looks along a direction that is known to have a heading.
    #[inline(always)]
    pub(crate) fn level_look_rotation(self, direction: Vec3) -> Quat {
        let (right, up, forward) = self.split(direction);
        self.world_rotation(upright::look_along_heading(right, up, forward))
    }

    /// How far a rotation turns about up. It changes smoothly until the rotation is upside down.
    #[inline]
    pub fn heading(self, rotation: Quat) -> Angle {
        upright::heading(self.upright_rotation(rotation))
    }

    /// The yaw and pitch of the direction that a rotation looks in.
    pub fn look_angles(self, rotation: Quat) -> (Angle, Angle) {
        self.direction_angles(rotate(rotation, self.forward()), self.heading(rotation))
    }

    /// The yaw and pitch of a direction. Straight up or down, the yaw is `last_yaw`.
    pub fn direction_angles(self, direction: Vec3, last_yaw: Angle) -> (Angle, Angle) {
        let (right, up, forward) = self.split(direction);
        let level = math::sqrt(right * right + forward * forward);
        let yaw = if upright::has_heading(level, up) {
            Angle::atan2(right, forward)
        } else {
            last_yaw
        };
        (yaw, Angle::atan2(up, level))
    }

    /// Whether a rotation keeps to the plane of play, which only 2D asks of it.
    pub(crate) fn allows(self, rotation: Quat) -> bool {
        !self.is_2d() || rotation.xyz().truncate().length() < 1e-3
    }

    /// What a 2D camera keeps of a rotation: its roll about the view direction.
    #[inline]
    pub(crate) fn roll_only(rotation: Quat) -> Quat {
        let length = math::sqrt(rotation.z * rotation.z + rotation.w * rotation.w);
        if length > 1e-6 {
            Quat::from_xyzw(0.0, 0.0, rotation.z / length, rotation.w / length)
        } else {
            Quat::IDENTITY
        }
    }

    /// A mirror reverses the sense of a rotation, so its axis flips.
    #[inline]
    const fn handedness(self) -> f32 {
        match self.0 {
            System::YUpLh | System::ZUpLh => -1.0,
            _ => 1.0,
        }
    }

    /// A world vector in the `Y_UP_RH` frame that [`upright`] computes in.
    #[inline(always)]
    #[doc(hidden)]
    pub const fn upright_vector(self, vector: Vec3) -> Vec3 {
        let (right, up, forward) = self.split(vector);
        Vec3::new(right, up, -forward)
    }

    #[inline]
    #[doc(hidden)]
    pub const fn world_vector(self, upright: Vec3) -> Vec3 {
        self.compose(upright.x, upright.y, -upright.z)
    }

    #[inline]
    #[doc(hidden)]
    pub fn upright_rotation(self, rotation: Quat) -> Quat {
        let axis = self.upright_vector(rotation.xyz()) * self.handedness();
        Quat::from_xyzw(axis.x, axis.y, axis.z, rotation.w)
    }

    #[inline(always)]
    pub(crate) fn world_rotation(self, upright: Quat) -> Quat {
        if matches!(self.0, System::YUpRh | System::XyYUp) {
            return upright;
        }
        let axis = self.world_vector(upright.xyz()) * self.handedness();
        Quat::from_xyzw(axis.x, axis.y, axis.z, upright.w)
    }
}

impl Default for Axes {
    fn default() -> Self {
        Self::Y_UP_RH
    }
}

impl core::fmt::Debug for Axes {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_tuple("Axes").field(&self.0).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ALL: [Axes; 6] = [
        Axes::Y_UP_RH,
        Axes::Z_UP_RH,
        Axes::Y_UP_LH,
        Axes::Z_UP_LH,
        Axes::XY_Y_UP,
        Axes::XY_Y_DOWN,
    ];
    const QUARTER: Angle = Angle::degrees(90.0);

    #[test]
    fn yaw_turns_right_pitch_turns_up_and_roll_tips_right() {
        for axes in ALL {
            let yawed = axes.rotation(QUARTER, Angle::ZERO, Angle::ZERO);
            let pitched = axes.rotation(Angle::ZERO, QUARTER, Angle::ZERO);
            let rolled = axes.rotation(Angle::ZERO, Angle::ZERO, QUARTER);
            assert!((yawed * axes.forward()).abs_diff_eq(axes.right(), 1e-6));
            assert!((pitched * axes.forward()).abs_diff_eq(axes.up(), 1e-6));
            assert!((rolled * axes.up()).abs_diff_eq(axes.right(), 1e-6));
        }
    }

    #[test]
    fn a_look_rotation_looks_along_its_direction_without_roll() {
        let mut random = fastrand::Rng::with_seed(1);
        for axes in ALL {
            for _ in 0..200 {
                let direction = Vec3::from([(); 3].map(|()| random.f32() * 20.0 - 10.0));
                let rotation = axes.look_rotation(direction, Quat::IDENTITY);
                assert!(
                    (rotation * axes.forward()).abs_diff_eq(direction.normalize_or_zero(), 1e-5)
                );
                assert!((rotation * axes.right()).dot(axes.up()).abs() < 1e-5);
                let (yaw, pitch) = axes.look_angles(rotation);
                assert!(axes.rotation(yaw, pitch, Angle::ZERO).dot(rotation).abs() > 0.99999);
                assert!(
                    axes.direction(yaw, pitch)
                        .abs_diff_eq(direction.normalize_or_zero(), 1e-5)
                );
            }
        }
    }

    #[test]
    fn looking_straight_down_or_nowhere_keeps_the_heading() {
        for axes in ALL {
            let last = axes.rotation(Angle::degrees(130.0), Angle::degrees(-20.0), Angle::ZERO);
            let down = axes.look_rotation(-axes.up(), last);
            assert!((down * axes.forward()).abs_diff_eq(-axes.up(), 1e-6));
            assert!((axes.heading(down).as_degrees() - 130.0).abs() < 1e-3);
            assert_eq!(axes.look_rotation(Vec3::ZERO, last), last);
        }
    }
}
