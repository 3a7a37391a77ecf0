//! The frames that every camera is given.

use std::f32::consts::TAU;

/// The frames repeat after this many, without a jump.
pub const PERIOD: usize = 1024;

#[derive(Clone, Copy)]
pub struct Input {
    pub dt: f32,
    pub target: [f32; 3],
    /// A target that runs a wider figure in the same time, at 7 m/s.
    pub sprinter: [f32; 3],
    /// The mouse's movement, as yaw and pitch in radians.
    pub look: [f32; 2],
}

/// What a renderer takes from a camera.
#[derive(Clone, Copy, Debug, Default)]
pub struct Output {
    pub position: [f32; 3],
    pub rotation: [f32; 4],
}

/// A run round a figure of eight at 5.7 m/s, while the view circles. The dt varies from 8 to
/// 25 ms, and is never the same twice running.
pub fn frames() -> Vec<Input> {
    let frame = |index: usize| {
        let (turn, jitter) = (
            TAU * index as f32 / PERIOD as f32,
            (index as f32 * 0.618_034).fract(),
        );
        let target = [
            16.0 * turn.sin(),
            0.3 * (3.0 * turn).sin(),
            8.0 * (2.0 * turn).sin(),
        ];
        Input {
            dt: (0.5 + jitter) / 60.0,
            target,
            sprinter: target.map(|it| 1.225 * it),
            look: [
                TAU / PERIOD as f32 + 0.01 * (5.0 * turn).sin(),
                0.012 * (4.0 * turn).cos(),
            ],
        }
    };
    (0..PERIOD).map(frame).collect()
}
