//! How large a rig may be.

use crate::report::Report;
use proc_macro2::{Span, TokenTree};

/// Declared cameras, zones and pools.
pub const DECLARED: usize = 512;
/// Camera indices: one for each camera, single zone and slot of a pool.
pub const CAMERA_INDICES: usize = 4096;
/// Rigs in one call of the macro.
pub const RIGS: usize = 64;
/// Constraints or modifiers in one list.
pub const STAGES: usize = 64;
/// Tokens in one expression, where what is in brackets counts as one.
pub const EXPRESSION: usize = 256;
/// Tokens in a path with its generic arguments, or in any other piece that `syn` reads.
pub const PATH: usize = 96;
/// Characters in a number.
pub const DIGITS: usize = 100;
/// Errors from one call of the macro.
pub const ERRORS: usize = 100;
pub const TARGETS: usize = 64;
/// Members of a group.
pub const GROUP: usize = 16;
/// Members of a mix.
pub const MIXED: usize = 8;
/// Takes of a sequence, and members of a choice.
pub const MEMBERS: usize = 256;
/// The takes that a sequence has room for, unless it says otherwise or has more.
pub const DEFAULT_TAKES: usize = 16;
/// Volumes in one zone's union.
pub const VOLUMES: usize = 12;
/// Different `cfg` predicates. Each is one more level of macro recursion.
pub const CONDITIONS: usize = 48;

const NESTING: usize = 32;
const TOKENS: usize = 200_000;

/// Whether `syn` may read the tokens. It recurses on each one at worst.
pub fn is_short(tokens: &[TokenTree]) -> bool {
    fn len(token: TokenTree) -> usize {
        match token {
            TokenTree::Group(group) => 1 + group.stream().into_iter().map(len).sum::<usize>(),
            _ => 1,
        }
    }
    tokens.iter().cloned().map(len).sum::<usize>() <= PATH
}

/// Whether the input is small and shallow enough to read. This check does not recurse,
/// and makes it safe for the parser to.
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
