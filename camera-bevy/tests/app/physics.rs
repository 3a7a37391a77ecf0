//! Both physics crates, by the same tests.

use crate::common::*;
use bevy::prelude::*;
use camera_bevy::prelude::*;

camera_rig! {
    rig Solid {
        targets: [player, pet?],
        default: Ball,
        camera Ball {
            body: Follow { offset: (0, 0, 5), half_life: 0s },
            constraints: [Collide { radius: 0.25, half_life: 0s, layers: 1 }],
        }
        camera Slim {
            priority: 1,
            body: Follow { offset: (0, 0, 5) },
            constraints: [Collide],
        }
        camera Post { priority: 2, body: Tripod { position: (0, 0.9, 9) } }
        camera Probe { priority: 3, body: Follow { offset: (0, 0, 5), half_life: 0s }, modifiers: [Focus { on: Crosshair, half_life: 0s }] }
        blends { _ -> _: cut }
    }
}

/// The room that the eye keeps beyond its radius.
const SPARE: f32 = 0.11;

/// The module that calls it has `world`, `body`, `cube` and `in_second_layer`, and a `Sensor`.
macro_rules! tests_of_sweeps {
    () => {
        fn game() -> (App, Entity, Entity) {
            let mut app = world();
            let player = spawn(&mut app, (body(), at(0.0, 0.0, 0.0)));
            let camera = spawn_camera::<Solid>(&mut app, player);
            (app, player, camera)
        }

        #[track_caller]
        fn assert_reaches(app: &mut App, camera: Entity, z: f32) {
            run(app, 4);
            let found = place(app, camera).translation().z;
            assert!((found - z).abs() < 0.01, "{found} is not {z}");
        }

        #[test]
        fn a_wall_stops_a_ball_of_any_size() {
            let (mut app, _, camera) = game();
            spawn(&mut app, (cube(), at(0.0, 0.0, 3.5)));
            assert_reaches(&mut app, camera, 2.75 - SPARE);
            rig::<Solid>(&mut app, camera).push(SolidCamera::Slim);
            // That is how far the near plane's corners are from the eye.
            assert_reaches(&mut app, camera, 3.0 - 0.1545 - SPARE);
        }

        #[test]
        fn sensors_other_layers_and_targets_with_their_descendants_do_not() {
            let (mut app, player, camera) = game();
            insert(&mut app, player, cube());
            let arm = spawn(&mut app, (at(0.0, 0.0, 0.5), ChildOf(player)));
            spawn(&mut app, (cube(), at(0.0, 0.0, 0.5), ChildOf(arm)));
            spawn(&mut app, (cube(), Sensor, at(0.0, 0.0, 2.5)));
            spawn(&mut app, (cube(), in_second_layer(), at(0.0, 0.0, 3.0)));
            let pet = spawn(&mut app, (cube(), at(0.0, 0.0, 4.0)));
            rig::<Solid>(&mut app, camera).set_target("pet", Some(pet));
            assert_reaches(&mut app, camera, 5.0);

            // To another rig, the pet is a wall.
            let other = spawn_camera::<Solid>(&mut app, player);
            assert_reaches(&mut app, other, 3.25 - SPARE);
            assert_reaches(&mut app, camera, 5.0);
        }

        #[test]
        fn what_hides_the_player_from_a_fixed_camera_fades_out_and_back_in() {
            let (mut app, player, camera) = game();
            let places = [(0.0, 3.0), (0.0, 6.0), (2.0, 3.0), (0.0, -3.0)];
            let cubes = places.map(|(x, z)| spawn(&mut app, (cube(), at(x, 0.9, z))));
            let amounts = |app: &mut App, frames| {
                run(app, frames);
                cubes.map(|it| {
                    app.world()
                        .get::<FadeOut>(it)
                        .map(|it| (100.0 * it.amount).round())
                })
            };
            assert_eq!(amounts(&mut app, 4), [None; 4]);
            rig::<Solid>(&mut app, camera).push(SolidCamera::Post);
            assert_eq!(amounts(&mut app, 1), [Some(100.0), Some(100.0), None, None]);
            insert(&mut app, player, at(3.0, 0.0, 0.0));
            // A frame is 0.4 of the time that a fade takes.
            assert_eq!(
                amounts(&mut app, 1),
                [Some(60.0), Some(60.0), Some(40.0), None]
            );
            assert_eq!(
                amounts(&mut app, 2),
                [Some(0.0), Some(0.0), Some(100.0), None]
            );
        }

        #[test]
        fn nor_does_the_body_that_a_target_is_a_part_of() {
            let (mut app, player, camera) = game();
            insert(&mut app, player, cube());
            let pivot = spawn(&mut app, (at(0.0, 0.2, 0.0), ChildOf(player)));
            rig::<Solid>(&mut app, camera).set_target("player", Some(pivot));
            assert_reaches(&mut app, camera, 5.0);
        }
    };
}

