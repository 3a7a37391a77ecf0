//! Checks that the hand-written cameras do the same job as the rigs.

use crate::{cases, input};
use glam::{Quat, Vec3};

const PAIRS: [(&str, &str); 4] = [
    ("follow", "follow-hand"),
    ("follow", "follow-guarded"),
    ("orbit", "orbit-hand"),
    ("orbit", "orbit-guarded"),
];

/// The largest gap between a rig and its hand-written twin, in metres or in a unit direction.
///
/// # Panics
/// If that is more than rounding.
pub fn check() -> f32 {
    let (frames, mut largest) = (input::frames(), 0.0_f32);
    for (ours, by_hand) in PAIRS {
        let mut pair = [ours, by_hand].map(cases::make);
        for input in frames.iter().cycle().take(3 * frames.len()) {
            let [a, b] = pair.each_mut().map(|case| {
                let output = case.frame(input);
                let rotation = Quat::from_array(output.rotation);
                [
                    output.position.into(),
                    rotation * Vec3::Z,
                    rotation * Vec3::Y,
                ]
            });
            for (a, b) in a.into_iter().zip(b) {
                assert!(
                    a.distance(b) < 1e-4,
                    "`{ours}` gives {a}, but `{by_hand}` gives {b}"
                );
                largest = largest.max(a.distance(b));
            }
        }
    }
    largest
}

#[test]
fn the_hand_written_cameras_give_the_rigs_poses() {
    assert!(check() < 1e-4);
}
