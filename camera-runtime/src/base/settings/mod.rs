//! What the player chooses in a game's options.

mod applied;
#[cfg(feature = "serde")]
mod stored;

pub(crate) use applied::AppliedSettings;

use crate::Angle;

/// What the player chooses in a game's options: one value for the whole rig. It leaves the rig's
/// parameters alone, and its default changes no shot.
///
/// Give it to [`set_player_settings`](crate::Adjusting::set_player_settings). With the feature
/// `serde` it is stored as a map of its fields, and one that a file lacks takes its default.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlayerSettings {
    /// How many times as much of the world each perspective lens takes in, from 0.25 to 4. A scope
    /// keeps its magnification, and a `cinematic` camera its lens. [`set_fov`](Self::set_fov) works
    /// it out from an angle.
    pub fov_scale: f32,
    /// The factor on look input to the sides, from 0 to 100.
    pub yaw_sensitivity: f32,
    /// The factor on look input up and down, from 0 to 100.
    pub pitch_sensitivity: f32,
    /// Whether input to the right turns the view left.
    pub invert_yaw: bool,
    /// Whether input upward turns the view down.
    pub invert_pitch: bool,
    /// How far a stick must be pushed before it counts, from 0 to 0.95. The rest of its travel
    /// covers all speeds.
    pub stick_dead_zone: f32,
    /// The power that a stick's deflection is raised to, from 0.1 to 10. At 1 the response is
    /// straight, and at 2 half of the travel gives a quarter of the speed.
    pub stick_curve: f32,
    /// The strength of shake, recoil and blows, from 0 to 1.
    pub shake: f32,
    /// The strength of bob, sway and other slow effects, from 0 to 1.
    pub sway: f32,
    /// Whether cameras turn without being asked: recentring, glances and swinging aside.
    pub automatic_movement: bool,
}

impl PlayerSettings {
    /// The rig as its designer made it.
    pub const DEFAULT: Self = Self {
        fov_scale: 1.0,
        yaw_sensitivity: 1.0,
        pitch_sensitivity: 1.0,
        invert_yaw: false,
        invert_pitch: false,
        stick_dead_zone: 0.0,
        stick_curve: 1.0,
        shake: 1.0,
        sway: 1.0,
        automatic_movement: true,
    };

    /// The vertical field of view that a lens gets which is `declared` as this.
    pub fn fov(&self, declared: Angle) -> Angle {
        if self.fov_scale == 1.0 {
            return declared;
        }
        let (sin, cos) = crate::base::math::half_sin_cos(declared);
        Angle::atan2(sin * self.fov_scale, cos) * 2.0
    }

    /// Sets [`fov_scale`](Self::fov_scale) so that a lens that is `declared` as one angle gets the
    /// `chosen` one. Both are vertical, or both horizontal.
    pub fn set_fov(&mut self, declared: Angle, chosen: Angle) {
        let half_height = |fov: Angle| match fov.as_degrees() {
            0.0..180.0 => libm::tanf(0.5 * fov.as_radians()),
            // The rig refuses and reports this.
            _ => f32::NAN,
        };
        self.fov_scale = half_height(chosen) / half_height(declared);
    }
}

impl Default for PlayerSettings {
    fn default() -> Self {
        Self::DEFAULT
    }
}

/// Which of the [`PlayerSettings`] scales a modifier's weight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Motion {
    /// None of them: the player asks for it, or the picture needs it.
    Essential,
    /// [`shake`](PlayerSettings::shake).
    Shake,
    /// [`sway`](PlayerSettings::sway).
    Sway,
    /// [`automatic_movement`](PlayerSettings::automatic_movement), which switches it on or off.
    Automatic,
}
