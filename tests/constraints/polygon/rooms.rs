//! Which room the view is in, and where it goes when it cannot fit.

use super::*;
use camera_rig::Issue;

#[test]
fn a_lead_past_a_thin_wall_does_not_take_the_view_into_the_next_room() {
    for lens in [Lens::orthographic(9.0), Lens::DEFAULT] {
        for side in [-1.0, 1.0] {
            let mut rig = cave(TWINS);
            rig.cameras.main.lens = lens;
            rig.cameras.main.body.offset = [-15.0 * side, 0.0, 0.0];
            let clear = 0.1 + lens.ortho_height().map_or(0.0, |_| 8.0);
            assert_view(show(&mut rig, FRAME, [side, 30.0]), [clear * side, 30.0]);
        }
    }
}

#[test]
fn a_view_too_large_for_its_room_keeps_to_the_middle_though_the_next_room_would_hold_it() {
    let mut closet = TWINS.to_vec();
    (closet[0][0], closet[7][0]) = (-6.1, -6.1);
    assert_view(first_view(&closet, [-0.5, 30.0]), [-3.1, 30.0]);
    assert_view(first_view(&closet, [-0.5, 39.0]), [-3.1, 35.5]);
}

#[test]
fn a_view_too_high_for_the_hall_slides_along_its_middle_and_one_too_wide_climbs_the_shaft() {
    // It is 32 × 18.
    let cases = [
        ([2.0, 1.0], [16.0, 5.0]),
        ([20.0, 9.0], [20.0, 5.0]),
        ([43.0, 30.0], [51.0, 30.0]),
    ];
    for (player, view) in cases {
        let mut rig = cave(L);
        rig.cameras.main.lens = Lens::orthographic(18.0);
        assert_view(show(&mut rig, FRAME, player), view);
    }
}

#[test]
fn in_a_passage_that_narrows_the_view_goes_on_with_the_player() {
    let funnel = [[0.0, -10.0], [100.0, -1.0], [100.0, 1.0], [0.0, 10.0]];
    assert_view(first_view(&funnel, [80.0, 1.0]), [80.0, 0.0]);
}

#[test]
fn under_a_narrow_chimney_the_view_stays_in_the_room() {
    let room = [
        [0.0, 0.0],
        [40.0, 0.0],
        [40.0, 20.0],
        [22.0, 20.0],
        [22.0, 40.0],
        [18.0, 40.0],
        [18.0, 20.0],
        [0.0, 20.0],
    ];
    assert_view(first_view(&room, [20.0, 19.5]), [20.0, 15.5]);
    assert_view(first_view(&room, [19.0, 30.0]), [20.0, 30.0]);
}

#[test]
fn points_along_a_straight_floor_and_a_repeated_point_change_nothing() {
    let mut hall = Vec::from_iter((0..=60).map(|x| [x as f32, 0.0]));
    hall.extend([[60.0, 20.0], [0.0, 20.0], [0.0, 0.0]]);
    let mut rig = cave(&hall);
    rig.cameras.main.body.offset = [3.0, -1.0, 0.0];
    for player in run_along(&[[1.0, 0.0], [59.0, 0.0]], FRAME) {
        assert_view(
            show(&mut rig, FRAME, player),
            [(player.x + 3.0).clamp(8.0, 52.0), 4.5],
        );
    }
}

#[test]
fn level_data_that_is_no_polygon_is_an_issue_until_it_is_mended() {
    let bow_tie = [[0.0, 0.0], [60.0, 60.0], [60.0, 0.0], [0.0, 60.0]];
    let not_finite = [[0.0, 0.0], [60.0, f32::NAN], [0.0, 60.0]];
    let line = [[0.0, 0.0], [1.0, 1.0], [2.0, 2.0]];
    let mut rig = cave(L);
    for bad in [&bow_tie[..], &not_finite, &line, &L[..2], &[]] {
        rig.cameras.main.constraints.confine.volume.points = points(bad);
        for _ in 0..2 {
            let shot = rig.update(FRAME, Target::at_2d([1.0, 1.0]));
            assert!(shot.issues.contains(Issue::StageFailed), "{bad:?}");
            assert_eq!(shot.position, [1.0, 1.0, 0.0]);
        }
        rig.cameras.main.constraints.confine.volume.points = points(L);
        rig.cut();
        assert_view(show(&mut rig, FRAME, [1.0, 1.0]), [8.0, 4.5]);
    }
}

#[test]
fn it_works_in_pixels_and_far_from_the_origin() {
    for (scale, shift) in [(0.001, 0.0), (64.0, 0.0), (1.0, 5000.0)] {
        let map = |point: [f32; 2]| point.map(|part| part * scale + shift);
        let mut rig = cave(&Vec::from_iter(L.iter().copied().map(map)));
        rig.cameras.main.lens = Lens::orthographic(9.0 * scale);
        let mut plain = cave(L);
        for player in run_along(&[[30.0, 1.0], [44.0, 1.0], [44.0, 30.0]], FRAME) {
            let view = (show(&mut rig, FRAME, map(player.into())) - shift) / scale;
            assert!(
                view.distance(show(&mut plain, FRAME, player)) < 0.02,
                "{view} at {scale}"
            );
        }
    }
}

#[test]
fn in_3d_it_is_a_prism_along_the_axis_that_it_faces() {
    camera_rig! {
        rig Prisms {
            default: Plan,
            camera Plan {
                body: Follow { offset: (0, 9, 5) },
                constraints: [Confine::<PolygonVolume> {
                    volume: PolygonVolume {
                        points: [(-9, 1, 2), (9, 1, 2), (9, 1, -9), (-9, 1, -9)],
                        half_thickness: Some(3),
                    },
                }],
            }
            camera Side {
                priority: 1,
                ortho: 9,
                body: camera_rig::bodies::SideScroller,
                constraints: [Confine::<PolygonVolume> {
                    volume: PolygonVolume { points: [(0, 0, 0), (60, 0, 0), (60, 10, 0), (0, 10, 0)] },
                }],
            }
        }
    }
    for (is_side, position) in [(false, [0.0, 4.0, 2.0]), (true, [8.0, 4.5, 12.0])] {
        let mut rig = Prisms::new();
        rig.set_active(PrismsCamera::Side, is_side);
        crate::common::assert_at(
            rig.update(FRAME, Target::at([0.0; 3])).position,
            position,
            1e-3,
        );
    }
}
