//! `Track` with `look_ahead`.

use crate::support::*;

/// Holds a target at `position` that says it has this velocity, until the camera is at rest.
fn settled<R: Rig<Targets: From<Target>>>(rig: &mut R, position: Vec3, velocity: Vec3) -> [f32; 3] {
    let target = Target::at(position).moving(velocity);
    rig.update(AGES, target);
    rig.update(AGES, target).position
}

#[test]
fn it_leads_by_the_speed_along_the_rail_either_way_and_round_a_corner() {
    let mut rig = solo!(body: Track {
        points: [(0, 0, 0), (20, 0, 0), (20, 0, 40), (20, 0, 80)],
        smooth: false,
        look_ahead: 1s,
    });
    let beside = Vec3::new(22.0, 0.0, 50.0);
    for (velocity, expected) in [
        ([0.0, 0.0, 4.0], [20.0, 0.0, 54.0]),
        ([9.0, 9.0, -4.0], [20.0, 0.0, 46.0]),
        ([0.0, 0.0, -55.0], [15.0, 0.0, 0.0]),
        ([0.0, 0.0, 99.0], [20.0, 0.0, 80.0]),
        ([0.0; 3], [20.0, 0.0, 50.0]),
    ] {
        assert_at(settled(&mut rig, beside, velocity.into()), expected);
    }
    rig.cameras.main.body.distance = Some(5.0);
    assert_at(settled(&mut rig, beside, Vec3::Z), [5.0, 0.0, 0.0]);
}

#[test]
fn it_takes_up_a_change_of_velocity_by_its_half_life() {
    for rate in [30_u8, 240] {
        let mut rig = solo!(body: Track {
            points: [(-50, 0, 0), (50, 0, 0)],
            look_ahead: 500ms,
            velocity_half_life: 200ms,
            start: TrackEnd { half_life: 0s },
            end: TrackEnd { half_life: 0s },
        });
        settled(&mut rig, Vec3::Z, Vec3::ZERO);
        for _ in 0..rate / 5 {
            rig.update(
                1.0 / f32::from(rate),
                Target::at(Vec3::Z).moving([8.0, 0.0, 0.0]),
            );
        }
        assert_at(rig.shot().position, [2.0, 0.0, 0.0]);
    }
}

#[test]
fn it_leads_across_the_seam_of_a_closed_track() {
    let mut rig = solo!(body: Track {
        points: [(0, 0, 0), (20, 0, 0), (20, 0, 20), (-20, 0, 20), (-20, 0, 0), (-10, 0, 0)],
        closed: true,
        smooth: false,
        look_ahead: 1s,
    });
    let found = settled(&mut rig, Vec3::new(-2.0, 1.0, 0.0), Vec3::X * 5.0);
    assert_at(found, [3.0, 0.0, 0.0]);
}

#[test]
fn it_slows_down_for_the_end_of_the_rail() {
    let mut rig = solo!(body: Track { points: [(0, 0, 0), (30, 0, 0)], look_ahead: 1s });
    let mut place = |frame: u16| {
        let target = at(0.1 * f32::from(frame), 0.0, 5.0).moving([6.0, 0.0, 0.0]);
        rig.update(FRAME, target).position[0]
    };
    let path = Vec::from_iter((0..360).map(&mut place));
    assert_close(path[359], 30.0);
    // Stopping at once would change the step by 0.1.
    assert!(
        path.windows(3)
            .all(|x| (x[2] - 2.0 * x[1] + x[0]).abs() < 0.02)
    );
}

#[test]
fn in_2d_a_long_lead_keeps_the_target_in_the_picture_as_it_turns_back() {
    let mut rig = solo!(
        [axes: Axes::XY_Y_DOWN,]
        ortho: 10,
        body: Track { points: [(-99, 0), (99, 0)], look_ahead: 2s }
    );
    let leads = Vec::from_iter((0..360_u16).map(|frame| {
        let x = 20.0 * (3.0 - (f32::from(frame) * FRAME - 3.0).abs());
        rig.update(FRAME, Target::at_2d([x, 0.0])).position[0] - x
    }));
    assert!(leads.iter().all(|lead| lead.abs() < 5.0));
    assert!(leads[179] > 4.0 && leads[359] < -4.0);
}
