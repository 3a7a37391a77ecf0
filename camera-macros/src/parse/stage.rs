//! Stages, and lists of them.

use super::Parser;
use super::clauses::{Clause, Keyed};
use crate::ast::{List, Listed, SWITCHES, Stage};
use crate::tokens::{group, is_punct, plain_name, source_text, ungrouped};
use crate::{limits, names, value};
use proc_macro2::{Delimiter, TokenTree};
use quote::quote_spanned;

/// Whether a bare path ends in a name such as `PRESET`. A short one, as in `FPS`, may be a type.
fn names_const(tokens: &[TokenTree]) -> bool {
    let Some(TokenTree::Ident(name)) = tokens.last() else {
        return false;
    };
    let name = plain_name(name);
    name.chars().filter(|letter| letter.is_uppercase()).count() > 3
        && !name.chars().any(char::is_lowercase)
}

/// `Track::<64>` for `Track<64>`, which is how a `$stage:ty` of the user's own macro arrives.
fn with_turbofish(mut tokens: Vec<TokenTree>) -> Vec<TokenTree> {
    let open = tokens.iter().position(|token| is_punct(Some(token), '<'));
    if let Some(open) =
        open.filter(|&open| open > 0 && matches!(tokens[open - 1], TokenTree::Ident(_)))
    {
        let colons = quote_spanned!(tokens[open].span()=> ::);
        tokens.splice(open..open, colons);
    }
    tokens
}

/// What to say about tokens that are no stage.
fn advice(tokens: &[TokenTree], example: &str) -> String {
    let has_block = group(tokens.last(), Delimiter::Brace).is_some();
    match tokens {
        [TokenTree::Group(list)] if list.delimiter() == Delimiter::Bracket => {
            format!("expected one stage such as `{example}`, and not a list; remove the brackets")
        }
        _ if tokens.iter().any(|token| is_punct(Some(token), '<'))
            && !limits::is_short(&tokens[..tokens.len() - usize::from(has_block)]) =>
        {
            format!(
                "this is too long for a stage's type: the limit is {} tokens; use a type alias",
                limits::PATH
            )
        }
        _ => format!(
            "expected a stage, written `{example}` or `{example} {{ parameter: value }}`; \
             any other expression goes inside, as in `{example} {{ ..PRESET }}`"
        ),
    }
}

impl Parser<'_> {
    /// Reads `Type` or `Type { .. }`, where `example` would do.
    pub(super) fn stage(&mut self, tokens: &[TokenTree], example: &str) -> Option<Stage> {
        let tokens = with_turbofish(ungrouped(tokens));
        let message = match value::parse_struct(&tokens, self.report) {
            Some(_) if names_const(&tokens) => {
                let name = source_text(&tokens);
                format!(
                    "`{name}` looks like a const, but a stage starts with its type, as in \
                     `{example} {{ ..{name} }}`; if it is a type, write `{name} {{}}`"
                )
            }
            Some(stage) => return Some(stage),
            None => advice(&tokens, example),
        };
        self.report.error(&tokens[..], message);
        None
    }

    /// Reads one volume, or a list of them.
    pub(super) fn volumes(&mut self, keyed: &Keyed<'_>) -> Option<Vec<Stage>> {
        let tokens = ungrouped(keyed.value);
        let Some(brackets) = group(tokens.first(), Delimiter::Bracket) else {
            return Some(vec![self.stage(&tokens, "BoxVolume")?]);
        };
        let clauses = self.list(keyed);
        if !(1..=limits::VOLUMES).contains(&clauses.len()) {
            let message = format!(
                "a union has from 1 to {} volumes; a pool or several zones can hold more",
                limits::VOLUMES
            );
            self.report.error(brackets.span(), message);
            return None;
        }
        let volumes = clauses.iter().map(|clause| {
            self.refuse_others(&clause.attributes, "a volume");
            self.stage(&clause.tokens, "BoxVolume")
        });
        volumes.collect::<Vec<_>>().into_iter().collect()
    }

    pub(super) fn constraints(&mut self, keyed: &Keyed<'_>) -> List {
        self.stages(keyed, "Collide", &SWITCHES[..1])
    }

    pub(super) fn modifiers(&mut self, keyed: &Keyed<'_>) -> List {
        self.stages(keyed, "Shake", &SWITCHES)
    }

    fn stages(&mut self, keyed: &Keyed<'_>, example: &str, switches: &[&str]) -> List {
        let mut list = List::default();
        for clause in self.list(keyed) {
            if list.stages.len() == limits::STAGES {
                let message = format!(
                    "too many {}: a list holds at most {}",
                    keyed.name,
                    limits::STAGES
                );
                self.report.error(clause.extent(), message);
                list.has_gaps = true;
                break;
            }
            match self.listed(clause, example, switches) {
                Some(listed) => list.stages.push(listed),
                None => list.has_gaps = true,
            }
        }
        list
    }

    /// Reads `Type { .. }` or `name: Type { .. }`.
    fn listed(&mut self, clause: Clause, example: &str, switches: &[&str]) -> Option<Listed> {
        self.refuse_others(&clause.attributes, "a stage");
        let (name, tokens) = match &clause.tokens[..] {
            [TokenTree::Ident(name), _, tokens @ ..]
                if value::starts_clause(&clause.tokens, 0) && !tokens.is_empty() =>
            {
                (Some(self.new_name(name)?), tokens)
            }
            tokens => (None, tokens),
        };
        let mut stage = self.stage(tokens, example)?;
        let name = name.or_else(|| stage.type_name().map(names::field))?;
        let is_switch =
            |field: &mut value::Field| switches.contains(&plain_name(&field.name).as_str());
        let switches = stage.fields.extract_if(.., is_switch).collect();
        Some(Listed {
            attributes: clause.attributes,
            name,
            stage,
            switches,
        })
    }
}
