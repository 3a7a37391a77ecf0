use crate::stage::math::Spring;
use crate::stage::{Body, Context, Params, Pose, Stage, Vec3};
use crate::{Seconds, ViewKind};

/// Trails its target on a spring.
#[derive(Clone, Debug, Params)]
pub struct Follow {
    /// Where the camera belongs, from the target. By default 5 behind and 2 above; in 2D, on it.
    #[param(default = |axes| axes.offset(0, 2, -5))]
    pub offset: [f32; 3],
    /// How quickly it catches up.
    #[param(default = 100ms)]
    pub half_life: Seconds,
    #[state]
    position: Spring<Vec3>,
}

impl Stage for Follow {
    fn warp(&mut self, delta: Vec3) {
        self.position.shift(delta);
    }
}

impl Body for Follow {
    const VIEW: ViewKind = ViewKind::ThirdPerson;

    #[inline(always)]
    fn place(&mut self, pose: &mut Pose, cx: &mut impl Context) {
        if cx.snap() {
            self.position.snap();
        }
        let goal = cx.target().position() + Vec3::from(self.offset);
        pose.position = self.position.follow(goal, self.half_life, cx.dt());
    }
}
