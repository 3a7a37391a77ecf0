//! Settings in a file. Players have files like the samples, so those never change.

use crate::{settings, unusual};
use camera_rig::PlayerSettings;

#[test]
fn the_first_files_still_open() {
    let from_json = serde_json::from_str(include_str!("samples/first.json"));
    assert_eq!(from_json.ok(), Some(settings(unusual)));
    let from_postcard = postcard::from_bytes(include_bytes!("samples/first.postcard"));
    assert_eq!(from_postcard, Ok(settings(unusual)));
}

#[test]
fn what_is_written_reads_back() {
    let written = settings(unusual);
    let json = serde_json::to_string(&written).unwrap();
    assert_eq!(serde_json::from_str(&json).ok(), Some(written));
    let bytes = postcard::to_allocvec(&written).unwrap();
    assert_eq!(postcard::from_bytes(&bytes), Ok(written));
}

#[test]
fn a_setting_that_a_file_lacks_takes_its_default() {
    let expected = settings(|all| all.invert_yaw = true);
    assert_eq!(
        serde_json::from_str(r#"{"invert_yaw": true}"#).ok(),
        Some(expected)
    );
    assert_eq!(
        postcard::from_bytes(b"\x01\x0ainvert_yaw\x01"),
        Ok(expected)
    );
}

#[test]
fn a_typed_file_may_have_other_case_whole_numbers_and_other_settings() {
    let typed = r#"{"motion_blur": [0, 1], "Shake": 0}"#;
    assert_eq!(
        serde_json::from_str(typed).ok(),
        Some(settings(|all| all.shake = 0.0))
    );
}

#[test]
fn a_value_of_the_wrong_kind_is_an_error() {
    let error = serde_json::from_str::<PlayerSettings>(r#"{"shake": "off"}"#).unwrap_err();
    assert!(error.to_string().contains(r#"string "off", expected f32"#));
}

#[test]
fn a_setting_that_is_not_finite_does_not_lose_the_others() {
    let written = settings(|all| (all.invert_pitch, all.fov_scale) = (true, f32::INFINITY));
    let expected = Some(settings(|all| all.invert_pitch = true));
    assert_eq!(
        serde_json::from_str(&serde_json::to_string(&written).unwrap()).ok(),
        expected
    );
    assert_eq!(
        postcard::from_bytes(&postcard::to_allocvec(&written).unwrap()).ok(),
        expected
    );
    // Version 1 stored it so.
    assert_eq!(
        serde_json::from_str(r#"{"fov_scale": null, "invert_pitch": true}"#).ok(),
        expected
    );
}

#[test]
fn version_2_opens_and_a_newer_one_is_refused() {
    let json = include_str!("samples/version-2.json");
    assert_eq!(serde_json::from_str(json).ok(), Some(settings(unusual)));
    assert_eq!(
        postcard::from_bytes(include_bytes!("samples/version-2.postcard")),
        Ok(settings(unusual))
    );
    let newer =
        serde_json::from_str::<PlayerSettings>(&json.replace("\"version\": 2", "\"version\": 3"));
    assert!(newer.unwrap_err().to_string().contains("newer release"));
}
