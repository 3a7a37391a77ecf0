//! Sets the parameters that a level's entity gives. A stage's are found by their names, so a game's
//! own body with a `position` takes an eye too.

use super::LevelShape;
use super::edit::{Filler, Mismatch};
use super::keys::{LevelKey, thinned, widened};
use super::survey::{PlacedCamera, PlacedShape};
use crate::places::{rotation, scale, to_bevy_axes};
use bevy_math::Vec3;
use bevy_transform::components::Transform;
use camera_rig::aims::ClampedLook;
use camera_rig::tree::{Key, Node, Param};
use camera_rig::tuning::{ParamValue, Path};
use camera_rig::volumes::{BoxVolume, CapsuleVolume, SphereVolume, Trigger};
use camera_rig::{Angle, Axes};
use core::any::Any;

impl Filler<'_, '_> {
    /// The lens is to take in `widening` times as much as the level says.
    pub fn camera(
        &mut self,
        placed: &PlacedCamera,
        widening: f32,
        axes: Axes,
    ) -> Result<(), Mismatch> {
        self.volume(placed)?;
        let is_keyed = self.animation(placed, widening, axes)?;
        self.eye(placed, is_keyed, axes)?;
        self.keys(placed, widening)?;
        placed
            .bounds
            .as_ref()
            .map_or(Ok(()), |shape| self.bounds(shape))
    }

    /// Fills the first constraint that has a `volume`, as `Confine` does.
    pub fn bounds(&mut self, shape: &PlacedShape) -> Result<(), Mismatch> {
        let constraints = (0..).map(|place| self.draft.path(Key::Constraint(place)));
        let volume = constraints
            .take_while(|it| self.draft.get(it).is_some())
            .find_map(|it| self.field(&it, "volume"));
        self.shape(
            &volume.ok_or("the camera has no `Confine` to take the bounds")?,
            shape,
        )
    }

    fn is<T: Any>(&self, path: &Path) -> bool {
        self.draft
            .get(path)
            .is_some_and(|it| (it as &dyn Any).is::<T>())
    }

    /// An edit lets a stage stay unsound, as one in an empty slot is. A level must make it sound.
    fn check(&self, stage: &Path) -> Result<(), Mismatch> {
        let contradiction = self.draft.get(stage).and_then(Param::contradiction);
        contradiction.map_or(Ok(()), |cause| Err(cause.into()))
    }

    fn set_field(&mut self, stage: &Path, name: &str, value: &dyn Param) -> Result<bool, Mismatch> {
        self.set(self.field(stage, name), value)
    }

    fn volume(&mut self, placed: &PlacedCamera) -> Result<(), Mismatch> {
        let volume = self.draft.path(Key::Volume);
        let members = match self.draft.get(&volume).map(Param::node) {
            Some(Node::List(len)) => (0..len).map(|index| volume.part(index)).collect(),
            Some(_) if !self.is::<Trigger>(&volume) => vec![volume],
            _ => Vec::new(),
        };
        let (given, room) = (placed.shapes.len(), members.len());
        if given > room {
            return Err(format!("the pool has room for {room} of its {given} shapes").into());
        }
        let own = PlacedShape {
            shape: None,
            place: placed.own_place,
        };
        // The spare members of a union repeat the last shape.
        let last = core::iter::repeat(placed.shapes.last().unwrap_or(&own));
        let mut pairs = members.iter().zip(placed.shapes.iter().chain(last));
        pairs.try_for_each(|(member, shape)| self.shape(member, shape))
    }

    fn shape(
        &mut self,
        volume: &Path,
        PlacedShape { shape, place }: &PlacedShape,
    ) -> Result<(), Mismatch> {
        let (center, scale) = (place.translation().to_array(), scale(place));
        let unit = match self.is::<BoxVolume>(volume) {
            true => LevelShape::Box {
                half_size: Vec3::ONE,
            },
            false => LevelShape::Sphere { radius: 1.0 },
        };
        match *shape.as_ref().unwrap_or(&unit) {
            LevelShape::Box { half_size } if self.is::<BoxVolume>(volume) => {
                self.set_field(volume, "center", &center)?;
                self.set_field(volume, "half_size", &(half_size * scale).to_array())?;
                self.set_field(volume, "rotation", &rotation(place).to_array())?;
            }
            LevelShape::Sphere { radius } if self.is::<SphereVolume>(volume) => {
                self.set_field(volume, "center", &center)?;
                self.set_field(volume, "radius", &(radius * scale.max_element()))?;
            }
            LevelShape::Capsule {
                radius,
                half_length,
            } if self.is::<CapsuleVolume>(volume) => {
                let end = |sign: f32| {
                    place
                        .transform_point(sign * half_length * Vec3::Y)
                        .to_array()
                };
                self.set_field(volume, "start", &end(-1.0))?;
                self.set_field(volume, "end", &end(1.0))?;
                self.set_field(volume, "radius", &(radius * scale.x.max(scale.z)))?;
            }
            LevelShape::Polygon { ref points } if self.field(volume, "points").is_some() => {
                let corners =
                    Vec::from_iter(points.iter().map(|&corner| place.transform_point(corner)));
                self.set_points(self.field(volume, "points"), &corners)?;
            }
            _ => {
                let kind = match self.draft.get(volume).map(Param::node) {
                    Some(Node::Struct(name, _)) => name,
                    _ => "volume",
                };
                return Err(format!("it has no `LevelShape` that fits the rig's `{kind}`").into());
            }
        }
        self.check(volume)
    }

