use super::*;
use crate::BlendSource;
use crate::Easing;
use crate::base::isometry::Isometry;
use crate::rig::director::choose::Chooser;
use crate::rig::director::choose::tests::*;
use crate::stage::Vec3;

/// A blender over cameras that stand at x = 0, 10, 20 and so on, by their indices.
struct Bench {
    blender: Blender<Seven>,
    chooser: Chooser<Seven>,
    poses: [Pose; 7],
    last: Transition,
    /// Whether a blend was running as the last frame began.
    was_blending: bool,
}

impl Bench {
    fn showing_main() -> Self {
        let mut bench = Self {
            blender: Blender::FRESH,
            chooser: Chooser::new(TABLE),
            poses: core::array::from_fn(|index| Pose::at(Vec3::X * 10.0 * index as f32)),
            last: Transition::default(),
            was_blending: false,
        };
        assert_eq!(bench.frame(MAIN, 0.0), 0.0);
        assert!(bench.last.is_cut() && bench.blender.is_settled());
        bench
    }

    fn frame(&mut self, wanted: usize, dt: f32) -> f32 {
        self.frame_of(Layers::of(wanted), dt)
    }

    /// Runs a frame, and gives the x of the mix.
    fn frame_of(&mut self, wanted: Layers<Seven>, dt: f32) -> f32 {
        let sources = Sources {
            poses: &self.poses,
            zones: &self.chooser.zones,
            axes: Axes::Y_UP_RH,
            horizon: None,
        };
        let pick =
            |ends, asked: Option<Blend>| asked.unwrap_or_else(|| TABLE.rule(ends).unwrap().blend);
        self.was_blending = self.blender.stack.is_blending();
        self.last = self
            .blender
            .head_for(wanted, BlendInputs::default(), &sources, TABLE, pick);
        if self.last.is_cut() {
            self.blender.stack.cut_to(wanted);
        }
        self.blender
            .stack
            .advance(dt.into(), false, None, sources.axes);
        self.blender.mix(&sources, dt).position.x
    }

    fn weights<const N: usize>(&self, cameras: [usize; N]) -> [f32; N] {
        cameras.map(|index| self.blender.weights().of(index))
    }
}

const SECOND: Blend = Blend::over(Seconds::new(1.0)).curve(Easing::Linear);

#[test]
fn a_third_camera_blends_in_over_the_blend_that_runs() {
    let mut bench = Bench::showing_main();
    assert_eq!(bench.frame(LEFT, 0.25), 2.5);
    assert!(!bench.blender.is_settled());
    assert_eq!(bench.frame(RIGHT, 0.25), 0.75 * 5.0 + 0.25 * 20.0);
    assert_eq!(bench.weights([MAIN, LEFT, RIGHT]), [0.375, 0.375, 0.25]);
    assert_eq!(
        bench.blender.progress(RIGHT, &bench.chooser.zones),
        (0.25, Seconds::new(0.75))
    );
    assert_eq!(bench.frame(RIGHT, 0.75), 20.0);
    assert!(bench.blender.is_settled() && bench.weights([MAIN, LEFT]) == [0.0; 2]);
}

#[test]
fn going_back_takes_the_time_for_the_weight_that_was_reached() {
    let mut bench = Bench::showing_main();
    bench.frame(LEFT, 0.5);
    assert_eq!(bench.frame(MAIN, 0.25), 2.5);
    assert_eq!(bench.frame(MAIN, 0.25), 0.0);
    assert!(bench.blender.is_settled());
}

#[test]
fn a_blend_of_no_time_is_a_cut_but_not_the_games() {
    let mut bench = Bench::showing_main();
    bench.frame(LEFT, 0.5);
    assert_eq!(bench.frame(DUEL, 0.0), 30.0);
    assert!(matches!(bench.last, Transition::Cut { by_game: false, .. }) && bench.was_blending);
    bench.blender.request_cut();
    assert!(!bench.blender.is_settled());
    assert_eq!(bench.frame(LEFT, 0.0), 10.0);
    assert!(matches!(bench.last, Transition::Cut { by_game: true, .. }) && !bench.was_blending);
}

#[test]
fn blend_next_serves_one_change_and_inherit_names_the_source() {
    let mut bench = Bench::showing_main();
    bench.blender.pending.next_blend = Some(SECOND.inherit(true));
    bench.frame(MAIN, 1.0);
    assert_eq!(bench.frame(DUEL, 0.5), 15.0);
    assert_eq!(
        bench.last.inherit().map(|it| (it.from, it.pose)),
        Some((MAIN, bench.poses[MAIN]))
    );
    bench.frame(LEFT, 1.0);
    assert_eq!(bench.frame(DUEL, 0.0), 30.0);
}

#[test]
fn a_frozen_source_keeps_its_weight_but_not_its_camera() {
    let mut bench = Bench::showing_main();
    bench.blender.pending.next_blend = Some(SECOND.source(BlendSource::Frozen));
    bench.frame(LEFT, 0.25);
    bench.poses[MAIN].position.x = -500.0;
    assert_eq!(bench.frame(LEFT, 0.25), 5.0);
    assert_eq!(bench.weights([MAIN, LEFT]), [0.5, 0.5]);
    assert!(
        bench
            .blender
            .stack
            .live(&bench.chooser.zones)
            .into_iter()
            .eq([LEFT])
    );

    bench.blender.stack.carry(
        [LEFT].into_iter().collect(),
        &Isometry::translation(Vec3::X * 4.0),
    );
    assert_eq!(bench.frame(LEFT, 0.0), 5.0);
    bench.blender.stack.carry(
        [MAIN].into_iter().collect(),
        &Isometry::translation(Vec3::X * 4.0),
    );
    assert_eq!(bench.frame(LEFT, 0.0), 7.0);
}

#[test]
fn a_full_stack_freezes_its_oldest_entries_without_a_jump() {
    let (mut bench, mut x) = (Bench::showing_main(), 0.0);
    for index in [LEFT, RIGHT, HALL, ROOM[0], ROOM[1], MAIN, LEFT, RIGHT] {
        assert!((bench.frame(index, 0.0) - x).abs() < 1e-4);
        x = bench.frame(index, 0.0625);
        let weights = bench.weights([0, 1, 2, 3, 4, 5, 6]);
        let mean: f32 = weights
            .iter()
            .zip(bench.poses)
            .map(|(weight, pose)| weight * pose.position.x)
            .sum();
        assert!((weights.iter().sum::<f32>() - 1.0).abs() < 1e-5 && (mean - x).abs() < 1e-3);
    }
}

#[test]
fn a_depth_zone_mixes_by_its_alpha_and_starts_no_blend() {
    let mut bench = Bench::showing_main();
    bench.chooser.zones.measure(HALL, 0.5, &FADE, 0);
    let wanted = bench.chooser.choose(TABLE, ALL_THERE).layers;
    bench.frame_of(wanted, 0.1);
    bench.chooser.advance(0.1, |_| true);
    assert_eq!(bench.frame_of(wanted, 0.1), 20.0);
    assert!(bench.blender.is_settled() && bench.blender.stack.mixes_zone(HALL));
    assert_eq!(bench.weights([MAIN, HALL]), [0.5, 0.5]);
}

#[test]
fn a_camera_left_behind_makes_a_cut_only_of_a_mix() {
    for (wanted, cuts) in [(MAIN, false), (LEFT, true)] {
        let mut bench = Bench::showing_main();
        bench.blender.pending.cut_if_mixing = true;
        assert!(!bench.blender.is_settled());
        bench.frame(wanted, 0.1);
        assert_eq!(bench.last.is_cut(), cuts);
    }
}
