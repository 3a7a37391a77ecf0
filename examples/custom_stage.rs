//! A body, a modifier and a volume of your own, used in a rig just as the built-in ones are.
//!
//! The tests at the end put them through the conformance suite.

use camera_rig::prelude::*;
use camera_rig::stage::math::{Smoother, Spring, clamp};
use camera_rig::stage::{Body, Context, Modifier, Pose, Stage, Vec3, Volume};

/// A body that circles its target by itself, as for a victory lap.
#[derive(Clone, Debug, Params)]
struct Carousel {
    /// How far out it circles.
    #[param(default = 6, range = 0..)]
    radius: f32,
    /// How far above the target it is.
    #[param(default = 2)]
    height: f32,
    /// How far it goes round in a second.
    #[param(default = 30deg, range = -360deg..=360deg)]
    speed: Angle,
    /// How quickly it catches up with the target.
    #[param(default = 150ms)]
    half_life: Seconds,
    #[state]
    center: Spring<Vec3>,
    #[state]
    angle: Angle,
}

impl Stage for Carousel {
    // State in world space must move when the target teleports or the origin shifts.
    fn warp(&mut self, delta: Vec3) {
        self.center.shift(delta);
    }
}

impl Body for Carousel {
    const FACES_PIVOT: bool = true;
    const VIEW: ViewKind = ViewKind::ThirdPerson;

    fn place(&mut self, pose: &mut Pose, cx: &mut impl Context) {
        if cx.snap() {
            self.center.snap();
        }
        self.angle = (self.angle + self.speed * cx.dt()).wrapped();
        let (sin, cos) = self.angle.sin_cos();
        // Right, up and forward, so that it works in any game's axes.
        let arm = cx
            .axes()
            .compose(sin * self.radius, self.height, -cos * self.radius);

        pose.pivot = self
            .center
            .follow(cx.target().position(), self.half_life, cx.dt());
        pose.position = pose.pivot + arm;
    }
}

/// A modifier that tips the camera as the subject moves across the screen.
#[derive(Clone, Debug, Params)]
struct Bank {
    /// The roll at `full_speed`.
    #[param(default = 5deg, range = -45deg..=45deg)]
    max_roll: Angle,
    /// The sideways speed that gives the whole roll.
    #[param(default = 6, range = 0.01..)]
    full_speed: f32,
    /// How quickly the roll comes and goes.
    #[param(default = 200ms)]
    half_life: Seconds,
    #[state]
    amount: Smoother<f32>,
}

impl Stage for Bank {}

impl Modifier for Bank {
    fn apply(&mut self, pose: &mut Pose, weight: f32, cx: &mut impl Context) {
        if cx.snap() {
            self.amount.snap();
        }
        let sideways = cx
            .target()
            .velocity()
            .dot(pose.rotation * cx.axes().right());
        let goal = clamp(sideways / self.full_speed, -1.0, 1.0);
        // The state advances at any weight, so that the effect fades in without a jump.
        let roll = self.max_roll * self.amount.approach(goal, self.half_life, cx.dt());
        if weight > 0.0 {
            pose.turn(Angle::ZERO, Angle::ZERO, roll * weight, cx.axes());
        }
    }
}

/// A volume that is an upright cylinder of any height.
#[derive(Clone, Debug, Params)]
struct Arena {
    /// A point on its axis.
    center: [f32; 3],
    /// How far it reaches from its axis.
    #[param(required, range = 0..)]
    radius: f32,
}

impl Stage for Arena {
    // It belongs to the level, so it moves with the origin, and not when the target teleports.
    fn shift_origin(&mut self, delta: Vec3) {
        self.center = (Vec3::from(self.center) + delta).into();
    }
}

impl Volume for Arena {
    fn depth(&self, point: Vec3, axes: Axes) -> f32 {
        self.radius - axes.in_plane(point - Vec3::from(self.center)).length()
    }
}

camera_rig! {
    rig Race {
        camera Chase { body: Follow }

        zone Podium {
            priority: 10,
            volume: Arena { center: (20, 0, 0), radius: 8 },
            body: Carousel { radius: 4, speed: 45deg },
        }

        modifiers: [Bank { max_roll: 8deg }],
    }
}

fn main() {
    let mut rig = Race::new();
    println!("time  player x  camera  position              roll");
    for frame in 0..=420_u16 {
        // The player runs to the middle of the arena, and stops there.
        let time = f32::from(frame) / 60.0;
        let player = (6.0 * time).min(20.0);
        let shot = rig.update(1.0 / 60.0, Target::at([player, 0.0, 0.0]));
        if frame % 30 == 0 {
            let ([x, y, z], camera) = (shot.position, shot.camera.to_string());
            let roll = -shot.right()[1].asin().to_degrees();
            println!(
                "{time:4.1}  {player:8.1}  {camera:6}  ({x:5.1}, {y:4.1}, {z:4.1})  {roll:5.1}°"
            );
        }
    }
}

/// These need the feature `conformance` of `camera-rig` in `[dev-dependencies]`.
#[cfg(test)]
mod tests {
    use super::*;
    use camera_rig::conformance;

    #[test]
    fn the_stages_keep_the_promises_of_a_rig() {
        conformance::body(Carousel::defaults);
        conformance::modifier(Bank::defaults);
        conformance::volume(|axes| Arena {
            center: axes.compose(20.0, 0.0, 5.0).into(),
            radius: 8.0,
        });
    }
}
