//! The frames that a rig with `up` carries round with its subject.
//!
//! Cameras that are level with the subject run in the *carried* frame, as do their blends, and so
//! need not know that up turns. Modifiers run in the *view* frame, which lies between the world and
//! the carried frame by the weight of those cameras. All that the director stores is in world space.

mod carried;
mod righting;
#[cfg(feature = "serde")]
mod save;
mod view;

pub(super) use carried::TurnInputs;

use super::storage::{CameraTable, Size};
use crate::Axes;
use crate::base::Fresh;
use crate::base::doorway::Doorway;
use crate::base::isometry::Isometry;
use crate::base::math::rotate;
use crate::rig::tree::{Key, Owner};
use crate::stage::LocalFrame;
use carried::Carried;
use glam::{Quat, Vec3};
use view::ViewFrame;

/// A frame whose own coordinates are this far from the world's is moved back onto them.
pub(super) const FURTHEST: f32 = 256.0;

#[derive(Clone, Copy, Fresh)]
pub(crate) struct Frames {
    pub carried: Carried,
    pub view: ViewFrame,
    pub doorway: Option<Doorway>,
}

/// What blends need to know of the frames.
#[derive(Clone, Copy)]
pub(crate) struct Horizons {
    pub carried: Quat,

    /// Whether any camera in the mix is level with the subject.
    pub any_level: bool,
}

/// A space that stages run in.
#[derive(Clone, Copy, PartialEq)]
pub enum Space {
    World,
    Carried,
    View,
}

/// A frame of reference that goes along with a point, and turns about it.
#[derive(Clone, Copy, Fresh)]
pub(crate) struct Moving {
    /// The transform from the frame into the world.
    pub space: Isometry,
    /// The rotation that the point's steps are seen through.
    travel: Quat,
}

impl Frames {
    pub fn local_frame(&self, space: Space) -> LocalFrame {
        let Moving { space, travel } = match space {
            Space::World => Moving::FRESH,
            Space::Carried => self.carried.frame,
            Space::View => self.view.frame,
        };
        LocalFrame {
            space,
            travel,
            carried: self.carried.frame.space.rotation,
            doorway: self.doorway,
        }
    }

    pub const fn horizons(&self) -> Horizons {
        Horizons {
            carried: self.carried.frame.space.rotation,

            any_level: self.view.any_level,
        }
    }

    /// Follows a warp or a shift of the origin, which moves each frame's own coordinates alike.
    pub fn shift(&mut self, delta: Vec3) {
        self.carried.frame.space.shift(delta);
        self.view.frame.space.shift(delta);
        self.doorway.iter_mut().for_each(|it| it.shift(delta));
    }
}

impl Space {
    /// The space that a stage runs in.
    pub fn of_stage(
        owner: Owner,
        key: Key,
        in_world: bool,
        table: &CameraTable<impl Size>,
    ) -> Self {
        match (owner, key) {
            _ if in_world => Self::World,
            (_, Key::Volume) => Self::World,
            (Owner::Rig, _) | (_, Key::Modifier(_)) => Self::View,
            (Owner::Camera(index), _) => Self::of_camera(index, table),
        }
    }

    pub fn of_camera(index: usize, table: &CameraTable<impl Size>) -> Self {
        match table.level.contains(index) {
            true => Self::Carried,
            false => Self::World,
        }
    }
}

impl Moving {
    pub fn go_to(&mut self, point: Vec3) {
        let Isometry { at, here, .. } = self.space;
        // While it has not turned, it is the world to the bit.
        self.space.here = match at == here && self.travel == Quat::IDENTITY {
            true => point,
            false => here + rotate(self.travel.conjugate(), point - at),
        };
        self.space.at = point;
    }

    /// Its own coordinates are the unrolled path, which grows with each lap until it is imprecise.
    /// This takes them back once they are `far` off, and gives the warp that its stages then need.
    pub fn recentre(&mut self, far: f32, is_grounded: bool) -> Option<Vec3> {
        let delta = self.space.at - self.space.here;
        // A warp makes `Landing` forget a fall.
        let far = if is_grounded { far } else { 8.0 * FURTHEST };
        (delta.length() > far).then(|| {
            self.space.here = self.space.at;
            delta
        })
    }
}

/// A direction at unit length, unless it is none. In 2D it is the part in the plane of play.
pub(super) fn direction_in(direction: Vec3, axes: Axes) -> Option<Vec3> {
    let usable = if axes.is_2d() {
        axes.in_plane(direction)
    } else {
        direction
    };
    // Scaled first, so that no length is too great or too small to square.
    let unit = (usable / usable.abs().max_element()).try_normalize();
    unit.filter(|_| direction.is_finite())
}
