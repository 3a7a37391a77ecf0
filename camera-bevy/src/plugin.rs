//! Schedules the systems for one type of rig.

use crate::{RigImpulse, RigMessage, gizmos, message, projection, targets, update};
use bevy_app::{AnimationSystems, App, Plugin, PostUpdate};
use bevy_camera::CameraUpdateSystems;
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::ScheduleConfigs;
use bevy_ecs::system::{ScheduleSystem, SystemParam, SystemParamItem};
use bevy_transform::TransformSystems;
use camera_rig::{Axes, Rig, Surroundings};
use core::marker::PhantomData;

/// Runs every [`CameraRig<R>`](crate::CameraRig). Add one for each type of rig.
///
/// Bevy is right-handed, so a rig in left-handed axes does not build:
///
/// ```compile_fail,E0080
/// # use camera_bevy::prelude::*;
/// camera_rig! { rig Mirrored { axes: Axes::Y_UP_LH, camera Main { body: Follow } } }
/// let plugin = CameraRigPlugin::<Mirrored>::default();
/// ```
#[derive(Debug)]
pub struct CameraRigPlugin<R> {
    update: fn() -> ScheduleConfigs<ScheduleSystem>,
    rig: PhantomData<R>,
}

/// The plugin's systems. They run in `PostUpdate`: after animation, and before Bevy propagates
/// transforms and updates its cameras. Order a system before them if it moves a target there.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CameraRigSystems;

impl<R: Rig> Default for CameraRigPlugin<R> {
    fn default() -> Self {
        const {
            assert!(
                is_right_handed(R::LAYOUT.axes()),
                "Bevy is right-handed; remove the rig's `axes`, or pick right-handed ones"
            );
        }
        Self {
            update: || update::in_empty_space::<R>.into_configs(),
            rig: PhantomData,
        }
    }
}

impl<R: Rig> CameraRigPlugin<R> {
    /// Answers the rigs' sweeps with a system parameter of the game's that implements
    /// [`Surroundings`]. `Collide` needs one.
    ///
    /// The parameter may hold any queries and resources, except that it must not borrow
    /// `CameraRig<R>`, nor `Camera` or `Time` mutably.
    #[must_use]
    pub fn with_surroundings<P: SystemParam + 'static>(mut self) -> Self
    where
        for<'w, 's> SystemParamItem<'w, 's, P>: Surroundings,
    {
        self.update = || update::in_surroundings::<R, P>.into_configs();
        self
    }
}

impl<R: Rig> Plugin for CameraRigPlugin<R> {
    fn build(&self, app: &mut App) {
        let inputs = (targets::sample_targets::<R>, message::deliver_impulses::<R>).chain();
        let outputs = (
            update::write_transforms::<R>,
            projection::write_projections::<R>,
            message::forward_events::<R>,
            gizmos::draw::<R>,
        );
        let systems = (inputs, (self.update)(), outputs).chain();
        app.add_message::<RigImpulse>()
            .add_message::<RigMessage<R>>()
            .configure_sets(
                PostUpdate,
                CameraRigSystems
                    .after(AnimationSystems)
                    .before(TransformSystems::Propagate)
                    .before(CameraUpdateSystems),
            )
            .add_systems(PostUpdate, systems.in_set(CameraRigSystems));
    }
}

/// Whether right × up points backward.
const fn is_right_handed(axes: Axes) -> bool {
    let (right, up, forward) = (axes.right(), axes.up(), axes.forward());
    let along_forward = forward.x * (right.y * up.z - right.z * up.y)
        + forward.y * (right.z * up.x - right.x * up.z)
        + forward.z * (right.x * up.y - right.y * up.x);
    along_forward < 0.0
}
