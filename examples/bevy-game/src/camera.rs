//! All the game's camera code outside its rig.

use crate::actions::{Action, Controls};
use crate::enemies::LockOn;
use crate::player::{Player, View};
use crate::rig::{Adventure, AdventureCamera};
use crate::save::{Loaded, Saving, Settings};
use bevy::prelude::*;
use camera_bevy::camera_rig::save::SavedState;
use camera_bevy::prelude::*;

type GameRig<'w, 's> = Single<'w, 's, &'static mut CameraRig<Adventure>>;

pub fn plugin(app: &mut App) {
    let systems = (save_and_load, steer, act, report_view).chain();
    app.add_plugins(CameraRigPlugin::<Adventure>::default().with_avian())
        .add_systems(PostStartup, spawn)
        .add_systems(Update, (systems, show_tools).in_set(crate::Phase::Camera));
}

fn spawn(mut commands: Commands, player: Single<Entity, With<Player>>, assets: Res<AssetServer>) {
    commands.spawn((
        Camera3d::default(),
        CameraRig::new(Adventure::new(), *player),
        RigInput::default(),
        RigTuning(assets.load("adventure.camera.toml")),
        RetargetBlend::new(Seconds::millis(400.0)),
        RigMonitor::<Adventure>::default(),
    ));
}

fn steer(mut rig: GameRig, controls: Res<Controls>, lock: Res<LockOn>, settings: Res<Settings>) {
    rig.set_player_settings(settings.0);

    rig.set_target("enemy", lock.0);
    rig.set_active(AdventureCamera::Aim, controls.aims);
    rig.set_active(AdventureCamera::Photo, controls.is_paused);
}

fn act(mut rig: GameRig, mut actions: MessageReader<Action>) {
    for action in actions.read() {
        match action {
            Action::Fire => rig.send(Impulse::recoil(Angle::degrees(1.5), Angle::ZERO)),
            Action::PlayCutscene => rig.play("Opening"),
            Action::SkipCutscene => rig.stop(),
            Action::Respawn => {
                rig.set_look(Angle::ZERO, Angle::degrees(-15.0));
                rig.cut();
            }
            _ => {}
        }
    }
}

fn report_view(rig: GameRig, mut view: ResMut<View>) {
    let (shot, crosshair) = (rig.shot(), rig.crosshair_sweep(100.0));
    view.forward = shot.steady.ground_forward().into();
    view.crosshair = [crosshair.from.into(), crosshair.to.into()];
    (view.is_cinematic, view.darkness) = (shot.cinematic, shot.darkness);
}

fn save_and_load(mut rig: GameRig, mut saving: ResMut<Saving>, mut loads: MessageReader<Loaded>) {
    let rig: &mut Adventure = &mut rig;
    if let Some(game) = &mut saving.0 {
        game.camera = Some(SavedState::of(rig));
    }
    for state in loads.read().filter_map(|game| game.0.camera.as_ref()) {
        match state.restore(rig) {
            Ok(misfits) => misfits.iter().for_each(|misfit| warn!("{misfit}")),
            Err(error) => error!("{error}"),
        }
    }
}

fn show_tools(
    mut commands: Commands,
    mut rig: Single<(Entity, &mut RigInput)>,
    controls: Res<Controls>,
) {
    rig.1.grabs_cursor = !controls.shows_tools && !controls.is_paused;
    let mut camera = commands.entity(rig.0);
    match controls.shows_tools {
        true => camera.insert_if_new((RigPanel::default(), RigGizmos::default())),
        false => camera.remove::<(RigPanel, RigGizmos)>(),
    };
}
