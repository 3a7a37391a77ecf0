//! The lens goes into the `Projection`, and the viewport's shape into the rig.

use crate::common::*;
use bevy::camera::{CameraUpdateSystems, RenderTargetInfo, SubCameraView, Viewport};
use bevy::prelude::*;
use camera_bevy::prelude::*;

camera_rig! {
    rig Lenses {
        default: Deep,
        camera Deep { fov: 70deg, body: Follow }
        camera Flat { priority: 1, ortho: 12, body: Follow }
        blends { _ -> _: cut }
    }
}

fn projection(app: &App, camera: Entity) -> Projection {
    app.world().get::<Projection>(camera).unwrap().clone()
}

/// The field of view in degrees, near and far.
#[track_caller]
fn perspective(app: &App, camera: Entity) -> [f32; 3] {
    match projection(app, camera) {
        Projection::Perspective(it) => [it.fov.to_degrees(), it.near, it.far],
        other => panic!("{other:?}"),
    }
}

/// The height that shows once Bevy has fitted it to a window, near and far.
#[track_caller]
fn orthographic(app: &App, camera: Entity) -> [f32; 3] {
    let mut fitted = projection(app, camera);
    fitted.update(800.0, 600.0);
    match fitted {
        Projection::Orthographic(it) => [it.area.height(), it.near, it.far],
        other => panic!("{other:?}"),
    }
}

#[test]
fn near_and_far_stay_through_a_change_of_kind() {
    let (mut app, _, camera) = game::<Lenses>();
    let own = PerspectiveProjection {
        near: 0.5,
        far: 80.0,
        ..default()
    };
    insert(&mut app, camera, Projection::from(own));
    app.update();
    assert_near(perspective(&app, camera), [70.0, 0.5, 80.0]);
    rig::<Lenses>(&mut app, camera).push(LensesCamera::Flat);
    app.update();
    assert_near(orthographic(&app, camera), [12.0, 0.5, 80.0]);
}

#[test]
fn the_planes_stay_in_place_while_a_blend_pulls_back() {
    let (mut app, _, camera) = game::<Lenses>();
    app.update();
    let mut furthest = 0.0_f32;
    for flat in [true, false] {
        let mut lenses = rig::<Lenses>(&mut app, camera);
        lenses.blend_next(Blend::over(Seconds::new(1.0)).pull_back(true));
        lenses.set_active(LensesCamera::Flat, flat);
        while {
            app.update();
            rig::<Lenses>(&mut app, camera).shot().blend_alpha < 1.0
        } {
            let way = rig::<Lenses>(&mut app, camera).shot().pull_back;
            furthest = furthest.max(way);
            if let Projection::Perspective(it) = projection(&app, camera) {
                let planes = [it.near, it.far, -it.near_clip_plane.w];
                assert_near(planes, [0.1 + way, 1000.0 + way, 0.1 + way]);
            }
        }
    }
    assert!(furthest > 10.0);
    assert_near(perspective(&app, camera), [70.0, 0.1, 1000.0]);
}

#[test]
fn a_near_plane_behind_the_camera_is_shelved_for_a_perspective_lens() {
    let (mut app, _, camera) = game::<Lenses>();
    let own = OrthographicProjection {
        scale: 3.0,
        ..OrthographicProjection::default_2d()
    };
    insert(&mut app, camera, Projection::from(own));
    app.update();
    assert_near(perspective(&app, camera), [70.0, 0.1, 1000.0]);
    rig::<Lenses>(&mut app, camera).push(LensesCamera::Flat);
    app.update();
    assert_near(orthographic(&app, camera), [12.0, -1000.0, 1000.0]);
}

#[test]
fn a_custom_projection_is_left_alone() {
    let (mut app, _, camera) = game::<Lenses>();
    insert(
        &mut app,
        camera,
        Projection::custom(OrthographicProjection::default_3d()),
    );
    app.update();
    assert!(matches!(projection(&app, camera), Projection::Custom(_)));
}

#[test]
fn bevy_sees_a_change_of_lens_in_the_same_frame_and_no_other() {
    #[derive(Resource, Default)]
    struct Seen(Vec<bool>);
    let watch = |projection: Single<Ref<Projection>>, mut seen: ResMut<Seen>| {
        seen.0.push(projection.is_changed());
    };
    let (mut app, _, camera) = game::<Lenses>();
    app.init_resource::<Seen>()
        .add_systems(PostUpdate, watch.in_set(CameraUpdateSystems));
    (0..2).for_each(|_| app.update());
    rig::<Lenses>(&mut app, camera).push(LensesCamera::Flat);
    (0..2).for_each(|_| app.update());
    assert_eq!(app.world().resource::<Seen>().0, [true, false, true, false]);
}

camera_rig! {
    rig Platformer {
        axes: Axes::XY_Y_UP,
        camera Main {
            ortho: 100,
            body: Follow { half_life: 0s },
            constraints: [Confine { volume: BoxVolume { half_size: (500, 500) } }],
        }
    }
}

/// A 2D camera on a player who stands at the level's right edge.
fn platformer() -> (App, Entity) {
    let mut app = app(CameraRigPlugin::<Platformer>::default());
    let player = spawn_at(&mut app, [500.0, 30.0, 0.0]);
    let rig = CameraRig::new(Platformer::new(), player);
    let camera = app.world_mut().spawn((Camera2d, rig)).id();
    (app, camera)
}

#[test]
fn a_2d_camera_stays_flat_and_unturned() {
    let (mut app, camera) = platformer();
    app.update();
    assert_near(orthographic(&app, camera), [100.0, -1000.0, 1000.0]);
    assert_eq!(place(&app, camera).rotation(), Quat::IDENTITY);
}

#[test]
fn the_aspect_is_that_of_what_the_camera_draws_to() {
    let (mut app, camera) = platformer();
    // `Confine` keeps the camera half a view's width from the edge.
    let mut expect = |aspect: f32, change: fn(&mut Camera)| {
        change(&mut app.world_mut().get_mut(camera).unwrap());
        app.update();
        assert_at(&app, camera, [500.0 - 50.0 * aspect, 30.0, 0.0]);
        assert!(rig::<Platformer>(&mut app, camera).shot().issues.is_empty());
    };
    fn viewport(width: u32, height: u32) -> Option<Viewport> {
        Some(Viewport {
            physical_size: UVec2::new(width, height),
            ..default()
        })
    }
    expect(16.0 / 9.0, |_| {});
    expect(2.0, |camera| {
        let physical_size = UVec2::new(1200, 600);
        camera.computed.target_info = Some(RenderTargetInfo {
            physical_size,
            scale_factor: 1.0,
        });
    });
    expect(0.5, |camera| camera.viewport = viewport(300, 600));
    expect(0.5, |camera| camera.viewport = viewport(0, 0));
    expect(3.0, |camera| {
        let full_size = UVec2::new(900, 300);
        camera.sub_camera_view = Some(SubCameraView {
            full_size,
            ..default()
        });
    });
}
