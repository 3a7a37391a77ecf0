//! The impl of a list of constraints or modifiers.

/// Visits a list's fields with straight-line calls, in the order given.
#[doc(hidden)]
#[macro_export]
macro_rules! __impl_list {
    (Constraints for $($list:tt)+) => {
        $crate::__impl_list!(@ Constraints EachConstraint EachConstraintMut $($list)+);
    };
    (Modifiers for $($list:tt)+) => {
        $crate::__impl_list!(@ Modifiers EachModifier EachModifierMut $($list)+);
    };

    (@ $Kind:ident $Each:ident $EachMut:ident $List:ident { $($field:ident),+ $(,)? }) => {
        impl $crate::__private::$Kind for $List {
            const LEN: usize = [$(::core::stringify!($field)),+].len();

            #[inline]
            fn each<'a>(&'a self, visitor: &mut impl $crate::__private::$Each<'a>) {
                $(visitor.next(self.$field.__checked());)+
            }

            #[inline(always)]
            fn each_mut<'a>(&'a mut self, visitor: &mut impl $crate::__private::$EachMut<'a>) {
                $(visitor.next(self.$field.__checked_mut());)+
            }
        }
    };
}
