use camera_rig::Axes;
use camera_rig::stage::math::clamp;
use camera_rig::stage::{Params, SaveReader, SaveWriter, Stage, Vec3, Volume};

/// A zone whose shape lives in the game's physics. The game says when the subject is inside.
#[derive(Clone, Debug, Params)]
pub struct Trigger {
    #[state]
    depth: Option<f32>,
}

impl Trigger {
    /// Says whether the subject is inside. Inside counts as deep enough for any fade.
    pub const fn set_inside(&mut self, inside: bool) {
        self.depth = if inside { Some(f32::MAX) } else { None };
    }

    /// Says how far inside the subject is, or, with a negative depth, how far outside.
    pub const fn set_depth(&mut self, depth: f32) {
        self.depth = Some(depth);
    }
}

impl Stage for Trigger {
    fn write_save(&self, save: &mut SaveWriter<'_>) {
        if let Some(depth) = self.depth {
            save.put("depth", clamp(depth, f32::MIN, f32::MAX));
        }
    }

    fn read_save(&mut self, save: &mut SaveReader<'_>) {
        self.depth = save.get("depth");
    }
}

impl Volume for Trigger {
    #[inline]
    fn depth(&self, _: Vec3, _: Axes) -> f32 {
        self.depth.unwrap_or(f32::MIN)
    }

    #[inline]
    fn excludes(&self, _: Vec3, _: Axes) -> bool {
        self.depth.is_none()
    }
}
