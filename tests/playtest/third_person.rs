//! The options with which a third-person camera looks after itself, alone and together.

use camera_rig::playtest::{Level, Playtest};
use camera_rig::prelude::*;
use camera_rig::stage::{Vec2, Vec3};

const HEAD: [f32; 3] = [0.0, 1.6, 0.0];

camera_rig! {
    rig Roam {
        default: Explore,
        camera Explore {
            body: DynamicOrbit { offset: HEAD, shape: OrbitShape::sphere(5), follow_half_life: 60ms },
            constraints: [Collide],
        }
        camera Aim { priority: 1, body: Shoulder, constraints: [Collide] }
        camera Leash {
            priority: 2,
            body: LeadingFollow { offset: HEAD, yaw_frame: OffsetFrame::Velocity },
        }
        camera Dolly {
            priority: 3,
            body: Tracking { position: (-6, 4.5, 6), anchor: Some((0, 0, 0)), height_extent: 2 },
        }
        blends { _ -> Aim: Blend { time: 300ms, inherit: true }, Aim -> _: Blend { inherit: true } }
        modifiers: [Landing, Shake { max_offset: 0.2 }],
    }
}

const OPTIONS: [fn(&mut Roam); 5] = [
    |rig| rig.cameras.explore.body.drag = 1.0,
    |rig| rig.cameras.explore.body.avoid_angle = Angle::degrees(50.0),
    |rig| rig.cameras.explore.body.slope_share = 1.0,
    |rig| rig.cameras.explore.body.jump_height = 1.1,
    |rig| rig.cameras.explore.body.ease_shape = BlendShape::Cylindrical,
];

fn playtest<'a>(options: &[fn(&mut Roam)]) -> Playtest<'a, Roam> {
    let mut rig = Roam::new();
    options.iter().for_each(|option| option(&mut rig));
    let seeds = 0..crate::common::seeds().end.div_ceil(8);
    Playtest::new(rig).seeds(seeds).switches(&[RoamCamera::Aim])
}

#[test]
fn each_option_indoors() {
    for option in OPTIONS {
        playtest(&[option]).run().assert_clean();
    }
}

#[test]
fn a_straight_easing() {
    let straight = |rig: &mut Roam| rig.cameras.explore.body.ease_shape = BlendShape::Linear;
    playtest(&[straight]).run().assert_clean();
}

#[test]
fn all_options_with_recentring_and_zoom() {
    for level in [Level::Rooms, Level::Open] {
        let playtest = playtest(&OPTIONS).level(level).each_frame(|rig, monitor| {
            let body = &mut rig.cameras.explore.body;
            body.recenter_after = Some(Seconds::new(1.0));
            body.set_zoom(1.0 + 0.4 * monitor.time().as_secs().sin());
        });
        playtest.run().assert_clean();
    }
}

/// A floor with a pole of radius 0.05 every 3 along X and Z.
fn grove(sweep: Sweep) -> Option<f32> {
    let (from, way) = (Vec3::from(sweep.from), Vec3::from(sweep.direction()));
    let room = from.y - sweep.radius;
    let floor = (room < 0.0 || way.y < 0.0).then(|| room.max(0.0) / way.y.abs().max(1e-9));
    let [start, end] = [sweep.from, sweep.to].map(|[x, _, z]| Vec2::new(x, z));
    let low = ((start.min(end) - 1.0) / 3.0)
        .ceil()
        .to_array()
        .map(|n| n as i32);
    let high = ((start.max(end) + 1.0) / 3.0)
        .floor()
        .to_array()
        .map(|n| n as i32);
    let poles = (low[0]..=high[0]).flat_map(|x| (low[1]..=high[1]).map(move |z| (x, z)));
    let (level_way, level) = Vec2::new(way.x, way.z).normalize_and_length();
    let hits = poles.filter_map(|(x, z)| {
        let step = 3.0 * Vec2::new(x as f32, z as f32) - start;
        let (along, reach) = (step.dot(level_way), 0.05 + sweep.radius);
        let inside = reach * reach - step.perp_dot(level_way).powi(2);
        match step.length() < reach {
            true => Some(0.0),
            false => (inside > 0.0 && along > 0.0).then(|| (along - inside.sqrt()) / level),
        }
    });
    let first = hits.chain(floor).reduce(f32::min);
    first.filter(|&distance| distance <= sweep.length())
}

#[test]
fn all_options_among_poles() {
    let mut grove = grove;
    let playtest = playtest(&OPTIONS).surroundings(&mut grove, [1.5, 0.0, 1.5]);

    playtest.run().assert_clean();
}

#[test]
fn a_leash_that_starts_behind_and_a_dolly_that_follows_height() {
    for camera in [RoamCamera::Leash, RoamCamera::Dolly] {
        let playtest = playtest(&[]).level(Level::Open).switches(&[camera]);
        playtest.run().assert_clean();
    }
}
