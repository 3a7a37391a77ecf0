//! The value syntax, in rigs and in `params!`.

use camera_rig::prelude::*;

const QUAKE: Shake = params!(Shake {
    frequency: 12,
    max_yaw: 0.5rad
});
const REACH: f32 = 3.0;

const fn doubled(time: Seconds) -> Seconds {
    Seconds::new(2.0 * time.as_secs())
}

#[test]
fn a_preset_is_the_start_and_fields_override_it() {
    camera_rig! {
        rig Game { camera Main { body: Follow } modifiers: [Shake { frequency: 2, weight: 0.5, ..QUAKE }] }
    }
    let shake = Game::new().modifiers.shake;
    assert_eq!((shake.frequency, shake.weight), (2.0, 0.5));
    assert_eq!((shake.max_yaw, shake.decay), (Angle::radians(0.5), 0.9));
}

#[test]
fn the_conveniences_reach_arguments_and_elements_but_not_operands() {
    camera_rig! {
        rig Game {
            camera Main {
                body: Follow {
                    offset: (REACH * 2.0, -1, { (7 / 2) as f32 }),
                    half_life: doubled(250ms),
                    axis_half_lives: Some([1s, 500ms, doubled(1s)]),
                    dead_zone: [0.5; 3],
                    look_ahead: if REACH > 1.0 { Seconds::new(3.0) } else { Seconds::ZERO },
                    velocity_half_life: params!(2s),
                },
            }
        }
    }
    let body = Game::new().cameras.main.body;
    assert_eq!((body.offset, body.dead_zone), ([6.0, -1.0, 3.0], [0.5; 3]));
    assert_eq!(
        body.axis_half_lives,
        Some([1.0, 0.5, 2.0].map(Seconds::new))
    );
    let times = [body.half_life, body.look_ahead, body.velocity_half_life];
    assert_eq!(times, [0.5, 3.0, 2.0].map(Seconds::new));
}

#[test]
fn a_nested_struct_keeps_its_defaults_and_a_list_takes_a_capacity() {
    camera_rig! {
        rig Game {
            camera Main {
                body: Track::<64> { points: [(0, 0, 0), (1, 2, 3)], end: TrackEnd { relative: true } },
            }
        }
    }
    let mut track: Track<64> = Game::new().cameras.main.body;
    assert_eq!(
        (track.end.relative, track.end.half_life),
        (true, Seconds::millis(100.0))
    );
    assert_eq!(track.points[1], [1.0, 2.0, 3.0]);
    while track.points.push([0.0; 3]).is_ok() {}
    assert_eq!(track.points.len(), 64);
}

#[test]
fn defaults_follow_the_axes() {
    camera_rig! {
        rig Game { axes: Axes::Z_UP_RH, camera Main { body: Follow } }
    }
    assert_eq!(Game::new().cameras.main.body.offset, [0.0, -5.0, 2.0]);
    assert_eq!(
        params!(axes: Axes::Z_UP_RH, Follow {}).offset,
        [0.0, -5.0, 2.0]
    );
}

#[test]
fn derived_state_starts_as_zero_or_as_it_says() {
    use camera_rig::stage::Fresh;

    #[derive(Debug, PartialEq, Fresh)]
    struct Memory<const N: usize> {
        seen: [Option<u8>; N],
        #[fresh(2.0 * 1.5)]
        gain: f32,
        count: Count,
    }

    #[derive(Debug, PartialEq, Fresh)]
    struct Count(u32, #[fresh(true)] bool);

    let expected = Memory {
        seen: [None; 2],
        gain: 3.0,
        count: Count(0, true),
    };
    assert_eq!(Memory::FRESH, expected);
}
