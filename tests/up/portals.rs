//! Portals and ships.

use crate::common::{FRAME, assert_at, assert_near, at, origin, run, step};
use crate::*;
use core::f32::consts::FRAC_PI_2;

macro_rules! chased {
    ($Rig:ident $($up:tt)*) => {
        camera_rig! {
            rig $Rig {
                $($up)*
                default: Chase,
                camera Chase { body: Follow }
                camera Aim { priority: 1, body: Shoulder }
                camera Stand { priority: 2, body: Tripod { position: (4, 3, 0) } }
                modifiers: [Composition { point: (0.3, 0) }, Damping],
            }
        }
    };
}

chased!(Ported up: Up,);
chased!(Plain);

fn quarter_turn() -> Portal {
    Portal::new(
        [0.0, 0.0, -8.0],
        Quat::IDENTITY,
        [20.0, 3.0, 5.0],
        Quat::from_rotation_y(FRAC_PI_2),
    )
}

#[test]
fn a_portal_maps_by_its_two_poses() {
    let portal = quarter_turn();
    assert_at(portal.point([1.0, 2.0, -11.0]), [17.0, 5.0, 4.0], 1e-5);
    assert_at(
        portal.inverse().point([17.0, 5.0, 4.0]),
        [1.0, 2.0, -11.0],
        1e-5,
    );
    assert_at(
        Quat::from_array(portal.rotation(Quat::IDENTITY)) * Vec3::NEG_Z,
        Vec3::NEG_X,
        1e-6,
    );
}

#[test]
fn after_a_portal_each_shot_is_that_of_a_twin_who_ran_straight_on() {
    for blends_from in [45, 999] {
        let (mut rig, mut twin, portal) = (Ported::new(), Plain::new(), quarter_turn());
        for frame in 0..180_u16 {
            rig.set_active(PortedCamera::Aim, frame >= blends_from);
            twin.set_active(PlainCamera::Aim, frame >= blends_from);
            let mut feet = [0.0, 0.0, -8.0 * FRAME * f32::from(frame)];
            let mut expected = twin.update(FRAME, Target::at(feet));
            if frame == 60 {
                rig.warp_through(portal);
            }
            if frame >= 60 {
                feet = portal.point(feet);
                (expected.position, expected.rotation) = (
                    portal.point(expected.position),
                    portal.rotation(expected.rotation),
                );
            }
            let (before, shot) = (rig.shot(), rig.update(FRAME, Target::at(feet)));
            assert_at(shot.position, expected.position, 1e-4);
            assert_at(shot.forward(), expected.forward(), 1e-4);
            assert_at(shot.up(), expected.up(), 1e-4);
            assert_eq!(shot.cut, frame == 0);
            assert!(frame == 0 || step(&before, &shot) < 0.5);
        }
    }
}

#[test]
fn interpolation_does_not_smear_a_portal() {
    let mut rig = Ported::new();
    let before = run(&mut rig, 1.0, origin());
    rig.warp_through(quarter_turn());
    let after = rig.update(FRAME, Target::at(quarter_turn().point([0.0; 3])));
    assert_eq!(before.interpolate(&after, 0.5), after);
}

#[test]
fn a_tripod_stays_behind_and_a_mix_with_it_cuts() {
    let near = Portal::new(
        [0.0; 3],
        Quat::IDENTITY,
        [0.0, 0.0, -2.0],
        Quat::from_rotation_y(1.0),
    );
    for (seconds, cuts) in [(0.25, true), (3.0, false)] {
        let mut rig = Ported::new();
        rig.update(FRAME, origin());
        rig.push(PortedCamera::Stand);
        run(&mut rig, seconds, origin());
        rig.warp_through(near);
        let shot = rig.update(FRAME, at(0.0, 0.0, -2.0));
        assert_eq!(shot.cut, cuts);
        assert_at(shot.position, [4.0, 3.0, 0.0], 1e-3);
    }
}

