//! The panel, worked with a pointer as a person would.

use crate::common::*;
use bevy::prelude::*;
use bevy_egui::egui::{self, Event, Pos2, Shape, pos2, vec2};
use bevy_egui::{EguiContext, EguiPrimaryContextPass, PrimaryEguiContext};
use camera_bevy::prelude::*;
use camera_bevy::{LevelCamera, RigPanel, RigTuning};

camera_rig! {
    rig Studio {
        default: Main,
        camera Main { body: Tripod { position: (0, 0, 5) }, aim: LookAt }
        camera Dolly { body: Track { points: [(0, 0, 9), (40, 0, 9)], ride: Some(4s), ride_curve: Easing::Linear } }
        camera Spot[2] { priority: never, body: Tripod }
        sequence Intro { priority: never, takes: [Dolly: 4s] }
        blends { _ -> _: cut }
        modifiers: [Composition { point: (0.25, 0.5), dead_zone: (0.1, 0.2), soft_zone: 0.4 }],
    }
}

struct Desk {
    app: App,
    camera: Entity,
    shapes: Vec<Shape>,
    time: f64,
}

impl Desk {
    fn new() -> Self {
        let (mut app, _, camera) = game::<Studio>();
        insert(&mut app, camera, (RigPanel::default(), PrimaryEguiContext));
        let mut desk = Self {
            app,
            camera,
            shapes: Vec::new(),
            time: 0.0,
        };
        desk.wait();
        desk
    }

    fn frame(&mut self, events: Vec<Event>) {
        self.app.update();
        self.time += 0.1;
        let world = self.app.world_mut();
        let context = world
            .get_mut::<EguiContext>(self.camera)
            .unwrap()
            .get_mut()
            .clone();
        let screen_rect = Some(egui::Rect::from_min_size(Pos2::ZERO, vec2(1600.0, 1000.0)));
        let input = egui::RawInput {
            screen_rect,
            events,
            time: Some(self.time),
            ..default()
        };
        let mut output = context.run_ui(input, |_| world.run_schedule(EguiPrimaryContextPass));
        output.textures_delta.clear();
        self.shapes = output.shapes.into_iter().map(|it| it.shape).collect();
    }

    fn wait(&mut self) {
        (0..10).for_each(|_| self.frame(Vec::new()));
    }

    fn find(&self, is_it: impl Fn(&str) -> bool) -> Option<Pos2> {
        self.shapes.iter().find_map(|shape| match shape {
            Shape::Text(text) if is_it(text.galley.text()) => {
                Some(text.visual_bounding_rect().center())
            }
            _ => None,
        })
    }

    fn says(&self, words: &str) -> bool {
        self.find(|text| text.contains(words)).is_some()
    }

    #[track_caller]
    fn point_at(&mut self, label: &str) -> Pos2 {
        let pos = self.find(|text| text == label).expect(label);
        self.frame(vec![Event::PointerMoved(pos)]);
        pos
    }

    #[track_caller]
    fn click(&mut self, label: &str) {
        let (pos, button) = (self.point_at(label), egui::PointerButton::Primary);
        for pressed in [true, false] {
            self.frame(vec![Event::PointerButton {
                pos,
                button,
                pressed,
                modifiers: default(),
            }]);
        }
        self.wait();
    }

    #[track_caller]
    fn type_over(&mut self, number: &str, text: &str) {
        self.click(number);
        self.frame(vec![Event::Text(text.into())]);
        let (key, modifiers) = (egui::Key::Enter, default());
        self.frame(vec![Event::Key {
            key,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers,
        }]);
        self.wait();
    }
}

#[test]
fn it_explains_and_gives_each_parameters_range_and_docs() {
    let mut desk = Desk::new();
    let explanation = rig::<Studio>(&mut desk.app, desk.camera)
        .explain()
        .to_string();
    assert!(desk.says(&explanation) && desk.says("from 0.01deg to 179deg"));
    assert!(!desk.says("The vertical field of view."));
    desk.point_at("fov");
    desk.wait();
    assert!(desk.says("The vertical field of view."));
}

#[test]
fn a_solo_lasts_until_it_is_clicked_again_or_the_panel_goes() {
    let mut desk = Desk::new();
    let shown = |desk: &mut Desk| rig::<Studio>(&mut desk.app, desk.camera).shot().camera;
    for expected in [StudioCamera::Dolly, StudioCamera::Main, StudioCamera::Dolly] {
        desk.click("dolly");
        assert_eq!(shown(&mut desk), expected);
    }
    desk.app
        .world_mut()
        .entity_mut(desk.camera)
        .remove::<RigPanel>();
    desk.wait();
    assert_eq!(shown(&mut desk), StudioCamera::Main);
}

#[test]
fn scrubbing_shows_the_sequence_at_that_time() {
    let mut desk = Desk::new();
    desk.type_over("0.00", "1");
    assert_at(&desk.app, desk.camera, [10.0, 0.0, 9.0]);
    desk.click("intro");
    assert_at(&desk.app, desk.camera, [0.0, 0.0, 5.0]);
}

