//! A camera with no target.

use crate::common::*;
use crate::scenery::{Block, cast, gap};
use camera_rig::prelude::*;
use camera_rig::stage::{EmptySpace, Vec2, Vec3};

const WINDOW: [f32; 2] = [1920.0, 1080.0];
const FLOOR: Block = [[-9e3, -9.0, -9e3], [9e3, 0.0, 9e3]];

macro_rules! map {
    ($Rig:ident, $axes:ident $(, $lens:ident: $size:literal)?) => {
        camera_rig! {
            rig $Rig { axes: Axes::$axes, targets: [], camera Main { $($lens: $size,)? body: Overview } }
        }
    };
}

map!(Solid, Y_UP_RH);
map!(Unreal, Z_UP_LH);
map!(Isometric, Y_UP_RH, ortho: 20);
map!(Flat, XY_Y_DOWN, ortho: 20);

fn pixels_between(a: ScreenPoint, b: ScreenPoint) -> f32 {
    Vec2::from(a.to_pixels(WINDOW)).distance(b.to_pixels(WINDOW).into())
}

/// Hills of several heights.
fn hills(sweep: Sweep) -> Option<f32> {
    cast(
        &[
            FLOOR,
            [[4.0, 0.0, -20.0], [30.0, 2.0, 0.0]],
            [[-30.0, 0.0, -9.0], [-6.0, 1.0, 9.0]],
        ],
        sweep,
    )
}

/// The most pixels by which the ground slips from under the pointer, in drags, zooms and orbits.
fn worst_slip<R: Rig<Targets: From<()>>>(world: &mut impl Surroundings, seed: u64, dt: f32) -> f32 {
    let (mut rig, mut random, mut worst) = (R::default(), fastrand::Rng::with_seed(seed), 0.0_f32);
    let axes = R::LAYOUT.axes();
    let down = if axes.is_2d() {
        axes.forward()
    } else {
        -axes.up()
    };
    for gesture in 0..9 {
        (0..(2.0 / dt) as u32).for_each(|_| _ = rig.update_in(world, dt, ()));
        let mut point = || Vec2::new(1.6 * random.f32() - 0.8, 1.2 * random.f32() - 0.8);
        let (from, to) = (point(), point());
        let ray = rig.shot().ray(
            ScreenPoint {
                x: from.x,
                y: from.y,
            },
            1e3,
        );
        let (start, way) = (Vec3::from(ray.from), Vec3::from(ray.direction()));
        let ground = start + way * world.sweep(ray).unwrap_or(-start.dot(down) / way.dot(down));
        let frames = (1.0 / dt) as u32;
        for frame in 0..=frames {
            let Vec2 { x, y } = if gesture % 3 == 0 {
                from.lerp(to, frame as f32 / frames as f32)
            } else {
                from
            };
            let pointer = ScreenPoint { x, y };
            rig.control(if gesture % 3 == 1 {
                Control::Point(pointer)
            } else {
                Control::Drag(pointer)
            });
            match gesture % 3 {
                1 if frame % (frames / 3 + 1) == 0 => {
                    rig.control(Control::Zoom(if to.x > 0.0 { 0.8 } else { 1.25 }))
                }
                2 => rig.look(Look::stick([to.x, 0.0], dt)),
                _ => {}
            }
            let shot = rig.update_in(world, Tick::game(0.0).real(dt), ());
            assert!(shot.issues.is_empty());
            worst = worst.max(pixels_between(shot.screen_point(ground).unwrap(), pointer));
        }
    }
    worst
}

#[test]
fn the_ground_slips_by_under_a_pixel_in_every_frame() {
    for (seed, dt) in seeds().zip([1.0 / 30.0, FRAME, 1.0 / 144.0].into_iter().cycle()) {
        let slips = [
            worst_slip::<Solid>(&mut hills, seed, dt),
            worst_slip::<Isometric>(&mut hills, seed, dt),
            worst_slip::<Unreal>(&mut EmptySpace, seed, dt),
            worst_slip::<Flat>(&mut EmptySpace, seed, dt),
        ];
        assert!(
            slips.iter().all(|&slip| slip < 1.0),
            "seed {seed}: {slips:?}"
        );
    }
}

fn focus(rig: &Solid) -> Vec3 {
    rig.cameras.main.body.focus().unwrap().into()
}