/// The camera is 5 behind where its moving player is drawn, in each frame.
fn assert_keeps_up(app: &mut App, player: Entity, camera: Entity) {
    for _ in 0..10 {
        app.update();
        assert_at(
            app,
            camera,
            place(app, player).translation() + 5.0 * Vec3::Z,
        );
    }
    assert!(place(app, player).translation().x > 0.1);
}

/// The player and a wall ahead of them travel together, and both are drawn between their steps. The
/// focus is the length of one sweep.
fn assert_meets_the_wall_where_it_is_drawn(
    mut app: App,
    mover: impl Bundle + Clone,
    cube: impl Bundle,
) {
    set_frame_rate(&mut app, 144);
    let player = spawn(&mut app, (mover.clone(), at(0.0, 0.0, 0.0)));
    spawn(&mut app, (mover, cube, at(0.0, 0.0, -3.5)));
    let camera = spawn_camera::<Solid>(&mut app, player);
    rig::<Solid>(&mut app, camera).push(SolidCamera::Probe);
    run(&mut app, 30);
    for _ in 0..50 {
        app.update();
        let found = rig::<Solid>(&mut app, camera).shot().focus_distance;
        assert!((found - 8.0).abs() < 0.005, "{found}");
    }
    assert!(place(&app, player).translation().z > 9.0);
}

/// Whether the schedule has the rig's systems wait for a set. Unordered, they might still run after it.
fn waits_for(app: &mut App, set: impl SystemSet) -> bool {
    app.configure_sets(PostUpdate, CameraRigSystems.before(set));
    let build = |world: &mut World, schedule: &mut Schedule| schedule.initialize(world).is_err();
    app.world_mut().schedule_scope(PostUpdate, build)
}

#[cfg(feature = "avian3d")]
mod avian {
    use super::*;
    use crate::fixed_steps::{Lively, LivelyCamera, assert_no_swing};
    use avian3d::prelude::*;

    fn with_physics(plugin: impl Plugin, physics: PhysicsPlugins) -> App {
        let mut app = app(plugin);
        app.add_plugins(physics).finish();
        app
    }

    fn world() -> App {
        with_physics(CameraRigPlugin::<Solid>::default().with_avian(), default())
    }

    fn body() -> RigidBody {
        RigidBody::Kinematic
    }

    fn cube() -> Collider {
        Collider::cuboid(1.0, 1.0, 1.0)
    }

    fn in_second_layer() -> CollisionLayers {
        CollisionLayers::new(0b10, LayerMask::ALL)
    }

    tests_of_sweeps!();

    #[test]
    fn the_rig_runs_after_physics_in_post_update() {
        let plugin = CameraRigPlugin::<Solid>::default().with_avian();
        let mut app = with_physics(plugin, PhysicsPlugins::new(PostUpdate));
        let player = spawn(
            &mut app,
            (body(), LinearVelocity(Vec3::X), at(0.0, 0.0, 0.0)),
        );
        let camera = spawn_camera::<Solid>(&mut app, player);
        assert_keeps_up(&mut app, player, camera);
        assert!(waits_for(&mut app, PhysicsSystems::Writeback));
    }

    #[test]
    fn a_moving_wall_is_met_where_it_is_drawn() {
        let mover = (
            body(),
            TransformInterpolation,
            LinearVelocity(20.0 * Vec3::Z),
        );
        assert_meets_the_wall_where_it_is_drawn(world(), mover, cube());
    }

