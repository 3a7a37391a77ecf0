//! Draws each camera of a rig, and each of its parts.

use super::frustum::frustum;
use super::{Line, LineKind, Pen};
use camera_runtime::__private::{Isometry, Space};
use camera_runtime::stage::{Quat, Vec3};
use camera_runtime::tree::{Key, Owner, Part, RigTree};
use camera_runtime::{Fade, Rig};
use core::any::Any;

pub(crate) fn draw<R: Rig>(rig: &R, each: &mut dyn FnMut(Line<R::Camera>)) {
    let (director, axes, shot) = (rig.__parts().2, R::LAYOUT.axes(), rig.shot());
    for owner in rig.owners() {
        let (camera, pose, shows) = match owner {
            Owner::Camera(index) => {
                let is_off = R::LAYOUT.camera(index).is_zone() && !director.is_active(index);
                (R::CAMERAS[index], director.running_pose(index), !is_off)
            }
            Owner::Rig => (shot.camera, director.blended_pose(axes), false),
        };
        if !shows && pose.is_none() {
            continue;
        }
        let sink = &mut |kind, from: Vec3, to: Vec3| {
            each(Line {
                from: from.into(),
                to: to.into(),
                kind,
                camera,
            })
        };
        if let Some(mut pose) = pose {
            let pen = &mut Pen::__new(sink, axes, None, Isometry::WORLD);
            pen.set_kind(LineKind::Frustum);
            if owner == Owner::Rig {
                pen.set_kind(LineKind::Shot);
                pose.position = shot.position.into();
                pose.rotation = Quat::from_array(shot.rotation);
                pose.lens = shot.lens;
            }
            frustum(&pose, director.aspect(), pen);
        }
        rig.each_part(owner, &mut |key, part| {
            let space = director.space(Space::of_stage(owner, key, part.is_in_world(), R::__TABLE));
            let pen = &mut Pen::__new(sink, axes, pose, space);
            if let Part::Volume(volume) = part {
                pen.set_kind(LineKind::Zone);
                volume.outline(0.0, pen);
                if let Some(depth) = fade_depth(rig, owner) {
                    pen.set_kind(LineKind::FadeBand);
                    volume.outline(depth, pen);
                }
                pen.set_kind(LineKind::Other);
            }
            if let Some(stage) = part.stage().filter(|_| part.is_enabled()) {
                stage.draw(pen);
            }
        });
    }
}

/// The width of a zone's fade band, if it has one. A manager takes over by a timed blend.
fn fade_depth(rig: &dyn RigTree, zone: Owner) -> Option<f32> {
    let fade = rig.part(zone, Key::Fade)?.param(None)? as &dyn Any;
    let fade = fade
        .downcast_ref::<Fade>()
        .filter(|_| rig.part(zone, Key::Settings).is_none())?;
    (!fade.timed && fade.depth > 0.0).then_some(fade.depth)
}
