use super::{lag, sketch};
use camera_rig::stage::math::{Smoother, clamp};
use camera_rig::stage::{Body, Context, LineKind, Params, Pen, Pose, Stage, Vec3};
use camera_rig::{Axes, Seconds, ViewKind};

/// Stands at a point in the level, and slides a little way along with its target.
#[derive(Clone, Debug, Params)]
pub struct Tracking {
    /// Where it stands while the target is at the anchor.
    #[param(required, role = eye)]
    pub position: [f32; 3],
    /// The point that the target's displacement is measured from. By default it is the centre of
    /// the camera's zone, or `position` if there is none.
    pub anchor: Option<[f32; 3]>,
    /// How far it may slide each way: sideways, and then forward (in 2D, up).
    #[param(default = |axes| (axes.metres(1), axes.metres(1)), range = 0..)]
    pub extent: [f32; 2],
    /// Whether `extent` applies.
    #[param(default = true)]
    pub clamp: bool,
    /// In 3D, how far it may slide up and down, whatever `clamp` says. Height too is measured from
    /// the anchor, so put that level with the target.
    #[param(range = 0..)]
    pub height_extent: f32,
    /// How quickly it catches up. In 2D, lag never takes the target out of the picture.
    #[param(default = 231ms, known_as = [damping, smoothing, smoothness])]
    pub half_life: Seconds,
    #[state]
    slide: Smoother<Vec3>,
    /// The target's displacement in the last frame.
    #[state]
    displacement: Vec3,
    /// How far the target has warped since then.
    #[state]
    warped: Vec3,
}

impl Tracking {
    #[inline]
    fn slide_for(&self, displacement: Vec3, axes: Axes) -> Vec3 {
        let (mut right, mut up, mut forward) = axes.split(displacement);
        let (rise, [sideways, along]) = (up, self.extent);
        if self.clamp {
            right = clamp(right, -sideways, sideways);
            [up, forward] = [up, forward].map(|part| clamp(part, -along, along));
        }
        let mut slide = axes.in_plane(axes.compose(right, up, forward));
        if self.height_extent > 0.0 && !axes.is_2d() {
            slide += axes.up() * clamp(rise, -self.height_extent, self.height_extent);
        }
        slide
    }
}

impl Stage for Tracking {
    fn warp(&mut self, delta: Vec3) {
        self.warped += delta;
    }

    fn shift_origin(&mut self, delta: Vec3) {
        crate::shift(self.anchor.iter_mut().chain([&mut self.position]), delta);
    }

    fn draw(&self, pen: &mut Pen<'_>) {
        sketch::stand(self.position.into(), pen);
        if self.clamp {
            let ([right, ahead], [sideways, along]) = (pen.plane(), self.extent);
            pen.set_kind(LineKind::Bounds);
            pen.rectangle(self.position.into(), [right * sideways, ahead * along]);
        }
        if self.height_extent > 0.0 && !pen.axes().is_2d() {
            let middle = Vec3::from(self.position);
            let up = pen.axes().up() * self.height_extent;
            pen.set_kind(LineKind::Stand);
            pen.path([middle - up, middle + up]);
        }
    }
}

impl Body for Tracking {
    const FACES_PIVOT: bool = true;
    const VIEW: ViewKind = ViewKind::Fixed;

    #[inline]
    fn place(&mut self, pose: &mut Pose, cx: &mut impl Context) {
        let (axes, position) = (cx.axes(), Vec3::from(self.position));
        if cx.snap() {
            self.slide.snap();
        }
        if self.warped != Vec3::ZERO {
            let after = self.displacement + core::mem::take(&mut self.warped);
            let jump = self.slide_for(after, axes) - self.slide_for(self.displacement, axes);
            self.slide.shift(jump);
        }
        let anchor = self.anchor.map(Vec3::from).or(cx.zone_center());
        self.displacement = cx.target().position() - anchor.unwrap_or(position);
        let goal = self.slide_for(self.displacement, axes);
        let mut slide = self.slide.follow(goal, self.half_life, cx.dt());
        if axes.is_2d() {
            let sight = pose.pivot - position - goal;
            slide = goal + lag::facing(slide - goal, sight, pose.lens, cx);
        }
        pose.position = position + slide;
    }
}
