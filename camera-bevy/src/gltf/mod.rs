//! Turns the marked objects of a glTF scene into level components, inside Bevy's loader. So a scene spawns with
//! them, and reloads with them.
//!
//! `object` reads a node, `convert` gives it its components, and `motion` samples its animation.

mod convert;
mod motion;
mod object;

use bevy_animation::AnimationClip;
use bevy_app::App;
use bevy_asset::LoadContext;
use bevy_camera::Camera3d;
use bevy_camera::visibility::Visibility;
use bevy_ecs::prelude::*;
use bevy_gltf::extensions::{
    ErasedGltfExtensionHandler, GltfExtensionHandler, GltfExtensionHandlers,
};
use bevy_transform::components::Transform;
use convert::Converter;
use object::Object;

pub(crate) fn register(app: &mut App) {
    let handlers = app
        .world_mut()
        .get_resource_or_init::<GltfExtensionHandlers>();
    // No file loads while plugins are being built.
    match handlers.0.try_write() {
        Some(mut handlers) => handlers.push(Box::new(Importer::default())),
        None => log::error!(
            "glTF files were loading before `CameraRigPlugin` was added, so their cameras are not read"
        ),
    }
}

/// Each file gets a copy.
#[derive(Clone, Default)]
struct Importer {
    clips: Vec<AnimationClip>,
    /// The nodes of the scene that is being built.
    objects: Vec<Object>,
    has_cameras: bool,
}

impl GltfExtensionHandler for Importer {
    fn dyn_clone(&self) -> Box<dyn ErasedGltfExtensionHandler> {
        Box::new(self.clone())
    }

    fn on_root(
        &mut self,
        _: &mut LoadContext<'_>,
        file: &gltf::Gltf,
        _: &bevy_gltf::GltfLoaderSettings,
    ) {
        self.has_cameras = file.cameras().len() > 0;
    }

    fn on_animation(
        &mut self,
        _: &mut LoadContext<'_>,
        _: &gltf::Animation,
        clip: &mut AnimationClip,
    ) {
        self.clips.extend(self.has_cameras.then(|| clip.clone()));
    }

    fn on_gltf_node(
        &mut self,
        _: &mut LoadContext<'_>,
        node: &gltf::Node,
        entity: &mut EntityWorldMut,
    ) {
        self.objects.push(Object::of(node, entity));
    }

    fn on_scene_completed(
        &mut self,
        context: &mut LoadContext<'_>,
        _: &gltf::Scene,
        root: Entity,
        world: &mut World,
    ) {
        let objects = core::mem::take(&mut self.objects);
        let mut converter = Converter::new(world, root, &objects, &self.clips);
        converter.convert();
        for (object, cause) in &converter.mistakes {
            log::error!("`{object}` in `{}`: {cause}", context.path());
        }
        // Bevy would draw through the first of these, beside the game's own camera.
        if objects.iter().any(|it| it.role().is_some()) {
            for object in objects.iter().filter(|it| it.lens.is_some()) {
                let mut entity = world.entity_mut(object.entity);
                let place = entity.get::<Transform>().copied().unwrap_or_default();
                entity
                    .remove_with_requires::<Camera3d>()
                    .insert((place, Visibility::default()));
            }
        }
    }
}
