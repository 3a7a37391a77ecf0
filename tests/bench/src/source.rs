//! The text of rigs too large to write out. The build script uses it too.

use std::fmt::Write;

/// A rig with this many plain cameras and zones, each with parameters of its own.
pub fn rig(name: &str, cameras: usize, zones: usize) -> String {
    let mut text = format!("camera_rig! {{ pub rig {name} {{ default: C0,\n");
    for index in 0..cameras {
        let body = [
            "Follow { offset: (0, 2, 5), half_life: 100ms }",
            "Orbit { radius: 6, elevation: 20deg }",
        ][index % 2];
        let aim = "LookAt { offset: (0, 1, 0) }";
        writeln!(
            text,
            "camera C{index} {{ priority: {index}, body: {body}, aim: {aim} }}"
        )
        .unwrap();
    }
    for index in 0..zones {
        let (priority, x, z) = (
            cameras + index,
            10 * (index % 10) as i32 - 45,
            20 + 10 * (index / 10),
        );
        let volume = format!("BoxVolume {{ center: ({x}, 0, {z}), half_size: (4, 3, 4) }}");
        let body = format!("Tripod {{ position: ({x}, 5, {z}) }}");
        writeln!(
            text,
            "zone Z{index} {{ priority: {priority}, volume: {volume}, body: {body} }}"
        )
        .unwrap();
    }
    text + "} }\n"
}
