use crate::support::*;
use camera_rig::List;

#[test]
fn it_rides_the_nearest_point_faces_its_target_and_stops_at_the_ends() {
    let mut rig = solo!(body: Track { points: [(0, 3, 4), (1, 3, 4), (20, 3, 4)], start: TrackEnd { half_life: 0s }, end: TrackEnd { half_life: 0s } });
    for (x, ridden) in [
        (7.3, 7.3),
        (0.4, 0.4),
        (-5.0, 0.0),
        (99.0, 20.0),
        (12.0, 12.0),
    ] {
        assert_at(
            rig.update(FRAME, at(x, 0.0, 0.0)).position,
            [ridden, 3.0, 4.0],
        );
    }
    assert_at(rig.shot().forward(), [0.0, -0.6, -0.8]);
}

#[test]
fn the_ends_are_mixed_by_length_and_not_by_the_count_of_points() {
    let mut rig = solo!(fov: 40deg, body: Track {
        points: [(0, 0, 0), (1, 0, 0), (2, 0, 0), (20, 0, 0)],
        distance: Some(5),
        start: TrackEnd { offset: (0, 0, 4), relative: true },
        end: TrackEnd { offset: (0, 8, 0), fov: Some(80deg) },
    });
    let shot = rig.update(FRAME, at(0.0, 0.0, 9.0));
    assert_at(shot.position, [5.0 - 3.0, 2.0, 0.0]);
    assert_close(shot.fov().unwrap().as_degrees(), 50.0);
}

#[test]
fn it_keeps_to_its_stretch_where_the_track_passes_close_to_itself() {
    let mut rig = solo!(body: Track { points: [(0, 1, 0), (30, 1, 0), (30, 1, 2), (0, 1, 2)], smooth: false });
    rig.update(FRAME, at(5.0, 0.0, 0.0));
    let across = at(5.0, 0.0, 1.9);
    rig.update(FRAME, across);
    assert_at(rig.update(AGES, across).position, [5.0, 1.0, 0.0]);
    rig.cut();
    assert_at(rig.update(FRAME, across).position, [5.0, 1.0, 2.0]);
}

#[test]
fn it_stays_on_the_rail_round_a_corner_that_the_target_cuts() {
    let mut rig =
        solo!(body: Track { points: [(0, 0, 0), (20, 0, 0), (20, 0, 20)], smooth: false });
    for frame in 0..300 {
        let walked = (frame as f32 * 0.1).min(15.0);
        let [x, _, z] = rig.update(FRAME, at(17.0, 0.0, 1.0 + walked)).position;
        assert_close((20.0 - x).min(z), 0.0);
    }
    assert_at(rig.shot().position, [20.0, 0.0, 16.0]);
}

#[test]
fn a_closed_track_from_level_data_is_ridden_smoothly_across_its_seam() {
    let ring = |degrees: f32| direction(degrees, 0.0) * 10.0;
    let points: Vec<_> = (0..36_u8)
        .map(|step| ring(10.0 * f32::from(step)).into())
        .collect();
    let mut rig = solo!(body: Track::<64> {
        points: [(0, 0, 0), (1, 0, 0), (1, 0, 1)],
        closed: true,
        end: TrackEnd { fov: Some(30deg) },
    });
    let track = &mut rig.cameras.main.body;
    track.points = List::from_slice(&points).unwrap();
    assert!((track.length() - 10.0 * std::f32::consts::TAU).abs() < 0.01);
    assert_at(track.point_at(track.length() * 1.25).unwrap(), ring(90.0));

    let mut last = rig.update(FRAME, Target::at(ring(0.0) * 0.7));
    for degrees in 1..800 {
        let shot = rig.update(FRAME, Target::at(ring(degrees as f32) * 0.7));
        let step = deg(yaw_of(shot.position) - yaw_of(last.position))
            .wrapped()
            .as_degrees();
        assert!((0.0..1.05).contains(&step), "{step}° at {degrees}°");
        assert!((shot.fov().unwrap() - last.fov().unwrap()).abs() < deg(0.2));
        last = shot;
    }
}

#[test]
fn a_track_without_points_is_reported_until_it_has_some() {
    let mut rig = solo!(body: Track { points: [(0, 3, 4), (20, 3, 4)] });
    rig.update(FRAME, origin());
    rig.cameras.main.body.points.clear();
    assert_eq!(rig.cameras.main.body.point_at(0.0), None);
    assert!(
        rig.update(FRAME, origin())
            .issues
            .contains(Issue::StageFailed)
    );
    rig.cameras.main.body.points.push([1.0, 2.0, 3.0]).unwrap();
    assert_at(rig.update(FRAME, origin()).position, [1.0, 2.0, 3.0]);
    assert!(rig.shot().issues.is_empty());
}
