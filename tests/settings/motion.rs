//! The strengths of shake and of sway.

use crate::adjusted;
use crate::common::*;
use camera_rig::PlayerSettings;
use camera_rig::modifiers::Jolt;
use camera_rig::prelude::*;
use camera_rig::stage::{Context, Modifier, ModifierKind, Motion, Pose, Quat, Stage};

camera_rig! {
    rig Busy {
        camera Eyes { body: FirstPerson, modifiers: [Damping, HeadBob, Lean] }
        modifiers: [Zoom, FovKick, Handheld, Recoil, Shake { max_offset: 0.2 }, Jolt, Landing, PixelSnap],
    }

    rig Plain { camera Eyes { body: FirstPerson, modifiers: [Lean, Zoom] } }
}

fn still(settings: &mut PlayerSettings) {
    (settings.shake, settings.sway, settings.automatic_movement) = (0.0, 0.0, false);
}

/// Two seconds of running and turning, with every impulse.
fn firefight<R: Rig<Targets: From<Target>>>(mut rig: R) -> Vec<Shot<R::Camera>> {
    let frame = |frame: u8| {
        if frame % 20 == 1 {
            rig.send(Impulse::shake(0.8));
            rig.send(Impulse::recoil(Angle::degrees(3.0), Angle::ZERO));
            rig.send(Impulse::bump([0.2, 0.0, 0.0]));
            rig.send(Impulse::rumble([0.0, 0.2, 0.0]));
            rig.send(Impulse::landing(10.0));
        }
        rig.look(Look::stick([0.3, 0.05], FRAME));
        rig.update(FRAME, at(0.0, 0.0, -8.0 * FRAME * f32::from(frame)))
    };
    (0..120).map(frame).collect()
}

fn is_steady<C>(shot: &Shot<C>) -> bool {
    (shot.position, shot.rotation, shot.lens)
        == (shot.steady.position, shot.steady.rotation, Lens::DEFAULT)
}

#[test]
fn with_all_motion_at_0_every_effect_leaves_the_steady_pose() {
    assert!(firefight(adjusted::<Busy>(still)).iter().all(is_steady));
}

#[test]
fn each_effect_fires_and_obeys_its_own_strength() {
    let shakes = ["recoil", "shake", "jolt"];
    let sways = [
        "eyes.damping",
        "eyes.head_bob",
        "fov_kick",
        "handheld",
        "landing",
    ];
    for effect in shakes.iter().chain(&sways) {
        for (shake, sway) in [(1.0, 0.0), (0.0, 1.0)] {
            let mut rig: Busy = adjusted(|all| (all.shake, all.sway) = (shake, sway));
            for name in shakes.iter().chain(&sways) {
                rig.modifier(name).unwrap().enabled = name == effect;
            }
            let strength = if shakes.contains(effect) { shake } else { sway };
            assert_eq!(
                firefight(rig).iter().all(is_steady),
                strength == 0.0,
                "{effect}"
            );
        }
    }
}

#[test]
fn what_the_player_asks_for_stays_whole() {
    fn asking<R: Rig<Targets: From<Target>>>(mut rig: R) -> Vec<Shot<R::Camera>> {
        rig.set_lean(1.0);
        rig.set_zoomed(true);
        firefight(rig)
    }
    for (calm, plain) in asking(adjusted::<Busy>(still))
        .iter()
        .zip(asking(Plain::new()))
    {
        assert!(!is_steady(calm));
        assert_at(calm.position, plain.position, 1e-5);
        assert_at(calm.up(), plain.up(), 1e-5);
        assert_eq!(calm.lens, plain.lens);
    }
}

/// Declares a modifier that raises the camera by its weight.
macro_rules! raising {
    ($name:ident { $($constant:item)* }) => {
        #[derive(Clone, Debug, Params)]
        struct $name {}

        impl Stage for $name {}

        impl Modifier for $name {
            $($constant)*

            fn apply(&mut self, pose: &mut Pose, weight: f32, _: &mut impl Context) {
                pose.position.y += weight;
            }
        }
    };
}

raising!(Slow {});
raising!(Sharp { const SHARP: bool = true; });
raising!(Framing { const KIND: ModifierKind = ModifierKind::Framing; });
raising!(Wanted { const MOTION: Motion = Motion::Essential; });
raising!(Unasked { const MOTION: Motion = Motion::Automatic; });

camera_rig! {
    rig Custom {
        camera Main { body: Tripod { position: (0, 0, 5) } }
        modifiers: [Slow, Sharp, Framing, Wanted, Unasked],
    }
}

#[test]
fn a_users_modifier_is_scaled_by_its_kind() {
    let strengths = [
        ("slow", 0.75),
        ("sharp", 0.25),
        ("framing", 1.0),
        ("wanted", 1.0),
        ("unasked", 0.0),
    ];
    for (chosen, strength) in strengths {
        let mut rig: Custom = adjusted(crate::unusual);
        for (name, _) in strengths {
            rig.modifier(name).unwrap().weight = if name == chosen { 0.5 } else { 0.0 };
        }
        // The first frame is a full one, and the third takes the fast path.
        for _ in 0..3 {
            assert_eq!(
                rig.update(FRAME, origin()).position[1],
                0.5 * strength,
                "{chosen}"
            );
        }
    }
}

#[test]
fn explain_names_the_settings_as_the_cause() {
    let mut rig: Custom = adjusted(still);
    rig.update(FRAME, origin());
    let text = rig.explain().to_string();
    let row = |name| text.lines().find(|line| line.contains(name)).unwrap();
    assert!(
        row("sharp").ends_with("the player's settings turn it off"),
        "{text}"
    );
    assert!(!row("wanted").contains("settings"), "{text}");
}

camera_rig! {
    rig Embodied {
        camera Main { body: TrueFirstPerson { recoil: Some(Recoil { random_yaw: 0deg }) } }
    }
}

#[test]
fn a_true_first_person_view_nods_by_sway_and_kicks_by_shake() {
    let nodding = origin().head([0.0, 1.7, 0.0], Quat::from_rotation_x(0.2).to_array());
    for strength in [0.0, 0.5, 1.0] {
        let mut rig: Embodied = adjusted(|all| all.sway = strength);
        let pitch = angles(&rig.update(FRAME, nodding)).1;
        assert_near(pitch.to_radians(), 0.2 * strength, 1e-4);

        let mut rig: Embodied = adjusted(|all| all.shake = strength);
        rig.update(FRAME, origin());
        rig.send(Impulse::recoil(Angle::degrees(4.0), Angle::ZERO));
        let pitches = (0..100).map(|_| angles(&rig.update(0.004, origin())).1);
        assert_near(pitches.fold(0.0, f32::max), 4.0 * strength, 0.01);
    }
}
