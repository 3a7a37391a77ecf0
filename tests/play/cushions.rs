//! A soft edge in a polygon, alone and under `Composition`.

use crate::common::*;
use crate::scenery::*;
use camera_rig::prelude::*;
use camera_rig::stage::{Vec2, Vec3};
use camera_rig::volumes::PolygonVolume;

const SPEED: f32 = 4.0;
/// Three rooms, a doorway a little higher than the view, and a shaft that is narrower than it.
const ROOMS: Confine<PolygonVolume> = params!(Confine::<PolygonVolume> {
    volume: PolygonVolume {
        points: [
            (11.7, -2.8, 0),
            (11.7, 3.65, 0),
            (29, 3.65, 0),
            (29, 13, 0),
            (14.2, 13, 0),
            (14.2, 7.8, 0),
            (11.7, 7.8, 0),
            (11.7, 13, 0),
            (-7.4, 13, 0),
            (-7.4, 3.65, 0),
            (7.7, 3.65, 0),
            (7.7, 3.05, 0),
            (-1.7, 3.05, 0),
            (-1.7, -2.8, 0),
        ],
    },
    soft_edge: 5,
});

camera_rig! {
    rig Side {
        axes: Axes::XY_Y_UP,
        default: Composed,
        camera Composed {
            ortho: 4,
            body: Follow { half_life: 0s },
            aim: LookAt { offset: (0, 0.55) },
            constraints: [Confine::<PolygonVolume> { ..ROOMS }],
            modifiers: [Composition { slide: true, point: (-0.1, -0.3), dead_zone: (0, 0), soft_zone: 2, half_life: 150.5ms }],
        }
        camera Plain {
            priority: never,
            ortho: 4,
            body: Follow { offset: (0.3556, 1.15), pivot: (0, 0.55), half_life: 182ms },
            constraints: [Confine::<PolygonVolume> { ..ROOMS }],
        }
    }
}

/// For each frame, how far the player is toward the picture's edge, and the velocities of the eye and of the player.
fn walk(camera: SideCamera, way: &[[f32; 2]]) -> Vec<(f32, Vec3, Vec3)> {
    let (mut rig, mut feet, mut frames) = (Side::new(), Vec2::from(way[0]).extend(0.0), Vec::new());
    rig.push(camera);
    rig.update(FRAME, Target::at(feet));
    for goal in way.iter().map(|&point| Vec2::from(point).extend(0.0)) {
        while feet != goal {
            let (eye, from) = (Vec3::from(rig.shot().position), feet);
            feet = feet.move_towards(goal, SPEED * FRAME);
            let shot = rig.update(FRAME, Target::at(feet));
            let shown = toward_edge(&shot, feet + 0.55 * Vec3::Y);
            frames.push((
                shown,
                (Vec3::from(shot.position) - eye) / FRAME,
                (feet - from) / FRAME,
            ));
        }
    }
    frames
}

#[test]
fn a_composed_view_slows_before_a_wall() {
    let frames = walk(SideCamera::Composed, &[[6.0, 7.0], [-7.0, 7.0]]);
    assert_at_most(
        frames[44..]
            .windows(2)
            .map(|pair| pair[0].1.distance(pair[1].1)),
        0.4,
    );
}

#[test]
fn a_composed_view_does_not_rise_as_the_player_goes_down_a_shaft() {
    let frames = walk(
        SideCamera::Composed,
        &[[-5.0, 4.2], [9.7, 4.2], [9.7, -2.0], [0.0, -2.0]],
    );
    assert_at_most(
        frames.iter().filter(|it| it.2.y < 0.0).map(|it| it.1.y),
        0.5,
    );
}

#[test]
fn a_view_goes_through_a_doorway_with_the_player() {
    let frames = walk(SideCamera::Plain, &[[2.0, 9.5], [11.0, 4.5], [26.0, 4.5]]);
    assert_at_most(frames.iter().map(|it| it.0), 1.0);
    assert_at_most(frames.iter().map(|it| it.1.length()), 3.5 * SPEED);
}

#[test]
fn a_view_of_no_size_reaches_the_corners_of_a_diamond() {
    camera_rig! {
        #[allow(missing_ortho)]
        rig Tiny {
            axes: Axes::XY_Y_UP,
            camera Main {
                body: Follow { half_life: 0s },
                constraints: [Confine::<PolygonVolume> { volume: PolygonVolume { points: [(1, 0), (0, 1), (-1, 0), (0, -1)] } }],
            }
        }
    }
    for corner in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        for (soft_edge, out) in [(0.0, 1.0), (0.0, 1.01), (0.0, 3.0), (0.0, 50.0), (0.2, 3.0)] {
            let mut rig = Tiny::new();
            rig.cameras.main.constraints.confine.soft_edge = soft_edge;
            let [x, y, _] = run(&mut rig, 0.5, Target::at_2d(corner * out)).position;
            assert_at([x, y, 0.0], corner.extend(0.0), 1e-3);
        }
    }
}
