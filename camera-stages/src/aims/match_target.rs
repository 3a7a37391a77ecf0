use camera_rig::Seconds;
use camera_rig::stage::math::{Smoother, from_rotation_vector, to_rotation_vector};
use camera_rig::stage::{Aim, Context, Params, Pose, Quat, Stage, Vec3};

/// Takes the `look_at` target's own rotation, roll included: for cockpits and animated shots.
///
/// If the target has no rotation, the camera stays as its body turned it.
#[derive(Clone, Debug, Params)]
pub struct MatchTarget {
    /// How quickly it catches up with the target's rotation.
    #[param(default = 50ms, known_as = [damping, smoothing, smoothness])]
    pub half_life: Seconds,
    /// The turn from the target to the camera. As a rotation vector it can pass half a turn, so a
    /// fast spin never flips the view.
    #[state]
    lag: Smoother<Vec3>,
    #[state]
    last: Quat,
}

impl Stage for MatchTarget {}

impl Aim for MatchTarget {
    #[inline]
    fn aim(&mut self, pose: &mut Pose, cx: &mut impl Context) {
        let Some(goal) = cx.look_target().rotation() else {
            self.lag.snap();
            return;
        };
        if cx.snap() {
            self.lag.snap();
        }
        let turned = to_rotation_vector(goal * self.last.conjugate());
        let lag = self.lag.follow(turned, self.half_life, cx.dt()) - turned;
        self.lag.shift(-turned);
        self.last = goal;
        pose.rotation = from_rotation_vector(lag) * goal;
    }
}
