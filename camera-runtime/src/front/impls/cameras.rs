//! The impl of the struct behind `rig.cameras`.

/// The part of `impl_rig!` that finds a camera's field by its camera index, with one `match`.
#[doc(hidden)]
#[macro_export]
macro_rules! __impl_cameras {
    ($Cameras:ident { $($kind:ident $Variant:ident $([$len:literal])? in $field:ident,)+ }) => {
        impl $crate::__private::Cameras for $Cameras {
            #[inline]
            fn visit<'a, __V: $crate::__private::Visit<'a>>(
                &'a self,
                index: usize,
                visitor: __V,
            ) -> __V::Output {
                $crate::__impl_cameras!(
                    @match self index visitor __checked $($Variant $([$len])? in $field,)+
                )
            }

            #[inline]
            fn visit_mut<'a, __V: $crate::__private::VisitMut<'a>>(
                &'a mut self,
                index: usize,
                visitor: __V,
            ) -> __V::Output {
                $crate::__impl_cameras!(
                    @match self index visitor __checked_mut $($Variant $([$len])? in $field,)+
                )
            }

            #[inline]
            fn visit_zones(&self, visitor: &mut impl $crate::__private::VisitZones) {
                $($crate::__impl_cameras!(@zone self visitor $kind $Variant $([$len])? in $field);)+
            }
        }
    };

    // The first row is the wildcard, so that the `match` needs no arm that panics.
    (
        @match $self:ident $index:ident $visitor:ident $checked:ident
        $First:ident $([$first_len:literal])? in $first_field:ident,
        $($Variant:ident $([$len:literal])? in $field:ident,)*
    ) => {
        match $index {
            $(__First::$Variant $(..$crate::__private::Index::<{ __First::$Variant + $len }>::VALUE)? => {
                $visitor.camera(
                    $self.$field $([$crate::__impl_cameras!(@slot $index $Variant $len)])?.$checked()
                )
            })*
            _ => $visitor.camera(
                $self.$first_field $([$crate::__impl_cameras!(@slot $index $First $first_len)])?.$checked()
            ),
        }
    };

    (@slot $index:ident $Variant:ident $len:literal) => { $index - __First::$Variant };

    (@zone $self:ident $visitor:ident zone $Variant:ident in $field:ident) => {
        $visitor.zone(__First::$Variant, $self.$field.__checked())
    };
    (@zone $self:ident $visitor:ident zone $Variant:ident [$len:literal] in $field:ident) => {
        $visitor.pool(__First::$Variant, $crate::__private::Pool(&$self.$field).__checked())
    };
    (@zone $self:ident $visitor:ident camera $($row:tt)+) => {};
}
