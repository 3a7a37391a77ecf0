//! The impls of a rig's enum of cameras.

/// The part of `impl_rig!` for the enum. A pool comes with a name to bind its slot to.
#[doc(hidden)]
#[macro_export]
macro_rules! __impl_camera_enum {
    ($Camera:ident of $Rig:ident { $($Variant:ident $([$len:literal] $slot:ident)?,)+ }) => {
        impl $Camera {
            /// Every camera, zone and slot of a pool, in the order declared.
            pub const ALL: [Self; __INDICES.cameras] = {
                // Any value will do to start with.
                let mut all = [[$(Self::$Variant $(($len))?),+][0]; __INDICES.cameras];
                $($crate::__impl_camera_enum!(@fill all $Variant $($len)?);)+
                all
            };

            /// The string that names it in saves and scripts. `parse` takes it back.
            pub const fn id(self) -> &'static str {
                <$Rig as $crate::__private::Generated>::__PLAN.id(self.__variant())
            }

            /// Its priority. That of a default camera without one is `i32::MIN`.
            pub const fn priority(self) -> i32 {
                <$Rig as $crate::__private::Generated>::__PLAN.priority(self.__variant())
            }

            const fn __variant(self) -> $crate::__private::Variant {
                match self {
                    $(Self::$Variant $(($slot))? => (__Declared::$Variant as usize, 0 $(+ $slot)?),)+
                }
            }
        }

        impl ::core::fmt::Display for $Camera {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                <$Rig as $crate::__private::Generated>::__PLAN.write_id(self.__variant(), f)
            }
        }

        impl ::core::str::FromStr for $Camera {
            type Err = $crate::UnknownCamera;

            fn from_str(id: &str) -> ::core::result::Result<Self, $crate::UnknownCamera> {
                let index = <$Rig as $crate::__private::Generated>::__PLAN.parse_id(id);
                index.map(|index| Self::ALL[index])
            }
        }
    };

    (@fill $all:ident $Variant:ident) => {
        $all[__First::$Variant] = Self::$Variant;
    };
    (@fill $all:ident $Variant:ident $len:literal) => {
        let mut slot = 0;
        while slot < $len {
            $all[__First::$Variant + slot] = Self::$Variant(slot);
            slot += 1;
        }
    };
}
