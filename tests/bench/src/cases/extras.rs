//! Rigs with what most do not declare: managers, a turning up, a polygon.

use super::Case;
use super::ours::{following, output};
use crate::input::{Input, Output};
use camera_rig::managers::SequenceEnd;
use camera_rig::prelude::*;
use camera_rig::up::{Turning, Up};
use camera_rig::volumes::PolygonVolume;

camera_rig! {
    pub rig Cutscene {
        default: Main,
        camera Main { body: Follow, aim: LookAt }
        camera Crane { body: Tripod { position: (0, 9, 30) }, aim: LookAt }
        sequence Intro {
            priority: 1,
            active: true,
            end: SequenceEnd::Repeat,
            takes: [Main: 3s via cut, Crane: 3s via cut],
        }
    }

    pub rig Watched {
        default: Main,
        camera Main { body: Follow, aim: LookAt }
        camera Spot[8] { body: Tripod, aim: LookAt }
        choice Best { priority: 1, active: true, of: [Spot], distance: Some(6) }
    }

    pub rig Planet {
        up: Up,
        camera Main { body: Follow, aim: LookAt { offset: (0, 1, 0) } }
    }

    pub rig Fenced {
        camera Main { body: Follow, constraints: [Confine::<PolygonVolume<64>> { volume: STAR }], aim: LookAt { offset: (0, 1, 0) } }
    }
}

/// `Fenced::in_a_star` gives it the rest of its points.
const STAR: PolygonVolume<64> = params!(PolygonVolume::<64> {
    points: [(0, 0, 0), (9, 0, 0), (0, 0, 9)]
});

following!(Cutscene, Fenced);

fn on_circle(share: f32, radius: f32, height: f32) -> [f32; 3] {
    let (sin, cos) = Angle::degrees(360.0 * share).sin_cos();
    [radius * cos, height, radius * sin]
}

impl Watched {
    pub fn from_all_round() -> Self {
        let mut rig = Self::new();
        for (spot, index) in rig.cameras.spot.iter_mut().zip(0_u8..) {
            spot.body.position = on_circle(f32::from(index) / 8.0, 15.0, 4.0);
        }
        rig
    }
}

impl Case for Watched {
    fn frame(&mut self, input: &Input) -> Output {
        output(self.update_in(&mut |_: Sweep| None, input.dt, Target::at(input.target)))
    }
}

impl Case for Planet {
    fn frame(&mut self, input: &Input) -> Output {
        let [x, y, z] = input.target;
        self.set_up_direction([x, y + 20.0, z]);
        output(self.update(input.dt, Target::at(input.target)))
    }
}

impl Fenced {
    /// A concave one, which the camera meets for part of each lap.
    pub fn in_a_star() -> Self {
        let mut rig = Self::new();
        let points = &mut rig.cameras.main.constraints.confine.volume.points;
        points.clear();
        for index in 0..64_u8 {
            let radius = 10.0 + f32::from(index % 2);
            points
                .push(on_circle(f32::from(index) / 64.0, radius, 0.0))
                .unwrap();
        }
        rig
    }
}
