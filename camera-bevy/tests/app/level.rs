//! Entities as zones and cameras.

use crate::common::*;
use bevy::ecs::entity_disabling::Disabled;
use bevy::prelude::*;
use camera_bevy::camera_rig::volumes::PolygonVolume;
use camera_bevy::prelude::*;
use camera_bevy::{ByEntity, LevelCamera, LevelPart, LevelShape};
use std::f32::consts::FRAC_PI_2;

camera_rig! {
    pub rig House {
        default: Behind,
        camera Behind { body: Follow { offset: (0, 0, 5), half_life: 0s } }
        zone Room[2] {
            priority: 1,
            volume: BoxVolume,
            fade: Fade::TIMED.margin(0.0),
            body: Tripod,
            aim: LookAt,
        }
        zone Rail[1] { priority: 2, volume: SphereVolume, fade: Fade::TIMED, body: Track }
        zone Wing[1] { priority: 3, volume: PolygonVolume, fade: Fade::TIMED, body: Tripod }
        zone Pipe[1] { priority: 4, volume: [CapsuleVolume, SphereVolume], fade: Fade::TIMED.margin(0.0), body: Tripod }
        camera Spot[2] { priority: 5, body: Tripod, aim: Facing }
        choice Security { priority: 6, of: [Spot(0), Spot(1)], switch_after: 0s, min_time: 0s }
        blends { _ -> _: cut }
    }
}

const SECOND: Blend = Blend::over(Seconds::new(1.0)).curve(Easing::Linear);

/// A room that reaches 1 from the origin, with its eye this far along X.
fn room(app: &mut App, camera: LevelCamera, x: f32) -> Entity {
    spawn(app, (camera, children![(LevelPart::Eye, at(x, 0.0, 5.0))]))
}

fn plain() -> LevelCamera {
    LevelCamera::new("room")
}

fn shown(app: &mut App, camera: Entity) -> HouseCamera {
    rig::<House>(app, camera).shot().camera
}

#[test]
fn a_zone_shows_in_its_first_frame_with_its_eye_lens_and_point() {
    let (mut app, _, camera) = game::<House>();
    let zone = room(
        &mut app,
        plain().with_lens(Lens::perspective(Angle::degrees(35.0))),
        8.0,
    );
    spawn(
        &mut app,
        (LevelPart::LookAt, at(-1.0, 0.0, 5.0), ChildOf(zone)),
    );
    app.update();
    assert_at(&app, camera, [8.0, 0.0, 5.0]);
    assert_near(place(&app, camera).forward(), Vec3::NEG_X);
    assert_eq!(fov::<House>(&mut app, camera).round(), 35.0);
}

#[test]
fn a_zone_follows_a_parent_that_moves_turns_and_scales() {
    let (mut app, player, camera) = game::<House>();
    let (zone, ship) = (room(&mut app, plain(), 0.0), spawn_at(&mut app, [0.0; 3]));
    let half_size = Vec3::new(4.0, 1.0, 1.0);
    insert(
        &mut app,
        zone,
        (LevelShape::Box { half_size }, ChildOf(ship)),
    );
    app.update();
    let turned = at(100.0, 0.0, 0.0).with_rotation(Quat::from_rotation_y(FRAC_PI_2));
    insert(&mut app, ship, turned.with_scale(Vec3::splat(2.0)));
    // The box now reaches 8 along Z, and 2 along X.
    for (x, z, eye) in [
        (100.0, 7.9, [110.0, 0.0, 0.0]),
        (102.1, 0.0, [102.1, 0.0, 5.0]),
    ] {
        insert(&mut app, player, at(x, 0.0, z));
        app.update();
        assert_at(&app, camera, eye);
    }
}

#[test]
fn the_higher_rank_wins_whichever_came_first() {
    for ranks in [[2, 1], [1, 2]] {
        let (mut app, _, camera) = game::<House>();
        for rank in ranks {
            room(&mut app, plain().with_rank(rank), rank as f32);
        }
        app.update();
        assert_at(&app, camera, [2.0, 0.0, 5.0]);
    }
}

