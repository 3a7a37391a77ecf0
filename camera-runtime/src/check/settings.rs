//! The checks of values that belong to no stage.

use crate::contract::check::{Message, Verdict};
use crate::{Fade, Lens, Seconds};

/// The verdict on a camera's `fov` or `ortho`.
#[must_use]
pub const fn lens(lens: Lens) -> Verdict {
    let (name, value, unit, range) = match (lens.fov(), lens.ortho_height()) {
        _ if lens.is_usable() => return None,
        (Some(fov), _) => ("fov", fov.as_degrees(), "deg", "from 0.01deg to 179deg"),
        (_, Some(height)) => ("ortho", height, "", "a height above 0"),
        (None, None) => return None,
    };
    let unit = if value.is_finite() { unit } else { "" };
    let message = Message::of(&["`", name, "` is "]).number(value);
    Some(message.and(&[unit, ", but must be ", range]))
}

/// The verdict on a modifier's `weight`.
#[must_use]
pub const fn weight(weight: f32) -> Verdict {
    if weight >= 0.0 && weight <= 1.0 {
        return None;
    }
    let message = Message::of(&["`weight` is "]).number(weight);
    Some(message.and(&[", but must be from 0 to 1"]))
}

/// The verdict on the time of a take.
#[must_use]
pub const fn take_time(time: Seconds) -> Verdict {
    if time.as_secs() > 0.0 && time.as_secs().is_finite() {
        return None;
    }
    Some(Message::of(&[
        "a take needs a time above 0, as in `2s`; to start it with a cut, write `2s via cut`",
    ]))
}

/// The verdict on a manager's `fade`.
#[must_use]
pub const fn manager_fade(fade: Fade) -> Verdict {
    if fade.timed {
        return None;
    }
    Some(Message::of(&[
        "a manager takes over by a timed blend, and cannot fade by depth; write `Fade::TIMED`, or remove `fade`",
    ]))
}
