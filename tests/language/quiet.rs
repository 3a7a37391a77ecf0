//! Rigs that come close to a warning, and rigs that allow one. The test is that they compile.

use camera_rig::prelude::*;

camera_rig! {
    rig NotHidden {
        targets: [player, boss?],
        camera Main { body: Follow }

        zone Hall { priority: 20, volume: BoxVolume { half_size: (10, 4, 10) }, body: Follow }
        zone InTheFade { priority: 1, volume: BoxVolume { half_size: (7.6, 3, 3) }, body: Follow }
        zone AboveTheCeiling { priority: 2, volume: SphereVolume { radius: 4.1 }, body: Follow }
        zone Higher { priority: 21, volume: SphereVolume { radius: 3 }, body: Follow }
        zone Clinging { priority: 3, volume: SphereVolume { radius: 3 }, fade: Fade::TIMED.margin(2), body: Follow }
        zone PartlyOutside {
            priority: 4,
            volume: [SphereVolume { radius: 3 }, SphereVolume { center: (30, 0, 0), radius: 3 }],
            body: Follow,
        }
        zone Unknown { priority: 5, volume: Trigger, body: Follow }
        zone Room[2] { priority: 6, volume: SphereVolume { radius: 1 }, body: Follow }

        zone Off { priority: 30, active: false, volume: SphereVolume { radius: 90 }, body: Follow }
        zone Fight { priority: 31, look_at: boss, volume: SphereVolume { radius: 80 }, body: Follow }
    }

    rig Tied {
        camera Main { body: Follow }
        zone Hall { priority: shared(1), volume: SphereVolume { radius: 9 }, body: Follow }
        zone Shrine { priority: shared(1), volume: SphereVolume { radius: 3 }, body: Follow }
    }

    rig NotShallow {
        camera Main { body: Follow }
        zone Low { priority: 5, volume: BoxVolume { half_size: (2.5, 0.1, 9) }, body: Follow }
        zone Quick { priority: 4, volume: SphereVolume { radius: 1 }, fade: Fade::depth(1), body: Follow }
        zone Timed { priority: 3, volume: SphereVolume { radius: 1 }, fade: Fade::TIMED, body: Follow }
        zone Union { priority: 2, volume: [SphereVolume { radius: 1 }, SphereVolume { radius: 3 }], body: Follow }
    }

    rig NotBuried {
        camera Main { priority: 10, active: false, body: Follow }
        zone Hall { priority: 5, volume: Trigger, body: Follow }
    }

    rig NotMuted {
        default: Main,
        camera Main { body: Follow, modifiers: [Damping, Recoil] }
        camera Eyes { priority: 1, body: FirstPerson, modifiers: [Damping] }
        camera Fixed { priority: 2, view: ViewKind::Fixed, body: Follow }
        // No camera has both.
        modifiers: [Landing, Damping { views: [ViewKind::Fixed] }, Shake],
    }

    rig NotDead {
        default: Main,
        camera Main { body: Follow, modifiers: [HeadBob { views: Views::ALL }] }
        camera Eyes { priority: 1, view: ViewKind::FirstPerson, body: Follow, modifiers: [HeadBob] }
        modifiers: [Lean],
    }

    rig Inheriting {
        default: Main,
        camera Main { body: Follow }
        camera Eyes { priority: 1, body: FirstPerson }
        blends {
            Main <-> Eyes: Blend { inherit: true },
            _ -> _: Blend::CUT.inherit(true),
            _ -> Main: Blend { inherit: false },
        }
    }

    rig AllowedOnItems {
        camera Main { priority: 10, body: Follow, modifiers: [#[allow(dead_modifier)] HeadBob, Shake] }
        zone Hall { priority: 20, volume: SphereVolume { radius: 9 }, body: Follow }
        #[allow(hidden_zone, shallow_zone)]
        #[allow(buried_zone, reason = "switched to by a script")]
        zone Niche { priority: 1, volume: SphereVolume { radius: 1 }, body: Follow }
        blends {
            #[allow(useless_inherit)]
            _ -> Main: Blend { inherit: true },
        }
        modifiers: [#[allow(muted_effect)] Damping],
    }

    rig AllowedOnOwners {
        #[allow(dead_modifier)]
        camera Main { body: Follow, #[allow(muted_effect)] modifiers: [HeadBob, Shake, Damping] }
        #[allow(useless_inherit)]
        blends { _ -> _: Blend { inherit: true } }
        #[allow(muted_effect)]
        modifiers: [Damping],
    }

    #[allow(hidden_zone, shallow_zone, buried_zone, clippy::all)]
    #[allow(muted_effect, dead_modifier, useless_inherit)]
    rig AllowedOnTheRig {
        camera Main { priority: 10, body: Follow, modifiers: [HeadBob, Shake, Damping] }
        zone Hall { priority: 20, volume: SphereVolume { radius: 9 }, body: Follow }
        zone Niche { priority: 1, volume: SphereVolume { radius: 1 }, body: Follow }
        blends { _ -> Main: Blend { inherit: true } }
    }
}
