//! Shake volumes that are entities.

use crate::Reflected;
use crate::places::{Places, scale};
use bevy_ecs::lifecycle::HookContext;
use bevy_ecs::prelude::*;
use bevy_ecs::world::DeferredWorld;
use bevy_reflect::prelude::*;
use bevy_time::{Time, Virtual};
use bevy_transform::components::Transform;
use camera_rig::modifiers::ShakeVolume;
use camera_rig::{Seconds, Surroundings, Sweep};

/// A sphere round this entity in which the view shakes, for every rig with a `Shake` modifier.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq)]
#[reflect(Component, Default, Clone)]
#[type_path = "camera_bevy"]
#[require(Transform, TremorAge)]
#[component(on_insert = restart)]
#[non_exhaustive]
pub struct LevelShake {
    /// The distance at which the strength has fallen to 0. The entity's largest scale multiplies it.
    pub radius: f32,
    /// The strength at the middle, from 0 to 1.
    pub strength: f32,
    /// For a burst, the time over which it fades. Inserting the component again restarts it.
    pub duration: Option<Reflected<Seconds>>,
    /// Whether a burst despawns its entity once it has faded.
    pub despawns: bool,
}

impl LevelShake {
    /// A constant volume.
    #[must_use]
    pub const fn new(radius: f32, strength: f32) -> Self {
        Self {
            radius,
            strength,
            duration: None,
            despawns: false,
        }
    }

    /// The same volume as a burst that fades over this time.
    #[must_use]
    pub fn burst(self, duration: impl Into<Seconds>) -> Self {
        Self {
            duration: Some(Reflected(duration.into())),
            ..self
        }
    }

    /// The same burst, on an entity that is despawned once it has faded.
    #[must_use]
    pub const fn then_despawn(self) -> Self {
        Self {
            despawns: true,
            ..self
        }
    }
}

impl Default for LevelShake {
    fn default() -> Self {
        Self::new(1.0, 1.0)
    }
}

/// The game time since a volume first counted.
#[derive(Component, Clone, Default)]
pub(crate) struct TremorAge(Seconds);

fn restart(mut world: DeferredWorld, inserted: HookContext) {
    if let Some(mut age) = world.get_mut::<TremorAge>(inserted.entity) {
        age.0 = Seconds::ZERO;
    }
}

/// The volumes of this frame.
#[derive(Resource, Default)]
pub(crate) struct Tremors(Vec<ShakeVolume>);

pub(crate) fn gather(
    mut commands: Commands,
    mut shakes: Query<(Entity, &LevelShake, &mut TremorAge)>,
    places: Places,
    time: Res<Time<Virtual>>,
    mut tremors: ResMut<Tremors>,
) {
    tremors.0.clear();
    for (entity, shake, mut age) in &mut shakes {
        if shake.despawns && shake.duration.is_some_and(|it| age.0 >= *it) {
            commands.entity(entity).try_despawn();
        }
        let Ok(place) = places.get(entity) else {
            continue;
        };
        let radius = shake.radius * scale(&place).max_element();
        let mut volume = ShakeVolume::new(place.translation(), radius, shake.strength);
        volume.duration = shake.duration.map(|duration| duration.0);
        volume.advance(age.0);
        age.0 += time.delta().into();
        tremors.0.push(volume);
    }
}

/// The game's surroundings, with the level's shake volumes added.
pub(crate) struct Shaken<'a, W>(pub &'a mut W, pub &'a Tremors);

impl<W: Surroundings> Surroundings for Shaken<'_, W> {
    fn sweep(&mut self, sweep: Sweep) -> Option<f32> {
        self.0.sweep(sweep)
    }

    fn shake_at(&mut self, point: [f32; 3]) -> f32 {
        let (own, of_level) = (
            self.0.shake_at(point),
            ShakeVolume::strongest(&self.1.0, point),
        );
        // Unlike `max`, this passes on a NaN of the game's, which the rig then reports.
        if of_level > own { of_level } else { own }
    }

    fn is_empty_space(&self) -> bool {
        self.0.is_empty_space()
    }
}
