//! `blends { from -> to: value }`

use super::Parser;
use super::clauses::{Clause, ClauseStart, Keyed};
use crate::ast::{Blend, BlendValue};
use crate::limits;
use crate::report::nearest;
use crate::tokens::{Extent, is_punct, plain_name, sole_group, starts_with, ungrouped};
use crate::value::{self, Number, Unit, Value, ValueKind};
use proc_macro2::{Delimiter, Ident, TokenTree};

/// The length of the arrow that the tokens start with.
fn arrow_len(tokens: &[TokenTree]) -> Option<usize> {
    // rustc reads `<->` as `<-` and `>`, and a `macro_rules!` hands those on as two operators.
    if starts_with(tokens, "<-") && is_punct(tokens.get(2), '>') {
        return Some(3);
    }
    let both_ways = usize::from(is_punct(tokens.first(), '<'));
    starts_with(&tokens[both_ways..], "->").then_some(both_ways + 2)
}

fn next_blend(tokens: &[TokenTree], index: usize) -> ClauseStart {
    let after_colon = || {
        tokens[..index]
            .iter()
            .take(limits::PATH)
            .any(|token| is_punct(Some(token), ':'))
    };
    match tokens[index] {
        TokenTree::Ident(_) if arrow_len(&tokens[index + 1..]).is_some() && after_colon() => {
            ClauseStart::Clause
        }
        _ => ClauseStart::Nothing,
    }
}

/// Whether a word is `cut`, or a slip for it. One in capitals is a const of the user's.
fn means_cut(word: &str) -> bool {
    let guesses = ["cut", "none", "snap", "instant"];
    word.chars().any(char::is_lowercase) && nearest(word, guesses).is_some()
}

/// Whether it is a number, but none in `s` or `ms`.
pub(super) fn is_other_than_time(value: &Value) -> bool {
    let is_time = |number| {
        matches!(
            number,
            Number::Measured(_, Unit::Seconds | Unit::Milliseconds)
        )
    };
    matches!(value.kind, ValueKind::Number(number, _) if !is_time(number))
}

impl Parser<'_> {
    pub(super) fn blends(&mut self, keyed: &Keyed<'_>) -> Vec<Blend> {
        let tokens = ungrouped(keyed.value);
        let Some(block) = sole_group(&tokens, Delimiter::Brace) else {
            self.report.error(
                &keyed.key,
                "expected a table, as in `blends { _ -> _: 500ms }`",
            );
            return Vec::new();
        };
        let clauses = self.enabled_clauses(block, next_blend).into_iter();
        let blend = |mut clause: Clause| {
            clause.attributes.allowed.extend(keyed.allowed);
            self.blend(clause)
        };
        clauses.filter_map(blend).collect()
    }

    fn blend(&mut self, clause: Clause) -> Option<Blend> {
        self.refuse_others(&clause.attributes, "a blend");
        let colon = clause
            .tokens
            .iter()
            .position(|token| is_punct(Some(token), ':'));
        let pair = ungrouped(&clause.tokens[..colon.unwrap_or(0)]);
        let (Some(colon), [TokenTree::Ident(from), arrow @ .., TokenTree::Ident(to)]) =
            (colon, &pair[..])
        else {
            let message =
                "expected `From -> To: 500ms`; `_` is any camera, and `<->` goes both ways";
            self.report.error(clause.extent(), message);
            return None;
        };
        if arrow_len(arrow) != Some(arrow.len()) {
            self.report.error(
                Extent::of(arrow, to.span()),
                "expected `->` or `<->` between two cameras",
            );
            return None;
        }
        let end = |name: &Ident| Some(name.clone()).filter(|name| name != "_");
        Some(Blend {
            from: end(from),
            to: end(to),
            both_ways: arrow.len() == 3,
            extent: Extent::of(&pair, from.span()),
            value: self.blend_value(&clause.tokens[colon], &clause.tokens[colon + 1..]),
            attributes: clause.attributes,
        })
    }

    /// A value with a mistake becomes a cut, so that its ends are still checked.
    pub(super) fn blend_value(&mut self, colon: &TokenTree, tokens: &[TokenTree]) -> BlendValue {
        let flat = ungrouped(tokens);
        if let [TokenTree::Ident(word)] = &flat[..]
            && means_cut(&plain_name(word))
        {
            if word != "cut" {
                self.report
                    .error(word, format!("unknown blend `{word}`; did you mean `cut`?"));
            }
            return BlendValue::Cut;
        }
        if let [TokenTree::Literal(time), TokenTree::Ident(_)] = &flat[..]
            && matches!(
                value::Number::read(&flat[..1]),
                Some(Ok(value::Number::Measured(..)))
            )
        {
            self.report.error(&flat[..], format!("a time alone has the usual curve; for another, write `Blend {{ time: {time}, curve: Out }}`"));
            return BlendValue::Cut;
        }
        let value = value::parse(tokens, colon.span(), self.report);
        if is_other_than_time(&value) {
            let message =
                "a blend takes a time in `ms` or `s`, such as `500ms`; or `cut`, or `Blend { .. }`";
            self.report.error(value.extent, message);
        } else if value.is_valid() {
            return BlendValue::Value(value);
        }
        BlendValue::Cut
    }
}
