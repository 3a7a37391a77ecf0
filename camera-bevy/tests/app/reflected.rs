//! Plain types as fields of a game's own components.

use bevy::prelude::*;
use bevy::reflect::TypeRegistry;
use bevy::reflect::serde::{TypedReflectDeserializer, TypedReflectSerializer};
use camera_bevy::camera_rig::Bezier;
use camera_bevy::{PlainType, Reflected, prelude::*};
use serde::de::DeserializeSeed;

#[derive(Component, Reflect, serde::Deserialize, Debug, PartialEq)]
struct Barrel {
    blast: Reflected<Impulse>,
}

#[test]
fn a_games_component_is_deserialised_and_reflected() {
    let barrel: Barrel = ron::from_str("(blast: (kind: Shake(0.5)))").unwrap();
    assert_eq!(barrel.path("blast"), Ok(&Reflected(Impulse::shake(0.5))));
}

/// The text gives the value, by serde and by reflection, and so does what reflection writes.
#[track_caller]
fn assert_reads<T: PlainType>(text: &str, value: T) {
    let mut registry = TypeRegistry::new();
    registry.register::<Vec<Reflected<T>>>();
    let reflect = |text: &str| {
        let seed = TypedReflectDeserializer::of::<Vec<Reflected<T>>>(&registry);
        let read = seed.deserialize(&mut ron::Deserializer::from_str(text).unwrap());
        Vec::<Reflected<T>>::from_reflect(&*read.unwrap()).unwrap()
    };
    let (text, values) = (format!("[{text}]"), vec![Reflected(value)]);
    assert_eq!(ron::from_str::<Vec<Reflected<T>>>(&text).unwrap(), values);
    assert_eq!(reflect(&text), values);
    let written = ron::to_string(&TypedReflectSerializer::new(&values, &registry));
    assert_eq!(reflect(&written.unwrap()), values);
}

#[test]
fn each_type_is_read_as_it_is_written() {
    assert_reads(r#""65deg""#, Angle::degrees(65.0));
    assert_reads(r#""0.1234567rad""#, Angle::radians(0.1234567));
    assert_reads(r#""80ms""#, Seconds::millis(80.0));
    assert_reads(r#""Out""#, Easing::Out);
    assert_reads(r#""Spherical""#, BlendShape::Spherical);
    assert_reads(r#""Frozen""#, BlendSource::Frozen);
    assert_reads(r#"["FirstPerson"]"#, Views::FIRST_PERSON);
    assert_reads(
        r#"{"timed": "true", "margin": "0.5"}"#,
        Fade::TIMED.margin(0.5),
    );
    assert_reads("Ortho(12.0)", Lens::orthographic(12.0));
    assert_reads(r#"Fov("40deg")"#, Lens::perspective(Angle::degrees(40.0)));
    let bump = Impulse::bump([0.0, 1.0, 0.0]).at([1.0, 2.0, 3.0], 9.0);
    assert_reads("(kind: Bump((0, 1, 0)), at: Some(((1, 2, 3), 9)))", bump);
    assert_reads(
        "(kind: Bump((0, 1, 0)), at: Some(((1, 2, 3), 9)), speed: Some(30))",
        bump.travelling(30.0),
    );
    let curved =
        Blend::over(Seconds::new(2.0)).curve(Easing::Bezier(Bezier::new(0.25, 0.0, 1.0, 1.0)));
    let fields = r#"{"time": "2s", "bezier": "true", "bezier.some.x1": "0.25"}"#;
    assert_reads(fields, curved);
    #[cfg(feature = "serde")]
    {
        let mut settings = camera_bevy::camera_rig::PlayerSettings::DEFAULT;
        settings.shake = 0.5;
        assert_reads(r#"{"shake": 0.5}"#, settings);
    }
}

#[test]
fn a_mistake_says_what_would_be_right() {
    let error = |text| {
        ron::from_str::<Reflected<Blend>>(text)
            .unwrap_err()
            .to_string()
    };
    assert!(error(r#"{"tme": "1s"}"#).contains("`time`, `curve`"));
    assert!(error(r#"{"time": "-1s"}"#).contains("at least 0s"));
    assert!(error(r#"{"curve": "Bouncy"}"#).contains("`SmoothStep`"));
    assert!(ron::from_str::<Reflected<Angle>>(r#""65""#).is_err());
}
