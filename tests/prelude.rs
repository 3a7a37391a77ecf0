//! The names in the prelude, so that none comes or goes by accident.

use std::collections::BTreeSet;

const NAMES: &str = "
    AimOffset Angle Axes Blend BlendShape BlendSource BoxVolume CapsuleVolume ClampedLook
    Collide Composition Confine Damping DynamicOrbit Easing Facing Fade FirstPerson Fit Fly
    Focus FocusOn Follow FovKick Glance Handheld HeadBob Impulse Issue Landing LeadingFollow
    Lean Lens Look LookAt MatchTarget OffsetFrame Orbit OrbitShape Params PixelSnap Recoil Rig
    RigEvent RigTools Seconds Shake ShakeVolume Shot Shoulder SphereVolume Surroundings Sweep Target Tick
    TopDown Track TrackEnd Tracking Trigger Tripod TrueFirstPerson ViewKind Views Zoom
    camera_rig params
";

/// What the module `prelude` in this source exports. Rust cannot list a module's names, so this
/// reads the text. A glob gives `*`, and any other kind of item comes out whole.
fn exports(source: &str) -> BTreeSet<&str> {
    let (_, rest) = source.split_once("pub mod prelude {").unwrap();
    let (body, _) = rest.split_once("\n}").unwrap();
    let mut names = BTreeSet::new();
    for item in body.split(';').map(str::trim) {
        match item.strip_prefix("pub use ") {
            Some(paths) => {
                let last_words = paths.split(',').filter_map(|path| {
                    let mut words = path.rsplit([':', '{', '}', ' ', '\n']);
                    words.find(|word| !word.is_empty())
                });
                names.extend(last_words);
            }
            None => names.extend((!item.is_empty()).then_some(item)),
        }
    }
    names
}

#[test]
fn the_prelude_has_exactly_the_released_names() {
    let found = exports(include_str!("../src/lib.rs"));
    let released: BTreeSet<_> = NAMES.split_whitespace().collect();
    let changed: Vec<_> = found.symmetric_difference(&released).collect();
    assert!(changed.is_empty(), "added or removed: {changed:?}");
}

#[test]
fn no_way_to_add_a_name_goes_unseen() {
    let source = "pub mod prelude {
        pub use a::{A, b::{B as C},};
        pub use d::*;
        pub struct E;\n}";
    assert_eq!(exports(source), ["*", "A", "C", "pub struct E"].into());
}
