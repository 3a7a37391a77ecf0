//! `Composition` with `slide`.

use crate::common::*;
use camera_rig::prelude::*;
use camera_rig::stage::Vec3;
use std::f32::consts::LN_2;

const WIDE: f32 = 16.0 / 9.0;
/// Half the height that a 60° lens shows 10 away.
const HALF_HEIGHT: f32 = 5.773_503;
const SLIDING: Composition = params!(Composition {
    slide: true,
    dead_zone: (0.2, 0.3),
    soft_zone: 0.7,
    half_life: 200ms,
});

camera_rig! {
    rig Side { camera Main { body: Follow { offset: (0, 0, 10) }, aim: Facing, modifiers: [Composition { ..SLIDING }] } }
}

camera_rig! {
    rig Above {
        camera Main {
            body: TopDown { yaw: 0deg, follow_half_life: 0s },
            modifiers: [Composition { views: Views::ALL, ..SLIDING }],
        }
    }
}

fn on_screen<C: Copy>(shot: &Shot<C>, point: Vec3) -> [f32; 2] {
    let step = point - Vec3::from(shot.position);
    let [right, up, depth] =
        [shot.right(), shot.up(), shot.forward()].map(|way| step.dot(way.into()));
    [right / WIDE, up].map(|part| part / (0.5 * shot.lens.height_at(depth)))
}

/// Walks from the origin to `end` in this time, and checks that the view never turns.
fn walk<R: Rig<Targets: From<Target>>>(
    rig: &mut R,
    end: Vec3,
    frames: u16,
    dt: f32,
) -> Shot<R::Camera> {
    let first = rig.update(dt, origin());
    for frame in 1..=frames {
        let shot = rig.update(dt, Target::at(end * (f32::from(frame) / f32::from(frames))));
        assert_at(shot.forward(), first.forward(), 1e-5);
    }
    rig.shot()
}

#[test]
fn the_camera_waits_while_the_subject_is_in_the_dead_zone() {
    let corner = Vec3::new(0.2 * WIDE, 0.3, 0.0) * HALF_HEIGHT;
    let shot = walk(&mut Side::new(), corner * 0.99, 30, FRAME);
    assert_at(shot.position, [0.0, 0.0, 10.0], 1e-4);

    for lens in [Lens::DEFAULT, Lens::orthographic(16.0)] {
        let mut rig = Above::new();
        rig.cameras.main.lens = lens;
        let start = rig.update(FRAME, origin()).position;
        let shot = walk(&mut rig, Vec3::new(2.0, 0.0, -2.5), 30, FRAME);
        assert_at(shot.position, start, 1e-3);
    }
}

#[test]
fn a_runner_trails_past_the_dead_zone_by_the_half_life_and_never_past_the_soft_zone() {
    for rate in [30_u16, 240] {
        for speed in [4.0, 60.0] {
            let (mut rig, end) = (Side::new(), Vec3::X * speed * 4.0);
            let shot = walk(&mut rig, end, 4 * rate, 1.0 / f32::from(rate));
            let trailing = 0.2 + speed * 0.2 / LN_2 / (WIDE * HALF_HEIGHT);
            assert_near(on_screen(&shot, end)[0], trailing.min(0.7), 1e-3);
            let rested = run(&mut rig, 4.0, Target::at(end));
            assert_at(
                rested.position,
                [end.x - 0.2 * WIDE * HALF_HEIGHT, 0.0, 10.0],
                1e-3,
            );
        }
    }
}

#[test]
fn looking_down_it_keeps_its_height_in_all_axes_and_whether_or_not_the_body_follows() {
    macro_rules! check {
        ($($axes:ident)*) => {$({
            const ABOVE: [f32; 3] = Axes::$axes.offset(0.0, 12.0, -8.0);
            camera_rig! {
                rig Both {
                    axes: Axes::$axes,
                    default: Follows,
                    camera Follows { body: Follow { offset: ABOVE }, aim: Facing { pitch: -55deg } }
                    camera Stands { priority: 1, body: Tripod { position: ABOVE }, aim: Facing { pitch: -55deg } }
                    modifiers: [Composition { ..SLIDING }],
                }
            }
            let (axes, mut places) = (Axes::$axes, Vec::new());
            for stands in [false, true] {
                let (mut rig, end) = (Both::new(), axes.compose(-40.0, 0.0, 60.0));
                rig.set_active(BothCamera::Stands, stands);
                walk(&mut rig, end, 600, FRAME);
                let shot = run(&mut rig, 5.0, Target::at(end));
                let [x, y] = on_screen(&shot, end);
                assert_at([x, y, 0.0], [-0.2, 0.3, 0.0], 1e-3);
                assert_near(axes.split(shot.position.into()).1, 12.0, 1e-3);
                places.push(shot.position);
            }
            assert_at(places[0], places[1], 1e-2);
        })*};
    }
    check!(Y_UP_RH Z_UP_RH Y_UP_LH Z_UP_LH);
}

#[test]
fn in_2d_the_dead_zone_is_a_share_of_the_picture_at_any_zoom() {
    camera_rig! {
        rig Flat {
            axes: Axes::XY_Y_DOWN,
            camera Main { ortho: 10, body: Follow, modifiers: [Composition { ..SLIDING }] }
        }
    }
    for height in [10.0, 400.0] {
        let (mut rig, end) = (Flat::new(), Vec3::new(height, height, 0.0));
        rig.cameras.main.lens = Lens::orthographic(height);
        walk(&mut rig, end, 60, FRAME);
        let behind = Vec3::new(0.2 * WIDE, 0.3, 0.0) * 0.5 * height;
        let shot = run(&mut rig, 5.0, Target::at(end));
        assert_at(shot.position, end - behind, 1e-4 * height);
    }
}

#[test]
fn the_subject_keeps_its_place_on_screen_while_the_body_turns_and_zooms() {
    let (mut rig, end) = (Above::new(), Vec3::new(2.0, 0.0, -2.0));
    let [x, y] = on_screen(&walk(&mut rig, end, 30, FRAME), end);
    assert!(x > 0.1 && y > 0.1);
    rig.cameras.main.body.turn(1);
    rig.cameras.main.body.zoom_out();
    for _ in 0..60 {
        let seen = on_screen(&rig.update(FRAME, Target::at(end)), end);
        assert_at([seen[0], seen[1], 0.0], [x, y, 0.0], 1e-4);
    }
}

#[test]
fn two_subjects_are_framed_without_turning() {
    camera_rig! {
        rig Pair {
            camera Main { body: Follow { offset: (0, 0, 10) }, aim: Facing }
            modifiers: [Glance { second_subject: true, hold: None }, Composition { ..SLIDING }],
        }
    }
    let mut rig = Pair::new();
    rig.update(FRAME, origin());
    rig.modifiers.glance.start([4.0, 0.0, 0.0]);
    let shot = run(&mut rig, 5.0, origin());
    assert_at(shot.position, [2.0, 0.0, 10.0], 1e-3);
    assert_at(shot.forward(), [0.0, 0.0, -1.0], 1e-4);
}
