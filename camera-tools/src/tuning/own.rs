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

impl Own {
    const fn new(name: &'static str, type_name: &'static str, docs: &'static str) -> Self {
        Self {
            info: ParamInfo::__new([name, docs, type_name, ""], None, false),
            default: None,
        }
    }

    const fn default(mut self, value: &'static (dyn Param + Sync), text: &'static str) -> Self {
        (self.default, self.info.default) = (Some(value), text);
        self
    }

    const fn range(mut self, (min, max): (f32, f32), text: &'static str) -> Self {
        self.info.range = Some(ParamRange::__new(min, max, text));
        self
    }
}

static FOV: Own = Own::new("fov", "Angle", "The vertical field of view.")
    .default(&Angle::degrees(60.0), "60deg")
    .range(Lens::FOV_LIMITS, "from 0.01deg to 179deg");
static ORTHO: Own = Own::new("ortho", "f32", "The height of the view.")
    .range(Lens::HEIGHT_LIMITS, "a height above 0");
static RANK: Own =
    Own::new("rank", "i32", "Orders zones of one priority. Higher wins.").default(&0_i32, "0");
static BLEND_IN: Own =
    Own::new("blend_in", "Option<Blend>", "The blend into this slot.").default(&None::<Blend>, "");
static BLEND_OUT: Own = Own::new("blend_out", "Option<Blend>", "The blend out of this slot.")
    .default(&None::<Blend>, "");

/// In the order of [`Switch::ALL`].
static SWITCHES: [Own; 4] = [
    Own::new("enabled", "bool", "Whether it has any effect.").default(&true, "true"),
    Own::new("weight", "f32", "How much effect it has.")
        .default(&1.0_f32, "1")
        .range((0.0, 1.0), "from 0 to 1"),
    Own::new("allow_in_xr", "bool", "Whether it applies in stereo.").default(&false, ""),
    Own::new("views", "Views", "The kinds of view in which it applies."),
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
