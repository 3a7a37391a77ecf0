//! `#[cfg]` and `#[cfg_attr]`. Here `test` is on.

use crate::{contents, ids};
use camera_rig::prelude::*;

#[test]
fn what_is_switched_off_is_as_if_never_written() {
    camera_rig! {
        rig Conditional {
            default: Main,
            #[cfg(test)]
            camera Main { body: Follow, modifiers: [#[cfg(not(test))] Missing, #[cfg(test)] Zoom] }
            #[cfg(not(test))]
            camera Main { body: Missing }
            #[cfg(all(test, not(test)))]
            camera Debug { priority: 1, body: Missing }
            #[cfg(any(test, target_os = "none"))]
            zone Hall { priority: 1, volume: Trigger, body: Follow }
            #[cfg(test)]
            #[cfg(not(test))]
            zone Cave { priority: 1, volume: Missing, body: Missing }
            blends {
                #[cfg(not(test))]
                _ -> _: 9s,
                #[cfg(test)]
                _ -> _: 1s,
                Debug -> Main: cut,
                Hall <-> Cave: cut,
            }
            modifiers: [#[cfg(not(test))] Shake, Shake { frequency: 3 }],
        }

        #[cfg(not(test))]
        rig Plain { camera Main { body: Missing } }

        rig Plain {
            camera Main { body: Follow, modifiers: [Zoom] }
            zone Hall { priority: 1, volume: Trigger, body: Follow }
            blends { _ -> _: 1s }
            modifiers: [Shake { frequency: 3 }],
        }
    }
    assert_eq!(contents::<Conditional>(), contents::<Plain>());
}

#[test]
fn an_attribute_can_be_conditional() {
    camera_rig! {
        #[cfg_attr(test, snapshot, allow(dead_modifier))]
        #[cfg_attr(not(test), derive(Missing))]
        rig Game {
            camera Main { body: Follow, modifiers: [HeadBob] }
            #[cfg_attr(test, cfg(not(test)))]
            camera Never { body: Missing }
        }
    }
    assert_eq!(ids::<Game>(), ["main"]);
    assert!(Game::EXPANSION.contains("struct Game {"));
}
