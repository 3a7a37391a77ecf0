//! The rigs.

use super::Case;
use crate::input::{Input, Output};
use camera_rig::prelude::*;

pub const MODIFIERS_AT_REST: usize = 6;

camera_rig! {
    pub rig Chase {
        camera Main { body: Follow, aim: LookAt { offset: (0, 1, 0) } }
    }

    pub rig Trail { camera Main { body: Follow { half_life: 300ms }, aim: LookAt { offset: (0, 1, 0) } } }

    pub rig Circle {
        camera Main { body: DynamicOrbit { offset: (0, 1.5, 0), shape: OrbitShape { sphere: Some(5) } } }
    }

    pub rig Calm {
        camera Main { body: Follow, aim: LookAt { offset: (0, 1, 0) } }
        modifiers: [
            Recoil,
            Shake,
            Zoom,
            Landing,
            Lean { views: Views::ALL },
            FovKick { threshold: 50, full_speed: 60 },
        ]
    }

    pub rig Full {
        default: Explore,
        camera Explore { body: DynamicOrbit { offset: (0, 1.5, 0) }, constraints: [Collide], aim: LookAt { offset: (0, 1.5, 0) } }
        camera Eyes { priority: 1, fov: 80deg, body: FirstPerson { offset: (0, 1.7, 0) } }
        modifiers: [Damping, Recoil, Shake, Landing, Zoom, FovKick, HeadBob, Lean]
    }
}

#[inline(always)]
pub fn output<C>(shot: Shot<C>) -> Output {
    Output {
        position: shot.position,
        rotation: shot.rotation,
    }
}

/// Makes rigs that only follow their target into cases.
macro_rules! following {
    ($($Rig:ty),*) => {$(
        impl Case for $Rig {
            fn frame(&mut self, input: &Input) -> Output {
                $crate::cases::ours::output(self.update(input.dt, Target::at(input.target)))
            }
        }
    )*};
}
pub(super) use following;

following!(Chase, Calm);

impl Case for Trail {
    fn frame(&mut self, input: &Input) -> Output {
        output(self.update(input.dt, Target::at(input.sprinter)))
    }
}

#[inline(always)]
fn mouse(input: &Input) -> Look {
    Look::delta(Angle::radians(input.look[0]), Angle::radians(input.look[1]))
}

impl Case for Circle {
    fn frame(&mut self, input: &Input) -> Output {
        self.look(mouse(input));
        output(self.update(input.dt, Target::at(input.target)))
    }
}

impl Full {
    /// Half way through a blend that outlasts the run, with zoom and lean held.
    pub fn blending() -> Self {
        let mut rig = Self::new();
        rig.update(0.0, Target::at([0.0; 3]));
        rig.blend_next(Seconds::new(1e9));
        rig.set_active(FullCamera::Eyes, true);
        rig.update(5e8, Target::at([0.0; 3]));
        rig.set_zoomed(true);
        rig.set_lean(0.5);
        rig
    }
}

impl Case for Full {
    fn frame(&mut self, input: &Input) -> Output {
        // About twice a second, which keeps all eight modifiers busy.
        if input.dt < 0.009 {
            self.send(Impulse::shake(0.8));
            self.send(Impulse::recoil(Angle::degrees(2.0), Angle::ZERO));
            self.send(Impulse::landing(8.0));
        }
        self.look(mouse(input));
        // A wall at z = 6.
        let mut wall = |sweep: Sweep| {
            let (room, way) = (
                6.0 - sweep.radius - sweep.from[2],
                sweep.to[2] - sweep.from[2],
            );
            (room > 0.0 && way > room).then(|| sweep.length() * room / way)
        };
        let shot = self.update_in(&mut wall, input.dt, Target::at(input.target));
        assert!(shot.blend_alpha < 0.9 && shot.issues.is_empty());
        output(shot)
    }
}
