//! After a thousand hours, noise and bob are as smooth as in the first minute.

use crate::support::*;
use camera_rig::prelude::*;

camera_rig! {
    rig Restless {
        camera Main { body: FirstPerson }
        modifiers: [Shake { decay: 0 }, Handheld, HeadBob],
    }
}

/// The mean size of the pitch's second difference, and the share of frames in which it stood still.
fn roughness(rig: &mut Restless) -> (f32, f32) {
    let pitches = play(30.0, 240.0, |dt| pitch(&rig.update(dt, running(5.0))));
    let bends = pitches.windows(3).map(|p| (p[0] - 2.0 * p[1] + p[2]).abs());
    let stalls = pitches.windows(2).filter(|p| p[0] == p[1]).count();
    let frames = pitches.len() as f32;
    (bends.sum::<f32>() / frames, stalls as f32 / frames)
}

#[test]
fn a_thousand_hours_change_nothing() {
    let names = ["shake", "handheld", "head_bob"];
    for name in names {
        let mut rig = Restless::new();
        for other in names {
            rig.modifier(other).unwrap().enabled = other == name;
        }
        rig.update(0.0, running(5.0));
        rig.send(Impulse::shake(1.0));
        let (young, _) = roughness(&mut rig);
        for _ in 0..1000 {
            rig.update(3600.0, running(5.0));
        }
        let (old, stalls) = roughness(&mut rig);
        assert!(
            (0.7..1.4).contains(&(old / young)),
            "{name}: {young} became {old}"
        );
        assert!(stalls < 0.01, "{name} stalls in {stalls} of its frames");
    }
}
