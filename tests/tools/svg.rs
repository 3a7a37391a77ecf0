//! The pictures are also written to `target/tmp`, to be looked at.

use crate::common::{FRAME, assert_near, at};
use camera_rig::prelude::*;
use camera_rig::svg::Recorder;

#[expect(dead_code, reason = "its `main` is not called here")]
#[path = "../../examples/tour.rs"]
mod tour;

/// Records a walk, checks the picture as a whole, and gives it.
fn picture<R: Rig>(mut rig: R, seconds: f32, walk: impl Fn(f32) -> [f32; 3]) -> String
where
    R::Targets: From<Target>,
{
    let mut recorder = Recorder::new();
    for frame in 1..=(seconds / FRAME).round() as u16 {
        let subject = walk(f32::from(frame) * FRAME);
        rig.update(FRAME, Target::at(subject));
        recorder.record(&rig, FRAME, subject);
    }
    let svg = recorder.svg(&rig).to_string();
    let file = format!("{}/{}.svg", env!("CARGO_TARGET_TMPDIR"), R::LAYOUT.name());
    std::fs::write(file, &svg).unwrap();
    assert_sound(&svg);
    svg
}

fn attribute<'a>(element: &'a str, name: &str) -> Option<&'a str> {
    element
        .split_once(&format!(" {name}=\""))?
        .1
        .split('"')
        .next()
}

fn number(element: &str, name: &str) -> f32 {
    attribute(element, name).unwrap().parse().unwrap()
}

fn points(element: &str) -> Vec<(f32, f32)> {
    let pairs = attribute(element, "points")
        .unwrap_or_default()
        .split_whitespace();
    let pairs = pairs.map(|pair| pair.split_once(',').unwrap());
    pairs
        .map(|(x, y)| (x.parse().unwrap(), y.parse().unwrap()))
        .collect()
}

/// Each text, with its left end, its right end and its height. A letter is 0.6 of 12 wide.
fn texts(svg: &str) -> Vec<(&str, f32, f32, f32)> {
    let elements = svg
        .lines()
        .filter_map(|line| line.strip_suffix("</text>")?.split_once('>'));
    let placed = elements.map(|(tag, text)| {
        let width = 7.2 * text.chars().count() as f32;
        let shift = attribute(tag, "text-anchor")
            .map_or(0.0, |anchor| if anchor == "end" { 1.0 } else { 0.5 });
        let left = number(tag, "x") - shift * width;
        (text, left, left + width, number(tag, "y"))
    });
    placed.collect()
}

/// All is on the page, and no text touches another.
#[track_caller]
fn assert_sound(svg: &str) {
    let (width, height, texts) = (number(svg, "width"), number(svg, "height"), texts(svg));
    let ends = texts
        .iter()
        .flat_map(|&(_, left, right, y)| [(left, y), (right, y)]);
    for (x, y) in svg.lines().flat_map(points).chain(ends) {
        assert!(
            (0.0..width).contains(&x) && (0.0..height).contains(&y),
            "({x}, {y}) is off the page"
        );
    }
    for (index, a) in texts.iter().enumerate() {
        for b in &texts[..index] {
            assert!(
                a.2 < b.1 || b.2 < a.1 || (a.3 - b.3).abs() >= 11.0,
                "{a:?} touches {b:?}"
            );
        }
    }
    assert!(!svg.contains("NaN") && !svg.contains("inf"));
}

fn count(svg: &str, text: &str) -> usize {
    texts(svg).iter().filter(|found| found.0 == text).count()
}

#[test]
fn the_books_picture_of_the_tour_is_current() {
    let svg = tour::tour();
    assert_sound(&svg);
    let is_current = svg
        .lines()
        .eq(include_str!("../../book/src/images/tour.svg").lines());
    assert!(
        is_current,
        "run `cargo run --example tour book/src/images/tour.svg`, and look at it"
    );
}

