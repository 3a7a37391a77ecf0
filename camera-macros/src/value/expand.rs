//! From a [`Value`] to a const expression.

use super::{Field, Number, Piece, StructValue, Unit, Value, ValueKind};
use crate::tokens::{Extent, Runtime, generated_at, stream};
use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::{quote, quote_spanned};

/// What a value's expansion needs from the code around it.
pub struct Scope {
    pub runtime: Runtime,
    /// An expression of type `Axes`.
    pub axes: TokenStream,
    /// Whether `axes` is a constant, so that types can depend on it.
    pub axes_are_const: bool,
    /// Whether `80ms` stays `80ms`. Such code is for reading, and does not compile.
    pub numbers_as_written: bool,
}

impl Scope {
    pub fn value(&self, value: &Value) -> TokenStream {
        let at = value.extent;
        let span = generated_at(at.first);
        match &value.kind {
            ValueKind::Number(_, written) if self.numbers_as_written => written.clone(),
            ValueKind::Number(number, _) => self.number(*number, at),
            ValueKind::Vector(values) if values.len() == 2 => {
                let axes = &self.axes;
                let flat = if self.axes_are_const {
                    quote!({ #axes.is_2d() })
                } else {
                    quote!(false)
                };
                let pair = quote_spanned!(span=> __private::TwoNumbers::<#flat>::pair);
                self.runtime.call(at, &pair, &self.all(values))
            }
            ValueKind::Vector(values) | ValueKind::List(values) => {
                let values = self.all(values);
                quote_spanned!(span=> [#values])
            }
            ValueKind::Struct(value) => self.build(value, &stream(&value.path)),
            ValueKind::Chain(pieces) => self.pieces(pieces),
            ValueKind::Rust(pieces) => {
                // In a macro of its own, a half-typed expression cannot take the whole rig down.
                let rust = quote_spanned!(span=> __private::rust!);
                self.runtime.call(at, &rust, &self.pieces(pieces))
            }
            ValueKind::Invalid => quote!(::core::unreachable!()),
        }
    }

    /// A struct of type `ty`: its defaults or its preset, and then each written field.
    pub fn build(&self, value: &StructValue, ty: &TokenStream) -> TokenStream {
        let at = value.path_extent();
        let start = if let Some(base) = value.base.as_ref().filter(|base| base.is_valid()) {
            let local = Ident::new("preset", Span::mixed_site().located_at(at.last));
            let preset = self.value(base);
            quote!({ let #local: #ty = #preset; #local })
        } else {
            let axes = &self.axes;
            quote_spanned!(generated_at(at.first)=> <#ty>::defaults(#axes))
        };
        self.assign(start, &value.fields, at.last)
    }

    /// `start`, with these fields assigned. An error about the whole points at `whole`.
    pub fn assign(&self, start: TokenStream, fields: &[Field], whole: Span) -> TokenStream {
        let local = |user: Span| Ident::new("value", Span::mixed_site().located_at(user));
        let valid = fields.iter().filter(|field| field.value.is_valid());
        let assignments: Vec<_> = valid
            .map(|Field { name, value }| {
                let (local, at) = (local(name.span()), value.extent);
                let mut expanded = self.value(value);
                let span = generated_at(at.first);
                if matches!(value.kind, ValueKind::List(_)) {
                    // The field's type decides whether `[a, b]` is an array, a list or a set.
                    let runtime = self.runtime.at(at.first);
                    expanded = quote_spanned!(span=> #runtime::__private::like(&#local.#name).list(#expanded));
                }
                quote_spanned!(span=> #local.#name = #expanded;)
            })
            .collect();
        if assignments.is_empty() {
            return start;
        }
        let local = local(whole);
        quote!({
            let mut #local = #start;
            #(#assignments)*
            #local
        })
    }

    fn all(&self, values: &[Value]) -> TokenStream {
        let values = values.iter().map(|value| self.value(value));
        quote!(#(#values),*)
    }

    fn pieces(&self, pieces: &[Piece]) -> TokenStream {
        let expand = |piece: &Piece| match piece {
            Piece::Token(token) => quote!(#token),
            Piece::Arguments(span, values) => {
                let values = self.all(values);
                quote_spanned!(*span=> (#values))
            }
        };
        pieces.iter().map(expand).collect()
    }

    fn number(&self, number: Number, at: Extent) -> TokenStream {
        let span = generated_at(at.first);
        let signed = |negative: bool, mut literal: Literal| {
            literal.set_span(span);
            let sign = negative.then(|| quote_spanned!(span=> -));
            quote!(#sign #literal)
        };
        let (callee, argument) = match number {
            Number::Int(int) => {
                let int = signed(int < 0, Literal::u128_unsuffixed(int.unsigned_abs()));
                (quote_spanned!(span=> __private::int::<_, #int>), quote!())
            }
            Number::Float(float) => {
                let float = signed(
                    float.is_sign_negative(),
                    Literal::f64_unsuffixed(float.abs()),
                );
                let runtime = self.runtime.at(at.first);
                let bits = quote_spanned!(span=> { #runtime::__private::bits(#float) });
                (
                    quote_spanned!(span=> __private::float::<_, #bits>),
                    quote!(),
                )
            }
            Number::Measured(value, unit) => (
                match unit {
                    Unit::Milliseconds => quote_spanned!(span=> Seconds::millis),
                    Unit::Seconds => quote_spanned!(span=> Seconds::new),
                    Unit::Degrees => quote_spanned!(span=> Angle::degrees),
                    Unit::Radians => quote_spanned!(span=> Angle::radians),
                },
                signed(
                    value.is_sign_negative(),
                    Literal::f32_unsuffixed(value.abs()),
                ),
            ),
        };
        self.runtime.call(at, &callee, &argument)
    }
}
