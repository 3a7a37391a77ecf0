//! The impl of the struct behind `rig.cameras`.

/// The part of `impl_rig!` that finds a camera's field by its camera index, with one `match`.
#[doc(hidden)]
#[macro_export]
macro_rules! __impl_cameras {
    ($Cameras:ident {
        $($kind:ident $Variant:ident $([$len:literal])? in $field:ident $($last:ident)?,)+
    }) => {
        // The camera index after each pool. It has a path, which a pattern can hold.
        enum __End {}

        impl __End {
            $($(const $Variant: usize = __First::$Variant + $len;)?)+
        }

        impl $crate::__private::Cameras for $Cameras {
            #[inline]
            fn visit<'a, __V: $crate::__private::Visit<'a>>(
                &'a self,
                index: usize,
                visitor: __V,
            ) -> __V::Output {
                match index {
                    $($crate::__impl_cameras!(@indices $Variant $([$len])? $($last)?) => visitor.camera(
                        self.$field $([$crate::__impl_cameras!(@slot index $Variant $len)])?.__checked()
                    ),)+
                }
            }

            #[inline]
            fn visit_mut<'a, __V: $crate::__private::VisitMut<'a>>(
                &'a mut self,
                index: usize,
                visitor: __V,
            ) -> __V::Output {
                match index {
                    $($crate::__impl_cameras!(@indices $Variant $([$len])? $($last)?) => visitor.camera(
                        self.$field $([$crate::__impl_cameras!(@slot index $Variant $len)])?.__checked_mut()
                    ),)+
                }
            }

            #[inline]
            fn visit_zones(&self, visitor: &mut impl $crate::__private::VisitZones) {
                $($crate::__impl_cameras!(@zone self visitor $kind $Variant $([$len])? in $field);)+
            }
        }
    };

    // The last row is the wildcard, so that the `match` needs no arm that panics.
    (@indices $Variant:ident $([$len:literal])? last) => { _ };
    (@indices $Variant:ident) => { __First::$Variant };
    (@indices $Variant:ident [$len:literal]) => { __First::$Variant..__End::$Variant };

    (@slot $index:ident $Variant:ident $len:literal) => { $index - __First::$Variant };

    (@is_zone zone) => { true };
    (@is_zone camera) => { false };

    (@zone $self:ident $visitor:ident zone $Variant:ident in $field:ident) => {
        $visitor.zone(__First::$Variant, $self.$field.__checked())
    };
    (@zone $self:ident $visitor:ident zone $Variant:ident [$len:literal] in $field:ident) => {
        $visitor.pool(__First::$Variant, $crate::__private::Pool(&$self.$field).__checked())
    };
    (@zone $self:ident $visitor:ident camera $($row:tt)+) => {};
}
