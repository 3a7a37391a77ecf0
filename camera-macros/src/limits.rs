//! How large a rig may be.

use crate::report::Report;
use proc_macro2::{Span, TokenTree};

/// Declared cameras, zones and pools.
pub const DECLARED: usize = 512;
/// Cameras, zones and slots of pools.
pub const SLOTS: usize = 4096;
pub const TARGETS: usize = 64;
/// Volumes in one zone's union.
pub const VOLUMES: usize = 12;
/// Different `cfg` predicates. Each is one more level of macro recursion.
pub const CONDITIONS: usize = 48;
/// Depth zones that fade in over each other at one time.
pub const LAYERS: usize = 7;

const NESTING: usize = 32;
const TOKENS: usize = 200_000;

/// Whether the input is small and shallow enough to read. It does not recurse, so that all else may.
pub fn accepts(tokens: &[TokenTree], report: &mut Report) -> bool {
    let mut unread: Vec<_> = tokens.iter().map(|token| (token.clone(), 1)).collect();
    let mut count = 0;
    while let Some((token, depth)) = unread.pop() {
        count += 1;
        if count + unread.len() > TOKENS {
            let message = format!(
                "this is too long: the limit is {TOKENS} tokens; use a pool of zones, or several rigs"
            );
            report.error(Span::call_site(), message);
            return false;
        }
        if let TokenTree::Group(group) = token {
            if depth > NESTING {
                let message = format!(
                    "this is nested too deeply: the limit is {NESTING} brackets; move it to a const"
                );
                report.error(group.span_open(), message);
                return false;
            }
            unread.extend(group.stream().into_iter().map(|token| (token, depth + 1)));
        }
    }
    true
}