#[test]
fn a_change_is_saved_to_the_file_with_the_lines_that_were_added_meanwhile() {
    let mut desk = Desk::new();
    let text = "[main]\nfov = \"70deg\" # Wide.\n";
    let file = add_asset(&mut desk.app, "panel", "studio.toml", text);
    desk.app.finish();
    let tuning = RigTuning(
        desk.app
            .world()
            .resource::<AssetServer>()
            .load("studio.toml"),
    );
    let camera = desk.camera;
    insert(&mut desk.app, camera, tuning);
    run_until(&mut desk.app, |app| {
        fov::<Studio>(app, camera).round() == 70.0
    });

    let edited = text.replace("70", "75");
    std::fs::write(&file, &edited).unwrap();
    desk.click("Save");
    assert!(desk.says("Saved to"));
    assert_eq!(std::fs::read_to_string(&file).unwrap(), edited);
    run_until(&mut desk.app, |app| {
        fov::<Studio>(app, camera).round() == 75.0
    });

    desk.wait();
    desk.type_over("75.0", "80");
    desk.click("Save");
    assert_eq!(
        std::fs::read_to_string(&file).unwrap(),
        text.replace("70", "80")
    );
}

#[test]
fn the_slider_of_a_slot_is_there_after_a_restart() {
    let start = |folder: &str, text: &str, names: [&'static str; 2]| {
        let mut desk = Desk::new();
        let file = add_asset(&mut desk.app, folder, "studio.toml", text);
        desk.app.finish();
        for name in names {
            spawn(&mut desk.app, (Name::new(name), LevelCamera::new("spot")));
            desk.app.update();
        }
        let (tuning, camera) = (
            RigTuning(
                desk.app
                    .world()
                    .resource::<AssetServer>()
                    .load("studio.toml"),
            ),
            desk.camera,
        );
        insert(&mut desk.app, camera, tuning);
        run_until(&mut desk.app, |app| {
            fov::<Studio>(app, camera).round() == 70.0
        });
        desk.wait();
        (desk, file)
    };
    let (mut desk, file) = start("first-run", "main.fov = '70deg'\n", ["gate", "well"]);
    desk.click("of main");
    desk.click("of spot.gate");
    desk.type_over("60.0", "40");
    desk.click("Save");

    let (mut desk, ..) = start(
        "second-run",
        &std::fs::read_to_string(file).unwrap(),
        ["well", "gate"],
    );
    let spots = &rig::<Studio>(&mut desk.app, desk.camera).cameras.spot;
    let degrees = spots
        .each_ref()
        .map(|it| (it.name(), it.lens.fov().unwrap().as_degrees().round()));
    assert_eq!(degrees, [(Some("well"), 60.0), (Some("gate"), 40.0)]);
}

#[test]
fn the_dead_and_soft_zones_lie_round_the_point() {
    let mut desk = Desk::new();
    let is_drawn = |desk: &Desk, size| {
        let zone = egui::Rect::from_center_size(pos2(1000.0, 250.0), size);
        desk.shapes
            .iter()
            .any(|it| matches!(it, Shape::Rect(it) if it.rect == zone))
    };
    assert!(is_drawn(&desk, vec2(160.0, 200.0)) && is_drawn(&desk, vec2(640.0, 400.0)));
    desk.click("Dead and soft zones");
    assert!(!is_drawn(&desk, vec2(160.0, 200.0)));
}

#[test]
fn its_title_is_the_rigs_name_and_a_vector_has_one_row() {
    let desk = Desk::new();
    let height = |label: &str| desk.find(|text| text == label).expect(label).y;
    assert!(height("Studio") < height("Save"));
    assert!((height("body.position") - height("5.00")).abs() < 4.0 && !desk.says("position.z"));
}

#[test]
fn where_assets_cannot_be_written_saving_says_so_and_waits_for_no_read() {
    use bevy::asset::io::{AssetSourceBuilder, AssetSourceId, memory::MemoryAssetReader};
    let mut desk = Desk::new();
    desk.click("Copy");
    assert!(desk.says("Copied"));
    // As in a browser it has no writer. A read would give a mistake, and the panel would name that.
    let reader = MemoryAssetReader::default();
    reader
        .root
        .insert_asset_text("studio.toml".as_ref(), "not TOML");
    let source = AssetSourceBuilder::new(move || Box::new(reader.clone()));
    desk.app
        .register_asset_source(AssetSourceId::Default, source)
        .add_plugins(AssetPlugin::default())
        .finish();
    let file = desk
        .app
        .world()
        .resource::<AssetServer>()
        .load("studio.toml");
    insert(&mut desk.app, desk.camera, RigTuning(file));
    desk.wait();
    desk.click("Save");
    assert!(desk.says("use Copy"));
}
