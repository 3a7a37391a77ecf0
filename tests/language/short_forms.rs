//! What one would guess compiles, with only the prelude, and means what the long form does.

use camera_rig::prelude::*;
use camera_rig::stage::{Body, Context, Pose, Stage};

camera_rig! {
    rig Short {
        axes: Axes::XY_Y_UP,
        default: Side,
        camera Side {
            ortho: 9,
            view: Rail,
            body: SideScroller { recenter_half_life: 2s },
            constraints: [Confine { volume: PolygonVolume { half_thickness: 3, points: [
                (0, 0), (1, -1), (2, 0), (3, -1), (4, 0), (5, -1), (6, 0), (7, -1), (8, 0), (9, -1),
                (10, 0), (11, -1), (12, 0), (13, -1), (14, 0), (15, -1), (16, 0), (16, 20), (0, 20),
            ] } }],
        }
        camera Rail {
            priority: 1,
            ortho: 9,
            body: Track { points: [(0, 0), (8, 0)], ride: 4s, ride_curve: Bezier::OVERSHOOT, start: TrackEnd { fov: 30deg } },
            aim: LookAt { point: (1, 2) },
            modifiers: [Shake { views: [Rail, Fixed] }],
        }
        camera Ball {
            priority: 2,
            ortho: 9,
            body: DynamicOrbit { shape: 5 },
            constraints: [Confine { volume: SphereVolume { radius: 90 } }],
        }
        blends {
            _ -> _: Blend { time: 1s, curve: Bezier::SINE },
            _ -> Rail: Blend { curve: Linear, shape: Linear },
            _ -> Ball: Blend { curve: Bezier { x1: 0.25 } },
        }
    }
}

#[test]
fn a_bare_value_is_an_option_that_is_present() {
    let cameras = Short::new().cameras;
    assert_eq!(
        cameras.side.body.recenter_half_life,
        Some(Seconds::new(2.0))
    );
    assert_eq!(
        cameras.side.constraints.confine.volume.half_thickness,
        Some(3.0)
    );
    assert_eq!(cameras.rail.body.start.fov, Some(Angle::degrees(30.0)));
    assert_eq!(cameras.rail.aim.point, Some([1.0, 2.0, 0.0]));
    assert_eq!(cameras.ball.body.shape, OrbitShape::sphere(5.0));
}

#[test]
fn a_curve_is_a_bare_variant_or_a_bezier() {
    let mut rig = Short::new();
    let value = |path| rig.param(path).unwrap().value.to_string();
    assert_eq!(value("blends.* -> *.curve.bezier.x1"), "0.364");
    assert_eq!(value("blends.* -> rail.curve"), "Linear");
    assert_eq!(value("blends.* -> ball.curve.bezier.x1"), "0.25");
    assert_eq!(
        rig.cameras.rail.modifiers.shake.views,
        Views::of(&[ViewKind::Rail, ViewKind::Fixed])
    );

    // The ride would overshoot by a tenth, and waits at the end of its track.
    rig.set_active(ShortCamera::Rail, true);
    rig.cut();
    let xs =
        Vec::from_iter((0..240).map(|_| rig.update(1.0 / 60.0, Target::at([0.0; 3])).position[0]));
    assert!(xs.iter().all(|&x| x <= 8.001) && xs[160] > 7.999, "{xs:?}");
}

#[test]
fn a_list_holds_its_default_or_what_is_written() {
    let cameras = Short::new().cameras;
    let _: &Confine<PolygonVolume<19>> = &cameras.side.constraints.confine;
    let _: &Confine<SphereVolume> = &cameras.ball.constraints.confine;
    let rail: &Track<16> = &cameras.rail.body;
    assert_eq!(rail.points.len(), 2);
}

#[derive(Clone, Copy, Debug, PartialEq, Params)]
enum Mood {
    Calm,
    Curved(Bezier),
}

#[derive(Clone, Debug, Params)]
struct Patrol<const N: usize = 2> {
    stops: List<f32, N>,
    waits: List<Seconds, N>,
    #[param(default = Calm, nested)]
    mood: Option<Mood>,
    #[param(overridden_by = mood)]
    speed: f32,
    corner: Option<[f32; 3]>,
}

impl<const N: usize> Stage for Patrol<N> {}

impl<const N: usize> Body for Patrol<N> {
    const FACES_PIVOT: bool = false;

    fn place(&mut self, _: &mut Pose, _: &mut impl Context) {}
}

#[test]
fn a_games_own_stage_gets_the_same() {
    type Roomy = Patrol<9>;
    camera_rig! {
        rig Own {
            default: Main,
            camera Main { body: Patrol { stops: [1, 2, 3], waits: [1s, 1s, 1s, 1s], corner: [1, 2, 3] } }
            camera Level { priority: 1, body: Roomy { stops: [1, 2, 3], mood: None } }
        }
    }
    let mut rig = Own::new();
    let (main, _): (&Patrol<4>, &Patrol<9>) = (&rig.cameras.main.body, &rig.cameras.level.body);
    assert_eq!(
        (main.mood, main.corner),
        (Some(Mood::Calm), Some([1.0, 2.0, 3.0]))
    );

    rig.set_param_text("main.body.mood.curved.y1", "2").unwrap();
    assert_eq!(
        rig.cameras.main.body.mood,
        Some(Mood::Curved(Bezier::new(0.0, 2.0, 1.0, 1.0)))
    );
}

#[test]
fn a_parameter_that_is_overridden_is_not_offered() {
    let offers = |rig: &Short, wanted: &str| {
        let mut is_offered = false;
        rig.each_param(|path, _| is_offered |= path.to_string() == wanted);
        is_offered
    };
    let mut rig = Short::new();
    assert!(!offers(&rig, "ball.body.shape.top.0") && offers(&rig, "ball.body.shape.sphere"));
    rig.cameras.ball.body.shape.sphere = None;
    assert!(offers(&rig, "ball.body.shape.top.0"));
}

#[test]
fn changes_are_printed_in_the_short_forms() {
    let mut rig = Short::new();
    rig.set_param_text("side.body.recenter_half_life", "3s")
        .unwrap();
    rig.set_param_text("side.constraints.confine.soft_edge", "1")
        .unwrap();
    rig.set_param_text("blends.* -> rail.curve", "Out").unwrap();
    let text = rig.changes().to_string();
    for short in [
        "SideScroller { recenter_half_life: 3s }",
        "Confine { volume: PolygonVolume { points: [(0, 0, 0), ",
        "Blend { curve: Out, shape: Linear }",
        "Blend { curve: Bezier { x1: 0.25 } }",
    ] {
        assert!(text.contains(short), "no `{short}` in {text}");
    }
}

/// `missing_ortho` reads one field of a body, and so holds only if that alone gives the depth.
#[test]
fn the_bodies_that_need_an_ortho_lens_do_lie_in_the_plane() {
    macro_rules! lie_flat {
        ($($Body:ident)*) => {$({
            camera_rig! { #[allow(missing_ortho)] rig Flat { axes: Axes::XY_Y_UP, camera Main { body: $Body } } }
            let z = Flat::new().update(0.1, Target::at([1.0, 2.0, 0.0])).position[2];
            assert_eq!(z, 0.0, stringify!($Body));
        })*};
    }
    lie_flat!(Follow Fly SideScroller FirstPerson);
}
