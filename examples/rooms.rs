//! Fixed cameras for rooms that come from a data file, and a change of level.
//!
//! The rig declares a pool of zones. Each level fills as many slots as it has rooms.

use camera_rig::prelude::*;
use std::error::Error;

camera_rig! {
    rig House {
        // Shows wherever there is no room.
        camera Chase { body: Follow }

        zone Room[16] {
            priority: 10,
            volume: BoxVolume,
            fade: Fade::TIMED,
            body: Tripod,
            aim: LookAt { offset: (0, 1.5, 0) },
        }

        blends {
            Room -> Room: cut,
            _ -> _: 600ms,
        }
    }
}

struct Level<'a> {
    name: &'a str,
    start: [f32; 2],
    exit: [f32; 2],
    rooms: Vec<Room<'a>>,
}

struct Room<'a> {
    name: &'a str,
    center: [f32; 3],
    half_size: [f32; 3],
    camera: [f32; 3],
    rank: i32,
}

/// Fills the pool from a level, and switches off the slots that it does not need.
fn load(rig: &mut House, level: &Level) {
    for slot in 0..rig.cameras.room.len() {
        let room = level.rooms.get(slot);
        rig.set_active(HouseCamera::Room(slot), room.is_some());
        if let Some(room) = room {
            let zone = &mut rig.cameras.room[slot];
            zone.volume.center = room.center;
            zone.volume.half_size = room.half_size;
            zone.body.position = room.camera;
            zone.rank = room.rank;
        }
    }
    // Nothing of the last level should blend into this one.
    rig.cut();
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut rig = House::new();
    for level in parse(include_str!("rooms.txt"), rig.cameras.room.len())? {
        println!("{} ({} rooms)", level.name, level.rooms.len());
        load(&mut rig, &level);

        // The player walks from the start to the exit in ten seconds.
        let mut showing = None;
        for frame in 0..=600_u16 {
            let along = f32::from(frame) / 600.0;
            let [x, z] = [0, 1].map(|i| level.start[i] + (level.exit[i] - level.start[i]) * along);
            let shot = rig.update(1.0 / 60.0, Target::at([x, 0.0, z]));
            if showing.replace(shot.camera) != Some(shot.camera) {
                let name = match shot.camera {
                    HouseCamera::Room(slot) => level.rooms[slot].name,
                    HouseCamera::Chase => "the chase camera",
                };
                let how = if shot.cut { "cut" } else { "blend" };
                println!("  at ({x:5.1}, {z:5.1}): {how} to {name} ({})", shot.camera);
            }
        }
    }
    Ok(())
}

fn parse(text: &str, slots: usize) -> Result<Vec<Level<'_>>, String> {
    let mut levels: Vec<Level> = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let fail = |problem: &str| format!("line {number}: {problem}");
        let mut words = line.split_whitespace();
        let Some(kind) = words.next().filter(|kind| !kind.starts_with('#')) else {
            continue;
        };
        let name = words.next().unwrap_or_default();
        let numbers: Result<Vec<f32>, _> = words.map(str::parse).collect();
        let numbers = numbers.map_err(|error| fail(&error.to_string()))?;
        match (kind, &numbers[..], levels.last_mut()) {
            ("level", &[x, z, exit_x, exit_z], _) => levels.push(Level {
                name,
                start: [x, z],
                exit: [exit_x, exit_z],
                rooms: Vec::new(),
            }),
            ("room", _, Some(level)) if level.rooms.len() == slots => {
                return Err(fail("the level has more rooms than the pool has slots"));
            }
            ("room", &[x, z, width, depth, eye_x, eye_y, eye_z, rank], Some(level)) => {
                level.rooms.push(Room {
                    name,
                    center: [x, 2.0, z],
                    half_size: [width, 3.0, depth],
                    camera: [eye_x, eye_y, eye_z],
                    rank: rank as i32,
                });
            }
            _ => {
                return Err(fail(
                    "expected a level with 4 numbers, or one of its rooms with 8",
                ));
            }
        }
    }
    Ok(levels)
}
