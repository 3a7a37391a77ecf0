//! The stage reference, made from the stages' own declarations.

use crate::table::{of_enum, of_struct};
use crate::{files, source};
use camera_rig::prelude::*;
use camera_rig::stage::{Body, Modifier, Motion};

fn yes_or_no(fact: bool) -> &'static str {
    if fact { "yes" } else { "no" }
}

fn body<B: Body>() -> String {
    let (view, adopts) = (B::VIEW, yes_or_no(B::ADOPTS));
    of_struct::<B>(&format!("View: `{view:?}`. Can inherit: {adopts}."))
}

fn modifier<M: Modifier>() -> String {
    let views: Vec<_> = M::VIEWS.iter().map(|view| format!("`{view:?}`")).collect();
    let views = match M::VIEWS {
        Views::ALL => "all".to_owned(),
        _ => views.join(", "),
    };
    let phase = format!("{:?}", M::KIND).to_lowercase();
    let stereo = yes_or_no(M::XR_SAFE);
    let setting = match M::MOTION {
        Motion::Shake => "`shake`",
        Motion::Sway => "`sway`",
        Motion::Automatic => "`automatic_movement`",
        _ => "none",
    };
    of_struct::<M>(&format!(
        "Phase: {phase}. Views: {views}. Runs in VR: {stereo}. Player setting: {setting}."
    ))
}

fn plain<T: Params>() -> String {
    of_struct::<T>("")
}

fn bodies() -> Vec<String> {
    vec![
        body::<Follow>(),
        of_enum("OffsetFrame"),
        body::<Chase>(),
        body::<Orbit>(),
        body::<DynamicOrbit>(),
        plain::<OrbitShape>(),
        body::<LeadingFollow>(),
        body::<Shoulder>(),
        body::<FirstPerson>(),
        body::<TrueFirstPerson>(),
        body::<Tripod>(),
        body::<Tracking>(),
        body::<Track>(),
        plain::<TrackEnd>(),
        body::<Keyframes>(),
        plain::<Keyframe>(),
        body::<Animated>(),
        body::<TopDown>(),
        body::<Overview>(),
        body::<camera_rig::bodies::SideScroller>(),
        body::<Fly>(),
        of_enum("ViewKind"),
    ]
}

fn constraints() -> Vec<String> {
    vec![plain::<Collide>(), plain::<Confine>(), plain::<Fit>()]
}

fn aims() -> Vec<String> {
    vec![
        plain::<LookAt>(),
        plain::<ClampedLook>(),
        plain::<Facing>(),
        plain::<MatchTarget>(),
    ]
}

fn modifiers() -> Vec<String> {
    vec![
        modifier::<Composition>(),
        modifier::<Glance>(),
        modifier::<Focus>(),
        of_enum("FocusOn"),
        modifier::<Damping>(),
        modifier::<Shake>(),
        plain::<ShakeVolume>(),
        modifier::<Handheld>(),
        modifier::<Recoil>(),
        modifier::<camera_rig::modifiers::Jolt>(),
        modifier::<Landing>(),
        modifier::<HeadBob>(),
        modifier::<Lean>(),
        modifier::<FovKick>(),
        modifier::<Zoom>(),
        modifier::<PixelSnap>(),
    ]
}

fn volumes() -> Vec<String> {
    vec![
        plain::<BoxVolume>(),
        plain::<SphereVolume>(),
        plain::<CapsuleVolume>(),
        plain::<camera_rig::volumes::PolygonVolume>(),
        plain::<Trigger>(),
    ]
}

fn blend_and_fade() -> Vec<String> {
    vec![
        plain::<Blend>(),
        of_enum("Easing"),
        plain::<camera_rig::Bezier>(),
        of_enum("BlendShape"),
        of_enum("BlendSource"),
        plain::<Fade>(),
    ]
}

fn managers() -> Vec<String> {
    // A sequence takes the camera enum of a rig that has one.
    camera_rig! {
        rig Film {
            default: Scene,
            camera Wide { body: Follow }
            sequence Scene { takes: [Wide: 2s] }
        }
    }
    vec![
        plain::<camera_rig::managers::Sequence<FilmCamera, 2>>(),
        of_enum("SequenceEnd"),
        plain::<camera_rig::managers::Choice<2>>(),
        plain::<camera_rig::managers::Mix<2>>(),
    ]
}

fn up() -> Vec<String> {
    vec![plain::<Up>()]
}

/// Each page's file and text.
fn pages() -> [(String, String); 8] {
    const NOTE: &str = "<!-- Generated from the declarations by book/tests/book/reference.rs. -->";
    let pages = [
        ("Bodies", bodies()),
        ("Constraints", constraints()),
        ("Aims", aims()),
        ("Modifiers", modifiers()),
        ("Volumes", volumes()),
        ("Blend and Fade", blend_and_fade()),
        ("Managers", managers()),
        ("Up", up()),
    ];
    pages.map(|(title, sections)| {
        let file = format!("stages/{}.md", title.to_lowercase().replace(' ', "-"));
        (file, format!("# {title}\n\n{NOTE}\n{}", sections.concat()))
    })
}

#[test]
fn the_pages_are_up_to_date() {
    for (file, text) in pages() {
        files::assert_fresh(&file, &text);
    }
}

#[test]
fn every_type_with_parameters_is_on_a_page() {
    let text = pages().map(|(_, text)| text).concat();
    let headings = text.lines().filter_map(|line| line.strip_prefix("## "));
    let (mut shown, mut declared) = (Vec::from_iter(headings), source::types_with_params());
    // This one is private, and only fills in after a compile error.
    declared.retain(|&name| name != "StandIn");
    shown.sort_unstable();
    declared.sort_unstable();
    assert_eq!(shown, declared, "list each type in {}", file!());
}