fn hold(rig: &mut Solid, control: Control, seconds: f32) {
    for _ in 0..(seconds / FRAME).round() as u32 {
        rig.control(control);
        rig.update(FRAME, ());
    }
    run(rig, 3.0, ());
}

#[test]
fn a_second_of_panning_covers_the_same_share_of_the_picture_at_any_zoom() {
    let edge = Control::Point(ScreenPoint { x: 1.0, y: 0.0 });
    for (distance, control) in [
        (10.0, Control::Move([1.0, 0.0])),
        (100.0, Control::Move([1.0, 0.0])),
        (30.0, edge),
    ] {
        let mut rig = Solid::new();
        rig.cameras.main.body.zoom_to(distance);
        rig.update(FRAME, ());
        hold(&mut rig, control, 1.0);
        let height = 2.0 * distance * 30_f32.to_radians().tan();
        assert_at(focus(&rig), Vec3::X * 1.2 * height, 1e-3 * height);
    }
}

#[test]
fn a_pointer_in_the_middle_or_outside_and_muted_input_do_not_pan() {
    let mut rig = Solid::new();
    for x in [0.9, 1.2] {
        hold(&mut rig, Control::Point(ScreenPoint { x, y: 0.0 }), 1.0);
    }
    rig.set_input_enabled(false);
    hold(&mut rig, Control::Move([1.0, 0.0]), 1.0);
    assert_eq!(focus(&rig), Vec3::ZERO);
}

#[test]
fn it_pans_the_way_that_it_looks_and_stops_at_its_bounds() {
    let mut rig = Solid::new();
    rig.cameras.main.body.bounds = Some([[-50.0; 3], [20.0; 3]]);
    rig.set_look(Angle::degrees(90.0), Angle::degrees(-50.0));
    hold(&mut rig, Control::Move([0.0, 1.0]), 3.0);
    assert_at(focus(&rig), [20.0, 0.0, 0.0], 1e-3);
    assert_near(angles(&rig.shot()).1, -50.0, 1e-3);
    for x in [0.5, 0.0, -0.9] {
        rig.control(Control::Drag(ScreenPoint { x: 0.0, y: x }));
        rig.update(FRAME, ());
    }
    assert_at(focus(&rig), [20.0, 0.0, 0.0], 1e-3);
}

#[test]
fn it_tilts_with_the_zoom_and_stops_at_its_limits() {
    for (factor, distance, pitch) in [(1e-3, 5.0, -35.0), (1e3, 150.0, -65.0)] {
        let mut rig = Solid::new();
        rig.update(FRAME, ());
        rig.control(Control::Zoom(factor));
        let shot = run(&mut rig, 3.0, ());
        assert_near(Vec3::from(shot.position).length(), distance, 1e-2);
        assert_near(angles(&shot).1, pitch, 1e-2);
    }
}

#[test]
fn a_ridge_lifts_it_and_neither_turns_it_nor_brings_it_nearer() {
    let blocks = [FLOOR, [[-900.0, 0.0, 60.0], [900.0, 40.0, 70.0]]];
    let (mut rig, world) = (Solid::new(), &mut |sweep| cast(&blocks, sweep));
    let (first, mut highest) = (rig.update_in(world, FRAME, ()), 0.0_f32);
    for _ in 0..300 {
        rig.control(Control::Move([0.0, -1.0]));
        let (before, shot) = (rig.shot(), rig.update_in(world, FRAME, ()));
        assert_eq!(shot.rotation, first.rotation);
        assert_near(shot.focus_distance, 30.0, 1e-2);
        assert!(gap(&blocks, shot.position) > 1.0);
        assert!(
            (shot.position[1] - before.position[1]).abs() < 3.0,
            "it jumps"
        );
        highest = highest.max(shot.position[1]);
    }
    assert_near(highest, 40.0 + 0.5 * first.position[1], 0.5);
    assert_near(rig.shot().position[1], first.position[1], 0.05);
}

