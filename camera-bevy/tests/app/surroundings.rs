//! The game answers sweeps from its own system parameters.

use crate::common::*;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use camera_bevy::prelude::*;

camera_rig! {
    rig Careful {
        camera Main {
            body: Follow { offset: (0, 0, 5) },
            constraints: [Collide { radius: 0.25 }],
        }
    }
}

/// A plane across the Z axis.
#[derive(Component)]
struct Wall;

#[derive(Resource, Default)]
struct SweepCount(usize);

/// It reads `Transform`, which the plugin writes, and it mutates, as ray casts often do.
#[derive(SystemParam)]
struct Walls<'w, 's> {
    walls: Query<'w, 's, &'static Transform, With<Wall>>,
    count: ResMut<'w, SweepCount>,
}

impl Surroundings for Walls<'_, '_> {
    fn sweep(&mut self, sweep: Sweep) -> Option<f32> {
        self.count.0 += 1;
        let gap = |wall: &Transform| wall.translation.z - sweep.radius - sweep.from[2];
        let distance = self.walls.iter().map(gap).reduce(f32::min)? / sweep.direction()[2];
        (0.0..sweep.length())
            .contains(&distance)
            .then_some(distance)
    }
}

#[test]
fn a_wall_stops_the_camera_in_the_frame_that_it_appears() {
    let mut app = app(CameraRigPlugin::<Careful>::default().with_surroundings::<Walls>());
    let player = spawn_at(&mut app, [0.0; 3]);
    let camera = spawn_camera::<Careful>(&mut app, player);
    app.init_resource::<SweepCount>().update();
    assert_at(&app, camera, [0.0, 0.0, 5.0]);
    assert!(app.world().resource::<SweepCount>().0 > 0);

    app.world_mut()
        .spawn((Wall, Transform::from_xyz(0.0, 0.0, 3.0)));
    app.update();
    // The eye keeps 0.11 to spare beyond its radius.
    assert_at(&app, camera, [0.0, 0.0, 2.75 - 0.11]);
    assert!(rig::<Careful>(&mut app, camera).shot().issues.is_empty());
}

#[test]
fn without_surroundings_the_shot_says_so() {
    let (mut app, _, camera) = game::<Careful>();
    app.update();
    let issues = rig::<Careful>(&mut app, camera).shot().issues;
    assert!(issues.contains(Issue::NoSurroundings));
}
