use crate::stage::{Context, Modifier, Params, Pose, Stage, Vec3};

/// Rounds an orthographic camera to the pixel grid, so that pixel art does not shimmer. Put it
/// last. The camera then moves in steps of a pixel; a perspective one is left alone.
#[derive(Clone, Debug, Params)]
pub struct PixelSnap {
    /// The pixels in a unit of distance.
    #[param(default = 16, range = 0.001..)]
    pub pixels_per_unit: f32,
    /// A point on the grid.
    pub origin: [f32; 3],
    #[state]
    remainder: [f32; 2],
}

impl PixelSnap {
    /// How many pixels right and up of the shot the camera would be without the rounding, each
    /// from −½ to ½. Slide the upscaled picture the other way by that much for smooth movement.
    #[must_use]
    pub const fn remainder(&self) -> [f32; 2] {
        self.remainder
    }
}

impl Stage for PixelSnap {
    fn shift_origin(&mut self, delta: Vec3) {
        self.origin = (Vec3::from(self.origin) + delta).into();
    }
}

impl Modifier for PixelSnap {
    const XR_SAFE: bool = true;

    #[inline(always)]
    fn apply(&mut self, pose: &mut Pose, weight: f32, cx: &mut impl Context) {
        if weight <= 0.0 || pose.lens.ortho_height().is_none() {
            return self.reset_state();
        }
        let (axes, from_origin) = (cx.axes(), pose.position - Vec3::from(self.origin));
        let (right, up, _) = axes.split(pose.rotation.conjugate() * from_origin);
        self.remainder = [right, up].map(|distance| {
            let pixels = distance * self.pixels_per_unit;
            (pixels - libm::floorf(pixels + 0.5)) * weight
        });
        let [right, up] = self.remainder;
        pose.position -= pose.rotation * axes.compose(right, up, 0.0) / self.pixels_per_unit;
    }

    #[inline(always)]
    fn is_at_rest(&self, pose: &Pose, _: &mut impl Context) -> bool {
        pose.lens.ortho_height().is_none() && self.remainder == [0.0; 2]
    }
}
