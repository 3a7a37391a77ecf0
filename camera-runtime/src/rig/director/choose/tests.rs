use super::*;
use crate::rig::plan::{BlendRule, CameraPlan, Plan, PoolPlan, TargetPlan};
use crate::{Blend, Easing, Fade, Seconds};

pub const MAIN: usize = 0;
pub const LEFT: usize = 1;
pub const RIGHT: usize = 2;
pub const DUEL: usize = 3;
pub const HALL: usize = 4;
pub const ROOM: [usize; 2] = [5, 6];
pub const ALL_THERE: Absent = Absent(0);
const NO_BOSS: Absent = Absent(0b10);

#[derive(Clone, Copy)]
pub struct Seven;

crate::__impl_size!(
    Seven, cameras: 7, zones: 3, targets: 2, managed: 0, sequences: 0, mixes: 0, rows: 0, up: 0, members: 0
);

const fn camera(first: usize, priority: i32) -> CameraPlan {
    CameraPlan {
        first,
        priority: Some(priority),
        ..CameraPlan::PLAIN
    }
}

const fn zone(first: usize, priority: i32) -> CameraPlan {
    CameraPlan {
        volumes: &["Shape"],
        active: true,
        ..camera(first, priority)
    }
}

/// Every blend is linear and takes a second, but that into `DUEL`, which is a cut.
pub const TABLE: &CameraTable<Seven> = &CameraTable::new(&Plan {
    name: "Test",
    targets: &[
        TargetPlan {
            name: "player",
            optional: false,
            members: 0,
        },
        TargetPlan {
            name: "boss",
            optional: true,
            members: 0,
        },
    ],
    cameras: &[
        CameraPlan {
            active: true,
            ..camera(MAIN, 0)
        },
        camera(LEFT, 5),
        camera(RIGHT, 5),
        CameraPlan {
            look_at: 1,
            blocks_lower: true,
            ..camera(DUEL, 9)
        },
        zone(HALL, 2),
        CameraPlan {
            pool: Some(PoolPlan {
                len: 2,
                ids: b"space.0room.1",
            }),
            ..zone(ROOM[0], 3)
        },
    ],

    blends: &[
        BlendRule {
            from: None,
            to: None,
            blend: Blend::over(Seconds::new(1.0)).curve(Easing::Linear),
        },
        BlendRule {
            from: None,
            to: Some(DUEL),
            blend: Blend::CUT,
        },
    ],
    ..Plan::PLAIN
});

/// A fade whose alpha is the smoothstep of the depth, with no lag.
pub const FADE: Fade = Fade::depth(1.0).half_life(Seconds::ZERO);

/// A whole frame, as far as the chooser takes part.
fn frame(chooser: &mut Chooser<Seven>, absent: Absent) -> Selection<Seven> {
    let choice = chooser.choose(TABLE, absent);
    chooser.advance(0.1, |_| false);
    chooser.zones.begin_frame(false);
    choice
}

/// The winner, which must be the same for choosing and for explaining, and the reason.
fn decide(chooser: &mut Chooser<Seven>) -> (usize, Reason) {
    let explained = Decision::of(chooser, TABLE, ALL_THERE).winner();
    assert_eq!(frame(chooser, ALL_THERE).winner, explained.0);
    explained
}

#[test]
fn a_push_beats_priority_then_a_request_then_the_newer_claim() {
    let chooser = &mut Chooser::new(TABLE);
    assert_eq!(decide(chooser), (MAIN, Reason::Unopposed));
    chooser.switches.set_active(LEFT, true);
    assert_eq!(
        decide(chooser),
        (LEFT, Reason::Beats(MAIN, Criterion::Priority))
    );
    chooser.switches.set_active(RIGHT, true);
    assert_eq!(
        decide(chooser),
        (RIGHT, Reason::Beats(LEFT, Criterion::Newer))
    );
    chooser.switches.request(Some(LEFT));
    assert_eq!(
        decide(chooser),
        (LEFT, Reason::Beats(RIGHT, Criterion::Request))
    );
    chooser.switches.push(MAIN);
    assert_eq!(decide(chooser), (MAIN, Reason::Pushed));
}

