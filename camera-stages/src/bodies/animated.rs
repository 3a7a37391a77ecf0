use camera_rig::ViewKind;
use camera_rig::stage::{Body, Context, Params, Pose, Stage};

/// Takes its target's place, rotation and [`lens`](camera_rig::Target::lens) exactly: for a camera that the engine
/// animates. Name that target with `follow`.
#[derive(Clone, Debug, Params)]
#[non_exhaustive]
#[doc(alias("HardLockToTarget", "Glued", "ExternalCamera"))]
pub struct Animated {}

impl Stage for Animated {}

impl Body for Animated {
    const FACES_PIVOT: bool = false;
    const VIEW: ViewKind = ViewKind::Other;

    fn place(&mut self, pose: &mut Pose, cx: &mut impl Context) {
        pose.rotation = cx.target().rotation().unwrap_or(pose.rotation);
        if let Some(lens) = cx.target().lens() {
            pose.lens = cx.adapted(lens);
        }
        pose.pivot_on_eye(cx.subject_height());
    }
}
