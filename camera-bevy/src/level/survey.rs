//! Reads the level's entities once in each frame, for all rigs.

use super::keys::{LevelKey, LevelKeys};
use super::{LevelBounds, LevelCamera, LevelPart, LevelSequence, LevelShape, label, nearest};
use crate::places::{Missing, Places};
use bevy_ecs::entity::EntityHashMap;
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use bevy_math::Vec3;
use bevy_transform::components::GlobalTransform;
use camera_rig::{CameraLayout, Layout};

/// The cameras and bounds that are in the level now, each in a steady order.
#[derive(Resource, Default)]
pub(crate) struct Survey {
    /// The declaration of each type of rig that has a plugin.
    pub layouts: Vec<Layout>,
    pub(super) cameras: Vec<(Entity, PlacedCamera)>,
    pub(super) bounds: Vec<(Entity, String, PlacedShape)>,
    /// Each with its name.
    pub(super) sequences: Vec<(String, LevelSequence)>,
    complaints: Complaints,
}

/// A [`LevelCamera`] and its parts, in the world.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct PlacedCamera {
    pub camera: LevelCamera,
    pub name: Option<Name>,
    pub own_place: GlobalTransform,
    pub shapes: Vec<PlacedShape>,
    pub eye: Option<GlobalTransform>,
    pub look_at: Option<Vec3>,
    pub rail: Vec<Vec3>,
    pub keys: Vec<LevelKey>,
    pub bounds: Option<PlacedShape>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct PlacedShape {
    pub shape: Option<LevelShape>,
    pub place: GlobalTransform,
}

/// Logs what is wrong with an entity once, and not in every frame.
#[derive(Clone, Debug, Default)]
pub(super) struct Complaints {
    known: EntityHashMap<String>,
    current: EntityHashMap<String>,
}

impl Complaints {
    pub fn add(&mut self, entity: Entity, complaint: String) {
        if self.known.get(&entity) != Some(&complaint) {
            log::error!("{complaint}");
        }
        self.current.insert(entity, complaint);
    }

    pub fn end_frame(&mut self) {
        self.known = core::mem::take(&mut self.current);
    }
}

type Parent = Or<(With<LevelCamera>, With<LevelBounds>)>;

#[derive(SystemParam)]
pub(crate) struct LevelEntities<'w, 's> {
    places: Places<'w, 's>,
    names: Query<'w, 's, &'static Name>,
    shapes: Query<'w, 's, &'static LevelShape>,
    parts: Query<'w, 's, &'static LevelPart>,
    keys: Query<'w, 's, &'static LevelKeys>,
    children: Query<'w, 's, &'static Children>,
    roots: Query<'w, 's, (), Parent>,
}

impl LevelEntities<'_, '_> {
    fn solid(&self, entity: Entity) -> Result<PlacedShape, Missing> {
        let shape = self.shapes.get(entity).ok().cloned();
        Ok(PlacedShape {
            shape,
            place: self.places.get(entity)?,
        })
    }

    fn placed(&self, entity: Entity, camera: &LevelCamera, own: &PlacedShape) -> PlacedCamera {
        let mut placed = PlacedCamera {
            camera: camera.clone(),
            name: self.names.get(entity).ok().cloned(),
            own_place: own.place,
            shapes: Vec::from_iter(own.shape.is_some().then(|| own.clone())),
            eye: None,
            look_at: None,
            rail: Vec::new(),
            keys: self
                .keys
                .get(entity)
                .map(|it| it.0.clone())
                .unwrap_or_default(),
            bounds: None,
        };
        self.add_parts(entity, &mut placed);
        placed
    }

    fn add_parts(&self, parent: Entity, placed: &mut PlacedCamera) {
        let children = self
            .children
            .get(parent)
            .into_iter()
            .flat_map(|it| it.iter());
        for child in children.filter(|&child| !self.roots.contains(child)) {
            let Ok(solid) = self.solid(child) else {
                continue;
            };
            match self.parts.get(child) {
                Ok(LevelPart::Eye) => placed.eye = Some(solid.place),
                Ok(LevelPart::LookAt) => placed.look_at = Some(solid.place.translation()),
                Ok(LevelPart::RailPoint) => placed.rail.push(solid.place.translation()),
                Ok(LevelPart::Bounds) => placed.bounds = Some(solid),
                Err(_) if solid.shape.is_some() => placed.shapes.push(solid),
                Err(_) => {}
            }
            self.add_parts(child, placed);
        }
    }
}

/// What an entity is called, what its id names in a rig, and the test for one of those.
type Kind = (&'static str, &'static str, fn(&CameraLayout) -> bool);
const CAMERA: Kind = ("camera", "pool", |it| it.is_pool());
const BOUNDS: Kind = ("bounds", "camera", |it| !it.is_pool());
const SEQUENCE: Kind = ("sequence", "sequence", |it| it.is_manager());

impl Survey {
    /// The entity's shape and place, if it is in the level and some rig knows the id that it names.
    fn admit(
        &mut self,
        level: &LevelEntities,
        entity: Entity,
        id: &str,
        (what, kind, is_of_kind): Kind,
    ) -> Option<PlacedShape> {
        let ids = |layout: &Layout| layout.cameras().filter(is_of_kind).map(CameraLayout::id);
        let start = || {
            format!(
                "the {what} {} cannot be placed",
                label(entity, level.names.get(entity).ok())
            )
        };
        let complaint = match level.solid(entity) {
            Err(Missing::Disabled(_)) => return None,
            Err(why) => format!("{}: {why}", start()),
            Ok(solid)
                if self
                    .layouts
                    .iter()
                    .any(|layout| ids(layout).any(|it| it == id)) =>
            {
                return Some(solid);
            }
            Ok(_) => {
                let lists = self
                    .layouts
                    .iter()
                    .map(|layout| match Vec::from_iter(ids(layout)) {
                        ids if ids.is_empty() => format!("`{}` has none", layout.name()),
                        ids => format!("`{}` has `{}`", layout.name(), ids.join("`, `")),
                    });
                let lists = Vec::from_iter(lists).join("; ");
                let advice = nearest(id, self.layouts.iter().flat_map(ids))
                    .map(|it| format!("; the nearest name is `{it}`"));
                format!(
                    "{}: no rig has a {kind} `{id}`; {lists}{}",
                    start(),
                    advice.unwrap_or_default()
                )
            }
        };
        self.complaints.add(entity, complaint);
        None
    }
}

pub(crate) fn survey(
    cameras: Query<(Entity, &LevelCamera)>,
    bounds: Query<(Entity, &LevelBounds)>,
    sequences: Query<(Entity, &Name, &LevelSequence)>,
    level: LevelEntities,
    mut survey: ResMut<Survey>,
) {
    survey.cameras.clear();
    survey.bounds.clear();
    for (entity, camera) in &cameras {
        if let Some(own) = survey.admit(&level, entity, &camera.pool, CAMERA) {
            survey
                .cameras
                .push((entity, level.placed(entity, camera, &own)));
        }
    }
    for (entity, LevelBounds { camera }) in &bounds {
        if let Some(solid) = survey.admit(&level, entity, camera, BOUNDS) {
            survey.bounds.push((entity, camera.clone(), solid));
        }
    }
    survey.sequences.clear();
    for (entity, name, it) in &sequences {
        if survey
            .admit(&level, entity, &it.sequence, SEQUENCE)
            .is_some()
        {
            survey.sequences.push((name.into(), it.clone()));
        }
    }
    survey.cameras.sort_by_key(|(entity, _)| entity.index());
    survey.bounds.sort_by_key(|(entity, ..)| entity.index());
    survey.complaints.end_frame();
}
