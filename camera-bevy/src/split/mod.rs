//! A screen that splits as players part. At the split each viewport shows its tile of the shared picture,
//! so nothing changes in that frame, and from there each eases to its player's own camera.

mod tiles;

use crate::picture::{Picture, View};
use crate::{CameraRig, TargetGroup};
use bevy_camera::{Camera, Projection, SubCameraView, Viewport};
use bevy_ecs::prelude::*;
use bevy_math::{FloatExt, URect, UVec2, Vec2};
use bevy_time::{Time, Virtual};
use camera_rig::stage::math::smoothstep;
use camera_rig::{Rig, Seconds};
use tiles::Tiles;

/// The default distance of a split, in heights of the subject.
const APART: f32 = 8.0;
/// The screen joins again at this share of the distance.
const TOGETHER: f32 = 0.75;
/// A sub view's sizes are whole numbers of which only the ratios count. Finer ones move without steps.
const SUBPIXELS: f32 = 64.0;

/// Put it beside the [`CameraRig`] that two to four players share while they are close. Each player has a
/// camera of their own with [`SplitFrom`], which shows in a viewport once they part.
///
/// Make the shared rig by [`CameraRig::without_targets`], and its first target is the group of the players'
/// subjects. The plugin sets `is_active` of all these cameras, and the players' `viewport`, `sub_camera_view`
/// and `order`.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(TargetGroup, Parting)]
pub struct SplitScreen {
    /// How far apart any two players are when it splits. It joins at three quarters of that. With `None` it
    /// is 8 times the shared rig's `subject_height`, and at 0 the screen is always split.
    pub distance: Option<f32>,
    /// How long a split takes, or a tile to open or close.
    pub time: Seconds,
}

impl Default for SplitScreen {
    fn default() -> Self {
        Self {
            distance: None,
            time: Seconds::new(1.0),
        }
    }
}

/// Makes this camera a player's part of the [`SplitScreen`] on that entity. Spawn it when the player joins, and
/// despawn it when they leave.
///
/// Its `Transform` is the shared camera's while that shows, so the player can always steer by it.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct SplitFrom(pub Entity);

#[derive(Component, Clone, Debug, Default)]
pub(crate) struct Parting {
    is_apart: bool,
    /// From 0 while the picture is shared to 1.
    progress: f32,
    tiles: Tiles,
    /// Whether it has been logged that there are too many players.
    is_crowded: bool,
}

type Announced<'a, R> = (
    Entity,
    &'a mut CameraRig<R>,
    &'a mut Picture,
    Has<SplitScreen>,
);

/// Says whom each rig follows, before any of them runs.
pub(crate) fn announce<R: Rig>(mut rigs: Query<Announced<R>>) {
    for (entity, mut rig, mut picture, is_shared) in &mut rigs {
        if let Some(first) = rig.bindings.first_mut().filter(|_| is_shared) {
            first.entity.get_or_insert(entity);
        }
        picture.subject = rig.bindings.first().and_then(|it| it.entity);
        // A player's own camera then starts out facing the same way, and the stick keeps its meaning.
        if let Some(yaw) = picture.shared_yaw.take() {
            let pitch = rig.look_angles().1;
            rig.rig.set_look(yaw, pitch);
        }
    }
}

pub(crate) fn gather(
    mut screens: Query<(Entity, &mut TargetGroup), With<SplitScreen>>,
    players: Query<(&SplitFrom, &Picture)>,
) {
    for (screen, mut group) in &mut screens {
        let subjects = players
            .iter()
            .filter(|(from, _)| from.0 == screen)
            .filter_map(|(_, it)| it.subject);
        group.set_if_neq(TargetGroup::of(subjects));
    }
}

type Screen<'a> = (
    Entity,
    &'a SplitScreen,
    &'a mut Parting,
    &'a mut Camera,
    &'a mut Picture,
);

