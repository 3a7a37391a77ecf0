use crate::common::{FRAME, assert_at, assert_near, at};
use crate::stages::{Arena, Crane};
use camera_rig::draw::{Line, LineKind};
use camera_rig::prelude::*;
use camera_rig::stage::{Vec3, Volume};
use camera_rig::tuning::ParamValue;

camera_rig! {
    rig Level {
        default: Explore,
        camera Explore {
            fov: 90deg,
            body: DynamicOrbit { offset: (0, 1, 0), elevation: 0deg },
            constraints: [Collide { radius: 0.2 }],
        }
        camera Rail { priority: 1, body: Track { points: [(0, 0, 0), (4, 0, 0), (4, 0, 3)], smooth: false } }
        camera Boom { priority: 2, body: Crane }
        zone Ring { priority: 3, active: false, volume: Arena, fade: Fade::depth(3), body: Orbit }
        zone Room[4] {
            priority: 4,
            volume: [BoxVolume, SphereVolume, CapsuleVolume],
            body: Tracking,
            constraints: [Confine { volume: BoxVolume { half_size: (9, 9, 9) } }],
        }
    }
}

fn lines<R: Rig>(rig: &R, camera: R::Camera, kind: LineKind) -> Vec<Line<R::Camera>> {
    let mut lines = Vec::new();
    rig.draw(|line| lines.extend(((line.camera, line.kind) == (camera, kind)).then_some(line)));
    lines
}

fn ends<R: Rig>(rig: &R, camera: R::Camera, kind: LineKind) -> Vec<Vec3> {
    let lines = lines(rig, camera, kind).into_iter();
    lines
        .flat_map(|line| [line.from.into(), line.to.into()])
        .collect()
}

#[track_caller]
fn assert_spans(points: &[Vec3], min: [f32; 3], max: [f32; 3]) {
    assert_at(points.iter().copied().reduce(Vec3::min).unwrap(), min, 1e-3);
    assert_at(points.iter().copied().reduce(Vec3::max).unwrap(), max, 1e-3);
}

/// Each zone's lines must lie where its own volume says that the depth is 0, or that of the fade.
macro_rules! outlines_are_true {
    ($($name:ident: $axes:ident, $counts:expr;)*) => {$(
        #[test]
        fn $name() {
            camera_rig! {
                #[allow(missing_ortho)]
                rig Shapes {
                    axes: Axes::$axes,
                    camera Main { body: Follow }
                    zone Cuboid {
                        priority: 1,
                        volume: BoxVolume { center: (1, 2, 3), half_size: (4, 5, 6), rotation: (0, 0, 0.6, 0.8), vertical_depth: true },
                        fade: Fade::depth(1.5),
                        body: Follow,
                    }
                    zone Ball { priority: 2, volume: SphereVolume { center: (40, 1, 2), radius: 3 }, fade: Fade::depth(1.5), body: Follow }
                    zone Pill {
                        priority: 3,
                        volume: CapsuleVolume { start: (-30, 1, 2), end: (-40, 7, 9), radius: 2 },
                        fade: Fade::depth(1.5),
                        body: Follow,
                    }
                }
            }
            let (rig, axes) = (Shapes::new(), Axes::$axes);
            let depth = |zone, point| match zone {
                ShapesCamera::Cuboid => rig.cameras.cuboid.volume.depth(point, axes),
                ShapesCamera::Ball => rig.cameras.ball.volume.depth(point, axes),
                _ => rig.cameras.pill.volume.depth(point, axes),
            };
            for (&zone, count) in ShapesCamera::ALL[1..].iter().zip($counts) {
                for (kind, expected) in [(LineKind::Zone, 0.0), (LineKind::FadeBand, 1.5)] {
                    assert_eq!(lines(&rig, zone, kind).len(), count, "{zone}");
                    for point in ends(&rig, zone, kind) {
                        assert_near(depth(zone, point), expected, 1e-4);
                    }
                }
            }
        }
    )*};
}

outlines_are_true! {
    outlines_in_y_up: Y_UP_RH, [12, 96, 132];
    outlines_in_z_up: Z_UP_LH, [12, 96, 132];
    outlines_in_2d: XY_Y_DOWN, [4, 32, 34];
}

#[test]
fn a_fade_band_keeps_the_height_of_a_box_and_needs_room_and_a_depth_fade() {
    let (mut rig, room) = (Level::new(), LevelCamera::Room(1));
    rig.cameras.room[1].volume.0.half_size = [8.0, 1.0, 4.0];
    assert!(lines(&rig, room, LineKind::Zone).is_empty());
    rig.set_active(room, true);
    assert_spans(
        &ends(&rig, room, LineKind::FadeBand),
        [-5.5, -1.0, -1.5],
        [5.5, 1.0, 1.5],
    );
    assert_spans(&ends(&rig, room, LineKind::Bounds), [-9.0; 3], [9.0; 3]);
    for fade in [Fade::depth(4.5), Fade::TIMED] {
        rig.cameras.room[1].fade = fade;
        assert!(lines(&rig, room, LineKind::FadeBand).is_empty());
    }
}

