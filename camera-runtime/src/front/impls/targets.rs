//! The impls of a rig's struct of targets.

/// The part of `impl_rig!` for targets. Each is `required` or `optional`, and a group has its size
/// after that.
#[doc(hidden)]
#[macro_export]
macro_rules! __impl_targets {
    (@methods $Targets:ident { $($target:ident: $presence:ident $([$len:literal])?),* }) => {
        #[inline]
        fn __target(targets: &$Targets, index: usize) -> ::core::option::Option<&$crate::Target> {
            $(if index == __Target::$target as usize {
                return $crate::__impl_targets!(@get $presence $([$len])? targets.$target);
            })*
            ::core::option::Option::None
        }

        #[inline]
        fn __members(targets: &$Targets, index: usize) -> &[::core::option::Option<($crate::Target, f32)>] {
            $($(if index == __Target::$target as usize {
                return &targets.$target.0[..$len];
            })?)*
            &[]
        }

        fn __targets(
            find: &mut dyn ::core::ops::FnMut(usize, usize) -> ::core::option::Option<($crate::Target, f32)>,
        ) -> ::core::option::Option<$Targets> {
            ::core::option::Option::Some($Targets {
                $($target: $crate::__impl_targets!(@take $presence $([$len])? |place| find(__Target::$target as usize, place))),*
            })
        }
    };

    (@from $Targets:ident {}) => {
        impl ::core::convert::From<()> for $Targets {
            #[inline]
            fn from((): ()) -> Self {
                Self {}
            }
        }
    };
    (@from $Targets:ident { $subject:ident: required $(, $other:ident: optional $([$len:literal])?)* }) => {
        $crate::__impl_targets!(@one $Targets { $subject $(, $other)* } $crate::Target);
    };
    (@from $Targets:ident { $subject:ident: required [$size:literal] $(, $other:ident: optional $([$len:literal])?)* }) => {
        $crate::__impl_targets!(@one $Targets { $subject $(, $other)* } $crate::Target);
        $crate::__impl_targets!(@one $Targets { $subject $(, $other)* } $crate::Group<$size>);
        $crate::__impl_targets!(@one $Targets { $subject $(, $other)* } [$crate::Target; $size]);
        $crate::__impl_targets!(@one $Targets { $subject $(, $other)* } [::core::option::Option<$crate::Target>; $size]);
        $crate::__impl_targets!(@one $Targets { $subject $(, $other)* } [($crate::Target, f32); $size]);
    };
    // The subject alone is not enough for a rig that requires another target.
    (@from $Targets:ident $targets:tt) => {};
    (@one $Targets:ident { $subject:ident $(, $other:ident)* } $From:ty) => {
        impl ::core::convert::From<$From> for $Targets {
            #[inline]
            fn from(subject: $From) -> Self {
                Self {
                    $subject: ::core::convert::Into::into(subject),
                    $($other: ::core::default::Default::default()),*
                }
            }
        }
    };

    (@plan $target:ident: $presence:ident $([$len:literal])?) => {
        $crate::__private::TargetPlan {
            name: $crate::__private::plain_name(::core::stringify!($target)),
            optional: $crate::__impl_targets!(@is_optional $presence),
            members: 0 $(+ $len)?,
        }
    };
    (@is_optional required) => { false };
    (@is_optional optional) => { true };

    (@get $presence:ident [$len:literal] $field:expr) => { ::core::option::Option::None };
    (@get required $field:expr) => { ::core::option::Option::Some(&$field) };
    (@get optional $field:expr) => { $field.as_ref() };

    (@take required [$len:literal] $find:expr) => {
        ::core::option::Option::Some($crate::Group(::core::array::from_fn($find)))
            .filter(|group| *group != ::core::default::Default::default())?
    };
    (@take optional [$len:literal] $find:expr) => { $crate::Group(::core::array::from_fn($find)) };
    (@take required $find:expr) => { ($find)(0)?.0 };
    (@take optional $find:expr) => { ($find)(0).map(|found| found.0) };
}
