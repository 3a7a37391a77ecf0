//! Rigs that grow: more cameras, more zones, more of them.

use super::Case;
use super::ours::{Chase, following, output};
use crate::input::{Input, Output};
use camera_rig::prelude::*;

include!(concat!(env!("OUT_DIR"), "/large_rigs.rs"));

camera_rig! {
    pub rig Smallest { camera Main { body: Follow } }

    pub rig Pool {
        camera Main { body: Follow, aim: LookAt }
        zone Room[1000] { priority: 1, volume: BoxVolume { half_size: (4, 3, 4) }, body: Follow }
    }
}

following!(Two, TwoHundred, OneZone, ManyZones, Pool);

impl Pool {
    /// Its rooms lie on a grid, 10 m apart, beside the subject's path.
    pub fn with_active(count: usize) -> Self {
        let mut rig = Self::new();
        for slot in 0..count {
            let (x, z) = ((slot % 32) as f32 - 16.0, (slot / 32) as f32);
            rig.cameras.room[slot].volume.center = [10.0 * x, 0.0, 20.0 + 10.0 * z];
            rig.set_active(PoolCamera::Room(slot), true);
        }
        rig
    }
}

/// Many rigs, of which each call updates the next.
pub struct Crowd {
    rigs: Vec<Chase>,
    next: usize,
}

impl Crowd {
    pub fn of(count: usize) -> Self {
        let rigs = vec![Chase::new(); count];
        Self { rigs, next: 0 }
    }
}

impl Case for Crowd {
    fn frame(&mut self, input: &Input) -> Output {
        self.next = if self.next + 1 == self.rigs.len() {
            0
        } else {
            self.next + 1
        };
        self.rigs[self.next].frame(input)
    }
}

/// A rig whose target steps aside and then stands for 17 s, which is long enough for a spring's
/// remainder to become subnormal if nothing stopped that.
#[derive(Default)]
pub struct Settling {
    rig: Chase,
    frames: usize,
}

impl Case for Settling {
    fn frame(&mut self, input: &Input) -> Output {
        self.frames += 1;
        let x = ((self.frames >> 10) & 1) as f32;
        output(self.rig.update(input.dt, Target::at([x, 0.0, 0.0])))
    }
}
