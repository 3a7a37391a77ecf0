//! Keeps a correction from whipping the view round after a subject that passes close by.

use crate::Angle;
use crate::modifiers::bearing::Turn;
use crate::stage::Fresh;

/// The most that the corrected view turns in a second, unless the camera itself turns faster.
const YAW_SPEED: Angle = Angle::degrees(480.0);
const PITCH_SPEED: Angle = Angle::degrees(360.0);

/// The last frame, as far as it tells how fast the corrected view turns.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pace(Option<Frame>);

#[derive(Clone, Copy, Debug)]
struct Frame {
    camera: Turn,
    wanted: Turn,
    shown: Turn,
    is_close: bool,
}

impl Fresh for Pace {
    const FRESH: Self = Self(None);
}

impl Pace {
    /// The correction to show on a camera with these angles. For a subject that is not close, it
    /// changes as `wanted` does. Call it once a frame.
    pub fn limit(&mut self, wanted: Turn, camera: Turn, is_close: bool, dt: f32) -> &mut Turn {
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
                from + (part(wanted) - from)
                    .wrapped()
                    .clamp(-most - turned, most - turned)
            };
            Turn {
                yaw: limit(|turn| turn.yaw, YAW_SPEED),
                pitch: limit(|turn| turn.pitch, PITCH_SPEED),
            }
        });
        let now = Frame {
            camera,
            wanted,
            shown,
            is_close,
        };
        &mut self.0.insert(now).shown
    }
}
