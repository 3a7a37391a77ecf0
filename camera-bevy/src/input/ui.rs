//! Finds the input that Bevy's UI or egui has taken.

use crate::by_name;
use bevy_camera::Camera;
use bevy_color::{Alpha, Color};
use bevy_ecs::prelude::*;
use bevy_picking::hover::{HoverMap, Hovered};
use bevy_picking::pointer::PointerId;
use bevy_transform::components::Transform;
use bevy_window::Window;

#[derive(Resource, Default)]
pub(super) struct Taken {
    /// The pointers that are over a UI.
    pointers: Vec<PointerId>,
    /// Whether egui is using a pointer. It does not say which.
    all_pointers: bool,
    pub keyboard: bool,
}

impl Taken {
    pub fn has(&self, pointer: PointerId) -> bool {
        self.all_pointers || self.pointers.contains(&pointer)
    }
}

pub(super) fn survey(world: &mut World) {
    let hovers = world
        .get_resource::<HoverMap>()
        .into_iter()
        .flat_map(|it| it.iter());
    let covered = hovers.filter(|(_, hits)| hits.keys().any(|&it| is_ui(world, it)));
    let taken = Taken {
        pointers: covered.map(|(&pointer, _)| pointer).collect(),
        ..Taken::default()
    };
    #[cfg(feature = "egui")]
    let taken = match world.get_resource::<bevy_egui::input::EguiWantsInput>() {
        Some(egui) => Taken {
            all_pointers: egui.wants_any_pointer_input(),
            keyboard: egui.wants_any_keyboard_input(),
            ..taken
        },
        None => taken,
    };
    *world.resource_mut() = taken;
}

fn is_ui(world: &World, entity: Entity) -> bool {
    let mut lineage = crate::lineage::lineage(world, entity);
    match world.get_entity(entity) {
        // Egui reports a hit on the camera that draws it.
        Ok(it) if it.contains::<Camera>() => true,
        Ok(it) if !it.contains::<Window>() && !it.contains::<Transform>() => {
            lineage.any(|it| is_solid(world, it))
        }
        _ => false,
    }
}

/// Whether a node shows or takes clicks. Most HUDs have one that does neither and covers the whole screen.
fn is_solid(world: &World, node: Entity) -> bool {
    by_name::get::<Color>(world, node, ["BackgroundColor", ".0"]).is_none_or(|it| it.alpha() > 0.0)
        || world.get::<Hovered>(node).is_some()
        || ["Button", "ImageNode", "Interaction"]
            .iter()
            .any(|name| by_name::find(world, node, name).is_some())
}
