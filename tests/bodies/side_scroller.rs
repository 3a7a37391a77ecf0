//! The classic techniques of a side view.

use crate::common::{FRAME, assert_at, assert_near};
use camera_rig::bodies::SideScroller;
use camera_rig::prelude::*;
use camera_rig::stage::Vec3;

camera_rig! {
    rig Side {
        axes: Axes::XY_Y_UP,
        camera Main {
            ortho: 9,
            body: SideScroller { window_left: 3, window_right: 1 },
            constraints: [Confine { volume: BoxVolume { half_size: (28, 99) }, enabled: false }],
        }
    }
}

struct Game {
    rig: Side,
    player: Vec3,
}

impl Game {
    fn new(set: impl FnOnce(&mut SideScroller)) -> Self {
        let mut rig = Side::new();
        set(&mut rig.cameras.main.body);
        rig.update(FRAME, Target::at([0.0; 3]));
        Self {
            rig,
            player: Vec3::ZERO,
        }
    }

    /// Moves the player steadily to a point, and gives the camera's position in each frame.
    fn go(&mut self, [x, y]: [f32; 2], seconds: f32, is_grounded: bool) -> Vec<Vec3> {
        let (from, frames) = (self.player, (seconds / FRAME).round());
        let frame = |frame| {
            self.player = from.lerp(Vec3::new(x, y, 0.0), frame as f32 / frames);
            let target = Target::at(self.player).grounded(is_grounded);
            Vec3::from(self.rig.update(FRAME, target).position)
        };
        (1..=frames as u32).map(frame).collect()
    }

    /// Walks to a point, and gives where the camera comes to rest.
    fn rest_at(&mut self, point: [f32; 2]) -> Vec3 {
        self.go(point, 1.0, true);
        self.go(point, 4.0, true).pop().unwrap()
    }
}

#[test]
fn the_window_has_its_own_reach_to_each_side() {
    let mut game = Game::new(|body| body.level_on_landing = false);
    assert_at(game.rest_at([-2.9, 2.9]), [0.0; 3], 1e-4);
    assert_at(game.rest_at([5.0, 5.0]), [4.0, 2.0, 0.0], 1e-3);
    assert_at(game.rest_at([-5.0, -5.0]), [-2.0, -4.0, 0.0], 1e-3);
}

#[test]
fn the_lead_stays_while_the_player_stands_or_shuffles_and_flips_when_they_turn() {
    let mut game = Game::new(|body| (body.lead, body.window_left) = (2.0, 1.0));
    assert_near(game.rest_at([10.0, 0.0]).x, 9.0 + 2.0, 1e-3);
    assert_near(game.rest_at([9.1, 0.0]).x, 9.0 + 2.0, 1e-3);
    assert_near(game.rest_at([8.9, 0.0]).x, 9.0 - 2.0, 1e-3);
}

#[test]
fn at_a_cut_the_lead_is_on_the_side_that_the_player_faces() {
    let mut game = Game::new(|body| body.lead = 2.0);
    game.rig.cut();
    let turned = Target::at([0.0; 3]).facing([0.0, 1.0, 0.0, 0.0]);
    assert_near(game.rig.update(FRAME, turned).position[0], -2.0, 1e-5);
}

#[test]
fn a_jump_leaves_the_height_alone_until_it_lands_higher() {
    let mut game = Game::new(|_| {});
    let mut flight = game.go([0.0, 2.9], 0.4, false);
    flight.extend(game.go([0.0, 2.0], 0.2, false));
    assert!(flight.iter().all(|camera| camera.y == 0.0));
    assert_near(game.rest_at([0.0, 2.0]).y, 2.0, 1e-3);
}

#[test]
fn a_fall_at_20_a_second_stays_on_screen_and_does_not_overshoot_the_landing() {
    let mut game = Game::new(|_| {});
    let fall = game.go([0.0, -60.0], 3.0, false);
    let above = |(frame, camera): (usize, &Vec3)| camera.y + 20.0 * FRAME * (frame + 1) as f32;
    let most = fall.iter().enumerate().map(above).fold(0.0, f32::max);
    println!("the player is at most {most} below the middle");
    assert!(most < 0.75 * 4.5, "{most}");
    // The spring trails by 2 × 20 × 0.15 / 1.678, and `fall_lead` takes 3 off that.
    assert_near(fall[179].y + 60.0, 3.575 - 3.0, 0.01);
    let landing = game.go([0.0, -60.0], 2.0, true);
    assert!(landing.iter().all(|camera| camera.y > -60.5));
}

