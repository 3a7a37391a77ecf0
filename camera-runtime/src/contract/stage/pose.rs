//! What flows from stage to stage.

use crate::base::isometry::Isometry;
use crate::base::math::{in_reach, is_between, ramp, rarely, rotate, same_bits};
use crate::base::{Fresh, math};
use crate::{Angle, Axes, Lens};
use glam::{Quat, Vec2, Vec3, Vec4};

/// A camera's place, direction and lens. It is in world space, or else in the frame of a rig's
/// [`up`](crate::up).
#[derive(Clone, Copy, Debug, PartialEq, Fresh)]
#[non_exhaustive]
pub struct Pose {
    /// Where the camera is.
    pub position: Vec3,
    /// Which way it is turned. The identity looks along the axes' forward direction.
    pub rotation: Quat,
    /// How much it takes in.
    pub lens: Lens,
    /// The point that its body orbits, or else its target. Blends arc around it.
    pub pivot: Vec3,
    /// The step from the pivot to where the camera's arm starts, for a view over a shoulder.
    pub shoulder: Vec3,
    /// The point that the picture is about. After the body it is the pivot, or the `look_at`
    /// target if that is another; an aim may set it.
    pub subject: Vec3,
    /// The distance that is in focus, if not that of the subject.
    pub focus_distance: Option<f32>,
}

impl Pose {
    /// A camera at `position` that looks forward through the default lens, with its pivot and
    /// subject at that point too.
    #[inline(always)]
    pub const fn at(position: Vec3) -> Self {
        Self {
            position,
            pivot: position,
            subject: position,
            ..Self::FRESH
        }
    }

    /// The direction that it looks in.
    #[inline]
    pub fn forward(&self, axes: Axes) -> Vec3 {
        rotate(self.rotation, axes.forward())
    }

    /// How far a step in the world goes to the camera's right, up and forward.
    #[inline]
    pub(crate) fn in_view(&self, step: Vec3, axes: Axes) -> (f32, f32, f32) {
        axes.split(rotate(self.rotation.conjugate(), step))
    }

    /// The distance that is in focus.
    #[inline(always)]
    pub fn focus(&self) -> f32 {
        match self.focus_distance {
            Some(distance) => distance,
            None => self.position.distance(self.subject),
        }
    }

    /// Turns the camera about its own up, right and forward directions.
    #[inline]
    pub fn turn(&mut self, yaw: Angle, pitch: Angle, roll: Angle, axes: Axes) {
        self.rotation *= axes.rotation(yaw, pitch, roll);
    }

    /// Makes the eye its own pivot, as in first person. With no subject to keep sharp, it focuses
    /// ten of the subject's heights away.
    #[inline]
    pub fn pivot_on_eye(&mut self, subject_height: f32) {
        (self.pivot, self.focus_distance) = (self.position, Some(10.0 * subject_height));
    }

    /// What bounds must hold: its middle, and the steps from there to its right and top edges.
    ///
    /// Under a perspective lens that is only the eye. An orthographic view that looks down covers the
    /// ground that it shows at its pivot's height, and that is given at the height of the eye.
    #[inline]
    pub fn extent(&self, aspect: f32, axes: Axes) -> (Vec3, [Vec3; 2]) {
        /// Between these sines of its pitch, a side view becomes a view of the ground.
        const LOOKS_DOWN: (f32, f32) = (0.25, 0.45);
        let Some(height) = self.lens.ortho_height() else {
            return (self.position, [Vec3::ZERO; 2]);
        };
        let to_edges = [axes.right() * aspect, axes.up()]
            .map(|edge| rotate(self.rotation, edge) * (0.5 * height));
        let (forward, up) = (self.forward(axes), axes.up());
        let fall = -forward.dot(up);
        let share = ramp(LOOKS_DOWN.0, LOOKS_DOWN.1, fall);
        if axes.is_2d() || share <= 0.0 {
            return (self.position, to_edges);
        }
        let slide = |height: f32| forward * (share * height / fall);
        let ahead = axes.in_plane(slide((self.position - self.pivot).dot(up)));
        let on_ground = to_edges.map(|edge| edge + slide(edge.dot(up)));
        (self.position + ahead, on_ground)
    }

    /// Where a point is on screen, from −1 to 1 going right and up. A point that is not in front
    /// of a perspective camera gives `None`.
    pub fn project(&self, point: Vec3, aspect: f32, axes: Axes) -> Option<Vec2> {
        let (right, up, depth) = self.in_view(point - self.position, axes);
        let half_height = 0.5 * self.lens.height_at(depth);
        (half_height > 0.0).then(|| Vec2::new(right / aspect, up) / half_height)
    }

