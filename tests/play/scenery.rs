//! Walls to play among, and measures of a run of shots.

use camera_rig::prelude::*;
use camera_rig::stage::Vec3;

pub const HEAD: [f32; 3] = [0.0, 1.6, 0.0];

/// Flat walls, each as the unit vector toward it and its distance from the origin.
pub fn walls<const N: usize>(walls: [(Vec3, f32); N]) -> impl FnMut(Sweep) -> Option<f32> {
    move |sweep| {
        let hit = |(toward, distance): (Vec3, f32)| {
            let room = distance - sweep.radius - toward.dot(sweep.from.into());
            let closing = toward.dot(sweep.direction().into());
            if room < 0.0 {
                Some(0.0)
            } else {
                (closing > 0.0).then(|| room / closing)
            }
        };
        walls.into_iter().filter_map(hit).reduce(f32::min)
    }
}

/// An upright round pillar.
pub fn pillar([x, z]: [f32; 2], radius: f32) -> impl FnMut(Sweep) -> Option<f32> {
    move |sweep| {
        let step = (Vec3::new(x, 0.0, z) - Vec3::from(sweep.from)).with_y(0.0);
        let (way, level) = Vec3::from(sweep.direction())
            .with_y(0.0)
            .normalize_and_length();
        let (along, reach) = (step.dot(way), radius + sweep.radius);
        let inside = reach * reach - (step.length_squared() - along * along);
        match step.length() < reach {
            true => Some(0.0),
            false => (inside > 0.0 && along > 0.0).then(|| (along - inside.sqrt()) / level),
        }
    }
}

/// A box, by its lowest and its highest corner.
pub type Block = [[f32; 3]; 2];

pub const FLOOR: Block = [[-30.0, -1.0, -30.0], [30.0, 0.0, 30.0]];

/// How far a point is from the nearest block.
pub fn gap(blocks: &[Block], point: impl Into<Vec3>) -> f32 {
    let point = point.into();
    let gap = |&[low, high]: &Block| point.distance(point.clamp(low.into(), high.into()));
    blocks.iter().map(gap).fold(f32::MAX, f32::min)
}

/// A true sphere cast, which steps on by the room that it has.
pub fn cast(blocks: &[Block], sweep: Sweep) -> Option<f32> {
    let (from, way, mut gone) = (Vec3::from(sweep.from), Vec3::from(sweep.direction()), 0.0);
    while gone <= sweep.length() {
        let room = gap(blocks, from + way * gone) - sweep.radius;
        if room < 1e-4 {
            return Some(gone);
        }
        gone += room;
    }
    None
}

/// The corners of a shot's near plane.
pub fn near_corners<C: Copy>(shot: &Shot<C>, near: f32, aspect: f32) -> [Vec3; 4] {
    let [forward, right, up] = [shot.forward(), shot.right(), shot.up()].map(Vec3::from);
    let (middle, half) = (
        Vec3::from(shot.position) + forward * near,
        0.5 * shot.lens.height_at(near),
    );
    [right, -right]
        .map(|side| [up, -up].map(|top| middle + (side * aspect + top) * half))
        .as_flattened()
        .try_into()
        .unwrap()
}

/// The largest change of velocity from one frame to the next, in units a second.
pub fn worst_hitch<C>(shots: &[Shot<C>], dt: f32) -> f32 {
    let hitch = |three: &[Shot<C>]| {
        let [a, b, c] = [0, 1, 2].map(|index| Vec3::from(three[index].position));
        (c - b).distance(b - a) / dt
    };
    shots.windows(3).map(hitch).fold(0.0, f32::max)
}

/// Where a point is on screen, from −1 to 1 going right and up. Behind the eye it is infinite.
pub fn on_screen<C: Copy>(shot: &Shot<C>, point: impl Into<Vec3>, aspect: f32) -> [f32; 2] {
    let step = point.into() - Vec3::from(shot.position);
    let half = 0.5
        * shot
            .lens
            .height_at(step.dot(shot.forward().into()))
            .max(0.0);
    [
        step.dot(shot.right().into()) / (half * aspect),
        step.dot(shot.up().into()) / half,
    ]
}

/// How far a point is toward the nearest edge of a 16:9 picture, which is at 1.
pub fn toward_edge<C: Copy>(shot: &Shot<C>, point: impl Into<Vec3>) -> f32 {
    let [x, y] = on_screen(shot, point, 16.0 / 9.0);
    x.abs().max(y.abs())
}

pub fn degrees_between(a: impl Into<Vec3>, b: impl Into<Vec3>) -> f32 {
    let (a, b) = (a.into(), b.into());
    a.cross(b).length().atan2(a.dot(b)).to_degrees()
}

#[track_caller]
pub fn assert_at_most(values: impl IntoIterator<Item = f32>, limit: f32) {
    let most = values.into_iter().reduce(f32::max).unwrap();
    assert!(most <= limit, "{most} is over {limit}");
}
