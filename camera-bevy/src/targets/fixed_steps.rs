//! Follows targets through fixed steps.
//!
//! A target that moves at 64 Hz stands still in some frames at 144 Hz, and is too fast in the rest.
//! Its true velocity is that of its last step.

use crate::places::{Places, rotation};
use bevy_app::{App, FixedFirst, FixedLast, FixedMainScheduleOrder};
use bevy_app::{RunFixedMainLoop, RunFixedMainLoopSystems as Loop};
use bevy_ecs::entity::EntityHashMap;
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::ScheduleLabel;
use bevy_ecs::system::SystemParam;
use bevy_math::{Quat, Vec3};
use bevy_time::{Fixed, Time};

/// A step that gains more speed than this, or turns further, may be a teleport.
const LEAP: (f32, f32) = (20.0, 0.5);

/// It runs after `FixedFirst`, in which interpolation puts a body back where the simulation has it.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct StepBegins;

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct StepEnds;

/// What the fixed steps have done to a rig's targets, and of the members of its groups.
#[derive(Component, Clone, Debug, Default)]
pub(crate) struct StepRecords(pub EntityHashMap<StepRecord>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Placement {
    pub position: Vec3,
    pub rotation: Quat,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct StepRecord {
    /// Where the last frame drew it.
    drawn: Vec3,
    /// How far it has moved in this frame's fixed loop, by steps and by interpolation.
    in_loop: Vec3,
    /// Its velocity in the last step, and in the one before.
    velocities: [Vec3; 2],
    start: Option<Placement>,
    /// Where the last step left it, if that step was a leap and nothing has moved it since.
    landing: Option<Placement>,
    /// Whether the last step was a leap.
    is_leap: bool,
    /// Whether no step has run since the game asked for a cut.
    follows_cut: bool,
    /// Whether the first step after a cut was a leap.
    needs_cut: bool,
    /// Whether the game has said that the last step was a teleport.
    is_excused: bool,
    steps_since_warp: u8,
    /// Whether it is warped again and again, as on a ship.
    is_carried: bool,
}

/// What the game has told the rig since the last frame.
#[derive(Clone, Copy)]
pub(crate) struct Notice {
    pub cut: bool,
    pub reblend: bool,
    pub warp: bool,
}

/// How a target has moved in this frame.
pub(crate) struct TargetMotion {
    /// Where it counts as standing.
    pub placement: Placement,
    pub velocity: Vec3,
    /// False if the rig's own measure of the velocity is as good.
    pub is_stepped: bool,
    /// Whether a teleport came after its cut, as one does that is written into the physics.
    pub needs_cut: bool,
}

impl StepRecord {
    pub const fn new(drawn: Vec3) -> Self {
        Self {
            drawn,
            in_loop: Vec3::ZERO,
            velocities: [Vec3::ZERO; 2],
            start: None,
            landing: None,
            is_leap: false,
            follows_cut: false,
            needs_cut: false,
            is_excused: false,
            steps_since_warp: u8::MAX,
            is_carried: false,
        }
    }

    fn end_step(&mut self, end: Placement, dt: f32) {
        let Some(start) = self.start.take() else {
            return;
        };
        let velocity = (end.position - start.position) / dt;
        self.is_leap = velocity.length() > self.velocities[0].length() + LEAP.0
            || start.rotation.angle_between(end.rotation) > LEAP.1;
        self.needs_cut |= core::mem::take(&mut self.follows_cut) && self.is_leap;
        self.velocities = [velocity, self.velocities[0]];
        (self.landing, self.is_excused) = (self.is_leap.then_some(end), false);
        self.steps_since_warp = self.steps_since_warp.saturating_add(1);
    }

    /// Ends a frame of `dt` seconds, which draws the target at `drawn`.
    pub fn end_frame(&mut self, drawn: Placement, notice: Notice, dt: f32) -> TargetMotion {
        let moved = drawn.position - core::mem::replace(&mut self.drawn, drawn.position);
        let mut outside_loop = moved - core::mem::take(&mut self.in_loop);
        if outside_loop.length() <= 1e-6 * drawn.position.length() {
            outside_loop = Vec3::ZERO;
        } else {
            self.landing = None;
        }
        let needs_cut = core::mem::take(&mut self.needs_cut);
        self.follows_cut |= notice.cut;
        let is_told = notice.cut || notice.reblend || notice.warp || needs_cut;
        if self.is_leap && is_told && !self.is_excused {
            self.is_excused = true;
            self.velocities[0] = if notice.warp {
                self.velocities[1]
            } else {
                Vec3::ZERO
            };
        }
        self.is_carried = self.steps_since_warp < 3 && (self.is_carried || notice.warp);
        if notice.warp {
            self.steps_since_warp = 0;
        }

        let is_stepped = (self.velocities[0] != Vec3::ZERO || self.is_excused) && !self.is_carried;
        let per_second = |way: Vec3| {
            if is_told || dt == 0.0 {
                Vec3::ZERO
            } else {
                way / dt
            }
        };
        let velocity = match is_stepped {
            true => self.velocities[0] + per_second(outside_loop),
            false => per_second(moved),
        };
        TargetMotion {
            // Interpolation draws a teleport as a very fast run. The rig goes to its end at once.
            placement: self.landing.filter(|_| self.is_excused).unwrap_or(drawn),
            velocity,
            is_stepped: is_stepped && velocity.is_finite(),
            needs_cut,
        }
    }
}

pub(crate) fn follow_steps(app: &mut App) {
    if let Some(mut order) = app.world_mut().get_resource_mut::<FixedMainScheduleOrder>() {
        order.insert_after(FixedFirst, StepBegins);
        order.insert_after(FixedLast, StepEnds);
    }
    let around_loop = (
        begin_loop.before(Loop::BeforeFixedMainLoop),
        end_loop.after(Loop::AfterFixedMainLoop),
    );
    app.add_systems(RunFixedMainLoop, around_loop)
        .add_systems(StepBegins, begin_step)
        .add_systems(StepEnds, end_step);
}

#[derive(SystemParam)]
struct AllStrides<'w, 's> {
    rigs: Query<'w, 's, &'static mut StepRecords>,
    places: Places<'w, 's>,
}

impl AllStrides<'_, '_> {
    fn each(&mut self, each: impl Fn(&mut StepRecord, Placement)) {
        for mut records in &mut self.rigs {
            records.0.retain(|&entity, record| {
                let placement =
                    Placement::of(entity, &self.places).filter(|it| it.position.is_finite());
                placement.map(|placement| each(record, placement)).is_some()
            });
        }
    }
}

impl Placement {
    pub fn of(entity: Entity, places: &Places) -> Option<Self> {
        let place = places.get(entity).ok()?;
        Some(Self {
            position: place.translation(),
            rotation: rotation(&place),
        })
    }
}

fn begin_loop(mut records: AllStrides) {
    records.each(|record, placement| record.in_loop = placement.position);
}

fn end_loop(mut records: AllStrides) {
    records.each(|record, placement| record.in_loop = placement.position - record.in_loop);
}

fn begin_step(mut records: AllStrides) {
    records.each(|record, placement| record.start = Some(placement));
}

fn end_step(mut records: AllStrides, time: Res<Time<Fixed>>) {
    records.each(|record, placement| record.end_step(placement, time.delta_secs()));
}
