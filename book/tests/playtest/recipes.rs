//! The program of each recipe, with a playtest of its rig.

macro_rules! recipes {
    ($($module:ident, $page:literal, $playtest:expr;)*) => {
        $(
            #[allow(dead_code)]
            mod $module {
                include!(concat!(env!("OUT_DIR"), "/", $page, ".rs"));

                #[test]
                fn plays_well() {
                    crate::assert_clean(|| $playtest);
                }
            }
        )*

        #[test]
        fn every_recipe_is_played() {
            let mut pages = camera_book::PAGES.to_vec();
            pages.retain(|page| page.starts_with("recipes/"));
            assert_eq!(pages, [$(concat!("recipes/", $page, ".md")),*]);
        }
    };
}

recipes! {
    co_op, "co-op", crate::Playtest::new(Dungeon::new());
    cutscene, "cutscene", crate::in_the_open(Story::new());
    dialogue, "dialogue", crate::in_the_open(Talk::new()).peaceful();
    fighter, "fighter", {
        let playtest = crate::in_the_open(Bout::new());
        // That camera shows the winner, and the bot is the rig's first target.
        playtest.excuse(crate::Fault::OffScreen, &[BoutCamera::Victory])
    };
    first_person, "first-person", crate::Playtest::new(Eyes::new());
    fixed_rooms, "fixed-rooms", {
        let mut rig = Mansion::new();
        load(&mut rig, &LEVEL);
        crate::Playtest::new(rig)
    };
    keyframes, "keyframes", crate::in_the_open(Saga::new());
    racer, "loop", {
        let playtest = crate::Playtest::new(Racer::new()).planet(40.0);
        crate::ignoring_walls(playtest, &[RacerCamera::Trackside])
    };
    planet, "planet", crate::Playtest::new(Moon::new()).planet(RADIUS);
    platformer, "platformer", {
        let mut rig = Platformer::new();
        rig.set_aspect(256.0 / 144.0);
        crate::Playtest::new(rig).level(crate::Level::Shaft)
    };
    portals, "portals", crate::Playtest::new(Tester::new());
    racing, "racing", crate::Playtest::new(Race::new()).driving();
    security, "security", {
        let mut rig = Bank::new();
        // Its hall is the yard of the bundled level, and these are that yard's corners.
        load(&mut rig, &[[-7.5, 5.0, -19.5], [19.5, 5.0, -19.5], [-7.5, 5.0, -9.0], [19.5, 5.0, -9.0]]);
        crate::Playtest::new(rig)
    };
    shooter, "shooter", crate::Playtest::new(Shooter::new());
    split_screen, "split-screen", {
        let mut rig = Kart::new();
        rig.set_aspect(1920.0 / 540.0);
        crate::in_the_open(rig)
    };
    strategy, "strategy", crate::Playtest::new(Campaign::new()).level(crate::Level::Castle);
    third_person, "third-person", crate::Playtest::new(Action::new());
    vr, "vr", {
        let mut rig = Player::new();
        rig.set_stereo(true);
        // In a headset it is the player who turns to the subject.
        crate::in_the_open(rig).excuse(crate::Fault::OffScreen, Player::CAMERAS)
    };
}
