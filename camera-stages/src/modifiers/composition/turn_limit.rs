//! Keeps a correction from whipping the view round after a subject that passes close by.

use crate::modifiers::bearing::Turn;
use camera_rig::Angle;

/// The most that the corrected view turns in a second, unless the camera itself turns faster.
const YAW_SPEED: Angle = Angle::degrees(480.0);
const PITCH_SPEED: Angle = Angle::degrees(360.0);

/// Limits how fast the corrected view turns, by comparing each frame with the last.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct TurnLimit(Option<LastFrame>);

#[derive(Clone, Copy, Debug)]
struct LastFrame {
    camera: Turn,
    wanted: Turn,
    shown: Turn,
    is_close: bool,
}

impl TurnLimit {
    /// The correction to show on a camera with these angles. For a subject that is not close, it
    /// changes as `wanted` does. Call it once a frame.
    pub fn apply(&mut self, wanted: Turn, camera: Turn, is_close: bool, dt: f32) -> &mut Turn {
        let shown = self.0.map_or(wanted, |last| {
            let limit = |part: fn(Turn) -> Angle, speed: Angle| {
                let change = |now, before| (part(now) - part(before)).wrapped();
                let (mut from, mut turned) = (part(last.shown), change(camera, last.camera));
                if !(is_close && last.is_close) {
                    from += change(wanted, last.wanted);
                    turned = Angle::ZERO;
                }
                let step = speed * dt;
                let most = (turned.abs() + step * 0.25).as_radians();
                let most = Angle::radians(most.max(step.as_radians()));
                let gap = (part(wanted) - from).wrapped();
                from + gap.clamp(-most - turned, most - turned)
            };
            Turn {
                yaw: limit(|turn| turn.yaw, YAW_SPEED),
                pitch: limit(|turn| turn.pitch, PITCH_SPEED),
            }
        });
        let now = LastFrame {
            camera,
            wanted,
            shown,
            is_close,
        };
        &mut self.0.insert(now).shown
    }
}
