//! Reading `#[name(key, key = value)]` and doc comments.

use crate::report::{Report, suggestion};
use crate::tokens::{is_punct, split_commas, trees};
use proc_macro2::{Ident, TokenTree};
use syn::{Attribute, Expr, ExprLit, Lit, Meta};

pub struct Options(Vec<(Ident, Vec<TokenTree>)>);

impl Options {
    /// The options of every attribute called `name`. `known` lists them: `key` or `key = ..`.
    pub fn read(attributes: &[Attribute], name: &str, known: &[&str], report: &mut Report) -> Self {
        let mut options = Self(Vec::new());
        for attribute in attributes
            .iter()
            .filter(|attribute| attribute.path().is_ident(name))
        {
            match &attribute.meta {
                Meta::Path(_) => {}
                Meta::List(list) => {
                    for option in split_commas(&trees(list.tokens.clone())) {
                        options.add(option, known, report);
                    }
                }
                Meta::NameValue(pair) => report.error(
                    pair.eq_token.span,
                    format!("write `#[{name}({})]`", known[0]),
                ),
            }
        }
        options
    }

    fn add(&mut self, option: &[TokenTree], known: &[&str], report: &mut Report) {
        let keys: Vec<_> = known
            .iter()
            .map(|form| form.trim_end_matches(" = .."))
            .collect();
        let [TokenTree::Ident(key), rest @ ..] = option else {
            return report.error(option, format!("expected an option such as `{}`", known[0]));
        };
        let Some(index) = keys.iter().position(|known| key == known) else {
            let hint = suggestion(&key.to_string(), "options", &keys);
            return report.error(key, format!("unknown option `{key}`; {hint}"));
        };
        let well_formed = if known[index] == keys[index] {
            rest.is_empty()
        } else {
            is_punct(rest.first(), '=') && rest.len() > 1
        };
        if !well_formed {
            report.error(option, format!("write `{}`", known[index]));
        } else if self.get(keys[index]).is_some() {
            report.error(key, format!("`{key}` is given twice; remove one"));
        } else {
            self.0
                .push((key.clone(), rest.get(1..).unwrap_or_default().to_vec()));
        }
    }

    pub fn get(&self, key: &str) -> Option<&[TokenTree]> {
        self.0
            .iter()
            .find(|(name, _)| name == key)
            .map(|(_, value)| value.as_slice())
    }
}

/// The doc comment, without the space that starts each line.
pub fn docs(attributes: &[Attribute]) -> String {
    let lines = attributes
        .iter()
        .filter_map(|attribute| match &attribute.meta {
            Meta::NameValue(pair) if pair.path.is_ident("doc") => match &pair.value {
                Expr::Lit(ExprLit {
                    lit: Lit::Str(text),
                    ..
                }) => Some(text.value()),
                _ => None,
            },
            _ => None,
        });
    let lines: Vec<_> = lines
        .map(|line| line.strip_prefix(' ').unwrap_or(&line).to_owned())
        .collect();
    lines.join("\n")
}
