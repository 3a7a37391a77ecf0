//! Turns entities into a rig's targets.

mod details;
mod fixed_steps;
mod sample;

pub use details::{GroupMember, ModelAxes, RetargetBlend, TargetDetails, TargetGroup};
pub(crate) use fixed_steps::{StepRecords, follow_steps};

use crate::CameraRig;
use bevy_ecs::entity::EntityHashMap;
use bevy_ecs::prelude::*;
use bevy_math::Vec3;

use camera_rig::{Rig, Target, host};

use fixed_steps::Notice;
use sample::{Sampled, Sampler, TargetSource};

/// One of a rig's targets, and the entity that plays it.
#[derive(Clone, Debug)]
pub(crate) struct TargetBinding {
    pub name: &'static str,
    pub entity: Option<Entity>,
    /// What the rig gets in this frame.
    pub sample: Option<Target>,
    /// The entity that the sample is of.
    sampled: Option<Entity>,
    required: bool,
    missed: bool,
    /// For a target that the rig declares as a group, each of its places.
    seats: Vec<Option<Sampled>>,
}

impl TargetBinding {
    pub fn new<R: Rig>((index, name): (usize, &'static str)) -> Self {
        let all_others = |other| (other != name).then(|| Target::at(Vec3::ZERO));
        Self {
            name,
            entity: None,
            sample: None,
            sampled: None,
            required: R::targets_from(all_others).is_none(),
            missed: false,
            seats: vec![None; R::LAYOUT.group_size(index).unwrap_or(0)],
        }
    }

    /// The member in a place of a group with its weight, or else the target itself in place 0.
    pub fn member(&self, place: usize) -> Option<(Target, f32)> {
        let sample = self.sample?;
        match self.seats.get(place) {
            Some(seat) => seat.map(|it| (it.target, it.weight)),
            None => Some((sample, 1.0)),
        }
    }

    /// Keeps each member in the place that it had, so that the rig sees who has left and who has joined.
    /// Any that there is no place for share the last one, as one ball.
    fn seat(&mut self, mut members: Vec<Sampled>) {
        for seat in &mut self.seats {
            let place = seat.and_then(|old| members.iter().position(|it| it.entity == old.entity));
            *seat = place.map(|place| members.remove(place));
        }
        let mut members = members.into_iter();
        for seat in self.seats.iter_mut().filter(|seat| seat.is_none()) {
            *seat = members.next();
        }
        if let (Some(Some(last)), rest @ [_, ..]) = (self.seats.last_mut(), members.as_slice()) {
            let all = rest.iter().chain([&*last]).map(|it| (it.target, it.weight));
            last.target = Target::group(all).unwrap_or(last.target);
        }
    }

    /// Takes this frame's sample, and gives whether that is of another entity than the last.
    fn take(&mut self, found: Option<Target>) -> bool {
        let is_other = found.is_some() && self.sample.is_some() && self.sampled != self.entity;
        self.missed = self.required && found.is_none();
        (self.sample, self.sampled) = match self.missed {
            true => (
                self.sample.map(|last| last.moving(Vec3::ZERO)),
                self.sampled,
            ),
            false => (found, self.entity),
        };
        is_other
    }

    fn why_missing(&self, scene: &TargetSource) -> String {
        match self.entity {
            None => "no entity is named for it".into(),
            Some(group) if scene.groups.contains(group) => format!("the group {group} is empty"),
            Some(entity) => {
                (scene.places.get(entity).err()).map_or_else(String::new, |why| why.to_string())
            }
        }
    }
}

pub(crate) fn sample_targets<R: Rig>(
    mut rigs: Query<(
        Entity,
        &mut CameraRig<R>,
        &mut StepRecords,
        Option<&RetargetBlend>,
    )>,
    scene: TargetSource,
) {
    for (camera, mut component, mut records, blend) in &mut rigs {
        let notice = notice(&component);
        #[cfg(feature = "playtest")]
        {
            component.actions.warp |= notice.warp;
        }
        let CameraRig { rig, bindings, .. } = &mut *component;
        let mut sampler = Sampler {
            scene: &scene,
            axes: R::LAYOUT.axes(),
            notice,
            records: &mut records.0,
            motions: EntityHashMap::default(),
        };
        for (index, binding) in bindings.iter_mut().enumerate() {
            let (found, members) = binding.entity.and_then(|it| sampler.sample(it)).unzip();
            if binding.required && found.is_none() && !binding.missed {
                let (rig, name, why) =
                    (R::LAYOUT.name(), binding.name, binding.why_missing(&scene));
                log::warn!("the rig `{rig}` on {camera} lacks its target `{name}`: {why}");
            }
            if binding.take(found)
                && let Some(blend) = blend.filter(|_| is_in_view(rig, index))
            {
                rig.reblend(*blend.0);
            }
            match members {
                Some(members) => binding.seat(members),
                // A required group stays where it was last seen, as any such target does.
                None => binding
                    .seats
                    .iter_mut()
                    .flatten()
                    .for_each(|it| it.target = it.target.moving(Vec3::ZERO)),
            }
        }
        let motions = sampler.motions;
        if motions.values().any(|motion| motion.needs_cut) {
            rig.cut();
        }
        records.0.retain(|entity, _| motions.contains_key(entity));
    }
}

/// The game calls the rig directly, so its calls are read from what they have done.
fn notice<R: Rig>(component: &CameraRig<R>) -> Notice {
    let (held, given) = (host::target_position(&component.rig, 0), component.held);
    let has_run = component.ran;
    Notice {
        cut: has_run && host::will_cut(&component.rig),
        reblend: held.is_none(),
        warp: has_run && held.is_some() && held != given,
    }
}

/// Whether a camera that shows follows this target, or looks at it.
fn is_in_view<R: Rig>(rig: &R, target: usize) -> bool {
    R::CAMERAS.iter().enumerate().any(|(index, &camera)| {
        rig.share(camera) > 0.0 && R::LAYOUT.camera(index).targets().contains(&target)
    })
}
