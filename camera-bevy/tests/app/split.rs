//! A screen that splits and joins, judged by where Bevy's own matrices put things.

use crate::common::*;
use crate::player::{Player, SIZE};
use bevy::camera::primitives::{Frustum, Sphere};
use bevy::prelude::*;
use camera_bevy::prelude::*;

camera_rig! {
    rig Together {
        targets: [party[4]],
        camera Main { body: Follow { offset: (0, 7, 9) }, constraints: [Fit { margin: 0.2 }] }
    }
}

camera_rig! { rig Alone { camera Main { fov: 45deg, body: Follow { offset: (2, 3, 5) } } } }

struct Party {
    player: Player,
    shared: Entity,
    /// Each one's figure and camera.
    members: Vec<(Entity, Entity)>,
}

impl Party {
    fn at(places: &[[f32; 3]]) -> Self {
        let mut app = app(CameraRigPlugin::<Together>::default());
        app.add_plugins(CameraRigPlugin::<Alone>::default());
        let shared = spawn(
            &mut app,
            (
                Camera3d::default(),
                CameraRig::without_targets(Together::new()),
                SplitScreen::default(),
            ),
        );
        let members = places
            .iter()
            .map(|&place| join(&mut app, shared, place))
            .collect();
        Self {
            player: Player::of(app),
            shared,
            members,
        }
    }

    fn camera(&self, entity: Entity) -> &Camera {
        self.player.app.world().get(entity).unwrap()
    }

    fn tile(&self, camera: Entity) -> Rect {
        let viewport = self.camera(camera).viewport.as_ref();
        viewport.map_or(Rect::from_corners(Vec2::ZERO, SIZE), |it| {
            URect::from_corners(
                it.physical_position,
                it.physical_position + it.physical_size,
            )
            .as_rect()
        })
    }

    /// The window's pixel at which a player's camera, or else the shared one, draws a point.
    fn pixel(&self, own: Entity, point: Vec3) -> Vec2 {
        assert_ne!(
            self.camera(own).is_active,
            self.camera(self.shared).is_active
        );
        let camera = if self.camera(own).is_active {
            own
        } else {
            self.shared
        };
        let (tile, mut projection) = (
            self.tile(camera),
            self.player
                .app
                .world()
                .get::<Projection>(camera)
                .unwrap()
                .clone(),
        );
        projection.update(tile.width(), tile.height());
        let clip = match &self.camera(camera).sub_camera_view {
            Some(part) => projection.get_clip_from_view_for_sub(part),
            None => projection.get_clip_from_view(),
        };
        let seen =
            (clip * place(&self.player.app, camera).to_matrix().inverse()).project_point3(point);
        tile.center() + 0.5 * tile.size() * vec2(seen.x, -seen.y)
    }

    /// Spreads the party from the origin at this rate. In each frame, what each player sees of themselves and of
    /// a point beside them changes its speed no more than an ease across the whole screen in a second does.
    fn spread(&mut self, seconds: f32, rate: f32) {
        let mut trail: Vec<Vec<Vec2>> = Vec::new();
        for _ in 0..(60.0 * seconds) as usize {
            for &(figure, _) in &self.members {
                self.player
                    .app
                    .world_mut()
                    .get_mut::<Transform>(figure)
                    .unwrap()
                    .translation *= (rate / 60.0).exp();
            }
            self.player.app.update();
            let seen = self.members.iter().flat_map(|&(figure, camera)| {
                [Vec3::ZERO, Vec3::ONE].map(|aside| {
                    self.pixel(
                        camera,
                        place(&self.player.app, figure).translation() + aside,
                    )
                })
            });
            trail.push(seen.collect());
        }
        for (frame, three) in trail.windows(3).enumerate().skip(5) {
            let jolts = (0..three[0].len())
                .map(|it| (three[0][it] - 2.0 * three[1][it] + three[2][it]).length());
            assert!(
                jolts.clone().all(|it| it < 6.0 * SIZE.x / 3600.0),
                "{:?} in frame {frame}",
                Vec::from_iter(jolts)
            );
        }
    }

