//! Entities as shake volumes.

use crate::common::*;
use bevy::prelude::*;
use camera_bevy::LevelShake;
use camera_bevy::prelude::*;

/// Surroundings that tremble evenly.
struct Even(f32);

impl Surroundings for Even {
    fn sweep(&mut self, _: Sweep) -> Option<f32> {
        None
    }

    fn shake_at(&mut self, _: [f32; 3]) -> f32 {
        self.0
    }
}

#[test]
fn a_burst_shakes_as_its_distance_and_age_say_and_can_start_again() {
    let (mut app, _, camera) = game::<Stiff>();
    let mut twin = Stiff::new();
    app.update();
    twin.update(0.0, Target::at([0.0; 3]));
    // The eye is 5 from the middle, and the scale makes the radius 10.
    let source = spawn(&mut app, Transform::from_scale(Vec3::splat(2.0)));
    for _ in 0..2 {
        insert(&mut app, source, LevelShake::new(5.0, 0.8).burst(0.4));
        for strength in [0.4, 0.3, 0.2, 0.1, 0.0, 0.0] {
            app.update();
            let expected = twin.update_in(&mut Even(strength), 0.1, Target::at([0.0; 3]));
            let found = rig::<Stiff>(&mut app, camera).shot();
            assert!(Vec4::from(found.rotation).distance(expected.rotation.into()) < 1e-6);
            assert!(strength < 0.4 || found.rotation != found.steady.rotation);
        }
    }
}

#[test]
fn a_burst_can_despawn_itself_once_it_has_faded() {
    let (mut app, ..) = game::<Stiff>();
    app.update();
    let burst = LevelShake::new(5.0, 0.8).burst(0.35);
    let sources = [
        burst,
        burst.then_despawn(),
        LevelShake::default().then_despawn(),
    ]
    .map(|it| spawn(&mut app, it));
    for (frames, expected) in [(4, [true; 3]), (1, [true, false, true])] {
        run(&mut app, frames);
        assert_eq!(
            sources.map(|it| app.world().get_entity(it).is_ok()),
            expected
        );
    }
}
