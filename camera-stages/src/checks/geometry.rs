//! Gives the compile-time checks access to the built-in stages that hold a shape.

use super::shape::Shape;
use crate::constraints::Confine;
use crate::volumes::{BoxVolume, CapsuleVolume, PolygonVolume, SphereVolume};
use camera_rig::__private::{Message, Verdict};
use camera_rig::Axes;
use core::marker::PhantomData;

/// Reads a `T`, as a const fn cannot through a trait. `Geometry<()>` serves for every other type.
#[derive(Debug)]
pub struct Geometry<T>(PhantomData<T>);

impl<T> Geometry<T> {
    const IT: Self = Self(PhantomData);
}

/// The fallbacks of the inherent constants in this file, for every other type.
pub trait NoGeometry {
    #[doc(hidden)]
    const __GEOMETRY: Geometry<()> = Geometry::IT;
    #[doc(hidden)]
    const __IF_UNFIT: Option<&'static str> = None;
}

impl<T> NoGeometry for T {}

macro_rules! known {
    ($($Stage:ty),*) => {$(
        impl $Stage {
            /// The reader for this type's geometry.
            #[doc(hidden)]
            pub const __GEOMETRY: Geometry<$Stage> = Geometry::IT;
        }
    )*};
}

known!(
    BoxVolume,
    SphereVolume,
    CapsuleVolume,
    Confine<BoxVolume>,
    Confine<SphereVolume>
);

impl<const N: usize> PolygonVolume<N> {
    /// The reader for this type's geometry.
    #[doc(hidden)]
    pub const __GEOMETRY: Geometry<PolygonVolume<N>> = Geometry::IT;
}

impl<const N: usize> Confine<PolygonVolume<N>> {
    /// The reader for this type's geometry.
    #[doc(hidden)]
    pub const __GEOMETRY: Geometry<Confine<PolygonVolume<N>>> = Geometry::IT;
}

impl<V> Confine<V> {
    /// Why it is no constraint, if it is none.
    #[doc(hidden)]
    pub const __IF_UNFIT: Option<&'static str> = Some(
        "`Confine` cannot keep a camera in this volume; give it a `BoxVolume`, a `SphereVolume` or a `PolygonVolume`",
    );
}

impl Geometry<BoxVolume> {
    /// Its shape.
    pub const fn shape(self, volume: &BoxVolume, axes: Axes) -> Shape {
        Shape::of_box(volume, axes)
    }

    /// The verdict on its size along Z, which only a 2D box may do without.
    pub const fn verdict(self, volume: &BoxVolume, axes: Axes) -> Verdict {
        match volume.half_size {
            [x, y, 0.0] if x > 0.0 && y > 0.0 && !axes.is_2d() => Some(Message::of(&[
                "in `BoxVolume`, `half_size` is 0 along Z, so the box around `center` is empty; ",
                "give it a size, or for a 2D game add `axes: Axes::XY_Y_UP` to the rig",
            ])),
            _ => None,
        }
    }
}

impl Geometry<SphereVolume> {
    /// Its shape.
    pub const fn shape(self, volume: &SphereVolume, axes: Axes) -> Shape {
        Shape::of_capsule([volume.center; 2], volume.radius, axes)
    }
}

impl Geometry<CapsuleVolume> {
    /// Its shape.
    pub const fn shape(self, volume: &CapsuleVolume, axes: Axes) -> Shape {
        Shape::of_capsule([volume.start, volume.end], volume.radius, axes)
    }
}

impl<const N: usize> Geometry<PolygonVolume<N>> {
    /// No shape that the checks know, since theirs are all convex.
    pub const fn shape(self, _: &PolygonVolume<N>, _: Axes) -> Shape {
        Shape::Unknown
    }

    /// The verdict on the plane that it lies in, which in 2D must be that of the screen.
    pub const fn verdict(self, volume: &PolygonVolume<N>, axes: Axes) -> Verdict {
        if axes.is_2d() && volume.facing() != 2 {
            return Some(Message::of(&[
                "in `PolygonVolume`, `points` do not lie in X and Y, which is the plane of a 2D game; ",
                "write each as `(x, y)`",
            ]));
        }
        None
    }
}

impl<const N: usize> Geometry<Confine<PolygonVolume<N>>> {
    /// No shape that the checks know.
    pub const fn shape<T>(self, _: &T, _: Axes) -> Shape {
        Shape::Unknown
    }

    /// The verdict on a volume that came in a const, which the derive cannot look into.
    pub const fn verdict(self, confine: &Confine<PolygonVolume<N>>, _: Axes) -> Verdict {
        confine.volume.__findings().rest(&[], true, true)
    }
}

macro_rules! confines {
    ($($Volume:ty),*) => {$(
        impl Geometry<Confine<$Volume>> {
            /// The verdict on a volume that came in a const, which the derive cannot look into.
            pub const fn verdict(self, confine: &Confine<$Volume>, _: Axes) -> Verdict {
                confine.volume.__findings().rest(&[], true, true)
            }
        }
    )*};
}

confines!(BoxVolume, SphereVolume);

macro_rules! nothing_to_read {
    (shape: $($Shapeless:ty),*; verdict: $($Valid:ty),*) => {
        $(impl Geometry<$Shapeless> {
            /// No shape that the checks know.
            pub const fn shape<T>(self, _: &T, _: Axes) -> Shape {
                Shape::Unknown
            }
        })*
        $(impl Geometry<$Valid> {
            /// This type needs no check beyond those of its own declaration.
            pub const fn verdict<T>(self, _: &T, _: Axes) -> Verdict {
                None
            }
        })*
    };
}

nothing_to_read! {
    shape: (), Confine<BoxVolume>, Confine<SphereVolume>;
    verdict: (), SphereVolume, CapsuleVolume
}
