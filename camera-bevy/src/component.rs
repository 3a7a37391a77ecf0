//! The component that puts a rig on an entity.

use crate::level::{AllBounds, Playing, Slots};
use crate::picture::{Picture, projection::ShelvedProjection};
use crate::targets::{StepRecords, TargetBinding};
use bevy_ecs::prelude::*;
use bevy_transform::components::Transform;
use camera_rig::{Rig, host};
use core::ops::{Deref, DerefMut};

/// A rig that drives this entity's `Transform`, and its `Projection` if it has one.
///
/// It derefs to the rig, so a system calls `look`, `set_active` or `push` on it directly. The plugin
/// calls `update`, `set_viewport` and `set_near_plane`.
///
/// The rig waits until it has seen every target that is not optional. If one of those is despawned
/// or disabled later, the rig goes on with its last place. An optional one is then absent.
#[derive(Component, Clone, Debug)]
#[require(Transform, Picture, ShelvedProjection, StepRecords)]
pub struct CameraRig<R: Rig> {
    pub(crate) rig: R,
    /// One for each of the rig's targets, in the order declared.
    pub(crate) bindings: Vec<TargetBinding>,
    /// Whether the rig was updated in this frame, so that its shot and events are new.
    pub(crate) ran: bool,
    /// Where the rig held its subject to be after that update.
    pub(crate) held: Option<[f32; 3]>,
    /// The colliders that hid the subject from its shot.
    pub(crate) hiders: Vec<Entity>,
    pub(crate) slots: Slots,
    pub(crate) bounds: AllBounds,
    pub(crate) playing: Playing,
    /// The last tuning file that it was given, good or bad.
    #[cfg(feature = "toml")]
    pub(crate) file: Option<crate::TuningFile>,
    #[cfg(feature = "toml")]
    pub(crate) tuning: camera_rig::tuning_file::Tuning<R>,
    #[cfg(feature = "playtest")]
    pub(crate) actions: crate::monitor::GameCalls,
}

impl<R: Rig> CameraRig<R> {
    /// A rig whose subject, its first target, is this entity.
    #[must_use]
    pub fn new(rig: R, subject: Entity) -> Self {
        let mut component = Self::without_targets(rig);
        if let Some(first) = component.bindings.first_mut() {
            first.entity = Some(subject);
        }
        component
    }

    /// A rig that says `targets: []`, or one whose targets are named later.
    #[must_use]
    pub fn without_targets(rig: R) -> Self {
        Self {
            rig,
            bindings: R::LAYOUT
                .targets()
                .enumerate()
                .map(TargetBinding::new::<R>)
                .collect(),
            ran: false,
            held: None,
            hiders: Vec::new(),
            slots: Slots::default(),
            bounds: AllBounds::default(),
            playing: Playing::default(),
            #[cfg(feature = "toml")]
            file: None,
            #[cfg(feature = "toml")]
            tuning: Default::default(),
            #[cfg(feature = "playtest")]
            actions: Default::default(),
        }
    }

    /// The same rig with another target named, as by [`set_target`](Self::set_target).
    #[must_use]
    pub fn with_target(mut self, name: &str, entity: Entity) -> Self {
        self.set_target(name, Some(entity));
        self
    }

    /// Says which entity the target `name` is, or that there is none. A name that is not in the
    /// rig's `targets` is logged as an error, and changes nothing.
    ///
    /// To the rig, a change of entity is a target that jumps. Put a
    /// [`RetargetBlend`](crate::RetargetBlend) beside the rig, or call [`Rig::cut`] with it.
    pub fn set_target(&mut self, name: &str, entity: Option<Entity>) {
        match self.bindings.iter_mut().find(|bound| bound.name == name) {
            Some(binding) => binding.entity = entity,
            None => log::error!(
                "the rig `{}` has no target `{name}`; its targets are `{}`",
                R::LAYOUT.name(),
                R::LAYOUT.targets().collect::<Vec<_>>().join("`, `"),
            ),
        }
    }

    /// The entity that was named for the target `name`.
    #[must_use]
    pub fn target(&self, name: &str) -> Option<Entity> {
        self.binding(name)?.entity
    }

    /// As [`Rig::shift_origin`]. It also moves a camera's own bounds while a
    /// [`LevelBounds`](crate::LevelBounds) stands in for them.
    pub fn shift_origin(&mut self, delta: impl Into<[f32; 3]>) {
        self.bounds.lift(&mut self.rig);
        self.rig.shift_origin(delta);
    }

    pub(crate) fn targets(&self) -> Option<R::Targets> {
        host::targets::<R>(|target, place| self.bindings[target].member(place))
    }

    fn binding(&self, name: &str) -> Option<&TargetBinding> {
        self.bindings.iter().find(|bound| bound.name == name)
    }
}

impl<R: Rig> Deref for CameraRig<R> {
    type Target = R;

    fn deref(&self) -> &R {
        &self.rig
    }
}

impl<R: Rig> DerefMut for CameraRig<R> {
    fn deref_mut(&mut self) -> &mut R {
        &mut self.rig
    }
}
