use camera_rig::prelude::*;

camera_rig! {
    rig Game {
        default: Main,
        camera Main { body: Follow }
        camera Eyes { id: "main", priority: 1, body: FirstPerson }
    }
}

camera_rig! {
    rig Pool {
        camera Main { id: "room.3", body: Follow }
        zone Room[8] { priority: 1, volume: BoxVolume, body: Tripod }
    }
}

fn main() {}
