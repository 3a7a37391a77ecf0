//! Puts a rig's entity where the shot says.

use super::Picture;
use crate::places::rotation;
use bevy_ecs::prelude::*;
use bevy_math::{Affine3A, Mat3A, Vec3};
use bevy_transform::components::{GlobalTransform, Transform};
use bevy_transform::helper::TransformHelper;

pub(crate) fn write_transforms(
    pictures: Query<(Entity, &Picture, Option<&ChildOf>)>,
    mut transforms: ParamSet<(TransformHelper, Query<&mut Transform>)>,
) {
    for (entity, picture, child_of) in &pictures {
        let Some(view) = &picture.view else { continue };
        let helper = transforms.p0();
        let parent = child_of.and_then(|it| helper.compute_global_transform(it.parent()).ok());
        let local = match parent {
            Some(parent) => within(&parent, view.place),
            None => Some(view.place),
        };
        if let (Some(local), Ok(mut transform)) = (local, transforms.p1().get_mut(entity)) {
            transform.set_if_neq(local);
        }
    }
}

/// No `Transform` undoes a parent whose scale is uneven or 0, so this mends what propagation gave.
pub(crate) fn straighten(
    pictures: Query<(Entity, &Picture, &ChildOf)>,
    locals: Query<&Transform>,
    children: Query<&Children>,
    mut globals: Query<&mut GlobalTransform>,
) {
    for (entity, picture, child_of) in &pictures {
        let Some(view) = &picture.view else { continue };
        // Under any other parent, what the game has done to the `Transform` since then stays.
        let parent = globals.get(child_of.parent());
        if !parent.is_ok_and(|parent| is_uneven(parent.affine().matrix3)) {
            continue;
        }
        let mut due = vec![(entity, GlobalTransform::from(view.place))];
        while let Some((entity, place)) = due.pop() {
            if let Ok(mut global) = globals.get_mut(entity) {
                global.set_if_neq(place);
            }
            let placed = |child| Some((child, place * *locals.get(child).ok()?));
            due.extend(
                (children.get(entity).into_iter()).flat_map(|it| it.iter().filter_map(placed)),
            );
        }
    }
}

/// The `Transform` of a child that comes nearest to a place. A flat parent has none.
fn within(parent: &GlobalTransform, place: Transform) -> Option<Transform> {
    let is_solid = |it: &Affine3A| it.is_finite() && it.matrix3.determinant().is_normal();
    let inverse = Some(parent.affine()).filter(is_solid)?.inverse();
    let local = Some(inverse * place.compute_affine()).filter(is_solid)?;
    Some(match is_square(local.matrix3) {
        true => Transform::from_matrix(local.into()),
        false => Transform::from_translation(Vec3::from(local.translation))
            .with_rotation(rotation(&local.into())),
    })
}

/// Whether the axes have a length, and are at right angles.
fn is_square(axes: Mat3A) -> bool {
    let [x, y, z] = [axes.x_axis, axes.y_axis, axes.z_axis].map(|axis| axis / axis.length());
    [x.dot(y), y.dot(z), z.dot(x)]
        .iter()
        .all(|cosine| cosine.abs() < 1e-5)
}

fn is_uneven(axes: Mat3A) -> bool {
    let lengths = Vec3::from([axes.x_axis, axes.y_axis, axes.z_axis].map(|axis| axis.length()));
    !is_square(axes) || lengths.max_element() > 1.00001 * lengths.min_element()
}
