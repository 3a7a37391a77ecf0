//! The value syntax: Rust const expressions, with units, vectors, lists and defaults.

mod expand;
mod fields;
mod number;
mod parse;
mod rust;

pub use expand::Scope;
pub use fields::{parse_struct, starts_clause};
pub use number::{Number, Unit};
pub use parse::parse;

use crate::tokens::{Extent, is_punct, plain_name};
use proc_macro2::{Ident, Span, TokenStream, TokenTree};

pub struct Value {
    pub kind: ValueKind,
    pub extent: Extent,
}

pub enum ValueKind {
    /// A number, and the tokens that it was written with.
    Number(Number, TokenStream),
    /// `(x, y, z)`
    Vector(Vec<Value>),
    /// `[a, b]`
    List(Vec<Value>),
    Struct(StructValue),
    /// A path, with any calls and fields after it. It is known to be well formed.
    Chain(Vec<Piece>),
    /// Any other Rust, which is left to rustc.
    Rust(Vec<Piece>),
    /// A mistake that has been reported.
    Invalid,
}

pub enum Piece {
    Token(TokenTree),
    Arguments(Span, Vec<Value>),
}

/// `Type`, `Type { a: 1 }` or `Type { a: 1, ..PRESET }`.
pub struct StructValue {
    pub path: Vec<TokenTree>,
    pub fields: Vec<Field>,
    pub base: Option<Box<Value>>,
    /// Whether a clause had no name that could be read.
    lost_field: bool,
}

pub struct Field {
    pub name: Ident,
    pub value: Value,
}

impl Field {
    pub fn is(&self, name: &str) -> bool {
        plain_name(&self.name) == name
    }
}

impl Value {
    /// Whether it holds no reported mistake, and so can be expanded.
    pub fn is_valid(&self) -> bool {
        let all = |values: &[Self]| values.iter().all(Self::is_valid);
        match &self.kind {
            ValueKind::Invalid => false,
            ValueKind::Number(..) | ValueKind::Struct(_) => true,
            ValueKind::Vector(values) | ValueKind::List(values) => all(values),
            ValueKind::Chain(pieces) | ValueKind::Rust(pieces) => {
                pieces.iter().all(|piece| match piece {
                    Piece::Token(_) => true,
                    Piece::Arguments(_, values) => all(values),
                })
            }
        }
    }
}

impl StructValue {
    /// Whether a part of it could not be read, so that what seems missing may be in that part.
    pub fn has_gaps(&self) -> bool {
        self.lost_field
            || self.base.iter().any(|base| !base.is_valid())
            || self.fields.iter().any(|field| !field.value.is_valid())
    }

    pub fn path_extent(&self) -> Extent {
        Extent::of(&self.path, Span::call_site())
    }

    /// The last name in the path, before any generic arguments.
    pub fn type_name(&self) -> Option<&Ident> {
        let generic = |token: &&TokenTree| is_punct(Some(token), '<');
        let names = self.path.iter().take_while(|token| !generic(token));
        names.fold(None, |last, token| match token {
            TokenTree::Ident(name) => Some(name),
            _ => last,
        })
    }
}
