//! Plays the game by its keys and mouse, and checks what the camera does. The app then exits, with
//! an error if a check has failed or the monitor has found anything.

mod beats;

use crate::player::{Player, View};
use crate::rig::Adventure;
use beats::{BEATS, Beat};
use bevy::input::{InputSystems, mouse::AccumulatedMouseMotion};
use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, save_to_disk};
use bevy::time::TimeUpdateStrategy;
use camera_bevy::RigMonitor;
use std::path::PathBuf;
use std::time::Duration;

#[derive(Resource, Clone)]
pub struct Tour {
    /// The frames in a second of play, however long they take to draw.
    pub frame_rate: u32,
    /// The folder for them, if the game has a window.
    pub screenshots: Option<PathBuf>,
}

#[derive(Default)]
struct Progress {
    beat: usize,
    frame: u32,
    has_failed: bool,
}

impl Plugin for Tour {
    fn build(&self, app: &mut App) {
        let frame = Duration::from_secs(1) / self.frame_rate;
        app.insert_resource(self.clone())
            .insert_resource(TimeUpdateStrategy::ManualDuration(frame))
            .add_systems(PreUpdate, play.after(InputSystems));
    }
}

fn play(world: &mut World, mut progress: Local<Progress>) {
    let tour = world.resource::<Tour>().clone();
    let Some(beat) = BEATS.get(progress.beat) else {
        return finish(world, progress.has_failed);
    };
    if is_loading(world) {
        return;
    }
    let frames = (beat.seconds * tour.frame_rate as f32) as u32;
    if progress.frame == 0 {
        (beat.prepare)(world);
    }
    give_input(world, beat, progress.frame == 0, frames);
    progress.frame += 1;
    // A software renderer is slow, so only the frames round a screenshot are drawn.
    for mut camera in world.query::<&mut Camera>().iter_mut(world) {
        camera.is_active = beat.is_pictured && progress.frame + 3 > frames;
    }
    // A screenshot shows the frame in which it is asked for, and arrives a few frames later.
    if let (Some(folder), true) = (
        &tour.screenshots,
        beat.is_pictured && progress.frame == frames,
    ) {
        let path = folder.join(format!("{}.png", beat.name));
        world
            .spawn(Screenshot::primary_window())
            .observe(save_to_disk(path));
    }
    if progress.frame > frames {
        if !(beat.check)(world) {
            error!("the tour's check `{}` has failed", beat.name);
            progress.has_failed = true;
        }
        (progress.beat, progress.frame) = (progress.beat + 1, 0);
    }
}

/// Assets load in real time, and the tour must not outrun them.
fn is_loading(world: &World) -> bool {
    let server = world.resource::<AssetServer>();
    ["adventure.camera.toml", "temple.glb#Scene0"]
        .iter()
        .any(|&path| {
            let state = server.get_path_id(path).map(|id| server.load_state(id));
            state.is_some_and(|state| state.is_loading())
        })
}

fn give_input(world: &mut World, beat: &Beat, is_first: bool, frames: u32) {
    let mut held = beat.holds.to_vec();
    held.extend(beat.presses.filter(|_| is_first));
    if let Some(goal) = beat.walks_to {
        let (way, forward) = (goal - player(world), world.resource::<View>().forward);
        let (ahead, aside) = (way.dot(forward), way.dot(forward.cross(Vec3::Y)));
        let keys = [
            (KeyCode::KeyW, ahead),
            (KeyCode::KeyS, -ahead),
            (KeyCode::KeyD, aside),
            (KeyCode::KeyA, -aside),
        ];
        let helps = |&(_, gain): &(KeyCode, f32)| gain > (0.38 * way.length()).max(0.6);
        held.extend(keys.into_iter().filter(helps).map(|(key, _)| key));
    }
    let mut keys = world.resource_mut::<ButtonInput<KeyCode>>();
    keys.reset_all();
    held.into_iter().for_each(|key| keys.press(key));
    // A virtual display gives no window the focus.
    for mut window in world.query::<&mut Window>().iter_mut(world) {
        window.focused = true;
    }
    world.resource_mut::<AccumulatedMouseMotion>().delta = beat.drags / (frames + 1) as f32;
}

fn player(world: &mut World) -> Vec3 {
    let mut players = world.query_filtered::<&Transform, With<Player>>();
    players
        .single(world)
        .expect("there is one player")
        .translation
}

fn finish(world: &mut World, has_failed: bool) {
    let mut monitors = world.query::<&RigMonitor<Adventure>>();
    let monitor = monitors.single(world).expect("there is one camera");
    let (time, findings) = (monitor.time().as_secs(), monitor.findings().len());
    info!("the monitor has judged {time:.0} s, and has {findings} findings");
    let is_clean = findings == 0 && (time > 0.0 || !cfg!(debug_assertions));
    world.write_message(if is_clean && !has_failed {
        AppExit::Success
    } else {
        AppExit::error()
    });
}
