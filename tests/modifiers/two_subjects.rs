//! `Composition` with a second subject from `Glance`, which is written after it.

use crate::composition::ASPECTS;
use crate::support::*;
use camera_rig::prelude::*;
use camera_rig::stage::Vec3;

const THIRD: f32 = 1.0 / 3.0;

macro_rules! frames_both {
    ($($test:ident: $axes:expr;)*) => {$(
        #[test]
        fn $test() {
            camera_rig! {
                rig Duel {
                    axes: $axes,
                    camera Main { body: Follow, modifiers: [Composition] }
                    modifiers: [Glance { second_subject: true }],
                }
            }
            let (axes, mut random): (Axes, _) = ($axes, fastrand::Rng::with_seed(5));
            for aspect in ASPECTS.repeat(10) {
                let first = axes.compose(7.0, 1.0, -3.0);
                let ((sin, cos), gap) = ((6.3 * random.f32()).sin_cos(), 4.0 + 30.0 * random.f32());
                let second = first + axes.compose(sin, 0.4 * random.f32() - 0.2, cos) * gap;
                let mut rig = Duel::new();
                rig.set_aspect(aspect);
                let arm = axes.compose(0.0, 0.3, -1.0) * (1.0 + 14.0 * random.f32());
                rig.cameras.main.body.offset = arm.into();
                rig.update(0.0, Target::at(first));
                rig.modifiers.glance.start(second);

                let shots = play(1.0, 10.0, |dt| rig.update(dt, Target::at(first)));
                for shot in &shots {
                    assert!(on_screen(shot, first, aspect).abs().max_element() < 0.334);
                    assert_near(axes.up().dot(shot.right().into()), 0.0, 1e-5);
                }
                let shot = shots.last().unwrap();
                assert_lands(on_screen(shot, first, aspect), [-THIRD, -THIRD]);
                assert_lands(on_screen(shot, second, aspect), [THIRD, THIRD]);
                assert!((2.499..=10.001).contains(&first.distance(shot.position.into())));
                assert!(axes.up().dot(shot.up().into()) > 0.0);
            }
        }
    )*};
}

frames_both! {
    frames_both_y_up_rh: Axes::Y_UP_RH;
    frames_both_z_up_rh: Axes::Z_UP_RH;
    frames_both_y_up_lh: Axes::Y_UP_LH;
    frames_both_z_up_lh: Axes::Z_UP_LH;
}

#[test]
fn subjects_in_one_place_or_one_above_the_other_are_framed_as_one() {
    camera_rig! {
        rig Duel {
            camera Main { body: Follow }
            modifiers: [Composition, Glance { second_subject: true }],
        }
    }
    for second in [[0.0; 3], [0.5, 0.0, 0.0], [0.0, 9.0, 0.0]] {
        let mut rig = Duel::new();
        let alone = rig.update(0.0, origin());
        rig.modifiers.glance.start(second);
        let shot = rig.update(1.0, origin());
        assert!(shot.issues.is_empty());
        assert!(Vec3::from(shot.position).abs_diff_eq(alone.position.into(), 1e-4));
    }
}

#[test]
fn a_flat_view_is_centred_between_them_and_widened() {
    camera_rig! {
        rig Fight {
            axes: Axes::XY_Y_UP,
            camera Main { ortho: 10, body: Follow }
            modifiers: [Composition, Glance { second_subject: true }],
        }
    }
    for (gap, x, height) in [(2.0, 0.1, 10.0), (20.0, THIRD, 30.0)] {
        let mut rig = Fight::new();
        rig.set_aspect(2.0);
        rig.modifiers.glance.start([gap, 0.0, 0.0]);
        let shot = rig.update(FRAME, origin());
        assert_lands(on_screen(&shot, Vec3::ZERO, 2.0), [-x, 0.0]);
        assert_lands(on_screen(&shot, Vec3::X * gap, 2.0), [x, 0.0]);
        assert_near(shot.ortho_height().unwrap(), height, 1e-3);
    }
}
