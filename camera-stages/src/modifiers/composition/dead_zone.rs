//! Easing toward a band, solved exactly.

use crate::easing::trail;
use camera_rig::Seconds;
use core::f32::consts::LN_2;

/// What becomes of an error that drifts steadily by `drift` in a frame, while the part of it that
/// is beyond `dead` decays. Within one frame it may enter the band, cross it and leave it.
#[inline]
pub(super) fn relax(error: f32, drift: f32, dead: f32, half_life: Seconds, dt: f32) -> f32 {
    let (side, excess) = (1.0_f32.copysign(error), error.abs() - dead);
    let mut end = error + drift;
    if excess > 0.0 {
        let outward = drift * side;
        let left = trail(excess, -outward, half_life, dt);
        if left >= 0.0 && half_life > Seconds::ZERO {
            return side * (dead + left);
        }
        end = side * dead + drift * (1.0 - entry(excess / -outward, half_life, dt));
    }
    let beyond = end.abs() - dead;
    if beyond <= 0.0 {
        return end;
    }
    let time_outside = dt * (beyond / drift.abs()).min(1.0);
    (dead + trail(0.0, -beyond, half_life, time_outside)).copysign(end)
}

/// The share of a frame in which an error reaches the band. `undecayed` is that share with no decay.
fn entry(undecayed: f32, half_life: Seconds, dt: f32) -> f32 {
    let decay = LN_2 * dt / half_life.as_secs();
    if half_life <= Seconds::ZERO {
        0.0
    } else if decay > 0.0 {
        (libm::log1pf(undecayed * decay) / decay).min(1.0)
    } else {
        undecayed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_step_agrees_with_integrating_the_equation() {
        let mut random = fastrand::Rng::with_seed(4);
        for _ in 0..200 {
            let (start, drift) = (random.f32() - 0.5, 2.0 * random.f32() - 1.0);
            let mut error = f64::from(start);
            for _ in 0..5000 {
                let excess = error - error.clamp(-0.1, 0.1);
                error += (f64::from(drift) - excess * f64::from(LN_2) * 2.0) / 5000.0;
            }
            let found = relax(start, drift, 0.1, Seconds::new(0.25), 0.5);
            assert!((f64::from(found) - error).abs() < 2e-4, "{start} {drift}");
        }
    }
}