#[test]
fn of_two_claims_in_one_frame_the_first_declared_wins() {
    let chooser = &mut Chooser::new(TABLE);
    chooser.switches.set_active(RIGHT, true);
    chooser.switches.set_active(LEFT, true);
    assert_eq!(
        decide(chooser),
        (LEFT, Reason::Beats(RIGHT, Criterion::DeclaredFirst))
    );
}

#[test]
fn in_a_pool_rank_decides_before_a_request() {
    let [first, second] = ROOM;
    for (rank, requested, criterion) in [
        (5, first, Criterion::Rank),
        (5, second, Criterion::Rank),
        (0, second, Criterion::Request),
    ] {
        let chooser = &mut Chooser::new(TABLE);
        chooser.zones.measure(first, 1.0, &Fade::TIMED, 0);
        chooser.zones.measure(second, 1.0, &Fade::TIMED, rank);
        chooser.switches.request(Some(requested));
        assert_eq!(decide(chooser), (second, Reason::Beats(first, criterion)));
    }
}

#[test]
fn with_no_claim_the_default_shows_and_that_is_an_issue() {
    let chooser = &mut Chooser::new(TABLE);
    chooser.switches.set_active(MAIN, false);
    assert_eq!(decide(chooser), (MAIN, Reason::Default));
    assert!(
        frame(chooser, ALL_THERE)
            .issues
            .contains(Issue::NoActiveCamera)
    );
}

#[test]
fn a_camera_claims_only_with_its_targets_and_then_blocks_a_lower_request() {
    let chooser = &mut Chooser::new(TABLE);
    chooser.switches.set_active(DUEL, true);
    chooser.switches.request(Some(MAIN));
    assert_eq!(
        Decision::of(chooser, TABLE, NO_BOSS).claim(DUEL),
        Claim::Lacks("boss")
    );
    let [without, with] = [NO_BOSS, ALL_THERE].map(|absent| frame(chooser, absent));
    assert_eq!((without.winner, without.issues), (MAIN, Issues::NONE));
    assert!(with.winner == DUEL && with.issues.contains(Issue::PriorityConflict));
}

#[test]
fn depth_zones_lie_over_the_best_other_claim_and_a_whole_one_hides_the_rest() {
    let chooser = &mut Chooser::new(TABLE);
    let visible = |chooser: &mut Chooser<Seven>| -> Vec<_> {
        frame(chooser, ALL_THERE)
            .layers
            .visible(&chooser.zones)
            .collect()
    };
    chooser.zones.measure(HALL, 0.5, &FADE, 0);
    chooser.zones.measure(ROOM[0], 0.25, &FADE, 0);
    assert_eq!(
        visible(chooser),
        [(ROOM[0], 0.15625), (HALL, 0.5), (MAIN, 1.0)]
    );
    chooser.zones.measure(HALL, 1.0, &FADE, 0);
    assert_eq!(visible(chooser), [(ROOM[0], 0.15625), (HALL, 1.0)]);
    chooser.switches.set_active(LEFT, true);
    assert_eq!(visible(chooser), [(LEFT, 1.0)]);
}

#[test]
fn every_change_unsettles_it_and_no_repeat_does() {
    let calls: [fn(&mut Chooser<Seven>); 8] = [
        |chooser| chooser.switches.set_active(LEFT, true),
        |chooser| chooser.switches.request(Some(LEFT)),
        |chooser| chooser.switches.push(RIGHT),
        |chooser| chooser.switches.remove(RIGHT),
        |chooser| assert!(chooser.zones.measure(HALL, 0.5, &FADE, 0)),
        |chooser| assert!(chooser.zones.measure(HALL, 0.7, &FADE, 0)),
        |chooser| assert!(chooser.zones.measure(HALL, 0.7, &FADE, 1)),
        |chooser| assert!(chooser.zones.measure(HALL, -1.0, &FADE, 1)),
    ];
    let chooser = &mut Chooser::new(TABLE);
    frame(chooser, ALL_THERE);
    for (number, call) in calls.into_iter().enumerate() {
        call(chooser);
        assert!(!chooser.is_settled(), "call {number}");
        frame(chooser, ALL_THERE);
        frame(chooser, ALL_THERE);
        call(chooser);
        assert!(chooser.is_settled(), "call {number}");
    }
}
