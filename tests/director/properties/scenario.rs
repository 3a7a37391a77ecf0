//! One busy rig in each of the 3D axes, and random play for it.

use crate::common::FRAME;
use camera_rig::prelude::*;
use camera_rig::stage::{Quat, Vec3};
use fastrand::Rng;

/// A point given as right, up and forward, in a rig's axes.
const fn point(axes: Axes, right: f32, up: f32, forward: f32) -> [f32; 3] {
    axes.offset(right, up, forward)
}

const fn size(axes: Axes, right: f32, up: f32, forward: f32) -> [f32; 3] {
    let [x, y, z] = axes.offset(right, up, forward);
    [x.abs(), y.abs(), z.abs()]
}

/// What the tests need of the rig in any axes.
pub trait Arena: Rig {
    /// Fills the pool's slots with overlapping zones.
    fn furnished() -> Self;
    /// Writes a number into one of several parameters.
    fn spoil(&mut self, which: u8, value: f32);
}

macro_rules! arena {
    ($Name:ident, $axes:expr) => {
        camera_rig! {
            pub rig $Name {
                axes: $axes,
                targets: [player, boss?],
                default: Explore,
                camera Explore { body: DynamicOrbit, aim: LookAt { offset: point($axes, 0, 1.5, 0) } }
                camera Chase { priority: shared(3), body: Follow, modifiers: [Zoom] }
                camera Eyes { priority: shared(3), fov: 90deg, body: FirstPerson, modifiers: [Lean] }
                camera Duel { priority: 7, look_at: boss, body: Follow { offset: point($axes, 1, 3, -20) }, aim: LookAt }
                camera Crane { priority: 9, blocks_lower: true, always_update: true, body: Orbit { yaw: 170deg, radius: 9 } }
                zone Hall {
                    priority: 2,
                    volume: BoxVolume { center: point($axes, -2, 0, 0), half_size: size($axes, 6, 5, 6) },
                    body: Tracking { position: point($axes, 14, 6, 3) },
                    aim: LookAt { half_life: 100ms },
                }
                zone Shrine {
                    priority: 4,
                    fov: 30deg,
                    volume: SphereVolume { center: point($axes, 3, 0, 2), radius: 5 },
                    fade: Fade::depth(2).margin(0.3),
                    body: Tripod { position: point($axes, -15, 3, -2) },
                }
                zone Gate {
                    priority: 6,
                    volume: CapsuleVolume { start: point($axes, -8, 0, 5), end: point($axes, 0, 0, 8), radius: 2 },
                    fade: Fade::TIMED,
                    body: Tripod { position: point($axes, 0, 8, 16) },
                    aim: Facing { yaw: 175deg, pitch: -30deg, roll: 10deg },
                }
                zone Cell[9] { priority: 5, volume: SphereVolume, fade: Fade::depth(3), body: Orbit }
                blends {
                    _ -> _: 400ms,
                    _ -> Eyes: Blend { time: 300ms, curve: Easing::Linear, inherit: true },
                    Eyes -> _: Blend { time: 600ms, shape: BlendShape::Spherical, inherit: true },
                    _ -> Crane: Blend { time: 2s, shape: BlendShape::Cylindrical },
                    _ -> Gate: Blend { time: 1s, curve: Easing::Out, source: BlendSource::Frozen },
                    Duel -> Chase: cut,
                    Cell -> Cell: Blend { time: 3s, curve: Easing::In, shape: BlendShape::Spherical },
                }
            }
        }

        impl Arena for $Name {
            fn furnished() -> Self {
                let mut rig = Self::new();
                for (index, cell) in (0_u8..).map(f32::from).zip(&mut rig.cameras.cell) {
                    cell.volume.center = point($axes, 0.5 * index - 2.0, 0.0, -5.0);
                    cell.volume.radius = 3.5;
                    cell.body.yaw = Angle::degrees(97.0 * index);
                }
                rig
            }

            fn spoil(&mut self, which: u8, value: f32) {
                let cameras = &mut self.cameras;
                match which % 8 {
                    0 => cameras.chase.body.half_life = Seconds::new(value),
                    1 => cameras.explore.aim.offset[1] = value,
                    2 => cameras.hall.fade.depth = value,
                    3 => cameras.shrine.fade.half_life = Seconds::new(value),
                    4 => cameras.shrine.volume.radius = value,
                    5 => cameras.eyes.lens = Lens::orthographic(value),
                    6 => cameras.crane.body.radius = value,
                    _ => cameras.gate.body.position[0] = value,
                }
            }
        }
    };
}

arena!(YUpRh, Axes::Y_UP_RH);
arena!(ZUpRh, Axes::Z_UP_RH);
arena!(YUpLh, Axes::Y_UP_LH);
arena!(ZUpLh, Axes::Z_UP_LH);

/// Random play: the targets' paths, and the calls in between.
#[derive(Clone)]
pub struct Play {
    pub random: Rng,
    phase: f64,
    pub has_boss: bool,
    /// Set whenever the play calls `cut`.
    pub has_cut: bool,
}

