//! What the bot knows of a level before it plays.

use super::Terrain;
use super::floor::{self, Floor};
use camera_runtime::stage::Vec3;

/// How many metres above its floor a start may be.
const HIGHEST_START: f32 = 10.0;

pub struct Ground {
    /// Where the bot starts, and then other places that are worth a visit.
    pub(super) spots: Vec<Vec3>,
    pub floor: Option<Floor>,
}

impl Ground {
    /// The ground from the first of `spots`, or why the bot cannot stand there. With `has_routes`
    /// it surveys all the floor that can be walked to from there.
    pub fn new(
        spots: &[Vec3],
        has_routes: bool,
        terrain: &mut Terrain<'_>,
    ) -> Result<Self, String> {
        let start = spots[0];
        let mut spots: Vec<_> = spots.iter().map(|&spot| terrain.own(spot)).collect();
        spots[0] = floor::stand(spots[0], HIGHEST_START, terrain).ok_or(format!(
            "there is no floor to stand on at the start, {start}; it must be on or just above one, with \
             room for the subject"
        ))?;
        let floor = has_routes.then(|| Floor::survey(spots[0], terrain));
        Ok(Self { spots, floor })
    }

    /// Of the places that have a floor, the one from which the most can be walked to.
    #[cfg(feature = "mesh")]
    pub fn best_start(places: &[Vec3], terrain: &mut Terrain<'_>) -> Option<Vec3> {
        let mut floors = Vec::<Floor>::new();
        for &place in places {
            let feet = floor::stand(terrain.own(place), HIGHEST_START, terrain);
            let is_new = |&feet: &Vec3| floors.iter().all(|it| it.node_at(feet).is_none());
            floors.extend(feet.filter(is_new).map(|feet| Floor::survey(feet, terrain)));
        }
        let largest = floors.iter().max_by_key(|floor| floor.len())?;
        Some(terrain.world(largest.feet(0)))
    }
}
