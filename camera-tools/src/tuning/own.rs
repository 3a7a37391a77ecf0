//! The declarations of the values that belong to no stage.

use super::{ParamValue, Path};
use camera_runtime::stage::{ParamInfo, ParamRange};
use camera_runtime::tree::{Key, Node, Param, Switch};
use camera_runtime::{Angle, Blend, Lens};

/// A value that the rig keeps beside a stage's own parameters.
#[derive(Debug)]
pub(crate) struct Own {
    pub info: ParamInfo,
    pub default: Option<&'static (dyn Param + Sync)>,
}

const fn own(
    text: [&'static str; 4],
    range: Option<ParamRange>,
    default: Option<&'static (dyn Param + Sync)>,
) -> Own {
    let info = ParamInfo::__new(text, range, false);
    Own { info, default }
}

const fn range((min, max): (f32, f32), text: &'static str) -> Option<ParamRange> {
    Some(ParamRange::__new(min, max, text))
}

static FOV: Own = own(
    ["fov", "The vertical field of view.", "Angle", "60deg"],
    range(Lens::FOV_LIMITS, "from 0.01deg to 179deg"),
    Some(&Angle::degrees(60.0)),
);
static ORTHO: Own = own(
    ["ortho", "The height of the view.", "f32", ""],
    range(Lens::HEIGHT_LIMITS, "a height above 0"),
    None,
);
static RANK: Own = own(
    [
        "rank",
        "Orders zones of one priority. Higher wins.",
        "i32",
        "0",
    ],
    None,
    Some(&0_i32),
);

static BLEND_IN: Own = own(
    ["blend_in", "The blend into this slot.", "Option<Blend>", ""],
    None,
    Some(&None::<Blend>),
);
static BLEND_OUT: Own = own(
    [
        "blend_out",
        "The blend out of this slot.",
        "Option<Blend>",
        "",
    ],
    None,
    Some(&None::<Blend>),
);

/// In the order of [`Switch::ALL`].
static SWITCHES: [Own; 4] = [
    own(
        ["enabled", "Whether it has any effect.", "bool", "true"],
        None,
        Some(&true),
    ),
    own(
        ["weight", "How much effect it has.", "f32", "1"],
        range((0.0, 1.0), "from 0 to 1"),
        Some(&1.0_f32),
    ),
    own(
        ["allow_in_xr", "Whether it applies in stereo.", "bool", ""],
        None,
        Some(&false),
    ),
    own(
        [
            "views",
            "The kinds of view in which it applies.",
            "Views",
            "",
        ],
        None,
        None,
    ),
];

/// The declaration of the value at the root of a path, unless that is a struct.
pub(crate) fn of(path: &Path, root: &dyn Param) -> Option<&'static Own> {
    Some(match (path.key, path.switch) {
        (_, Some(switch)) => of_switch(switch),
        (Key::Lens, _) => of_lens(root),
        (Key::Rank, _) => &RANK,
        (Key::BlendIn, _) => &BLEND_IN,
        (Key::BlendOut, _) => &BLEND_OUT,
        _ => return None,
    })
}

pub(crate) fn of_switch(switch: Switch) -> &'static Own {
    &SWITCHES[switch as usize]
}

pub(crate) fn of_lens(lens: &dyn Param) -> &'static Own {
    match lens.node() {
        Node::Value(ParamValue::Angle(_)) => &FOV,
        _ => &ORTHO,
    }
}
