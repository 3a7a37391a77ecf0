//! From a [`Value`] to a const expression.

use super::{Field, Number, Piece, StructValue, Unit, Value, ValueKind};
use crate::tokens::{Extent, Runtime, call, generated_at, hash, plain_name};
use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::{quote, quote_spanned};

/// What a value's expansion needs from the code around it.
pub struct Scope {
    pub runtime: Runtime,
    /// An expression of type `Axes`.
    pub axes: TokenStream,
    /// Whether this is in a rig or in `params!`, and not in the derive. `axes` is then a constant that types
    /// can depend on, and the runtime's `fallbacks` are imported.
    pub is_in_rig: bool,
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
                let flat = if self.is_in_rig {
                    quote!({ #axes.is_2d() })
                } else {
                    quote!(false)
                };
                let pair = quote_spanned!(span=> __private::TwoNumbers::<#flat>::pair);
                self.runtime.call(at, &pair, &self.all(values))
            }
            ValueKind::Vector(values) | ValueKind::List(values) => {
                let values = values.iter().map(|value| self.value_or_variant(value));
                quote_spanned!(span=> [#(#values),*])
            }
            ValueKind::Struct(value) => self.build(value, &self.type_of(value)),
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
        self.assign(start, self.gated(value, ty), &value.fields, at.last)
    }

    /// `start`, with these fields assigned. An error about the whole points at `whole`.
    pub fn assign(
        &self,
        start: TokenStream,
        ty: Option<TokenStream>,
        fields: &[Field],
        whole: Span,
    ) -> TokenStream {
        let local = |user: Span| Ident::new("value", Span::mixed_site().located_at(user));
        let valid = fields.iter().filter(|field| field.value.is_valid());
        let assignments: Vec<_> = valid
            .map(|Field { name, value }| {
                let (local, span) = (local(name.span()), generated_at(value.extent.first));
                let place = quote_spanned!(span=> #local.#name);
                let value = self.fitted(value, &place);
                quote_spanned!(span=> #place = #value;)
            })
            .collect();
        if assignments.is_empty() {
            return start;
        }
        let (local, ty) = (local(whole), ty.iter());
        quote!({
            let mut #local #(: #ty)* = #start;
            #(#assignments)*
            #local
        })
    }

    /// A value where an enum may be expected, whose variant then needs no path.
    pub fn value_or_variant(&self, value: &Value) -> TokenStream {
        let Some(name) = value.variant().filter(|_| !self.numbers_as_written) else {
            return self.value(value);
        };
        let (text, span) = (plain_name(name), generated_at(name.span()));
        let hash = hash(&text);
        self.runtime.call(
            value.extent,
            &quote_spanned!(span=> __private::named::<_, #hash>),
            &quote!(#text),
        )
    }

    /// A value as the type of the field at `place`, which decides whether `[a, b]` is an array, a list
    /// or a set, and whether a value goes into an option.
    fn fitted(&self, value: &Value, place: &TokenStream) -> TokenStream {
        let (span, runtime) = (
            generated_at(value.extent.first),
            self.runtime.at(value.extent.first),
        );
        let expanded = self.value_or_variant(value);
        if matches!(value.kind, ValueKind::List(_)) {
            quote_spanned!(span=> #runtime::__private::like(&#place).list(#expanded))
        } else if self.numbers_as_written || value.variant().is_some() || value.needs_its_place() {
            expanded
        } else {
            let put = if self.is_in_rig {
                quote_spanned!(span=> __put)
            } else {
                quote_spanned!(span=> #runtime::__private::put)
            };
            quote_spanned!(span=> #put(&#place, #expanded).value())
        }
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
                if self.is_in_rig {
                    return call(at, quote_spanned!(span=> __int::<_, #int>), &quote!());
                }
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
