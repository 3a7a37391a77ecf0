//! What checks at compile time are made of. They need values or types, so they run in consts.

mod findings;
mod message;

pub(crate) use findings::contains;
pub use findings::{Facts, Findings};
pub use message::{Message, Verdict, check};

use core::marker::PhantomData;

/// What generated code can ask of a user's type, without failing if that is of the wrong kind.
///
/// Each constant is inherent for a type that has the answer. For any other, Rust falls back to a
/// trait's constant of the same name, and one check says what is wrong.
#[derive(Debug)]
pub struct Probe<T>(PhantomData<T>);
