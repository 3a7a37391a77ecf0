//! Divides the screen into two columns of up to two tiles each.

use bevy_ecs::prelude::*;
use bevy_math::{URect, UVec2, Vec2};
use camera_rig::stage::math::smoothstep;

/// The tiles at the top left, bottom left, top right and bottom right.
#[derive(Clone, Debug, Default)]
pub(super) struct Tiles([Tile; 4]);

#[derive(Clone, Copy, Debug, Default)]
struct Tile {
    player: Option<Entity>,
    /// How far it has opened, from 0 to 1.
    opening: f32,
}

impl Tiles {
    /// Gives each player the tile that suits where they are on screen, so that no two cross over.
    pub fn of(mut players: Vec<(Entity, Vec2)>) -> Self {
        players.truncate(4);
        players.sort_by(|a, b| a.1.x.total_cmp(&b.1.x));
        let on_left = match &players[..] {
            // The one who stands apart gets a whole column.
            [a, b, c] if b.1.x - a.1.x < c.1.x - b.1.x => 2,
            all => all.len() / 2,
        };
        let (mut tiles, (left, right)) = (Self::default(), players.split_at_mut(on_left));
        for (column, players) in tiles.0.chunks_mut(2).zip([left, right]) {
            players.sort_by(|a, b| b.1.y.total_cmp(&a.1.y));
            for (tile, &mut (player, _)) in column.iter_mut().zip(players) {
                *tile = Tile {
                    player: Some(player),
                    opening: 1.0,
                };
            }
        }
        tiles
    }

    /// Opens a tile for each player who has joined, and closes those of any who have left, by `step`.
    pub fn change(&mut self, mut players: Vec<(Entity, Vec2)>, step: f32) {
        for tile in &mut self.0 {
            let place = players.iter().position(|it| Some(it.0) == tile.player);
            tile.player = place.map(|place| players.remove(place).0);
        }
        for (player, _) in players {
            // A column of their own if there is one, and else a tile that is still closing.
            let free = (0..4).filter(|&it| self.0[it].player.is_none());
            let best =
                free.min_by_key(|&it| (self.0[it ^ 1].player.is_some(), self.0[it].opening == 0.0));
            best.into_iter()
                .for_each(|it| self.0[it].player = Some(player));
        }
        for tile in &mut self.0 {
            tile.opening =
                (tile.opening + if tile.player.is_some() { step } else { -step }).clamp(0.0, 1.0);
        }
    }

    /// The number of a player's tile, and its pixels.
    pub fn find(&self, player: Entity, area: URect) -> Option<(usize, URect)> {
        let place = self.0.iter().position(|it| it.player == Some(player))?;
        let (sizes, side) = (
            self.0.map(|it| smoothstep(it.opening)),
            UVec2::new(place as u32 / 2, place as u32 % 2),
        );
        let first = Vec2::new(sizes[0].max(sizes[1]), sizes[place & 2]);
        let second = Vec2::new(sizes[2].max(sizes[3]), sizes[place | 1]);
        let border = area.min
            + (area.size().as_vec2() * first / (first + second))
                .round()
                .as_uvec2();
        Some((
            place,
            URect::from_corners(border, area.min + area.size() * side),
        ))
    }
}
