use camera_rig::Angle;
use camera_rig::stage::{Aim, Context, Params, Pose, Quat, Stage};

/// Looks in a fixed direction, given as angles or as a rotation. In 2D only the roll counts.
#[derive(Clone, Debug, Params)]
#[params(contradiction = Self::no_rotation)]
#[non_exhaustive]
pub struct Facing {
    /// How far it is turned right.
    pub yaw: Angle,
    /// How far it is turned up.
    #[param(range = -90deg..=90deg)]
    pub pitch: Angle,
    /// How far it is tipped right.
    pub roll: Angle,
    /// The rotation that the angles start from, as a quaternion (x, y, z, w). Set it alone for a
    /// camera that was placed in an editor.
    #[param(default = (0, 0, 0, 1))]
    pub rotation: [f32; 4],
}

impl Facing {
    const fn no_rotation(&self) -> Option<&'static str> {
        match self.rotation {
            [0.0, 0.0, 0.0, 0.0] => Some("`rotation` is all zeros; no turn is `(0, 0, 0, 1)`"),
            _ => None,
        }
    }
}

impl Stage for Facing {}

impl Aim for Facing {
    const READS_ROTATION: bool = false;
    const IS_FIXED: bool = true;

    #[inline]
    fn aim(&mut self, pose: &mut Pose, cx: &mut impl Context) {
        let axes = cx.axes();
        let turn = if axes.is_2d() {
            axes.rotation(Angle::ZERO, Angle::ZERO, self.roll)
        } else {
            axes.rotation(self.yaw, self.pitch, self.roll)
        };
        pose.rotation = Quat::from_array(self.rotation) * turn;
    }
}
