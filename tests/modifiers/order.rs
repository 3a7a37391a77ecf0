//! Framing runs before effects; in each phase, the camera's list and then the rig's, as written.

use crate::support::*;
use camera_rig::prelude::*;
use camera_rig::stage::{Context, Modifier, ModifierKind, Pose, Stage, Vec3};

/// Appends its digit to the camera's X.
#[derive(Clone, Debug, Params)]
struct Digit<const FRAMING: bool> {
    pub digit: f32,
}

impl<const FRAMING: bool> Stage for Digit<FRAMING> {}

impl<const FRAMING: bool> Modifier for Digit<FRAMING> {
    const KIND: ModifierKind = if FRAMING {
        ModifierKind::Framing
    } else {
        ModifierKind::Effect
    };

    fn apply(&mut self, pose: &mut Pose, _: f32, _: &mut impl Context) {
        pose.position.x = pose.position.x * 10.0 + self.digit;
    }
}

type Frame = Digit<true>;
type Effect = Digit<false>;

#[test]
fn phases_come_first_then_lists_then_the_order_written() {
    camera_rig! {
        rig Counting {
            camera Main {
                body: Tripod { position: (0, 0, 5) },
                modifiers: [a: Effect { digit: 4 }, b: Frame { digit: 1 }, c: Effect { digit: 5 }],
            }
            modifiers: [
                d: Effect { digit: 6 },
                e: Frame { digit: 2 },
                f: Effect { digit: 7 },
                g: Frame { digit: 3 },
            ],
        }
    }
    let shot = Counting::new().update(FRAME, origin());
    assert_eq!(shot.position[0], 1_234_567.0);
    assert_eq!(shot.steady.position[0], 123.0);
}

#[test]
fn damping_mutes_a_kick_only_when_it_comes_after() {
    camera_rig! {
        rig Gun {
            camera Main { body: FirstPerson }
            modifiers: [before: Damping, Recoil, #[allow(muted_effect)] after: Damping],
        }
    }
    let kick = |damped_after: bool| {
        let mut rig = Gun::new();
        rig.modifiers.before.enabled = !damped_after;
        rig.modifiers.after.enabled = damped_after;
        rig.update(0.0, origin());
        rig.send(recoil(3.0));
        peak(play(1.0, 240.0, |dt| pitch(&rig.update(dt, origin()))))
    };
    assert_near(kick(false), 3.0, 1e-3);
    // The spring's response through a first-order filter with a half-life of 50 ms.
    assert_near(kick(true), 2.327, 0.01);
}

#[test]
fn composition_written_after_shake_does_not_cancel_it() {
    camera_rig! {
        rig Framed {
            camera Main { body: Follow }
            modifiers: [Shake, Composition { point: (0.3, 0.2), dead_zone: (0, 0), half_life: 0s }],
        }
    }
    let mut rig = Framed::new();
    let calm = rig.update(0.0, origin());
    assert_lands(on_screen(&calm, Vec3::ZERO, 16.0 / 9.0), [0.3, 0.2]);
    rig.send(Impulse::shake(1.0));
    let strays = play(0.5, 60.0, |dt| {
        let shot = rig.update(dt, origin());
        let steady = Vec3::from_slice(&shot.steady.rotation);
        assert!(steady.abs_diff_eq(Vec3::from_slice(&calm.rotation), 1e-5));
        on_screen(&shot, Vec3::ZERO, 16.0 / 9.0).distance([0.3, 0.2].into())
    });
    assert!(peak(strays) > 0.02);
}
