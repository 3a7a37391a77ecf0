//! One node of a scene, with the custom properties that its designer gave it.

use crate::LevelShape;
use bevy_ecs::prelude::*;
use bevy_math::Vec3;
use camera_rig::{Angle, Lens};
use gltf::camera::Projection;
use serde_json::{Map, Value};

/// The properties that say what an object is.
const ROLES: [&str; 6] = [
    "rig_zone",
    "rig_camera",
    "rig_bounds",
    "rig_shake",
    "rig_sequence",
    "rig_part",
];
/// The others that are ours. The export script writes all but the first two.
const DETAILS: [&str; 7] = [
    "rig_takes",
    "rig_time",
    "rig_span",
    "rig_box",
    "rig_sphere",
    "rig_lens",
    "rig_focus",
];

#[derive(Clone)]
pub(super) struct Object {
    pub entity: Entity,
    pub name: String,
    /// By names in lower case, with no spaces round them.
    pub properties: Map<String, Value>,
    /// For a camera, its lens and the shape of the picture that it was made for.
    pub lens: Option<(Lens, Option<f32>)>,
    /// For a mesh, the corners of the box round it.
    corners: Option<(Vec3, Vec3)>,
}

impl Object {
    pub fn of(node: &gltf::Node, entity: &EntityWorldMut) -> Self {
        let extras = node
            .extras()
            .as_ref()
            .and_then(|it| serde_json::from_str::<Map<_, _>>(it.get()).ok());
        // A table belongs to an add-on.
        let properties = extras
            .into_iter()
            .flatten()
            .filter(|(_, value)| !value.is_object());
        let boxes = node
            .mesh()
            .into_iter()
            .flat_map(|it| it.primitives())
            .map(|it| it.bounding_box());
        Self {
            entity: entity.id(),
            name: entity
                .get::<Name>()
                .map(Name::to_string)
                .unwrap_or_default(),
            properties: properties
                .map(|(key, value)| (key.trim().to_lowercase(), value))
                .collect(),
            lens: node.camera().map(|camera| match camera.projection() {
                Projection::Perspective(it) => (
                    Lens::perspective(Angle::radians(it.yfov())),
                    it.aspect_ratio(),
                ),
                Projection::Orthographic(it) => (
                    Lens::orthographic(2.0 * it.ymag()),
                    Some(it.xmag() / it.ymag()),
                ),
            }),
            corners: boxes
                .map(|it| (Vec3::from(it.min), Vec3::from(it.max)))
                .reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))),
        }
    }

    pub fn roles(&self) -> impl Iterator<Item = (&'static str, String)> {
        ROLES
            .into_iter()
            .filter_map(|role| Some((role, self.text(role)?)))
    }

    pub fn role(&self) -> Option<(&'static str, String)> {
        self.roles().next()
    }

    pub fn text(&self, key: &str) -> Option<String> {
        self.properties.get(key).map(as_text)
    }

    pub fn number(&self, key: &str) -> Option<f32> {
        self.text(key)?
            .parse()
            .ok()
            .filter(|it: &f32| it.is_finite())
    }

    /// The properties that are tuning paths, with their values as in a tuning file.
    pub fn params(&self) -> impl Iterator<Item = (String, String)> {
        let params = self
            .properties
            .iter()
            .filter(|(key, _)| !key.starts_with("rig_"));
        params.map(|(key, value)| (key.clone(), as_text(value)))
    }

    /// Each property that is not ours but seems meant to be, and the one that is nearest to it.
    pub fn misspelt(&self) -> impl Iterator<Item = (&str, &'static str)> {
        self.properties.keys().filter_map(|key| {
            let nearest = crate::level::nearest(key, ROLES.into_iter().chain(DETAILS))?;
            // Other tools use the prefix too, as in `rig_id`.
            let is_meant = strsim::osa_distance(key, nearest) <= 2
                || self.role().is_some() && key.starts_with("rig_");
            (is_meant && key != nearest).then_some((key.as_str(), nearest))
        })
    }

    /// The middle and the shape of its mesh, or of the cube or the sphere that an empty is drawn as.
    pub fn shape(&self) -> Option<(Vec3, LevelShape)> {
        let of_mesh = self.corners.map(|(low, high)| {
            (
                low.midpoint(high),
                LevelShape::Box {
                    half_size: 0.5 * (high - low),
                },
            )
        });
        let cube = self.number("rig_box").map(|size| LevelShape::Box {
            half_size: Vec3::splat(size),
        });
        let sphere = self
            .number("rig_sphere")
            .map(|radius| LevelShape::Sphere { radius });
        of_mesh.or(sphere.or(cube).map(|shape| (Vec3::ZERO, shape)))
    }
}

fn as_text(value: &Value) -> String {
    match value {
        Value::String(text) => text.trim().into(),
        Value::Array(items) => {
            format!("[{}]", Vec::from_iter(items.iter().map(as_text)).join(", "))
        }
        other => other.to_string(),
    }
}
