//! The fast path, for a frame with one settled camera, gives what the full frame does.

use super::scenario::Play;
use crate::common::{assert_at, assert_near, seeds, step};
use QuietCamera::{Post, Spare};
use camera_rig::prelude::*;
use camera_rig::stage::Vec3;

camera_rig! {
    rig Quiet {
        targets: [player, boss?],
        default: Explore,
        camera Explore { body: DynamicOrbit, constraints: [Collide], modifiers: [Zoom, Recoil] }
        camera Duel {
            priority: 3,
            look_at: boss,
            body: Follow,
            constraints: [Confine { volume: BoxVolume { half_size: (6, 9, 9) } }],
            aim: LookAt { half_life: 80ms },
        }
        camera Eyes { priority: 4, body: FirstPerson, modifiers: [Lean, HeadBob, Recoil] }
        camera Post { priority: 6, body: Tracking { position: (3, 4, 9) } }
        zone Hall { priority: 1, volume: SphereVolume { radius: 8 }, body: Shoulder, constraints: [Collide] }
        zone Gate {
            priority: 2,
            volume: SphereVolume { center: (8, 0, 0), radius: 4 },
            fade: Fade::TIMED,
            body: Tripod { position: (9, 4, 6) },
        }
        // It never shows, but while it is active a second camera runs, which takes the full frame.
        zone Spare { priority: 5, always_update: true, volume: SphereVolume { center: (0, 9000, 0), radius: 4 }, body: Orbit }
        modifiers: [#[allow(muted_effect)] Damping, Focus, Shake, Landing]
    }
}

/// A ceiling that is low enough for `Collide` to meet it.
fn ceiling(sweep: Sweep) -> Option<f32> {
    let (room, rise) = (2.0 - sweep.radius - sweep.from[1], sweep.direction()[1]);
    (rise > 0.0).then(|| room.max(0.0) / rise)
}

/// Makes the calls before one frame. Switches are rare, so that the rig has time to settle.
fn make_calls(play: &mut Play, rig: &mut Quiet, offset: &mut Vec3) {
    let [a, b, c] = [(); 3].map(|()| 2.0 * play.random.f32() - 1.0);
    let (yaw, pitch) = (Angle::degrees(20.0 * a), Angle::degrees(10.0 * b));
    match play.random.u8(..100) {
        0 | 1 => play.switch(rig),
        2 | 3 => play.disturb(rig, |play| play.random.f32() - 0.3),
        4..=6 => {
            // To a new place near the zones, or far enough to leave a fixed camera behind.
            let place = Vec3::new(a, 0.0, b) * if c > 0.0 { 200.0 } else { 4.0 };
            rig.warp(place - core::mem::replace(offset, place));
        }
        7 | 8 => rig.send(Impulse::shake(a.abs())),
        9 | 10 => rig.send(Impulse::recoil(pitch * 0.1, yaw * 0.1)),
        11 => rig.send(Impulse::landing(15.0 * a.abs())),
        12 => rig.set_zoomed(a > 0.0),
        13 | 14 => rig.set_active(Post, a > 0.0),
        15..25 => rig.look(Look::delta(yaw, pitch)),
        25..30 => rig.look(Look::stick([a, b], 0.02)),
        _ => {}
    }
    rig.remove(Spare);
}

/// Allows for rounding in the poses, and for nothing else.
#[track_caller]
fn assert_same(fast: Shot<QuietCamera>, full: Shot<QuietCamera>, when: &str) {
    assert!(step(&fast, &full) < 1e-4, "{when}: {fast:?}, {full:?}");
    assert_at(fast.steady.position, full.steady.position, 1e-4);
    assert_at(fast.steady.forward(), full.steady.forward(), 1e-4);
    assert_at(fast.steady.up(), full.steady.up(), 1e-4);
    assert_near(fast.focus_distance, full.focus_distance, 1e-4);
    let mut rest = fast;
    (rest.position, rest.rotation, rest.steady) = (full.position, full.rotation, full.steady);
    (rest.lens, rest.focus_distance) = (full.lens, full.focus_distance);
    assert_eq!(rest, full, "{when}");
}

#[test]
fn the_fast_path_gives_what_the_full_frame_does() {
    const FRAMES: u16 = 600;
    let (mut settled, mut total) = (0, 0);
    for seed in seeds() {
        let (mut play, mut offset) = (Play::new(seed), Vec3::ZERO);
        let (mut fast, mut full) = (Quiet::new(), Quiet::new());
        for frame in 0..FRAMES {
            make_calls(&mut play.clone(), &mut full, &mut offset.clone());
            make_calls(&mut play, &mut fast, &mut offset);
            full.set_active(Spare, true);
            fast.set_active(Spare, false);

            let mut targets = play.targets::<Quiet>(f64::from(frame) / 200.0);
            let moved = |target: Target| Target::at(Vec3::from(target.position()) + offset);
            (targets.player, targets.boss) = (moved(targets.player), targets.boss.map(moved));
            let (dt, when) = (play.dt(), format!("seed {seed}, frame {frame}"));
            let shot = fast.update_in(&mut ceiling, dt, targets);
            assert_same(shot, full.update_in(&mut ceiling, dt, targets), &when);
            assert!(fast.events().eq(full.events()), "{when}");
            for &camera in Quiet::CAMERAS {
                assert_eq!(fast.share(camera), full.share(camera), "{when}");
            }
            settled += u32::from(fast.share(shot.camera) == 1.0);
            total += 1;
        }
    }
    assert!(
        3 * settled > total,
        "only {settled} frames of {total} could be fast"
    );
}
