//! Effects at their defaults, with known answers, at three frame rates.

use crate::support::*;
use camera_rig::prelude::*;

camera_rig! {
    rig Eyes {
        camera Main { body: FirstPerson { offset: (0, 0, 0) } }
        modifiers: [Zoom, FovKick, Recoil, Landing, Shake],
    }
}

#[test]
fn zoom_leaves_a_later_kick_whole_and_scales_an_earlier_one() {
    camera_rig! {
        rig KickFirst {
            camera Main { body: FirstPerson }
            modifiers: [FovKick, Zoom],
        }
    }
    for rate in RATES {
        let (mut zoom_first, mut kick_first) = (Eyes::new(), KickFirst::new());
        zoom_first.update(0.0, origin());
        kick_first.update(0.0, origin());
        zoom_first.set_zoomed(true);
        kick_first.set_zoomed(true);
        let shot = after(4.0, rate, |dt| zoom_first.update(dt, running(7.0)));
        assert_near(fov(&shot), 46.0, 1e-3);
        let shot = after(4.0, rate, |dt| kick_first.update(dt, running(7.0)));
        assert_near(fov(&shot), 42.0, 1e-3);
    }
}

#[test]
fn half_way_to_full_speed_gives_half_the_kick() {
    for rate in RATES {
        let (mut rig, mut x) = (Eyes::new(), 0.0);
        let shot = after(4.0, rate, |dt| {
            x += 5.75 * dt;
            rig.update(dt, Target::at([x, 0.0, 0.0]))
        });
        assert_near(fov(&shot), 65.0, 5e-3);
    }
}

#[test]
fn recoil_peaks_at_the_angle_asked() {
    for rate in RATES {
        let mut rig = Eyes::new();
        rig.update(0.0, origin());
        rig.send(recoil(3.0));
        let shots = play(3.0, rate, |dt| rig.update(dt, origin()));
        // The peak comes at 92 ms. The frame at 100 ms is 0.4% below it.
        assert_near(peak(shots.iter().map(pitch)), 2.993, 0.008);
        assert!((1e-3..=1.2).contains(&peak(shots.iter().map(yaw))));
        assert!(is_unturned(shots.last().unwrap()));
    }
}

#[test]
fn a_landing_dips_by_the_speed_of_the_fall() {
    for rate in RATES {
        for (speed, dip) in [(10.0, 0.23), (20.0, 0.35), (2.9, 0.0)] {
            // The fall is straight down onto the origin, and the eye follows it exactly.
            let mut rig = Eyes::new();
            rig.cameras.main.body.height_half_life = Seconds::ZERO;
            for frames_left in (1..10).rev() {
                let height = speed * frames_left as f32 / rate;
                rig.update(1.0 / rate, Target::at([0.0, height, 0.0]).grounded(false));
            }
            let shots = play(1.0, rate, |dt| rig.update(dt, origin()));
            let lowest = shots.iter().map(|shot| shot.position[1]);
            assert_near(lowest.fold(0.0, f32::min), -dip, 0.002 * dip);
            let steepest = shots.iter().map(pitch).fold(0.0, f32::min);
            assert_near(steepest, -12.0 * dip, 0.024 * dip);
        }
    }
}

#[test]
fn a_shake_half_way_to_its_radius_gives_half_the_trauma() {
    for rate in RATES {
        let mut rig = Eyes::new();
        rig.update(0.0, origin());
        rig.send(Impulse::shake(1.0).at([3.0, 0.0, 4.0], 10.0));
        assert_eq!(rig.modifiers.shake.trauma(), 0.5);
        let shots = play(1.0, rate, |dt| rig.update(dt, origin()));
        assert!((0.02..=1.0).contains(&peak(shots.iter().map(yaw))));
        let shaken = shots.iter().filter(|shot| !is_unturned(shot)).count();
        assert_eq!(shaken, (0.5 / 0.9 * rate) as usize);
    }
}

#[test]
fn ten_metres_of_walking_are_six_dips_and_three_sways() {
    camera_rig! {
        rig Walker {
            camera Main { body: FirstPerson { offset: (0, 0, 0) }, modifiers: [HeadBob] }
        }
    }
    let crests = |values: Vec<f32>, size: f32| {
        assert_near(peak(values.iter().copied()), size, 0.01 * size);
        let is_crest = |v: &&[f32]| v[1] > v[0] && v[1] >= v[2];
        values.windows(3).filter(is_crest).count()
    };
    for rate in RATES {
        let (mut rig, mut z) = (Walker::new(), 0.0);
        rig.update(0.0, origin());
        let shots = play(2.0, rate, |dt| {
            z -= 5.0 * dt;
            rig.update(dt, Target::at([0.0, 0.0, z]))
        });
        let series = |part: fn(&Shot<WalkerCamera>) -> f32| shots.iter().map(part).collect();
        assert_eq!(crests(series(|shot| -shot.position[1]), 0.04), 6);
        assert_eq!(crests(series(|shot| -pitch(shot)), 0.4), 6);
        assert_eq!(crests(series(|shot| shot.position[0]), 0.03), 3);
    }
}
