//! Advances each rig.

use crate::CameraRig;
use crate::shake::{Shaken, Tremors};
use bevy_ecs::prelude::*;
use bevy_ecs::system::{StaticSystemParam, SystemParam, SystemParamItem};
use bevy_time::{Real, Time, Virtual};
use camera_rig::stage::EmptySpace;
use camera_rig::{Rig, Surroundings, Tick};
use core::marker::PhantomData;

#[derive(SystemParam)]
pub(crate) struct Rigs<'w, 's, R: Rig> {
    pub rigs: Query<'w, 's, (Entity, &'static mut CameraRig<R>)>,
    pub frame: FrameInputs<'w, 's, R>,
}

/// All that an update needs beside the rig and its walls.
#[derive(SystemParam)]
pub(crate) struct FrameInputs<'w, 's, R: Rig> {
    game_time: Res<'w, Time<Virtual>>,
    real_time: Res<'w, Time<Real>>,
    tremors: Res<'w, Tremors>,
    #[cfg(feature = "playtest")]
    monitors: Query<'w, 's, &'static mut crate::RigMonitor<R>>,
    rig: PhantomData<(&'s (), R)>,
}

impl<R: Rig> FrameInputs<'_, '_, R> {
    pub fn advance(
        &mut self,
        entity: Entity,
        rig: &mut CameraRig<R>,
        walls: &mut impl Surroundings,
    ) {
        let targets = rig.targets();
        rig.ran = targets.is_some();
        let Some(targets) = targets else { return };
        let real = self.real_time.delta().min(self.game_time.max_delta());
        let tick = Tick::game(self.game_time.delta()).real(real);
        let surroundings = &mut Shaken(walls, &self.tremors);
        let known = rig.shot().issues;
        rig.update_in(surroundings, tick, targets);
        rig.held = camera_rig::host::target_position(&rig.rig, 0);
        let issues = rig.shot().issues.iter();
        for issue in issues.filter(|&issue| !known.contains(issue)) {
            let issue = rig.describe(issue);
            log::warn!("the rig `{}` on {entity}: {issue}", R::LAYOUT.name());
        }
        #[cfg(feature = "playtest")]
        {
            let actions = core::mem::take(&mut rig.actions);
            if let Ok(mut monitor) = self.monitors.get_mut(entity) {
                monitor.watch(entity, rig, actions, surroundings, self.game_time.delta());
            }
        }
    }
}

pub(crate) fn in_empty_space<R: Rig>(
    Rigs {
        mut rigs,
        mut frame,
    }: Rigs<R>,
) {
    for (entity, mut rig) in &mut rigs {
        frame.advance(entity, &mut rig, &mut EmptySpace);
    }
}

pub(crate) fn in_surroundings<R: Rig, P: SystemParam + 'static>(
    Rigs {
        mut rigs,
        mut frame,
    }: Rigs<R>,
    mut surroundings: StaticSystemParam<P>,
) where
    for<'w, 's> SystemParamItem<'w, 's, P>: Surroundings,
{
    for (entity, mut rig) in &mut rigs {
        frame.advance(entity, &mut rig, &mut *surroundings);
    }
}
