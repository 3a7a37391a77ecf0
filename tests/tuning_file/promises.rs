//! What holds for any text. The fuzzer runs this too.

use crate::game::{Game, values};
use camera_rig::prelude::*;
use camera_rig::tuning::{ParamValue, Tunable};
use camera_rig::tuning_file::{Tuning, load};

/// Sets this many paths to values that they may have, as a designer would.
pub fn tune<R: Rig>(rig: &mut R, tuning: &mut Tuning<R>, count: usize, random: &mut fastrand::Rng) {
    for _ in 0..count {
        let mut all = Vec::new();
        rig.each_param(|path, param| all.push((path.to_string(), param)));

        // Options and lists are few, and change the shape of a file.
        if random.bool() {
            all.retain(|(_, param)| param.info.type_name.contains('<'));
        }
        let (path, param) = &all[random.usize(..all.len())];
        let value = match param.value {
            ParamValue::Bool(on) => ParamValue::Bool(!on),
            ParamValue::Int(_) => ParamValue::Int(random.i64(0..5)),
            ParamValue::Choice(_) => ParamValue::Choice(random.choice(param.choices).unwrap()),
            value => {
                let number = random.f32() * 10_f32.powi(random.i32(-8..3));
                value.with_number(number.clamp(param.limits.0, param.limits.1))
            }
        };
        // What the rig takes, the file must. A value that it refuses is one change fewer.
        let mut expected = rig.clone();
        if expected.set_param(path, value).is_ok() {
            let before = tuning.clone().save().map(str::to_owned);
            tuning
                .set(rig, path, value)
                .unwrap_or_else(|error| panic!("{error}\nin {before:?}"));
            assert_eq!(
                rig.param(path).unwrap().value,
                value,
                "{path} in {before:?}"
            );
        }
    }
}

/// The values with no paths, which is quicker to compare. NaN equals itself here.
fn bits(rig: &Game) -> Vec<Result<u32, ParamValue>> {
    let mut all = Vec::new();
    rig.each_param(|_, Tunable { value, .. }| {
        all.push(value.number().map(f32::to_bits).ok_or(value))
    });
    all
}

/// Gives the text with a few more changes saved in it, if it loads.
pub fn exercise(text: &str, seed: u64) -> Option<String> {
    let (mut rig, mut tuning) = (Game::new(), Tuning::new());
    if let Err(error) = tuning.load(&mut rig, text) {
        assert!(bits(&rig) == bits(&Game::new()), "{text}");
        let lines = 1..=text.split('\n').count();
        for mistake in error.mistakes() {
            assert!(
                mistake.line.is_none_or(|line| lines.contains(&line)),
                "{mistake}"
            );
        }
        assert!(tuning.save().is_err());
        return None;
    }
    assert_eq!(tuning.save(), Ok(text));
    tune(
        &mut rig,
        &mut tuning,
        4,
        &mut fastrand::Rng::with_seed(seed),
    );
    let (saved, mut read) = (tuning.save().unwrap().to_owned(), Game::new());
    load(&mut read, &saved).unwrap();
    assert_eq!(values(&read), values(&rig), "{saved}");
    let comment_marks = |text: &str| text.matches('#').count();
    assert_eq!(comment_marks(&saved), comment_marks(text), "{saved}");
    tuning.load(&mut rig, "").unwrap();
    assert!(bits(&rig) == bits(&Game::new()), "{saved}");
    Some(saved)
}
