//! Lets the library's plain types be fields of reflected and deserialised components.

mod stored;

use bevy_reflect::prelude::*;
use core::fmt::Debug;
use core::ops::{Deref, DerefMut};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use stored::SceneForm;

/// One of the library's plain types, with `Reflect`, `Serialize` and `Deserialize`. It derefs to
/// the value.
///
/// ```
/// use bevy::prelude::*;
/// use camera_bevy::{Reflected, prelude::*};
///
/// #[derive(Component, Reflect, serde::Deserialize)]
/// struct Lever {
///     tilt: Reflected<Angle>,
///     blend: Option<Reflected<Blend>>,
/// }
///
/// let lever: Lever = ron::from_str(r#"(tilt: "30deg", blend: Some({"time": "2s"}))"#)?;
/// assert_eq!(*lever.tilt, Angle::degrees(30.0));
/// assert_eq!(*lever.blend.unwrap(), Blend::over(Seconds::new(2.0)));
/// # Ok::<(), ron::error::SpannedError>(())
/// ```
#[derive(Reflect, Clone, Copy, Debug, Default, PartialEq)]
#[reflect(
    opaque,
    type_path = false,
    Clone,
    Debug,
    PartialEq,
    Serialize,
    Deserialize
)]
pub struct Reflected<T: PlainType>(pub T);

/// A type that [`Reflected`] can hold. Only this crate implements it.
pub trait PlainType: SceneForm + Clone + Debug + PartialEq + Send + Sync + 'static {}

impl<T: PlainType> TypePath for Reflected<T> {
    fn type_path() -> &'static str {
        T::PATHS[0]
    }

    fn short_type_path() -> &'static str {
        T::PATHS[1]
    }
}

impl<T: PlainType> Serialize for Reflected<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.to_form().serialize(serializer)
    }
}

impl<'de, T: PlainType> Deserialize<'de> for Reflected<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let form = T::Form::deserialize(deserializer)?;
        T::from_form(form)
            .map(Self)
            .map_err(serde::de::Error::custom)
    }
}

impl<T: PlainType> From<T> for Reflected<T> {
    fn from(value: T) -> Self {
        Self(value)
    }
}

impl<T: PlainType> Deref for Reflected<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T: PlainType> DerefMut for Reflected<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}
