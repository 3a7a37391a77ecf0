use crate::common::{FRAME, at};
use CrowdCamera::{Cell, Movie, Open};
use RigEvent::{BlendFinished, CameraChanged, ZoneEntered, ZoneLeft};
use camera_rig::prelude::*;

camera_rig! {
    rig Crowd {
        default: Open,
        camera Open { body: Follow }
        camera Movie { priority: 9, body: Follow }
        zone Cell[300] { priority: 1, volume: SphereVolume { radius: 5 }, fade: Fade::TIMED, body: Follow }
    }
}

fn events(rig: &mut Crowd, dt: f32, x: f32) -> Vec<RigEvent<CrowdCamera>> {
    rig.update(dt, at(x, 0.0, 0.0));
    rig.events().collect()
}

#[test]
fn each_event_comes_once_in_the_update_that_did_it() {
    let mut rig = Crowd::new();
    rig.set_active(Cell(7), true);
    assert_eq!(rig.events().count(), 0);
    assert_eq!(
        events(&mut rig, FRAME, 9.0),
        [CameraChanged {
            from: None,
            to: Open
        }]
    );
    let (from, to) = (Some(Open), Cell(7));
    assert_eq!(
        events(&mut rig, 0.3, 0.0),
        [ZoneEntered(to), CameraChanged { from, to }]
    );
    assert_eq!(events(&mut rig, 0.3, 0.0), [BlendFinished(to)]);
    for _ in 0..3 {
        assert_eq!(events(&mut rig, FRAME, 0.0), []);
    }
    let changed = CameraChanged {
        from: Some(to),
        to: Open,
    };
    assert_eq!(
        events(&mut rig, 1.0, 9.0),
        [ZoneLeft(to), changed, BlendFinished(Open)]
    );
}

#[test]
fn no_event_is_lost_however_many_there_are_or_whatever_hides_them() {
    let mut rig = Crowd::new();
    rig.push(Movie);
    (0..300).for_each(|slot| rig.set_active(Cell(slot), true));
    for _ in 0..3 {
        events(&mut rig, FRAME, 9.0);
    }
    assert!(
        events(&mut rig, FRAME, 0.0)
            .into_iter()
            .eq((0..300).map(Cell).map(ZoneEntered))
    );
    rig.set_active(Cell(200), false);
    assert_eq!(rig.events().count(), 300);
    assert_eq!(events(&mut rig, FRAME, 0.0), [ZoneLeft(Cell(200))]);
}

#[test]
fn a_loop_over_the_events_can_switch_cameras_and_a_cut_finishes_a_blend() {
    let mut rig = Crowd::new();
    rig.update(FRAME, at(9.0, 0.0, 0.0));
    for _ in rig.events() {
        rig.push(Movie);
    }
    events(&mut rig, FRAME, 9.0);
    rig.cut();
    assert_eq!(events(&mut rig, FRAME, 9.0), [BlendFinished(Movie)]);
}
