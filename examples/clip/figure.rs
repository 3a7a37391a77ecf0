//! The runner, made of capsules.

use crate::lap::Frame;
use camera_rig::stage::Vec3;
use std::f32::consts::TAU;

/// A whole number, so that the legs loop with the clip.
const STRIDES_PER_LAP: f32 = 19.0;
/// In metres. The whole figure is this near to its hips.
const REACH: f32 = 1.2;

const COAT: Vec3 = Vec3::new(240.0, 72.0, 52.0);
const TROUSERS: Vec3 = Vec3::new(44.0, 58.0, 96.0);
const SKIN: Vec3 = Vec3::new(255.0, 206.0, 166.0);
const HAIR: Vec3 = Vec3::new(84.0, 48.0, 44.0);
const SCARF: Vec3 = Vec3::new(255.0, 214.0, 72.0);

pub struct Figure {
    hips: Vec3,
    /// The two ends, the radius and the colour of each part.
    capsules: Vec<(Vec3, Vec3, f32, Vec3)>,
}

impl Figure {
    pub fn posed(frame: &Frame) -> Self {
        let phase = TAU * STRIDES_PER_LAP * frame.progress;
        let (up, forward, right) = (Vec3::Y, frame.forward, frame.forward.cross(Vec3::Y));
        // A limb hangs down at an angle of 0, and swings forward from there.
        let limb = |angle: f32, length: f32| (forward * angle.sin() - up * angle.cos()) * length;
        let hips = frame.feet + up * (0.9 + 0.04 * phase.sin().abs());
        let chest = hips + up * 0.4 + forward * 0.1;
        let (neck, head) = (chest + up * 0.15, chest + up * 0.34 + forward * 0.06);
        let hair = head + up * 0.03 - forward * 0.03;
        let tail = neck - forward * 0.55 + right * (0.14 * phase.sin());
        let mut capsules = vec![
            (hips + up * 0.1, chest, 0.18, COAT),
            (head, head, 0.15, SKIN),
            (hair, hair, 0.155, HAIR),
            (neck - right * 0.07, neck + right * 0.07, 0.1, SCARF),
            (neck, tail, 0.05, SCARF),
        ];
        for side in [-1.0, 1.0] {
            // The figure holds one long stride through a jump.
            let (sin, cos) = if frame.is_airborne { 1.2 } else { phase }.sin_cos();
            let (swing, bend) = (0.8 * side * sin, 0.9 + 0.7 * side * cos);
            let hip = hips + right * (0.1 * side);
            let knee = hip + limb(swing + 0.2, 0.44);
            let shoulder = chest + right * (0.21 * side) + up * 0.04;
            let elbow = shoulder + limb(-swing - 0.2, 0.28) + right * (0.08 * side);
            let hand = elbow + limb(1.3 - swing, 0.26);
            capsules.extend([
                (hip, knee, 0.095, TROUSERS),
                (knee, knee + limb(swing + 0.2 - bend, 0.42), 0.075, TROUSERS),
                (shoulder, elbow, 0.07, COAT),
                (elbow, hand, 0.058, SKIN),
            ]);
        }
        Self { hips, capsules }
    }

    /// The point, normal and colour where a ray meets the figure within `length`, by sphere tracing.
    pub fn hit(&self, from: Vec3, way: Vec3, length: f32) -> Option<[Vec3; 3]> {
        let middle = (self.hips - from).dot(way);
        if (from + way * middle).distance_squared(self.hips) > REACH * REACH {
            return None;
        }
        let mut along = (middle - REACH).max(0.0);
        while along < length.min(middle + REACH) {
            let point = from + way * along;
            let gaps = self.capsules.iter().map(|&(a, b, radius, color)| {
                let share = (point - a).dot(b - a) / a.distance_squared(b).max(f32::EPSILON);
                let out = point - a.lerp(b, share.clamp(0.0, 1.0));
                (out.length_squared().sqrt() - radius, out / radius, color)
            });
            let (gap, normal, color) = gaps.min_by(|a, b| a.0.total_cmp(&b.0))?;
            if gap < 0.003 {
                return Some([point, normal, color]);
            }
            along += gap;
        }
        None
    }
}
