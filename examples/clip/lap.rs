//! Runs the figure round the castle, with the rig behind it and the monitor watching.

use crate::{FRAMES_PER_SECOND, HEIGHT, WIDTH};
use camera_rig::playtest::{Fault, Level, Limits, Monitor};
use camera_rig::prelude::*;
use camera_rig::stage::Vec3;

camera_rig! {
    /// The `Explore` camera of the README's first rig.
    pub rig Adventure {
        camera Explore { body: DynamicOrbit { offset: (0, 1.6, 0) }, constraints: [Collide] }
    }
}

/// The corners of the route, as X and Z. It goes up the stairs, off the edge of the gallery,
/// through the colonnade, into the hall by one arch, out by the next, and across the courtyard.
#[rustfmt::skip]
const CORNERS: &[[f32; 2]] = &[
    [0.3, 7.0], [-3.0, 7.0], [-8.0, 7.0], [-11.0, 7.0], [-11.0, 3.0], [-6.0, 0.5], [-6.0, -4.0],
    [-10.0, -5.2], [-10.0, -9.0], [-10.0, -12.3], [-5.0, -12.3], [-5.0, -9.0], [-4.0, -3.0],
    [1.2, 3.5],
];
const LAP_SECONDS: usize = 11;
/// The game runs at 75 Hz, so the clip shows every third update.
const UPDATES_PER_FRAME: usize = 3;
const UPDATES_PER_SECOND: usize = UPDATES_PER_FRAME * FRAMES_PER_SECOND as usize;
const UPDATES_PER_LAP: usize = LAP_SECONDS * UPDATES_PER_SECOND;
const DT: f32 = 1.0 / UPDATES_PER_SECOND as f32;
/// The rate, per second, at which the player turns the view after the figure.
const LOOK_RATE: f32 = 3.0;
/// The pitch that `DynamicOrbit` starts at. The player only steers sideways.
const PITCH: Angle = Angle::degrees(-15.0);
/// In metres a second, and in metres a second squared.
const JUMP_SPEED: f32 = 4.5;
const GRAVITY: f32 = 16.0;
/// The depth of a stair, in metres.
const TREAD: f32 = 0.3;

/// What one picture shows.
pub struct Frame {
    pub shot: Shot<AdventureCamera>,
    pub feet: Vec3,
    pub forward: Vec3,
    /// How much of the lap is done, from 0 to 1.
    pub progress: f32,
    pub is_airborne: bool,
}

pub fn castle() -> impl Surroundings {
    Level::Castle.solids(Adventure::LAYOUT.axes(), 1.0)
}

/// The frames of a lap, or the first fault. A lap before it lets the camera settle, so that the
/// clip loops with no jump.
pub fn play() -> Result<Vec<Frame>, String> {
    let (mut rig, mut monitor) = (Adventure::new(), Monitor::new(Limits::default()));
    rig.set_aspect(WIDTH as f32 / HEIGHT as f32);
    let (mut walls, route, mut frames) = (castle(), route(), Vec::new());
    let (mut height, mut rise, mut is_airborne) = (0.0, 0.0, false);
    let yaw_of = |way: Vec3| Angle::atan2(way.x, -way.z);
    let mut yaw = yaw_of(route[1] - route[0]);
    rig.set_look(yaw, PITCH);
    for update in 0..2 * UPDATES_PER_LAP {
        let [place, next] = [update, update + 1].map(|it| route[it % UPDATES_PER_LAP]);
        let forward = (next - place).normalize();
        let mut floor = |ahead: f32| {
            let knee = (place + forward * ahead).with_y(height + 0.6);
            let down = Sweep::new(knee, knee.with_y(-1.0), 0.0, u32::MAX);
            knee.y - walls.sweep(down).expect("the castle has a floor")
        };
        // The mean over one tread turns stairs into a ramp, as a character controller would.
        let ground = (-8..8)
            .map(|it| floor(TREAD * it as f32 / 16.0))
            .sum::<f32>()
            / 16.0;
        if !is_airborne && floor(0.6) < height - 1.0 {
            (rise, is_airborne) = (JUMP_SPEED, true);
        }
        rise -= GRAVITY * DT;
        is_airborne &= height + rise * DT > ground;
        height = if is_airborne {
            height + rise * DT
        } else {
            ground
        };
        let feet = place.with_y(height);
        let body = Sweep::new(feet + Vec3::Y * 0.7, feet + Vec3::Y * 1.5, 0.3, u32::MAX);
        if walls.sweep(body).is_some() {
            return Err(format!("the route goes through a wall at {feet:.1}"));
        }

        let turn = (yaw_of(forward) - yaw).wrapped() * (LOOK_RATE * DT);
        yaw += turn;
        let look = Look::delta(turn, Angle::ZERO);
        rig.look(look);
        monitor.look(look);
        let shot = rig.update_in(&mut walls, DT, Target::at(feet));
        monitor.check(&rig, &mut walls, DT, feet);
        // The figures also count the faults that `check` allows while they are rare.
        let figures = monitor.figures();
        if let Some(fault) = Fault::ALL.iter().find(|&&it| figures.count(it) > 0) {
            return Err(format!("the monitor found a fault at {feet:.1}: {fault}"));
        }
        if shot.cut && update > 0 {
            return Err(format!("the camera cut at {feet:.1}"));
        }
        if update >= UPDATES_PER_LAP && update % UPDATES_PER_FRAME == 0 {
            let progress = (update - UPDATES_PER_LAP) as f32 / UPDATES_PER_LAP as f32;
            frames.push(Frame {
                shot,
                feet,
                forward,
                progress,
                is_airborne,
            });
        }
    }
    Ok(frames)
}

/// The place of each update of a lap, evenly spaced along a curve that Chaikin's corner cutting
/// makes from the corners.
fn route() -> Vec<Vec3> {
    let sides = |points: &[Vec3]| {
        Vec::from_iter((0..points.len()).map(|i| (points[i], points[(i + 1) % points.len()])))
    };
    let mut points = Vec::from_iter(CORNERS.iter().map(|&[x, z]| Vec3::new(x, 0.0, z)));
    for _ in 0..7 {
        let cut = |(a, b): (Vec3, Vec3)| [a.lerp(b, 0.25), a.lerp(b, 0.75)];
        points = sides(&points).into_iter().flat_map(cut).collect();
    }
    let length: f32 = sides(&points).iter().map(|(a, b)| a.distance(*b)).sum();
    let (mut places, mut along) = (Vec::new(), 0.0);
    for (a, b) in sides(&points) {
        while along < a.distance(b) {
            places.push(a.move_towards(b, along));
            along += length / UPDATES_PER_LAP as f32;
        }
        along -= a.distance(b);
    }
    places
}
