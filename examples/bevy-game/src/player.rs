//! The player: a capsule that avian moves in fixed steps.

use crate::actions::{Action, Controls};
use avian3d::prelude::*;
use bevy::ecs::query::QueryData;
use bevy::prelude::*;
use camera_bevy::TargetDetails;

const START: Vec3 = Vec3::ZERO;
const SPEED: f32 = 5.0;
const ACCELERATION: f32 = 25.0;
const JUMP_SPEED: f32 = 5.0;

/// Its `Transform` is at its feet.
#[derive(Component)]
pub struct Player;

/// A person's collider, a child of its body.
#[derive(Component)]
pub struct Figure;

/// What the player sees, as far as gameplay goes by it.
#[derive(Resource, Default)]
pub struct View {
    pub forward: Vec3,
    /// The ends of the line through the crosshair.
    pub crosshair: [Vec3; 2],
    pub is_cinematic: bool,
    pub darkness: f32,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<View>()
        .add_systems(Startup, spawn)
        .add_systems(FixedUpdate, (walk, feel_ground))
        .add_systems(Update, act.in_set(crate::Phase::Play));
}

pub fn figure() -> impl Bundle {
    let friction = Friction::ZERO.with_combine_rule(CoefficientCombine::Min);
    (
        Figure,
        Collider::capsule(0.35, 1.1),
        friction,
        Transform::from_xyz(0.0, 0.9, 0.0),
    )
}

fn spawn(mut commands: Commands) {
    commands.spawn((
        Player,
        TargetDetails::default(),
        RigidBody::Dynamic,
        LockedAxes::ROTATION_LOCKED,
        TransformInterpolation,
        Transform::from_translation(START),
        Visibility::default(),
        children![figure()],
    ));
}

fn walk(
    mut velocity: Single<&mut LinearVelocity, With<Player>>,
    controls: Res<Controls>,
    view: Res<View>,
    time: Res<Time>,
) {
    let way =
        view.forward.cross(Vec3::Y) * controls.movement.x + view.forward * controls.movement.y;
    let speed = if view.is_cinematic { 0.0 } else { SPEED };
    let wanted = (way.normalize_or_zero() * speed).with_y(velocity.y);
    velocity.0 = velocity.move_towards(wanted, ACCELERATION * time.delta_secs());
}

fn feel_ground(
    player: Single<(&Position, &Children, &mut TargetDetails), With<Player>>,
    space: SpatialQuery,
) {
    let (feet, own, mut details) = player.into_inner();
    let others = SpatialQueryFilter::from_excluded_entities(own.iter());
    let ground = space.cast_ray(feet.0 + 0.1 * Vec3::Y, Dir3::NEG_Y, 0.2, true, &others);
    details.grounded = ground.is_some();
}

#[derive(QueryData)]
#[query_data(mutable)]
pub struct Body {
    transform: &'static mut Transform,
    position: &'static mut Position,
    velocity: &'static mut LinearVelocity,
}

impl BodyItem<'_, '_> {
    /// The `Transform` shows in this frame, and the `Position` outlasts interpolation.
    pub fn teleport(&mut self, to: Vec3) {
        (self.transform.translation, self.position.0, self.velocity.0) = (to, to, Vec3::ZERO);
    }
}

fn act(player: Single<(Body, &TargetDetails), With<Player>>, mut actions: MessageReader<Action>) {
    let (mut body, details) = player.into_inner();
    for action in actions.read() {
        match action {
            Action::Jump if details.grounded => body.velocity.y = JUMP_SPEED,
            Action::Respawn => body.teleport(START),
            _ => {}
        }
    }
}
