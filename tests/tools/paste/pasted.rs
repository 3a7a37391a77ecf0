camera_rig! {
    pub rig Game {
        axes: Axes::Z_UP_RH,
        default: Explore,
        camera Explore {
            fov: 70.73552deg,
            body: DynamicOrbit { offset: (-0.0, 0, 1.6), shape: OrbitShape { top: (3, 2.5) }, half_life: 57.8ms, yaw_limits: [-90deg, 33.3deg] },
            constraints: [
                Collide { radius: 0.2, layers: 6 },
                Confine { volume: SphereVolume { center: (3e38, 1e-7, 16777216), radius: 90 }, enabled: false },
            ],
            aim: LookAt,
            modifiers: [
                FovKick { weight: 0.33333334 },
            ],
        }
        camera Chase {
            id: "camera.aim",
            priority: 1,
            ortho: 14.5,
            body: Follow { offset: (0, 2, 5), frame: Heading, axis_half_lives: [1.5s, 123.456795ms, 1e-7s] },
        }
        camera Rail {
            priority: 2,
            body: Track::<32> { points: [(0, 0, 0), (1, 2, 3), (4, 5, 6)], end: TrackEnd { fov: 40deg } },
        }
        camera Boom {
            priority: 3,
            body: Crane { r#type: High, spare: Low, pauses: [1s, 250ms], keys: [Key::<2> {}, Key::<2> { after: 2s, weights: (0, 0.5) }] } /* keep your `label` */,
        }
        zone Hall {
            priority: 4,
            volume: [BoxVolume { half_size: (8, 4, 8) }, Arena { radius: 7 }, Trigger],
            fade: Fade { timed: true, margin: 0.5 },
            body: Tripod { position: (6, 5, 3) },
        }
        zone Room[3] {
            priority: 5,
            volume: SphereVolume,
            body: Tripod,
        }
        modifiers: [
            Damping,
            r#loop: Shake { max_roll: 2deg, frequency: 12, allow_in_xr: true, views: [ThirdPerson] },
            lift_2: Lift { height: 7.038530691851209e-26 },
        ],
    }
}
