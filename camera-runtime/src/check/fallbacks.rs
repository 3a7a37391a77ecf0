//! What generated code finds when a user's type lacks an inherent item. It imports them all.
//!
//! The methods here have bounds that never hold, so a call gives our message in place of rustc's
//! "no such method", which would name a type that the user never wrote.

pub use super::probe::Unprobed as _;

// A rig calls these so often that their paths would slow its compilation.
pub use crate::contract::check::check as __check;
pub use crate::contract::params::literal::{int as __int, put as __put};

pub use crate::parts::stand_in::Unchecked as _;
pub use traits::{NoBlend as _, NoDefaults as _, NoList as _, NoPut as _};

#[doc(hidden)]
mod traits {
    use crate::check::ParamNames;
    use crate::contract::params::literal::{BlendValue, Like, Put};
    use crate::contract::params::shape::Shapers;
    use crate::{Axes, Blend};

    #[diagnostic::on_unimplemented(
        message = "`{Self}` is not a stage, nor any other type that declares its parameters",
        label = "this has no defaults to start from",
        note = "if it is your own stage, put `#[derive(Clone, Debug, Params)]` on it",
        note = "a parameter can take a plain Rust struct in braces of its own: `name: {{ {Self} {{ .. }} }}`"
    )]
    pub trait DerivesParams: Sized {
        const NEVER: Self;
    }

    pub trait NoDefaults {
        const __SHAPERS: Shapers = Shapers::Typed(&[]);
        const __NAMES: ParamNames = ParamNames("", &[], &[]);

        fn defaults(_: Axes) -> Self
        where
            Self: DerivesParams,
        {
            Self::NEVER
        }
    }

    impl<T> NoDefaults for T {}

    #[diagnostic::on_unimplemented(
        message = "expected a time, `cut` or a `Blend`, found `{Self}`",
        label = "write `500ms`, `cut` or `Blend {{ time: 500ms }}`, or a const `Seconds` or `Blend`"
    )]
    pub trait BlendOrTime {
        const NEVER: Blend;
    }

    pub trait NoBlend<T>: Sized {
        fn blend(self) -> Blend
        where
            T: BlendOrTime,
        {
            T::NEVER
        }
    }

    impl<T> NoBlend<T> for BlendValue<T> {}

    #[diagnostic::on_unimplemented(
        message = "expected `{Self}`, found a list",
        label = "this parameter takes one value",
        note = "remove the brackets"
    )]
    pub trait TakesList: Sized {
        const NEVER: Self;
    }

    pub trait NoList<T>: Sized {
        fn list<L>(self, _: L) -> T
        where
            T: TakesList,
        {
            T::NEVER
        }
    }

    impl<T> NoList<T> for Like<&T> {}

    #[diagnostic::on_unimplemented(
        message = "expected `{Self}`, found `{Written}`",
        label = "this parameter takes `{Self}`"
    )]
    pub trait Takes<Written>: Sized {
        const NEVER: Self;
    }

    pub trait NoPut<Field, Written>: Sized {
        fn value(self) -> Field
        where
            Field: Takes<Written>,
        {
            Field::NEVER
        }

        fn held<'a>(self) -> &'a Written {
            unreachable!("`value` has been refused")
        }
    }

    impl<Field, Written> NoPut<Field, Written> for Put<&Field, Written> {}
}