#[test]
fn a_rail_goes_through_the_children_in_order() {
    let (mut app, player, camera) = game::<House>();
    let point = |x| (LevelPart::RailPoint, at(x, 0.0, 3.0));
    let shape = LevelShape::Sphere { radius: 9.0 };
    let rail = children![point(-5.0), point(0.0), point(5.0)];
    spawn(
        &mut app,
        (LevelCamera::new("rail"), shape, at(0.0, 1.0, 0.0), rail),
    );
    insert(&mut app, player, at(2.0, 0.0, 0.0));
    app.update();
    assert!(
        place(&app, camera)
            .translation()
            .distance(Vec3::new(2.0, 1.0, 3.0))
            < 0.01
    );
    let points = [-5.0, 0.0, 5.0].map(|x| [x, 1.0, 3.0]);
    assert_eq!(
        *rig::<House>(&mut app, camera).cameras.rail[0].body.points,
        points
    );
}

#[test]
fn a_polygon_can_move_further_than_it_is_wide() {
    let (mut app, _, camera) = game::<House>();
    let points = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
    let points = points.map(|(x, z)| Vec3::new(x, 0.0, z)).to_vec();
    let wing = spawn(
        &mut app,
        (LevelCamera::new("wing"), LevelShape::Polygon { points }),
    );
    for (x, expected) in [(50.0, HouseCamera::Behind), (0.5, HouseCamera::Wing(0))] {
        insert(&mut app, wing, at(x, 3.0, 0.0));
        app.update();
        assert_eq!(shown(&mut app, camera), expected);
    }
}

#[test]
fn a_union_takes_the_shapes_of_the_children() {
    let (mut app, player, camera) = game::<House>();
    let capsule = LevelShape::Capsule {
        radius: 1.0,
        half_length: 5.0,
    };
    let ball = children![(LevelShape::Sphere { radius: 2.0 }, at(20.0, 0.0, 0.0))];
    spawn(&mut app, (LevelCamera::new("pipe"), capsule, ball));
    for (x, y, is_inside) in [
        (0.0, 5.9, true),
        (0.0, 6.1, false),
        (21.9, 0.0, true),
        (10.0, 0.0, false),
    ] {
        insert(&mut app, player, at(x, y, 0.0));
        app.update();
        assert_eq!(shown(&mut app, camera) == HouseCamera::Pipe(0), is_inside);
    }
}

#[test]
fn a_zone_goes_while_it_or_its_parent_is_disabled() {
    let (mut app, _, camera) = game::<House>();
    let (zone, parent) = (room(&mut app, plain(), 8.0), spawn_at(&mut app, [0.0; 3]));
    insert(&mut app, zone, ChildOf(parent));
    for entity in [zone, parent] {
        insert(&mut app, entity, Disabled);
        app.update();
        assert_at(&app, camera, [0.0, 0.0, 5.0]);
        app.world_mut().entity_mut(entity).remove::<Disabled>();
        app.update();
        assert_at(&app, camera, [8.0, 0.0, 5.0]);
    }
}

#[test]
fn a_slot_that_still_shows_is_not_refilled_and_then_starts_afresh() {
    let (mut app, _, camera) = game::<House>();
    let narrow = plain().with_lens(Lens::perspective(Angle::degrees(20.0)));
    let old = room(&mut app, narrow.with_blend(SECOND), 10.0);
    spawn(&mut app, (plain(), at(500.0, 0.0, 0.0)));
    app.update();
    app.world_mut().despawn(old);
    let new = room(&mut app, plain(), -40.0);
    insert(&mut app, new, at(0.0, 0.0, 300.0));
    for x in (0..10).rev() {
        assert_eq!(rig::<House>(&mut app, camera).camera_of(new), None);
        app.update();
        assert_at(&app, camera, [x as f32, 0.0, 5.0]);
    }
    run(&mut app, 2);
    insert(&mut app, new, at(0.0, 0.0, 0.0));
    app.update();
    // It has neither the blend nor the lens of the last tenant.
    assert_at(&app, camera, [-40.0, 0.0, 5.0]);
    assert_eq!(fov::<House>(&mut app, camera).round(), 60.0);
}

