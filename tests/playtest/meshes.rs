//! A level of the user's own, from triangles or from a file.

use camera_rig::playtest::{Mesh, Playtest};
use camera_rig::prelude::*;
use std::path::PathBuf;
use std::{env, fs, process};

camera_rig! {
    rig Game { camera Main { body: DynamicOrbit, constraints: [Collide] } }
    rig Feet { camera Main { body: FirstPerson { offset: (0, 0, 0), height_half_life: 0s } } }
}

/// A floor of 8 by 8 at a height of 2, as one face, with a material that is not there.
const OBJ: &str =
    "mtllib gone.mtl\no Floor\nv -4 2 -4\nv -4 2 4\nv 4 2 4\nv 4 2 -4\nusemtl Stone\nf 1 2 3 4\n";

/// The same floor as a strip of 2 by 2, under a parent that scales it by 4 and lifts it.
const GLTF: &str = r#"{
    "asset": {"version": "2.0"},
    "scenes": [{"nodes": [0]}],
    "nodes": [{"children": [1], "scale": [4, 4, 4], "translation": [0, 1, 0]}, {"mesh": 0, "translation": [0, 0.25, 0]}],
    "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "mode": 5}]}],
    "accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3", "min": [-1, 0, -1], "max": [1, 0, 1]}],
    "bufferViews": [{"buffer": 0, "byteLength": 48}],
    "buffers": [{"byteLength": 48, "uri": "the%20floor.bin"}],
    "images": [{"uri": "gone.png"}]
}"#;
const STRIP: [f32; 12] = [
    -1.0, 0.0, -1.0, -1.0, 0.0, 1.0, 1.0, 0.0, -1.0, 1.0, 0.0, 1.0,
];

/// A folder of one test's own, which is removed with it.
struct Folder(PathBuf);

impl Folder {
    fn new(name: &str) -> Self {
        let path = env::temp_dir().join(format!("camera-rig-{name}-{}", process::id()));
        fs::create_dir_all(&path).unwrap();
        Self(path)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        fs::write(self.0.join(name), bytes).unwrap();
        self.0.join(name)
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        fs::remove_dir_all(&self.0).unwrap();
    }
}

fn strip_bytes() -> Vec<u8> {
    STRIP.into_iter().flat_map(f32::to_le_bytes).collect()
}