    #[track_caller]
    fn assert_tiles(&self, expected: &[[f32; 4]]) {
        let tiles = self
            .members
            .iter()
            .map(|it| self.tile(it.1))
            .map(|it| [it.min.x, it.min.y, it.max.x, it.max.y]);
        assert_eq!(Vec::from_iter(tiles), expected);
        assert!(
            self.members.iter().all(
                |it| self.camera(it.1).is_active && self.camera(it.1).sub_camera_view.is_none()
            )
        );
    }
}

fn join(app: &mut App, shared: Entity, place: [f32; 3]) -> (Entity, Entity) {
    let figure = spawn_at(app, place);
    let camera = spawn_camera::<Alone>(app, figure);
    insert(app, camera, SplitFrom(shared));
    (figure, camera)
}

const LEFT: [f32; 4] = [0.0, 0.0, 640.0, 720.0];
const RIGHT: [f32; 4] = [640.0, 0.0, 1280.0, 720.0];
const TOP_LEFT: [f32; 4] = [0.0, 0.0, 640.0, 360.0];
const BOTTOM_LEFT: [f32; 4] = [0.0, 360.0, 640.0, 720.0];
const TOP_RIGHT: [f32; 4] = [640.0, 0.0, 1280.0, 360.0];
const BOTTOM_RIGHT: [f32; 4] = [640.0, 360.0, 1280.0, 720.0];

#[test]
fn two_to_four_part_and_meet_with_no_jump_each_on_their_own_side() {
    let places = [
        [3.0, 0.0, 2.0],
        [-3.0, 0.0, -2.0],
        [3.0, 0.0, -2.0],
        [-3.0, 0.0, 2.0],
    ];
    let layouts: [&[_]; 3] = [
        &[RIGHT, LEFT],
        &[BOTTOM_RIGHT, LEFT, TOP_RIGHT],
        &[BOTTOM_RIGHT, TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT],
    ];
    for tiles in layouts {
        let mut party = Party::at(&places[..tiles.len()]);
        assert!(party.camera(party.shared).is_active);
        party.spread(5.0, 0.2);
        party.assert_tiles(tiles);
        party.spread(5.0, -0.2);
        assert!(party.camera(party.shared).is_active);
    }
}

#[test]
fn a_tile_opens_for_one_who_joins_and_closes_after_one_who_leaves() {
    let mut party = Party::at(&[[-20.0, 0.0, 0.0], [20.0, 0.0, 0.0]]);
    party.assert_tiles(&[LEFT, RIGHT]);
    let third = join(&mut party.player.app, party.shared, [0.0; 3]);
    party.spread(1.5, 0.0);
    party.members.push(third);
    party.assert_tiles(&[TOP_LEFT, RIGHT, BOTTOM_LEFT]);
    let (figure, camera) = party.members.remove(0);
    party.player.app.world_mut().despawn(figure);
    party.spread(1.5, 0.0);
    party.assert_tiles(&[RIGHT, LEFT]);
    assert!(!party.camera(camera).is_active);
}

#[test]
fn what_a_tile_shows_is_not_culled() {
    let mut party = Party::at(&[[-7.0, 0.0, 0.0], [7.0, 0.0, 0.0]]);
    insert(
        &mut party.player.app,
        party.shared,
        SplitScreen {
            distance: Some(0.0),
            ..default()
        },
    );
    // Bevy fits each projection to its viewport.
    let fit = |mut all: Query<&mut Projection, With<SplitFrom>>| {
        all.iter_mut().for_each(|mut it| it.update(640.0, 720.0))
    };
    party
        .player
        .app
        .add_systems(PostUpdate, fit.in_set(bevy::camera::CameraUpdateSystems));
    run(&mut party.player.app, 2);
    let ((figure, camera), app) = (party.members[0], &party.player.app);
    let frustum: Frustum = app
        .world()
        .get::<Projection>(camera)
        .unwrap()
        .compute_frustum(&place(app, camera));
    assert!(party.camera(camera).is_active);
    assert!(frustum.intersects_sphere(
        &Sphere {
            center: place(app, figure).translation_vec3a(),
            radius: 0.0
        },
        true
    ));
}
