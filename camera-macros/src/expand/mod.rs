//! From a [`model`](crate::model) to code. Each file emits one part.

mod cameras;
mod checks;
mod constants;
mod ids;
mod items;
mod lists;
mod plan;
mod rig;
mod targets;

use crate::model;
use crate::tokens::Runtime;
use items::Items;
use proc_macro2::TokenStream;
use quote::quote;

pub fn rig(rig: &model::Rig, runtime: &Runtime) -> TokenStream {
    let items = &Items::name(rig, runtime);
    let types = [
        rig::definition,
        cameras::definition,
        lists::definitions,
        targets::definition,
        ids::definition,
    ]
    .map(|part| part(items));
    let constants = constants::all(items);
    let wiring = [
        rig::implementation,
        cameras::implementation,
        lists::implementations,
    ]
    .map(|part| part(items));
    let checks = checks::all(items);
    quote! {
        #(#types)*
        #constants
        const _: () = {
            use #runtime::__private::{Unprobed as _, Unsound as _};
            #(#wiring)*
        };
        const _: () = {
            use #runtime::__private::Unprobed as _;
            #checks
        };
    }
}

/// The user's doc comment, or else `otherwise`.
fn docs(written: &TokenStream, otherwise: &str) -> TokenStream {
    if written.is_empty() {
        let line = format!(" {otherwise}");
        quote!(#[doc = #line])
    } else {
        written.clone()
    }
}

/// A number without a type suffix.
fn number(value: usize) -> proc_macro2::Literal {
    proc_macro2::Literal::usize_unsuffixed(value)
}
