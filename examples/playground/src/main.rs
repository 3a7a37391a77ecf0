//! A small level with every kind of camera, and sliders to tune them.
//!
//! With `--script DIR` it plays itself, checks what it sees and saves screenshots in `DIR`. With
//! `--check FILE` it loads a tuning file, and prints what that changes as rig text.

mod game;
mod hud;
mod input;
mod keys;
mod layout;
mod level;
mod planet;
mod player;
mod render;
mod rig;
mod script;
mod side;
mod style;
mod tuning;
mod valley;
mod views;

use game::Game;
use input::Input;
use macroquad::Window;
use macroquad::prelude::*;
use planet::PlanetGame;
use render::Renderer;
use side::SideGame;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::exit;
use tuning::TuningFile;
use valley::ValleyGame;

/// A longer frame is played in slow motion, so that nobody falls through the floor.
const LONGEST_FRAME: f32 = 0.05;

enum Place {
    Temple,
    Cave,
    Planet,
    Valley,
}

fn main() {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    match arguments.as_slice() {
        [] => Window::from_config(window(), play()),
        [flag, folder] if flag == "--script" => {
            Window::from_config(window(), play_script(folder.into()));
        }
        [flag, file] if flag == "--check" => {
            if let Err(mistakes) = check(Path::new(file)) {
                eprintln!("error: {}: {mistakes}", file.display());
                exit(1);
            }
        }
        _ => {
            eprintln!("usage: playground [--script DIR | --check FILE]");
            exit(2);
        }
    }
}

async fn play() {
    let (mut game, renderer) = start(Path::new(env!("CARGO_MANIFEST_DIR")));
    let (mut side_game, mut planet_game) = (SideGame::new(), PlanetGame::new());
    let mut places = [Place::Temple, Place::Cave, Place::Planet, Place::Valley];
    let mut valley_game = ValleyGame::new();
    loop {
        let (input, dt) = (Input::read(), get_frame_time().min(LONGEST_FRAME));
        if is_key_pressed(KeyCode::Tab) {
            places.rotate_left(1);
        }
        match places[0] {
            Place::Temple => {
                game.update(input, dt);
                game.log_changes();
                renderer.draw(&game);
                hud::draw(&game);
            }
            Place::Cave => {
                side_game.aspect = screen_width() / screen_height();
                side_game.update(&input, dt);
                side_game.draw_world();
                side_game.draw_hud();
            }
            Place::Planet => {
                planet_game.update(&input, dt);
                planet_game.draw_world();
                planet_game.draw_hud();
            }
            Place::Valley => {
                valley_game.update(&input, dt);
                valley_game.draw_world();
                valley_game.draw_hud();
            }
        }
        layout::ask_for_room();
        next_frame().await;
    }
}

async fn play_script(folder: PathBuf) {
    let (game, renderer) = start(&folder);
    if let Err(failure) = script::run(game, &renderer, &folder).await {
        eprintln!("error: {failure}");
        exit(1);
    }
}

fn check(file: &Path) -> Result<(), Box<dyn Error>> {
    let mut rig = rig::in_level();
    camera_rig::tuning_file::load(&mut rig, &std::fs::read_to_string(file)?)?;
    print!("{}", tuning::rig_text(&rig).unwrap_or_default());
    Ok(())
}

/// The tuning file is the one in `folder`.
fn start(folder: &Path) -> (Game, Renderer) {
    style::load_font();
    let game = Game::new(TuningFile::in_folder(folder));
    let renderer = Renderer::new(&game.level);
    (game, renderer)
}

fn window() -> macroquad::conf::Conf {
    macroquad::conf::Conf {
        miniquad_conf: Conf {
            window_title: "camera-rig playground".into(),
            window_width: 1280,
            window_height: 720,
            sample_count: 4,
            ..Conf::default()
        },
        // The level is one mesh.
        draw_call_vertex_capacity: 10_000,
        draw_call_index_capacity: 15_000,
        ..Default::default()
    }
}