    /// Fills a body that has `keys`, and gives whether there is one. A camera that stands still is one key.
    fn animation(
        &mut self,
        placed: &PlacedCamera,
        widening: f32,
        axes: Axes,
    ) -> Result<bool, Mismatch> {
        let Some(list) = self.field(&self.draft.path(Key::Body), "keys") else {
            return match placed.keys.len() {
                0 | 1 => Ok(false),
                _ => Err("it is animated, and the pool's body is not `Keyframes`".into()),
            };
        };
        let samples = match &placed.keys[..] {
            [] => vec![LevelKey::default().placed(
                &placed.eye.unwrap_or(placed.own_place),
                widening,
                axes,
            )],
            keys => keys
                .iter()
                .map(|it| it.placed(&placed.own_place, widening, axes))
                .collect(),
        };
        let room = self.room(&list);
        let (keys, error) = thinned(&samples, room, axes);
        if let Some(error) = error {
            let percent = 100.0 * error;
            self.remarks.push(format!("{room} keys leave its move off by {percent:.0}% of the picture; write a larger `Keyframes::<N>`"));
        }
        self.draft.set(&list, ParamValue::Int(keys.len() as i64))?;
        for (place, key) in keys.iter().enumerate() {
            self.draft.assign(&list.part(place), key)?;
        }
        Ok(true)
    }

    fn eye(&mut self, placed: &PlacedCamera, is_keyed: bool, axes: Axes) -> Result<(), Mismatch> {
        let (body, aim) = (&self.draft.path(Key::Body), &self.draft.path(Key::Aim));
        let still = placed.keys.first().map(|it| {
            placed.own_place * Transform::from_translation(it.position).with_rotation(it.rotation)
        });
        let eye = placed.eye.or(still).unwrap_or(placed.own_place);
        let turn = (rotation(&eye) * to_bevy_axes(axes)).to_array();
        let mut takes_eye = self.set_field(body, "position", &eye.translation().to_array())?;
        takes_eye |= self.set_field(aim, "rotation", &turn)?;
        if self.is::<ClampedLook>(aim) {
            let (yaw, pitch) = axes.look_angles(camera_rig::stage::Quat::from_array(turn));
            // Straight up or down, rounding could take it out of range.
            let pitch = pitch.clamp(Angle::degrees(-90.0), Angle::degrees(90.0));
            takes_eye |=
                self.set_field(aim, "yaw", &yaw)? & self.set_field(aim, "pitch", &pitch)?;
        }
        let rail = self.field(body, "points");
        let lacks_rail = rail
            .and_then(|it| self.draft.get(&it))
            .is_some_and(|it| it.node() == Node::List(0));
        let why = if placed.eye.is_some() && !takes_eye && !is_keyed {
            "it has an eye, and the pool's body has no `position`"
        } else if let Some(point) = placed.look_at
            && !self.set_field(aim, "point", &Some(point.to_array()))?
        {
            "it has a point to look at, and the pool's aim is not `LookAt`"
        } else if placed.rail.is_empty() && lacks_rail {
            "the pool's body needs a rail, and no descendant is a `RailPoint`"
        } else if !placed.rail.is_empty() && !self.set_points(rail, &placed.rail)? {
            "it has a rail, and the pool's body is not a `Track`"
        } else {
            return self.check(body);
        };
        Err(why.into())
    }

    fn keys(
        &mut self,
        PlacedCamera { camera, .. }: &PlacedCamera,
        widening: f32,
    ) -> Result<(), Mismatch> {
        const NO_ZONE: &str = "it has a rank or a fade, and the pool is not of zones";

        let blends = [camera.blend_in, camera.blend_out].map(|blend| blend.map(|it| Some(*it)));
        let lens = camera.lens.map(|it| widened(*it, widening));
        let keys: [(_, Option<&dyn Param>); 5] = [
            (Key::Rank, camera.rank.as_ref().map(|it| it as _)),
            (Key::Lens, lens.as_ref().map(|it| it as _)),
            (Key::Fade, camera.fade.as_deref().map(|it| it as _)),
            (Key::BlendIn, blends[0].as_ref().map(|it| it as _)),
            (Key::BlendOut, blends[1].as_ref().map(|it| it as _)),
        ];
        for (key, value) in keys {
            if let Some(value) = value
                && !self.set(Some(self.draft.path(key)), value)?
            {
                return Err(NO_ZONE.into());
            }
        }
        Ok(())
    }
}
