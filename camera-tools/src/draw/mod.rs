//! Lines that show what a rig is doing, for any engine to draw. See [`RigTools::draw`](crate::RigTools::draw).

mod frustum;
mod walk;

pub use camera_runtime::stage::{LineKind, Pen};
pub(crate) use walk::draw;

/// A line in world space. Its ends are finite. `C` is the rig's camera enum.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Line<C> {
    /// One end.
    pub from: [f32; 3],
    /// The other end.
    pub to: [f32; 3],
    /// What it is a part of.
    pub kind: LineKind,
    /// Whose it is. The shot's frustum and the rig's own modifiers count as the winner's.
    pub camera: C,
}
