//! What a declaration says, as plain data.

use super::attributes::{Options, docs};
use crate::ast::SWITCHES;
use crate::report::{Report, suggestion};
use crate::tokens::{Extent, Runtime, is_punct, plain_name, source_text, starts_with, stream};
use crate::value::{self, Number, Value};
use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::quote;
use syn::{DeriveInput, Type};

pub struct TypeOptions {
    pub runtime: Runtime,
    /// A `const fn(&Self) -> Option<&'static str>`.
    pub contradiction: Option<TokenStream>,
    /// A `const fn(f32) -> Self`, for where a bare number is written.
    pub number: Option<TokenStream>,
}

impl TypeOptions {
    pub fn read(attributes: &[syn::Attribute], report: &mut Report) -> Self {
        let options = Options::read(
            attributes,
            "params",
            &["contradiction = ..", "number = ..", "crate = .."],
            report,
        );
        Self {
            runtime: Runtime(
                options
                    .get("crate")
                    .map_or_else(|| quote!(::camera_rig), stream),
            ),
            contradiction: options.get("contradiction").map(stream),
            number: options.get("number").map(stream),
        }
    }
}

pub struct Field<'a> {
    pub name: &'a Ident,
    pub ty: &'a Type,
    pub docs: String,
    pub is_state: bool,
    pub default: Option<Default>,
    pub range: Option<Range>,
    pub required: bool,
    pub nested: bool,
    pub opaque: bool,
    /// What other libraries call it.
    pub known_as: Vec<String>,
    pub overridden_by: Option<Ident>,
    pub role: Option<Ident>,
    /// Its type is a parameter of the struct, which a const fn cannot look into.
    pub generic: bool,
    /// The struct's only generic parameter, if that is a const.
    pub size: Option<Ident>,
}

pub struct Default {
    /// The `axes` of `|axes| ..`.
    pub axes: Option<Ident>,
    pub value: Value,
    pub text: String,
}

pub struct Range {
    pub min: Option<Value>,
    pub max: Option<Value>,
    pub text: String,
}

impl<'a> Field<'a> {
    pub fn read(field: &'a syn::Field, input: &DeriveInput, report: &mut Report) -> Option<Self> {
        let name = field.ident.as_ref()?;
        let has = |wanted: &str| {
            field
                .attrs
                .iter()
                .any(|attribute| attribute.path().is_ident(wanted))
        };
        let is_state = has("state");
        let options = if is_state {
            Options::read(&field.attrs, "state", &["default = .."], report)
        } else {
            let known = [
                "default = ..",
                "range = ..",
                "required",
                "nested",
                "opaque",
                "known_as = ..",
                "overridden_by = ..",
                "role = ..",
            ];
            Options::read(&field.attrs, "param", &known, report)
        };
        // A switch of the wrapper around the stage would hide a field of the same name.
        if SWITCHES.contains(&plain_name(name).as_str()) {
            let message = format!(
                "a rig gives its stages a field `{name}` of its own; call this one something else"
            );
            report.error(name, message);
        }
        if is_state && has("param") {
            report.error(
                name,
                format!("`{name}` is marked both `#[state]` and `#[param]`; remove one"),
            );
        }
        let required = options.get("required").is_some();
        if required && options.get("default").is_some() {
            report.error(
                name,
                format!("`{name}` is `required`, so it cannot have a `default`"),
            );
        }
        let mut word = |key, known: &[String]| match options.get(key)? {
            [TokenTree::Ident(word)] if known.contains(&plain_name(word)) => Some(word.clone()),
            other => {
                let known = Vec::from_iter(known.iter().map(String::as_str));
                let text = source_text(other);
                report.error(
                    other,
                    format!(
                        "`{key}` cannot be `{text}`; {}",
                        suggestion(&text, "choices", &known)
                    ),
                );
                None
            }
        };
        let siblings = match &input.data {
            syn::Data::Struct(data) => Vec::from_iter(
                data.fields
                    .iter()
                    .filter_map(|it| it.ident.as_ref().map(plain_name)),
            ),
            _ => Vec::new(),
        };
        let (overridden_by, role) = (
            word("overridden_by", &siblings),
            word("role", &["eye", "roll", "grid"].map(String::from)),
        );
        let known_as = options.get("known_as").map(source_text).unwrap_or_default();
        let names_parameter = |ty: &syn::TypePath| {
            input
                .generics
                .type_params()
                .any(|generic| ty.path.is_ident(&generic.ident))
        };
        Some(Self {
            name,
            ty: &field.ty,
            docs: docs(&field.attrs),
            is_state,
            default: options
                .get("default")
                .map(|tokens| Default::read(tokens, name, report)),
            range: options
                .get("range")
                .and_then(|tokens| Range::read(tokens, name, report)),
            required,
            nested: options.get("nested").is_some(),
            opaque: options.get("opaque").is_some(),
            known_as: known_as
                .split(['[', ']', ',', ' ', '"'])
                .filter(|it| !it.is_empty())
                .map(String::from)
                .collect(),
            overridden_by,
            role,
            generic: matches!(&field.ty, Type::Path(ty) if names_parameter(ty)),
            size: (input.generics.const_params().next())
                .filter(|_| input.generics.params.len() == 1)
                .map(|size| size.ident.clone()),
        })
    }
}

impl Default {
    fn read(tokens: &[TokenTree], field: &Ident, report: &mut Report) -> Self {
        let (axes, tokens) = match tokens {
            [open, TokenTree::Ident(axes), close, rest @ ..]
                if is_punct(Some(open), '|') && is_punct(Some(close), '|') =>
            {
                (Some(axes.clone()), rest)
            }
            _ => (None, tokens),
        };
        Self {
            axes,
            value: value::parse(tokens, field.span(), report),
            text: source_text(tokens),
        }
    }
}

impl Range {
    fn read(tokens: &[TokenTree], field: &Ident, report: &mut Report) -> Option<Self> {
        let extent = Extent::of(tokens, field.span());
        let dots = (0..tokens.len()).find(|&index| starts_with(&tokens[index..], ".."));
        let ends = dots.and_then(|dots| match tokens.split_at(dots) {
            (min, [_, _]) if !min.is_empty() => Some((min, &tokens[..0])),
            (min, [_, _, equals, max @ ..]) if is_punct(Some(equals), '=') && !max.is_empty() => {
                Some((min, max))
            }
            _ => None,
        });
        let Some((min, max)) = ends else {
            report.error(extent, "write a range as `0..=1`, `0..` or `..=1`");
            return None;
        };
        let literal = |end| Number::read(end)?.ok().map(Number::in_base_units);
        if literal(min)
            .zip(literal(max))
            .is_some_and(|(min, max)| min > max)
        {
            report.error(extent, "this range is empty; swap its ends");
            return None;
        }
        let text = match (source_text(min), source_text(max)) {
            (min, max) if max.is_empty() => format!("at least {min}"),
            (min, max) if min.is_empty() => format!("at most {max}"),
            (min, max) => format!("from {min} to {max}"),
        };
        let mut end = |tokens: &[TokenTree]| {
            let end = (!tokens.is_empty()).then(|| value::parse(tokens, field.span(), report));
            end.filter(Value::is_valid)
        };
        Some(Self {
            min: end(min),
            max: end(max),
            text,
        })
    }
}
