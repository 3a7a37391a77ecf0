//! The code that checks a parameter's value in a const.
//!
//! A const fn cannot call a trait's methods, so the walk follows the field's type as it is written.

use super::model::Field;
use proc_macro2::TokenStream;
use quote::quote;
use syn::{GenericArgument, PathArguments, Type};

/// The layers of a field's type, from the outside in.
enum Layer<'a> {
    Optional(&'a Type),
    Array(&'a Type),
    /// With its capacity.
    List(&'a Type, Option<&'a GenericArgument>),
    Leaf(String),
}

fn layer(ty: &Type) -> Layer<'_> {
    let last = match ty {
        Type::Array(array) => return Layer::Array(&array.elem),
        Type::Group(group) => return layer(&group.elem),
        Type::Paren(paren) => return layer(&paren.elem),
        Type::Path(path) => path.path.segments.last(),
        _ => None,
    };
    let [inner, capacity] = [0, 1].map(|index| match &last?.arguments {
        PathArguments::AngleBracketed(generics) => generics.args.get(index),
        _ => None,
    });
    match (
        last.map(|last| last.ident.to_string()).unwrap_or_default(),
        inner,
    ) {
        (name, Some(GenericArgument::Type(inner))) if name == "Option" => Layer::Optional(inner),
        (name, Some(GenericArgument::Type(inner))) if name == "List" => {
            Layer::List(inner, capacity)
        }
        (name, _) => Layer::Leaf(name),
    }
}

/// The name of the innermost type: `f32` for `Option<[f32; 3]>`.
pub fn leaf_name(ty: &Type) -> String {
    match layer(ty) {
        Layer::Optional(inner) | Layer::Array(inner) | Layer::List(inner, _) => leaf_name(inner),
        Layer::Leaf(name) => name,
    }
}

/// Whether a field is a list whose capacity is the struct's one generic parameter.
pub fn can_grow(field: &Field<'_>) -> bool {
    let mut layers = layer(field.ty);
    if let Layer::Optional(inner) = layers {
        layers = layer(inner);
    }
    matches!(layers, Layer::List(_, capacity) if is_generic_size(capacity, field))
}

fn is_generic_size(capacity: Option<&GenericArgument>, field: &Field<'_>) -> bool {
    field
        .size
        .as_ref()
        .is_some_and(|size| *size == quote!(#capacity).to_string())
}

/// Statements that tell `findings` about `value`, a reference to this field.
pub fn inspect(field: &Field<'_>) -> Option<TokenStream> {
    if field.generic {
        return field.required.then(|| quote!(findings.must_be_written();));
    }
    let (name, body) = (field.name, walk(field.ty, field).filter(|_| !field.opaque)?);
    let role = field.role.iter();
    Some(quote!(let value = &self.#name; #(findings.#role(*value);)* #body))
}

fn walk(ty: &Type, field: &Field<'_>) -> Option<TokenStream> {
    let each = |inner| {
        let body = walk(inner, field)?;
        Some(quote! {
            let mut values = value.as_slice();
            while let [value, rest @ ..] = values {
                { #body }
                values = rest;
            }
        })
    };
    match layer(ty) {
        Layer::Optional(inner) => {
            let body = walk(inner, field)?;
            Some(quote!(if let ::core::option::Option::Some(value) = value { #body }))
        }
        Layer::Array(inner) => each(inner),
        Layer::List(inner, capacity) => {
            let each = each(inner);
            let can_grow = is_generic_size(capacity, field);
            Some(quote!(findings.list(value, #can_grow); #each))
        }
        Layer::Leaf(_) if field.nested => Some(quote!(findings.nested(&value.__findings());)),
        Layer::Leaf(name) if name == "Seconds" => Some(quote!(findings.time(*value);)),
        Layer::Leaf(name) if name == "Angle" => Some(quote!(findings.angle(*value);)),
        Layer::Leaf(name) if name == "f32" => Some(quote!(findings.number(*value);)),
        Layer::Leaf(_) => field
            .range
            .as_ref()
            .map(|_| quote!(findings.number(*value as f32);)),
    }
}
