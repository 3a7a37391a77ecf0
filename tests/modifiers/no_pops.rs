//! A rig with every modifier moves continuously, whatever is switched in mid-bob, mid-lean and
//! mid-zoom.

use crate::common::{assert_sound, pop_in_frame, seeds};
use camera_rig::prelude::*;
use camera_rig::stage::Vec3;

camera_rig! {
    #[allow(rolled_pixels)]
    rig Everything {
        default: Chase,
        camera Chase {
            body: DynamicOrbit { offset: (0, 1.6, 0) },
            modifiers: [
                Composition { point: Composition::LEFT_THIRD, leading_room: 0.2 },
                duel: Glance { second_subject: true, hold: Some(1s) },
                FovKick,
            ],
        }
        camera Eyes {
            priority: 1,
            body: FirstPerson { offset: (0, 1.7, 0) },
            modifiers: [HeadBob, Lean { dutch: 3deg }],
        }
        camera Wall { priority: 2, body: Tripod { position: (20, 6, 20) }, aim: Facing }
        camera Map { priority: 3, ortho: 12, body: Follow { offset: (6, 9, 6) } }
        blends {
            _ -> _: 400ms,
            Chase <-> Eyes: Blend { time: 300ms, inherit: true },
            _ -> Wall: Blend { time: 300ms, source: BlendSource::Frozen },
        }
        modifiers: [
            Composition { point: (0.1, -0.2), weight: 0.7 },
            Glance { hold: Some(500ms) },
            Focus,
            Damping,
            Shake { max_offset: 0.1 },
            Recoil,
            Landing,
            Zoom,
            Handheld,
            // It steps by a pixel, so these are too small to count as a pop.
            PixelSnap { pixels_per_unit: 1000 },
        ],
    }
}

/// A player who speeds up, stops, turns back and jumps.
fn advance(rig: &mut Everything, time: f64, dt: f32) -> Shot<EverythingCamera> {
    let height = (2.0 * (2.5 * time).sin() - 1.0).max(0.0);
    let position = [9.0 * (0.8 * time).sin(), height, 5.0 * (0.8 * time).cos()];
    let player = Target::at(position.map(|part| part as f32)).grounded(height == 0.0);
    rig.update(dt, player)
}

/// Switches or sends something.
fn act(rig: &mut Everything, random: &mut fastrand::Rng) {
    let mut signed = || 2.0 * random.f32() - 1.0;
    let (amount, point) = (
        signed(),
        Vec3::new(signed(), 0.2 * signed(), signed()) * 20.0,
    );
    match random.usize(..14) {
        0..=3 => rig.set_active(EverythingCamera::Eyes, random.bool()),
        4 => rig.set_active(EverythingCamera::Wall, amount > 0.5),
        5 => rig.set_active(EverythingCamera::Map, amount > 0.5),
        6 => rig.set_zoomed(random.bool()),
        7 => rig.set_lean(amount),
        8 => rig.send(Impulse::shake(amount.abs())),
        9 => rig.send(Impulse::recoil(Angle::degrees(5.0 * amount), Angle::ZERO)),
        10 => rig.send(Impulse::landing(20.0 * amount.abs())),
        11 => rig.modifiers.glance.start(point),
        12 => rig.cameras.chase.modifiers.duel.start(point),
        _ => rig.modifiers.glance.release(),
    }
}

#[test]
fn no_switch_pops() {
    for seed in seeds() {
        let (mut rig, mut random) = (Everything::new(), fastrand::Rng::with_seed(seed));
        let (mut time, mut mixed) = (0.0, 0);
        advance(&mut rig, time, 0.0);
        for frame in 0..240 {
            if random.f32() < 0.05 {
                // Look input is a jump that the game makes itself.
                let [yaw, pitch] = [90.0, 30.0].map(|most| most * (random.f32() - 0.5));
                rig.look(Look::delta(Angle::degrees(yaw), Angle::degrees(pitch)));
                advance(&mut rig, time, 0.0);
            }
            if random.f32() < 0.3 {
                act(&mut rig, &mut random);
            }
            let dt = 0.005 + 0.04 * random.f32();
            let pop = pop_in_frame(&mut rig, time, dt, advance);
            assert_eq!(pop, None, "seed {seed}, frame {frame}");
            time += f64::from(dt);

            let shot = rig.shot();
            assert_sound(&shot);
            assert!(shot.issues.is_empty() && !shot.cut, "seed {seed}: {shot:?}");
            mixed += usize::from(shot.blend_alpha < 1.0);
        }
        assert!(mixed > 0, "seed {seed} hardly blends");
    }
}

#[test]
fn a_lens_that_changes_kind_under_another_blend_does_not_pop() {
    camera_rig! {
        rig Layered {
            default: Chase,
            camera Chase { body: Follow }
            camera Map { priority: 1, ortho: 30, body: Follow }
            camera Eyes { priority: 2, body: FirstPerson }
            blends { _ -> _: 1s, _ -> Eyes: 600ms }
        }
    }
    let advance = |rig: &mut Layered, _, dt| rig.update(dt, Target::at([0.0; 3]));
    for starts_on_map in [false, true] {
        let mut rig = Layered::new();
        rig.set_active(LayeredCamera::Map, starts_on_map);
        advance(&mut rig, 0.0, 0.0);
        rig.set_active(LayeredCamera::Map, !starts_on_map);
        advance(&mut rig, 0.0, 0.01);
        rig.set_active(LayeredCamera::Eyes, true);
        for _ in 0..40 {
            assert_eq!(pop_in_frame(&mut rig, 0.0, 0.017, advance), None);
        }
    }
}
