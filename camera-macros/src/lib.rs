//! The procedural macros behind `camera-rig`. Depend on that crate instead.
//!
//! A rig goes through `parse`, `check` and `expand`. All three work on `proc_macro2`, so tests
//! can run them without a compiler.

#![forbid(unsafe_code)]

mod ast;
mod check;
mod compile;
mod derive;
mod expand;
mod limits;
mod model;
#[cfg(test)]
mod mutants;
mod names;
mod parse;
mod report;
#[cfg(feature = "snapshot")]
mod snapshot;
mod tokens;
mod value;

use proc_macro::TokenStream;

/// Declares the parameters of a stage, once, for defaults, compile-time checks, tuning and docs.
///
/// On a struct, each field is a parameter unless it is marked `#[state]`. On an enum, it makes a
/// choice that a parameter can hold. A variant may hold one struct that derives it too.
///
/// | Attribute | Meaning |
/// |---|---|
/// | `#[param(default = 80ms)]` | The default, in the syntax of a rig. Without one it is zero, none or empty. |
/// | `#[param(default = \|axes\| axes.offset(0, 2, -5))]` | A default that depends on the axes. |
/// | `#[param(range = 0..=1)]` | The values allowed; also `0..` and `..=1`. A time is at least 0. |
/// | `#[param(required)]` | A rig must give it. |
/// | `#[param(nested)]` | Its type derives `Params` too, and is checked with it. |
/// | `#[param(opaque)]` | Checks and tools leave it alone, so it may be of any type. |
/// | `#[param(known_as = [damping])]` | What other libraries call it. A rig that writes such a name is told this one. |
/// | `#[param(overridden_by = sphere)]` | It does nothing while that option or switch is on, and is then not offered to sliders. |
/// | `#[param(role = eye)]` | For the checks of a rig: a body's place or offset (`eye`), the angle that a shake rolls by (`roll`), or the cells per unit that the view is rounded to (`grid`). |
/// | `#[state]`, `#[state(default = ..)]` | Private state, which `set_params` keeps. |
/// | `#[params(contradiction = Self::f)]` | On the struct: a `const fn(&self) -> Option<&'static str>` that says how parameters conflict. |
/// | `#[params(number = Self::f)]` | On the struct: a `const fn(f32) -> Self`, for where a rig writes a bare number. |
/// | `#[params(crate = path)]` | On the type: the library's path, if it is not `camera_rig`. |
///
/// A struct also gets `Default`, and `const fn defaults(axes: Axes) -> Self`. If it has one generic
/// parameter with a default, which is a field's type or a list's capacity, a rig need not write it out.
#[proc_macro_derive(Params, attributes(params, param, state))]
pub fn derive_params(input: TokenStream) -> TokenStream {
    derive::params(input.into()).into()
}

/// Gives a struct the value that it starts from as a stage's `#[state]`.
///
/// Each field starts as zero, false, none or empty, or as the const expression in its
/// `#[fresh(..)]`. `#[params(crate = path)]` gives the library's path, as it does for `Params`.
#[proc_macro_derive(Fresh, attributes(fresh, params))]
pub fn derive_fresh(input: TokenStream) -> TokenStream {
    derive::fresh(input.into()).into()
}

/// What `camera_rig!` calls.
#[doc(hidden)]
#[proc_macro]
pub fn rig(input: TokenStream) -> TokenStream {
    compile::rigs(input.into()).into()
}

/// What `params!` calls.
#[doc(hidden)]
#[proc_macro]
pub fn value(input: TokenStream) -> TokenStream {
    compile::value(input.into()).into()
}
