//! Answers sweeps with a physics crate.

#[cfg(feature = "avian3d")]
mod avian;
#[cfg(feature = "rapier3d")]
mod rapier;
mod walls;

use crate::places::Places;
use crate::update::Rigs;
use crate::{CameraRig, CameraRigSystems, TargetGroup};
use bevy_app::{App, PostUpdate};
use bevy_ecs::prelude::*;
use bevy_ecs::system::{StaticSystemParam, SystemParam, SystemParamItem};
use bevy_math::{Isometry3d, Vec3};
use camera_rig::{Rig, Sweep, ViewKind, host};
use walls::Walls;

/// At most this many colliders are marked between a camera and one subject.
const MOST_HIDERS: usize = 8;

/// A physics crate's world.
trait Physics: SystemParam + 'static {
    /// The first collider that a sphere hits, among those that are no sensors and that `counts` accepts, and
    /// how far it gets. That is 0 for one that starts in a collider.
    fn cast(
        world: &SystemParamItem<Self>,
        sweep: Sweep,
        counts: &dyn Fn(Entity) -> bool,
    ) -> Option<(Entity, f32)>;

    /// Where the last step left a collider.
    fn place(world: &SystemParamItem<Self>, collider: Entity) -> Option<Isometry3d>;

    fn has_collider(world: &SystemParamItem<Self>, entity: Entity) -> bool;

    /// Whether the entity is a character, or a rigid body that is not static.
    fn is_moving_body(world: &SystemParamItem<Self>, entity: Entity) -> bool;
}

/// Both crates can write their transforms in `PostUpdate`, and rapier does by default.
pub(crate) fn run_after_writeback(app: &mut App) {
    #[cfg(feature = "avian3d")]
    app.configure_sets(
        PostUpdate,
        CameraRigSystems.after(avian3d::schedule::PhysicsSystems::Last),
    );
    #[cfg(feature = "rapier3d")]
    app.configure_sets(
        PostUpdate,
        CameraRigSystems.after(bevy_rapier3d::plugin::PhysicsSet::Writeback),
    );
}

fn update<R: Rig, P: Physics>(
    Rigs {
        mut rigs,
        mut frame,
    }: Rigs<R>,
    world: StaticSystemParam<P>,
    places: Places,
    parents: Query<&ChildOf>,
    groups: Query<&TargetGroup>,
) {
    let lineage = |entity| core::iter::once(entity).chain(parents.iter_ancestors(entity));
    // A target with no collider may be a part of a body, such as its mesh or a pivot.
    let body_of = |target| match P::has_collider(&world, target) {
        true => target,
        false => (lineage(target).find(|&it| P::is_moving_body(&world, it))).unwrap_or(target),
    };
    for (entity, mut rig) in &mut rigs {
        let named = rig.bindings.iter().filter_map(|binding| binding.entity);
        let in_groups = named.clone().filter_map(|it| groups.get(it).ok());
        let members = in_groups.flat_map(|group| &group.members);
        let own: Vec<_> = named
            .chain(members.map(|it| it.entity))
            .map(body_of)
            .collect();
        let counts = |collider| !lineage(collider).any(|it| own.contains(&it));
        let walls = Walls::<P>::new(&world, &places, rig.subject_height());
        frame.advance(entity, &mut rig, &mut |sweep| {
            Some(walls.cast(sweep, &counts)?.1)
        });

        let mut hiders = Vec::new();
        for sight in sight_lines(&rig) {
            for _ in 0..MOST_HIDERS {
                let Some((hider, _)) = walls.cast(sight, &|it| counts(it) && !hiders.contains(&it))
                else {
                    break;
                };
                hiders.push(hider);
            }
        }
        rig.hiders = hiders;
    }
}

/// The rays to the middle of the subject, or of each member of it, for a camera that keeps its distance.
fn sight_lines<R: Rig>(rig: &CameraRig<R>) -> Vec<Sweep> {
    let (shot, axes) = (rig.shot(), R::LAYOUT.axes());
    let keeps_away = matches!(
        shot.view,
        ViewKind::Fixed | ViewKind::Rail | ViewKind::TopDown
    ) && !axes.is_2d();
    let Some(subject) = rig.bindings.first().filter(|_| rig.ran && keeps_away) else {
        return Vec::new();
    };
    let up =
        Vec3::from(host::up_direction(&rig.rig).unwrap_or(axes.up().into())).normalize_or_zero();
    let members =
        (0..R::LAYOUT.group_size(0).unwrap_or(1)).filter_map(|place| subject.member(place));
    let middles =
        members.map(|(it, _)| Vec3::from(it.position()) + 0.5 * rig.subject_height() * up);
    // Under an orthographic lens, the line of sight does not pass through the eye.
    let line = |middle| {
        Some(Sweep::new(
            shot.ray(shot.screen_point(middle)?, 0.0).from,
            middle,
            0.0,
            u32::MAX,
        ))
    };
    middles
        .filter_map(line)
        .filter(|it| it.length() > 0.0)
        .collect()
}
