//! What users snapshot: a rig's expansion and its layout.

use camera_rig::prelude::*;

camera_rig! {
    #[snapshot]
    rig Chase { camera Main { body: Follow } }

    #[snapshot]
    rig Level {
        camera Main { body: Follow }
        zone Room[3] { priority: 1, volume: BoxVolume, fade: Fade::TIMED, body: Tripod }
        blends { Room -> Room: cut }
    }
}

/// The full rig, with any further cameras in its middle.
macro_rules! adventure {
    ($($inserted:tt)*) => {
        camera_rig! {
            /// The player's cameras.
            #[snapshot]
            pub rig Adventure {
                targets: [player, boss?],
                default: Explore,

                camera Explore {
                    priority: 0,
                    fov: 65deg,
                    body: DynamicOrbit { offset: (0, 1.6, 0), half_life: 80ms },
                    constraints: [Collide { radius: 0.2 }],
                    aim: LookAt { offset: (0, 1.6, 0) },
                    modifiers: [FovKick],
                }

                camera Eyes {
                    id: "camera.first_person",
                    priority: 20,
                    body: FirstPerson { offset: (0, 1.7, 0) },
                    modifiers: [HeadBob, Lean],
                }

                camera Duel {
                    priority: 30,
                    look_at: boss,
                    body: Follow { offset: (1, 2, 5), frame: OffsetFrame::TowardLookAt },
                    aim: LookAt,
                }

                $($inserted)*

                zone Hall {
                    priority: 10,
                    volume: BoxVolume { center: (0, 0, -20), half_size: (8, 4, 8) },
                    fade: Fade::depth(2.5),
                    body: Tripod { position: (6, 5, -13) },
                    aim: LookAt,
                }

                zone Room[64] {
                    priority: 5,
                    volume: BoxVolume,
                    fade: Fade::TIMED,
                    body: Tripod,
                    aim: LookAt,
                }

                blends {
                    _ -> _: 500ms,
                    Explore <-> Eyes: Blend { time: 200ms, curve: Easing::Linear, inherit: true },
                    _ -> Duel: cut,
                }

                modifiers: [Damping, Recoil, quake: Shake { frequency: 12 }, Zoom],
            }
        }
    };
}

adventure!();

fn assert_snapshot(name: &str, text: &str) {
    insta::with_settings!({ snapshot_path => "../snapshots", prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, text);
    });
}

#[test]
fn the_smallest_rig() {
    assert_snapshot("smallest_expansion", Chase::EXPANSION);
    assert_snapshot("smallest_layout", &Chase::LAYOUT.to_string());
}

#[test]
fn a_pool() {
    assert_snapshot("pool_expansion", Level::EXPANSION);
}

#[test]
fn a_full_rig() {
    assert_snapshot("full_expansion", Adventure::EXPANSION);
    assert_snapshot("full_layout", &Adventure::LAYOUT.to_string());
}

#[test]
fn the_smallest_expansion_fits_on_a_page() {
    let lines = Chase::EXPANSION.lines().count();
    assert!(lines <= 60, "{lines} lines");
}

/// The lines added plus the lines removed, in the shortest diff.
fn changed_lines(old: &str, new: &str) -> usize {
    let new: Vec<_> = new.lines().collect();
    // The longest common subsequence of the old lines so far and each prefix of the new ones.
    let mut common = vec![0; new.len() + 1];
    for line in old.lines() {
        let above = common.clone();
        for (index, other) in new.iter().enumerate() {
            let matched = above[index] + usize::from(line == *other);
            common[index + 1] = matched.max(above[index + 1]).max(common[index]);
        }
    }
    old.lines().count() + new.len() - 2 * common[new.len()]
}

#[test]
fn inserting_a_camera_changes_few_lines() {
    let before = Adventure::EXPANSION;
    let after = {
        adventure! {
            camera Aiming {
                priority: 25,
                body: Shoulder { offset: (0, 1.5, 0), distance: 2 },
                aim: LookAt { offset: (0, 1.6, 0) },
            }
        }
        Adventure::EXPANSION
    };
    let changed = changed_lines(before, after);
    assert!((1..=25).contains(&changed), "{changed} lines:\n{after}");
    let added = after.lines().count() - before.lines().count();
    assert_eq!(changed, added, "a line of another camera changed");
}

#[test]
fn an_expansion_shows_numbers_as_written_and_no_checks() {
    for written in ["[0, 1.6, 0]", "= 80ms;", "(65deg)", "[0, 0, -20]"] {
        assert!(Adventure::EXPANSION.contains(written), "{written}");
    }
    for check in ["check(", "of_kind", "Warning"] {
        assert!(!Adventure::EXPANSION.contains(check), "{check}");
    }
}

#[test]
fn an_expansion_is_only_structure_and_names_no_machine() {
    for word in [
        "$crate",
        env!("CARGO_MANIFEST_DIR"),
        "dyn ",
        "Box<",
        "unsafe",
    ] {
        assert!(!Adventure::EXPANSION.contains(word), "{word}");
    }
}
