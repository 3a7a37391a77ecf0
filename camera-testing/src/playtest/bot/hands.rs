//! The player's mouse and buttons, and the blows that the game deals.

use super::dice::Dice;
use super::{STEP, is_up};
use camera_runtime::stage::Vec2;
use camera_runtime::stage::math::smoothstep;
use camera_runtime::{Angle, Impulse};

/// What is held down.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Buttons {
    pub is_zoomed: bool,
    pub lean: f32,
    /// The index of the camera that is switched on.
    pub camera: Option<usize>,
    /// Whether optional targets are there.
    pub has_enemy: bool,
}

/// One movement of the mouse, which starts and ends gently.
#[derive(Default)]
struct Gesture {
    from: Vec2,
    to: Vec2,
    duration: f32,
    elapsed: f32,
}

#[derive(Default)]
pub struct Hands {
    /// The sum of all yaw and pitch so far, in degrees.
    pub look: Vec2,
    pub buttons: Buttons,
    pub impulses: Vec<Impulse>,
    dice: Dice,
    cameras: usize,
    gesture: Gesture,
    until_look: f32,
    until_switch: f32,
    until_zoom: f32,
    until_enemy: f32,
    until_blow: f32,
}

impl Hands {
    pub fn new(cameras: usize, mut dice: Dice) -> Self {
        Self {
            cameras,
            until_look: dice.between(0.5, 2.0),
            until_switch: dice.between(0.5, 2.0),
            until_zoom: dice.between(1.0, 5.0),
            until_enemy: dice.between(1.0, 5.0),
            until_blow: dice.between(1.0, 6.0),
            dice,
            ..Self::default()
        }
    }

    pub fn step(&mut self) {
        if is_up(&mut self.until_look) {
            self.start_gesture();
        }
        let gesture = &mut self.gesture;
        if gesture.elapsed < gesture.duration {
            gesture.elapsed += STEP;
            let share = smoothstep(gesture.elapsed / gesture.duration);
            self.look = gesture.from.lerp(gesture.to, share);
        }
        let (dice, buttons) = (&mut self.dice, &mut self.buttons);
        if is_up(&mut self.until_switch) && self.cameras > 0 {
            let goes_back = buttons.camera.is_some() && dice.chance(0.75);
            buttons.camera = (!goes_back).then(|| dice.below(self.cameras));
            // After a short tap, the next switch comes in the middle of the blend.
            let (soonest, latest) = dice.either(0.25, (0.1, 0.4), (1.0, 4.0));
            self.until_switch = dice.between(soonest, latest);
        }
        if is_up(&mut self.until_zoom) {
            let is_held = buttons.is_zoomed || buttons.lean != 0.0;
            buttons.is_zoomed = !is_held && dice.chance(0.6);
            let leans = !is_held && !dice.chance(0.4);
            buttons.lean = if leans { dice.sign() } else { 0.0 };
            self.until_zoom = dice.between(0.7, if is_held { 6.0 } else { 2.5 });
        }
        if is_up(&mut self.until_enemy) {
            buttons.has_enemy = !buttons.has_enemy;
            self.until_enemy = dice.between(2.0, 8.0);
        }
        if is_up(&mut self.until_blow) {
            self.impulses.push(match dice.chance(0.5) {
                true => Impulse::shake(dice.between(0.4, 1.0)),
                false => Impulse::recoil(Angle::degrees(dice.between(1.0, 4.0)), Angle::ZERO),
            });
            self.until_blow = dice.between(3.0, 9.0);
            let shape = [Impulse::bump, Impulse::rumble][usize::from(self.until_blow < 6.0)];
            self.impulses.push(shape([0.1, -0.1, 0.1]));
        }
    }

    fn start_gesture(&mut self) {
        let (dice, from) = (&mut self.dice, self.look);
        let is_steep = from.y.abs() < 30.0 && dice.chance(0.35);
        let pitch = if is_steep {
            80.0 * dice.sign()
        } else {
            dice.between(-15.0, 15.0)
        };
        let to = Vec2::new(from.x + dice.between(-170.0, 170.0), pitch);
        let duration = 0.2 + from.distance(to) / dice.between(120.0, 360.0);
        self.gesture = Gesture {
            from,
            to,
            duration,
            elapsed: 0.0,
        };
        self.until_look = duration + dice.between(0.3, if is_steep { 1.5 } else { 3.5 });
    }
}
