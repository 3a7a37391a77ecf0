//! Rigs as people type them.

use crate::{contents, ids};
use camera_rig::prelude::*;

camera_rig! {
    rig Tidy {
        targets: [player, boss?],
        default: Main,
        camera Main { priority: 5, fov: 50deg, body: Orbit { yaw: -30deg, radius: 5, half_life: 1s }, aim: LookAt }
        zone Hall { priority: 1000, volume: Trigger, body: Follow }
        blends { _ -> _: 1s, Main -> Hall: cut }
        modifiers: [Damping, Shake],
    }
}

#[test]
fn order_commas_and_comments_make_no_difference() {
    camera_rig! {
        rig Shuffled {
            modifiers: [Damping, Shake,],
            blends: { Main -> Hall: cut, _ -> _: 1s, },
            camera Main {
                aim: LookAt {}, // A comment, with { and "
                /// A doc comment on a key.
                body: Orbit {
                    /// One on a parameter.
                    /// It has two lines.
                    half_life: 1s, /* and another */ radius: 5, yaw: -30deg,
                },
                fov: 50deg,
                priority: 5,
            },
            default: Main,
            zone Hall { body: Follow, volume: [Trigger], priority: 1000 },
            targets: [player, boss?,]
        },
    }
    let (tidy, shuffled) = (Tidy::new(), Shuffled::new());
    let named = |text: String| text.replace("Shuffled", "Tidy");
    assert_eq!(
        named(Shuffled::LAYOUT.to_string()),
        Tidy::LAYOUT.to_string()
    );
    assert_eq!(
        named(format!("{:?}", shuffled.cameras)),
        format!("{:?}", tidy.cameras)
    );
}

#[test]
fn numbers_paths_and_raw_names_make_no_difference() {
    camera_rig! {
        rig Ornate {
            r#targets: [r#player, boss?],
            r#default: r#Main,
            camera r#Main {
                priority: +5,
                fov: 5e1deg,
                body: ::camera_rig::bodies::Orbit { r#yaw: -30.0deg, radius: +5, half_life: 1_000ms },
                aim: camera_rig::aims::r#LookAt,
            }
            zone Hall { priority: 0x3E8, follow: player, volume: Trigger, body: Follow }
            blends { _->_: (1.0s), Main->r#Hall: cut }
            modifiers: [damping: Damping, camera_rig::modifiers::Shake],
        }
    }
    assert_eq!(contents::<Ornate>(), contents::<Tidy>());
}

include!("crlf.in");

#[test]
fn carriage_returns_make_no_difference() {
    assert!(include_str!("crlf.in").contains("\r\n"));
    assert_eq!(contents::<Windows>(), contents::<Tidy>());
}

#[test]
fn a_camera_may_be_named_after_a_keyword_or_the_prelude() {
    camera_rig! {
        rig Game {
            targets: [r#type, default?, camera?],
            default: Default,
            camera Default { body: Follow }
            camera Type { priority: 1, follow: r#type, body: Follow }
            camera None { priority: 2, follow: default, body: Follow }
            camera Some { priority: 3, follow: camera, body: Follow }
            camera Err { priority: 4, body: Follow }
            camera Super { priority: 5, body: Follow }
            camera Camera { priority: 6, body: Follow }
            camera Follow { priority: 7, body: Follow, modifiers: [r#loop: Shake] }
            blends { None -> Some: cut }
        }
    }
    let expected = [
        "default", "type", "none", "some", "err", "super", "camera", "follow",
    ];
    assert_eq!(ids::<Game>(), expected);
    assert_eq!("none".parse(), Ok(GameCamera::None));
    let cameras = Game::new().cameras;
    assert_eq!(cameras.r#type.body.offset, cameras.super_.body.offset);
    assert!(cameras.follow.modifiers.r#loop.enabled);
}

#[test]
fn names_need_not_be_ascii() {
    camera_rig! {
        rig Spiel {
            targets: [größe],
            camera ÜberSicht { body: Follow, modifiers: [揺れ: Shake] }
            zone 部屋[2] { priority: 1, volume: Trigger, body: Follow }
        }
    }
    assert_eq!(ids::<Spiel>(), ["über_sicht", "部屋.0", "部屋.1"]);
    assert!(Spiel::new().modifier("über_sicht.揺れ").is_some());
}
