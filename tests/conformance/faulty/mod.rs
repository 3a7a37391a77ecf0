//! Each check can fail: a stage that is sound but for one fault is caught, and told which.

mod body;
mod modifier;
mod volume;

/// A test for each fault, which expects these words of the failure.
macro_rules! caught {
    ($check:ident; $($test:ident: $fault:ident => $words:literal,)*) => {
        #[test]
        fn with_no_fault_it_passes() {
            $check(Fault::None);
        }

        $(
            #[test]
            #[should_panic(expected = $words)]
            fn $test() {
                $check(Fault::$fault);
            }
        )*
    };
}
use caught;
