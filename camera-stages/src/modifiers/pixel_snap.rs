use super::flatness::in_view;
use crate::easing::trail;
use camera_rig::stage::math::{clamp, lerp, rotate};
use camera_rig::stage::{
    Context, Modifier, ModifierKind, Params, Pose, SaveReader, SaveWriter, Stage, Vec3,
};
use camera_rig::{Issue, Lens, Seconds};

/// Rounds an orthographic camera to the pixel grid, so that pixel art does not shimmer. A
/// perspective one is left alone. It runs last, wherever it is listed.
///
/// While the camera moves along with its target, the two step together, so that the target's
/// sprite holds its place on screen. A camera that stands still stays on its pixel.
#[derive(Clone, Debug, Params)]
#[doc(alias("PixelPerfect"))]
pub struct PixelSnap {
    /// The pixels in a unit of distance.
    #[param(default = 16, range = 0.001.., role = grid)]
    pub pixels_per_unit: f32,
    /// A point on the grid.
    pub origin: [f32; 3],
    /// Whether each pixel of the art covers a whole number of the screen's. The view then shows at least
    /// its `ortho` height, unless the screen is smaller than the art. It needs `set_viewport`.
    #[param(known_as = [integer_zoom, integer_scale, pixel_perfect])]
    pub whole_zoom: bool,
    /// How quickly the zoom goes from one whole number to the next.
    #[param(default = 50ms)]
    pub zoom_half_life: Seconds,
    /// The pixels of the screen for each of the art.
    #[state]
    zoom: Option<f32>,
    #[state]
    remainder: [f32; 2],
    /// The last frame, along the screen's horizontal and vertical axes.
    #[state]
    last: Option<[Along; 2]>,
}

/// Where things are along one axis of the screen, in pixels.
#[derive(Clone, Copy, Debug)]
struct Along {
    camera: f32,
    target: f32,
    snapped: f32,
}

impl Along {
    /// The next frame. The camera is snapped to one of the two pixels beside it, so it never
    /// crosses a bound that is on the grid.
    fn after(last: Option<Self>, camera: f32, target: f32) -> Self {
        let round = |pixels: f32| libm::floorf(pixels + 0.5);
        let mut snapped = round(camera);
        if let Some(last) = last {
            let (moved, target_moved) = (camera - last.camera, target - last.target);
            if target_moved != 0.0 && moved / target_moved > 0.5 {
                snapped = round(target) + round(camera - target);
            }
            // A step against the camera's movement would be a shiver of the whole level.
            if (snapped - last.snapped) * moved <= 0.0 {
                snapped = last.snapped;
            }
        }
        // Rounding must not make a camera that is on a pixel seem to be beside it.
        let below = libm::floorf(camera + ON_PIXEL);
        let above = libm::ceilf(camera - ON_PIXEL);
        Self {
            camera,
            target,
            snapped: clamp(snapped, below, above),
        }
    }
}

/// A camera within this many pixels of the grid counts as on it.
const ON_PIXEL: f32 = 0.01;
/// A zoom that is this near a whole number is that number.
const WHOLE: f32 = 1e-3;

impl PixelSnap {
    /// How many pixels right and up of the shot the camera would be without the rounding, each
    /// between −1 and 1. Slide the upscaled picture the other way by that much for smooth movement.
    pub const fn remainder(&self) -> [f32; 2] {
        self.remainder
    }
}

impl Stage for PixelSnap {
    const IN_WORLD: bool = true;

    fn shift_origin(&mut self, delta: Vec3) {
        crate::shift([&mut self.origin], delta);
    }

    fn write_save(&self, save: &mut SaveWriter<'_>) {
        if let Some(last) = self.last {
            save.put("pixel", last.map(|along| along.snapped));
        }
    }

    fn read_save(&mut self, save: &mut SaveReader<'_>) {
        self.last = save.get::<[f32; 2]>("pixel").map(|pixel| {
            pixel.map(|snapped| Along {
                camera: snapped,
                target: snapped,
                snapped,
            })
        });
    }
}

impl Modifier for PixelSnap {
    const XR_SAFE: bool = true;
    const KIND: ModifierKind = ModifierKind::Last;

    #[inline]
    fn apply(&mut self, pose: &mut Pose, weight: f32, cx: &mut impl Context) {
        if weight <= 0.0 || pose.lens.ortho_height().is_none() {
            return self.reset_state();
        }
        let axes = cx.axes();
        let [camera, target] = [pose.position, cx.target().position()].map(|point| {
            in_view(pose.rotation, point - Vec3::from(self.origin), axes).0 * self.pixels_per_unit
        });
        let last = self.last.filter(|_| !cx.snap() || cx.is_restored());
        let now = [0, 1].map(|axis| {
            let mut last = last.map(|last| last[axis]);
            if let Some(last) = last.as_mut().filter(|_| cx.is_restored()) {
                // A restore counts as no movement, so that the camera stays on the saved pixel.
                (last.camera, last.target) = (camera[axis], target[axis]);
            }
            Along::after(last, camera[axis], target[axis])
        });
        self.last = Some(now);
        self.remainder = now.map(|along| (along.camera - along.snapped) * weight);
        let [mut right, mut up] = self.remainder;
        if let Some((zoom, size)) = self.zoom.zip(cx.viewport()) {
            // The middle of an odd number of pixels is within one, and so would the edges of the art be.
            let [across, down] = size.map(|pixels| (pixels % 2) as f32 * 0.5 * weight / zoom);
            (right, up) = (right + across, up + down);
        }
        pose.position -= rotate(pose.rotation, axes.compose(right, up, 0.0)) / self.pixels_per_unit;
    }

    #[inline]
    fn final_lens(&mut self, lens: Lens, weight: f32, cx: &mut impl Context) -> Lens {
        let last = self.zoom.take().filter(|_| !cx.snap());
        let is_on = self.whole_zoom && weight > 0.0;
        let Some(asked) = lens.ortho_height().filter(|_| is_on) else {
            return lens;
        };
        let Some([_, rows]) = cx.viewport() else {
            cx.report(Issue::NoViewport);
            return lens;
        };
        let height_at = |zoom: f32| rows as f32 / (zoom * self.pixels_per_unit);
        let goal = libm::floorf(height_at(asked) + WHOLE).max(1.0);
        // It eases on real time, since a window is resized in a pause too.
        let eased = |last: f32| trail(last - goal, 0.0, self.zoom_half_life, cx.real_dt());
        let left = last.map_or(0.0, eased);
        let zoom = goal + if left.abs() < WHOLE { 0.0 } else { left };
        self.zoom = Some(zoom);
        Lens::orthographic(lerp(asked, height_at(zoom), weight))
    }

    #[inline]
    fn is_at_rest(&self, pose: &Pose, _: &mut impl Context) -> bool {
        pose.lens.ortho_height().is_none() && self.last.is_none()
    }
}
