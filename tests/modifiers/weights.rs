//! A modifier's weight follows the picture, and nothing that it does feeds back.

use crate::support::*;
use camera_rig::prelude::*;

camera_rig! {
    rig Raised {
        default: Outside,
        camera Outside {
            body: Tripod { position: (0, 0, 5) },
            view: ViewKind::ThirdPerson,
            modifiers: [Raise { height: 1 }],
        }
        camera Inside {
            priority: 1,
            body: Tripod { position: (0, 0, 1) },
            view: ViewKind::FirstPerson,
            modifiers: [Raise { height: 20, weight: 0.5 }],
        }
        camera Still { priority: 2, body: Tripod { position: (0, 0, 9) } }
        blends {
            _ -> _: Blend { time: 1s, curve: Easing::Linear },
            _ -> Still: Blend { time: 1s, curve: Easing::Linear, source: BlendSource::Frozen },
        }
        modifiers: [Raise { height: 100, views: Views::FIRST_PERSON }],
    }
}

fn height(rig: &mut Raised, dt: f32) -> f32 {
    rig.update(dt, origin()).position[1]
}

#[test]
fn the_weight_is_scaled_by_the_share_of_cameras_in_its_views() {
    let mut rig = Raised::new();
    assert_eq!(height(&mut rig, 0.0), 1.0);
    rig.set_active(RaisedCamera::Inside, true);
    assert_near(height(&mut rig, 0.25), 0.75 + 0.25 * 110.0, 1e-4);
    rig.cameras.inside.modifiers.raise.views = Views::THIRD_PERSON;
    assert_near(height(&mut rig, 0.25), 0.5 + 0.5 * 100.0, 1e-4);
    assert_eq!(height(&mut rig, 1.0), 100.0);
}

#[test]
fn a_frozen_pose_keeps_its_shares() {
    let mut rig = Raised::new();
    height(&mut rig, 0.0);
    rig.set_active(RaisedCamera::Inside, true);
    let frozen = height(&mut rig, 0.25);
    rig.set_active(RaisedCamera::Still, true);
    assert_near(height(&mut rig, 0.5), 0.5 * frozen, 1e-4);
    assert_eq!(height(&mut rig, 0.5), 0.0);
}

camera_rig! {
    rig Gun {
        camera Main { body: FirstPerson }
        modifiers: [Recoil],
    }
}

#[test]
fn a_disabled_modifier_settles_unseen() {
    let mut rig = Gun::new();
    rig.send(recoil(3.0));
    rig.update(0.05, origin());
    let mut enabled = rig.clone();
    rig.modifiers.recoil.enabled = false;
    assert!(is_unturned(&rig.update(0.1, origin())));
    enabled.update(0.1, origin());
    rig.modifiers.recoil.enabled = true;
    let shot = rig.update(0.05, origin());
    assert!(pitch(&shot) > 1.0);
    assert_eq!(shot.rotation, enabled.update(0.05, origin()).rotation);
}

#[test]
fn a_disabled_modifier_gets_no_impulse() {
    let mut rig = Gun::new();
    rig.update(0.0, origin());
    rig.modifiers.recoil.enabled = false;
    rig.send(recoil(3.0));
    rig.modifiers.recoil.enabled = true;
    assert!(is_unturned(&rig.update(0.1, origin())));
}

#[test]
fn modifiers_never_feed_back_and_weight_0_leaves_the_bits() {
    macro_rules! rig_with {
        ($name:ident, $($modifier:tt)*) => {
            camera_rig! {
                rig $name {
                    default: Chase,
                    camera Chase { body: DynamicOrbit }
                    camera Eyes { priority: 1, body: FirstPerson }
                    blends { _ -> _: Blend { time: 1s, inherit: true, source: BlendSource::Frozen } }
                    modifiers: [$($modifier)*],
                }
            }
        };
    }
    rig_with!(Bare,);
    rig_with!(
        Busy,
        Composition { point: (0.4, 0.3) },
        Damping,
        Shake,
        Recoil,
        Lean,
        Handheld
    );
    let (mut bare, mut busy) = (Bare::new(), Busy::new());
    for frame in 0..120 {
        let target = Target::at([0.1 * frame as f32, 0.0, 0.0]);
        bare.set_active(BareCamera::Eyes, (20..50).contains(&frame));
        busy.set_active(BusyCamera::Eyes, (20..50).contains(&frame));
        busy.set_lean(1.0);
        busy.send(Impulse::shake(0.1));
        busy.send(recoil(0.5));
        let weight = f32::from(frame % 10 != 9);
        for name in [
            "composition",
            "damping",
            "shake",
            "recoil",
            "lean",
            "handheld",
        ] {
            busy.modifier(name).unwrap().weight = weight;
        }
        let (bare, busy) = (bare.update(FRAME, target), busy.update(FRAME, target));
        let same = (bare.position, bare.rotation) == (busy.position, busy.rotation);
        assert_eq!(same, weight == 0.0, "in frame {frame}");
    }
}
