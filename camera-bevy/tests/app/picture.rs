//! What a shot does to the picture, beside placing the camera.

use crate::common::*;
use bevy::prelude::*;
use bevy_light::{CascadeShadowConfig, SimulationLightSystems};
use camera_bevy::{camera_rig::host, prelude::*};

camera_rig! {
    rig Studio {
        default: Far,
        camera Far { body: Follow { offset: (0, 0, 5) } }
        camera Eyes { priority: 1, body: FirstPerson }
        camera Flat { priority: 2, ortho: 12, body: Follow }
        blends { _ -> Flat: Blend { time: 1s, pull_back: true }, _ -> _: cut }
    }
}

#[cfg(feature = "window")]
#[test]
fn a_cut_drops_the_history_for_one_frame_and_the_focus_follows() {
    use bevy::anti_alias::taa::TemporalAntiAliasing as Taa;
    use bevy::post_process::{dof::DepthOfField, motion_blur::MotionBlur};
    let (mut app, _, camera) = game::<Studio>();
    app.register_type::<(Taa, MotionBlur, DepthOfField)>()
        .update();
    insert(
        &mut app,
        camera,
        (
            MotionBlur {
                shutter_angle: 0.7,
                samples: 2,
            },
            DepthOfField::default(),
        ),
    );
    for (cuts, shutter) in [(false, 0.7), (true, 0.0), (true, 0.0), (false, 0.7)] {
        insert(&mut app, camera, Taa { reset: false });
        cuts.then(|| rig::<Studio>(&mut app, camera).cut());
        app.update();
        let camera = app.world().entity(camera);
        assert_eq!(camera.get::<Taa>().unwrap().reset, cuts);
        assert_eq!(camera.get::<MotionBlur>().unwrap().shutter_angle, shutter);
        assert_eq!(camera.get::<DepthOfField>().unwrap().focal_distance, 5.0);
    }
}

#[test]
fn the_rig_has_the_games_near_plane_and_the_cascades_go_with_a_pull_back() {
    let (mut app, _, camera) = game::<Studio>();
    insert(
        &mut app,
        camera,
        Projection::from(PerspectiveProjection {
            near: 0.4,
            ..default()
        }),
    );
    let own = CascadeShadowConfig {
        bounds: vec![10.0, 50.0],
        overlap_proportion: 0.2,
        minimum_distance: 0.1,
    };
    let (sun, mut furthest) = (spawn(&mut app, own), 0.0_f32);
    for _ in 0..15 {
        app.update();
        let mut rig = rig::<Studio>(&mut app, camera);
        rig.push(StudioCamera::Flat);
        assert_eq!(host::near_plane(&**rig), 0.4);
        let (way, it) = (
            rig.shot().pull_back,
            app.world().get::<CascadeShadowConfig>(sun).unwrap(),
        );
        assert_near(
            [it.minimum_distance, it.bounds[0], it.bounds[1]],
            [0.1 + way, 10.0 + way, 50.0 + way],
        );
        furthest = furthest.max(way);
    }
    assert!(furthest > 50.0);
}

#[test]
fn the_cascades_wait_for_a_camera_under_an_uneven_parent() {
    let (mut app, _, camera) = game::<Studio>();
    let parent = spawn(&mut app, Transform::from_scale(vec3(1.0, 0.0, 1.0)));
    insert(&mut app, camera, ChildOf(parent));
    let cascades = |camera: Single<&GlobalTransform, With<Camera>>| {
        assert_near(camera.translation(), [0.0, 0.0, 5.0])
    };
    let set = SimulationLightSystems::UpdateDirectionalLightCascades;
    app.add_systems(PostUpdate, cascades.in_set(set.clone()))
        .update();
    // Unordered, it might still have run last. An order the other way round is a cycle only if there is one.
    app.configure_sets(PostUpdate, set.before(TransformSystems::Propagate));
    assert!(
        app.world_mut()
            .schedule_scope(PostUpdate, |world, it| it.initialize(world).is_err())
    );
}

#[test]
fn the_avatar_is_marked_while_the_eye_is_in_it() {
    let (mut app, player, camera) = game::<Studio>();
    for (is_inside, amount) in [(false, None), (true, Some(1.0)), (false, Some(0.0))] {
        rig::<Studio>(&mut app, camera).set_active(StudioCamera::Eyes, is_inside);
        app.update();
        assert_eq!(
            app.world().get::<FadeOut>(player).map(|it| it.amount),
            amount
        );
    }
}

#[test]
fn an_animated_camera_takes_its_targets_projection() {
    camera_rig! { rig Puppet { camera Main { body: Animated } } }
    let (mut app, crane, camera) = game::<Puppet>();
    let turned = at(1.0, 2.0, 3.0).looking_to(Vec3::X, Vec3::Z);
    insert(
        &mut app,
        crane,
        (
            turned,
            Projection::from(PerspectiveProjection {
                fov: 0.3,
                ..default()
            }),
        ),
    );
    app.update();
    assert!(
        place(&app, camera)
            .affine()
            .abs_diff_eq(turned.compute_affine(), 1e-5)
    );
    assert!(matches!(app.world().get(camera), Some(Projection::Perspective(it)) if it.fov == 0.3));
}
