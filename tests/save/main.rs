//! Saved state, through the macro, JSON and postcard.

mod at_rest;
mod choosing;
#[path = "../common/mod.rs"]
mod common;
mod damage;
mod later_builds;
mod levels;
mod managers;
mod own_stages;
mod properties;
mod samples;
#[allow(dead_code)]
#[path = "../play/scenery.rs"]
mod scenery;

use camera_rig::Rig;
use camera_rig::save::SavedState;

/// A rig's state, once it has been through both formats.
#[track_caller]
fn stored(rig: &impl Rig) -> SavedState {
    let state = SavedState::of(rig);
    let json = serde_json::to_string(&state).unwrap();
    let bytes = postcard::to_allocvec(&state).unwrap();
    assert_eq!(serde_json::from_str::<SavedState>(&json).unwrap(), state);
    assert_eq!(postcard::from_bytes::<SavedState>(&bytes).unwrap(), state);
    state
}

/// `into`, with all the state of `rig`.
#[track_caller]
fn restored<R: Rig>(rig: &impl Rig, mut into: R) -> R {
    assert_eq!(stored(rig).restore(&mut into), Ok(vec![]));
    into
}

/// What `into` says when it is given a state.
fn misfits(state: &SavedState, into: &mut impl Rig) -> Vec<String> {
    let misfits = state.restore(into).unwrap();
    misfits.iter().map(ToString::to_string).collect()
}

/// A save that was written by hand, and so has no checksum.
fn typed(rig: &str, cameras: &str) -> SavedState {
    let json = format!(r#"{{"version": 1, "rig": {{{rig}}}, "cameras": {{{cameras}}}}}"#);
    serde_json::from_str(&json).unwrap()
}
