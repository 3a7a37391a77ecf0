//! `pasted.rs` is `declared.rs` with the text of `changes()` pasted into it. Both are compiled.

use camera_rig::prelude::*;

macro_rules! rig_files {
    ($($module:ident: $file:literal),*) => {$(
        mod $module {
            use crate::stages::*;
            use camera_rig::prelude::*;

            include!($file);
            pub const TEXT: &str = include_str!($file);
        }
    )*};
}

rig_files!(declared: "declared.rs", pasted: "pasted.rs");

fn tuned() -> declared::Game {
    let mut rig = declared::Game::new();
    for (path, text) in [
        ("explore.fov", "1.2345678rad"),
        ("explore.body.offset.0", "-0.0"),
        ("explore.body.half_life", "57.8ms"),
        ("explore.body.shape.top.1", "2.5"),
        ("explore.body.yaw_limits", "[-90deg, 33.3deg]"),
        ("explore.constraints.collide.layers", "6"),
        ("explore.constraints.confine.enabled", "false"),
        (
            "explore.constraints.confine.volume.center",
            "(3e38, 1e-7, 16777216)",
        ),
        ("explore.aim.half_life", "0s"),
        ("explore.modifiers.fov_kick.weight", "0.33333334"),
        ("\"camera.aim\".ortho", "14.5"),
        // The default in other axes, which must not be left out in these.
        ("\"camera.aim\".body.offset", "(0, 2, 5)"),
        ("\"camera.aim\".body.frame", "Heading"),
        (
            "\"camera.aim\".body.axis_half_lives",
            "[1.5s, 0.12345679s, 1e-7s]",
        ),
        ("rail.body.points", "[(0, 0, 0), (1, 2, 3), (4, 5, 6)]"),
        ("rail.body.distance", "None"),
        ("rail.body.end.fov", "40deg"),
        ("boom.body.type", "High"),
        ("boom.body.spare", "Low"),
        ("boom.body.pauses", "[1s, 250ms]"),
        ("boom.body.keys", "2"),
        ("boom.body.keys.0.after", "1s"),
        ("boom.body.keys.1.weights.1", "0.5"),
        ("hall.volume.1.radius", "7"),
        ("hall.fade.margin", "0.5"),
        ("modifiers.loop.max_roll", "2deg"),
        ("modifiers.loop.allow_in_xr", "true"),
    ] {
        rig.set_param_text(path, text)
            .unwrap_or_else(|error| panic!("{path}: {error}"));
    }
    rig.set_param("modifiers.lift_2.height", f32::from_bits(0x15ae_43fd))
        .unwrap();
    rig
}

/// Puts each key of `changes` in the place of that key in `source`.
fn paste(source: &str, changes: &str) -> String {
    let mut lines: Vec<_> = source.lines().map(str::to_owned).collect();
    let (mut block, mut changes) = (0, changes.lines().map(|line| format!("        {line}")));
    while let Some(line) = changes.next() {
        let Some((key, _)) = line.split_once(':') else {
            block = if line.trim() == "}" {
                0
            } else {
                lines.iter().position(|known| *known == line).unwrap()
            };
            continue;
        };
        let start = block
            + lines[block..]
                .iter()
                .position(|known| known.starts_with(&format!("{key}:")))
                .unwrap();
        let (mut new, mut end) = (vec![line.clone()], start);
        if line.ends_with('[') {
            while new.last().unwrap().trim() != "]," {
                new.push(changes.next().unwrap());
            }
            end += lines[start..]
                .iter()
                .position(|known| known.trim() == "],")
                .unwrap();
        }
        lines.splice(start..=end, new);
    }
    lines.join("\n") + "\n"
}

fn bits(rig: &impl Rig) -> Vec<(String, Option<u32>)> {
    let mut all = Vec::new();
    rig.each_param(|path, param| {
        all.push((path.to_string(), param.value.number().map(f32::to_bits)))
    });
    all
}

#[test]
fn pasted_changes_compile_and_give_the_same_bits() {
    let (tuned, pasted) = (tuned(), pasted::Game::new());
    let expected = paste(declared::TEXT, &tuned.changes().to_string());
    assert!(
        pasted::TEXT.lines().eq(expected.lines()),
        "`pasted.rs` should be:\n{expected}"
    );
    assert_eq!(bits(&pasted), bits(&tuned));
    assert_eq!(format!("{pasted:?}"), format!("{tuned:?}"));
    assert_ne!(bits(&pasted), bits(&declared::Game::new()));
}

#[test]
fn only_changed_keys_are_printed_and_a_pools_slots_as_comments() {
    let mut rig = declared::Game::new();
    rig.update(0.1, Target::at([1.0, 2.0, 3.0]));
    assert_eq!(rig.changes().to_string(), "");
    rig.cameras.hall.fade = Fade::depth(2.5);
    rig.cameras.room[1].volume.radius = 4.0;
    rig.cameras.explore.lens = Lens::orthographic(3.0);
    let expected = "\
camera Explore {
    ortho: 3,
}
zone Hall {
    fade: Fade {},
}
// Slots of `Room` cannot be pasted. Put these in the level's data:
// room.1 {
//     volume: SphereVolume { radius: 4 },
// }
";
    assert_eq!(rig.changes().to_string(), expected);
}
