//! Wraps the bot's flat ground round a ball.

use super::bot::Controls;
use camera_runtime::stage::math::from_rotation_vector;
use camera_runtime::stage::{Quat, Vec3};
use camera_runtime::{Axes, Surroundings, Sweep};

/// A ball whose top is at the origin. The bot's floor rolls over it without slipping.
#[derive(Clone, Copy)]
pub struct Planet {
    radius: f32,
    axes: Axes,
    /// The rotation from the floor's axes to the world's, at the player's position.
    turn: Quat,
    last: Option<Vec3>,
}

impl Planet {
    pub const fn new(radius: f32, axes: Axes) -> Self {
        Self {
            radius,
            axes,
            turn: Quat::IDENTITY,
            last: None,
        }
    }

    pub fn up(&self) -> Vec3 {
        self.turn * self.axes.up()
    }

    fn center(&self) -> Vec3 {
        self.axes.up() * -self.radius
    }

    /// The turn of the floor's axes over a step along it.
    fn rolled(&self, step: Vec3) -> Quat {
        (self.turn * from_rotation_vector(self.axes.up().cross(step) / self.radius)).normalize()
    }

    /// Puts the player and the enemy on the ball.
    pub fn wrap(&mut self, controls: &mut Controls) {
        let feet = controls.player.feet;
        let last = self.last.replace(feet).unwrap_or(feet);
        self.turn = self.rolled(feet - last);
        let companions = controls.companions.iter_mut();
        for figure in companions.chain([&mut controls.player, &mut controls.enemy]) {
            let (turn, up) = (self.rolled(figure.feet - feet), self.axes.up());
            let (height, rise) = (figure.feet.dot(up), figure.velocity.dot(up));
            let along = (figure.velocity - up * rise) * (1.0 + height / self.radius);
            figure.feet = self.center() + turn * up * (self.radius + height);
            (figure.velocity, figure.rotation) =
                (turn * (along + up * rise), turn * figure.rotation);
        }
    }
}

impl Surroundings for Planet {
    fn sweep(&mut self, sweep: Sweep) -> Option<f32> {
        let from = Vec3::from(sweep.from) - self.center();
        let reach = self.radius + sweep.radius;
        let outside = from.length_squared() - reach * reach;
        let nearest = -from.dot(sweep.direction().into());
        if outside <= 0.0 {
            return Some(0.0);
        }
        let distance = nearest - (nearest * nearest - outside).sqrt();
        Some(distance).filter(|it| (0.0..=sweep.length()).contains(it))
    }
}
