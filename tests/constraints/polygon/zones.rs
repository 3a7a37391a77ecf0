//! A polygon as the volume of a zone.

use super::*;
use camera_rig::Issue;
use camera_rig::draw::LineKind;

camera_rig! {
    rig Manor {
        camera Chase { body: Follow }
        zone Wing {
            priority: 1,
            volume: PolygonVolume {
                points: [(0, 0, 0), (60, 0, 0), (60, 0, 60), (42, 0, 60), (42, 0, 10), (0, 0, 10)],
                half_thickness: Some(3),
            },
            fade: Fade::depth(4),
            body: Tripod { position: (9, 6, -6) },
        }
    }
}

#[test]
fn the_fade_goes_by_the_distance_from_the_nearest_side() {
    // The last is 2 from the inner corner.
    let cases = [
        ([20.0, 0.0, 5.0], 1.0),
        ([20.0, 2.9, 8.0], 0.5),
        ([20.0, 3.1, 5.0], 0.0),
        ([20.0, 0.0, 30.0], 0.0),
        ([43.2, 0.0, 8.4], 0.5),
    ];
    for (player, share) in cases {
        let mut rig = Manor::new();
        rig.update(FRAME, Target::at(player));
        crate::common::assert_near(rig.share(ManorCamera::Wing), share, 1e-4);
    }
}

#[test]
fn a_zone_whose_points_cross_is_an_issue_and_does_not_show() {
    let mut rig = Manor::new();
    rig.cameras.wing.volume.points.swap(1, 2);
    let shot = rig.update(FRAME, Target::at([20.0, 0.0, 5.0]));
    assert!(shot.issues.contains(Issue::StageFailed) && shot.camera == ManorCamera::Chase);
}

#[test]
fn the_fade_band_is_drawn_at_its_depth_all_the_way_round() {
    let mut length = 0.0;
    Manor::new().draw(|line| {
        if line.kind == LineKind::FadeBand {
            length += Vec3::from(line.from).distance(line.to.into());
        }
    });
    // Six straight sides and a quarter circle, at the floor and at the ceiling.
    let round = 52.0 + 52.0 + 10.0 + 46.0 + 38.0 + 2.0 + std::f32::consts::TAU;
    crate::common::assert_near(length, 2.0 * round, 0.3);
}
