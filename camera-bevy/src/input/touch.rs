//! One finger looks or drags. Two also pinch, and twist a map.

use super::ui::Taken;
use super::{Hands, RigInput, Steering};
use bevy_camera::Camera;
use bevy_ecs::prelude::*;
use bevy_input::touch::Touches;
use bevy_math::Vec2;
use bevy_picking::pointer::PointerId;
use camera_rig::{Angle, Control, Look};

pub(super) fn read(
    mut cameras: Query<(&RigInput, &mut Hands, Option<&Camera>)>,
    touches: If<Res<Touches>>,
    taken: Res<Taken>,
) {
    for (input, mut hands, camera) in cameras
        .iter_mut()
        .filter(|(input, ..)| input.keyboard_and_pointer)
    {
        // A `Touch` keeps its last step while the finger rests, so the steps are measured here.
        let before = core::mem::take(&mut hands.fingers);
        let stayed = before.iter().filter_map(|&(id, _)| touches.get_pressed(id));
        let added = touches.iter_just_pressed().filter(|it| {
            camera.is_none_or(|it| it.is_active)
                && hands.viewport.contains(it.position())
                && !taken.has(PointerId::Touch(it.id()))
        });
        let now = Vec::from_iter(
            stayed
                .chain(added)
                .take(2)
                .map(|it| (it.id(), it.position())),
        );
        let is_same_hold = before.iter().map(|it| it.0).eq(now.iter().map(|it| it.0));
        let ends = |fingers: &[(u64, Vec2)]| Some((fingers.first()?.1, fingers.last()?.1));
        let (from, to) = (ends(&before), ends(&now));
        hands.fingers = now;
        // When a finger joins or leaves, their middle jumps. A frame with no drag lets go of the ground.
        let Some((c, d)) = to.filter(|_| is_same_hold || from.is_none()) else {
            continue;
        };
        let (a, b) = from.unwrap_or((c, d));
        if hands.steering == Steering::Points {
            let middle = hands.screen_point(c.midpoint(d));
            hands.controls.push(Control::Drag(middle));
        } else if c == d {
            hands.looks.push(input.turn(c - a));
        }
        if a != b && c != d {
            hands.zoom(a.distance(b) / c.distance(d));
            if hands.steering == Steering::Points {
                // On screen Y points down, so this angle is clockwise. The ground turns so as the view turns left.
                hands.looks.push(Look::delta(
                    Angle::radians(-(b - a).angle_to(d - c)),
                    Angle::ZERO,
                ));
            }
        }
    }
}
