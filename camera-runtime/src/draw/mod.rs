//! Lines that show what a rig is doing, for any engine to draw. See [`Rig::draw`](crate::Rig::draw).

mod frustum;
mod pen;
mod walk;

pub use pen::Pen;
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

/// What a [`Line`] is a part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LineKind {
    /// The edge of a zone.
    Zone,
    /// The inner edge of a zone's fade band, within which the zone shows whole.
    FadeBand,
    /// The view of one camera, before blends and modifiers.
    Frustum,
    /// The view of the shot itself. Leave it out when you draw through that shot.
    Shot,
    /// The point that a fixed camera stands at.
    Stand,
    /// A rail that a camera rides.
    Track,
    /// A ring that a camera moves on, or keeps to.
    Orbit,
    /// The way of a collision sweep, and its sphere.
    Sweep,
    /// The limit of where a camera may be.
    Bounds,
    /// Anything else.
    Other,
}