#[test]
fn the_map_is_to_scale_with_forward_at_the_top_in_any_axes() {
    macro_rules! walk_in {
        ($axes:ident) => {{
            camera_rig! { rig Walk { axes: Axes::$axes, camera Main { body: Follow } } }
            picture(Walk::new(), 2.0, |time| {
                Axes::$axes.offset(3.0 * (time - FRAME), 0.0, 6.0 * (time - FRAME))
            })
        }};
    }
    for svg in [
        walk_in!(Y_UP_RH),
        walk_in!(Z_UP_RH),
        walk_in!(Y_UP_LH),
        walk_in!(Z_UP_LH),
    ] {
        let mut thick = svg
            .lines()
            .filter(|line| line.starts_with("<polyline") && line.contains(r#"stroke-width="1.5""#));
        let (bar, path) = (points(thick.next().unwrap()), points(thick.next().unwrap()));
        assert_eq!(count(&svg, "1 unit"), 0);
        assert_eq!(count(&svg, "2 units"), 1);
        let (unit, walked) = ((bar[3].0 - bar[0].0) / 2.0, 2.0 - FRAME);
        assert_near((path[1].0 - path[0].0) / unit, 3.0 * walked, 0.03);
        assert_near((path[0].1 - path[1].1) / unit, 6.0 * walked, 0.03);
    }
}

#[test]
fn a_2d_rig_plots_the_height_of_its_view() {
    camera_rig! {
        rig Platformer {
            axes: Axes::XY_Y_DOWN,
            default: Run,
            camera Run {
                ortho: 180,
                body: Follow { dead_zone: (20, 30), half_life: 200ms },
                constraints: [Confine { volume: BoxVolume { center: (700, 0), half_size: (800, 220) } }],
            }
            zone Boss {
                priority: 1,
                ortho: 260,
                volume: BoxVolume { center: (1150, 0), half_size: (260, 170) },
                fade: Fade::depth(60),
                body: Tripod { position: (1150, -20) },
            }
            zone Secret { priority: 2, ortho: 100, volume: SphereVolume { center: (500, -150), radius: 50 }, fade: Fade::TIMED, body: Follow }
        }
    }
    let svg = picture(Platformer::new(), 8.0, |time| {
        [160.0 * time, 70.0 - 90.0 * (2.0 * time).sin().abs(), 0.0]
    });
    assert_eq!(
        (
            count(&svg, "height of the view"),
            count(&svg, "field of view")
        ),
        (1, 0)
    );
    // A zone that never showed is on the map, and not in the legend.
    assert_eq!((count(&svg, "secret"), count(&svg, "boss")), (1, 2));
}

#[test]
fn a_pool_shows_its_active_slots() {
    camera_rig! {
        rig Mansion {
            camera Outside { body: Follow }
            zone Room[64] { priority: 1, volume: BoxVolume, fade: Fade::TIMED, body: Tripod, aim: LookAt }
        }
    }
    let mut rig = Mansion::new();
    for slot in 0..12_u8 {
        let (x, z) = (10.0 * f32::from(slot % 3), -8.0 * f32::from(slot / 3));
        let room = &mut rig.cameras.room[usize::from(slot)];
        (room.volume.center, room.volume.half_size) = ([x, 0.0, z], [5.0, 3.0, 4.0]);
        room.body.position = [x + 4.0, 2.5, z + 3.0];
        room.lens = Lens::perspective(Angle::degrees(45.0 + 3.0 * f32::from(slot)));
        rig.set_active(MansionCamera::Room(slot.into()), true);
    }
    let svg = picture(rig, 16.0, |time| {
        [10.0 - 11.0 * (0.45 * time).cos(), 0.0, 8.0 - 2.1 * time]
    });
    for slot in 0..13 {
        assert_eq!(
            count(&svg, &format!("room.{slot}")) > 0,
            slot < 12,
            "room.{slot}"
        );
    }
}

#[test]
fn a_z_up_rig_shows_its_track_and_both_kinds_of_lens() {
    camera_rig! {
        rig Canyon {
            axes: Axes::Z_UP_RH,
            camera Explore { id: "camera.with.a.very.long.id.that.goes.on.and.on.third_person", body: DynamicOrbit }
            zone Pass {
                priority: 1,
                volume: CapsuleVolume { start: (8, 8, 0), end: (22, 20, 0), radius: 5 },
                body: Track { points: [(-2, 10, 4), (6, 22, 5), (16, 28, 4), (26, 29, 3)], end: TrackEnd { fov: Some(35deg) } },
            }
            zone Überblick {
                priority: 2,
                ortho: 8,
                volume: [BoxVolume { center: (36, 30, 0), half_size: (6, 4, 3), rotation: (0, 0, 0.259, 0.966) }, SphereVolume { center: (41, 35, 0), radius: 4 }],
                fade: Fade::TIMED,
                body: TopDown,
            }
        }
    }
    let svg = picture(Canyon::new(), 12.0, |time| {
        [3.4 * time, 2.9 * time + time.sin(), 0.0]
    });
    for text in ["track", "field of view", "height of the view"] {
        assert_eq!(count(&svg, text), 1, "{text}");
    }
    assert!(count(&svg, "überblick") >= 2);
}

#[test]
fn no_frames_one_frame_and_wild_input_still_give_a_picture() {
    camera_rig! { rig Still { camera Main { body: Follow } } }
    for (dt, x) in [
        (0.0, 0.0),
        (f32::NAN, f32::NAN),
        (-1.0, 1e8),
        (f32::MAX, 1e30),
        (1e-9, f32::INFINITY),
        (3e4, 1e14),
    ] {
        let (mut rig, mut recorder) = (Still::new(), Recorder::new());
        for frame in 0..4_u8 {
            assert_sound(&recorder.svg(&rig).to_string());
            let x = x * f32::from(frame);
            rig.update(dt, at(x, 0.0, 0.0));
            recorder.record(&rig, dt, [x, 0.0, 0.0]);
        }
    }
}
