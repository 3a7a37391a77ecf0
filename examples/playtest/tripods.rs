//! An orbit with rooms that have a tripod each, which a program places in any level.

use crate::rigs::HEAD;
use camera_rig::playtest::{LevelError, Mesh, Playtest};
use camera_rig::prelude::*;
use camera_rig::stage::Vec3;
use std::collections::BTreeMap;

/// The size of a room, and the share of its floor that its tripod must see.
const ROOM: Vec3 = Vec3::new(7.0, 4.0, 7.0);
const SEEN: f32 = 0.95;

camera_rig! {
    pub rig Tripods {
        camera Explore { body: DynamicOrbit { offset: HEAD }, constraints: [Collide] }
        zone Room[32] {
            priority: 10,
            volume: BoxVolume,
            fade: Fade::TIMED,
            body: Tripod,
            aim: LookAt { offset: (0, 1.2, 0), half_life: 120ms },
        }
        blends { Room -> Room: cut }
    }
}

camera_rig! {
    rig Feet { camera Main { body: FirstPerson { offset: (0, 0, 0), height_half_life: 0s } } }
}

pub fn placed_in(mesh: &Mesh) -> Result<Tripods, LevelError> {
    let (mut rig, mut walls) = (Tripods::new(), mesh.clone());
    let mut rooms = Vec::from_iter(trodden(mesh)?);
    rooms.sort_by_key(|(_, floor)| std::cmp::Reverse(floor.len()));
    let placed = rooms.iter().filter_map(|(cell, floor)| {
        let center = (Vec3::from(cell.map(|it| it as f32)) + 0.5) * ROOM;
        Some((center, tripod(center, floor, &mut walls)?))
    });
    for (slot, (center, position)) in placed.take(32).enumerate() {
        let room = &mut rig.cameras.room[slot];
        (room.volume.center, room.volume.half_size) = (center.into(), (0.5 * ROOM).into());
        room.body.position = position.into();
        rig.set_active(TripodsCamera::Room(slot), true);
    }
    Ok(rig)
}

/// The places that the bot passes in a quarter of an hour, by the room that they are in.
fn trodden(mesh: &Mesh) -> Result<BTreeMap<[i32; 3], Vec<Vec3>>, LevelError> {
    let mut rooms = BTreeMap::<_, Vec<Vec3>>::new();
    let playtest = Playtest::new(Feet::new()).mesh(mesh.clone())?;
    let playtest = playtest
        .seeds(0..1)
        .frame_rates(&[10])
        .duration(Seconds::new(900.0));
    let _ = playtest
        .each_frame(|rig, _| {
            let feet = Vec3::from(rig.shot().position);
            let floor = rooms
                .entry((feet / ROOM).to_array().map(|it| it.floor() as i32))
                .or_default();
            if floor.iter().all(|known| known.distance(feet) > 0.7) {
                floor.push(feet);
            }
        })
        .run();
    Ok(rooms)
}

/// The place furthest from the middle of a room that is clear of walls, and sees enough of its floor.
fn tripod(center: Vec3, floor: &[Vec3], walls: &mut Mesh) -> Option<Vec3> {
    let mut is_clear =
        |from: Vec3, to: Vec3, radius| walls.sweep(Sweep::new(from, to, radius, 1)).is_none();
    let mut places = floor.to_vec();
    let out = |feet: &Vec3| (*feet - center).with_y(0.0).length();
    places.sort_by(|a, b| out(b).total_cmp(&out(a)));
    let head = Vec3::from(HEAD);
    places.into_iter().find_map(|feet| {
        let eye = feet + Vec3::Y * 2.8;
        let seen = floor
            .iter()
            .filter(|&&other| is_clear(eye, other + head, 0.0))
            .count();
        (seen as f32 >= SEEN * floor.len() as f32 && is_clear(feet + head, eye, 0.3)).then_some(eye)
    })
}
