//! Paths keep their meaning when keys are added. These ids and parameters are named like keys that
//! exist, or that may come.

use super::listed;
use camera_rig::prelude::*;
use camera_rig::stage::{Context, Modifier, Pose, Stage};
use camera_rig::tuning::ParamValue;

#[derive(Clone, Debug, Params)]
struct Sway {
    #[param(default = 21)]
    up: f32,
    #[param(default = 22)]
    rank: f32,
    #[param(default = 23)]
    takes: f32,
    #[param(default = 24)]
    weights: f32,
}

impl Stage for Sway {}

impl Modifier for Sway {
    fn apply(&mut self, _: &mut Pose, _: f32, _: &mut impl Context) {}
}

camera_rig! {
    rig Dotted {
        default: Hero,
        camera Hero { body: Orbit { radius: 1 }, aim: LookAt { offset: (2, 0, 0) }, modifiers: [Sway] }
        camera HeroAim { id: "hero.aim", priority: 1, body: Orbit { radius: 3 }, aim: LookAt { offset: (4, 0, 0) } }
        camera HeroRank { id: "hero.rank", priority: 2, ortho: 5, body: Orbit { radius: 6 } }
        camera HeroViews { id: "hero.views", priority: 3, body: Orbit { radius: 7 } }
        camera HeroUp { id: "hero.up", priority: 4, body: Orbit { radius: 8 } }
        camera HeroWeights { id: "hero.weights.0", priority: 5, body: Orbit { radius: 9 } }
        camera HeroTakes { id: "hero.takes", priority: 6, body: Orbit { radius: 10 } }
        camera Blends { priority: 7, body: Orbit { radius: 11 } }
        camera Up { priority: 8, body: Orbit { radius: 12 } }
        camera Body { priority: 9, body: Orbit { radius: 13 } }
        camera Named { id: "modifiers", priority: 10, body: Orbit { radius: 14 } }
        zone Room[2] { id: "room.rank", priority: 11, volume: SphereVolume { radius: 15 }, fade: Fade::depth(1.5), body: Orbit }
        modifiers: [body: Sway { takes: 16 }],
    }
}

#[test]
fn each_path_reads_and_writes_the_value_that_was_declared() {
    use DottedCamera::*;
    let cases = [
        ("hero.body.radius", Some(Hero), 1.0),
        ("\"hero\".body.radius", Some(Hero), 1.0),
        ("hero.aim.offset.0", Some(Hero), 2.0),
        ("\"hero.aim\".body.radius", Some(HeroAim), 3.0),
        ("\"hero.aim\".aim.offset.0", Some(HeroAim), 4.0),
        ("hero.rank.ortho", Some(HeroRank), 5.0),
        ("hero.rank.body.radius", Some(HeroRank), 6.0),
        ("hero.views.body.radius", Some(HeroViews), 7.0),
        ("hero.up.body.radius", Some(HeroUp), 8.0),
        ("hero.weights.0.body.radius", Some(HeroWeights), 9.0),
        ("hero.takes.body.radius", Some(HeroTakes), 10.0),
        ("blends.body.radius", Some(Blends), 11.0),
        ("up.body.radius", Some(Up), 12.0),
        ("body.body.radius", Some(Body), 13.0),
        ("\"modifiers\".body.radius", Some(Named), 14.0),
        ("room.rank.1.volume.radius", Some(Room(1)), 15.0),
        ("room.rank.0.fade.depth", Some(Room(0)), 1.5),
        ("modifiers.body.takes", None, 16.0),
        ("hero.modifiers.sway.up", Some(Hero), 21.0),
        ("hero.modifiers.sway.rank", Some(Hero), 22.0),
        ("hero.modifiers.sway.takes", Some(Hero), 23.0),
        ("hero.modifiers.sway.weights", Some(Hero), 24.0),
    ];
    let declared = listed(&Dotted::new());
    for (path, camera, value) in cases {
        let mut rig = Dotted::new();
        let found = rig.param(path).expect(path);
        assert_eq!(
            (found.camera, found.value),
            (camera, ParamValue::Number(value)),
            "{path}"
        );

        rig.set_param(path, 99.0).expect(path);
        let changed: Vec<_> = (listed(&rig).into_iter().zip(&declared))
            .filter(|((_, now), (_, before))| now.value != before.value)
            .map(|((path, now), _)| (path, now.value))
            .collect();
        let listed_path = path.replace("\"hero\"", "hero");
        assert_eq!(changed, [(listed_path, ParamValue::Number(99.0))]);
    }
}

#[test]
fn quotes_are_needed_only_where_a_path_has_two_meanings() {
    let rig = Dotted::new();
    for (path, camera) in [
        ("hero.aim.body.radius", DottedCamera::HeroAim),
        ("modifiers.body.radius", DottedCamera::Named),
        ("hero.aim.offset.0", DottedCamera::Hero),
    ] {
        assert_eq!(rig.param(path).expect(path).camera, Some(camera));
    }
}

#[test]
fn every_listed_path_leads_back_to_its_own_value() {
    let rig = Dotted::new();
    for (path, param) in listed(&rig) {
        assert_eq!(rig.param(&path).expect(&path), param, "{path}");
    }
}
