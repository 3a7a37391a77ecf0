//! Games that are measured in pixels, and drawn in rooms.

use crate::common::*;
use camera_rig::prelude::*;

camera_rig! {
    rig Retro {
        axes: Axes::XY_Y_UP,
        camera Side { ortho: 180, body: Follow, constraints: [Confine { volume: BoxVolume { half_size: (900, 900) } }] }
        modifiers: [PixelSnap { pixels_per_unit: 1, whole_zoom: true }],
    }
}

#[test]
fn a_texel_is_a_whole_number_of_pixels_at_any_window_size_and_the_bounds_hold() {
    for rows in (90..2200).step_by(37).chain([180, 360, 720, 1080]) {
        let (mut rig, size) = (Retro::new(), [rows * 3 / 2, rows]);
        rig.set_viewport(size);
        let shot = run(&mut rig, 0.1, Target::at_2d([899.0, -899.0]));
        let (height, zoom) = (shot.ortho_height().unwrap(), (rows / 180).max(1) as f32);
        assert_near(height * zoom, rows as f32, 1e-2);
        let corner = shot.ray(ScreenPoint { x: 1.0, y: -1.0 }, 1.0).from;
        assert!(
            corner[0] < 901.0 && corner[1] > -901.5,
            "{corner:?} at {rows}"
        );
        assert!(corner[0] > 898.0 || rows < 180, "{corner:?} at {rows}");
        // The edges of the art fall on those of the screen's pixels.
        for pixels in shot
            .screen_point([880.0, -880.0, 0.0])
            .unwrap()
            .to_pixels(size.map(|it| it as f32))
        {
            assert_near(pixels, pixels.round(), 0.02);
        }
    }
}

#[test]
fn the_zoom_eases_from_one_whole_number_to_the_next_and_needs_a_viewport() {
    let mut rig = Retro::new();
    assert!(
        rig.update(FRAME, origin())
            .issues
            .contains(Issue::NoViewport)
    );
    rig.set_viewport([1920, 1080]);
    assert_eq!(rig.update(FRAME, origin()).ortho_height(), Some(180.0));
    rig.cameras.side.lens = Lens::orthographic(200.0);
    assert!((181.0..200.0).contains(&rig.update(FRAME, origin()).ortho_height().unwrap()));
    assert_eq!(run(&mut rig, 1.0, origin()).ortho_height(), Some(216.0));
    rig.set_viewport([0, 1080]);
    assert!(
        rig.update(FRAME, origin())
            .issues
            .contains(Issue::InvalidInput)
    );
}

macro_rules! sized {
    ($Rig:ident, $height:literal, $ortho:literal, $half:literal) => {
        camera_rig! {
            rig $Rig {
                subject_height: $height,
                default: Side,
                camera Side { ortho: $ortho, body: SideScroller, modifiers: [Damping, Landing] }
                camera Orbit { priority: 1, body: DynamicOrbit, modifiers: [Composition, FovKick] }
                camera Eyes { priority: 2, body: FirstPerson, modifiers: [HeadBob, Landing] }
                camera Aim { priority: 3, body: Shoulder }
                camera Above { priority: 4, body: TopDown }
                camera Car { priority: 5, body: Chase }
                camera Leash { priority: 6, body: LeadingFollow }
                camera Map { priority: 7, body: Overview }
                zone Yard { priority: -1, volume: SphereVolume { radius: $half }, body: Orbit }
            }
        }
    };
}

#[test]
fn a_subject_16_times_as_tall_gives_the_same_shots_16_times_as_large() {
    sized!(Metres, 1.8, 9, 5);
    sized!(Pixels, 28.8, 144, 80);
    assert_eq!(Pixels::new().subject_height(), 28.8);
    for (&a, &b) in Metres::CAMERAS.iter().zip(Pixels::CAMERAS) {
        let (mut small, mut large) = (Metres::new(), Pixels::new());
        small.push(a);
        large.push(b);
        for frame in 0..240 {
            let time = FRAME * frame as f32;
            let (x, y) = (6.0 * time.sin(), (4.0 * (2.0 * time).sin()).max(0.0));
            let runner = |scale: f32| at(x * scale, y * scale, 0.0).grounded(y == 0.0);
            let (small, large) = (
                small.update(FRAME, runner(1.0)),
                large.update(FRAME, runner(16.0)),
            );
            assert_at(large.position.map(|it| it / 16.0), small.position, 5e-3);
            assert_at(large.forward(), small.forward(), 1e-3);
        }
    }
}

