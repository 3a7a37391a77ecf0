//! Stages, and lists of them.

use super::Parser;
use super::entries::{Entry, Keyed};
use crate::ast::{Listed, Stage};
use crate::tokens::{Extent, group, plain_name, ungrouped};
use crate::{limits, names, value};
use proc_macro2::{Delimiter, Span, TokenTree};

impl Parser<'_> {
    /// Reads `Type` or `Type { .. }`, where `example` would do.
    pub(super) fn stage(&mut self, tokens: &[TokenTree], example: &str) -> Option<Stage> {
        let stage = value::parse_struct(tokens, self.report);
        if stage.is_none() {
            let message = format!(
                "expected one stage, written `{example}` or `{example} {{ parameter: value }}`; \
                 a preset goes inside, as `{example} {{ ..PRESET }}`, and generics are written `Track::<64>`"
            );
            self.report
                .error(Extent::of(&ungrouped(tokens), Span::call_site()), message);
        }
        stage
    }

    /// Reads one volume, or a list of them.
    pub(super) fn volumes(&mut self, keyed: &Keyed<'_>) -> Option<Vec<Stage>> {
        let tokens = ungrouped(keyed.value);
        let Some(brackets) = group(tokens.first(), Delimiter::Bracket) else {
            return Some(vec![self.stage(&tokens, "BoxVolume")?]);
        };
        let entries = self.list(keyed);
        if !(1..=limits::VOLUMES).contains(&entries.len()) {
            let message = format!("a union has from 1 to {} volumes", limits::VOLUMES);
            self.report.error(brackets.span(), message);
            return None;
        }
        let volumes = entries
            .iter()
            .map(|entry| self.stage(&entry.tokens, "BoxVolume"));
        volumes.collect::<Vec<_>>().into_iter().collect()
    }

    pub(super) fn constraints(&mut self, keyed: &Keyed<'_>) -> Vec<Listed> {
        let entries = self.list(keyed).into_iter();
        entries
            .filter_map(|entry| self.listed(entry, "Collide", &["enabled"]))
            .collect()
    }

    pub(super) fn modifiers(&mut self, keyed: &Keyed<'_>) -> Vec<Listed> {
        let switches = ["enabled", "weight", "views", "allow_in_xr"];
        let entries = self.list(keyed).into_iter();
        entries
            .filter_map(|entry| self.listed(entry, "Shake", &switches))
            .collect()
    }

    /// Reads `Type { .. }` or `name: Type { .. }`.
    fn listed(&mut self, entry: Entry, example: &str, switches: &[&str]) -> Option<Listed> {
        self.refuse_others(&entry.attributes, "a stage");
        let (name, tokens) = match &entry.tokens[..] {
            [TokenTree::Ident(name), _, tokens @ ..]
                if value::starts_entry(&entry.tokens, 0) && !tokens.is_empty() =>
            {
                (self.new_name(name), tokens)
            }
            tokens => (None, tokens),
        };
        let mut stage = self.stage(tokens, example)?;
        let name = name.or_else(|| stage.type_name().map(names::field))?;
        let is_switch =
            |field: &mut value::Field| switches.contains(&plain_name(&field.name).as_str());
        let switches = stage.fields.extract_if(.., is_switch);
        let switches = switches.map(|field| (field.name, field.value)).collect();
        Some(Listed {
            attributes: entry.attributes,
            name,
            stage,
            switches,
        })
    }
}