#[test]
fn an_orbit_shows_its_rings_its_sweep_and_its_frustum() {
    let (mut rig, explore) = (Level::new(), LevelCamera::Explore);
    assert!(lines(&rig, explore, LineKind::Shot).is_empty());
    rig.set_aspect(2.0);
    // The eye stops 0.03 short of where its ball does.
    let mut wall = |sweep: Sweep| (sweep.to[2] > 4.03).then_some(4.03 - sweep.from[2]);
    rig.update_in(&mut wall, FRAME, at(10.0, 0.0, 0.0));
    assert_spans(
        &ends(&rig, explore, LineKind::Orbit),
        [5.0, -1.0, -5.0],
        [15.0, 4.0, 5.0],
    );
    assert_spans(
        &ends(&rig, explore, LineKind::Sweep),
        [10.0, 1.0, 0.0],
        [10.0, 1.0, 5.0],
    );
    // A quarter of the way to the subject, 90° is half as high as the arm is long. The wall moves
    // the shot, and not the camera.
    assert_spans(
        &ends(&rig, explore, LineKind::Frustum),
        [7.5, -0.25, 3.75],
        [12.5, 2.25, 5.0],
    );
    assert_spans(
        &ends(&rig, explore, LineKind::Shot),
        [8.0, 0.0, 3.0],
        [12.0, 2.0, 4.0],
    );
    rig.cameras.explore.constraints.collide.enabled = false;
    assert!(lines(&rig, explore, LineKind::Sweep).is_empty());
}

#[test]
fn an_orthographic_view_is_a_rectangle_in_2d_and_a_box_in_3d() {
    camera_rig! { rig Flat { axes: Axes::XY_Y_UP, camera Main { ortho: 9, body: Follow } } }
    camera_rig! { rig Deep { camera Main { ortho: 9, body: Follow { offset: (0, 0, 5) } } } }
    let (mut flat, mut deep) = (Flat::new(), Deep::new());
    flat.update(FRAME, at(1.0, 0.0, 0.0));
    deep.update(FRAME, at(1.0, 0.0, 0.0));
    assert_spans(
        &ends(&flat, FlatCamera::Main, LineKind::Shot),
        [-7.0, -4.5, 0.0],
        [9.0, 4.5, 0.0],
    );
    assert_spans(
        &ends(&deep, DeepCamera::Main, LineKind::Shot),
        [-7.0, -4.5, 0.0],
        [9.0, 4.5, 5.0],
    );
}

#[test]
fn a_track_is_drawn_also_while_its_camera_does_not_run() {
    let points = ends(&Level::new(), LevelCamera::Rail, LineKind::Track);
    let (corner, end) = (Vec3::X * 4.0, Vec3::new(4.0, 0.0, 3.0));
    assert_eq!(points, [Vec3::ZERO, corner, corner, end]);
}

#[test]
fn a_games_own_stage_and_volume_draw() {
    let mut rig = Level::new();
    rig.set_active(LevelCamera::Ring, true);
    assert_eq!(
        ends(&rig, LevelCamera::Boom, LineKind::Other),
        [Vec3::ZERO, Vec3::Y * 4.0]
    );
    assert_eq!(
        ends(&rig, LevelCamera::Boom, LineKind::Track),
        [Vec3::X, Vec3::Y]
    );
    assert_spans(
        &ends(&rig, LevelCamera::Ring, LineKind::FadeBand),
        [-7.0, 0.0, -7.0],
        [7.0, 0.0, 7.0],
    );
}

#[test]
fn lines_are_finite_for_unfilled_slots_and_wild_parameters() {
    let (mut random, mut paths, mut count) = (fastrand::Rng::with_seed(6), Vec::new(), 0);
    Level::new().each_param(|path, param| paths.push((path.to_string(), param.value)));
    paths.retain(|(_, value)| matches!(value, ParamValue::Number(_) | ParamValue::Angle(_)));
    for _ in 0..100 {
        let mut rig = Level::new();
        for _ in 0..30 {
            let (path, value) = &paths[random.usize(..paths.len())];
            let number = [0.0, 1e-30, -1.0, 3.0, 1e20, f32::MAX][random.usize(..6)];
            rig.set_param(path, value.with_number(number)).ok();
        }
        rig.cameras.rail.body.points[1][0] = [f32::NAN, f32::INFINITY, 1.0][random.usize(..3)];
        for &camera in Level::CAMERAS {
            rig.set_active(camera, random.bool());
        }
        rig.push(Level::CAMERAS[random.usize(..Level::CAMERAS.len())]);
        rig.update(FRAME, at(0.0, 0.0, 0.0));
        rig.draw(|line| {
            count += 1;
            assert!(
                line.from
                    .iter()
                    .chain(&line.to)
                    .all(|number| number.is_finite()),
                "{line:?}"
            );
        });
    }
    assert!(count > 1000);
}
