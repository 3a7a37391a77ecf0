//! A file's text as a flat list of keys and values, each with its line.

use crate::tuning_file::common::*;
use crate::tuning_file::error::{Error, Mistake, excerpt};
use crate::tuning_file::names::fold;
use crate::tuning_file::{VERSION, VERSION_KEY};
use core::ops::Range;
use toml_edit::{Item, TableLike, Value};

const MOST_BYTES: usize = 256 * 1024;
// Each key under a table repeats its name, so without these the work could grow as a square.
const MOST_KEY_BYTES: usize = 256;
const MOST_KEY_WORDS: usize = 32;

pub struct Document<'t> {
    pub text: &'t str,
    pub settings: Vec<Setting>,
    /// The whole key of each table.
    pub tables: Vec<Vec<String>>,
    /// What is wrong whatever the rig.
    pub mistakes: Vec<Mistake>,
    line_breaks: Vec<usize>,
}

/// One `key = value`.
pub struct Setting {
    /// The whole key, with that of its table. A segment that was in quotes may hold dots.
    pub key: Vec<String>,
    pub value: Value,
    pub line: usize,
}

/// The words of a key, which has a dot between each two.
pub fn words(key: &[String]) -> impl Iterator<Item = &str> {
    key.iter().flat_map(|segment| segment.split('.'))
}

impl<'t> Document<'t> {
    /// It fails only for a text that is not worth reading on. Other mistakes are kept for later.
    pub fn parse(text: &'t str) -> Result<Self, Error> {
        if text.len() > MOST_BYTES {
            let size = text.len();
            let cause = format!("the file has {size} bytes, and the limit is {MOST_BYTES}");
            return Err(Error(vec![Mistake::new(cause)]));
        }
        let mut document = Self {
            text,
            settings: Vec::new(),
            tables: Vec::new(),
            mistakes: Vec::new(),
            line_breaks: text.match_indices('\n').map(|(at, _)| at).collect(),
        };
        let toml = toml_edit::Document::parse(text).map_err(|error| {
            let line = document.line(error.span());
            let written = excerpt(text.lines().nth(line - 1).unwrap_or_default().trim());
            let mut cause = format!("`{written}` is not TOML: {}", error.message());
            // A no-break space or a typographic minus looks right in the excerpt.
            let rest = error.span().and_then(|span| text.get(span.start..));
            if let Some(odd) = rest
                .and_then(|it| it.chars().next())
                .filter(|it| !it.is_ascii())
            {
                cause += &format!(", at the character U+{:04X}", u32::from(odd));
            }
            Error(vec![Mistake::new(cause).on(line)])
        })?;
        document.flatten(toml.as_table(), &[]);
        document
            .settings
            .sort_by_key(|setting| setting.value.span().map(|span| span.start));
        document.take_version()?;
        Ok(document)
    }

    /// The line that a piece of the text starts on, counted from 1.
    pub fn line(&self, span: Option<Range<usize>>) -> usize {
        let start = span.unwrap_or_default().start;
        1 + self.line_breaks.partition_point(|&at| at < start)
    }

    /// A value as it was typed.
    pub fn written(&self, value: &Value) -> &'t str {
        self.text
            .get(value.span().unwrap_or_default())
            .unwrap_or_default()
    }

    fn flatten(&mut self, table: &dyn TableLike, outer: &[String]) {
        for (name, item) in table.iter() {
            let key = [outer, &[name.to_owned()]].concat();
            let line = self.line(table.key(name).and_then(toml_edit::Key::span));
            if key.join(".").len() > MOST_KEY_BYTES || words(&key).count() > MOST_KEY_WORDS {
                let cause = format!(
                    "this key is too long; the limit is {MOST_KEY_WORDS} words and {MOST_KEY_BYTES} bytes"
                );
                self.mistakes.push(Mistake::new(cause).on(line));
            } else if let Some(inner) = item
                .as_table_like()
                .filter(|inner| !inner.is_empty() || item.is_table())
            {
                self.flatten(inner, &key);
                self.tables.push(key);
            } else if let Item::Value(value) = item.clone() {
                self.settings.push(Setting { key, value, line });
            } else {
                let cause = "`[[..]]` is not used; write a list as `key = [{ .. }, { .. }]`";
                self.mistakes.push(Mistake::new(cause).on(line));
            }
        }
    }

    fn take_version(&mut self) -> Result<(), Error> {
        let is_version =
            |setting: &mut Setting| matches!(&setting.key[..], [key] if fold(key) == VERSION_KEY);
        let versions: Vec<_> = self.settings.extract_if(.., is_version).collect();
        for setting in versions {
            let written = self.written(&setting.value);
            let line = setting.line;
            match written.trim_matches(['"', '\'']).parse::<f64>() {
                Ok(version) if version == VERSION as f64 => {}
                // The other keys may mean something else there, so their mistakes would mislead.
                Ok(version) if version.fract() == 0.0 && version > VERSION as f64 => {
                    let cause = format!(
                        "the file has version {version} of the format, and this build reads up to version {VERSION}"
                    );
                    return Err(Error(vec![Mistake::new(cause).on(line)]));
                }
                _ => {
                    let cause =
                        format!("`\"{VERSION_KEY}\"` is that of the format, which is {VERSION}");
                    self.mistakes.push(Mistake::new(cause).on(line));
                }
            }
        }
        Ok(())
    }
}
