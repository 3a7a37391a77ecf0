//! The player's settings in a file.
//!
//! They are a map and not a struct, because a format such as postcard stores a struct without its
//! fields' names or their number. A file then could not be read once a setting has been added.

use super::PlayerSettings;
use core::fmt;
use serde::de::{self, Deserialize, Deserializer, IgnoredAny, MapAccess, Visitor};
use serde::ser::{Serialize, SerializeMap, Serializer};

macro_rules! stored_fields {
    ($($field:ident),+) => {
        const NAMES: &[&str] = &[$(stringify!($field)),+];

        impl Serialize for PlayerSettings {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                // This fails to compile if a field is not listed.
                let Self { $($field),+ } = self;
                let mut map = serializer.serialize_map(Some(NAMES.len()))?;
                $(map.serialize_entry(stringify!($field), $field)?;)+
                map.end()
            }
        }

        impl<'de> Visitor<'de> for SettingsVisitor {
            type Value = PlayerSettings;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a map of a player's camera settings")
            }

            fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<PlayerSettings, A::Error> {
                let mut settings = PlayerSettings::DEFAULT;
                while let Some(SettingName(name)) = map.next_key()? {
                    match name {
                        $(Some(stringify!($field)) => settings.$field = map.next_value()?,)+
                        _ => map.next_value().map(|IgnoredAny| ())?,
                    }
                }
                Ok(settings)
            }
        }
    };
}

stored_fields!(
    fov_scale,
    yaw_sensitivity,
    pitch_sensitivity,
    invert_yaw,
    invert_pitch,
    stick_dead_zone,
    stick_curve,
    shake,
    sway,
    automatic_movement
);

struct SettingsVisitor;

impl<'de> Deserialize<'de> for PlayerSettings {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(SettingsVisitor)
    }
}

/// A key of the map. It is `None` for a setting that this release does not have.
struct SettingName(Option<&'static str>);

impl<'de> Deserialize<'de> for SettingName {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(Self(None))
    }
}

impl Visitor<'_> for SettingName {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the name of a setting")
    }

    fn visit_str<E: de::Error>(self, key: &str) -> Result<Self, E> {
        let is_named = |name: &&str| name.eq_ignore_ascii_case(key);
        Ok(Self(NAMES.iter().copied().find(is_named)))
    }
}