    /// The start and the unit direction of the ray through a point on screen. It is the reverse of
    /// [`project`](Self::project).
    pub fn ray(&self, point: Vec2, aspect: f32, axes: Axes) -> (Vec3, Vec3) {
        let aside = point * (0.5 * self.lens.height_at(1.0));
        let aside = rotate(self.rotation, axes.compose(aside.x * aspect, aside.y, 0.0));
        let forward = self.forward(axes);
        match self.lens.fov() {
            Some(_) => (self.position, (forward + aside).normalize_or_zero()),
            None => (self.position + aside, forward),
        }
    }

    /// Moves the camera, its pivot and its subject together.
    pub fn shift(&mut self, delta: Vec3) {
        self.position += delta;
        self.pivot += delta;
        self.subject += delta;
    }

    pub(crate) fn moved(&self, by: &Isometry) -> Self {
        if by.is_world() {
            return *self;
        }
        let [position, pivot, subject] = by.points([self.position, self.pivot, self.subject]);
        let (rotation, shoulder) = (by.turned(self.rotation), rotate(by.rotation, self.shoulder));
        Self {
            position,
            rotation,
            pivot,
            shoulder,
            subject,
            ..*self
        }
    }

    /// Brings back a pose that was `before` in another space, and `original` in this one. What has
    /// not changed comes back to the bit, since the rig tells by that what a stage left alone.
    pub(crate) fn moved_back(&self, by: &Isometry, before: &Self, original: &Self) -> Self {
        fn pick<T: PartialEq>([now, before, original, moved]: [T; 4]) -> T {
            if now == before { original } else { moved }
        }
        if self == before {
            return *original;
        }
        // A stage's output has not been checked yet.
        let turned = math::unit(self.rotation).map_or(Quat::NAN, |unit| by.turned(unit));
        let mut unturned = *self;
        unturned.rotation = Quat::IDENTITY;
        let poses = [self, before, original, &unturned.moved(by)];
        Self {
            position: pick(poses.map(|pose| pose.position)),
            rotation: pick([self.rotation, before.rotation, original.rotation, turned]),
            pivot: pick(poses.map(|pose| pose.pivot)),
            shoulder: pick(poses.map(|pose| pose.shoulder)),
            subject: pick(poses.map(|pose| pose.subject)),
            ..*self
        }
    }

    /// Returns false if a number is not finite. Mends what is merely off: a rotation that is not
    /// of unit length, or a lens beyond its limits.
    ///
    /// What it has in common with the valid pose `before` is valid too. Where a stage is inlined,
    /// the compiler sees what it left alone, and drops those tests.
    #[inline(always)]
    #[doc(hidden)]
    pub fn validate(&mut self, before: &Self) -> bool {
        let valid = is_valid_point(self.position, &before.position)
            && is_valid_point(self.pivot, &before.pivot)
            && is_valid_point(self.shoulder, &before.shoulder)
            && is_valid_point(self.subject, &before.subject)
            && match (self.focus_distance, before.focus_distance) {
                (Some(new), Some(old)) if new.to_bits() == old.to_bits() => true,
                (Some(new), _) => (0.0..=f32::MAX).contains(&new),
                (None, _) => true,
            };
        if !valid {
            return false;
        }
        let parts = Vec4::from_array(self.rotation.to_array());
        let [x, y, z, w] = (parts * parts).to_array();
        let is_unit = is_between((x + z) + (y + w), 1.0 - 1e-5, 1.0 + 1e-5);
        if !is_unit {
            rarely();
            if !same_bits(self.rotation.into(), before.rotation.into()) {
                let Some(rotation) = cold(self.rotation, math::unit) else {
                    return false;
                };
                self.rotation = rotation;
            }
        }
        if !(self.lens.is_usable() || self.lens.is_identical(before.lens)) {
            let Some(lens) = cold(self.lens, Lens::made_usable) else {
                return false;
            };
            self.lens = lens;
        }
        true
    }
}

#[inline(always)]
fn is_valid_point(new: Vec3, old: &Vec3) -> bool {
    in_reach(new) || {
        rarely();
        same_bits(new.into(), (*old).into())
    }
}

/// Takes a value and not the pose, which can then stay in registers.
#[cold]
#[inline(never)]
fn cold<T>(value: T, mend: impl FnOnce(T) -> Option<T>) -> Option<T> {
    mend(value)
}
