//! What the tour does, and what must hold at the end of each beat.

use super::player;
use crate::enemies::{self, Enemy};
use crate::rig::{Adventure, AdventureCamera, AdventureCamera::*};
use crate::save::Settings;
use bevy::prelude::*;

use camera_bevy::prelude::*;

pub struct Beat {
    pub name: &'static str,
    pub seconds: f32,
    pub prepare: fn(&mut World),
    pub presses: Option<KeyCode>,
    pub holds: &'static [KeyCode],
    /// How far the mouse goes in all. 600 is a quarter turn.
    pub drags: Vec2,
    pub walks_to: Option<Vec3>,
    pub is_pictured: bool,
    pub check: fn(&mut World) -> bool,
}

const fn beat(name: &'static str, seconds: f32, check: fn(&mut World) -> bool) -> Beat {
    Beat {
        name,
        seconds,
        prepare: |_| {},
        presses: None,
        holds: &[],
        drags: Vec2::ZERO,
        walks_to: None,
        is_pictured: false,
        check,
    }
}

impl Beat {
    const fn after(self, prepare: fn(&mut World)) -> Self {
        Self { prepare, ..self }
    }

    const fn press(self, key: KeyCode) -> Self {
        Self {
            presses: Some(key),
            ..self
        }
    }

    const fn hold(self, holds: &'static [KeyCode]) -> Self {
        Self { holds, ..self }
    }

    const fn drag(self, x: f32) -> Self {
        Self {
            drags: vec2(x, 0.0),
            ..self
        }
    }

    const fn walk_to(self, z: f32) -> Self {
        Self {
            walks_to: Some(vec3(0.0, 0.0, z)),
            ..self
        }
    }

    const fn pictured(self) -> Self {
        Self {
            is_pictured: true,
            ..self
        }
    }
}

const SIGHTS: &[KeyCode] = &[KeyCode::ShiftLeft];

pub const BEATS: &[Beat] = &[
    beat("tuned", 0.5, |it| (fov(it) - 65.0).abs() < 0.01).pictured(),
    beat("cutscene", 1.5, |it| shows_object(it, "Crane"))
        .press(KeyCode::KeyC)
        .pictured(),
    beat("black", 2.9, |it| rig(it).shot().darkness > 0.5).pictured(),
    beat("circle", 1.5, |it| shows_object(it, "Circle")).pictured(),
    beat("portrait", 2.0, |it| shows_object(it, "Portrait")).pictured(),
    beat("the-end", 1.5, |it| shows(it, Explore)),
    beat("again", 0.5, |it| shows_object(it, "Crane")).press(KeyCode::KeyC),
    beat("skip", 0.5, |it| shows(it, Explore)).press(KeyCode::Enter),
    // Free, the orbit would reach 4.8 to the left. The wall there is at 3.
    beat("wall", 1.5, |it| (-3.0..-2.0).contains(&eye(it).x))
        .drag(600.0)
        .pictured(),
    beat("away", 2.0, |it| eye(it).z > 4.0).drag(-600.0),
    beat("jump", 0.5, |it| player(it).y > 1.0).press(KeyCode::Space),
    beat("land", 1.0, |it| player(it).y < 0.1),
    beat("lock-on", 1.0, |it| faces_enemy(it) && eye(it).x > 1.0).press(KeyCode::Tab),
    beat("next-enemy", 1.0, |it| faces_enemy(it) && eye(it).x < 0.0)
        .press(KeyCode::Tab)
        .pictured(),
    beat("sights", 0.5, |it| shows(it, Aim)).hold(SIGHTS),
    beat("aim", 0.1, |it| count::<Enemy>(it) == 3)
        .after(aim_at_enemy)
        .hold(SIGHTS)
        .pictured(),
    beat("fire", 0.5, |it| count::<Enemy>(it) == 2)
        .press(KeyCode::KeyF)
        .hold(SIGHTS),
    beat("lower", 1.0, |it| shows(it, Explore)),
    beat("hall", 5.5, |it| {
        shows_object(it, "Hall") && eye(it).distance(HALL_EYE) < 0.01
    })
    .walk_to(-19.0),
    beat("tools", 0.3, |it| count::<RigPanel>(it) == 1)
        .press(KeyCode::F1)
        .pictured(),
    beat("save", 0.2, |it| shows_object(it, "Hall")).press(KeyCode::F5),
    beat("rail", 3.5, |it| shows(it, Rail(0)))
        .press(KeyCode::F1)
        .walk_to(-32.0)
        .pictured(),
    beat("respawn", 0.5, |it| shows(it, Explore)).press(KeyCode::KeyR),
    beat("pause", 0.2, |it| shows(it, Photo)).press(KeyCode::KeyP),
    beat("photo", 0.7, |it| {
        eye(it).y > 6.0 && player(it).length() < 0.1
    })
    .hold(&[KeyCode::KeyE])
    .pictured(),
    beat("resume", 1.0, |it| shows(it, Explore)).press(KeyCode::KeyP),
    // 2 atan(1.2 tan 32.5°)
    beat("settings", 0.2, |it| (fov(it) - 74.79).abs() < 0.02)
        .after(|it| it.resource_mut::<Settings>().0.fov_scale = 1.2),
    beat("load", 1.5, |it| {
        eye(it).distance(HALL_EYE) < 0.01 && (fov(it) - 50.0).abs() < 0.01
    })
    .press(KeyCode::F9),
];

const HALL_EYE: Vec3 = vec3(4.0, 4.5, -12.0);

fn rig(world: &mut World) -> Mut<'_, CameraRig<Adventure>> {
    let mut rigs = world.query::<&mut CameraRig<Adventure>>();
    rigs.single_mut(world).expect("there is one camera")
}

fn shows(world: &mut World, camera: AdventureCamera) -> bool {
    rig(world).share(camera) > 0.999
}

/// Whether the camera shows that Blender's object of this name has become.
fn shows_object(world: &mut World, name: &str) -> bool {
    let camera = rig(world).shot().camera;
    let object = rig(world)
        .entity_of(camera)
        .and_then(|it| world.get::<Name>(it));
    object.is_some_and(|it| it.as_str() == name) && shows(world, camera)
}

fn eye(world: &mut World) -> Vec3 {
    rig(world).shot().position.into()
}

fn fov(world: &mut World) -> f32 {
    rig(world).shot().fov().map_or(0.0, Angle::as_degrees)
}

fn count<C: Component>(world: &mut World) -> usize {
    world.query::<&C>().iter(world).len()
}

fn enemy(world: &World) -> Vec3 {
    let enemy = world
        .resource::<enemies::LockOn>()
        .0
        .and_then(|it| world.get::<Transform>(it));
    enemy.map_or(Vec3::NAN, |enemy| enemy.translation + Vec3::Y)
}

fn faces_enemy(world: &mut World) -> bool {
    let forward = Vec3::from(rig(world).shot().forward());
    shows(world, LockOn) && forward.angle_between(enemy(world) - eye(world)) < 0.02
}

fn aim_at_enemy(world: &mut World) {
    let enemy = enemy(world);
    rig(world).look_toward(enemy);
}
