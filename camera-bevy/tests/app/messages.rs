//! Impulses in, events out.

use crate::common::*;
use bevy::prelude::*;
use camera_bevy::prelude::*;

camera_rig! {
    rig Halls {
        default: Outside,
        camera Outside { body: Follow { offset: (0, 0, 5) } }
        zone Hall {
            priority: 1,
            volume: SphereVolume { center: (20, 0, 0), radius: 5 },
            fade: Fade::TIMED,
            body: Tripod { position: (20, 5, 5) },
        }
        blends { _ -> _: 150ms }
        modifiers: [Shake],
    }
}

/// Which of two `Stiff` cameras and a `Halls` one shake in the frame of the impulse.
fn shaken_by(impulse: impl Fn([Entity; 3]) -> RigImpulse) -> [bool; 3] {
    let (mut app, player, first) = game::<Stiff>();
    app.add_plugins(CameraRigPlugin::<Halls>::default());
    let second = spawn_camera::<Stiff>(&mut app, player);
    let cameras = [first, second, spawn_camera::<Halls>(&mut app, player)];
    app.update();
    app.world_mut().write_message(impulse(cameras));
    app.update();
    cameras.map(|camera| place(&app, camera).forward().distance(Vec3::NEG_Z) > 1e-5)
}

#[test]
fn an_impulse_reaches_every_rig_or_the_one_named() {
    let shake = Impulse::shake(1.0);
    assert_eq!(shaken_by(|_| RigImpulse::to_all(shake)), [true; 3]);
    for index in 0..3 {
        let shaken = shaken_by(|cameras| RigImpulse::to(cameras[index], shake));
        assert_eq!(shaken, [0, 1, 2].map(|other| other == index));
    }
    assert_eq!(
        shaken_by(|_| RigImpulse::to(Entity::PLACEHOLDER, shake)),
        [false; 3]
    );
}

#[test]
fn each_event_comes_once_and_names_its_camera() {
    use HallsCamera::{Hall, Outside};
    let (mut app, player, camera) = game::<Halls>();
    let bystander = spawn_at(&mut app, [0.0; 3]);
    spawn_camera::<Halls>(&mut app, bystander);
    let step = |app: &mut App| -> Vec<_> {
        app.update();
        let mut messages = app
            .world_mut()
            .resource_mut::<Messages<RigMessage<Halls>>>();
        let told = |message: RigMessage<Halls>| (message.camera, message.event);
        messages.drain().map(told).collect()
    };
    assert_eq!(step(&mut app).len(), 2);

    insert(&mut app, player, Transform::from_xyz(20.0, 0.0, 0.0));
    let changed = RigEvent::CameraChanged {
        from: Some(Outside),
        to: Hall,
    };
    let entered = RigEvent::ZoneEntered(Hall);
    assert_eq!(step(&mut app), [(camera, entered), (camera, changed)]);
    assert_eq!(step(&mut app), [(camera, RigEvent::BlendFinished(Hall))]);
    assert_eq!(step(&mut app), []);
}
