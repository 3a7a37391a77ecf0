//! The paths on which a `DynamicOrbit` eases to its goal.

use super::DynamicOrbit;
use camera_rig::stage::math::Smoother;
use camera_rig::stage::{Fresh, Vec2, Vec3};
use camera_rig::{Angle, BlendShape};

/// The easing ends within this share of the arm from its goal, or rounding would keep it moving.
const ARRIVED: f32 = 1e-5;

impl DynamicOrbit {
    /// Starts the easing at this yaw, pitch and zoom, with a goal that stands still.
    pub(super) fn restart_easing(&mut self, start: Vec3) {
        self.eased.set(start, self.goal_lanes());
        self.last_goal = None;
    }

    /// Advances the yaw, the pitch and the zoom along a path of this shape.
    pub(super) fn ease(&mut self, shape: BlendShape, dt: f32) -> Vec3 {
        let goal = self.goal_lanes();
        let last_goal = self.last_goal.replace(goal).unwrap_or(goal);
        let is_spherical = matches!(shape, BlendShape::Spherical | BlendShape::Auto);
        let Some(start) = self.eased.value().filter(|_| !is_spherical) else {
            return self.eased.follow(goal, self.half_life, dt);
        };
        // The goal's yaw wraps round, and the last one must go with it.
        let turned = Angle::radians(goal.x - last_goal.x).wrapped().as_radians();
        let last_goal = last_goal.with_x(goal.x - turned);
        let [from, last, to] = [start, last_goal, goal]
            .map(|lanes| self.coordinates(lanes.with_x(lanes.x - goal.x), shape));
        let mut path = Smoother::FRESH;
        path.set(from, last);
        let point = path.follow(to, self.half_life, dt);
        let eased = if point.distance(to) <= ARRIVED {
            goal
        } else {
            self.lanes(point, shape) + Vec3::X * goal.x
        };
        self.eased.set(eased, goal);
        eased
    }

    /// A yaw, a pitch and a zoom, in coordinates in which a path of this shape is straight.
    fn coordinates(&mut self, lanes: Vec3, shape: BlendShape) -> Vec3 {
        let pitch = Angle::radians(lanes.y);
        let (height, level) = (Vec2::from(pitch.sin_cos()) * self.size(pitch) * lanes.z).into();
        if shape == BlendShape::Cylindrical {
            return Vec3::new(lanes.x, height, level);
        }
        let (sin, cos) = Angle::radians(lanes.x).sin_cos();
        Vec3::new(level * sin, height, level * cos)
    }

    /// The reverse of [`coordinates`](Self::coordinates).
    fn lanes(&mut self, point: Vec3, shape: BlendShape) -> Vec3 {
        let (yaw, level) = if shape == BlendShape::Cylindrical {
            (point.x, point.z)
        } else {
            let yaw = Angle::atan2(point.x, point.z).as_radians();
            (yaw, Vec2::new(point.x, point.z).length())
        };
        let pitch = Angle::atan2(point.y, level);
        let zoom = Vec2::new(point.y, level).length() / self.size(pitch);
        Vec3::new(yaw, pitch.as_radians(), zoom)
    }

    /// The arm at a pitch, in lengths of the level arm.
    fn size(&mut self, pitch: Angle) -> f32 {
        self.distance(pitch) / self.distance(Angle::ZERO)
    }
}
