//! The check of a name that a struct has no parameter of. rustc would list only five of those that it has,
//! and knows nothing of other libraries' words.

use crate::contract::check::{Message, check, contains};
use crate::contract::params::shape::{Shaped, When};

/// A struct's name, and its parameters. One that does not derive `Params` has none.
#[derive(Debug)]
pub struct ParamNames(
    pub &'static str,
    pub &'static [&'static str],
    pub &'static [OtherNames],
);

/// What other libraries call a parameter, and the advice for one who writes that.
pub type OtherNames = (&'static [&'static str], &'static str);

impl ParamNames {
    /// # Panics
    /// If the name is not among them, which in a const is a compile error at the name.
    #[track_caller]
    pub const fn require(&self, name: &str) {
        if !self.0.is_empty() && !contains(self.1, name) {
            check(&Some(self.advise(name)));
        }
    }

    const fn advise(&self, name: &str) -> Message {
        let Self(owner, names, mut others) = *self;
        let message = Message::fill("there is no `{}` in `{}`", &[name, owner]);
        while let [(known, advice), rest @ ..] = others {
            if contains(known, name) {
                return message.and(&["; ", advice]);
            }
            others = rest;
        }
        let (mut candidates, edits) = (names, if name.len() < 8 { 1 } else { 2 });
        while let [known, rest @ ..] = candidates {
            if is_slip(name.as_bytes(), known.as_bytes(), edits) {
                return message.and(&["; did you mean `", known, "`?"]);
            }
            candidates = rest;
        }
        match names {
            [] => message,
            _ => message.and(&["; it has "]).names(names),
        }
    }
}

/// Whether so many edits make one word of the other. To swap two letters is one.
const fn is_slip(a: &[u8], b: &[u8], edits: usize) -> bool {
    match (a, b) {
        ([], rest) | (rest, []) => rest.len() <= edits,
        ([x, a @ ..], [y, b @ ..]) if *x == *y => is_slip(a, b, edits),
        _ if edits == 0 => false,
        ([p, q, a @ ..], [r, s, b @ ..]) if *p == *s && *q == *r => is_slip(a, b, edits - 1),
        ([_, x @ ..], [_, y @ ..]) => {
            is_slip(x, y, edits - 1) || is_slip(x, b, edits - 1) || is_slip(a, y, edits - 1)
        }
    }
}

/// `T`, if the checks in the const argument pass: they then give false, as an offer that is not taken.
/// If not, it is an error, and rustc says nothing of the field that `T` lacks.
pub type Gated<T, const FAILED: bool> = Shaped<T, When<FAILED, (), ()>>;