pub(crate) fn split(
    mut screens: Query<Screen>,
    mut players: Query<(Entity, &SplitFrom, &mut Camera, &mut Picture), Without<SplitScreen>>,
    alive: Query<()>,
    time: Res<Time<Virtual>>,
) {
    for (screen, settings, mut parting, mut camera, mut picture) in &mut screens {
        let mut players =
            Vec::from_iter(players.iter_mut().filter(|(_, from, ..)| from.0 == screen));
        let corner = camera
            .viewport
            .as_ref()
            .map_or(UVec2::ZERO, |it| it.physical_position);
        let area = URect::from_corners(corner, corner + picture.size);
        let Some(shared) = picture.view.as_mut().filter(|_| !area.is_empty()) else {
            players
                .iter_mut()
                .for_each(|(.., camera, _)| camera.is_active = false);
            continue;
        };
        let present = players
            .iter()
            .filter(|(.., it)| it.subject.is_some_and(|it| alive.contains(it)));
        let places = Vec::from_iter(
            present.filter_map(|(entity, .., it)| Some((*entity, it.view.as_ref()?.subject.0))),
        );
        if !core::mem::replace(&mut parting.is_crowded, places.len() > 4) && parting.is_crowded {
            log::error!(
                "the split screen on {screen} has tiles for 4 of its {} players",
                places.len()
            );
        }
        let gaps = places
            .iter()
            .flat_map(|a| places.iter().map(|b| a.1.distance(b.1)));
        let limit = settings.distance.unwrap_or(APART * shared.subject.1)
            * if parting.is_apart { TOGETHER } else { 1.0 };
        parting.is_apart = places.len() > 1 && gaps.fold(0.0, f32::max) >= limit;

        let step = if shared.shot.cut {
            1.0
        } else {
            (time.delta_secs() / settings.time.as_secs().max(1e-6)).min(1.0)
        };
        let on_screen = places.iter().map(|&(entity, place)| {
            (
                entity,
                shared
                    .shot
                    .screen_point(place)
                    .map_or(Vec2::ZERO, |it| Vec2::new(it.x, it.y)),
            )
        });
        match parting.progress > 0.0 {
            true => parting.tiles.change(on_screen.collect(), step),
            false => parting.tiles = Tiles::of(on_screen.collect()),
        }
        parting.progress =
            (parting.progress + if parting.is_apart { step } else { -step }).clamp(0.0, 1.0);

        let (share, order) = (smoothstep(parting.progress), camera.order);
        // A camera that starts to draw has the history of an older picture.
        let starts = !core::mem::replace(&mut camera.is_active, share == 0.0) && share == 0.0;
        for (entity, _, camera, picture) in &mut players {
            let seat = parting
                .tiles
                .find(*entity, area)
                .filter(|(_, tile)| !tile.is_empty());
            let was_active =
                core::mem::replace(&mut camera.is_active, share > 0.0 && seat.is_some());
            (picture.tile, picture.shared_yaw) = (
                seat.map(|it| it.1.size()),
                (share == 0.0).then_some(shared.yaw),
            );
            let (Some((place, tile)), Some(own)) = (seat, &mut picture.view) else {
                continue;
            };
            // Below the shared camera's, so that a HUD's camera stays on top.
            camera.order = order - 1 - place as isize;
            camera.viewport = Some(Viewport {
                physical_position: tile.min,
                physical_size: tile.size(),
                ..Viewport::default()
            });
            camera.sub_camera_view = (share < 1.0).then(|| part_of(area, tile, share));
            own.shot.cut |= !was_active;
            if share < 1.0 {
                ease_from(shared, own, share);
            }
        }
        shared.shot.cut |= starts;
    }
}

/// The tile of a picture that shrinks from the whole area to that tile.
fn part_of(area: URect, tile: URect, share: f32) -> SubCameraView {
    SubCameraView {
        full_size: (area.size().as_vec2().lerp(tile.size().as_vec2(), share) * SUBPIXELS)
            .as_uvec2(),
        offset: (tile.min - area.min).as_vec2() * (1.0 - share) * SUBPIXELS,
        size: tile.size() * SUBPIXELS as u32,
    }
}

/// Takes a view back toward the shared one. The player moves in a straight line as the camera sees them, so the
/// eye goes round them and keeps them in the picture.
fn ease_from(shared: &View, own: &mut View, share: f32) {
    let (player, from, to) = (own.subject.0, shared.place, own.place);
    let [a, b] = [from, to].map(|it| it.rotation.inverse() * (player - it.translation));
    own.place.rotation = from.rotation.slerp(to.rotation, share);
    let (shot, to) = (shared.shot, &mut own.shot);
    let heights = [(shot.lens, a), (to.lens, b)].map(|(lens, seen)| lens.height_at(seen.length()));
    // What is near grows fast, so the eye covers most of its way early, and the picture changes evenly.
    let [far, near] = heights.map(|height| height + own.subject.1);
    let way = share * far / (share * far + (1.0 - share) * near);
    own.place.translation = player - own.place.rotation * a.lerp(b, way);
    to.lens = to.lens.showing(
        heights[0].lerp(heights[1], way),
        a.length().lerp(b.length(), way).max(1e-6),
    );
    to.focus_distance = shot.focus_distance.lerp(to.focus_distance, way);
    to.pull_back = shot.pull_back.lerp(to.pull_back, way);
}

/// Bevy culls and casts shadows for a picture of the viewport's shape, whatever its sub view. That would leave
/// out the outer part of each tile.
pub(crate) fn widen_projections(mut players: Query<(&Camera, &mut Projection), With<SplitFrom>>) {
    for (camera, mut projection) in &mut players {
        if let Some(SubCameraView { full_size, .. }) =
            camera.sub_camera_view.filter(|_| camera.is_active)
        {
            projection.update(full_size.x as f32, full_size.y as f32);
        }
    }
}
