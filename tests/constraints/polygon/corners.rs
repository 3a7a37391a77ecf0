//! The view rounds corners with no jump and no rock.

use super::oracle::fits;
use super::*;

/// The view's top speed, and for how long the player is off screen. No frame may show rock.
fn play(rig: &mut Cave, corners: &[[f32; 2]], path: &[[f32; 2]], dt: f32) -> (f32, f32) {
    let (mut views, mut unseen) = (Vec::new(), 0.0);
    for player in run_along(path, dt) {
        let view = show(rig, dt, player);
        assert!(
            fits(corners, view, HALF),
            "rock shows at {view}, for {player} on {path:?}"
        );
        unseen += dt * f32::from((player - view).abs().cmpgt(HALF + 0.01).any());
        views.push(view);
    }
    (top_speed(&views, dt), unseen)
}

#[test]
fn a_run_through_an_l_shows_no_rock_and_has_no_jump_in_either_winding() {
    let reversed = Vec::from_iter(L.iter().copied().rev());
    // Down the middle, along the outer wall, cutting the corner, and along the inner wall.
    let lines = [
        (51.0, 5.0, 8.1),
        (59.5, 0.0, 8.1),
        (45.0, 1.0, 24.0),
        (42.5, 9.5, 28.0),
    ];
    for (x, y, fastest) in lines {
        let there = [[1.0, y], [x, y], [x, 59.0]];
        let back = [there[2], there[1], there[0]];
        for (corners, path) in [(L, there), (&reversed[..], back)] {
            for dt in [1.0 / 30.0, FRAME, 1.0 / 480.0] {
                let (speed, unseen) = play(&mut cave(corners), corners, &path, dt);
                println!("by ({x}, {y}): {speed}/s");
                assert!(
                    speed < fastest && unseen == 0.0,
                    "{speed}/s, {unseen} s on {path:?}"
                );
            }
        }
    }
}

#[test]
fn a_soft_edge_slows_the_view_before_a_wall_and_still_rounds_the_corner() {
    let soft = || {
        let mut rig = cave(L);
        rig.cameras.main.constraints.confine.soft_edge = 2.0;
        rig
    };
    // The hard limit is x = 8. On it, the view is held back by a quarter of the soft edge.
    for (player, view) in [(10.0, 10.0), (8.0, 8.5), (6.0, 8.0)] {
        assert_view(show(&mut soft(), FRAME, [player, 5.0]), [view, 5.0]);
    }
    let (speed, _) = play(
        &mut soft(),
        L,
        &[[1.0, 1.0], [45.0, 1.0], [45.0, 59.0]],
        FRAME,
    );
    assert!(speed < 25.0, "{speed}");
}

#[test]
fn the_view_goes_round_the_tip_of_a_thin_wall_and_not_through_it() {
    for gap in [0.5, 2.0, 5.0] {
        let path = [
            [-gap, 30.0],
            [-gap, 12.0 - gap],
            [gap, 12.0 - gap],
            [gap, 30.0],
        ];
        let [slow, fast] =
            [FRAME, 0.125 * FRAME].map(|dt| play(&mut cave(TWINS), TWINS, &path, dt));
        println!("{gap} from the tip: {slow:?} {fast:?}");
        // A jump would be 8 times as fast in frames that are an eighth as long.
        assert!(fast.0 < 1.3 * slow.0 && slow.1 < 0.7, "{slow:?} {fast:?}");
    }
}

#[test]
fn zoom_and_aspect_move_the_view_steadily_and_keep_it_inside_while_it_fits() {
    for player in [
        [41.0, 9.0],
        [43.0, 9.0],
        [44.0, 12.0],
        [59.0, 1.0],
        [50.0, 40.0],
    ] {
        let speeds = [FRAME, 0.125 * FRAME].map(|dt| {
            let (mut rig, mut views) = (cave(L), Vec::new());
            for frame in 0..(8.0 / dt) as u32 {
                let time = frame as f32 * dt;
                let (height, aspect) = (9.0 - 7.0 * time.cos(), 1.6 + 0.8 * (0.7 * time).sin());
                rig.cameras.main.lens = Lens::orthographic(height);
                rig.set_aspect(aspect);
                let (view, half) = (
                    show(&mut rig, dt, player),
                    Vec2::new(aspect, 1.0) * 0.5 * height,
                );
                let is_small = time < 1.4 && half.x <= 9.0 && half.y <= 5.0;
                assert!(
                    !is_small || fits(L, view, half),
                    "{view} at {time} for {player:?}"
                );
                views.push(view);
            }
            top_speed(&views, dt)
        });
        assert!(speeds[1] < 1.3 * speeds[0], "{speeds:?} for {player:?}");
    }
}

#[test]
fn a_rolled_view_keeps_its_corners_inside() {
    camera_rig! {
        rig Rolled {
            axes: Axes::XY_Y_UP,
            camera Main {
                ortho: 2,
                body: Follow,
                constraints: [Confine::<PolygonVolume> {
                    volume: PolygonVolume { points: [(0, 0), (20, 0), (20, 20), (0, 20)] },
                }],
                aim: MatchTarget,
            }
        }
    }
    let mut rig = Rolled::new();
    rig.set_aspect(1.0);
    let turn = Axes::XY_Y_UP.rotation(Angle::ZERO, Angle::ZERO, Angle::degrees(45.0));
    let shot = rig.update(FRAME, Target::at_2d([0.5, 10.0]).facing(turn));
    assert_view(Vec3::from(shot.position).truncate(), [2.0_f32.sqrt(), 10.0]);
}
