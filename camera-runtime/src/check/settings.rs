//! The checks of values that belong to no stage.

use crate::contract::check::{Message, Verdict};
use crate::{Angle, Fade, Lens, Seconds};

/// The verdict on a camera's `fov` or `ortho`.
pub const fn lens(lens: Lens) -> Verdict {
    let (name, value, unit, range) = match (lens.fov(), lens.ortho_height()) {
        _ if lens.is_usable() => return None,
        (Some(fov), _) => ("fov", fov.as_degrees(), "deg", "from 0.01deg to 179deg"),
        (_, Some(height)) => ("ortho", height, "", "a height above 0"),
        (None, None) => return None,
    };
    let unit = if value.is_finite() { unit } else { "" };
    Some(Message::fill("`{}` ", &[name]).out_of_range(value, unit, range))
}

/// The verdict on a modifier's `weight`.
pub const fn weight(weight: f32) -> Verdict {
    within("weight", weight, "", [0.0, 1.0], "from 0 to 1")
}

/// The verdict on the time of a take.
pub const fn take_time(time: Seconds) -> Verdict {
    if time.as_secs() > 0.0 && time.as_secs().is_finite() {
        return None;
    }
    Some(Message::of(&[
        "a take needs a time above 0, as in `2s`; to start it with a cut, write `2s via cut`",
    ]))
}

/// The verdict on a manager's `fade`.
pub const fn manager_fade(fade: Fade) -> Verdict {
    if fade.timed {
        return None;
    }
    Some(Message::of(&[
        "a manager takes over by a timed blend, and cannot fade by depth; write `Fade::TIMED`, or remove `fade`",
    ]))
}

/// The verdict on a rig's `subject_height`.
pub const fn subject_height(height: f32) -> Verdict {
    let range = "from 0.000001 to 1000000";
    within("subject_height", height, "", [1e-6, 1e6], range)
}

/// The verdict on a rig's `min_aspect`.
pub const fn min_aspect(aspect: f32) -> Verdict {
    let range = "a width over a height, from 0.1 to 10";
    within("min_aspect", aspect, "", [0.1, 10.0], range)
}

/// The verdict on a camera's `delay`.
pub const fn delay(time: Seconds) -> Verdict {
    within("delay", time.as_secs(), "s", [0.0, f32::MAX], "at least 0s")
}

/// The verdict on a camera's `look_fov`.
pub const fn look_fov(fov: Angle) -> Verdict {
    let range = "from 1deg to 179deg";
    within("look_fov", fov.as_degrees(), "deg", [0.999, 179.001], range)
}

const fn within(key: &str, value: f32, unit: &str, [min, max]: [f32; 2], range: &str) -> Verdict {
    if value >= min && value <= max {
        return None;
    }
    Some(Message::fill("`{}` ", &[key]).out_of_range(value, unit, range))
}
