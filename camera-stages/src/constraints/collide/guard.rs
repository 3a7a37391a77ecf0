//! Keeps the final shot out of walls.

use super::poles::Passer;
use camera_rig::Seconds;
use camera_rig::stage::math::Smoother;
use camera_rig::stage::{Context, Fresh, Pose, ShotSources, Vec3};

/// A push under this share of the radius has ended.
const ENDED: f32 = 1e-3;

/// How far walls have pushed the shot. It comes at once, and eases away after a hold.
#[derive(Clone, Copy, Debug)]
pub(super) struct Push {
    step: Vec3,
    /// For how long no wall has pushed.
    free_for: f32,
}

impl Fresh for Push {
    const FRESH: Self = Self {
        step: Vec3::ZERO,
        free_for: 0.0,
    };
}

impl Push {
    #[inline]
    pub fn is_none(&self) -> bool {
        self.step == Vec3::ZERO
    }

    /// Lets `dt` pass.
    pub fn ease(&mut self, [hold, half_life]: [Seconds; 2], radius: f32, dt: f32) {
        self.free_for += dt;
        let mut step = Smoother::FRESH;
        step.set(self.step, Vec3::ZERO);
        if self.free_for >= hold.as_secs() {
            self.step = step.follow(
                Vec3::ZERO,
                half_life,
                (self.free_for - hold.as_secs()).min(dt),
            );
        }
        if self.step.length() < ENDED * radius {
            self.step = Vec3::ZERO;
        }
    }

    /// Where the eye may be.
    pub fn guard(
        &mut self,
        eye: Vec3,
        sources: &ShotSources<'_>,
        passer: Passer,
        cx: &mut impl Context,
    ) -> Vec3 {
        let (wanted, ball) = (eye + self.step, passer.ball);
        // If a blend can get there, a pillar that hides the pivot in passing is no reason to jump.
        let can_reach = |last: &Pose, cx: &mut _| ball.hit(last.position, wanted, cx).is_none();
        if sources.is_mix() && sources.last.is_some_and(|last| can_reach(last, cx)) {
            return wanted;
        }
        let mut stop_from = |from: Vec3| {
            let passage = passer.sweep(from, wanted, cx);
            let last = sources.last.map(|last| last.position);
            let skips = passage.past_poles > 0.0 && passer.skips(last, wanted, cx);
            let distance = if skips { passage.first } else { passage.wall }?;
            Some((from.move_towards(wanted, distance), distance > 0.0))
        };
        let (own, leading) = (sources.own, leading_pivot(sources));
        let start = match sources.is_mix() {
            true => leading,
            // The camera's own line of sight is clear. From near its end, a small effect that
            // touches a wall costs only a small push.
            false => own
                .position
                .move_towards(own.pivot, own.position.distance(wanted)),
        };
        let stop = match stop_from(start) {
            Some((_, false)) if start != own.pivot => stop_from(own.pivot),
            stop => stop,
        };
        let Some((stop, _)) = stop else {
            return wanted;
        };
        (self.step, self.free_for) = (stop - eye, 0.0);
        stop
    }
}

/// The pivot of the heaviest pose in a mix. All its cameras sweep from there and so agree; the mean
/// of stops on both sides of a wall would be in it.
fn leading_pivot(sources: &ShotSources<'_>) -> Vec3 {
    let (mut own_weight, mut heaviest) = (1.0, (0.0, sources.own.pivot));
    sources.each_other(|pose, weight| {
        own_weight -= weight;
        if weight > heaviest.0 {
            heaviest = (weight, pose.pivot);
        }
    });
    if own_weight >= heaviest.0 {
        sources.own.pivot
    } else {
        heaviest.1
    }
}