#[test]
fn what_a_rig_writes_is_not_scaled_and_changes_leaves_out_the_rest() {
    camera_rig! {
        rig Tiles { axes: Axes::XY_Y_UP, subject_height: 18, camera Side { ortho: 180, body: SideScroller { window_up: 3 } } }
    }
    let mut rig = Tiles::new();
    assert_eq!(
        (
            rig.cameras.side.body.window_up,
            rig.cameras.side.body.window_down
        ),
        (3.0, 10.0)
    );
    rig.cameras.side.body.lead = 20.0;
    let changes = rig.changes().to_string();
    assert!(
        changes.contains("window_up: 3") && !changes.contains("window_down"),
        "{changes}"
    );
}

camera_rig! {
    rig Rooms {
        axes: Axes::XY_Y_UP,
        default: Outside,
        camera Outside { ortho: 9, body: Follow }
        zone Room[2] { priority: 1, ortho: 9, volume: BoxVolume, fade: Fade::TIMED, body: Follow, constraints: [Confine { to_zone: true }] }
        zone Cave {
            priority: 2,
            ortho: 9,
            volume: PolygonVolume { points: [(100, 0), (160, 0), (160, 30), (100, 30)] },
            fade: Fade::TIMED,
            body: Follow,
            constraints: [Confine { to_zone: true }],
        }
        modifiers: [Jolt],
    }
}

fn one_screen() -> Rooms {
    let mut rig = Rooms::new();
    let room = &mut rig.cameras.room[1].volume;
    (room.center, room.half_size) = ([40.0, 0.0, 0.0], [8.0, 4.5, 0.0]);
    rig.set_active(RoomsCamera::Room(1), true);
    rig
}

#[test]
fn a_zone_is_confined_to_its_own_volume_wherever_that_is_put() {
    let mut rig = one_screen();
    assert_at(
        run(&mut rig, 1.0, at(46.0, 3.0, 0.0)).position,
        [40.0, 0.0, 0.0],
        1e-4,
    );
    rig.cameras.room[1].volume.center = [44.0, 0.0, 0.0];
    assert_at(
        run(&mut rig, 9.0, at(46.0, 3.0, 0.0)).position,
        [44.0, 0.0, 0.0],
        1e-3,
    );
    assert_at(
        run(&mut rig, 3.0, at(101.0, 1.0, 0.0)).position,
        [108.0, 4.5, 0.0],
        1e-2,
    );
    assert!(rig.shot().issues.is_empty());
    assert!(
        !rig.changes().to_string().contains("Confine"),
        "{}",
        rig.changes()
    );

    camera_rig! { rig Lost { camera Main { body: Follow, constraints: [Confine { to_zone: true }] } } }
    assert!(
        Lost::new()
            .update(FRAME, origin())
            .issues
            .contains(Issue::StageFailed)
    );
}

#[test]
fn a_room_of_one_screen_shakes_only_if_it_chooses_to() {
    for (shake_past, moved) in [(false, 0.0), (true, 0.5)] {
        let (mut rig, player) = (one_screen(), at(46.0, 3.0, 0.0));
        rig.cameras.room[1].constraints.confine.shake_past = shake_past;
        run(&mut rig, 1.0, player);
        rig.send(Impulse::bump([0.5, 0.0, 0.0]));
        assert_at(
            run(&mut rig, 0.05, player).position,
            [40.0 + moved, 0.0, 0.0],
            1e-3,
        );
    }
}