    fn interpolated() -> (App, Entity, Entity) {
        let mut app = with_physics(CameraRigPlugin::<Lively>::default(), default());
        set_frame_rate(&mut app, 144);
        let player = spawn(
            &mut app,
            (body(), TransformInterpolation, at(0.0, 0.0, 0.0)),
        );
        let camera = spawn_camera::<Lively>(&mut app, player);
        (app, player, camera)
    }

    #[test]
    fn an_interpolated_body_kicks_the_lens_by_its_speed() {
        let (mut app, player, camera) = interpolated();
        insert(&mut app, player, LinearVelocity(5.75 * Vec3::X));
        run(&mut app, 432);
        assert!((fov::<Lively>(&mut app, camera) - 65.0).abs() < 0.02);
    }

    #[test]
    fn teleporting_an_interpolated_body_does_not_swing_the_view() {
        for (by_position, wait) in [true, false]
            .into_iter()
            .flat_map(|it| [9, 10, 11].map(|wait| (it, wait)))
        {
            for is_fixed in [false, true] {
                let (mut app, _, camera) = interpolated();
                rig::<Lively>(&mut app, camera).push(LivelyCamera::Lagging);
                run(&mut app, wait);
                let teleport =
                    move |body: Single<(&mut Position, &mut Transform)>,
                          mut rig: Single<&mut CameraRig<Lively>>| {
                        let (mut position, mut transform) = body.into_inner();
                        if !by_position {
                            transform.translation.x = 100.0;
                        }
                        // In `Update`, avian's interpolation can undo a write to the `Transform` alone.
                        if by_position || !is_fixed {
                            position.x = 100.0;
                        }
                        rig.cut();
                    };
                match is_fixed {
                    true => app.add_systems(FixedUpdate, teleport.run_if(run_once)),
                    false => app.add_systems(Update, teleport.run_if(run_once)),
                };
                assert_no_swing(&mut app, camera);
            }
        }
    }
}

#[cfg(feature = "rapier3d")]
mod rapier {
    use super::*;
    use bevy_rapier3d::prelude::*;

    fn world() -> App {
        let mut app = app(CameraRigPlugin::<Solid>::default().with_rapier());
        app.add_plugins(RapierPhysicsPlugin::<NoUserData>::default());
        app
    }

    fn body() -> RigidBody {
        RigidBody::KinematicVelocityBased
    }

    fn cube() -> Collider {
        Collider::cuboid(0.5, 0.5, 0.5)
    }

    fn in_second_layer() -> CollisionGroups {
        CollisionGroups::new(Group::GROUP_2, Group::ALL)
    }

    tests_of_sweeps!();

    #[test]
    fn a_moving_wall_is_met_where_it_is_drawn() {
        let mut app = world();
        app.insert_resource(TimestepMode::Interpolated {
            dt: 1.0 / 64.0,
            time_scale: 1.0,
            substeps: 1,
        });
        let mover = (
            body(),
            TransformInterpolation::default(),
            Velocity::linear(20.0 * Vec3::Z),
        );
        assert_meets_the_wall_where_it_is_drawn(app, mover, cube());
    }

    #[test]
    fn a_character_with_no_rigid_body_is_no_wall_to_its_mesh() {
        let mut app = world();
        let character = spawn(
            &mut app,
            (KinematicCharacterController::default(), at(0.0, 0.0, 0.0)),
        );
        insert(&mut app, character, Collider::cuboid(0.5, 0.5, 2.0));
        let mesh = spawn(&mut app, (at(0.0, 0.0, 0.0), ChildOf(character)));
        spawn(&mut app, (cube(), at(0.0, 0.0, 3.0), ChildOf(character)));
        let camera = spawn_camera::<Solid>(&mut app, mesh);
        assert_reaches(&mut app, camera, 5.0);
    }

    #[test]
    fn the_rig_runs_after_the_writeback() {
        let (mut app, player, camera) = game();
        insert(&mut app, player, Velocity::linear(Vec3::X));
        assert_keeps_up(&mut app, player, camera);
        assert!(waits_for(&mut app, PhysicsSet::Writeback));
    }
}