#[test]
fn it_brakes_for_a_cliff_and_does_not_stop_dead() {
    let blocks = &[FLOOR, [[-900.0, 0.0, 20.0], [900.0, 400.0, 30.0]]];
    const DT: f32 = 1.0 / 144.0;
    let (mut rig, world) = (Solid::new(), &mut |sweep| cast(blocks, sweep));
    rig.cameras.main.body.zoom_to(5.0);
    rig.cameras.main.body.pan_speed = 4.0;
    let mut last = Vec3::from(rig.update_in(world, DT, ()).position);
    let (mut speed, mut hardest) = (0.0, 0.0_f32);
    for _ in 0..1440 {
        rig.control(Control::Move([0.0, -1.0]));
        let eye = Vec3::from(rig.update_in(world, DT, ()).position);
        assert!(gap(blocks, eye) > 0.1);
        let now = (eye.z - last.z) / DT;
        hardest = hardest.max((now - speed).abs());
        (last, speed) = (eye, now);
    }
    assert!(last.z > 40.0, "it did not get past, but stands at {last}");
    // From 5 away the picture is 5.8 high, so it pans at 23 a second.
    assert!(
        hardest < 0.25 * 23.0,
        "its speed changed by {hardest} in a frame"
    );
}

#[test]
fn it_frames_a_selection_and_follows_a_unit() {
    let units = [
        at(40.0, 0.0, 10.0).radius(2.0),
        at(70.0, 0.0, -25.0),
        at(55.0, 3.0, 0.0),
    ];
    let (mut solid, mut flat) = (Solid::new(), Isometric::new());
    solid.cameras.main.body.frame(units);
    flat.cameras.main.body.frame(units);
    let shots = [
        run(&mut solid, 2.0, ()).with_camera(()),
        run(&mut flat, 2.0, ()).with_camera(()),
    ];
    for shot in shots {
        let points = units.map(|it| shot.screen_point(it.position()).unwrap());
        assert!(
            points.iter().all(|it| it.is_on_screen()) && points.iter().any(|it| it.y.abs() > 0.4)
        );
    }
    for frame in 0..300 {
        solid
            .cameras
            .main
            .body
            .go_to([0.1 * frame as f32, 0.0, 0.0]);
        solid.update(FRAME, ());
    }
    // A spring trails a steady goal by 1.19 half-lives.
    assert_at(focus(&solid), [29.9 - 6.0 * 0.08 * 1.1916, 0.0, 0.0], 1e-2);
}

#[test]
fn bad_input_is_reported_and_moves_nothing() {
    let nowhere = ScreenPoint::from_pixels([0.0; 2], [0.0; 2]);
    for control in [
        Control::Zoom(0.0),
        Control::Zoom(f32::NAN),
        Control::Move([f32::INFINITY, 0.0]),
        Control::Drag(nowhere),
    ] {
        let mut rig = Solid::new();
        let before = rig.update(FRAME, ());
        rig.control(control);
        let after = rig.update(FRAME, ());
        assert!(after.issues.contains(Issue::InvalidInput));
        assert_eq!(after.position, before.position);
    }
}

#[test]
fn a_drag_to_the_sky_stays_near() {
    let mut rig = Solid::new();
    rig.set_look(Angle::ZERO, Angle::degrees(-30.0));
    rig.update(FRAME, ());
    for y in [-0.5, 0.0, 0.5, 1.0, 50.0] {
        rig.control(Control::Drag(ScreenPoint { x: 0.0, y }));
        assert_sound(&rig.update(FRAME, ()));
    }
    assert!(focus(&rig).length() < 200.0);
}

#[test]
fn with_no_targets_the_origin_goes_with_the_world_and_outlasts_a_reset() {
    camera_rig! { rig Viewer { targets: [], camera Main { body: Orbit { elevation: 0deg } } } }
    let mut rig = Viewer::new();
    assert_at(rig.update(FRAME, ()).position, [0.0, 0.0, 5.0], 1e-5);
    rig.shift_origin([100.0, 0.0, 0.0]);
    assert_at(run(&mut rig, 1.0, ()).position, [100.0, 0.0, 5.0], 1e-4);
    rig.reset();
    assert_at(rig.update(FRAME, ()).position, [100.0, 0.0, 5.0], 1e-4);
    assert!(rig.shot().issues.is_empty() && !rig.update(FRAME, ()).cut);
    assert!(
        !Viewer::LAYOUT.to_string().contains("targets")
            && rig.explain().to_string().contains("main")
    );
}

