use crate::common::*;
use camera_rig::prelude::*;

camera_rig! {
    rig Platformer {
        axes: Axes::XY_Y_DOWN,
        camera Main {
            // At 16:9 the view is 16 wide.
            ortho: 9,
            body: Follow { half_life: 0s },
            constraints: [Confine { volume: BoxVolume { center: (5, 20), half_size: (5, 20) } }],
        }
    }
}

#[test]
fn a_view_that_is_too_wide_is_centred_and_still_follows_up_and_down() {
    let mut rig = Platformer::new();
    for ([x, y], kept) in [
        ([0.0, 17.0], 17.0),
        ([7.5, 1.0], 4.5),
        ([-1e6, 39.0], 35.5),
        ([1e6, -1e6], 4.5),
    ] {
        let shot = rig.update(FRAME, Target::at_2d([x, y]));
        assert_eq!(shot.position, [5.0, kept, 0.0]);
    }
}

#[test]
fn the_room_for_the_view_follows_the_aspect_and_the_lens() {
    let (mut rig, far_right) = (Platformer::new(), Target::at_2d([90.0, 20.0]));
    rig.set_aspect(0.5);
    assert_eq!(rig.update(FRAME, far_right).position[0], 10.0 - 2.25);
    rig.cameras.main.lens = Lens::orthographic(4.0);
    assert_eq!(rig.update(FRAME, far_right).position[0], 10.0 - 1.0);
}

camera_rig! {
    rig Indoors {
        camera Main {
            body: Follow { offset: (0, 2, 5), half_life: 0s },
            constraints: [Confine { volume: BoxVolume { center: (0, 2, 0), half_size: (4, 1, 8) } }],
        }
    }
}

#[test]
fn a_perspective_camera_stops_at_walls_and_ceiling_and_still_faces_its_target() {
    let mut rig = Indoors::new();
    assert_eq!(
        rig.update(FRAME, at(1.0, 0.5, -2.0)).position,
        [1.0, 2.5, 3.0]
    );
    let shot = rig.update(FRAME, at(7.0, 3.0, 4.0));
    assert_eq!(shot.position, [4.0, 3.0, 8.0]);
    assert_at(shot.forward(), [0.6, 0.0, -0.8], 1e-5);
}

#[test]
fn a_turned_box_confines_along_its_own_axes() {
    let mut rig = Indoors::new();
    let quarter = Axes::Y_UP_RH.rotation(Angle::degrees(90.0), Angle::ZERO, Angle::ZERO);
    rig.cameras.main.constraints.confine.volume.rotation = quarter.into();
    let shot = rig.update(FRAME, at(20.0, 0.0, 20.0));
    assert_at(shot.position, [8.0, 2.0, 4.0], 1e-4);
}

#[test]
fn a_soft_edge_slows_the_camera_evenly_to_a_stop_at_the_wall() {
    let mut rig = Indoors::new();
    rig.cameras.main.constraints.confine.soft_edge = 2.0;
    for (body, kept) in [
        (2.0, 2.0),
        (3.0, 2.875),
        (-4.0, -3.5),
        (6.0, 4.0),
        (9.0, 4.0),
    ] {
        let shot = rig.update(FRAME, Target::at([body, 0.0, -5.0]));
        assert_at(shot.position, [kept, 2.0, 0.0], 1e-5);
    }
}

#[test]
fn a_volume_that_is_not_a_number_is_reported() {
    let mut rig = Indoors::new();
    rig.cameras.main.constraints.confine.volume.half_size[0] = f32::NAN;
    let shot = rig.update(FRAME, at(9.0, 0.0, 0.0));
    assert!(shot.issues.contains(Issue::StageFailed));
    assert_eq!(shot.position, [9.0, 2.0, 5.0]);
}

#[test]
fn a_sphere_holds_a_camera_at_its_surface_and_a_view_by_its_corner() {
    camera_rig! {
        rig Pond {
            axes: Axes::XY_Y_UP,
            camera Main {
                body: Follow { offset: (0, 0, 30), half_life: 0s },
                constraints: [Confine::<SphereVolume> { volume: SphereVolume { center: (1, 0), radius: 5 } }],
            }
        }
    }
    let mut rig = Pond::new();
    let shot = rig.update(FRAME, Target::at_2d([7.0, 8.0]));
    assert_at(shot.position, [4.0, 4.0, 30.0], 1e-5);

    // A view 2 wide and 6 high: its corners are at (±1, ±3), and touch the circle at (4, ±3).
    rig.cameras.main.lens = Lens::orthographic(6.0);
    rig.set_aspect(1.0 / 3.0);
    let shot = rig.update(FRAME, Target::at_2d([50.0, 0.0]));
    assert_at(shot.position, [1.0 + 3.0, 0.0, 30.0], 1e-5);

    rig.cameras.main.lens = Lens::orthographic(12.0);
    let shot = rig.update(FRAME, Target::at_2d([50.0, 9.0]));
    assert_at(shot.position, [1.0, 0.0, 30.0], 1e-5);
}

#[test]
fn an_orthographic_map_in_3d_stays_over_the_level_and_does_not_turn() {
    camera_rig! {
        rig Map {
            default: Bare,
            camera Bare {
                ortho: 9,
                body: Follow { offset: (0, 30, 0), half_life: 0s },
                constraints: [Confine { volume: BoxVolume { half_size: (20, 50, 20) } }],
            }
            camera Aimed {
                priority: 1,
                ortho: 9,
                body: Follow { offset: (0, 30, 0), half_life: 0s },
                constraints: [Confine { volume: BoxVolume { half_size: (20, 50, 20) } }],
                aim: Facing { pitch: -90deg },
            }
        }
    }
    for camera in [MapCamera::Bare, MapCamera::Aimed] {
        let mut rig = Map::new();
        rig.set_active(camera, true);
        let shot = rig.update(FRAME, at(19.0, 0.0, -19.0));
        assert_at(shot.position, [12.0, 30.0, -15.5], 1e-4);
        assert_at(shot.forward(), [0.0, -1.0, 0.0], 1e-5);
    }
}
