camera_rig! {
    pub rig Game {
        axes: Axes::Z_UP_RH,
        default: Explore,
        camera Explore {
            fov: 65deg,
            body: DynamicOrbit { offset: (0, 0, 1.6), half_life: 80ms },
            constraints: [
                Collide { radius: 0.2 },
                Confine::<SphereVolume> { volume: SphereVolume { radius: 90 } },
            ],
            aim: LookAt { half_life: 10ms },
            modifiers: [
                FovKick,
            ],
        }
        camera Chase {
            id: "camera.aim",
            priority: 1,
            ortho: 12,
            body: Follow,
        }
        camera Rail {
            priority: 2,
            body: Track::<32> { points: [(0, 0, 0), (1, 0, 0)], distance: Some(2) },
        }
        camera Boom {
            priority: 3,
            body: Crane { keys: [Key::<2> { after: 2s }] },
        }
        zone Hall {
            priority: 4,
            volume: [BoxVolume { half_size: (8, 4, 8) }, Arena, Trigger],
            fade: Fade::TIMED.margin(1),
            body: Tripod { position: (6, 5, 3) },
        }
        zone Room[3] {
            priority: 5,
            volume: SphereVolume,
            body: Tripod,
        }
        modifiers: [
            Damping,
            r#loop: Shake { frequency: 12, views: Views::THIRD_PERSON },
            lift_2: Lift,
        ],
    }
}
