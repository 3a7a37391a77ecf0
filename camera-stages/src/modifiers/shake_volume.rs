use camera_rig::Seconds;
use camera_rig::stage::{Params, Vec3};

/// A sphere in which the view shakes: a waterfall, a passing train, a collapse.
///
/// The game owns its volumes, and answers
/// [`Surroundings::shake_at`](camera_rig::Surroundings::shake_at) with [`strongest`](Self::strongest).
/// [`Shake`](super::Shake) does the rest. In 2D it asks at Z = 0.
#[derive(Clone, Debug, Params)]
pub struct ShakeVolume {
    /// Its middle.
    pub center: [f32; 3],
    /// The strength at the middle.
    #[param(default = 0, range = 0..=1)]
    pub strength: f32,
    /// The distance at which the strength has fallen to 0.
    #[param(default = 1, range = 0..)]
    pub radius: f32,
    /// For a burst, how long it lasts. With `None` it never ends.
    pub duration: Option<Seconds>,
    /// Whether a burst fades to nothing over its time. If not, it is constant until it ends.
    #[param(default = true)]
    pub fades: bool,
    #[state]
    age: Seconds,
}

impl ShakeVolume {
    /// A constant volume.
    pub fn new(center: impl Into<[f32; 3]>, radius: f32, strength: f32) -> Self {
        Self {
            center: center.into(),
            radius,
            strength,
            ..Self::DEFAULT
        }
    }

    /// Makes it a burst that starts now and fades over `duration`.
    #[must_use]
    pub fn burst(mut self, duration: impl Into<Seconds>) -> Self {
        (self.duration, self.fades) = (Some(duration.into()), true);
        self.age = Seconds::ZERO;
        self
    }

    /// Makes it a burst that starts now and is constant for `duration`, as a passing train is.
    #[must_use]
    pub fn lasting(self, duration: impl Into<Seconds>) -> Self {
        Self {
            fades: false,
            ..self.burst(duration)
        }
    }

    /// Lets time pass for a burst. A step that is negative or not finite is ignored.
    pub fn advance(&mut self, dt: impl Into<Seconds>) {
        let dt = dt.into();
        if self.duration.is_some() && (0.0..=f32::MAX).contains(&dt.as_secs()) {
            self.age += dt;
        }
    }

    /// Whether it is a burst that has ended, so that the game can drop it.
    pub fn is_finished(&self) -> bool {
        self.life() == 0.0
    }

    /// Its strength at a point, from 0 to 1.
    pub fn strength_at(&self, point: impl Into<[f32; 3]>) -> f32 {
        let distance = Vec3::from(point.into()).distance(self.center.into());
        if distance < self.radius && self.strength > 0.0 {
            self.strength.min(1.0) * (1.0 - distance / self.radius) * self.life()
        } else {
            0.0
        }
    }

    /// The strength of the strongest of these volumes at a point.
    pub fn strongest<'a>(
        volumes: impl IntoIterator<Item = &'a Self>,
        point: impl Into<[f32; 3]>,
    ) -> f32 {
        let point = point.into();
        let strengths = volumes.into_iter().map(|volume| volume.strength_at(point));
        strengths.fold(0.0, f32::max)
    }

    /// The share of its strength that is left.
    fn life(&self) -> f32 {
        match self.duration {
            None => 1.0,
            Some(duration) if self.age < duration && !self.fades => 1.0,
            Some(duration) if self.age < duration => 1.0 - self.age.as_secs() / duration.as_secs(),
            Some(_) => 0.0,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_strongest_counts_and_a_burst_fades_and_ends() {
        let mut volumes = [
            ShakeVolume::new([0.0, 0.0, 0.0], 8.0, 0.5),
            ShakeVolume::new([4.0, 0.0, 0.0], 4.0, 1.0).burst(2.0),
        ];
        for (strength, finished) in [(0.75, false), (0.375, false), (0.3125, true)] {
            assert_eq!(ShakeVolume::strongest(&volumes, [3.0, 0.0, 0.0]), strength);
            let have_finished = volumes.each_ref().map(ShakeVolume::is_finished);
            assert_eq!(have_finished, [false, finished]);
            volumes.iter_mut().for_each(|volume| volume.advance(1.0));
        }
        assert_eq!(ShakeVolume::strongest(&volumes, [9.0, 0.0, 0.0]), 0.0);
    }

    #[test]
    fn bad_numbers_give_no_strength() {
        let origin = [0.0; 3];
        for volume in [
            ShakeVolume::new([f32::NAN; 3], 1.0, 1.0),
            ShakeVolume::new(origin, 0.0, 1.0),
            ShakeVolume::new(origin, -1.0, 1.0),
            ShakeVolume::new(origin, 1.0, f32::NAN),
            ShakeVolume::new(origin, 1.0, 1.0).burst(0.0),
            ShakeVolume::new(origin, 1.0, 1.0).burst(f32::NAN),
        ] {
            assert_eq!(volume.strength_at(origin), 0.0, "{volume:?}");
        }
    }
}
