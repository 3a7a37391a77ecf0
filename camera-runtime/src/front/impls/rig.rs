//! The impls of the rig's own struct.

/// Implements a rig from its table, as `EXPANSION` shows it.
///
/// A row is `kind Variant[pool length] { field: first value; fields of its CameraPlan }`, where
/// `kind` is `camera` or `zone`. The last row has `last` before its braces, because a
/// `macro_rules!` could only find it by recursion. The table can use the names that this defines:
///
/// | Name | Is |
/// |---|---|
/// | `__Declared::Main as usize` | The index of a row, and of its plan in `Plan::cameras` |
/// | `__First::Main` | The first camera index of a row |
/// | `__Target::boss as u8` | The index of a target |
#[doc(hidden)]
#[macro_export]
macro_rules! __impl_rig {
    (
        rig: $Rig:ident,
        types: {
            cameras: $Cameras:ident,
            modifiers: $Modifiers:ty,
            camera: $Camera:ident,
            targets: $Targets:ident $(,)?
        },
        targets: { $($target:ident: $presence:ident $([$members:literal])?),* $(,)? },
        modifiers: $modifiers:expr,
        $(up: $up:expr,)?
        $(plain: [$plain:literal, $plain_targets:literal],)?
        $(size: $Size:ident { $($lengths:tt)+ },)?
        $(managers: { $($Manager:ident in $manager:ident),+ },)?
        plan: { $($plan:tt)* },
        $($kind:ident $Variant:ident $([$len:literal])? $($last:ident)? {
            $field:ident: $value:expr;
            $($camera_plan:tt)*
        },)+
    ) => {
        enum __Target { $($target),* }
        enum __Declared { $($Variant),+ }
        enum __First {}

        const __DECLARATIONS: &[(usize, bool)] =
            &[$((1 $(* $len)?, $crate::__impl_cameras!(@is_zone $kind))),+];
        const __INDICES: &$crate::__private::Indices<{ __DECLARATIONS.len() }> =
            &$crate::__private::Indices::of(__DECLARATIONS);
        const __TARGETS: &[$crate::__private::TargetPlan] =
            &[$($crate::__impl_targets!(@plan $target: $presence $([$members])?)),*];

        $(
            /// The lengths of this rig's arrays.
            #[derive(::core::clone::Clone, ::core::marker::Copy, ::core::fmt::Debug)]
            pub struct $Size;

            $crate::__impl_size!(
                $Size, cameras: __INDICES.cameras, zones: __INDICES.zones,
                targets: __TARGETS.len(), $($lengths)+
            );
        )?

        impl __First {
            $(const $Variant: usize = __INDICES.first[__Declared::$Variant as usize];)+
        }

        impl $Rig {
            /// The rig as it is declared.
            pub const fn new() -> Self {
                Self {
                    cameras: $Cameras { $($field: $value),+ },
                    modifiers: $modifiers,
                    $(up: $up,)?
                    director: $crate::__private::Director::new(<Self as $crate::__private::Generated>::__TABLE),
                }
            }
        }

        impl ::core::default::Default for $Rig {
            fn default() -> Self {
                Self::new()
            }
        }

        impl $crate::Rig for $Rig {
            type Camera = $Camera;
            type Targets = $Targets;
        }

        impl $crate::__private::Generated for $Rig {
            type __Camera = $Camera;
            type __Targets = $Targets;
            type __Cameras = $Cameras;
            type __Modifiers = $Modifiers;
            type __Size = $($Size)?
                $($crate::__private::PlainSize<$plain, $plain_targets, { $crate::__private::blends($plain) }>)?;

            const __PLAN: &'static $crate::__private::Plan = &$crate::__private::Plan {
                name: $crate::__private::plain_name(::core::stringify!($Rig)),
                axes: Self::AXES,
                turns: <Self::__Size as $crate::__private::Size>::TURNS,
                targets: __TARGETS,
                cameras: &[$($crate::__private::CameraPlan {
                    name: $crate::__private::plain_name(::core::stringify!($Variant)),
                    first: __First::$Variant,
                    $($camera_plan)*
                }),+],
                $($plan)*,
                ..$crate::__private::Plan::PLAIN
            };
            const __CAMERAS: &'static [$Camera] = &$Camera::ALL;
            const __TABLE: &'static $crate::__private::CameraTable<Self::__Size> =
                &$crate::__private::CameraTable::new(Self::__PLAN);

            #[inline]
            fn __parts(&self) -> (&$Cameras, &$Modifiers, &$crate::__private::DirectorOf<Self>) {
                (&self.cameras, &self.modifiers, &self.director)
            }

            #[inline]
            fn __parts_mut(
                &mut self,
            ) -> (&mut $Cameras, &mut $Modifiers, &mut $crate::__private::DirectorOf<Self>) {
                (&mut self.cameras, &mut self.modifiers, &mut self.director)
            }

            fn __own_mut(
                &mut self,
            ) -> (&mut $Modifiers, &mut $crate::__private::DirectorOf<Self>, ::core::option::Option<&mut $crate::up::Up>) {
                (&mut self.modifiers, &mut self.director, $crate::__impl_up!(@get_mut self $($up)?))
            }

            $(fn __manager(
                cameras: &mut $Cameras,
                index: usize,
            ) -> ::core::option::Option<$crate::__private::ManagerMut<'_, $Camera>> {
                match index {
                    $(__First::$Manager => ::core::option::Option::Some(cameras.$manager.__manager()),)+
                    _ => ::core::option::Option::None,
                }
            }

            fn __read_manager<__T>(
                cameras: &$Cameras,
                index: usize,
                read: impl ::core::ops::FnOnce($crate::__private::ManagerMut<'_, $Camera>) -> __T,
            ) -> ::core::option::Option<__T> {
                ::core::option::Option::Some(match index {
                    $(__First::$Manager => read(::core::clone::Clone::clone(&cameras.$manager).__manager()),)+
                    _ => return ::core::option::Option::None,
                })
            })?

            $($crate::__impl_up!(@methods $up);)?

            #[inline]
            fn __variant(camera: $Camera) -> $crate::__private::Variant {
                camera.__variant()
            }

            $crate::__impl_targets!(@methods $Targets { $($target: $presence $([$members])?),* });
        }

        $crate::__impl_up!($Rig $($up)?);
        $crate::__impl_targets!(@from $Targets { $($target: $presence $([$members])?),* });
        $crate::__impl_camera_enum!($Camera of $Rig { $($Variant $([$len] slot)?,)+ });
        $crate::__impl_cameras!($Cameras { $($kind $Variant $([$len])? in $field $($last)?,)+ });
    };
}
