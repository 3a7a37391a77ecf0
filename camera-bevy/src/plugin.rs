//! Schedules the systems for one type of rig.

use crate::picture::{self, aspect, effects, fade, projection, shadows, transform};
use crate::{LevelBounds, LevelCamera, LevelPart, LevelShake, LevelShape, RigImpulse, RigMessage};
use crate::{ModelAxes, RetargetBlend, TargetDetails, TargetGroup};
use crate::{gizmos, input, level, message, shake, split, targets, update};
use bevy_app::{AnimationSystems, App, First, Plugin, PostUpdate};
use bevy_camera::CameraUpdateSystems;
use bevy_camera::visibility::VisibilitySystems;
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::ScheduleConfigs;
use bevy_ecs::system::{ScheduleSystem, SystemParam, SystemParamItem};
use bevy_light::SimulationLightSystems::UpdateDirectionalLightCascades;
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
    pub(crate) update: fn() -> ScheduleConfigs<ScheduleSystem>,
    rig: PhantomData<R>,
}

/// The plugin's systems. They run in `PostUpdate`: after animation and physics, and before Bevy
/// propagates transforms and updates its cameras. Order a system before them if it moves a target
/// there.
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
    /// `CameraRig<R>`, nor `Time` mutably.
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
        if !app.is_plugin_added::<SharedPlugin>() {
            app.add_plugins(SharedPlugin);
        }
        app.world_mut()
            .resource_mut::<level::Survey>()
            .layouts
            .push(R::LAYOUT);
        let inputs = (
            #[cfg(feature = "toml")]
            crate::tuning::apply::<R>,
            #[cfg(feature = "egui")]
            crate::panel::keep_solos::<R>,
            aspect::set_aspects::<R>,
            aspect::set_near_planes::<R>,
            targets::sample_targets::<R>,
            level::fill_rigs::<R>,
            message::deliver_impulses::<R>,
        );
        let outputs = (
            picture::publish::<R>,
            message::forward_events::<R>,
            gizmos::draw::<R>,
        );
        let systems = (inputs.chain(), (self.update)(), outputs).chain();
        app.add_message::<RigMessage<R>>().add_systems(
            PostUpdate,
            (
                split::announce::<R>.in_set(Step::Announce),
                systems.in_set(Step::Run),
            ),
        );
        input::add_delivery::<R>(app);
        #[cfg(feature = "egui")]
        crate::panel::add::<R>(app);
    }
}

/// What all types of rig share.
struct SharedPlugin;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    Announce,
    /// It reads the level once for all rigs.
    Survey,
    Run,
    /// It writes what the rigs have shot to Bevy's cameras.
    Write,
}

impl Plugin for SharedPlugin {
    fn build(&self, app: &mut App) {
        let rig_systems = CameraRigSystems
            .after(AnimationSystems)
            .before(TransformSystems::Propagate)
            .before(CameraUpdateSystems);
        let steps = (Step::Announce, Step::Survey, Step::Run, Step::Write);
        let surveys = (picture::clear, level::survey, shake::gather, split::gather);
        let writes = (
            transform::write_transforms,
            projection::write_projections,
            effects::write,
            shadows::move_cascades,
            fade::mark,
        );
        let mends = (
            transform::straighten.after(TransformSystems::Propagate),
            split::widen_projections.after(CameraUpdateSystems),
        )
            .before(VisibilitySystems::UpdateFrusta)
            .before(UpdateDirectionalLightCascades);
        app.add_message::<RigImpulse>()
            .init_resource::<level::Survey>()
            .init_resource::<shake::Tremors>()
            .register_type::<(LevelBounds, LevelCamera, LevelPart, LevelShake, LevelShape)>()
            .register_type::<(crate::LevelSequence, level::LevelKeys)>()
            .register_type::<(ModelAxes, RetargetBlend, TargetDetails, TargetGroup)>()
            .init_resource::<effects::ClosedShutters>()
            .init_resource::<shadows::OwnCascades>()
            .configure_sets(
                PostUpdate,
                (rig_systems, steps.chain().in_set(CameraRigSystems)),
            )
            .add_systems(First, (effects::reopen_shutters, shadows::put_back))
            .add_systems(
                PostUpdate,
                (
                    surveys.in_set(Step::Survey),
                    (split::split, writes).chain().in_set(Step::Write),
                    mends,
                ),
            );
        input::add_reading(app);
        #[cfg(feature = "gltf")]
        crate::gltf::register(app);
        targets::follow_steps(app);
        #[cfg(feature = "egui")]
        app.add_systems(First, crate::panel::surface::choose);
        #[cfg(any(feature = "avian3d", feature = "rapier3d"))]
        crate::physics::run_after_writeback(app);
        #[cfg(feature = "toml")]
        crate::tuning::register(app);
    }

    #[cfg(feature = "toml")]
    fn finish(&self, app: &mut App) {
        crate::tuning::register(app);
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
