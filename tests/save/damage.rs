//! A save that is damaged or too new is refused, and the rig is as it was.

use crate::common::*;
use crate::samples::{Game, GameCamera, JSON, POSTCARD};
use camera_rig::prelude::*;
use camera_rig::save::{RestoreError, SavedState};

/// Why a rig in the middle of a blend refuses a save. It must go on as its clone does.
#[track_caller]
fn refusal(state: &SavedState) -> RestoreError {
    let mut rig = Game::new();
    rig.update(FRAME, origin());
    rig.push(GameCamera::Ghost);
    rig.update(FRAME, origin());
    let mut twin = rig.clone();
    let error = state.restore(&mut rig).unwrap_err();
    assert_eq!(rig.update(FRAME, origin()), twin.update(FRAME, origin()));
    assert_eq!(SavedState::of(&rig), SavedState::of(&twin));
    error
}

fn edited(from: &str, to: &str) -> SavedState {
    assert!(JSON.contains(from));
    serde_json::from_str(&JSON.replace(from, to)).unwrap()
}

#[test]
fn a_newer_version_is_named_in_both_formats() {
    let json = edited(r#""version": 1"#, r#""version": 3, "weather": [1]"#);
    let binary = postcard::from_bytes(&[&[3], &POSTCARD[1..]].concat()).unwrap();
    for state in [json, binary] {
        let error = refusal(&state);
        assert!(matches!(error, RestoreError::Newer { version: 3, .. }));
        assert!(
            error
                .to_string()
                .contains("is of version 3, and this build reads up to version 2")
        );
    }
}

/// Flips each bit in turn. What still parses is refused, unless it says all that it said.
fn flip_each_bit(bytes: &[u8], parse: impl Fn(&[u8]) -> Option<SavedState>) {
    let (mut whole, mut refused) = (Game::new(), 0);
    parse(bytes).unwrap().restore(&mut whole).unwrap();
    for bit in 0..8 * bytes.len() {
        let mut damaged = bytes.to_vec();
        damaged[bit / 8] ^= 1 << (bit % 8);
        let mut rig = Game::new();
        match parse(&damaged).map(|state| state.restore(&mut rig)) {
            Some(Ok(misfits)) => {
                assert_eq!(
                    (misfits, SavedState::of(&rig)),
                    (vec![], SavedState::of(&whole))
                );
            }
            Some(Err(_)) => refused += 1,
            None => {}
        }
    }
    assert!(refused > bytes.len() / 2);
}

#[test]
fn no_flipped_bit_gets_into_a_rig() {
    flip_each_bit(POSTCARD, |bytes| postcard::from_bytes(bytes).ok());
    flip_each_bit(JSON.as_bytes(), |bytes| serde_json::from_slice(bytes).ok());
}

#[test]
fn a_save_that_is_cut_short_does_not_parse() {
    for len in 0..POSTCARD.len() {
        assert!(postcard::from_bytes::<SavedState>(&POSTCARD[..len]).is_err());
    }
}

#[test]
fn an_edit_counts_as_damage_until_the_checksum_is_out() {
    let text = JSON.replace(r#""ghost""#, r#""spirit""#);
    let error = refusal(&serde_json::from_str(&text).unwrap());
    assert!(error == RestoreError::Damaged && error.to_string().contains("`checksum`"));

    let mut value: serde_json::Value = serde_json::from_str(&text).unwrap();
    value.as_object_mut().unwrap().remove("checksum");
    let state: SavedState = serde_json::from_value(value).unwrap();
    assert_eq!(state.restore(&mut Game::new()).unwrap().len(), 2);
}

#[test]
fn a_file_of_zeros_and_a_number_that_is_not_finite_are_damage() {
    let too_large = crate::typed(r#""lean": {"numbers": [1e39]}"#, "");
    let zeros = [[0; 4], [1, 0, 0, 0]].map(|bytes| postcard::from_bytes(&bytes).unwrap());
    for state in zeros.iter().chain([&too_large]) {
        assert_eq!(refusal(state), RestoreError::Damaged);
    }
}

#[test]
fn wild_numbers_in_an_edited_save_give_sound_shots() {
    use serde_json::{Value, json};
    fn garble(value: &mut Value, random: &mut fastrand::Rng) {
        match value {
            Value::Object(map) => map.values_mut().for_each(|it| garble(it, random)),
            Value::Array(list) => list.iter_mut().for_each(|it| garble(it, random)),
            Value::Number(_) if random.bool() => {}
            Value::Number(number) if number.is_f64() => {
                *value = json!([0.0, -1.0, 1e-30, 1e9, 3e38, -3e38][random.usize(..6)]);
            }
            Value::Number(_) => *value = json!([-1, i64::MAX, u32::MAX.into()][random.usize(..3)]),
            _ => {}
        }
    }
    for seed in seeds() {
        let (mut value, random) = (
            serde_json::from_str::<Value>(JSON).unwrap(),
            &mut fastrand::Rng::with_seed(seed),
        );
        garble(&mut value, random);
        value["version"] = json!(1);
        value.as_object_mut().unwrap().remove("checksum");
        let state: SavedState = serde_json::from_value(value).unwrap();
        for &camera in Game::CAMERAS {
            let mut rig = Game::new();
            state.restore(&mut rig).unwrap();
            rig.push(camera);
            for _ in 0..3 {
                assert_sound(&rig.update_in(&mut |_: Sweep| None, FRAME, origin()));
            }
        }
    }
}
