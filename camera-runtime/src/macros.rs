//! The macros that users call. They hand `$crate` on, so the library works under any name.

/// Declares a rig: its targets, cameras, zones, blends and modifiers.
///
/// ```
/// # use camera_runtime::{bodies::*, *};
/// camera_rig! {
///     rig Chase { camera Main { body: Follow } }
/// }
///
/// let mut rig = Chase::new();
/// let shot = rig.update(1.0 / 60.0, Target::at([0.0, 0.0, 0.0]));
/// assert_eq!(shot.position, [0.0, 2.0, 5.0]);
/// ```
///
/// For `rig Chase` it makes the struct `Chase`, which implements [`Rig`](crate::Rig), the enum
/// `ChaseCamera`, the struct `ChaseTargets`, and the structs behind `rig.cameras` and
/// `rig.modifiers`. The book has the whole language.
#[macro_export]
macro_rules! camera_rig {
    ($($rig:tt)*) => {
        $crate::__private::rig! { [$crate] [] $($rig)* }
    };
}

/// A value in the syntax of a rig, as a const expression: for presets.
///
/// ```
/// # use camera_runtime::{bodies::*, *};
/// const CLOSE: Follow = params!(Follow { offset: (0, 1, 2), half_life: 50ms });
/// const SIDE: Follow = params!(axes: Axes::XY_Y_UP, Follow { offset: (3, 1) });
/// assert_eq!(SIDE.offset, [3.0, 1.0, 0.0]);
/// ```
///
/// Defaults such as "behind and above" depend on the axes. Name them first, unless they are the
/// default ones.
#[macro_export]
macro_rules! params {
    ($($value:tt)*) => {
        $crate::__private::value!([$crate] $($value)*)
    };
}
