//! Gives the compile-time checks access to the built-in stages that hold a shape.

use super::shape::Shape;
use crate::constraints::Confine;
use crate::volumes::{BoxVolume, CapsuleVolume, PolygonVolume, SphereVolume};
use camera_rig::__private::{Message, Verdict};
use camera_rig::Axes;
use core::marker::PhantomData;

/// Reads the shape of an `S` and the verdict on a `V`, as a const fn cannot through a trait. Where a
/// stage has no shape that the checks know, or needs no check of its own, that type is `()`.
#[derive(Debug)]
pub struct Geometry<S, V>(PhantomData<(S, V)>);

/// The fallbacks of the inherent constants in this file, for every other type.
pub trait NoGeometry {
    #[doc(hidden)]
    const __GEOMETRY: Geometry<(), ()> = Geometry(PhantomData);
    #[doc(hidden)]
    const __IF_UNFIT: Option<&'static str> = None;
}

impl<T> NoGeometry for T {}

macro_rules! readers {
    ($($Stage:ty => $Reader:ty $(where const $N:ident)?;)*) => {$(
        impl<$(const $N: usize)?> $Stage {
            /// The reader for this type's geometry.
            #[doc(hidden)]
            pub const __GEOMETRY: $Reader = Geometry(PhantomData);
        }
    )*};
}

readers! {
    BoxVolume => Geometry<Self, Self>;
    SphereVolume => Geometry<Self, ()>;
    CapsuleVolume => Geometry<Self, ()>;
    // The shapes that the checks know are all convex.
    PolygonVolume<N> => Geometry<(), Self> where const N;
    Confine<BoxVolume> => Geometry<(), Self>;
    Confine<SphereVolume> => Geometry<(), Self>;
    Confine<PolygonVolume<N>> => Geometry<(), Self> where const N;
}

impl<V> Confine<V> {
    /// Why it is no constraint, if it is none.
    #[doc(hidden)]
    pub const __IF_UNFIT: Option<&'static str> = Some(
        "`Confine` cannot keep a camera in this volume; give it a `BoxVolume`, a `SphereVolume` or a `PolygonVolume`",
    );
}

impl<V> Geometry<(), V> {
    /// No shape that the checks know.
    pub const fn shape<T>(self, _: &T, _: Axes) -> Shape {
        Shape::Unknown
    }
}

impl<S> Geometry<S, ()> {
    /// This type needs no check beyond those of its own declaration.
    pub const fn verdict<T>(self, _: &T, _: Axes) -> Verdict {
        None
    }
}

impl Geometry<BoxVolume, BoxVolume> {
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

impl Geometry<SphereVolume, ()> {
    /// Its shape.
    pub const fn shape(self, volume: &SphereVolume, axes: Axes) -> Shape {
        Shape::of_capsule([volume.center; 2], volume.radius, axes)
    }
}

impl Geometry<CapsuleVolume, ()> {
    /// Its shape.
    pub const fn shape(self, volume: &CapsuleVolume, axes: Axes) -> Shape {
        Shape::of_capsule([volume.start, volume.end], volume.radius, axes)
    }
}

impl<const N: usize> Geometry<(), PolygonVolume<N>> {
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

macro_rules! confines {
    ($($Volume:ty $(where const $N:ident)?),*) => {$(
        impl<$(const $N: usize)?> Geometry<(), Confine<$Volume>> {
            /// The verdict on a volume that came in a const, which the derive cannot look into.
            pub const fn verdict(self, confine: &Confine<$Volume>, _: Axes) -> Verdict {
                confine.volume.__findings().rest(&[], true, true)
            }
        }
    )*};
}

confines!(BoxVolume, SphereVolume, PolygonVolume<N> where const N);