fn glb() -> Vec<u8> {
    let mut json = GLTF
        .replace(r#", "uri": "the%20floor.bin""#, "")
        .into_bytes();
    json.resize(json.len().next_multiple_of(4), b' ');
    let number = |number: usize| (number as u32).to_le_bytes();
    let header = [
        *b"glTF",
        number(2),
        number(28 + json.len() + 48),
        number(json.len()),
        *b"JSON",
    ];
    [
        header.as_flattened(),
        &json,
        &number(48),
        b"BIN\0",
        &strip_bytes(),
    ]
    .concat()
}

#[test]
fn each_format_gives_the_same_floor_however_it_was_saved() {
    let folder = Folder::new("formats");
    folder.write("the floor.bin", strip_bytes());
    let from_windows = [b"# caf\xe9\r\n", OBJ.replace('\n', "\r\n").as_bytes()].concat();
    let files = [
        folder.write("level.obj", OBJ),
        folder.write("LEVEL 2.OBJ", from_windows),
        folder.write(
            "marked.obj",
            format!("\u{feff}{}", &OBJ[OBJ.find("v -").unwrap()..]),
        ),
        folder.write("level.gltf", GLTF),
        folder.write("level.glb", glb()),
    ];
    for file in files {
        // In these axes Z is up, and the file's right is +Y.
        let mut mesh = Mesh::open(&file, Axes::Z_UP_LH, 100.0).unwrap();
        let mut drop_at = |y: f32, radius| {
            let hit = mesh.sweep(Sweep::new([100.0, y, 500.0], [100.0, y, 0.0], radius, 1));
            hit.map(f32::round)
        };
        let drops = [
            drop_at(390.0, 0.0),
            drop_at(-300.0, 20.0),
            drop_at(410.0, 0.0),
        ];
        assert_eq!(drops, [Some(300.0), Some(280.0), None], "{file:?}");
    }
}

#[test]
fn one_call_plays_a_file() {
    let folder = Folder::new("call");
    let playtest = Playtest::new(Game::new()).level_file(folder.write("level.obj", OBJ));
    let report = playtest.unwrap().seeds(0..1).frame_rates(&[30]).run();
    report.assert_clean();
    assert!(report.floor_reached().unwrap() > 0.3);
}

#[test]
fn a_bad_file_is_an_error_that_names_it_and_the_cause() {
    let folder = Folder::new("errors");
    let cases = [
        (folder.0.join("gone.obj"), "os error 2"),
        (
            folder.write("level.fbx", OBJ),
            "a level is an `.obj`, a `.gltf` or a `.glb` file",
        ),
        (folder.write("empty.obj", ""), "the level has no triangles"),
        (
            folder.write("commas.obj", OBJ.replace("-4", "-4,5")),
            "not a valid OBJ file",
        ),
        (
            folder.write("short.obj", OBJ.replace("3 4", "3 9")),
            "not a valid OBJ file",
        ),
        (
            folder.write("nan.obj", OBJ.replace("v 4 2 4", "v 4 nan 4")),
            "a triangle has a corner at",
        ),
        (
            folder.write("alone.gltf", GLTF),
            "a buffer that it names cannot be read",
        ),
        (
            folder.write("cut.glb", &glb()[..40]),
            "not a glTF file that can be read",
        ),
    ];
    for (file, cause) in cases {
        let error = Playtest::new(Game::new())
            .level_file(&file)
            .unwrap_err()
            .to_string();
        assert!(
            error.starts_with(file.to_str().unwrap()) && error.contains(cause),
            "{error}"
        );
    }
}

/// Two floors of 8 by 4 with a ramp of 30° between them, and a small one far above.
fn terraces() -> Mesh {
    let profile = [[-8.0, 0.0], [0.0, 0.0], [5.2, 3.0], [13.2, 3.0]];
    let spans = profile.windows(2).chain([&[[0.0, 40.0], [2.0, 40.0]][..]]);
    let quad = |ends: &[[f32; 2]]| {
        let [a, b, c, d] = [(0, -2.0), (0, 2.0), (1, 2.0), (1, -2.0)]
            .map(|(end, z): (usize, f32)| [ends[end][0], ends[end][1], z]);
        [[a, b, c], [a, c, d]]
    };
    Mesh::new(spans.flat_map(quad)).unwrap()
}

#[test]
fn the_bot_starts_on_the_largest_floor_and_takes_a_ramp() {
    let mut heights = Vec::new();
    let playtest = Playtest::new(Feet::new())
        .mesh(terraces())
        .unwrap()
        .seeds(0..1)
        .frame_rates(&[30]);
    let playtest = playtest.duration(Seconds::new(120.0));
    let report = playtest
        .each_frame(|rig, _| heights.push(rig.shot().position[1]))
        .run();
    assert!(report.floor_reached().unwrap() > 0.8 && heights.iter().all(|&height| height < 20.0));
    // A run up the ramp rises by 7 × tan 30° / 30 = 0.135 in a frame, and steadily.
    let climbs = |run: &[f32]| {
        run.windows(2)
            .all(|two| (two[1] - two[0] - 0.135).abs() < 0.02)
    };
    assert!(heights.windows(8).any(climbs));
}

#[test]
fn a_start_or_a_level_with_no_floor_is_an_error() {
    let error = |mesh| {
        Playtest::new(Game::new())
            .mesh(mesh)
            .unwrap_err()
            .to_string()
    };
    assert!(
        error(terraces().starting_at([0.0, 0.0, 9.0]))
            .contains("no floor to stand on at the start, [0, 0, 9]")
    );
    let wall = Mesh::new([[[0.0; 3], [9.0, 0.0, 0.0], [0.0, 9.0, 0.0]]]).unwrap();
    assert!(error(wall).contains("check its scale, and which way is up"));
}
