//! Each fix that a message spells out stands in this file, and so compiles.

#![allow(dead_code, non_upper_case_globals)]

use camera_rig::prelude::*;
use camera_rig::stage::{Body, Context, Pose, Stage};
use std::fs::{read_dir, read_to_string};

const x: f32 = 9.0;
const y: f32 = 8.0;
const z: f32 = 7.0;

#[derive(Clone, Debug, Params)]
struct Drone {}

impl Stage for Drone {}

impl Body for Drone {
    const FACES_PIVOT: bool = true;
    const VIEW: ViewKind = ViewKind::Fixed;

    fn place(&mut self, _: &mut Pose, _: &mut impl Context) {}
}

#[allow(clippy::upper_case_acronyms)]
type CLOSE = Follow;

camera_rig! {
    rig FollowRig {
        targets: [player, other_player],
        up: Up,
        default: Main,
        camera Main { body: Follow }
        camera Fixed { priority: 3, body: Follow, aim: LookAt { point: (x, y, z) }, modifiers: [Handheld] }
        #[cfg(test)]
        camera Near { priority: shared(10), body: Tripod { position: (x, y, z) } }
        camera Far { priority: shared(10), body: Drone }
        camera Spot[2] { priority: never, body: CLOSE {} }
        camera Rail { body: Track::<3> { points: [(0, 0, 0), (1, 0, 0), (2, 0, 0)] } }
        mix Drive { priority: 1, of: [Near, Far], volume: Trigger, fade: Fade::TIMED }
        sequence Intro { priority: 2, takes: [Rail: 2s via cut, Spot(0): 1s] }
        blends { Near <-> Far: Blend { time: Seconds::new(2.0 * 0.25) }, _ -> _: Blend { time: 150ms, curve: Out } }
        modifiers: [Shake, second_shake: Shake { views: Views::ALL }],
    }
}

camera_rig! {
    rig ShakeRig {
        targets: [subject, player?],
        camera Walk {
            fov: Angle::degrees(2.0 * 30.0),
            body: Follow,
            constraints: [Confine { volume: params!(BoxVolume { half_size: (x, y, z) }) }],
        }
        #[allow(buried_zone)]
        zone Hall {
            priority: 1,
            volume: BoxVolume { center: (x, y, z), half_size: (x, y, z) },
            body: Follow,
            constraints: [Confine::<SphereVolume> { volume: params!(SphereVolume { radius: 1 }) }],
        }
        #[allow(hidden_zone)]
        #[allow(shallow_zone)]
        zone Room { priority: 2, volume: SphereVolume { radius: 1 }, fade: Fade::depth(0.5), body: Follow }
        zone Main { priority: 3, volume: Trigger, body: Follow }
    }
}

camera_rig! {
    #[allow(dead_modifier)]
    #[allow(muted_effect)]
    #[allow(rolled_pixels)]
    #[allow(short_take)]
    #[allow(useless_inherit)]
    #[allow(missing_ortho)]
    rig Flat {
        axes: Axes::XY_Y_UP,
        targets: [hero],
        camera Side { ortho: 9, body: Follow, modifiers: [Shake { max_roll: 0deg }] }
        zone Cave {
            priority: 1,
            volume: PolygonVolume { points: [(0, 0), (x, 0), (x, y)] },
            fade: Fade::TIMED,
            body: Follow,
            constraints: [Confine::<PolygonVolume> { volume: params!(PolygonVolume { points: [(0, 0, 0), (x, 0, 0), (x, y, 0)] }) }],
        }
    }
}

camera_rig! { rig Solo { targets: [player], camera Main { body: Follow } } }

mod body {
    use super::*;
    const PRESET: Follow = params!(Follow {});
    camera_rig! { rig Game { camera Main { body: Follow { ..PRESET } } } }
}

mod aim {
    use super::*;
    const PRESET: LookAt = params!(LookAt {});
    camera_rig! { rig Game { camera Main { body: Follow, aim: LookAt { ..PRESET } } } }
}

mod modifier {
    use super::*;
    const PRESET: Shake = params!(Shake {});
    camera_rig! { rig Game { camera Main { body: Follow, modifiers: [Shake { ..PRESET }] } } }
}

fn crowd(people: [(Target, f32); 40]) -> Option<Target> {
    Target::group(people)
}

fn start_over(rig: &mut Flat) {
    rig.reblend(Blend::CUT.curve(Easing::Bezier(Bezier::SINE)));
}

#[test]
fn no_message_spells_out_a_fix_that_is_not_here() {
    let files = read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/ui")).unwrap();
    let paths = files.map(|entry| entry.unwrap().path());
    let outputs = paths.filter(|path| path.extension().is_some_and(|kind| kind == "stderr"));
    let output: String = outputs.map(|path| read_to_string(path).unwrap()).collect();
    let messages = output.lines().filter(|line| line.starts_with("error"));
    let advice = messages.filter_map(|line| line.split_once("; ")?.1.split(" in place of ").next());
    let quotes = advice.flat_map(|advice| advice.split('`').skip(1).step_by(2));
    // A single word is a name, and no code.
    let fixes: Vec<_> = quotes
        .filter(|quote| quote.contains([' ', ':', '(']))
        .collect();
    assert!(fixes.len() > 40, "{fixes:?}");
    for fix in fixes {
        let is_here = |part| include_str!("fixes.rs").contains(part);
        assert!(fix.split("..").all(is_here), "`{fix}` is not tried");
    }
}
