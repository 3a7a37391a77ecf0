//! One picture while the players are close, and a viewport each when they part. WASD, the arrows, IJKL and TFGH
//! walk. With the keys 1 to 4 a player joins or leaves.

pub(crate) mod common;

use bevy::prelude::*;
use camera_bevy::prelude::*;
use common::Player;

// ANCHOR: cameras
camera_rig! {
    pub(crate) rig Together {
        targets: [party[4]],
        camera Shared { body: Follow { offset: (0, 7, 9), pivot: (0, 1, 0) }, constraints: [Fit { margin: 0.2 }] }
    }
}

camera_rig! {
    pub(crate) rig Alone { camera Own { body: Follow { offset: (0, 5, 7), pivot: (0, 1, 0) } } }
}

type Joined<'w, 's> = Query<'w, 's, Entity, Added<Player>>;

fn spawn_camera(mut commands: Commands, joined: Joined, mut shared: Local<Option<Entity>>) {
    let shared = *shared.get_or_insert_with(|| {
        let rig = CameraRig::without_targets(Together::new());
        let camera = (Camera3d::default(), rig, SplitScreen::default());
        commands.spawn(camera).id()
    });
    for player in &joined {
        let rig = CameraRig::new(Alone::new(), player);
        commands.spawn((Camera3d::default(), rig, SplitFrom(shared), ChildOf(player)));
    }
}
// ANCHOR_END: cameras

/// The key with which each player joins, and those that they walk with.
const SEATS: [(KeyCode, [KeyCode; 4]); 4] = {
    use KeyCode::*;
    [
        (Digit1, common::WASD),
        (Digit2, [ArrowUp, ArrowLeft, ArrowDown, ArrowRight]),
        (Digit3, [KeyI, KeyJ, KeyK, KeyL]),
        (Digit4, [KeyT, KeyF, KeyG, KeyH]),
    ]
};

pub(crate) fn game(app: &mut App) {
    app.add_plugins(CameraRigPlugin::<Together>::default().with_avian())
        .add_plugins(CameraRigPlugin::<Alone>::default().with_avian())
        .add_plugins(common::field(4.0))
        .add_systems(Update, (join_and_leave, spawn_camera, common::walk).chain());
    app.world_mut().spawn(player(0));
    app.world_mut().spawn(player(1));
}

fn player(seat: u8) -> impl Bundle {
    let place = Transform::from_xyz(2.0 * f32::from(seat) - 1.0, 0.0, 0.0);
    (
        Player(SEATS[usize::from(seat)].1),
        place,
        common::figure(90.0 * f32::from(seat)),
    )
}

fn join_and_leave(
    mut commands: Commands,
    players: Query<(Entity, &Player)>,
    keys: Res<ButtonInput<KeyCode>>,
) {
    for (seat, (_, walks)) in (0..).zip(SEATS).filter(|(_, it)| keys.just_pressed(it.0)) {
        match players.iter().find(|(_, it)| it.0 == walks) {
            Some((player, _)) => commands.entity(player).despawn(),
            None => _ = commands.spawn(player(seat)),
        }
    }
}

fn main() -> AppExit {
    common::run(game)
}
