//! Valid rigs, which between them use all of the language.

pub const RIGS: [&str; 4] = [
    "rig Chase { camera Main { body: Follow } }",
    r#"
    /// The player's cameras.
    #[derive(Resource)]
    #[allow(dead_modifier, dead_code, reason = "a test")]
    pub(crate) rig Adventure {
        targets: [player, boss?],
        default: Explore,
        camera Explore {
            priority: -1,
            fov: 65deg,
            body: DynamicOrbit { offset: (0, 1.6, 0), half_life: 80ms, ..CLOSE },
            constraints: [Collide { radius: 0.2 }, Confine::<SphereVolume> { volume: SphereVolume { radius: 9 } }],
            aim: aims::LookAt { offset: [0.0; 3] },
            modifiers: [FovKick { views: [ViewKind::Rail], weight: 2.0 * HALF }],
        }
        camera Duel { id: "camera.duel", priority: shared(30), look_at: boss, cinematic: true, body: Follow }
        blends {
            _ -> _: 500ms,
            Explore <-> Duel: Blend { time: 0.2s, curve: Easing::Linear, inherit: true },
            _ -> Duel: cut,
        }
        modifiers: [Damping, #[allow(muted_effect)] quake: Shake { frequency: +12 }],
    }"#,
    r#"
    #[snapshot]
    rig Level {
        axes: Axes::XY_Y_UP,
        camera r#Type { ortho: 10, view: { pick(1) }, body: Track::<64> { points: [(0, 0), (1, 0)] } }
        zone Hall { priority: 1, active: false, volume: [BoxVolume { half_size: (8, 4) }, Trigger], body: Follow }
        zone Room[64] { priority: 2, volume: BoxVolume, fade: Fade::depth(1).half_life(50ms), body: Tripod }
        blends { Room -> Room: SLOW }
    }"#,
    r#"
    #[cfg_attr(test, snapshot)]
    rig Left {
        default: Main,
        camera Main { body: Follow, modifiers: [#[cfg(feature = "vr")] Zoom] }
        #[cfg(all(unix, not(test)))]
        camera Debug { priority: 1_000, body: Fly }
        blends { #[cfg(test)] Debug -> _: cut }
    }
    rig Right { camera Main { body: Follow } }"#,
];

/// Tokens that the rigs do not have, to put in.
pub const STRANGERS: &str = r#"
    self Self super crate fn _ r#fn gen ALL 'a 'x' b"b" "é" 0 0x10 1e999 1.0f32 2sec 5u8 99999999999999999999999999999999999999999
    ; = ! & * @ $ | . ~ () [] {} #[] #![doc] #[cfg()] #[doc] pub(in) 部屋 İ ß
"#;
