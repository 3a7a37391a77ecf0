//! The final shot stays inside, whatever modifiers do.

use super::oracle::fits;
use super::*;

const ROUND_THE_CORNER: &[[f32; 2]] = &[
    [20.0, 1.0],
    [44.0, 1.0],
    [44.0, 30.0],
    [44.0, 1.0],
    [20.0, 1.0],
];

#[test]
fn shake_shows_no_rock_and_still_moves_the_view_along_the_hall() {
    let (mut rig, mut still, mut widest) = (cave(L), cave(L), 0.0_f32);
    for player in run_along(ROUND_THE_CORNER, FRAME) {
        rig.send(Impulse::shake(1.0));
        let view = show(&mut rig, FRAME, player);
        assert!(fits(L, view, HALF), "{view} for {player}");
        widest = widest.max(view.distance(show(&mut still, FRAME, player)));
    }
    assert!(widest > 0.5, "{widest}");
}

#[test]
fn damping_does_not_cut_the_corner() {
    let speeds = [FRAME, 0.125 * FRAME].map(|dt| {
        let mut rig = cave(L);
        rig.modifiers.damping.enabled = true;
        let players = run_along(ROUND_THE_CORNER, dt).into_iter();
        let views = Vec::from_iter(players.map(|player| show(&mut rig, dt, player)));
        assert_eq!(views.iter().find(|&&view| !fits(L, view, HALF)), None);
        top_speed(&views, dt)
    });
    assert!(
        speeds[1] < 1.3 * speeds[0] && speeds[0] < 32.0,
        "{speeds:?}"
    );
}

#[test]
fn a_view_that_cannot_fit_stays_in_the_middle_when_it_is_shaken() {
    let mut rig = cave(L);
    rig.cameras.main.lens = Lens::orthographic(12.0);
    for _ in 0..60 {
        rig.send(Impulse::shake(1.0));
        assert!((show(&mut rig, FRAME, [20.0, 1.0]).y - 5.0).abs() < 1e-2);
    }
}

#[test]
fn a_blend_leaves_for_a_camera_that_is_outside_and_comes_back_with_no_jump() {
    let speeds = [FRAME, 0.125 * FRAME].map(|dt| {
        let (mut rig, mut views) = (cave(L), Vec::new());
        for (is_away, end) in [
            (false, [50.0, 30.0]),
            (true, [-70.0, 30.0]),
            (false, [50.0, 30.0]),
        ] {
            rig.set_active(CaveCamera::Away, is_away);
            views.extend((0..(2.0 / dt) as u32).map(|_| show(&mut rig, dt, [45.0, 30.0])));
            assert_view(views[views.len() - 1], end);
        }
        top_speed(&views, dt)
    });
    assert!(speeds[1] < 1.1 * speeds[0], "{speeds:?}");
}
