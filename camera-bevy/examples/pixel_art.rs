//! A side view in which each pixel of the art is a whole number of the screen's, in a window of any size. A and D
//! run, and W jumps.

pub(crate) mod common;

use bevy::prelude::*;
use camera_bevy::prelude::*;
use common::Player;

camera_rig! {
    pub(crate) rig Platformer {
        axes: Axes::XY_Y_UP,
        subject_height: 16,
        camera Side { ortho: 180, body: SideScroller }
        modifiers: [PixelSnap { pixels_per_unit: 1, whole_zoom: true }],
    }
}

fn spawn_camera(mut commands: Commands, player: Single<Entity, With<Player>>) {
    commands.spawn((Camera2d, CameraRig::new(Platformer::new(), *player)));
}

pub(crate) fn game(app: &mut App) {
    app.add_plugins(CameraRigPlugin::<Platformer>::default())
        .add_systems(PostStartup, spawn_camera)
        .add_systems(Update, run_and_jump);
    let rectangle = |x, y, width, height, color| {
        (
            Sprite::from_color(color, vec2(width, height)),
            Transform::from_xyz(x, y, -1.0),
        )
    };
    for tile in -60..60_i16 {
        let (x, shade) = (16.0 * f32::from(tile), 0.06 * f32::from(tile & 1));
        app.world_mut().spawn_batch([
            rectangle(x, -60.0, 16.0, 120.0, Color::hsl(25.0, 0.45, 0.3 + shade)),
            // Each blade of grass is one pixel wide, so an uneven zoom would show.
            rectangle(x + 0.5, 2.0, 1.0, 4.0, Color::hsl(110.0, 0.7, 0.3)),
            rectangle(x + 2.5, 1.0, 1.0, 2.0, Color::hsl(110.0, 0.7, 0.3)),
        ]);
    }
    let body = rectangle(0.0, 8.0, 8.0, 16.0, Color::hsl(350.0, 0.8, 0.5));
    app.world_mut()
        .spawn((Player(common::WASD), children![body]));
}

fn run_and_jump(
    hero: Single<(&Player, &mut Transform)>,
    keys: Res<ButtonInput<KeyCode>>,
    time: Res<Time>,
    mut rise: Local<f32>,
) {
    let ((player, mut place), dt) = (hero.into_inner(), time.delta_secs());
    let input = player.input(&keys);
    *rise = if place.translation.y > 0.0 {
        *rise - 600.0 * dt
    } else {
        220.0 * input.y
    };
    place.translation += vec3(70.0 * input.x, *rise, 0.0) * dt;
    place.translation.y = place.translation.y.max(0.0);
}

fn main() -> AppExit {
    common::run(game)
}
