use crate::common::at;
use camera_rig::prelude::*;
use log::{LevelFilter, Log, Metadata, Record};
use std::cell::RefCell;

thread_local!(static RECORDS: RefCell<Option<Vec<String>>> = const { RefCell::new(None) });

/// Keeps the records of the thread that asks for them.
struct Capture;

impl Log for Capture {
    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        metadata.target() == "camera_rig" && RECORDS.with_borrow(Option::is_some)
    }

    fn log(&self, record: &Record<'_>) {
        if self.enabled(record.metadata()) {
            let text = format!("{} {}", record.level(), record.args());
            RECORDS.with_borrow_mut(|records| records.get_or_insert_default().push(text));
        }
    }

    fn flush(&self) {}
}

camera_rig! {
    rig Game {
        default: Explore,
        camera Explore { body: Follow }
        camera Map { priority: 2, body: TopDown }
        zone Hall { priority: 1, volume: SphereVolume { center: (50, 0, 0), radius: 5 }, body: Orbit }
        blends { _ -> _: 750ms }
    }
}

fn records(rig: &mut Game, dt: f32, x: f32) -> Vec<String> {
    RECORDS.set(Some(Vec::new()));
    rig.update(dt, at(x, 0.0, 0.0));
    RECORDS.take().unwrap()
}

#[test]
fn each_change_is_logged_once_and_alphas_in_every_frame_at_trace() {
    log::set_logger(&Capture).unwrap();
    log::set_max_level(LevelFilter::Debug);
    let rig = &mut Game::new();
    assert_eq!(
        records(rig, 0.5, 0.0),
        [
            "INFO Game: starts with `explore`",
            "DEBUG Game: cuts to `explore`"
        ]
    );
    assert!(records(rig, 0.5, 0.0).is_empty());

    rig.set_active(GameCamera::Map, true);
    let start = [
        "DEBUG Game: a blend of 750ms starts from `explore` to `map`",
        "INFO Game: `map` takes over from `explore`",
    ];
    assert_eq!(records(rig, 0.5, 0.0), start);
    assert_eq!(
        records(rig, 0.5, 0.0),
        ["DEBUG Game: the blend to `map` is done"]
    );

    assert_eq!(
        records(rig, f32::NAN, 0.0),
        ["WARN Game: the time step is negative or not finite"]
    );
    assert!(records(rig, f32::NAN, 0.0).is_empty());

    assert_eq!(records(rig, 5.0, 46.25), ["DEBUG Game: entered `hall`"]);
    records(rig, 5.0, 46.25);
    log::set_max_level(LevelFilter::Trace);
    let alphas = [
        "TRACE Game: `map` has share 1.000",
        "TRACE Game: `hall` has share 0.000 and alpha 0.500",
    ];
    for _ in 0..2 {
        assert_eq!(records(rig, 5.0, 46.25), alphas);
    }
    assert_eq!(records(rig, 0.5, 0.0)[0], "DEBUG Game: left `hall`");
}
