//! Walks round the planet.

use super::{FRAMES_PER_SECOND, Outcome, require, screenshot};
use crate::input::{Action, Input};
use crate::planet::rig::GlobeCamera;
use crate::planet::{PlanetGame, RADIUS};
use camera_rig::prelude::*;
use macroquad::prelude::*;
use std::path::Path;

pub async fn play(folder: &Path) -> Outcome {
    let stops = [
        ("planet-equator", Vec3::NEG_Z, GlobeCamera::Explore),
        ("planet-pole", Vec3::NEG_Y, GlobeCamera::Pole),
        ("planet-eyes", Vec3::X, GlobeCamera::Eyes),
        ("planet-home", Vec3::Y, GlobeCamera::Explore),
    ];
    let mut game = PlanetGame::new();
    step(&mut game, Input::default())?;
    for (name, goal, camera) in stops {
        if game.rig.is_active(GlobeCamera::Eyes) != (camera == GlobeCamera::Eyes) {
            let actions = vec![Action::FirstPerson, Action::Jump];
            step(
                &mut game,
                Input {
                    actions,
                    ..Input::default()
                },
            )?;
        }
        walk_to(&mut game, goal)?;
        if camera == GlobeCamera::Eyes {
            // The horizon of so small a planet is far below level.
            let look = vec2(0.0, -25.0);
            step(
                &mut game,
                Input {
                    look,
                    ..Input::default()
                },
            )?;
        }
        (0..90).try_for_each(|_| step(&mut game, Input::default()))?;
        require(
            game.rig.share(camera) > 0.99,
            &format!("{name}: {camera} does not show"),
        )?;
        let roll = game.up().dot(game.rig.shot().steady.right().into());
        require(roll.abs() < 0.01, &format!("{name}: the horizon leans"))?;
        let path = folder.join(format!("{name}.png"));
        screenshot::save_drawn(|| game.draw_world(), || game.draw_hud(), &path)?;
        println!("{name}: {camera}");
        next_frame().await;
    }
    Ok(())
}

/// Steers as a player would, by what the camera shows.
fn walk_to(game: &mut PlanetGame, goal: Vec3) -> Outcome {
    for _ in 0..20 * FRAMES_PER_SECOND as u32 {
        if game.up().distance(goal) < 0.02 {
            return Ok(());
        }
        let forward = Vec3::from(game.rig.shot().steady.ground_forward());
        let walk = vec2(goal.dot(forward.cross(game.up())), goal.dot(forward)).normalize();
        step(
            game,
            Input {
                walk,
                ..Input::default()
            },
        )?;
    }
    Err(format!("the player cannot reach {goal}"))
}

fn step(game: &mut PlanetGame, input: Input) -> Outcome {
    game.update(&input, 1.0 / FRAMES_PER_SECOND);
    let shot = game.rig.shot();
    require(
        shot.issues.is_empty(),
        &format!("{} reports {:?}", shot.camera, shot.issues),
    )?;
    require(
        Vec3::from(shot.position).length() > RADIUS,
        "the camera is under the ground",
    )
}
