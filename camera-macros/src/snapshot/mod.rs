//! `#[snapshot]`: a rig's own expansion, as text that changes little when the rig does.

mod items;
mod paths;
mod tables;

use crate::report::Report;
use crate::tokens::Runtime;
use crate::{expand, model};
use proc_macro2::TokenStream;
use quote::quote;

/// The constant `EXPANSION`, if the rig asks for it.
pub fn constant(rig: &model::Rig, report: &Report) -> Option<TokenStream> {
    rig.attributes.snapshot?;
    let code = expand::shown(rig, &Runtime(quote!(camera_rig)), report);
    let (code, calls) = tables::take_out(paths::shortened(code));
    let code = tables::put_back(&items::print(code), &calls);
    let (name, text) = (&rig.name, format!("{}\n\n{code}", paths::IMPORT));
    Some(quote! {
        impl #name {
            /// The code that the rig expands to, for a snapshot test.
            pub const EXPANSION: &'static str = #text;
        }
    })
}
