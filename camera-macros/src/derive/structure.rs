//! The expansion for a struct.

use super::attributes::docs;
use super::findings::{inspect, leaf_name};
use super::model::{Field, TypeOptions};
use super::short_forms;
use crate::tokens::{generated_at, plain_name, source_text, trees};
use crate::value::{Scope, Value, ValueKind};
use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, quote, quote_spanned};
use syn::DeriveInput;
use syn::spanned::Spanned;

pub fn expand(input: &DeriveInput, options: &TypeOptions, fields: &[Field<'_>]) -> TokenStream {
    let runtime = &options.runtime;
    let ident = &input.ident;
    let mut generics = input.generics.clone();
    // So a struct needs no bounds of its own, which rustc would report at each use of the type.
    for Field { ty, .. } in fields
        .iter()
        .filter(|field| field.generic && !field.is_state)
    {
        let bound = syn::parse2::<syn::WherePredicate>(quote!(#ty: #runtime::Params));
        generics.make_where_clause().predicates.extend(bound);
    }
    let (generics, arguments, bounds) = generics.split_for_impl();
    let axes = Ident::new("axes", Span::mixed_site());
    let scope = Scope {
        runtime: runtime.clone(),
        axes: axes.to_token_stream(),
        is_in_rig: false,
        numbers_as_written: false,
    };
    let params: Vec<_> = fields.iter().filter(|field| !field.is_state).collect();
    let (name, docs, count) = (plain_name(ident), docs(&input.attrs), params.len());

    let names = fields.iter().map(|field| field.name);
    let starts = fields.iter().map(|field| start(field, &scope));
    let infos = params.iter().map(|field| info(field, &scope));
    let inspections = params.iter().enumerate().filter_map(|(index, field)| {
        let inspection = inspect(field)?;
        Some(quote!({ findings.selected = #index; #inspection }))
    });
    let contradiction = options.contradiction.as_ref().map_or_else(
        || quote!(::core::option::Option::None),
        |function| quote!(#function(self)),
    );
    let takes = params
        .iter()
        .map(|Field { name, generic, .. }| match generic {
            true => quote!(#runtime::Params::set_params(&mut self.#name, preset.#name);),
            false => quote!(self.#name = preset.#name;),
        });
    let resets = fields.iter().filter_map(|field| {
        let name = field.name;
        match (field.is_state, field.generic) {
            (true, _) => Some(quote!(self.#name = <Self as #runtime::Params>::DEFAULT.#name;)),
            (false, true) => Some(quote!(#runtime::Params::reset_state(&mut self.#name);)),
            (false, false) => None,
        }
    });
    let (parts, parts_mut) = (parts(&params, &quote!(&)), parts(&params, &quote!(&mut)));

    let param_names = short_forms::names(&name, &params, runtime);
    let (reshaping, is_type_implied) = short_forms::reshaping(input, &params, runtime).unzip();
    let from_number = options
        .number
        .as_ref()
        .map(|make| short_forms::from_number(ident, make, runtime));

    quote! {
        #reshaping
        #from_number

        impl #generics #ident #arguments #bounds {
            #param_names

            /// The default parameters for a game in these axes, with fresh state.
            #[must_use]
            pub const fn defaults(#axes: #runtime::Axes) -> Self {
                let _ = #axes;
                Self { #(#names: #starts,)* }
            }

            #[doc(hidden)]
            #[must_use]
            pub const fn __findings(&self) -> #runtime::__private::Findings<#count> {
                let mut findings = #runtime::__private::Findings::new(#name, <Self as #runtime::Params>::PARAMS);
                #(#inspections)*
                findings.contradiction = #contradiction;
                findings
            }
        }

        #[automatically_derived]
        impl #generics #runtime::Params for #ident #arguments #bounds {
            const NAME: &'static str = #name;
            const DOCS: &'static str = #docs;
            const PARAMS: &'static [#runtime::stage::ParamInfo] = &[#(#infos),*];
            const DEFAULT: Self = Self::defaults(#runtime::Axes::Y_UP_RH);

            fn set_params(&mut self, preset: Self) {
                let _ = &preset;
                #(#takes)*
            }

            fn reset_state(&mut self) {
                #(#resets)*
            }
        }

        #[automatically_derived]
        impl #generics #runtime::__private::Param for #ident #arguments #bounds {
            fn node(&self) -> #runtime::__private::Node {
                #runtime::__private::Node::Struct(#name, <Self as #runtime::Params>::PARAMS)
            }

            fn part(&self, index: usize) -> ::core::option::Option<&dyn #runtime::__private::Param> {
                #parts
            }

            fn part_mut(&mut self, index: usize) -> ::core::option::Option<&mut dyn #runtime::__private::Param> {
                #parts_mut
            }

            fn contradiction(&self) -> ::core::option::Option<&'static str> {
                #contradiction
            }

            #is_type_implied

            fn with_defaults(&self, #axes: #runtime::Axes, then: &mut dyn ::core::ops::FnMut(&dyn #runtime::__private::Param)) {
                then(&Self::defaults(#axes));
            }
        }

        #[automatically_derived]
        impl #generics #runtime::stage::Fresh for #ident #arguments #bounds {
            const FRESH: Self = <Self as #runtime::Params>::DEFAULT;
        }

        #[automatically_derived]
        impl #generics ::core::default::Default for #ident #arguments #bounds {
            fn default() -> Self {
                <Self as #runtime::Params>::DEFAULT
            }
        }
    }
}

/// The value that a field starts with.
fn start(field: &Field<'_>, scope: &Scope) -> TokenStream {
    let (ty, axes) = (field.ty, &scope.axes);
    let (runtime, span) = (scope.runtime.at(ty.span()), generated_at(ty.span()));
    match &field.default {
        Some(default) => {
            let mut value = scope.value_or_variant(&default.value);
            if matches!(default.value.kind, ValueKind::List(_)) {
                value = quote!(#runtime::__private::Like::<&#ty>::IT.list(#value));
            }
            match &default.axes {
                Some(name) => quote!({ let #name = #axes; #value }),
                None => value,
            }
        }
        None if field.generic => quote_spanned!(span=> <#ty as #runtime::Params>::DEFAULT),
        None if field.required && !field.nested => {
            quote_spanned!(span=> <#ty as #runtime::__private::Unset>::UNSET)
        }
        None => quote_spanned!(span=> <#ty as #runtime::stage::Fresh>::FRESH),
    }
}

fn info(field: &Field<'_>, scope: &Scope) -> TokenStream {
    let runtime = &scope.runtime;
    let leaf = leaf_name(field.ty);
    let end = |end: Option<&Value>, otherwise: TokenStream| match (
        end.map(|end| scope.value(end)),
        leaf.as_str(),
    ) {
        (None, _) => otherwise,
        (Some(end), "Seconds") => quote!(#runtime::Seconds::as_secs(#end)),
        (Some(end), "Angle") => quote!(#runtime::Angle::as_radians(#end)),
        (Some(end), _) => end,
    };
    let is_time = leaf == "Seconds";
    let lowest = if is_time {
        quote!(0.0)
    } else {
        quote!(f32::NEG_INFINITY)
    };
    let range = match &field.range {
        Some(range) => {
            let min = end(range.min.as_ref(), lowest);
            let max = end(range.max.as_ref(), quote!(f32::INFINITY));
            let text = &range.text;
            quote!(::core::option::Option::Some(#runtime::stage::ParamRange::__new(#min, #max, #text)))
        }
        None if is_time => {
            quote!(::core::option::Option::Some(#runtime::stage::ParamRange::__new(0.0, f32::INFINITY, "at least 0s")))
        }
        None => quote!(::core::option::Option::None),
    };
    let (name, docs, required) = (plain_name(field.name), &field.docs, field.required);
    let type_name = source_text(&trees(field.ty.to_token_stream()));
    let default = field.default.as_ref().map_or("", |default| &default.text);
    let overridden_by = field.overridden_by.iter().map(plain_name);
    quote!(#runtime::stage::ParamInfo::__new([#name, #docs, #type_name, #default], #range, #required)#(.__overridden_by(#overridden_by))*)
}

/// The body of `part` or `part_mut`.
fn parts(params: &[&Field<'_>], borrow: &TokenStream) -> TokenStream {
    let visible = params.iter().enumerate().filter(|(_, field)| !field.opaque);
    let arms = visible.map(|(index, field)| {
        let (name, ty) = (field.name, field.ty);
        let part = quote_spanned!(generated_at(ty.span())=> #borrow self.#name);
        quote!(#index => ::core::option::Option::Some(#part),)
    });
    quote! {
        match index {
            #(#arms)*
            _ => ::core::option::Option::None,
        }
    }
}
