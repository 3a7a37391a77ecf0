//! The value syntax: Rust const expressions, with units, vectors, lists and defaults.

mod expand;
mod fields;
mod number;
mod parse;
mod rust;
mod shape;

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
    /// The name, if the value is one word in camel case. No const is spelt so, and it is read as a variant.
    pub fn variant(&self) -> Option<&Ident> {
        let ValueKind::Chain(pieces) = &self.kind else {
            return None;
        };
        let [Piece::Token(TokenTree::Ident(name))] = &pieces[..] else {
            return None;
        };
        let text = plain_name(name);
        (text.starts_with(char::is_uppercase)
            && text.contains(char::is_lowercase)
            && text != "None")
            .then_some(name)
    }

    /// The names in a path and in the calls after it, such as `Fade`, `depth` and `margin`.
    pub fn chain_names(&self) -> Vec<String> {
        let ValueKind::Chain(pieces) = &self.kind else {
            return Vec::new();
        };
        let name = |piece: &Piece| match piece {
            Piece::Token(TokenTree::Ident(name)) => Some(plain_name(name)),
            _ => None,
        };
        pieces.iter().filter_map(name).collect()
    }

    /// Whether it must be assigned as it is, since its type comes from the field's or is coerced to it.
    fn needs_its_place(&self) -> bool {
        let (ValueKind::Chain(pieces) | ValueKind::Rust(pieces)) = &self.kind else {
            return matches!(
                self.kind,
                ValueKind::Number(Number::Int(_) | Number::Float(_), _)
            );
        };
        let text = |piece: Option<&Piece>| match piece {
            Some(Piece::Token(token)) => token.to_string(),
            _ => String::new(),
        };
        let is_path = !pieces
            .iter()
            .any(|piece| matches!(piece, Piece::Arguments(..)) || text(Some(piece)) == ".");
        let last = text(pieces.last());
        let is_function =
            is_path && last.starts_with(char::is_lowercase) && last != "true" && last != "false";
        is_function || ["None", "Some", "&", "|"].contains(&text(pieces.first()).as_str())
    }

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
