//! Makes the contexts that stages run in.

use crate::base::Fresh;
use crate::base::isometry::Isometry;
use crate::contract::view::ViewShares;
use crate::rig::Generated;
use crate::rig::director::input::Input;

use crate::rig::director::turn::{Frames, Space};
use crate::rig::plan::CameraPlan;
use crate::stage::{
    Context, LocalFrame, Member, Notes, Pose, RigConsts, Shared, StageContext, TargetState,
};
use crate::{Issue, Surroundings, Sweep, ViewKind};
use glam::Vec3;

/// The targets and the view that a camera's stages run with. A fresh one is for the rig's own.
#[derive(Clone, Copy, Debug, Fresh)]
// The alignment lets the fast path read it as one word.
#[repr(align(4))]
pub(crate) struct Binding {
    pub follow: u8,
    pub look_at: u8,
    #[fresh(ViewKind::Other)]
    pub view: ViewKind,
    pub cinematic: bool,
}

impl Binding {
    #[inline]
    pub fn of(camera: &CameraPlan) -> Self {
        Self {
            follow: camera.follow,
            look_at: camera.look_at,
            view: camera.view,
            cinematic: camera.cinematic,
        }
    }

    /// The step from a pose's pivot to the rig's subject, if its camera watches that from another
    /// target, such as a dolly.
    #[inline]
    pub fn to_subject(self, pose: &Pose) -> Vec3 {
        match self.follow != 0 && self.look_at == 0 {
            true => pose.subject - pose.pivot,
            false => Vec3::ZERO,
        }
    }
}

/// What the contexts of one frame are made from.
pub(crate) struct Contexts<'a, R: RigConsts, W: ?Sized> {
    pub(super) shared: &'a mut Shared,
    pub(super) targets: &'a [TargetState],
    pub(super) members: &'a [Option<Member>],
    surroundings: &'a mut W,
    /// Whether a blend or a fade has moved the mixed pose since the last frame.
    pub blending: bool,
    /// Whether this is the first frame after a saved game was restored.
    pub restored: bool,
    /// The camera whose stages run next.
    pub camera: Option<u16>,
    frames: &'a [Frames],
    /// Where the next stages run, and their two targets as seen from there.
    local_frame: R::IfTurning<LocalFrame>,
    seen: R::IfTurning<[TargetState; 2]>,
}

impl<'a, R: Generated, W: Surroundings + ?Sized> Contexts<'a, R, W> {
    /// The contexts start in world space.
    #[inline(always)]
    pub fn new(input: &'a mut Input<R::__Size>, surroundings: &'a mut W) -> Self {
        let mut contexts = Self {
            shared: &mut input.shared,
            targets: input.targets.as_ref(),
            members: input.members.as_ref(),
            surroundings,
            blending: false,
            restored: false,
            camera: None,
            frames: input.frames.as_ref(),
            local_frame: Fresh::FRESH,
            seen: Fresh::FRESH,
        };
        contexts.enter(Space::World);
        contexts
    }

    /// Goes to the space that a camera runs in.
    #[inline]
    pub fn enter_camera(&mut self, index: usize) {
        self.camera = Some(index as u16);
        if R::TURNS {
            self.enter(Space::of_camera(index, R::__TABLE));
        }
    }
}

impl<R: RigConsts, W: Surroundings + ?Sized> Contexts<'_, R, W> {
    #[inline(always)]
    pub fn enter(&mut self, space: Space) {
        if R::TURNS {
            self.local_frame.as_mut()[0] = self.frames[0].local_frame(space);
        }
    }

    /// The transform into the world from the space that the next stages run in.
    #[inline]
    pub fn space(&self) -> Isometry {
        if R::TURNS {
            self.local_frame.as_ref()[0].space
        } else {
            Isometry::WORLD
        }
    }

    pub fn has_surroundings(&self) -> bool {
        !self.surroundings.is_empty_space()
    }

    /// What the crosshair of a pose is on. Without surroundings nothing can be known, which is reported.
    #[cold]
    pub fn crosshair(&mut self, pose: &Pose) -> Option<Vec3> {
        let cx = &mut self.make(Fresh::FRESH, false);
        if !cx.has_surroundings() {
            cx.report(Issue::NoSurroundings);
            return None;
        }
        Some(pose.crosshair(cx))
    }

    /// How far it is along the line between two points to something of these layers.
    pub fn ray(&mut self, from: Vec3, to: Vec3, layers: u32) -> Option<f32> {
        let cx = &mut self.make(Fresh::FRESH, false);
        cx.sweep(Sweep::new(from, to, 0.0, layers))
    }

    /// Whether a wall stands between two cameras. Without surroundings that is reported too.
    #[cold]
    pub fn has_wall_between(&mut self, from: Vec3, to: Vec3) -> bool {
        if self.surroundings.is_empty_space() {
            self.shared.issues.insert(Issue::NoSurroundings);
        }
        self.ray(from, to, u32::MAX).is_some()
    }

    #[inline(always)]
    pub(super) fn make(&mut self, binding: Binding, snap: bool) -> StageContext<'_, R, W> {
        let (follow, look_at) = (usize::from(binding.follow), usize::from(binding.look_at));
        // The constant index spares a rig with one target the look-up.
        let (mut followed, mut looked_at) = match R::TARGETS {
            1 => (&self.targets[0], &self.targets[0]),
            _ => (&self.targets[follow], &self.targets[look_at]),
        };
        if R::TURNS {
            let (frame, seen) = (&self.local_frame.as_ref()[0], &mut self.seen.as_mut()[0]);
            let are_two = R::TARGETS > 1 && follow != look_at;
            seen[0] = frame.localize(followed);
            if are_two {
                seen[1] = frame.localize(looked_at);
            }
            (followed, looked_at) = (&seen[0], &seen[usize::from(are_two)]);
        }
        let mut notes = Notes::FRESH;
        (notes.snap, notes.stage.camera) = (snap, self.camera);
        (notes.blending, notes.restored) = (self.blending, self.restored);
        StageContext {
            target: followed,
            look_target: looked_at,
            members: match R::HAS_GROUPS {
                true => &self.members[R::seats(look_at)],
                false => &[],
            },
            shared: self.shared,
            surroundings: self.surroundings,
            zone_center: None,
            shares: ViewShares::whole(binding.view),
            listing: Fresh::FRESH,
            notes,
            local_frame: self.local_frame,
        }
    }
}
