//! Marks what is in a camera's way, for the game to fade.

use super::Picture;
use crate::TargetGroup;
use bevy_camera::Camera;
use bevy_ecs::entity::EntityHashMap;
use bevy_ecs::prelude::*;
use bevy_time::{Real, Time};

/// The seconds in which something that hides the subject fades out, or back in.
const FADING: f32 = 0.25;

/// The plugin puts this on what is in a camera's way, and the game fades that as it sees fit.
///
/// The subject gets it as the eye comes close. With avian or rapier, so does each collider that hides the
/// subject from a fixed, rail or top-down camera. It stays, with an amount of 0, so `Changed<FadeOut>` is all
/// that a system needs.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct FadeOut {
    /// How far to fade it, from 0 (whole) to 1.
    pub amount: f32,
    /// The camera that asks for the most, or did so last.
    pub camera: Entity,
}

pub(crate) fn mark(
    mut commands: Commands,
    pictures: Query<(Entity, &Picture, Option<&Camera>)>,
    groups: Query<(), With<TargetGroup>>,
    mut marked: Query<(Entity, &mut FadeOut)>,
    time: Res<Time<Real>>,
) {
    let (mut wanted, mut step) = (
        EntityHashMap::<FadeOut>::default(),
        time.delta_secs() / FADING,
    );
    let mut subjects = Vec::new();
    for (camera, picture, _) in pictures
        .iter()
        .filter(|(.., it)| it.is_none_or(|it| it.is_active))
    {
        let Some(view) = &picture.view else { continue };
        // A cut shows another picture, so there is nothing to ease from.
        step = if view.shot.cut { 1.0 } else { step };
        let subject = picture.subject.filter(|&it| !groups.contains(it));
        subjects.extend(subject);
        let hiders = view.hiders.iter().map(|&it| (it, 1.0));
        for (entity, amount) in hiders.chain(subject.map(|it| (it, view.shot.subject_fade()))) {
            if amount > wanted.get(&entity).map_or(0.0, |it| it.amount) {
                wanted.insert(entity, FadeOut { amount, camera });
            }
        }
    }
    // A subject's amount is smooth already, and must keep up with the near plane.
    let eased = |entity, from: f32, to: FadeOut| match subjects.contains(&entity) {
        true => to,
        false => FadeOut {
            amount: to.amount.clamp(from - step, from + step),
            ..to
        },
    };
    for (entity, mut fade) in &mut marked {
        let goal = wanted.remove(&entity).unwrap_or(FadeOut {
            amount: 0.0,
            ..*fade
        });
        fade.set_if_neq(eased(entity, fade.amount, goal));
    }
    for (entity, goal) in wanted {
        commands.entity(entity).try_insert(eased(entity, 0.0, goal));
    }
}