#[test]
fn no_speed_takes_the_player_past_the_screen_limit() {
    for (speed, limit, is_kept) in [
        (20.0, Some(0.9), true),
        (500.0, Some(0.9), true),
        (20.0, None, false),
    ] {
        let mut game =
            Game::new(|body| (body.offset, body.screen_limit) = ([0.0, 2.0, 0.0], limit));
        let camera = game.go([speed, -speed], 1.0, true).pop().unwrap();
        let on_screen = (game.player - camera).abs() / Vec3::new(8.0, 4.5, 1.0);
        assert_eq!(on_screen.max_element() < 0.9, is_kept, "{on_screen}");
    }
}

#[test]
fn the_window_drifts_back_to_centre_by_its_half_life() {
    let mut game = Game::new(|body| {
        (body.recenter_half_life, body.half_life) = (Some(Seconds::new(1.0)), Seconds::ZERO);
    });
    game.go([10.0, 0.0], 1.0, true);
    assert_near(game.go([10.0, 0.0], 2.0, true)[119].x, 10.0 - 0.25, 1e-3);
}

#[test]
fn forward_only_never_goes_back() {
    let mut game = Game::new(|body| (body.forward_only, body.lead) = (true, 2.0));
    assert_near(game.rest_at([10.0, 0.0]).x, 11.0, 1e-3);
    assert_near(game.rest_at([-5.0, 0.0]).x, 11.0, 1e-3);
    assert_near(game.rest_at([20.0, 0.0]).x, 21.0, 1e-3);
}

/// A spring with a half-life of 100 ms trails by this many seconds.
const TRAIL: f32 = 0.2 / 1.678;

#[test]
fn automatic_scrolling_ignores_the_player_unless_it_is_forward_only() {
    for (forward_only, goal) in [(false, 2.0 * 3.0), (true, 14.0 + 2.0 * 2.0)] {
        let mut game =
            Game::new(|body| (body.scroll_speed, body.forward_only) = ([2.0, 0.0], forward_only));
        game.go([15.0, 1.0], 1.0, true);
        let camera = game.go([15.0, 1.0], 2.0, true)[119];
        assert_at(camera, [goal - 2.0 * TRAIL, 1.0, 0.0], 0.01);
    }
}

#[test]
fn scrolling_stops_at_its_bounds_and_can_turn_back_at_once() {
    let mut game = Game::new(|body| body.scroll_speed = [10.0, 0.0]);
    game.rig.cameras.main.constraints.confine.enabled = true;
    assert_near(game.go([20.0, 0.0], 4.0, true)[239].x, 20.0, 1e-3);
    game.rig.cameras.main.body.scroll_speed = [-10.0, 0.0];
    assert!(game.go([20.0, 0.0], 1.0, true)[59].x < 13.5);
}

#[test]
fn in_3d_axes_it_looks_forward_and_keeps_a_fall_in_a_perspective_view() {
    camera_rig! {
        rig Diorama {
            axes: Axes::Z_UP_LH,
            camera Main { fov: 40deg, body: SideScroller { lead: 2 } }
        }
    }
    let mut rig = Diorama::new();
    assert_at(
        rig.update(FRAME, Target::at([0.0; 3])).position,
        [-12.0, 2.0, 2.0],
        1e-5,
    );
    for frame in 0..120 {
        let height = -20.0 * FRAME * frame as f32;
        let shot = rig.update(FRAME, Target::at([0.0, 0.0, height]).grounded(false));
        assert_at(shot.forward(), [1.0, 0.0, 0.0], 1e-6);
        assert!(shot.position[2] - height < 0.9 * 12.0 * 20.0_f32.to_radians().tan());
    }
}