impl Play {
    pub fn new(seed: u64) -> Self {
        let mut random = Rng::with_seed(seed);
        let phase = 100.0 * random.f64();
        Self {
            random,
            phase,
            has_boss: true,
            has_cut: false,
        }
    }

    /// The player loops through all the zones, and the boss stands still.
    pub fn targets<R: Rig>(&self, time: f64) -> R::Targets {
        let (axes, t) = (R::LAYOUT.axes(), time + self.phase);
        let (right, forward) = (9.0 * (0.9 * t).sin(), 8.0 * (0.67 * t).cos());
        let player = axes.compose(right as f32, 0.0, forward as f32);
        let boss = self.has_boss.then(|| axes.compose(4.0, 1.0, 30.0));
        let position = |name| if name == "boss" { boss } else { Some(player) };
        R::targets_from(|name| position(name).map(Target::at)).unwrap()
    }

    pub fn dt(&mut self) -> f32 {
        [0.0, 0.25, 1.0, 1.0, 1.0, 2.0, 6.0][self.random.usize(..7)] * FRAME
    }

    /// Makes a call that must not make the picture jump without saying `cut`.
    pub fn switch<R: Rig>(&mut self, rig: &mut R) {
        let camera = R::CAMERAS[self.random.usize(..R::CAMERAS.len())];
        let blend = self.blend();
        match self.random.u8(..40) {
            0..16 => rig.set_active(camera, self.random.bool()),
            16..20 => rig.push(camera),
            20..27 => drop(rig.pop()),
            27 => rig.remove(camera),
            28 | 29 => rig.request(camera),
            30 => rig.clear_request(),
            31 | 32 => rig.blend_next(blend),
            33 => rig.reblend(blend),
            34 => rig.set_zoomed(self.random.bool()),
            35 => rig.set_lean(2.0 * self.random.f32() - 1.0),
            36 if self.random.u8(..4) == 0 => {
                rig.cut();
                self.has_cut = true;
            }
            _ => self.has_boss = !self.has_boss,
        }
    }

    fn blend(&mut self) -> Blend {
        use {BlendShape as Shape, BlendSource as Source};
        let random = &mut self.random;
        let blend = Blend::over(Seconds::new(0.1 + 3.0 * random.f32()))
            .curve([Easing::Linear, Easing::SmoothStep, Easing::In, Easing::Out][random.usize(..4)])
            .shape([Shape::Linear, Shape::Cylindrical, Shape::Spherical][random.usize(..3)])
            .source([Source::Live, Source::Live, Source::Frozen][random.usize(..3)])
            .inherit(random.bool());
        // The time picks these, so that a seed's other draws stay the same.
        match (blend.time.as_secs() * 1000.0) as u32 % 8 {
            0 => blend.curve(Easing::Bezier(camera_rig::Bezier::OVERSHOOT)),
            1 => blend.turn_share(0.5),
            2 => blend.keep_aim(true),
            _ => blend,
        }
    }

    pub fn hostile_number(&mut self) -> f32 {
        let sizes = [
            f32::NAN,
            f32::INFINITY,
            f32::MAX,
            9e14,
            1e8,
            1.0,
            1e-9,
            1e-40,
            0.0,
        ];
        sizes[self.random.usize(..sizes.len())] * if self.random.bool() { 1.0 } else { -1.0 }
    }

    /// Makes any other call, with numbers from `number`.
    pub fn disturb<R: Rig>(&mut self, rig: &mut R, number: fn(&mut Self) -> f32) {
        let [a, b, c] = [number(self), number(self), number(self)];
        let vector: Vec3 = R::LAYOUT.axes().compose(a, b, c);
        match self.random.u8(..14) {
            0 | 1 => rig.look(Look::delta(Angle::radians(a), Angle::radians(b))),
            2 => rig.look(Look::stick([a, b], c)),
            3 => rig.set_look(Angle::radians(a), Angle::radians(b)),
            4 => rig.warp(vector),
            5 => rig.shift_origin(vector),
            6 => rig.send(Impulse::shake(a).at(vector, b)),
            7 => rig.set_aspect(a),
            8 => rig.set_lean(a),
            9 => rig.blend_next(Seconds::new(a)),
            10 => rig.reblend(Seconds::new(a)),
            11 => rig.set_input_enabled(self.random.bool()),
            12 => rig.set_stereo(self.random.u8(..4) == 0),
            _ if self.random.u8(..8) == 0 => rig.reset(),
            _ => rig.set_seed(self.random.u64(..)),
        }
    }

    pub fn hostile_target(&mut self) -> Target {
        let [a, b, c, d] = [(); 4].map(|()| self.hostile_number());
        let target = Target::at([a, b, c]);
        match self.random.u8(..5) {
            0 => target.facing(Quat::from_xyzw(a, b, c, d)),
            1 => target.moving([d, c, b]),
            2 => target.radius(d).head([d, a, b], [a, b, c, d]),
            _ => target,
        }
    }
}
