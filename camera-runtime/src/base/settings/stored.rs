//! The player's settings in a file.
//!
//! They are a map and not a struct, because a format such as postcard stores a struct without its
//! fields' names or their number. A file then could not be read once a setting has been added.

use super::PlayerSettings;
use core::fmt;
use serde::de::{self, Deserialize, Deserializer, IgnoredAny, MapAccess, Visitor};
use serde::ser::{Serialize, SerializeMap, Serializer};

/// A file with no version is of version 1, which could have `null` for a number.
const VERSION: u32 = 2;
const VERSION_KEY: &str = "version";

macro_rules! stored_fields {
    ($($field:ident),+) => {
        const NAMES: &[&str] = &[VERSION_KEY, $(stringify!($field)),+];

        impl Serialize for PlayerSettings {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                // This fails to compile if a field is not listed.
                let Self { $($field),+ } = self;
                let len = 1 $(+ usize::from(is_storable(*$field)))+;
                let mut map = serializer.serialize_map(Some(len))?;
                map.serialize_entry(VERSION_KEY, &VERSION)?;
                $(if is_storable(*$field) {
                    map.serialize_entry(stringify!($field), $field)?;
                })+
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
                        $(Some(stringify!($field)) => settings.$field.read(&mut map)?,)+
                        Some(VERSION_KEY) if map.next_value::<u32>()? > VERSION => {
                            return Err(de::Error::custom("these camera settings are from a newer release"));
                        }
                        Some(_) => {}
                        None => map.next_value().map(|IgnoredAny| ())?,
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

/// A number that is not finite is left out, since not every format can hold one. A switch counts as 0 or 1.
fn is_storable(setting: impl Into<f32>) -> bool {
    setting.into().is_finite()
}

trait Setting {
    fn read<'de, A: MapAccess<'de>>(&mut self, map: &mut A) -> Result<(), A::Error>;
}

impl Setting for bool {
    fn read<'de, A: MapAccess<'de>>(&mut self, map: &mut A) -> Result<(), A::Error> {
        map.next_value().map(|value| *self = value)
    }
}

impl Setting for f32 {
    fn read<'de, A: MapAccess<'de>>(&mut self, map: &mut A) -> Result<(), A::Error> {
        map.next_value()
            .map(|Number(value)| *self = if value.is_finite() { value } else { *self })
    }
}

/// A number, or NaN for a `null`.
struct Number(f32);

impl<'de> Deserialize<'de> for Number {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match deserializer.is_human_readable() {
            true => deserializer.deserialize_any(Self(0.0)),
            false => f32::deserialize(deserializer).map(Self),
        }
    }
}

impl Visitor<'_> for Number {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("f32")
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<Self, E> {
        Ok(Self(value as f32))
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<Self, E> {
        Ok(Self(value as f32))
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<Self, E> {
        Ok(Self(value as f32))
    }

    fn visit_unit<E: de::Error>(self) -> Result<Self, E> {
        Ok(Self(f32::NAN))
    }
}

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
