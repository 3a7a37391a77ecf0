//! The impls of a rig with the key `up`.

/// The part of `impl_rig!` for that key. Its value only says that it is there.
#[doc(hidden)]
#[macro_export]
macro_rules! __impl_up {
    (@methods $up:expr) => {
        fn __up(&self) -> ::core::option::Option<&$crate::up::Up> {
            ::core::option::Option::Some(&self.up)
        }
    };
    (@get_mut $rig:ident) => {
        ::core::option::Option::None
    };
    (@get_mut $rig:ident $up:expr) => {
        ::core::option::Option::Some(&mut $rig.up)
    };
    // Without these, rustc would tell the user to implement `Turning`. Their bounds never hold.
    ($Rig:ident) => {
        #[doc(hidden)]
        #[allow(dead_code)]
        impl $Rig {
            pub fn set_up_direction<T>(&mut self, _: T)
            where
                for<'a> Self: $crate::up::Turning,
            {
            }
            pub fn warp_through<T>(&mut self, _: T)
            where
                for<'a> Self: $crate::up::Turning,
            {
            }
        }
    };
    ($Rig:ident $up:expr) => {
        impl $crate::up::Turning for $Rig {}
    };
}
