//! The macros that users call. They hand `$crate` on, so the library works under any name.

/// Declares a rig: its targets, cameras, zones, blends and modifiers.
///
/// ```
/// # use camera_rig::prelude::*;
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
///
/// # Warnings
///
/// A layout that is legal but almost surely not meant gets a warning, which rustc words as a
/// deprecation. The last four below can only be mistakes, and are errors. `#[allow(name)]` silences either, inside the macro: before the camera, zone, blend or
/// modifier that it points at, or before the rig.
///
/// | Name | Mistake |
/// |---|---|
/// | `hidden_zone` | A zone lies inside the fully faded-in part of a higher one. |
/// | `shallow_zone` | A zone is too narrow for its fade to finish. |
/// | `buried_zone` | A zone ranks below the default camera, which is active. |
/// | `muted_effect` | A smoothing modifier runs after a sharp one. |
/// | `rolled_pixels` | `PixelSnap` runs under a shake that rolls. |
/// | `missing_ortho` | A 2D camera has a perspective lens, and lies in the plane of its subject. |
/// | `dead_modifier` | A modifier's `views` match no camera that it runs for. |
/// | `useless_inherit` | A blend says `inherit`, but leads to no body that adopts anything. |
/// | `short_take` | A take is shorter than its own `via`. |
///
/// # Snapshots
///
/// `#[snapshot]` before a rig gives it a constant `EXPANSION: &str`, the code that it expands to,
/// if the feature `snapshot` is on. Without the feature the attribute does nothing, so turn it on
/// for tests alone:
///
/// ```toml
/// [dev-dependencies]
/// camera-rig = { version = "0.2", features = ["snapshot"] }
/// ```
///
/// ```text
/// camera_rig! {
///     #[snapshot]
///     rig Chase { camera Main { body: Follow } }
/// }
///
/// #[test]
/// fn the_rig_is_unchanged() {
///     insta::assert_snapshot!(Chase::EXPANSION);
///     insta::assert_snapshot!(Chase::LAYOUT);
/// }
/// ```
///
/// The text is the same on every machine. It leaves out the compile-time checks, shortens paths, and
/// shows numbers as they were written. It changes with the library's version;
/// [`Rig::LAYOUT`](crate::Rig::LAYOUT) needs no feature, and holds only the structure.
#[macro_export]
macro_rules! camera_rig {
    ($($rig:tt)*) => {
        $crate::__private::rig! { [$crate] [] $($rig)* }
    };
}

/// A value in the syntax of a rig, as a const expression: for presets.
///
/// ```
/// # use camera_rig::prelude::*;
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
