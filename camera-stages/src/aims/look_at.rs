use camera_rig::Seconds;
use camera_rig::stage::math::Smoother;
use camera_rig::stage::{
    Aim, Context, Gaze, Params, Pose, Quat, SaveReader, SaveWriter, Stage, Vec3,
};

/// Looks at the `look_at` target from where the camera is in this frame, without roll.
///
/// When the target passes close by, under or through the camera, the view swings round after it as
/// a [`Gaze`] does.
///
/// In 2D the view cannot turn, so it only names the subject for the modifiers.
#[derive(Clone, Debug, Params)]
#[doc(alias("HardLookAt", "Composer", "RotationComposer"))]
pub struct LookAt {
    /// The point to look at, from the target, in world axes.
    #[param(overridden_by = point, known_as = [target_offset, look_at_offset])]
    pub offset: [f32; 3],
    /// How quickly the gaze catches up with that point. It trails by no more than about 35°.
    #[param(default = 0s, known_as = [damping, smoothing, smoothness, tracking_smoothness])]
    pub half_life: Seconds,
    /// A point in the level to look at, in place of the target and `offset`.
    #[param(known_as = [target, position])]
    pub point: Option<[f32; 3]>,
    #[state]
    eased: Smoother<Vec3>,
    /// While `point` is set, this holds the smoother in world space and the last value of `eased`.
    #[state]
    placed: Option<(Smoother<Vec3>, Vec3)>,
    #[state]
    gaze: Gaze,
}

impl LookAt {
    /// Eases in world space, where the point stands still.
    #[inline]
    fn ease_to_place(&mut self, point: Vec3, cx: &impl Context) -> Vec3 {
        let seen = self.eased.value();
        let kept = self.placed.filter(|&(_, last)| seen == Some(last));
        let mut placed = kept.map_or(Smoother::default(), |(placed, _)| placed);
        if let (None, Some(seen)) = (kept, seen) {
            placed.set(cx.to_world(seen), point);
        }
        let eased = cx.from_world(placed.follow(point, self.half_life, cx.dt()));
        self.eased.set(eased, eased);
        self.placed = Some((placed, eased));
        eased
    }
}

impl Stage for LookAt {
    fn warp(&mut self, delta: Vec3) {
        if self.point.is_none() {
            self.eased.shift(delta);
        }
    }

    fn shift_origin(&mut self, delta: Vec3) {
        crate::shift(&mut self.point, delta);
        self.eased.shift(delta);
    }

    fn write_save(&self, save: &mut SaveWriter<'_>) {
        self.gaze.write_save(save);
    }

    fn read_save(&mut self, save: &mut SaveReader<'_>) {
        self.gaze.read_save(save);
    }
}

impl Aim for LookAt {
    const READS_ROTATION: bool = false;

    #[inline(always)]
    fn aim(&mut self, pose: &mut Pose, cx: &mut impl Context) {
        if cx.snap() {
            self.eased.snap();
        }
        let (goal, point) = match self.point.map(Vec3::from) {
            Some(point) => (cx.from_world(point), self.ease_to_place(point, cx)),
            None => {
                let goal = cx.look_point() + Vec3::from(self.offset);
                (goal, self.eased.follow(goal, self.half_life, cx.dt()))
            }
        };
        if cx.axes().is_2d() {
            (pose.subject, pose.rotation) = (point, Quat::IDENTITY);
        } else if self.half_life.as_secs() <= 0.0 {
            self.gaze.aim(pose, goal, Vec3::ZERO, cx);
        } else {
            self.gaze.aim(pose, goal, point - goal, cx);
        }
    }
}
