//! Random polygons, against brute force.

use super::oracle::{contains, edges, fits, meet, sees};
use super::*;
use crate::common::seeds;
use camera_rig::stage::Volume;
use fastrand::Rng;
use std::f32::consts::TAU;

fn point(rng: &mut Rng, reach: f32) -> Vec2 {
    (Vec2::new(rng.f32(), rng.f32()) * 2.0 - 1.0) * reach
}

fn crosses(corners: &[[f32; 2]]) -> Option<(usize, usize)> {
    let (sides, len) = (Vec::from_iter(edges(corners)), corners.len());
    let pairs = (0..len).flat_map(|i| (i + 2..len - usize::from(i == 0)).map(move |j| (i, j)));
    pairs.into_iter().find(|&(i, j)| meet(sides[i], sides[j]))
}

/// A jagged star, a skyline with square corners, or a tangle that is pulled straight.
fn polygon(rng: &mut Rng) -> Vec<[f32; 2]> {
    let (len, mut corners) = (rng.usize(5..=64), Vec::new());
    match rng.u8(..3) {
        0 => corners.extend((0..len).map(|index| {
            (Vec2::from_angle(TAU * index as f32 / len as f32) * (20.0 + 20.0 * rng.f32()))
                .to_array()
        })),
        1 => {
            corners.extend([[40.0, -30.0], [-40.0, -30.0]]);
            let towers = 2 + len / 8;
            for tower in 0..towers {
                let y = 60.0 * rng.f32() - 25.0;
                corners.extend(
                    [tower, tower + 1].map(|x| [80.0 * x as f32 / towers as f32 - 40.0, y]),
                );
            }
        }
        _ => {
            corners.extend((0..4 + len / 4).map(|_| point(rng, 45.0).to_array()));
            while let Some((i, j)) = crosses(&corners) {
                corners[i + 1..=j].reverse();
            }
        }
    }
    if rng.bool() {
        corners.reverse();
    }
    corners
}

fn inside(corners: &[[f32; 2]], rng: &mut Rng) -> Vec2 {
    let mut points = std::iter::repeat_with(|| point(rng, 45.0));
    points.find(|&point| contains(corners, point)).unwrap()
}

#[test]
fn depth_and_crossing_agree_with_brute_force() {
    let mut outcomes = [0; 2];
    for seed in 0..10 * seeds().end {
        let rng = &mut Rng::with_seed(seed);
        let (mut corners, mut volume) = (polygon(rng), PolygonVolume::<64>::DEFAULT);
        let moved = rng.usize(..corners.len());
        corners[moved] = (Vec2::from(corners[moved]) + point(rng, 20.0)).to_array();
        volume.points = points(&corners);
        let at = point(rng, 50.0);
        let depth = volume.depth(at.extend(3.0), Axes::XY_Y_UP);
        assert_eq!(depth.is_nan(), crosses(&corners).is_some(), "seed {seed}");
        outcomes[usize::from(depth.is_nan())] += 1;
        if !depth.is_nan() {
            let samples = edges(&corners)
                .flat_map(|[a, b]| (0..400).map(move |step| a.lerp(b, step as f32 / 400.0)));
            let nearest = samples
                .map(|sample| sample.distance(at))
                .fold(f32::MAX, f32::min);
            assert!((depth.abs() - nearest).abs() < 0.15, "seed {seed}");
            assert_eq!(depth > 0.0, contains(&corners, at), "seed {seed}");
        }
    }
    assert!(outcomes.iter().all(|&count| count > 20), "{outcomes:?}");
}

#[test]
fn a_view_fits_where_brute_force_finds_room_and_is_never_behind_a_wall() {
    let (mut roomy, mut missed) = (0, 0);
    for seed in 0..4 * seeds().end {
        let rng = &mut Rng::with_seed(seed);
        let corners = polygon(rng);
        for _ in 0..20 {
            let (player, height, aspect) = (
                inside(&corners, rng),
                2.0 + 12.0 * rng.f32(),
                0.5 + 2.0 * rng.f32(),
            );
            let half = Vec2::new(aspect, 1.0) * 0.5 * height;
            let (lead, mut rig) = (point(rng, 1.0) * half, cave(&corners));
            rig.set_aspect(aspect);
            rig.cameras.main.lens = Lens::orthographic(height);
            rig.cameras.main.body.offset = lead.extend(0.0).into();
            let view = show(&mut rig, FRAME, player);
            assert!(
                sees(&corners, player, view),
                "seed {seed}: {view} from {player}"
            );
            if fits(&corners, player + lead, half + 0.02) {
                assert_view(view, (player + lead).into());
            }
            let grid =
                (0..81).map(|cell| Vec2::new((cell % 9) as f32, (cell / 9) as f32) / 4.0 - 1.0);
            if grid
                .into_iter()
                .any(|step| fits(&corners, player + step * half, half + 0.02))
            {
                roomy += 1;
                if !fits(&corners, view, half) {
                    missed += 1;
                    println!("seed {seed}: rock at {view}, for {player} + {lead} and {half}");
                }
            }
        }
    }
    assert!(roomy > 500 && missed == 0, "{missed} of {roomy}");
}

#[test]
fn no_walk_makes_the_view_jump() {
    let mut jumps = Vec::new();
    for seed in seeds() {
        let rng = &mut Rng::with_seed(seed);
        let corners = polygon(rng);
        let mut path = vec![inside(&corners, rng)];
        while path.len() < 4 {
            let next = inside(&corners, rng);
            path.extend(sees(&corners, path[path.len() - 1], next).then_some(next));
        }
        let (path, is_damped) = (Vec::from_iter(path.iter().map(Vec2::to_array)), rng.bool());
        let [slow, fast] = [FRAME, 0.25 * FRAME].map(|dt| {
            let (mut rig, mut time) = (cave(&corners), 0.0);
            rig.modifiers.damping.enabled = is_damped;
            let views = Vec::from_iter(run_along(&path, dt).into_iter().map(|player| {
                time += dt;
                rig.cameras.main.lens = Lens::orthographic(8.0 + 3.0 * time.sin());
                show(&mut rig, dt, player)
            }));
            top_speed(&views, dt)
        });

        // A jump is four times as fast in frames that are a quarter as long.
        if fast > 2.0 * slow {
            jumps.push((seed, slow, fast));
        }
    }
    assert_eq!(jumps, []);
}

#[test]
fn a_perspective_camera_stays_inside_and_in_sight_and_is_left_alone_if_it_is_both() {
    for seed in 0..4 * seeds().end {
        let rng = &mut Rng::with_seed(seed);
        let corners = polygon(rng);
        for _ in 0..10 {
            let (player, arm, mut rig) = (inside(&corners, rng), point(rng, 30.0), cave(&corners));
            rig.cameras.main.lens = Lens::DEFAULT;
            rig.cameras.main.body.offset = arm.extend(0.0).into();
            let view = show(&mut rig, FRAME, player);
            assert!(
                sees(&corners, player, view),
                "seed {seed}: {view} from {player}"
            );
            if !edges(&corners).any(|edge| meet(edge, [player, player + arm])) {
                assert_view(view, (player + arm).into());
            }
        }
    }
}
