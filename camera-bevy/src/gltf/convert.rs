//! Gives each marked object its level components. A mistake costs only the property that has it.

use super::motion;
use super::object::Object;
use crate::level::nearest;
use crate::lineage::lineage;
use crate::{
    LevelBounds, LevelCamera, LevelPart, LevelSequence, LevelShake, LevelShape, Reflected,
};
use bevy_animation::AnimationClip;
use bevy_camera::primitives::Aabb;
use bevy_ecs::entity::EntityHashMap;
use bevy_ecs::prelude::*;
use bevy_transform::components::Transform;
use camera_rig::{Seconds, tuning};

const PARTS: [(&str, LevelPart); 4] = [
    ("eye", LevelPart::Eye),
    ("look_at", LevelPart::LookAt),
    ("rail", LevelPart::RailPoint),
    ("bounds", LevelPart::Bounds),
];

pub(super) struct Converter<'a> {
    pub world: &'a mut World,
    pub clips: &'a [AnimationClip],
    root: Entity,
    objects: &'a [Object],
    /// For each camera or zone, the entity that has its `LevelCamera`.
    cameras: EntityHashMap<Entity>,
    /// Each with the name of its object.
    pub mistakes: Vec<(&'a str, String)>,
}

impl<'a> Converter<'a> {
    pub fn new(
        world: &'a mut World,
        root: Entity,
        objects: &'a [Object],
        clips: &'a [AnimationClip],
    ) -> Self {
        Self {
            world,
            clips,
            root,
            objects,
            cameras: EntityHashMap::default(),
            mistakes: Vec::new(),
        }
    }

    pub fn convert(&mut self) {
        let mut objects = Vec::from_iter(self.objects);
        // A sequence needs its takes.
        objects.sort_by_key(|it| it.properties.contains_key("rig_sequence"));
        for object in objects {
            for (key, nearest) in object.misspelt() {
                self.complain(
                    object,
                    format!("there is no property `{key}`; the nearest name is `{nearest}`"),
                );
            }
            if let [(first, _), (second, _), ..] = Vec::from_iter(object.roles())[..] {
                self.complain(object, format!("it has both `{first}` and `{second}`; put the second on an object of its own"));
            }
            let result = match object.role() {
                Some((role @ ("rig_zone" | "rig_camera"), pool)) => {
                    self.camera(object, pool, role == "rig_zone");
                    Ok(())
                }
                Some(("rig_bounds", camera)) => {
                    self.shaped(object)
                        .insert(LevelBounds::new(camera.to_lowercase()));
                    Ok(())
                }
                Some(("rig_shake", strength)) => self.shake(object, &strength),
                Some(("rig_sequence", sequence)) => self.sequence(object, sequence),
                Some((_, part)) => self.part(object, &part.to_lowercase()),
                None => Ok(()),
            };
            result.unwrap_or_else(|cause| self.complain(object, cause));
        }
    }

    fn complain(&mut self, object: &'a Object, cause: String) {
        self.mistakes.push((&object.name, cause));
    }

