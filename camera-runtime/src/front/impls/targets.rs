//! The impls of a rig's struct of targets.

/// The part of `impl_rig!` for targets, each of which is `required` or `optional`.
#[doc(hidden)]
#[macro_export]
macro_rules! __impl_targets {
    (@methods $Targets:ident { $($target:ident: $presence:ident),+ }) => {
        #[inline]
        fn __target(targets: &$Targets, index: usize) -> ::core::option::Option<&$crate::Target> {
            $(if index == __Target::$target as usize {
                return $crate::__impl_targets!(@get $presence targets.$target);
            })+
            ::core::option::Option::None
        }

        fn __targets(
            mut find: impl ::core::ops::FnMut(usize) -> ::core::option::Option<$crate::Target>,
        ) -> ::core::option::Option<$Targets> {
            ::core::option::Option::Some($Targets {
                $($target: $crate::__impl_targets!(@take $presence find(__Target::$target as usize))),+
            })
        }
    };

    (@from $Targets:ident { $subject:ident: required $(, $other:ident: optional)* }) => {
        impl ::core::convert::From<$crate::Target> for $Targets {
            #[inline]
            fn from(target: $crate::Target) -> Self {
                Self { $subject: target, $($other: ::core::option::Option::None),* }
            }
        }
    };
    // The subject alone is not enough for a rig that requires another target.
    (@from $Targets:ident $targets:tt) => {};

    (@plan $target:ident: $presence:ident) => {
        $crate::__private::TargetPlan {
            name: $crate::__private::plain_name(::core::stringify!($target)),
            optional: $crate::__impl_targets!(@is_optional $presence),
        }
    };

    (@is_optional required) => { false };
    (@is_optional optional) => { true };
    (@get required $field:expr) => { ::core::option::Option::Some(&$field) };
    (@get optional $field:expr) => { $field.as_ref() };
    (@take required $found:expr) => { $found? };
    (@take optional $found:expr) => { $found };
}
