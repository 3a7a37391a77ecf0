//! Drives the car, and then moves about the map.

use super::{FRAMES_PER_SECOND, Outcome, require, screenshot};
use crate::input::{Action, Input, Pointer};
use crate::valley::ValleyGame;
use crate::valley::rig::RallyCamera;
use camera_rig::prelude::*;
use macroquad::prelude::*;
use std::path::Path;

pub async fn play(folder: &Path) -> Outcome {
    let (game, window) = (
        &mut ValleyGame::new(),
        vec2(screen_width(), screen_height()),
    );
    let driving = |x, y, run| {
        move |_| Input {
            walk: vec2(x, y),
            run,
            ..Input::default()
        }
    };
    hold(game, 2.0, driving(0.0, 1.0, false))?;
    hold(game, 0.7, driving(-0.7, 0.7, true))?;
    show(game, "valley-drift", RallyCamera::Behind, folder).await?;
    hold(game, 2.5, driving(0.0, -1.0, false))?;
    let behind =
        (Vec3::from(game.rig.shot().position) - game.position).dot(game.rotation * Vec3::Z);
    require(behind > 4.0, "in reverse the camera is not behind the car")?;
    press(game, Action::FirstPerson)?;
    show(game, "valley-driver", RallyCamera::Driver, folder).await?;
    press(game, Action::Map)?;
    show(game, "valley-map", RallyCamera::Map, folder).await?;

    // It drags the ground beneath the car, which still rolls, across the picture, and zooms in on that.
    let ground = game.position;
    let on_screen = |game: &ValleyGame| {
        let point = game.rig.shot().screen_point(ground).unwrap_or_default();
        Vec2::from(point.to_pixels(window))
    };
    let (from, to) = (on_screen(game), 0.7 * window);
    let pointing = |position, down, wheel| Input {
        pointer: Pointer {
            position,
            down,
            pressed: false,
        },
        wheel,
        ..Input::default()
    };
    hold(game, 1.0, |share| pointing(from.lerp(to, share), true, 0.0))?;
    hold(game, 1.5, |share| {
        pointing(to, false, f32::from(share < 0.04))
    })?;
    require(
        on_screen(game).distance(to) < 1.0,
        "the ground has slipped from under the pointer",
    )?;
    show(game, "valley-zoomed", RallyCamera::Map, folder).await?;
    press(game, Action::FirstPerson)?;
    let share = game.rig.share(RallyCamera::Driver);
    require(share > 0.99, "the map hides the driver's seat")
}

/// `input` takes the share of the time that has passed.
fn hold(game: &mut ValleyGame, seconds: f32, input: impl Fn(f32) -> Input) -> Outcome {
    let frames = (seconds * FRAMES_PER_SECOND) as u16;
    (0..=frames).try_for_each(|frame| {
        game.update(
            &input(f32::from(frame) / f32::from(frames.max(1))),
            1.0 / FRAMES_PER_SECOND,
        );
        let shot = game.rig.shot();
        let eye = Vec3::from(shot.position);
        require(
            !game.level.overlaps(eye, eye),
            "the camera is inside a mesa",
        )?;
        require(
            shot.issues.is_empty(),
            &format!("{} reports {:?}", shot.camera, shot.issues),
        )
    })
}

/// Presses a key with the pointer in the middle, and waits for the blend.
fn press(game: &mut ValleyGame, action: Action) -> Outcome {
    let pointer = Pointer {
        position: vec2(screen_width(), screen_height()) / 2.0,
        ..Pointer::default()
    };
    hold(game, 1.5, |share| Input {
        actions: Vec::from_iter((share == 0.0).then_some(action)),
        pointer,
        ..Input::default()
    })
}

async fn show(game: &ValleyGame, name: &str, camera: RallyCamera, folder: &Path) -> Outcome {
    require(
        game.rig.share(camera) > 0.99,
        &format!("{name}: {camera} does not show"),
    )?;
    screenshot::save_drawn(
        || game.draw_world(),
        || game.draw_hud(),
        &folder.join(format!("{name}.png")),
    )?;
    println!("{name}: {camera}");
    next_frame().await;
    Ok(())
}