    pub fn children(&self, object: &Object) -> Vec<&'a Object> {
        let is_child = |it: &&Object| {
            self.world
                .get::<ChildOf>(it.entity)
                .is_some_and(|it| it.parent() == object.entity)
        };
        self.objects.iter().filter(is_child).collect()
    }

    /// The entity that has an object's shape. A mesh that marks a volume is not drawn.
    fn shaped(&mut self, object: &Object) -> EntityWorldMut<'_> {
        let children = self
            .world
            .get::<Children>(object.entity)
            .map(|it| it.to_vec());
        for child in children.into_iter().flatten() {
            if self.world.get::<Aabb>(child).is_some() {
                self.world.despawn(child);
            }
        }
        match object.shape() {
            Some((middle, shape)) => {
                let name = Name::new(object.name.clone());
                self.world.spawn((
                    name,
                    shape,
                    Transform::from_translation(middle),
                    ChildOf(object.entity),
                ))
            }
            None => self.world.entity_mut(object.entity),
        }
    }

    fn camera(&mut self, object: &'a Object, pool: String, is_zone: bool) {
        let mut camera = LevelCamera::new(pool.to_lowercase());
        let eye = self
            .children(object)
            .into_iter()
            .find(|it| it.lens.is_some() && it.role().is_none_or(|it| it.0 == "rig_part"));
        if let Some((lens, aspect)) = eye.map_or(object.lens, |it| it.lens) {
            (camera.lens, camera.aspect) = (Some(Reflected(lens)), aspect);
        }
        camera.params = object.params().collect();
        if let Some(text) = object.text("rig_time") {
            let mut time = Seconds::ZERO;
            match tuning::set_text(&mut time, None, &text) {
                Ok(()) if time > Seconds::ZERO => camera.time = Some(Reflected(time)),
                _ => self.complain(
                    object,
                    format!("`rig_time` is `{text}`, and must be a time above 0, such as `2s`"),
                ),
            }
        }
        if let Some(eye) = eye {
            self.world.entity_mut(eye.entity).insert(LevelPart::Eye);
        }
        if is_zone {
            self.shaped(object);
        }
        // A rail's points go by their names, since Blender has no order of children.
        let names = EntityHashMap::from_iter(
            self.children(object)
                .into_iter()
                .map(|it| (it.entity, &it.name)),
        );
        if let Some(mut children) = self.world.get_mut::<Children>(object.entity) {
            children.sort_by_key(|it| names.get(it).map(|name| (name.len(), *name)));
        }
        // Keys count from the scene's root, and hold all that the object's parents do.
        let keys = (object.lens.is_some() && !is_zone)
            .then(|| motion::keys(self, object))
            .flatten();
        let mut entity = match keys {
            Some(keys) => {
                self.world
                    .spawn((Name::new(object.name.clone()), keys, ChildOf(self.root)))
            }
            None => self.world.entity_mut(object.entity),
        };
        self.cameras
            .insert(object.entity, entity.insert(camera).id());
    }

    fn shake(&mut self, object: &Object, text: &str) -> Result<(), String> {
        let mut entity = self.shaped(object);
        let radius = match entity.take::<LevelShape>() {
            Some(LevelShape::Box { half_size }) => half_size.max_element(),
            Some(LevelShape::Sphere { radius }) => radius,
            _ => 1.0,
        };
        let strength = object
            .number("rig_shake")
            .filter(|it| (0.0..=1.0).contains(it));
        entity.insert(LevelShake::new(
            radius,
            strength.ok_or(format!(
                "`rig_shake` is `{text}`, and must be a number from 0 to 1"
            ))?,
        ));
        // A scene can hold only reflected components. This one comes back as it spawns.
        entity.remove::<crate::shake::TremorAge>();
        Ok(())
    }

    fn part(&mut self, object: &Object, name: &str) -> Result<(), String> {
        let Some(&(_, part)) = PARTS.iter().find(|it| it.0 == name) else {
            let nearest = nearest(name, PARTS.map(|it| it.0)).unwrap_or_default();
            return Err(format!(
                "`rig_part` cannot be `{name}`; the nearest name is `{nearest}`"
            ));
        };

        let is_camera = |it: &Object| matches!(it.role(), Some(("rig_zone" | "rig_camera", _)));
        if !lineage(self.world, object.entity).any(|parent| {
            self.objects
                .iter()
                .any(|it| it.entity == parent && is_camera(it))
        }) {
            return Err(
                "it has `rig_part`, and no parent of it has `rig_zone` or `rig_camera`".into(),
            );
        }
        match part {
            LevelPart::Bounds => self.shaped(object).insert(part),
            _ => self.world.entity_mut(object.entity).insert(part),
        };
        Ok(())
    }

    fn sequence(&mut self, object: &'a Object, sequence: String) -> Result<(), String> {
        let names = object
            .text("rig_takes")
            .ok_or("it needs `rig_takes`: the names of its cameras, with commas between them")?;
        let cameras = Vec::from_iter(
            self.objects
                .iter()
                .filter_map(|it| Some((it.name.as_str(), *self.cameras.get(&it.entity)?))),
        );
        let mut takes = Vec::new();
        for name in names
            .trim_matches(['[', ']'])
            .split(',')
            .map(str::trim)
            .filter(|it| !it.is_empty())
        {
            let alike = cameras
                .iter()
                .filter(|it| it.0.trim().eq_ignore_ascii_case(name));
            match alike.max_by_key(|it| it.0 == name) {
                Some(&(_, camera)) => takes.push(camera),
                None => {
                    let nearest = nearest(name, cameras.iter().map(|it| it.0));
                    let advice = nearest.map_or("export with cameras".into(), |it| {
                        format!("the nearest name is `{it}`")
                    });
                    self.complain(
                        object,
                        format!("its take `{name}` is no object with `rig_camera`; {advice}"),
                    );
                }
            }
        }
        self.world
            .entity_mut(object.entity)
            .insert(LevelSequence::new(sequence.to_lowercase(), takes));
        Ok(())
    }
}