#[test]
fn a_saved_map_comes_back_where_it_was() {
    let mut rig = Solid::new();
    rig.update(FRAME, ());
    rig.control(Control::Zoom(0.4));
    rig.look(Look::delta(Angle::degrees(70.0), Angle::degrees(9.0)));
    hold(&mut rig, Control::Move([1.0, 0.5]), 1.0);
    let mut restored = Solid::new();
    assert!(
        camera_rig::save::SavedState::of(&rig)
            .restore(&mut restored)
            .unwrap()
            .into_iter()
            .next()
            .is_none()
    );
    assert!(step(&restored.update(FRAME, ()), &rig.shot()) < 1e-3);
}

#[test]
fn a_ray_leads_to_what_its_screen_point_shows() {
    let mut rig = Solid::new();
    rig.set_aspect(2.0);
    rig.set_look(Angle::ZERO, Angle::degrees(-90.0));
    let (shot, corner) = (
        rig.update(FRAME, ()),
        ScreenPoint::from_pixels([1920.0, 0.0], WINDOW),
    );
    let half = 30.0 * 30_f32.to_radians().tan();
    let place = Vec3::new(2.0 * half, 0.0, -half);
    assert_at(
        shot.ray(corner, place.distance(shot.position.into())).to,
        place,
        1e-3,
    );
    assert!(pixels_between(shot.screen_point(place).unwrap(), corner) < 0.01);
    assert_eq!(shot.screen_point([0.0, 31.0, 0.0]), None);

    let shot = Flat::new().update(FRAME, ());
    assert_at(
        shot.ray(corner, 30.0).to,
        [10.0 * 16.0 / 9.0, -10.0, 0.0],
        1e-3,
    );
    assert_eq!(shot.ray(corner, 30.0).direction(), [0.0, 0.0, 1.0]);
}

/// The speed of the focus in each frame of two seconds. `control` is given the frame.
fn speeds(rig: &mut Solid, control: impl Fn(u8) -> Control) -> Vec<f32> {
    let frame = |frame| {
        let before = focus(rig);
        rig.control(control(frame));
        rig.update(FRAME, ());
        focus(rig).distance(before) / FRAME
    };
    (0..120).map(frame).collect()
}

fn bounded(half_size: f32) -> Solid {
    let mut rig = Solid::new();
    rig.cameras.main.body.bounds = Some([[-half_size; 3], [half_size; 3]]);
    rig.update(FRAME, ());
    rig
}

#[test]
fn the_bounds_brake_a_pan_more_gently_than_letting_go_of_the_stick() {
    let [at_bounds, let_go] = [(40.0, 120), (f32::INFINITY, 60)].map(|(half_size, held)| {
        let stick = |frame| Control::Move([f32::from(frame < held), 0.0]);
        let speeds = speeds(&mut bounded(half_size), stick);
        assert!(speeds[119] < 0.1, "it is still going at {}", speeds[119]);
        let losses = speeds.windows(2).map(|two| two[0] - two[1]);
        losses.fold(0.0, f32::max)
    });
    assert!(at_bounds < 0.75 * let_go, "{at_bounds} and {let_go}");
}

#[test]
fn a_zoom_toward_ground_beyond_the_bounds_slows_no_faster_than_it_eases() {
    for half_size in [5.0, 15.0, 25.0, 35.0] {
        let mut rig = bounded(half_size);
        rig.set_look(Angle::ZERO, Angle::degrees(-35.0));
        rig.control(Control::Zoom(0.7));
        let speeds = speeds(&mut rig, |_| Control::Point(ScreenPoint { x: 0.0, y: 0.9 }));
        assert!(speeds[0] > 10.0 && focus(&rig).z >= -half_size);
        // A half-life of 80 ms leaves 0.87 in a frame, and the distance shrinks by up to 0.05 too.
        for two in speeds[..30].windows(2) {
            assert!(two[1] > 0.8 * two[0], "{two:?} within {half_size}");
        }
    }
}

#[test]
fn a_zoom_that_ends_within_the_bounds_is_as_with_none() {
    let [near, far] = [8.0, 1e3].map(|half_size| {
        let mut rig = bounded(half_size);
        rig.control(Control::Zoom(0.7));
        speeds(&mut rig, |_| Control::Point(ScreenPoint { x: 0.6, y: 0.0 }));
        focus(&rig)
    });
    assert!(far.x > 5.0);
    assert_at(near, far, 1e-3);
}