#[test]
fn a_bad_portal_is_ignored_and_reported() {
    let (good, far) = ([0.0, 0.0, 0.0, 1.0], [9e14, 0.0, 0.0]);
    let bad = [
        Portal::new([f32::NAN; 3], good, [1.0; 3], good),
        Portal::new([0.0; 3], good, [f32::INFINITY; 3], good),
        Portal::new([0.0; 3], [0.0; 4], [1.0; 3], good),
        Portal::new([0.0; 3], good, [1.0; 3], [f32::NAN; 4]),
        Portal::new(far.map(|x| -x), good, far, good),
    ];
    for portal in bad {
        let mut rig = Ported::new();
        let before = run(&mut rig, 1.0, origin());
        rig.warp_through(portal);
        let shot = rig.update(FRAME, origin());
        assert!(
            shot.issues.contains(Issue::InvalidInput) && step(&before, &shot) < 1e-5,
            "{portal:?}"
        );
    }
    camera_rig! { #[allow(missing_ortho)] rig Flat { axes: Axes::XY_Y_UP, up: Up, camera Main { body: Follow } } }
    let mut rig = Flat::new();
    rig.warp_through(quarter_turn());
    assert!(
        rig.update(FRAME, origin())
            .issues
            .contains(Issue::InvalidInput)
    );
}

#[test]
fn on_a_ship_the_camera_stands_still_on_the_deck() {
    let pose = |frame: u16| {
        let time = f32::from(frame) * FRAME;
        let place = 60.0 * Vec3::new((0.5 * time).cos() - 1.0, 0.0, -(0.5 * time).sin());
        (
            place,
            Quat::from_rotation_y(0.5 * time) * Quat::from_rotation_z(0.3 * time),
        )
    };
    let mut rig = Ported::new();
    rig.modifiers.composition.enabled = false;
    for frame in 0..1200 {
        let ((from, was), (to, turn)) = (pose(frame.max(1) - 1), pose(frame));
        rig.warp_through(Portal::new(from, was, to, turn));
        rig.set_up_direction(turn * Vec3::Y);
        let feet = to + turn * Vec3::new(3.0, 1.0, 2.0);
        let shot = rig.update(FRAME, Target::at(feet));
        assert_at(
            turn.conjugate() * (Vec3::from(shot.position) - feet),
            [0.0, 2.0, 5.0],
            2e-3,
        );
        assert!(shot.issues.is_empty() && shot.cut == (frame == 0));
    }
}

camera_rig! {
    rig Tester {
        up: Up,
        default: Eyes,
        camera Eyes { body: FirstPerson }
        camera Orbit { priority: 1, body: DynamicOrbit { shape: OrbitShape::sphere(4) } }
        camera Chase { priority: 2, body: Follow { pivot: (0, 1.5, 0) }, constraints: [Collide] }
    }
}

#[test]
fn from_a_floor_to_a_wall_a_steered_camera_keeps_its_direction_as_it_rights_itself() {
    let cases = [
        (TesterCamera::Eyes, -85.0),
        (TesterCamera::Eyes, -50.0),
        (TesterCamera::Orbit, -60.0),
    ];
    for (camera, pitch) in cases {
        for yaw in [0.0, 60.0, 180.0] {
            let mut rig = Tester::new();
            rig.push(camera);
            rig.set_look(Angle::degrees(yaw), Angle::degrees(pitch));
            run(&mut rig, 1.0, origin());
            rig.warp_through(Portal::new(
                [0.0; 3],
                Quat::IDENTITY,
                [9.0, 0.0, 0.0],
                Quat::from_rotation_x(FRAC_PI_2),
            ));
            let ported = rig.shot();
            for _ in 0..180 {
                let (before, shot) = (rig.shot(), rig.update(FRAME, at(9.0, 0.0, 0.0)));
                assert_at(shot.forward(), ported.forward(), 2e-3);
                // Half a turn, with a half-life of 150 ms.
                assert!(
                    Vec3::from(before.up()).distance(shot.up().into()) < 0.24,
                    "{camera}, {yaw}"
                );
            }
            assert_near(rig.shot().right()[1], 0.0, 1e-3);
            assert!(rig.shot().up()[1] > 0.0);
        }
    }
}

/// A level of two walls: the entry is in the one at z = −8, and the exit in the one at x = 20. A
/// pillar may stand 3 before the entry.
fn walls(has_pillar: bool) -> impl FnMut(Sweep) -> Option<f32> {
    move |sweep| {
        let (from, way) = (Vec3::from(sweep.from), Vec3::from(sweep.direction()));
        let plane = |room: f32, speed: f32| match room - sweep.radius {
            ..=0.0 => Some(0.0),
            room => (speed > 0.0).then_some(room / speed),
        };
        match from.x > 10.0 {
            true => plane(20.0 - from.x, way.x),
            false if has_pillar && from.z < -5.0 => plane(-5.0 - from.z, way.z),
            false => plane(from.z + 9.0, -way.z),
        }
    }
}

/// How far behind the player the camera is in each frame after the portal.
fn trailing(sideways: f32, has_pillar: bool) -> Vec<f32> {
    let (mut rig, portal, mut arms) = (Tester::new(), quarter_turn(), Vec::new());
    rig.push(TesterCamera::Chase);
    for frame in -90..140_i16 {
        let time = f32::from(frame) * FRAME;
        let mut feet = [sideways * time, 0.0, -8.03 - 4.0 * time];
        if frame == 0 {
            rig.warp_through(portal);
        }
        if frame >= 0 {
            feet = portal.point(feet);
        }
        let shot = rig.update_in(
            &mut walls(has_pillar && frame >= 0),
            FRAME,
            Target::at(feet),
        );
        arms.extend((frame >= 0).then(|| shot.position[0] - feet[0]));
    }
    arms
}

#[test]
fn a_camera_that_trails_through_is_not_pulled_in_by_the_wall_behind_the_exit() {
    for sideways in [0.0, 5.0] {
        for arm in trailing(sideways, false) {
            assert_near(arm, 5.0 + 4.0 * 0.2 / 1.6783, 0.02);
        }
    }
}

#[test]
fn what_stands_on_the_entrys_side_does_pull_it_in() {
    // The wall is 3.03 behind the player, who runs 4 a second. The eye has a third of a second to pass it.
    let wall = 3.03 + 4.0 * 20.0 * FRAME;
    assert!(trailing(0.0, true)[20] < wall - 0.15 && trailing(0.0, false)[20] > wall);
}

#[test]
fn once_the_camera_is_through_the_wall_is_solid_again() {
    let (mut rig, portal) = (Tester::new(), quarter_turn());
    rig.push(TesterCamera::Chase);
    run(&mut rig, 1.0, at(0.0, 0.0, -8.0));
    rig.warp_through(portal);
    for x in [20.0, 12.0, 18.0] {
        for _ in 0..120 {
            rig.update_in(&mut walls(false), FRAME, at(x, 3.0, 5.0));
        }
        assert_eq!(rig.shot().position[0] > 20.0, x == 20.0, "{x}");
    }
}