#[test]
fn messages_name_the_entity_also_once_it_is_despawned() {
    let (mut app, _, _) = game::<House>();
    let heard = |app: &mut App| {
        app.update();
        let mut messages = app
            .world_mut()
            .resource_mut::<Messages<RigMessage<House>>>();
        Vec::from_iter(
            messages
                .drain()
                .map(|it| (it.event, it.entity, it.from_entity)),
        )
    };
    heard(&mut app);
    let (zone, slot) = (room(&mut app, plain(), 8.0), HouseCamera::Room(0));
    let changed = |from, to| RigEvent::CameraChanged {
        from: Some(from),
        to,
    };
    let entered = (RigEvent::ZoneEntered(slot), Some(zone), None);
    assert_eq!(
        heard(&mut app),
        [
            entered,
            (changed(HouseCamera::Behind, slot), Some(zone), None)
        ]
    );
    app.world_mut().despawn(zone);
    let left = (RigEvent::ZoneLeft(slot), Some(zone), None);
    assert_eq!(
        heard(&mut app),
        [left, (changed(slot, HouseCamera::Behind), None, Some(zone))]
    );
}

#[test]
fn a_camera_is_pushed_by_entity_in_the_frame_of_its_spawning() {
    let (mut app, _, camera) = game::<House>();
    let posed = at(1.0, 2.0, 3.0).looking_to(Vec3::X, Vec3::Y);
    let spot = spawn(&mut app, (LevelCamera::new("spot"), posed));
    rig::<House>(&mut app, camera).push_entity(spot);
    app.update();
    assert_at(&app, camera, [1.0, 2.0, 3.0]);
    assert_near(place(&app, camera).forward(), Vec3::X);

    rig::<House>(&mut app, camera).remove_entity(spot);
    app.update();
    assert_at(&app, camera, [0.0, 0.0, 5.0]);

    rig::<House>(&mut app, camera).push_entity(spot);
    app.update();
    app.world_mut().despawn(spot);
    app.update();
    assert_at(&app, camera, [0.0, 0.0, 5.0]);
    assert_eq!(rig::<House>(&mut app, camera).pop(), None);
}

#[test]
fn a_choice_lets_go_of_a_despawned_camera() {
    let (mut app, _, camera) = game::<House>();
    let spots = [3.0, 6.0].map(|z| spawn(&mut app, (LevelCamera::new("spot"), at(0.0, 0.0, z))));
    rig::<House>(&mut app, camera).push(HouseCamera::Security);
    app.update();
    assert_at(&app, camera, [0.0, 0.0, 3.0]);
    app.world_mut().despawn(spots[0]);
    run(&mut app, 4);
    assert_at(&app, camera, [0.0, 0.0, 6.0]);
    assert_eq!(
        rig::<House>(&mut app, camera).cameras.security.scores,
        [1.0; 2]
    );
}

#[test]
fn zones_outlast_a_reset_or_a_new_rig_and_reach_every_rig() {
    let (mut app, player, first) = game::<House>();
    room(&mut app, plain(), 8.0);
    app.update();
    rig::<House>(&mut app, first).reset();
    let second = spawn_camera::<House>(&mut app, player);
    app.update();
    assert_at(&app, first, [8.0, 0.0, 5.0]);
    assert_at(&app, second, [8.0, 0.0, 5.0]);

    **rig::<House>(&mut app, first) = House::new();
    app.update();
    assert_near(
        rig::<House>(&mut app, first).shot().position,
        [8.0, 0.0, 5.0],
    );
}
